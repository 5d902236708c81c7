#include "analysis/causes.h"

#include "support/memory.h"

#include <stdlib.h>

/* Each takes some 200 KiB, so two unrelated modules must not ask for one for every move. */
enum { TRIED_CHANGE_LIMIT = 1000 };

void mixed_rules_open(struct mixed_rules *mixed, const struct sides *sides)
{
	*mixed = (struct mixed_rules){
		sides, .items = allocate(sides->changes.count, sizeof(*mixed->items)),
		PTHREAD_MUTEX_INITIALIZER};
	change_index_open(&mixed->index, sides);
}

void mixed_rules_close(struct mixed_rules *mixed)
{
	for (size_t i = 0; mixed->items && i < mixed->sides->changes.count; i++)
		for (enum version at = OLD; at < VERSIONS; at++)
			rules_free(mixed->items[i].rules[at]);
	free(mixed->items);
	change_index_close(&mixed->index);
}

static bool is_within_limit(const struct change_numbers *general, size_t change)
{
	return general->count <= TRIED_CHANGE_LIMIT || change < general->items[TRIED_CHANGE_LIMIT];
}

static const struct rules *rules_with_change(struct mixed_rules *mixed, size_t change,
                                             enum version base)
{
	struct mixture *mixture = &mixed->items[change];

	pthread_mutex_lock(&mixed->lock);
	if (!mixture->made[base] && is_within_limit(&mixed->index.general, change))
		mixture->rules[base] = change_apply_alone(&mixed->sides->changes.items[change],
		                                          mixed->sides->rules, base);
	mixture->made[base] = true;
	pthread_mutex_unlock(&mixed->lock);
	return mixture->rules[base];
}

static size_t evaluator_count(const struct cause_tests *tests)
{
	return (tests->mixed->sides->changes.count + 1) * VERSIONS;
}

void cause_tests_open(struct cause_tests *tests, struct mixed_rules *mixed,
                      const struct play_options *play, const struct columns *columns)
{
	*tests = (struct cause_tests){mixed, play, .columns = columns};
	tests->ignored.entry_reads = &tests->reads;
	tests->evaluators = allocate(evaluator_count(tests), sizeof(struct evaluator *));
}

static struct evaluator *evaluator_for(struct cause_tests *tests, size_t change, enum version base)
{
	const struct sides *sides = tests->mixed->sides;
	struct evaluator **evaluator = &tests->evaluators[change * VERSIONS + base];

	if (*evaluator)
		return *evaluator;
	const struct rules *rules = change == sides->changes.count
	                                    ? sides->rules[base]
	                                    : rules_with_change(tests->mixed, change, base);

	if (rules) {
		*evaluator = allocate(1, sizeof(**evaluator));
		evaluator_open(*evaluator, tests->play, tests->columns, rules, &tests->ignored);
	}
	return *evaluator;
}

/* False if the change cannot matter: the combatant is not here, or a cell overrules its stat. */
static bool swap_stat(struct fighter *fighter, const struct change *change, enum version base)
{
	if (fighter->combatant != change->combatant[base] ||
	    fighter->stats.origin[change->slot] >= ORIGIN_CELL)
		return false;
	const struct stated *other =
		combatant_stat(change->combatant[base == OLD ? NEW : OLD], change->slot);

	if (other)
		values_patch(&fighter->stats, change->slot, other->value, other->place->origin);
	else
		values_unpatch(&fighter->stats, change->slot);
	return true;
}

void cause_tests_list(struct cause_tests *tests, enum version base, const struct row *row,
                      struct change_numbers *found)
{
	const struct change_index *index = &tests->mixed->index;
	struct evaluator *evaluator = evaluator_for(tests, index->changes->count, base);

	tests->reads.count = 0;
	tests->reads.replaced = NULL;
	tests->ignored.entry_setting_hook = entry_setting_log_start(&tests->settings_read);
	/* Only playing the row shows which entries it reads. */
	if (evaluator_prepare(evaluator, row) && index->has_entries)
		evaluator_resolve(evaluator);
	change_index_find(index, base, &evaluator->encounter, &tests->reads,
	                  &tests->settings_read.keys, found);
}

const struct hit *cause_tests_try(struct cause_tests *tests, size_t change, enum version base,
                                  const struct row *row)
{
	const struct changes *changes = &tests->mixed->sides->changes;
	const struct change *tried = &changes->items[change];
	bool is_entry_setting = change_is_entry_setting(&tests->mixed->index, tried);
	bool needs_own_rules =
		tried->kind != CHANGED_STAT && !change_is_read_by_hit(tried) && !is_entry_setting;
	struct evaluator *evaluator =
		evaluator_for(tests, needs_own_rules ? change : changes->count, base);

	if (!evaluator)
		return NULL;
	tests->reads.count = 0;
	tests->reads.replaced = change_is_read_by_hit(tried) ? tried->entry[base] : NULL;
	tests->reads.replacement = tried->entry[base == OLD ? NEW : OLD];
	tests->ignored.entry_setting_hook = NULL;
	if (is_entry_setting)
		tests->ignored.entry_setting_hook = entry_setting_swap_start(
			&tests->swap, &evaluator->encounter.hit, tried, base);
	if (!evaluator_prepare(evaluator, row))
		return NULL;
	if (tried->kind == CHANGED_STAT) {
		bool attacks = swap_stat(&evaluator->encounter.fighters[ATTACKER], tried, base);
		bool defends = swap_stat(&evaluator->encounter.fighters[DEFENDER], tried, base);

		if (!attacks && !defends)
			return NULL;
	}
	return evaluator_resolve(evaluator) ? &evaluator->encounter.hit : NULL;
}

void cause_tests_close(struct cause_tests *tests)
{
	for (size_t i = 0; tests->evaluators && i < evaluator_count(tests); i++) {
		if (tests->evaluators[i])
			evaluator_close(tests->evaluators[i]);
		free(tests->evaluators[i]);
	}
	free(tests->evaluators);
	free(tests->reads.items);
	entry_setting_log_free(&tests->settings_read);
	warnings_free(&tests->ignored.warnings);
}
