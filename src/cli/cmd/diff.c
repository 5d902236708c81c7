/* diff: the outcomes that differ between two sets of rules, and the settings responsible. */
#include "batch/stream.h"
#include "cli/commands.h"
#include "engine/probes.h"
#include "report/diff_comment.h"
#include "support/memory.h"

#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { SINGLE_HIT, OVER_TIME, PASSES };

/* Enough to tell most rows apart, so that one that never kills need not run to the limit. */
enum { QUICK_HIT_LIMIT = 1000 };

struct diff {
	const struct options *options;
	struct sides sides;
	struct mixed_rules mixed;
	struct input input;
	struct text probes;
	struct tolerance tolerance;
	struct outcome_list outcomes[PASSES];
	struct summary summary;
	struct sink sink; /* for the last rows */
	bool as_comment;
	bool unevaluated;
};

struct differ {
	struct comparison comparisons[PASSES];
	struct diagnostics ignored; /* built-in hits are not the user's to mend */
	bool *is_cause;
	struct summary summary;
};

static const char *const header[] = {"row", "id",     "outcome", "old",
                                     "new", "change", "percent", "cause"};

static void start(struct worker *worker)
{
	struct diff *diff = worker->context;
	struct differ *differ = worker->own;
	size_t change_count = diff->sides.changes.count;

	differ->is_cause = allocate(change_count, sizeof(*differ->is_cause));
	differ->summary.rows_moved = allocate(change_count, sizeof(*differ->summary.rows_moved));
	for (size_t pass = 0; pass < PASSES; pass++) {
		struct comparison *comparison = &differ->comparisons[pass];

		*comparison = (struct comparison){*diff->options, &diff->outcomes[pass],
		                                  diff->tolerance, .is_cause = differ->is_cause};
		if (pass == OVER_TIME)
			comparison->options.mode = MODE_TTK;
		comparison_open(comparison, &diff->mixed, &diff->input.columns,
		                diff->probes.length > 0 ? &differ->ignored : &worker->diagnostics);
	}
}

static void write_differences(struct sink *sink, const struct comparison *comparison,
                              const struct row *row)
{
	static const struct field plain = {AMOUNT(UNIT_NONE)};

	for (size_t i = 0; i < comparison->count; i++) {
		struct difference *difference = &comparison->differences[i];

		sink_number(sink, (double)row->number);
		sink_string(sink, input_text(&comparison->evaluators[NEW].encounter.hit, IN_ID));
		sink_string(sink, difference->outcome->name);
		write_outcome(sink, difference->outcome, difference->value[OLD]);
		write_outcome(sink, difference->outcome, difference->value[NEW]);
		write_outcome(sink, &plain, difference_change(difference));
		write_outcome(sink, &plain, difference_percent(difference));
		sink_string(sink, text_string(&difference->cause));
		sink_end_row(sink);
	}
}

/* It leaves the limit at the most that either side took, which is enough to find the causes. */
static bool play_over_time(struct comparison *comparison, const struct row *row)
{
	long *limit = &comparison->options.plan.hit_limit;

	*limit = QUICK_HIT_LIMIT;
	bool played = comparison_play(comparison, row);

	if (!played || comparison->count == 0)
		return played;
	*limit = TTK_HIT_LIMIT;
	played = comparison_play(comparison, row);
	*limit = QUICK_HIT_LIMIT;
	for (enum version at = OLD; at < VERSIONS; at++) {
		double hits =
			outcome_of(&comparison->evaluators[at].encounter.hit, OUT_HITS_TO_KILL);

		if (hits != NEVER && hits > (double)*limit)
			*limit = (long)hits;
	}
	return played;
}

/* A built-in hit for one system may make no sense to another, so it is then passed over. */
static bool excuse(struct worker *worker)
{
	const struct diff *diff = worker->context;
	const struct differ *differ = worker->own;

	if (diff->probes.length == 0)
		return false;
	worker->diagnostics.error = differ->ignored.error;
	return diff->sides.rules[OLD]->combat != diff->sides.rules[NEW]->combat;
}

static bool handle_row(struct worker *worker, const struct row *row)
{
	const struct diff *diff = worker->context;
	struct differ *differ = worker->own;
	struct summary *summary = &differ->summary;
	long before = summary->changed_outcomes;

	for (size_t pass = 0; pass < PASSES; pass++) {
		struct comparison *comparison = &differ->comparisons[pass];

		if (comparison->outcomes->count == 0)
			continue;
		bool over_time = pass == OVER_TIME && diff->options->mode != MODE_TTK;
		bool played = over_time ? play_over_time(comparison, row)
		                        : comparison_play(comparison, row);

		if (!played)
			return excuse(worker);
		comparison_find_causes(comparison, row);
		summary->changed_outcomes += (long)comparison->count;
		if (diff->as_comment)
			summary_note(summary, comparison, row);
		else
			write_differences(&worker->sink, comparison, row);
	}
	summary->rows++;
	summary->changed_rows += summary->changed_outcomes > before;
	for (size_t i = 0; summary->changed_outcomes > before && i < diff->sides.changes.count;
	     i++) {
		summary->rows_moved[i] += differ->is_cause[i];
		differ->is_cause[i] = false;
	}
	return true;
}

static void stop(struct worker *worker)
{
	struct diff *diff = worker->context;
	struct differ *differ = worker->own;

	diff->sink = worker->sink;
	summary_merge(&diff->summary, &differ->summary, diff->sides.changes.count);
	summary_free(&differ->summary);
	for (size_t pass = 0; pass < PASSES; pass++)
		comparison_close(&differ->comparisons[pass]);
	warnings_free(&differ->ignored.warnings);
	free(differ->is_cause);
}

static void write_unevaluated(struct sink *sink, const struct change *change)
{
	const char *const cells[] = {"", "", "not evaluated", change->text[OLD], change->text[NEW],
	                             "", "", change->name};

	for (size_t i = 0; i < COUNT_OF(cells); i++)
		sink_typed_number(sink, &(struct cell){cells[i], strlen(cells[i])}, MARK_POINT);
	sink_end_row(sink);
}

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

static bool has_unread_input(void)
{
	int waiting = 0;

	return !isatty(STDIN_FILENO) && ioctl(STDIN_FILENO, FIONREAD, &waiting) == 0 && waiting > 0;
}

static bool finish(struct session *session, void *context, struct text *out)
{
	struct diff *diff = context;
	const struct changes *changes = &diff->sides.changes;

	diff->sink.out = out;
	diff->summary.unmoved_is_unknown = diff->probes.length > 0 &&
	                                   diff->summary.changed_outcomes == 0 &&
	                                   !diff->options->tolerance && !diff->options->columns &&
	                                   diff->options->mode != MODE_TTK;
	for (size_t i = 0; i < changes->count; i++) {
		if (!is_unevaluated(&diff->summary, changes, i))
			continue;
		diff->unevaluated = true;
		if (!diff->as_comment)
			write_unevaluated(&diff->sink, &changes->items[i]);
	}
	if (diff->as_comment)
		summary_write(&diff->summary, &diff->sides, out);
	else if (!session->options.quiet)
		tell_editions(&diff->sides);
	if (diff->probes.length > 0 && !session->options.quiet && has_unread_input())
		say("note: the built-in hits were used; to read standard input, add the operand -");
	return true;
}

static bool run_diff(struct session *session, struct diff *diff)
{
	const struct strings *operands = &session->options.operands;
	struct input_plan plan = {diff->sides.rules[NEW], operands->items + VERSIONS,
	                          .path_count = operands->count - VERSIONS};

	if (plan.path_count == 0 && !session->options.no_input) {
		probes_write(diff->sides.rules, &diff->sides.changes,
		             &(struct sink){.format = &formats[FORMAT_CSV], .out = &diff->probes});
		plan.sheet = &diff->probes;
	}
	mixed_rules_open(&diff->mixed, &diff->sides);
	diff->summary.rows_moved =
		allocate(diff->sides.changes.count, sizeof(*diff->summary.rows_moved));
	return input_open(&diff->input, session, &plan) &&
	       stream_run(session, &(struct job){.input = &diff->input,
	                                         .rules = diff->sides.rules[NEW],
	                                         .other = diff->sides.rules[OLD],
	                                         .header = diff->as_comment ? NULL : header,
	                                         .header_count = COUNT_OF(header),
	                                         .slow_rows = diff->outcomes[OVER_TIME].count > 0,
	                                         .own_size = sizeof(struct differ),
	                                         .context = diff,
	                                         .start = start,
	                                         .handle_row = handle_row,
	                                         .stop = stop,
	                                         .finish = finish});
}

enum status diff_command(struct session *session)
{
	const struct options *options = &session->options;
	struct diff diff = {.options = options,
	                    .as_comment = options->format->syntax == SYNTAX_MARKDOWN};
	bool done = sides_open(&diff.sides, session) &&
	            tolerance_read(&diff.tolerance, options, &session->error) &&
	            choose_compared(&diff.sides, options, &diff.outcomes[SINGLE_HIT],
	                            &diff.outcomes[OVER_TIME], &session->error) &&
	            run_diff(session, &diff);
	bool different = diff.summary.changed_outcomes > 0 || diff.unevaluated;

	for (size_t pass = 0; pass < PASSES; pass++)
		free(diff.outcomes[pass].items);
	summary_free(&diff.summary);
	mixed_rules_close(&diff.mixed);
	input_close(&diff.input);
	text_free(&diff.probes);
	sides_close(&diff.sides);
	return !done ? STATUS_TROUBLE : different ? STATUS_DIFFERENT : STATUS_OK;
}
