#include "analysis/causes.h"

#include "support/memory.h"

#include <stdlib.h>

/* Each takes some 200 KiB, so two unrelated modules must not ask for one for every move. */
enum { TRIED_CHANGE_LIMIT = 1000 };

void mixed_rules_open(struct mixed_rules *mixed, const struct sides *sides)
{
	*mixed = (struct mixed_rules){sides, allocate(sides->changes.count, sizeof(*mixed->items)),
	                              PTHREAD_MUTEX_INITIALIZER};
}

void mixed_rules_close(struct mixed_rules *mixed)
{
	for (size_t i = 0; mixed->items && i < mixed->sides->changes.count; i++)
		for (enum version at = OLD; at < VERSIONS; at++)
			rules_free(mixed->items[i].rules[at]);
	free(mixed->items);
}

static const struct rules *rules_with_change(struct mixed_rules *mixed, size_t change,
                                             enum version base)
{
	struct mixture *mixture = &mixed->items[change];

	pthread_mutex_lock(&mixed->lock);
	if (!mixture->made[base] && change < TRIED_CHANGE_LIMIT)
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

const struct hit *cause_tests_try(struct cause_tests *tests, size_t change, enum version base,
                                  const struct row *row)
{
	const struct changes *changes = &tests->mixed->sides->changes;
	const struct change *tried = &changes->items[change];

	if (tried->kind == CHANGED_SYSTEM || tried->kind == CHANGED_COMBATANT)
		return NULL;
	if (tried->kind == CHANGED_FILE || tried->use == USE_NONE)
		return NULL;
	struct evaluator *evaluator =
		evaluator_for(tests, tried->kind == CHANGED_STAT ? changes->count : change, base);

	if (!evaluator || !evaluator_prepare(evaluator, row))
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
	warnings_free(&tests->ignored.warnings);
}
