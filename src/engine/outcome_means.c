#include "engine/outcome_means.h"

#include "engine/lookup.h"
#include "support/memory.h"

#include <stdlib.h>

/* Closer than this, two weights are equal, and the first to come up wins. */
#define TIE 1e-12

void means_open(struct outcome_means *means, const struct rules *rules)
{
	struct field_cursor cursor = {.catalog = rules->selection.catalog, .kind = OUTCOMES};

	*means = (struct outcome_means){0};
	for (const struct field *outcome; (outcome = field_next(&cursor));) {
		if (outcome->stage >= HIT_STAGES)
			continue;
		if (outcome->slot < OUTCOME_BLOCK || field_in_force(rules, OUTCOMES, outcome))
			PUSH(means, (struct outcome_sum){.outcome = outcome});
	}
}

void means_empty(struct outcome_means *means)
{
	for (size_t i = 0; i < means->count; i++)
		means->items[i] = (struct outcome_sum){.outcome = means->items[i].outcome};
	byte_map_empty(&means->choices);
	means->choice_weights.count = 0;
	means->plays = 0;
}

static bool has_mean(const struct field *outcome)
{
	return field_is_numeric(outcome) || outcome->type == FIELD_FLAG;
}

static void add_number(struct outcome_sum *sum, union value value, double weight)
{
	if (!has_value(value))
		return;
	if (sum->weight == 0)
		sum->first = value;
	sum->varies |= value.bits != sum->first.bits;
	sum->weight += weight;
	sum->sum += weight * value.number;
}

static size_t number_choice(struct outcome_means *means, size_t index, union value value)
{
	bool is_text = means->items[index].outcome->type == FIELD_TEXT;

	means->key.length = 0;
	text_append(&means->key, (const char *)&index, sizeof(index));
	if (!is_text)
		text_append(&means->key, (const char *)&value, sizeof(value));
	else if (has_value(value))
		text_add(&means->key, value.text);
	size_t choice = byte_map_add(&means->choices, means->key.bytes, means->key.length);

	if (choice == means->choice_weights.count)
		PUSH(&means->choice_weights, 0);
	return choice;
}

static union value choice_value(const struct outcome_means *means, size_t index, size_t choice)
{
	const char *bytes = byte_map_key(&means->choices, choice) + sizeof(index);
	union value value = {.text = bytes};

	if (means->items[index].outcome->type != FIELD_TEXT)
		memcpy(&value, bytes, sizeof(value));
	return value;
}

static void add_choice(struct outcome_means *means, size_t index, union value value, double weight)
{
	struct outcome_sum *sum = &means->items[index];

	if (sum->weight == 0 && !has_value(value))
		return;
	/* Most plays repeat the last one's choice. */
	if (sum->weight == 0 ||
	    !field_values_equal(sum->outcome, value, choice_value(means, index, sum->last_choice)))
		sum->last_choice = number_choice(means, index, value);
	sum->weight += weight;
	means->choice_weights.items[sum->last_choice] += weight;
}

void means_add(struct outcome_means *means, const struct hit *hit, double weight)
{
	for (size_t i = 0; i < means->count; i++) {
		struct outcome_sum *sum = &means->items[i];
		union value value = hit->out[sum->outcome->slot];

		if (has_mean(sum->outcome))
			add_number(sum, value, weight);
		else
			add_choice(means, i, value, weight);
	}
	means->plays++;
}

static union value mean_of(const struct outcome_sum *sum)
{
	if (sum->weight == 0)
		return NO_VALUE;
	return sum->varies ? (union value){sum->sum / sum->weight} : sum->first;
}

void means_report(const struct outcome_means *means, struct hit *hit)
{
	double heaviest[OUTCOME_SLOTS];

	for (size_t i = 0; i < means->count; i++) {
		const struct outcome_sum *sum = &means->items[i];

		hit->out[sum->outcome->slot] = has_mean(sum->outcome) ? mean_of(sum) : NO_VALUE;
		heaviest[i] = 0;
	}
	for (size_t choice = 0; choice < means->choices.count; choice++) {
		double weight = means->choice_weights.items[choice];
		size_t index;

		memcpy(&index, byte_map_key(&means->choices, choice), sizeof(index));
		if (weight <= heaviest[index] * (1 + TIE))
			continue;
		heaviest[index] = weight;
		hit->out[means->items[index].outcome->slot] = choice_value(means, index, choice);
	}
}

void means_close(struct outcome_means *means)
{
	free(means->items);
	free(means->choice_weights.items);
	byte_map_free(&means->choices);
	text_free(&means->key);
}
