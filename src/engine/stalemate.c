#include "engine/stalemate.h"

#include "support/arithmetic.h"
#include "support/memory.h"

#include <stdlib.h>

/* Longer than any delay that a game counts from a past moment, such as one before regeneration. */
#define SHORTEST_ROUND (60 * SECOND_MS)

enum { FIRST_MARK = 8, CLOCK = 0 };

void stalemate_restart(struct stalemate *stalemate)
{
	stalemate->lowest_health[ATTACKER] = INFINITY;
	stalemate->lowest_health[DEFENDER] = INFINITY;
	stalemate->idle_steps = 0;
	stalemate->next_mark = FIRST_MARK;
	stalemate->marked.count = 0;
	stalemate->seen.count = 0;
	stalemate->has_new_low = false;
}

static void see_number(struct number_ranges *seen, size_t *index, double number)
{
	if (*index == seen->count)
		PUSH(seen, (struct number_range){number, number});
	struct number_range *range = &seen->items[(*index)++];

	range->low = least(range->low, number);
	range->high = most(range->high, number);
}

static void see_fighter(struct number_ranges *seen, size_t *index, const struct fighter *fighter,
                        const struct rules *rules)
{
	FOR_EACH_SYSTEM(system, rules)
		for (size_t i = 0; i < system->state_count; i++)
			see_number(seen, index, fighter->now[(size_t)FIRST_STATE(system->id) + i]);
}

static bool has_timer_at(const struct fighter *fighter, size_t place)
{
	return place < fighter->effect_count || place < fighter->cooldown_count;
}

/* They come last, since their count varies from state to state. */
static void see_timers(struct number_ranges *seen, size_t *index,
                       const struct fighter fighters[ROLES])
{
	for (size_t i = 0;
	     has_timer_at(&fighters[ATTACKER], i) || has_timer_at(&fighters[DEFENDER], i); i++) {
		for (enum role role = ATTACKER; role < ROLES; role++) {
			const struct fighter *fighter = &fighters[role];
			bool has_effect = i < fighter->effect_count;
			bool has_cooldown = i < fighter->cooldown_count;

			see_number(seen, index, has_effect ? fighter->effects[i].level : 0);
			see_number(seen, index, has_effect ? fighter->effects[i].until : 0);
			see_number(seen, index, has_cooldown ? fighter->cooldowns[i].until : 0);
		}
	}
}

void stalemate_see(struct stalemate *stalemate, const struct bout *bout)
{
	struct number_ranges *seen = &stalemate->seen;
	const struct timeline *timeline = &bout->timeline;
	size_t index = 0;

	for (enum role role = ATTACKER; role < ROLES; role++) {
		double health = bout->row->fighters[role].now[STATE_HEALTH];

		stalemate->has_new_low |= health < stalemate->lowest_health[role];
		stalemate->lowest_health[role] = least(stalemate->lowest_health[role], health);
	}
	if (stalemate->has_new_low || stalemate->idle_steps + 1 < FIRST_MARK)
		return;
	see_number(seen, &index, bout_time(bout));
	see_number(seen, &index, (double)timeline->follow_ups.count);
	for (enum role role = ATTACKER; role < ROLES; role++) {
		see_number(seen, &index, bout->paces[role].last_strike);
		see_number(seen, &index,
		           role < timeline->members.count ? timeline->members.items[role].next_event
		                                          : 0);
		see_fighter(seen, &index, &bout->row->fighters[role], bout->row->hit.rules);
	}
	see_timers(seen, &index, bout->row->fighters);
}

/* One that stands still ahead of the clock may be a time at which something will happen. */
static bool has_come_round(double before, double now, const struct number_range *clock,
                           const struct number_range *elapsed)
{
	if (now == before)
		return now == NEVER || now <= clock->low;
	return now - before == elapsed->low || now - before == elapsed->high;
}

static bool repeats(const struct number_ranges *marked, const struct number_ranges *seen)
{
	const struct number_range *clock = &seen->items[CLOCK];
	const struct number_range elapsed = {clock->low - marked->items[CLOCK].low,
	                                     clock->high - marked->items[CLOCK].high};

	if (seen->count != marked->count)
		return false;
	for (size_t i = 0; i < seen->count; i++) {
		if (!has_come_round(marked->items[i].low, seen->items[i].low, clock, &elapsed))
			return false;
		if (!has_come_round(marked->items[i].high, seen->items[i].high, clock, &elapsed))
			return false;
	}
	return true;
}

/* The mark moves on ever more rarely, so that a round of any length is found. */
static bool compare_with_mark(struct stalemate *stalemate)
{
	const struct number_ranges marked = stalemate->marked;
	bool is_due = stalemate->idle_steps >= stalemate->next_mark;

	if (marked.count > 0) {
		double elapsed = stalemate->seen.items[CLOCK].low - marked.items[CLOCK].low;

		if (elapsed >= SHORTEST_ROUND && repeats(&marked, &stalemate->seen))
			return true;
		is_due &= elapsed >= 1.5 * SHORTEST_ROUND;
	}
	if (is_due) {
		stalemate->marked = stalemate->seen;
		stalemate->seen = marked;
		stalemate->next_mark = 2 * stalemate->idle_steps;
	}
	return false;
}

bool stalemate_is_reached(struct stalemate *stalemate, bool anyone_died)
{
	bool reached = false;

	stalemate->idle_steps++;
	if (anyone_died || stalemate->has_new_low) {
		stalemate->idle_steps = 0;
		stalemate->next_mark = FIRST_MARK;
		stalemate->marked.count = 0;
	} else if (stalemate->seen.count > 0) {
		reached = compare_with_mark(stalemate);
	}
	stalemate->seen.count = 0;
	stalemate->has_new_low = false;
	return reached;
}

void stalemate_free(struct stalemate *stalemate)
{
	free(stalemate->marked.items);
	free(stalemate->seen.items);
}
