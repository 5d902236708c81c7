#include "report/plot.h"

#include "config/file_tree.h"
#include "report/gnuplot.h"
#include "sheet/memory_table.h"
#include "support/terminal.h"

#include <strings.h>

enum {
	SERIES_LIMIT = 21,
	CELL_LIMIT_OF_MAP = 1000000,
	USUAL_COLUMNS = 80,
	MOST_COLUMNS = 140,
	DECIMALS = 6
};

enum { X, Y, BY, AXES };

struct plot {
	struct output_column axes[AXES];
	struct layout layout; /* of those axes */
	struct text cells;    /* a memory table of the row in hand */
	struct chart chart;
	const struct chart_style *style;
	bool x_is_numeric;
	bool any_value;
};

static bool read_cells(struct plot *plot, const struct row *row, const struct hit *hit,
                       struct typed_cell cells[AXES])
{
	struct sink sink = {&memory_format, DECIMALS, .out = &plot->cells};

	plot->cells.length = 0;
	if (!layout_write(&plot->layout, &sink, row, hit, NULL))
		return false;
	struct table_cursor cursor = table_cursor_at_start(&plot->cells);

	return table_next_row(&cursor, cells, AXES);
}

static void add_point(const struct hit *hit, void *context)
{
	struct worker *worker = context;
	struct plot *plot = worker->context;
	const struct row *row =
		evaluator_shown_row(&worker->evaluator, worker->diagnostics.row, hit);
	struct typed_cell cells[AXES];
	struct diag no_number;
	double y;

	if (!read_cells(plot, row, hit, cells))
		return;
	const char *y_text = cells[Y].cell.text;

	if (cells[X].cell.length == 0 && plot->x_is_numeric) {
		hit_warn(hit, NULL, "a row with no %s is left out of the chart",
		         plot->axes[X].name);
		return;
	}
	if (!number_read(y_text, MARK_POINT, PERCENT_AS_WRITTEN, &y, &no_number)) {
		hit_warn(hit, y_text, "where %s is " QUOTED ", the chart has a gap",
		         plot->axes[Y].name, y_text);
		y = NAN;
	}
	plot->any_value |= !isnan(y);
	if (!chart_add(&plot->chart, cells[X].cell.text, cells[BY].cell.text, y))
		hit_fail(hit, NULL, "more points than the limit of 200,000 for a chart");
}

static void start(struct worker *worker)
{
	if (worker->evaluator.play->mode->is_log)
		evaluator_watch(&worker->evaluator, add_point, worker);
}

static bool handle_row(struct worker *worker, const struct row *row)
{
	if (evaluate_row(&worker->evaluator, row))
		add_point(&worker->evaluator.encounter.hit, worker);
	return !worker->diagnostics.failed;
}

/* gnuplot pads a text chart with blanks on every side. */
static void add_trimmed(const char *picture, struct text *out)
{
	while (*picture) {
		size_t length = strcspn(picture, "\n");
		size_t kept = length;

		while (kept > 0 && picture[kept - 1] == ' ')
			kept--;
		if (kept > 0)
			text_printf(out, "%.*s\n", (int)kept, picture);
		picture += length + (picture[length] == '\n');
	}
}

static bool finish(void *context, struct sink *sink, struct diag *diag)
{
	struct plot *plot = context;
	struct chart *chart = &plot->chart;
	struct text script = {0};
	struct text picture = {0};

	if (!plot->any_value)
		return FAIL(diag, "nothing to plot: no row has a number for %s",
		            plot->axes[Y].name);
	if (!plot->style->heatmap && chart->series.count > SERIES_LIMIT)
		return FAIL(diag, "--by has more values than the limit of %d lines; try --heatmap",
		            SERIES_LIMIT);
	if (plot->style->heatmap && chart->x.count * chart->series.count > CELL_LIMIT_OF_MAP)
		return FAIL(diag, "the heat map has more cells than the limit of a million");
	chart_finish(chart);
	chart_script(chart, plot->style, &script);
	bool as_text = plot->style->canvas <= CANVAS_COLOUR_TEXT;
	bool drawn = gnuplot_run(&script, as_text ? &picture : sink->out, diag);

	add_trimmed(text_string(&picture), sink->out);
	text_free(&picture);
	text_free(&script);
	return drawn;
}

bool plot_choose_style(struct chart_style *style, const char *path, struct diag *diag)
{
	const char *ending = path ? strrchr(file_name(path), '.') : NULL;
	int columns = 0;
	bool to_terminal = !path && terminal_measure(&columns);

	style->columns = columns < MOST_COLUMNS ? columns : MOST_COLUMNS;
	if (style->columns < USUAL_COLUMNS / 2)
		style->columns = USUAL_COLUMNS;
	if (!ending || strcasecmp(ending, ".txt") == 0)
		style->canvas = to_terminal ? CANVAS_COLOUR_TEXT : CANVAS_TEXT;
	else if (strcasecmp(ending, ".svg") == 0)
		style->canvas = CANVAS_SVG;
	else if (strcasecmp(ending, ".png") == 0)
		style->canvas = CANVAS_PNG;
	else
		return FAIL(diag, "%s: a chart's file must end in .svg, .png or .txt", path);
	return true;
}

static bool find_axes(struct plot *plot, const struct workload *work,
                      const struct axis_names *names, const struct layout_options *options)
{
	const struct columns *columns = &work->input->columns;
	struct diag *diag = &work->messages->error;
	struct output_column *axes = plot->axes;

	if (!layout_find(&axes[X], names->x, columns, work->rules, options, diag))
		return FAIL_AT(diag, "-x: ");
	if (!layout_find(&axes[Y], names->y, columns, work->rules, options, diag))
		return FAIL_AT(diag, "-y: ");
	if (names->by && !layout_find(&axes[BY], names->by, columns, work->rules, options, diag))
		return FAIL_AT(diag, "--by: ");
	const struct field *y = axes[Y].outcome;

	if (y && !field_is_numeric(y) && y->type != FIELD_FLAG)
		return FAIL(diag, "-y: %s is not a number; it can go with -x or --by", y->name);
	return true;
}

static void label_chart(struct plot *plot, const struct workload *work)
{
	const struct output_column *x = &plot->axes[X];
	size_t time = columns_find_slot(&work->input->columns, COLUMN_INPUT, IN_TIME);

	plot->chart.x.label = x->name;
	plot->chart.y_label = plot->axes[Y].name;
	plot->chart.series.label = plot->axes[BY].name;
	plot->chart.is_timeline = work->play->mode->is_log && !x->outcome && x->column == time;
	plot->x_is_numeric =
		x->outcome ? field_is_numeric(x->outcome) : x->source == FROM_NUMBER_CELL;
}

bool plot_draw(const struct workload *work, const struct axis_names *names,
               const struct layout_options *options, const struct chart_style *style)
{
	struct plot plot = {.style = style};
	const struct job job = {.serial = true,
	                        .context = &plot,
	                        .start = start,
	                        .handle_row = handle_row,
	                        .finish = finish};

	if (work->play->mode->add_columns)
		work->play->mode->add_columns(work->input, work->rules);
	if (!find_axes(&plot, work, names, options))
		return false;
	label_chart(&plot, work);
	plot.layout = (struct layout){plot.axes, .count = names->by ? AXES : BY};
	/* A column that only passes through may hold numbers too. */
	for (size_t i = 0; i < AXES; i++)
		if (plot.axes[i].source == FROM_CELL)
			plot.axes[i].source = FROM_NUMBER_CELL;
	bool drawn = stream_run(work, &job);

	text_free(&plot.cells);
	chart_free(&plot.chart);
	return drawn;
}
