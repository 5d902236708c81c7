#include "report/chart_script.h"

#include "support/arithmetic.h"
#include "support/escape.h"

#include <math.h>

enum { MOST_TICS = 16, MOST_MARKED_POINTS = 40 };

/* Okabe and Ito's colours, which stay apart under every common colour blindness. */
static const char *const colours[] = {"#0072B2", "#E69F00", "#009E73", "#CC79A7",
                                      "#56B4E9", "#D55E00", "#999999"};
static const int marks[] = {7, 5, 9, 13, 11, 15, 3};

static bool is_text(const struct chart_style *style)
{
	return style->canvas == CANVAS_TEXT || style->canvas == CANVAS_COLOUR_TEXT;
}

/* The colon keeps a name from ending the block; a tic's label is a format, so % is doubled. */
static void add_name(struct text *out, const char *name, bool is_tic)
{
	struct text visible = {0};

	escape_for_terminal(&visible, *name ? name : "(empty)");
	text_put(out, ':');
	for (size_t i = 0; i < visible.length; i++)
		text_repeat(out, visible.bytes[i], is_tic && visible.bytes[i] == '%' ? 2 : 1);
	text_put(out, '\n');
	text_free(&visible);
}

static void add_names(struct text *out, const char *block, const struct axis *axis, bool are_tics)
{
	text_printf(out, "$%s << END\n", block);
	for (size_t i = 0; i < axis->count; i++)
		add_name(out, axis->items[i]->text, are_tics);
	text_add(out, "END\n");
}

static void add_tics(struct text *out, char letter, const struct axis *axis)
{
	size_t every = axis->has_words ? 1 : (axis->count + MOST_TICS - 1) / MOST_TICS;

	add_names(out, "tics", axis, true);
	text_printf(out, "set %ctics () scale 0 noenhanced\n", letter);
	text_printf(out, "do for [i=1:%zu:%zu] { set %ctics add (name($tics[i]) i-1) }\n",
	            axis->count, every, letter);
	text_printf(out, "set %crange [-0.5:%zu-0.5]\n", letter, axis->count);
}

static void add_preamble(const struct chart *chart, const struct chart_style *style,
                         struct text *out)
{
	text_add(out, "set encoding utf8\n");
	if (is_text(style))
		text_printf(out,
		            "set terminal dumb noenhanced nofeed size %d,26 %s\nset tics nomirror "
		            "scale 0.5\n",
		            style->columns,
		            style->canvas == CANVAS_COLOUR_TEXT || style->heatmap ? "ansi256"
		                                                                  : "mono");
	else
		text_printf(out,
		            "set terminal %s noenhanced size 800,480 font 'sans,%d' background "
		            "'white'\n"
		            "set tics nomirror out\nset border 3\n",
		            style->canvas == CANVAS_SVG ? "svg" : "pngcairo",
		            style->canvas == CANVAS_SVG ? 14 : 11);
	text_add(out, "name(line) = line[2:*]\n$labels << END\n");
	add_name(out, chart->x.label, false);
	add_name(out, chart->y_label, false);
	add_name(out, chart->series.label ? chart->series.label : "", false);
	text_add(out, "END\nset xlabel name($labels[1])\n");
}

/* Every cell is given, as gnuplot's images need; two rows and two columns at the least. */
static void add_heatmap(const struct chart *chart, const struct chart_style *style,
                        struct text *out)
{
	const struct chart_point *point = chart->items;

	add_tics(out, 'x', &chart->x);
	add_tics(out, 'y', &chart->series);
	text_add(out, "$cells << END\n");
	for (size_t y = 0; y < chart->series.count || y < 2; y++) {
		for (size_t x = 0; x < chart->x.count || x < 2; x++) {
			double value = NAN;

			for (; point < chart->items + chart->count && point->series->index == y &&
			       point->x->index == x;
			     point++)
				value = point->y;
			text_printf(out, "%zu %zu %.10g\n", x, y, value);
		}
	}
	text_add(out, is_text(style)
	                      ? "END\nset title name($labels[2]).', by '.name($labels[3])\n"
	                      : "END\nset ylabel name($labels[3])\nset cblabel name($labels[2])\n");
	text_add(out, "set palette defined (0 '#440154', 1 '#3b528b', 2 '#21918c', 3 '#5ec962', 4 "
	              "'#fde725')\n"
	              "plot $cells using 1:2:3 with image pixels notitle\n");
}

static void add_series(const struct chart *chart, struct text *out)
{
	double bar_width = 0.8 / (double)chart->series.count;

	add_names(out, "names", &chart->series, false);
	text_printf(out, "set boxwidth %.10g absolute\n$points << END\n", 0.9 * bar_width);
	for (const struct chart_point *point = chart->items; point < chart->items + chart->count;
	     point++) {
		double bar = (double)point->x->index - 0.4 +
		             bar_width * ((double)point->series->index + 0.5);

		if (point > chart->items && point[-1].series != point->series)
			text_add(out, "\n\n");
		text_printf(out, "%.15g %.10g\n", chart->x.has_words ? bar : point->x->number,
		            point->y);
	}
	text_add(out, "END\n");
}

static void add_y_range(const struct chart *chart, struct text *out)
{
	double lowest = 0;
	double highest = 0;

	for (size_t i = 0; i < chart->count; i++) {
		lowest = least(lowest, chart->items[i].y);
		highest = most(highest, chart->items[i].y);
	}
	text_printf(out, "set yrange [%.10g:%.10g]\n", 1.05 * lowest,
	            highest > lowest ? 1.05 * highest : 1);
}

static void add_lines_or_bars(const struct chart *chart, const struct chart_style *style,
                              struct text *out)
{
	const char *drawn = chart->x.has_words                     ? "boxes"
	                    : chart->is_timeline                   ? "steps"
	                    : chart->x.count <= MOST_MARKED_POINTS ? "linespoints"
	                                                           : "lines";

	if (chart->x.has_words)
		add_tics(out, 'x', &chart->x);
	else if (chart->x.count == 1)
		text_printf(out, "set xrange [%.15g-1:%.15g+1]\n", chart->x.items[0]->number,
		            chart->x.items[0]->number);
	if (chart->x.has_words && chart->x.count > 6 && !is_text(style))
		text_add(out, "set xtics rotate by 35 right\n");
	add_series(chart, out);
	add_y_range(chart, out);
	text_add(out, is_text(style) ? "set title name($labels[2])\nset style fill pattern 1\n"
	                             : "set ylabel name($labels[2])\nset grid ytics lc '#dddddd' "
	                               "dt 1\nset style fill solid\n");
	text_add(out,
	         chart->series.label
	                 ? "set key outside right top Left reverse title name($labels[3])\nplot "
	                 : "unset key\nplot ");
	for (size_t i = 0; i < chart->series.count; i++) {
		text_printf(out,
		            "%s$points index %zu using 1:2 title ' '.name($names[%zu]) with %s",
		            i > 0 ? ", " : "", i, i + 1, drawn);
		if (!is_text(style))
			text_printf(out, " lc '%s' lw 2 dt %zu", colours[i % COUNT_OF(colours)],
			            i / COUNT_OF(colours) + 1);
		if (!is_text(style) && strcmp(drawn, "linespoints") == 0)
			text_printf(out, " pt %d", marks[i % COUNT_OF(marks)]);
	}
	text_put(out, '\n');
}

void chart_script(const struct chart *chart, const struct chart_style *style, struct text *out)
{
	add_preamble(chart, style, out);
	(style->heatmap ? add_heatmap : add_lines_or_bars)(chart, style, out);
}
