/* A chart as a gnuplot script. Users' text goes into data blocks only, which are never run. */
#ifndef REPORT_CHART_SCRIPT_H
#define REPORT_CHART_SCRIPT_H

#include "report/chart.h"
#include "support/text.h"

enum canvas { CANVAS_TEXT, CANVAS_COLOUR_TEXT, CANVAS_SVG, CANVAS_PNG };

struct chart_style {
	enum canvas canvas;
	bool heatmap;
	int columns; /* of a terminal */
};

void chart_script(const struct chart *chart, const struct chart_style *style, struct text *out);

#endif
