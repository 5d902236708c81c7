/* plot: two or three columns of what `run` would write, as a chart. */
#include "batch/fight_log.h"
#include "batch/layout.h"
#include "batch/stream.h"
#include "cli/commands.h"
#include "load/setup.h"
#include "report/chart_script.h"
#include "report/gnuplot.h"

#include <strings.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum {
	SERIES_LIMIT = 21,
	CELL_LIMIT_OF_MAP = 1000000,
	USUAL_COLUMNS = 80,
	MOST_COLUMNS = 140,
	DECIMALS = 6
};

struct plot {
	const struct options *options;
	struct input input;
	struct output_column x, y, by;
	struct chart chart;
	struct chart_style style;
	struct batch scratch;
	struct text texts[3];
	bool any_value;
};

static const char *text_of(const struct output_column *placed, const struct row *row,
                           const struct hit *hit, struct text *text)
{
	char plain[NUMBER_SIZE];

	text->length = 0;
	if (placed->outcome)
		field_write(placed->outcome, hit->out[placed->outcome->slot], DECIMALS, text);
	else if (placed->name &&
	         number_respell(row->cells[placed->column].text,
	                        placed->assigned ? MARK_ASSUMED_POINT : row->mark, plain))
		text_add(text, plain);
	else if (placed->name)
		text_add(text, row->cells[placed->column].text);
	return text_string(text);
}

static void add_point(const struct hit *hit, void *context)
{
	struct worker *worker = context;
	struct plot *plot = worker->context;
	const struct row *row = worker->diagnostics.row;
	struct diag no_number;
	double y;

	if (plot->options->mode == MODE_FIGHT)
		row = fight_log_row(&plot->scratch, &worker->evaluator, &plot->input.columns, row,
		                    hit);
	const char *y_text = text_of(&plot->y, row, hit, &plot->texts[0]);
	const char *x_text = text_of(&plot->x, row, hit, &plot->texts[1]);

	if (!*x_text && (plot->x.source == FROM_NUMBER_CELL ||
	                 (plot->x.outcome && field_is_numeric(plot->x.outcome)))) {
		hit_warn(hit, NULL, "a row with no %s is left out of the chart", plot->x.name);
		return;
	}
	if (!number_read(y_text, MARK_POINT, PERCENT_AS_WRITTEN, &y, &no_number)) {
		hit_warn(hit, y_text, "where %s is " QUOTED ", the chart has a gap", plot->y.name,
		         y_text);
		y = NAN;
	}
	plot->any_value |= !isnan(y);
	if (!chart_add(&plot->chart, x_text, text_of(&plot->by, row, hit, &plot->texts[2]), y))
		hit_fail(hit, NULL, "more points than the limit of 200,000 for a chart");
}

static void start(struct worker *worker)
{
	if (worker->evaluator.options->mode == MODE_FIGHT)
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

static bool finish(struct session *session, void *context, struct text *out)
{
	struct plot *plot = context;
	struct chart *chart = &plot->chart;
	struct text script = {0};
	struct text picture = {0};

	if (!plot->any_value)
		return FAIL(&session->error, "nothing to plot: no row has a number for %s",
		            plot->y.name);
	if (!plot->style.heatmap && chart->series.count > SERIES_LIMIT)
		return FAIL(&session->error,
		            "--by has more values than the limit of %d lines; try --heatmap",
		            SERIES_LIMIT);
	if (chart->x.count * chart->series.count > CELL_LIMIT_OF_MAP && plot->style.heatmap)
		return FAIL(&session->error,
		            "the heat map has more cells than the limit of a million");
	chart_finish(chart);
	chart_script(chart, &plot->style, &script);
	bool as_text = plot->style.canvas <= CANVAS_COLOUR_TEXT;
	bool drawn = gnuplot_run(&script, as_text ? &picture : out, &session->error);

	add_trimmed(text_string(&picture), out);
	text_free(&picture);
	text_free(&script);
	return drawn;
}

static bool choose_style(struct plot *plot, struct diag *diag)
{
	const char *path = plot->options->output;
	const char *ending = path ? strrchr(file_name(path), '.') : NULL;
	struct winsize window = {0};
	bool to_terminal = !path && ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0;

	plot->style = (struct chart_style){to_terminal ? CANVAS_COLOUR_TEXT : CANVAS_TEXT,
	                                   plot->options->heatmap,
	                                   window.ws_col < USUAL_COLUMNS / 2 ? USUAL_COLUMNS
	                                   : window.ws_col < MOST_COLUMNS    ? window.ws_col
	                                                                     : MOST_COLUMNS};
	if (!ending || strcasecmp(ending, ".txt") == 0)
		return true;
	plot->style.canvas = strcasecmp(ending, ".svg") == 0 ? CANVAS_SVG : CANVAS_PNG;
	return plot->style.canvas == CANVAS_SVG || strcasecmp(ending, ".png") == 0 ||
	       FAIL(diag, "%s: a chart's file must end in .svg, .png or .txt", path);
}

static bool find_columns(struct plot *plot, const struct rules *rules, struct diag *diag)
{
	const struct options *options = plot->options;
	const struct columns *columns = &plot->input.columns;

	if (options->mode == MODE_FIGHT)
		fight_log_add_columns(&plot->input, rules);
	if (!layout_find(&plot->x, options->x, columns, rules, options, diag))
		return FAIL_AT(diag, "-x: ");
	if (!layout_find(&plot->y, options->y, columns, rules, options, diag))
		return FAIL_AT(diag, "-y: ");
	if (options->by && !layout_find(&plot->by, options->by, columns, rules, options, diag))
		return FAIL_AT(diag, "--by: ");
	if (plot->y.outcome && !field_is_numeric(plot->y.outcome) &&
	    plot->y.outcome->type != FIELD_FLAG)
		return FAIL(diag, "-y: %s is not a number; it can go with -x or --by",
		            plot->y.name);
	plot->chart.x.label = plot->x.name;
	plot->chart.y_label = plot->y.name;
	plot->chart.series.label = plot->by.name;
	plot->chart.is_timeline =
		options->mode == MODE_FIGHT && !plot->x.outcome &&
		plot->x.column == columns_find_slot(columns, COLUMN_INPUT, IN_TIME);
	return true;
}

enum status plot_command(struct session *session)
{
	const struct options *options = &session->options;
	struct diag *error = &session->error;
	struct setup setup = {0};
	struct plot plot = {.options = options};
	bool done =
		((options->x && options->y) ||
	         FAIL(error, "plot needs -x COLUMN and -y OUTCOME")) &&
		(!options->heatmap || options->by || FAIL(error, "--heatmap needs --by COLUMN")) &&
		choose_style(&plot, error) && setup_open(&setup, session) &&
		input_open_operands(&plot.input, session, setup.rules) &&
		find_columns(&plot, setup.rules, error) &&
		stream_run(session, &(struct job){.input = &plot.input,
	                                          .rules = setup.rules,
	                                          .serial = true,
	                                          .context = &plot,
	                                          .start = start,
	                                          .handle_row = handle_row,
	                                          .finish = finish});

	for (size_t i = 0; i < COUNT_OF(plot.texts); i++)
		text_free(&plot.texts[i]);
	batch_free(&plot.scratch);
	chart_free(&plot.chart);
	input_close(&plot.input);
	setup_close(&setup);
	return done ? STATUS_OK : STATUS_TROUBLE;
}
