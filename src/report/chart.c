#include "report/chart.h"

#include "support/memory.h"
#include "support/number.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static const struct category *category_of(struct chart *chart, struct axis *axis, const char *text)
{
	char key[LIST_ITEM_SIZE] = "";
	struct diag no_number;
	double number;
	bool numeric = number_read(text, MARK_POINT, PERCENT_AS_WRITTEN, &number, &no_number);

	/* As names, -1 and 1 would be one. */
	if (numeric)
		snprintf(key, sizeof(key), "#%c%.15e", number < 0 ? 'n' : 'p', fabs(number));
	for (char *sign = key; (sign = strchr(sign, '-'));)
		*sign = 'n';
	struct category *category = name_map_get(&axis->by_text, numeric ? key : text);

	if (category)
		return category;
	category = arena_allocate(&chart->memory, 1, sizeof(*category));
	*category = (struct category){arena_string(&chart->memory, text), numeric ? number : NAN,
	                              axis->count};
	name_map_put(&axis->by_text, numeric ? arena_string(&chart->memory, key) : category->text,
	             category);
	PUSH(axis, category);
	axis->has_words |= !numeric;
	return category;
}

bool chart_add(struct chart *chart, const char *x, const char *series, double y)
{
	if (chart->count == POINT_LIMIT)
		return false;
	const struct chart_point point = {category_of(chart, &chart->x, x),
	                                  category_of(chart, &chart->series, series), y,
	                                  chart->count};

	PUSH(chart, point);
	return true;
}

static int compare_categories(const void *left, const void *right)
{
	double a = (*(const struct category *const *)left)->number;
	double b = (*(const struct category *const *)right)->number;

	return (a > b) - (a < b);
}

static void order_axis(struct axis *axis)
{
	if (!axis->has_words)
		qsort(axis->items, axis->count, sizeof(struct category *), compare_categories);
	for (size_t i = 0; i < axis->count; i++)
		axis->items[i]->index = i;
}

static int compare_points(const void *left, const void *right)
{
	const struct chart_point *a = left;
	const struct chart_point *b = right;

	if (a->series != b->series)
		return a->series->index < b->series->index ? -1 : 1;
	if (a->x != b->x)
		return a->x->index < b->x->index ? -1 : 1;
	return (a->serial > b->serial) - (a->serial < b->serial);
}

static void average_coinciding(struct chart *chart)
{
	size_t kept = 0;

	for (size_t first = 0, end = 0; first < chart->count; first = end) {
		struct chart_point mean = chart->items[first];

		for (end = first + 1; end < chart->count && chart->items[end].x == mean.x &&
		                      chart->items[end].series == mean.series;
		     end++)
			mean.y += chart->items[end].y;
		mean.y /= (double)(end - first);
		chart->items[kept++] = mean;
	}
	if (kept < chart->count)
		chart->y_label = arena_printf(&chart->memory, "mean %s", chart->y_label);
	chart->count = kept;
}

void chart_finish(struct chart *chart)
{
	order_axis(&chart->x);
	order_axis(&chart->series);
	qsort(chart->items, chart->count, sizeof(*chart->items), compare_points);
	if (!chart->is_timeline)
		average_coinciding(chart);
}

static void free_axis(struct axis *axis)
{
	free(axis->items);
	name_map_free(&axis->by_text);
}

void chart_free(struct chart *chart)
{
	free_axis(&chart->x);
	free_axis(&chart->series);
	free(chart->items);
	arena_free(&chart->memory);
}
