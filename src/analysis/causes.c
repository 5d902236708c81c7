#include "analysis/causes.h"

#include "support/memory.h"

#include <stdlib.h>

/* Each takes some 200 KiB, so two unrelated modules must not ask for one for every move. */
enum { TRIED_CHANGE_LIMIT = 1000 };

void hybrids_open(struct hybrids *hybrids, const struct sides *sides)
{
	*hybrids = (struct hybrids){sides, allocate(sides->changes.count, sizeof(*hybrids->items)),
	                            PTHREAD_MUTEX_INITIALIZER};
}

void hybrids_close(struct hybrids *hybrids)
{
	for (size_t i = 0; hybrids->items && i < hybrids->sides->changes.count; i++)
		for (enum version at = OLD; at < VERSIONS; at++)
			rules_free(hybrids->items[i].rules[at]);
	free(hybrids->items);
}

static const struct rules *hybrid_rules(struct hybrids *hybrids, size_t change, enum version base)
{
	struct hybrid *hybrid = &hybrids->items[change];

	pthread_mutex_lock(&hybrids->lock);
	if (!hybrid->made[base] && change < TRIED_CHANGE_LIMIT)
		hybrid->rules[base] = change_apply_alone(&hybrids->sides->changes.items[change],
		                                         hybrids->sides->rules, base);
	hybrid->made[base] = true;
	pthread_mutex_unlock(&hybrids->lock);
	return hybrid->rules[base];
}

static size_t player_count(const struct experiments *experiments)
{
	return (experiments->hybrids->sides->changes.count + 1) * VERSIONS;
}

void experiments_open(struct experiments *experiments, struct hybrids *hybrids,
                      const struct options *options, const struct columns *columns)
{
	*experiments = (struct experiments){hybrids, options, .columns = columns};
	experiments->players = allocate(player_count(experiments), sizeof(struct player *));
}

static struct player *player_for(struct experiments *experiments, size_t change, enum version base)
{
	const struct sides *sides = experiments->hybrids->sides;
	struct player **player = &experiments->players[change * VERSIONS + base];

	if (*player)
		return *player;
	const struct rules *rules = change == sides->changes.count
	                                    ? sides->rules[base]
	                                    : hybrid_rules(experiments->hybrids, change, base);

	if (rules) {
		*player = allocate(1, sizeof(**player));
		player_open(*player, experiments->options, experiments->columns, rules,
		            &experiments->unheard);
	}
	return *player;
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

const struct hit *experiments_try(struct experiments *experiments, size_t change, enum version base,
                                  const struct row *row)
{
	const struct changes *changes = &experiments->hybrids->sides->changes;
	const struct change *tried = &changes->items[change];

	if (tried->kind == CHANGED_SYSTEM || tried->kind == CHANGED_CAST || tried->use == USE_NONE)
		return NULL;
	struct player *player = player_for(
		experiments, tried->kind == CHANGED_STAT ? changes->count : change, base);

	if (!player || !player_cast(player, row))
		return NULL;
	if (tried->kind == CHANGED_STAT) {
		bool attacks = swap_stat(&player->scene.fighters[ATTACKER], tried, base);
		bool defends = swap_stat(&player->scene.fighters[DEFENDER], tried, base);

		if (!attacks && !defends)
			return NULL;
	}
	return player_resolve(player) ? &player->scene.hit : NULL;
}

void experiments_close(struct experiments *experiments)
{
	for (size_t i = 0; experiments->players && i < player_count(experiments); i++) {
		if (experiments->players[i])
			player_close(experiments->players[i]);
		free(experiments->players[i]);
	}
	free(experiments->players);
	warnings_free(&experiments->unheard.warnings);
}
