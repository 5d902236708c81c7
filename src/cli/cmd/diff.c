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
	struct hybrids hybrids;
	struct input input;
	struct text probes;
	struct tolerance tolerance;
	struct outcome_list outcomes[PASSES];
	struct summary summary;
	struct writer writer; /* for the last rows */
	bool as_comment;
	bool unevaluated;
};

struct differ {
	struct comparison comparisons[PASSES];
	struct complaints unheard; /* built-in hits are not the user's to mend */
	bool *blamed;
	struct summary summary;
};

static const char *const header[] = {"row", "id",     "outcome", "old",
                                     "new", "change", "percent", "cause"};

static void start(struct worker *worker)
{
	struct diff *diff = worker->context;
	struct differ *differ = worker->own;
	size_t change_count = diff->sides.changes.count;

	differ->blamed = allocate(change_count, sizeof(*differ->blamed));
	differ->summary.rows_moved = allocate(change_count, sizeof(*differ->summary.rows_moved));
	for (size_t pass = 0; pass < PASSES; pass++) {
		struct comparison *comparison = &differ->comparisons[pass];

		*comparison = (struct comparison){*diff->options, &diff->outcomes[pass],
		                                  diff->tolerance, .blamed = differ->blamed};
		if (pass == OVER_TIME)
			comparison->options.mode = MODE_TTK;
		comparison_open(comparison, &diff->hybrids, &diff->input.columns,
		                diff->probes.length > 0 ? &differ->unheard : &worker->complaints);
	}
}

static void write_differences(struct writer *writer, const struct comparison *comparison,
                              const struct row *row)
{
	static const struct field plain = {AMOUNT(UNIT_NONE)};

	for (size_t i = 0; i < comparison->count; i++) {
		struct difference *difference = &comparison->differences[i];

		write_number(writer, (double)row->number);
		write_string(writer, input_text(&comparison->players[NEW].scene.hit, IN_ID));
		write_string(writer, difference->outcome->name);
		write_outcome(writer, difference->outcome, difference->value[OLD]);
		write_outcome(writer, difference->outcome, difference->value[NEW]);
		write_outcome(writer, &plain, difference_change(difference));
		write_outcome(writer, &plain, difference_percent(difference));
		write_string(writer, text_string(&difference->cause));
		write_row_end(writer);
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
		double hits = outcome_of(&comparison->players[at].scene.hit, OUT_HITS_TO_KILL);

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
	worker->complaints.error = differ->unheard.error;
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
			write_differences(&worker->writer, comparison, row);
	}
	summary->rows++;
	summary->changed_rows += summary->changed_outcomes > before;
	for (size_t i = 0; summary->changed_outcomes > before && i < diff->sides.changes.count;
	     i++) {
		summary->rows_moved[i] += differ->blamed[i];
		differ->blamed[i] = false;
	}
	return true;
}

static void stop(struct worker *worker)
{
	struct diff *diff = worker->context;
	struct differ *differ = worker->own;

	diff->writer = worker->writer;
	summary_merge(&diff->summary, &differ->summary, diff->sides.changes.count);
	summary_free(&differ->summary);
	for (size_t pass = 0; pass < PASSES; pass++)
		comparison_close(&differ->comparisons[pass]);
	warnings_free(&differ->unheard.warnings);
	free(differ->blamed);
}

static void write_unevaluated(struct writer *writer, const struct change *change)
{
	const char *const cells[] = {"", "", "not evaluated", change->text[OLD], change->text[NEW],
	                             "", "", change->name};

	for (size_t i = 0; i < COUNT_OF(cells); i++)
		write_typed_number(writer, &(struct cell){cells[i], strlen(cells[i])}, MARK_POINT);
	write_row_end(writer);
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

	diff->writer.out = out;
	diff->summary.unmoved_is_unknown = diff->probes.length > 0 &&
	                                   diff->summary.changed_outcomes == 0 &&
	                                   !diff->options->tolerance && !diff->options->columns &&
	                                   diff->options->mode != MODE_TTK;
	for (size_t i = 0; i < changes->count; i++) {
		if (!is_unevaluated(&diff->summary, changes, i))
			continue;
		diff->unevaluated = true;
		if (!diff->as_comment)
			write_unevaluated(&diff->writer, &changes->items[i]);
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
		probes_write(
			diff->sides.rules, &diff->sides.changes,
			&(struct writer){.format = &formats[FORMAT_CSV], .out = &diff->probes});
		plan.sheet = &diff->probes;
	}
	hybrids_open(&diff->hybrids, &diff->sides);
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
	hybrids_close(&diff.hybrids);
	input_close(&diff.input);
	text_free(&diff.probes);
	sides_close(&diff.sides);
	return !done ? STATUS_TROUBLE : different ? STATUS_DIFFERENT : STATUS_OK;
}
