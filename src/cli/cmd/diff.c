/* diff: the outcomes that differ between two sets of rules, and the settings responsible. */
#include "analysis/diff.h"
#include "analysis/built_in_hits.h"
#include "cli/commands.h"
#include "cli/overwriting.h"
#include "report/diff_comment.h"
#include "sheet/memory_table.h"
#include "support/terminal.h"

struct diff_run {
	struct sides sides;
	struct text built_in_hits;
	struct diff_summary summary;
};

static void tell_editions(const struct sides *sides)
{
	struct text systems[VERSIONS] = {0};

	for (enum version at = OLD; at < VERSIONS; at++)
		describe_systems(sides->rules[at], &systems[at]);
	if (strcmp(text_string(&systems[OLD]), text_string(&systems[NEW])) == 0)
		say("both sides ran under %s", systems[OLD].bytes);
	else
		say("the old side ran under %s; the new under %s", systems[OLD].bytes,
		    systems[NEW].bytes);
	for (enum version at = OLD; at < VERSIONS; at++)
		text_free(&systems[at]);
}

static bool open_sides(struct session *session, struct sides *sides)
{
	const struct options *options = &session->options;

	if (!sides_open(sides, options->operands.items, &options->load, &session->messages))
		return false;
	session->sides = sides;
	return protect_sides(session, sides);
}

static bool open_hits(struct session *session, struct diff_run *run)
{
	const struct strings *operands = &session->options.operands;
	struct input_plan plan = {run->sides.rules[NEW], .paths = operands->items + VERSIONS,
	                          .path_count = operands->count - VERSIONS};

	if (plan.path_count == 0 && !session->options.input.no_input) {
		built_in_hits_write(run->sides.rules, &run->sides.changes,
		                    &(struct sink){&memory_format, .out = &run->built_in_hits});
		plan.built_in = &run->built_in_hits;
	}
	return session_open_planned_hits(session, plan);
}

static enum status compare(struct session *session, struct diff_run *run)
{
	const struct options *options = &session->options;
	const struct diff_options diff = {&options->layout, options->tolerance,
	                                  .hits_are_built_in = run->built_in_hits.length > 0,
	                                  .summary_only = options->output.format ==
	                                                  &formats[FORMAT_MARKDOWN]};

	if (!diff_rows(&session->work, &run->sides, &diff, &run->summary))
		return STATUS_TROUBLE;
	if (diff.summary_only) {
		struct text comment = {0};

		diff_comment_write(&run->summary, &run->sides, &comment);
		if (session_write_text(session, &comment) == STATUS_TROUBLE)
			return STATUS_TROUBLE;
	} else if (!options->quiet) {
		tell_editions(&run->sides);
	}
	if (diff.hits_are_built_in && !options->quiet && input_is_waiting())
		say("note: the built-in hits were used; to read standard input, add the operand -");
	if (summary_has_differences(&run->summary, &run->sides.changes))
		return STATUS_DIFFERENT;
	return STATUS_OK;
}

enum status diff_command(struct session *session)
{
	const struct options *options = &session->options;
	struct diff_run run = {0};
	enum status status = STATUS_TROUBLE;

	if (options->operands.count < VERSIONS) {
		diag_set(&session->messages.error, "diff needs OLD and NEW: each a config file, a "
		                                   "folder, a roster or SYSTEM[@EDITION]");
		return STATUS_TROUBLE;
	}
	if (open_sides(session, &run.sides) && open_hits(session, &run))
		status = compare(session, &run);
	summary_free(&run.summary);
	text_free(&run.built_in_hits);
	sides_close(&run.sides);
	return status;
}
