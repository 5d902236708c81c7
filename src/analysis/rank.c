#include "analysis/rank.h"

#include "support/arithmetic.h"
#include "support/memory.h"
#include "support/threads.h"

#include <stdlib.h>

/* Less than this is the rounding of sums, or of states that were merged in another order. */
#define NO_SWING 1e-7

struct computation {
	const struct workload *work;
	struct ranking *ranking;
	double step;
	double *as_they_are; /* the outcome of each row */
	bool *is_endless;    /* it never kills, and that took too long to find out again */
	atomic_size_t next_tunable;
	struct progress progress;
};

struct mean {
	double sum;
	double numbers;
	long nevers;
};

static void mean_add(struct mean *mean, double value)
{
	if (value == NEVER) {
		mean->nevers++;
	} else if (!isnan(value)) {
		mean->sum += value;
		mean->numbers++;
	}
}

/* Through the stream, so that the rows' warnings and errors come as they do in any command. */
static bool play_as_it_is(struct worker *worker, const struct row *row)
{
	const struct computation *computation = worker->context;
	const struct hit *hit = &worker->evaluator.encounter.hit;

	if (!evaluate_row(&worker->evaluator, row))
		return false;
	double outcome = outcome_of(hit, computation->ranking->outcome->slot);

	computation->as_they_are[row->number - 1] = outcome;
	computation->is_endless[row->number - 1] = outcome == NEVER && hit->notes.was_long;
	return true;
}

static double try_row(const struct computation *computation, struct evaluator *evaluator,
                      const struct tunable *tunable, enum tried_value level, size_t row)
{
	if (level == AT_VALUE || computation->is_endless[row])
		return computation->as_they_are[row];
	if (!evaluator_prepare(evaluator, &computation->work->input->kept.items[row]))
		return computation->as_they_are[row];
	struct tuning tuning = {tunable, level, .step = computation->step};
	/* A value that the game would refuse moves nothing. */
	bool played = tuning_apply(&tuning, &evaluator->encounter) && evaluator_resolve(evaluator);

	tuning_remove(&evaluator->encounter);
	if (!played)
		return computation->as_they_are[row];
	return outcome_of(&evaluator->encounter.hit, computation->ranking->outcome->slot);
}

static void try_tunable(const struct computation *computation, struct evaluator *evaluator,
                        struct ranked *ranked)
{
	struct mean means[TRIED_VALUES] = {{0}};
	double low = INFINITY;
	double high = -INFINITY;

	for (enum tried_value level = AT_VALUE; level < TRIED_VALUES; level++) {
		for (size_t row = 0; row < computation->work->input->kept.count; row++)
			mean_add(&means[level],
			         try_row(computation, evaluator, ranked->tunable, level, row));
		ranked->means[level] = means[level].sum / means[level].numbers;
		ranked->changes_nevers |= means[level].nevers != means[AT_VALUE].nevers;
		low = least(low, ranked->means[level]);
		high = most(high, ranked->means[level]);
	}
	ranked->swing = high - low > NO_SWING * most(fabs(high), 1) ? high - low : 0;
}

static void *try_tunables(void *context)
{
	struct computation *computation = context;
	const struct workload *work = computation->work;
	struct ranking *ranking = computation->ranking;
	struct diagnostics ignored = {0};
	struct evaluator *evaluator = allocate(1, sizeof(*evaluator));

	evaluator_open(evaluator, work->play, &work->input->columns, work->rules, &ignored);
	for (size_t i = computation->next_tunable++; i < ranking->tunables.count;
	     i = computation->next_tunable++) {
		ranking->items[i].tunable = &ranking->tunables.items[i];
		try_tunable(computation, evaluator, &ranking->items[i]);
		progress_add(&computation->progress, 2 * (long)work->input->kept.count, 0);
	}
	evaluator_close(evaluator);
	free(evaluator);
	warnings_free(&ignored.warnings);
	return NULL;
}

static int largest_swing_first(const void *left, const void *right)
{
	const struct ranked *a = left;
	const struct ranked *b = right;

	if (a->swing != b->swing)
		return a->swing > b->swing ? -1 : 1;
	return (a->tunable > b->tunable) - (a->tunable < b->tunable);
}

static void keep_what_moves(struct ranking *ranking)
{
	for (size_t i = 0; i < ranking->tunables.count; i++)
		if (ranking->items[i].swing > 0 || ranking->items[i].changes_nevers)
			ranking->items[ranking->count++] = ranking->items[i];
	qsort(ranking->items, ranking->count, sizeof(*ranking->items), largest_swing_first);
}

static void note_nevers(const struct computation *computation)
{
	const struct ranking *ranking = computation->ranking;
	struct warnings *warnings = &computation->work->messages->warnings;
	size_t row_count = computation->work->input->kept.count;
	struct mean mean = {0};
	struct text keys = {0};
	size_t endless = 0;

	for (size_t row = 0; row < row_count; row++) {
		mean_add(&mean, computation->as_they_are[row]);
		endless += computation->is_endless[row];
	}
	if (mean.nevers > 0)
		add_note(warnings, "%ld of the %zu rows never kill, and are left out of the means",
		         mean.nevers, row_count);
	if (endless > 0)
		add_note(warnings,
		         "no setting was tried on %zu of those, which go on for 10,000 hits or "
		         "more; "
		         "-y dps ranks them too",
		         endless);
	for (size_t i = 0; i < ranking->count; i++)
		if (ranking->items[i].changes_nevers)
			text_join(&keys, ", ", ranking->items[i].tunable->key);
	if (keys.length > 0)
		add_note(warnings,
		         "these change which rows never kill, so their means are of other rows: %s",
		         text_string(&keys));
	text_free(&keys);
}

static void note_differing_values(const struct ranking *ranking, struct warnings *warnings)
{
	struct text keys = {0};

	for (size_t i = 0; i < ranking->count; i++)
		if (ranking->items[i].tunable->differs_between_rows)
			text_join(&keys, ", ", ranking->items[i].tunable->key);
	if (keys.length > 0)
		add_note(warnings,
		         "the rows differ in %s; each row's own value was moved, and one row's is "
		         "shown",
		         text_string(&keys));
	text_free(&keys);
}

static bool find_outcome(struct ranking *ranking, const struct workload *work, const char *y,
                         const struct layout_options *layout)
{
	struct diag *error = &work->messages->error;
	struct output_column column = {.outcome =
	                                       field_by_slot(work->rules->selection.catalog,
	                                                     OUTCOMES, work->play->mode->headline)};

	if (y && !layout_find(&column, y, &work->input->columns, work->rules, layout, error))
		return FAIL_AT(error, "-y: ");
	ranking->outcome = column.outcome;
	if (!column.outcome ||
	    (!field_is_numeric(column.outcome) && column.outcome->type != FIELD_FLAG))
		return FAIL(error, "-y: " QUOTED " is not an outcome with a number", y);
	return true;
}

static bool rank_rows(struct computation *computation)
{
	const struct workload *work = computation->work;
	struct ranking *ranking = computation->ranking;
	const struct job job = {
		.is_silent = true, .context = computation, .handle_row = play_as_it_is};

	if (work->input->kept.count == 0)
		add_note(&work->messages->warnings, "the sheet has no rows, so nothing is ranked");
	if (!stream_run(work, &job))
		return false;
	if (!tunables_find(&ranking->tunables, work, computation->is_endless, computation->step))
		return false;
	ranking->items = allocate(ranking->tunables.count, sizeof(*ranking->items));
	progress_open(&computation->progress, !work->messages->quiet);
	threads_run(threads_to_use(work->threads), try_tunables, computation);
	progress_close(&computation->progress);
	keep_what_moves(ranking);
	note_nevers(computation);
	note_differing_values(ranking, &work->messages->warnings);
	return messages_tell(work->messages);
}

bool ranking_compute(struct ranking *ranking, const struct workload *work, const char *y,
                     double step, const struct layout_options *layout)
{
	struct computation computation = {work, ranking, .step = step};

	*ranking = (struct ranking){0};
	if (!find_outcome(ranking, work, y, layout) ||
	    !input_keep(work->input, &work->messages->error))
		return false;
	computation.as_they_are = allocate(work->input->kept.count, sizeof(double));
	computation.is_endless = allocate(work->input->kept.count, sizeof(bool));
	bool done = rank_rows(&computation);

	free(computation.is_endless);
	free(computation.as_they_are);
	return done;
}

static void write_tried_value(const struct tunable *tunable, enum tried_value level,
                              struct sink *sink)
{
	struct text text = {0};

	field_write(tunable->field, (union value){tunable->values[level]},
	            tunable->field->type == FIELD_FLAG ? 0 : -1, &text);
	const struct cell cell = {text_string(&text), text.length};

	sink_typed_number(sink, &cell, MARK_POINT);
	text_free(&text);
}

void ranking_write(const struct ranking *ranking, size_t most_rows, struct sink *sink)
{
	static const char *const header[] = {"key",      "value",  "low",     "high",
	                                     "at_value", "at_low", "at_high", "swing"};

	sink_header(sink, header, COUNT_OF(header));
	for (size_t i = 0; i < ranking->count && i < most_rows; i++) {
		const struct ranked *ranked = &ranking->items[i];

		sink_string(sink, ranked->tunable->key);
		for (enum tried_value level = AT_VALUE; level < TRIED_VALUES; level++)
			write_tried_value(ranked->tunable, level, sink);
		for (enum tried_value level = AT_VALUE; level < TRIED_VALUES; level++)
			write_outcome(sink, ranking->outcome,
			              isnan(ranked->means[level])
			                      ? NO_VALUE
			                      : (union value){ranked->means[level]});
		sink_number(sink, ranked->swing);
		sink_end_row(sink);
	}
}

void ranking_free(struct ranking *ranking)
{
	tunables_free(&ranking->tunables);
	free(ranking->items);
}
