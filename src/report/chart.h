/* The points of a chart, gathered from rows. */
#ifndef REPORT_CHART_H
#define REPORT_CHART_H

#include "support/arena.h"
#include "support/name_map.h"

enum { POINT_LIMIT = 200000 };

/* The distinct values of a column, in order of first appearance until chart_finish(). */
struct axis {
	const char *label;
	struct category {
		const char *text;
		double number; /* NaN if the text is none */
		size_t index;
	} * *items;
	size_t count;
	size_t capacity;
	struct name_map by_text;
	bool has_words;
};

/* Ready for use when zeroed. */
struct chart {
	struct axis x;
	struct axis series;
	const char *y_label;
	bool is_timeline; /* points at one x follow each other, rather than being averaged */
	struct chart_point {
		const struct category *x;
		const struct category *series;
		double y;
		size_t serial;
	} * items;
	size_t count;
	size_t capacity;
	struct arena memory;
};

/* False past the limit. */
bool chart_add(struct chart *chart, const char *x, const char *series, double y);

/* Orders numeric axes, sorts the points by series and then x, and averages any that coincide. */
void chart_finish(struct chart *chart);
void chart_free(struct chart *chart);

#endif
