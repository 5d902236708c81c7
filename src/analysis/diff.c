#include "analysis/diff.h"

#include "analysis/fight_comparison.h"
#include "batch/row_label.h"
#include "support/memory.h"

#include <stdlib.h>

enum { SINGLE_HIT, OVER_TIME, PASSES };

/* Enough to tell most rows apart, so that one that never kills need not run to the limit. */
enum { QUICK_HIT_LIMIT = 1000 };

struct diff {
	const struct diff_options *options;
	const struct play_options *play;
	const struct sides *sides;
	struct mixed_rules mixed;
	struct tolerance tolerance;
	struct outcome_list outcomes[PASSES];
	struct diff_summary *summary;
	struct sink *sink; /* for the rows after those of the input */
};

struct differ {
	struct comparison comparisons[PASSES];
	struct diagnostics ignored;   /* built-in hits are not the user's to mend */
	struct change_numbers causes; /* of the row in hand */
	long *last_moved;             /* by change, the number of the last row that it moved */
	struct diff_summary summary;
};

static const char *const header[] = {"row", "id",     "outcome", "old",
                                     "new", "change", "percent", "cause"};

static void start(struct worker *worker)
{
	struct diff *diff = worker->context;
	struct differ *differ = worker->own;
	size_t change_count = diff->sides->changes.count;

	differ->last_moved = allocate(change_count, sizeof(*differ->last_moved));
	differ->summary.rows_moved = allocate(change_count, sizeof(*differ->summary.rows_moved));
	for (size_t pass = 0; pass < PASSES; pass++) {
		struct comparison *comparison = &differ->comparisons[pass];

		*comparison = (struct comparison){*diff->play, &diff->outcomes[pass],
		                                  diff->tolerance, .causes = &differ->causes};
		if (pass == OVER_TIME && !diff->play->mode->is_summary)
			comparison->play.mode = &ttk_mode;
		comparison_open(comparison, &diff->mixed, worker->evaluator.columns,
		                diff->options->hits_are_built_in ? &differ->ignored
		                                                 : &worker->diagnostics);
	}
}

static void write_differences(struct sink *sink, const struct changed_row *row)
{
	static const struct field plain = {AMOUNT(UNIT_NONE)};

	for (size_t i = 0; i < row->count; i++) {
		struct difference *difference = &row->differences[i];

		sink_number(sink, (double)row->number);
		sink_string(sink, row->id);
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
	long *limit = &comparison->play.plan.hit_limit;

	*limit = QUICK_HIT_LIMIT;
	bool played = comparison_play(comparison, row);

	if (!played || comparison->count == 0)
		return played;
	*limit = HIT_LIMIT;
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

/* A built-in hit may make no sense to another system, or as a duel. It is then passed over. */
static bool may_skip_failed_row(struct worker *worker, const struct comparison *comparison)
{
	const struct diff *diff = worker->context;
	const struct differ *differ = worker->own;

	if (!diff->options->hits_are_built_in)
		return false;
	if (diff->play->mode->needs_attacker &&
	    !has_attacker(&comparison->evaluators[OLD].encounter.hit))
		return true;
	worker->diagnostics.error = differ->ignored.error;
	return diff->sides->rules[OLD]->combat != diff->sides->rules[NEW]->combat;
}

static void report_comparison(struct worker *worker, const struct comparison *comparison,
                              const struct row *row)
{
	const struct diff *diff = worker->context;
	struct differ *differ = worker->own;
	const char *id = input_text(&comparison->evaluators[NEW].encounter.hit, IN_ID);
	struct changed_row changed = {row->number, id, id, comparison->differences,
	                              comparison->count};
	struct text label = {0};

	if (!diff->options->summary_only) {
		write_differences(&worker->sink, &changed);
	} else if (changed.count > 0) {
		row_label_write(worker->evaluator.columns, row, &label);
		changed.label = text_string(&label);
		summary_note(&differ->summary, &changed, worker->sink.precision);
		text_free(&label);
	}
}

static void count_causes(struct differ *differ, const struct row *row)
{
	for (size_t i = 0; i < differ->causes.count; i++) {
		size_t change = differ->causes.items[i];

		if (differ->last_moved[change] != row->number)
			differ->summary.rows_moved[change]++;
		differ->last_moved[change] = row->number;
	}
	differ->causes.count = 0;
}

static bool handle_row(struct worker *worker, const struct row *row)
{
	const struct diff *diff = worker->context;
	struct differ *differ = worker->own;
	struct diff_summary *summary = &differ->summary;
	long before = summary->changed_outcomes;

	for (size_t pass = 0; pass < PASSES; pass++) {
		struct comparison *comparison = &differ->comparisons[pass];

		if (comparison->outcomes->count == 0)
			continue;
		bool over_time = pass == OVER_TIME && !diff->play->mode->is_summary;
		bool played = over_time ? play_over_time(comparison, row)
		                        : comparison_play(comparison, row);

		if (!played)
			return may_skip_failed_row(worker, comparison);
		comparison_find_causes(comparison, row);
		summary->changed_outcomes += (long)comparison->count;
		report_comparison(worker, comparison, row);
	}
	summary->rows++;
	if (summary->changed_outcomes == before)
		return true;
	summary->changed_rows++;
	count_causes(differ, row);
	return true;
}

static void stop(struct worker *worker)
{
	struct diff *diff = worker->context;
	struct differ *differ = worker->own;

	summary_merge(diff->summary, &differ->summary, diff->sides->changes.count);
	summary_free(&differ->summary);
	for (size_t pass = 0; pass < PASSES; pass++)
		comparison_close(&differ->comparisons[pass]);
	warnings_free(&differ->ignored.warnings);
	free(differ->causes.items);
	free(differ->last_moved);
}

static void write_unevaluated(struct sink *sink, const struct change *change)
{
	const char *const cells[] = {"", "", "not evaluated", change->text[OLD], change->text[NEW],
	                             "", "", change->name};

	for (size_t i = 0; i < COUNT_OF(cells); i++)
		sink_typed_number(sink, &(struct cell){cells[i], strlen(cells[i])}, MARK_POINT);
	sink_end_row(sink);
}

/* Whether every outcome of the built-in hits was compared, to the last digit. */
static bool compared_in_full(const struct diff *diff)
{
	const struct diff_options *options = diff->options;

	if (options->tolerance || options->layout->columns)
		return false;
	return options->hits_are_built_in && !diff->play->mode->is_summary;
}

static void report_fight_row(const struct changed_row *row, void *context)
{
	const struct diff *diff = context;

	if (diff->options->summary_only)
		summary_note(diff->summary, row, diff->sink->precision);
	else
		write_differences(diff->sink, row);
}

static bool finish(void *context, struct sink *sink, struct diag *diag)
{
	struct diff *diff = context;
	const struct changes *changes = &diff->sides->changes;

	(void)diag;
	diff->sink = sink;
	if (!diff->options->layout->columns && !diff->play->mode->is_summary)
		compare_by_fights(&(struct fight_comparison){
			diff->sides, &diff->outcomes[SINGLE_HIT], diff->tolerance, diff->summary,
			report_fight_row, diff});
	diff->summary->unmoved_is_unknown =
		diff->summary->changed_outcomes == 0 && compared_in_full(diff);
	if (diff->options->summary_only)
		return true;
	for (size_t i = 0; i < changes->count; i++)
		if (is_unevaluated(diff->summary, changes, i))
			write_unevaluated(sink, &changes->items[i]);
	return true;
}

static bool compare_rows(const struct workload *work, struct diff *diff)
{

	const struct job job = {.other = diff->sides->rules[OLD],
	                        .header = diff->options->summary_only ? NULL : header,
	                        .is_silent = diff->options->summary_only,
	                        .header_count = COUNT_OF(header),
	                        .slow_rows = diff->outcomes[OVER_TIME].count > 0,
	                        .own_size = sizeof(struct differ),
	                        .context = diff,
	                        .start = start,
	                        .handle_row = handle_row,
	                        .stop = stop,
	                        .finish = finish};

	mixed_rules_open(&diff->mixed, diff->sides);
	bool done = stream_run(work, &job);

	mixed_rules_close(&diff->mixed);
	return done;
}

bool diff_rows(const struct workload *work, const struct sides *sides,
               const struct diff_options *options, struct diff_summary *summary)
{
	struct diff diff = {options, work->play, sides, .summary = summary};
	const char *tolerance = options->tolerance ? options->tolerance : "0";
	struct diag *error = &work->messages->error;

	*summary = (struct diff_summary){
		.rows_moved = allocate(sides->changes.count, sizeof(*summary->rows_moved))};
	if (!tolerance_read(&diff.tolerance, tolerance, work->output->precision, error))
		return false;
	bool done = choose_compared(sides, options->layout, &diff.outcomes[SINGLE_HIT],
	                            &diff.outcomes[OVER_TIME], error);

	if (done)
		done = compare_rows(work, &diff);
	if (done && work->input->row_count == 0) {
		add_note(&work->messages->warnings, "the sheet has no rows to compare");
		done = messages_tell(work->messages);
	}
	for (size_t pass = 0; pass < PASSES; pass++)
		free(diff.outcomes[pass].items);
	return done;
}
