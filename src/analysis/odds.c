#include "analysis/odds.h"

#include "support/byte_map.h"
#include "support/memory.h"

#include <stdlib.h>

/* Closer than this, two chances are equal, and keep the order in which they came up. */
#define TIE 1e-12

struct odds {
	struct layout layout;
	struct outcome_list distinct; /* the outcomes that tell results apart */
	bool is_cumulative;           /* so results go by their hits, not by their chance */
};

/* One thread's results of the row in hand. */
struct results {
	struct byte_map by_text;
	struct distinct_result {
		double weight;
		double hits;
		size_t serial;
		union value *values; /* of the distinct outcomes */
	} * items;
	size_t count;
	size_t capacity;
	struct text key;
	struct arena memory;
};

static void forget(void *context)
{
	struct worker *worker = context;
	struct results *results = worker->own;

	byte_map_empty(&results->by_text);
	arena_reset(&results->memory);
	results->count = 0;
}

static void add_result(struct results *results, const struct outcome_list *distinct,
                       const struct hit *hit)
{
	union value *values = arena_allocate(&results->memory, distinct->count, sizeof(*values));

	for (size_t i = 0; i < distinct->count; i++) {
		values[i] = hit->out[distinct->items[i]->slot];
		if (distinct->items[i]->type == FIELD_TEXT && has_value(values[i]))
			values[i].text = arena_string(&results->memory, values[i].text);
	}
	PUSH(results, (struct distinct_result){0, outcome_of(hit, OUT_HITS_TO_KILL), results->count,
	                                       values});
}

/* Two results are one if they would be written alike. */
static void weigh(const struct hit *hit, double weight, void *context)
{
	struct worker *worker = context;
	const struct odds *odds = worker->context;
	struct results *results = worker->own;

	results->key.length = 0;
	for (size_t i = 0; i < odds->distinct.count; i++) {
		const struct field *outcome = odds->distinct.items[i];

		field_write(outcome, hit->out[outcome->slot], worker->sink.precision,
		            &results->key);
		text_put(&results->key, '\0');
	}
	size_t index =
		byte_map_add(&results->by_text, text_string(&results->key), results->key.length);

	if (index == results->count)
		add_result(results, &odds->distinct, hit);
	results->items[index].weight += weight;
}

static void start(struct worker *worker)
{
	struct observer *observer = &worker->evaluator.observer;

	observer->weigh = weigh;
	observer->forget = forget;
	observer->context = worker;
}

static int likeliest_first(const void *left, const void *right)
{
	const struct distinct_result *a = left;
	const struct distinct_result *b = right;
	double weight_a = round(a->weight / TIE);
	double weight_b = round(b->weight / TIE);

	if (weight_a != weight_b)
		return weight_a > weight_b ? -1 : 1;
	return (a->serial > b->serial) - (a->serial < b->serial);
}

static int fewest_hits_first(const void *left, const void *right)
{
	const struct distinct_result *a = left;
	const struct distinct_result *b = right;

	if (a->hits != b->hits)
		return a->hits < b->hits ? -1 : 1;
	return likeliest_first(left, right);
}

static bool handle_row(struct worker *worker, const struct row *row)
{
	const struct odds *odds = worker->context;
	struct results *results = worker->own;
	struct hit *hit = &worker->evaluator.encounter.hit;
	double total = 0;
	double so_far = 0;

	forget(worker);
	if (!evaluate_row(&worker->evaluator, row))
		return false;
	qsort(results->items, results->count, sizeof(*results->items),
	      odds->is_cumulative ? fewest_hits_first : likeliest_first);
	for (size_t i = 0; i < results->count; i++)
		total += results->items[i].weight;
	for (size_t i = 0; i < results->count; i++) {
		const struct distinct_result *result = &results->items[i];

		for (size_t j = 0; j < odds->distinct.count; j++)
			hit->out[odds->distinct.items[j]->slot] = result->values[j];
		so_far += result->weight;
		set_outcome(hit, OUT_CHANCE, result->weight / total);
		set_outcome(hit, OUT_CUMULATIVE, so_far / total);
		if (!layout_write(&odds->layout, &worker->sink, row, hit, NULL))
			return false;
	}
	return true;
}

static void stop(struct worker *worker)
{
	struct results *results = worker->own;

	byte_map_free(&results->by_text);
	free(results->items);
	text_free(&results->key);
	arena_free(&results->memory);
}

/* A bout's endings know only its own outcomes, and of those not the ones that sum up many. */
static bool can_tell_apart(const struct play_mode *mode, const struct field *outcome)
{
	if (!mode->is_summary)
		return true;
	return outcome->stage >= HIT_STAGES && outcome->slot != OUT_FIRST_BREAK &&
	       outcome->slot != OUT_DPS;
}

static bool find_distinct(struct odds *odds, const struct play_mode *mode, struct diag *diag)
{
	for (size_t i = 0; i < odds->layout.count; i++) {
		const struct field *outcome = odds->layout.items[i].outcome;

		if (!outcome || outcome->stage >= STAGE_ODDS)
			continue;
		if (!can_tell_apart(mode, outcome))
			return FAIL(diag, "odds --%s cannot tell results apart by %s", mode->name,
			            outcome->name);
		odds->is_cumulative |= outcome->slot == OUT_HITS_TO_KILL;
		PUSH(&odds->distinct, outcome);
	}
	return true;
}

static bool write_rows(const struct workload *work, struct odds *odds)
{
	const struct job job = {.header = odds->layout.header,
	                        .header_count = odds->layout.count,
	                        .own_size = sizeof(struct results),
	                        .context = odds,
	                        .start = start,
	                        .handle_row = handle_row,
	                        .stop = stop};

	return find_distinct(odds, work->play->mode, &work->messages->error) &&
	       stream_run(work, &job);
}

bool odds_write(const struct workload *work, const struct layout_options *options)
{
	const struct field *chance =
		field_by_slot(work->rules->selection.catalog, OUTCOMES, OUT_CHANCE);
	struct odds odds = {0};
	bool written = layout_plan(&odds.layout, &work->input->columns, work->rules, options,
	                           chance, &work->messages->error);

	if (written)
		written = write_rows(work, &odds);
	free(odds.distinct.items);
	layout_free(&odds.layout);
	return written;
}
