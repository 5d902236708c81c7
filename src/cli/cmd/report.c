/* report: one page about a pack. */
#include "analysis/changes_since.h"
#include "cli/commands.h"
#include "cli/inquiry.h"
#include "cli/overwriting.h"
#include "report/document_workbook.h"
#include "report/pack_report.h"
#include "support/escape.h"
#include "support/file_ending.h"

#include <stdlib.h>

enum { REPORT_PRECISION = 2 };

static void write_options(struct text *out, const char *option, const char *const *values,
                          size_t count)
{
	for (size_t i = 0; i < count; i++) {
		text_printf(out, " %s", option);
		escape_for_shell(out, values[i]);
	}
}

static const char *diff_command_for(const struct load_options *load, const struct sides *sides,
                                    struct arena *memory)
{
	struct text command = {0};

	text_add(&command, "hitcalc diff");
	write_options(&command, "", sides->names, VERSIONS);
	write_options(&command, "-s ", load->systems.items, load->systems.count);
	write_options(&command, "-c ", load->configs.items, load->configs.count - 1);
	write_options(&command, "--stage ", load->stages.items, load->stages.count);
	write_options(&command, "-r ", load->rosters.items, load->rosters.count);
	write_options(&command, "--items ", load->items.items, load->items.count);
	return arena_adopt(memory, &command);
}

static bool add_changes(struct session *session, struct document *document)
{
	const struct load_options *load = &session->options.load;
	struct changes_since found;
	bool done = changes_since_find(&found, session->options.since, load, &session->work) &&
	            protect_sides(session, &found.sides);

	if (done)
		report_add_changes(document, &found.summary, &found.sides,
		                   diff_command_for(load, &found.sides, &document->memory));
	changes_since_free(&found);
	return done;
}

static bool add_matchups(const struct options *options, const struct inquiry *inquiry,
                         struct document *document)
{
	long budget =
		options->budget_stated ? options->play.plan.replay_budget : USUAL_REPORT_BUDGET;
	int precision = options->precision_stated ? options->output.precision : REPORT_PRECISION;
	struct matchups matchups;

	if (inquiry->row_words)
		matchups_for_rows(
			&matchups,
			&(struct question){options->play, .axes = options->matrix.axes, precision},
			budget);
	else
		matchups_for_rules(&matchups, inquiry, budget);
	bool done = report_add_matchups(document, inquiry, &matchups);

	matchups_free(&matchups);
	return done;
}

static void name_document(struct document *document, const struct session *session)
{
	const struct strings *configs = &session->options.load.configs;
	struct text rules = {0};

	document->title = "Balance report";
	if (configs->count > 0) {
		const char *last = configs->items[configs->count - 1];
		const char *resolved = tree_resolve(&disk, last, &document->memory);

		document->title = arena_printf(&document->memory, "Balance report: %s",
		                               file_name(resolved ? resolved : last));
	}
	text_add(&rules, "Under ");
	describe_systems(session->setup.rules, &rules);
	document->subtitle = arena_adopt(&document->memory, &rules);
}

static bool fill_document(struct session *session, const struct inquiry *inquiry,
                          struct document *document)
{
	name_document(document, session);
	if (session->options.since && !add_changes(session, document))
		return false;
	if (!add_matchups(&session->options, inquiry, document))
		return false;
	const struct about about = session_about(session);

	report_add_sources(document, inquiry, &about);
	free(about.files_read.items);
	return true;
}

static enum status write_document(struct session *session, const struct document *document)
{
	const char *path = session->options.output.path;
	struct text text = {0};

	if (session->options.output.format->is_workbook) {
		bool written = document_write_workbook(document, &session->options.output,
		                                       &session->messages.error);

		return written ? STATUS_OK : STATUS_TROUBLE;
	}
	if (path && has_ending(path, "html|htm"))
		document_write_html(document, &text);
	else
		document_write_markdown(document, &text);
	return session_write_text(session, &text);
}

static bool check_options(const struct options *options, struct diag *diag)
{
	const struct axis_names *axes = &options->matrix.axes;
	const struct play_options *play = &options->play;
	const char *path = options->output.path;
	bool has_rows = options->operands.count > 0 || options->input.assignments.count > 0;
	bool shapes_rows = play->mode->is_summary || play->dice.mode == DICE_SEEDED || axes->x ||
	                   axes->y || axes->by;

	if (options->format_stated && options->output.format != &formats[FORMAT_MARKDOWN] &&
	    !options->output.format->is_workbook)
		return FAIL(diag,
		            "report has no --format %s; the ending of -o picks HTML, a workbook or "
		            "Markdown",
		            options->output.format->name);
	if (path && has_ending(path, "pdf|doc|docx|odt|png"))
		return FAIL(
			diag,
			"%s: a report is .html, .xlsx or Markdown; a browser can print the .html",
			path);
	if (shapes_rows && !has_rows)
		return FAIL(diag, "report chooses its own matchups, so --ttk, --duel, --trials, "
		                  "--seed, -x, -y and --by need rows or assignments");
	return true;
}

enum status report_command(struct session *session)
{
	struct inquiry inquiry;
	struct document document = {0};
	enum status status = STATUS_TROUBLE;

	if (!check_options(&session->options, &session->messages.error) ||
	    !inquiry_open(&inquiry, session))
		return STATUS_TROUBLE;
	if (fill_document(session, &inquiry, &document))
		status = write_document(session, &document);
	document_free(&document);
	return status;
}
