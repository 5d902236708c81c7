/* Damage that follows a hit: on landing, and the recursive kind that repeats for a while. */
#include "systems/openbor/openbor.h"

#define HUNDREDTH_MS 10.0

/* The attacker may be gone by then, so its offense is applied now. */
void bor_plan_landing_damage(const struct strike *strike)
{
	struct hit *hit = strike->hit;
	double force = strike->box.extra[EXTRA_LANDING];

	if (force <= 0 || is_dead(hit->defender))
		return;
	const struct record offense = bor_offense_of(strike, TYPE_LAND);

	hit->defender->now[OB_LANDING_FORCE] =
		bor_scale(hit, STAGE_EFFECTS, "damage on landing, in a fight", force,
	                  offense.of[RECORD_FACTOR], &offense.of[RECORD_ADJUST]);
}

static double *recursive_at(struct fighter *fighter, size_t place)
{
	return &fighter->now[OB_RECURSIVE + place * RECURSIVE_SLOTS];
}

/* The one with that index, or else a free one; NULL if all are taken. */
static double *place_for_recursive(const struct hit *hit, double index)
{
	double *unused = NULL;

	for (size_t place = 0; place < RECURSIVE_LIMIT; place++) {
		double *recursive = recursive_at(hit->defender, place);

		if (recursive[RECURSIVE_MODE] != 0 && recursive[RECURSIVE_INDEX] == index)
			return recursive;
		if (recursive[RECURSIVE_MODE] == 0 && !unused)
			unused = recursive;
	}
	return unused;
}

/* One with the same index is replaced, but keeps its beat. */
void bor_start_recursive_damage(const struct strike *strike)
{
	struct hit *hit = strike->hit;
	const double *extra = strike->box.extra;

	if (extra[EXTRA_RECURSIVE_MODE] == 0 || extra[EXTRA_RECURSIVE_FORCE] == 0)
		return;
	double *recursive = place_for_recursive(hit, extra[EXTRA_RECURSIVE_INDEX]);
	const struct record offense = bor_offense_of(strike, strike->box.type);

	if (!recursive) {
		hit_warn(hit, NULL,
		         "only %d kinds of recursive damage can act on a defender at once",
		         RECURSIVE_LIMIT);
		return;
	}
	if (recursive[RECURSIVE_MODE] == 0)
		recursive[RECURSIVE_NEXT_AT] = hit->time + OB_TICK_MS;
	recursive[RECURSIVE_INDEX] = extra[EXTRA_RECURSIVE_INDEX];
	recursive[RECURSIVE_MODE] = extra[EXTRA_RECURSIVE_MODE];
	recursive[RECURSIVE_TYPE] = strike->box.type;
	recursive[RECURSIVE_FORCE] = extra[EXTRA_RECURSIVE_FORCE];
	recursive[RECURSIVE_PERIOD] = most(extra[EXTRA_RECURSIVE_RATE] * HUNDREDTH_MS, OB_TICK_MS);
	recursive[RECURSIVE_UNTIL] = hit->time + extra[EXTRA_RECURSIVE_TIME] * HUNDREDTH_MS;
	recursive[RECURSIVE_INCOMING] = bor_scale(
		hit, STAGE_EFFECTS, "each recursive hit, in a fight", recursive[RECURSIVE_FORCE],
		offense.of[RECORD_FACTOR], &offense.of[RECORD_ADJUST]);
}

static double after_defense(struct hit *hit, int type, double incoming)
{
	struct strike strike = {.hit = hit, .defense = bor_defense_of(hit, type)};

	if (!bor_is_exhausted(hit))
		return bor_apply_defense(&strike, incoming);
	TRACE(hit, STAGE_MITIGATE, "an exhausted guard lets no damage through");
	return 0;
}

static void take_damage(struct hit *hit, double incoming, double damage, bool spare_life)
{
	set_outcome(hit, OUT_INCOMING, incoming);
	set_outcome(hit, OUT_MITIGATED, incoming - damage);
	bor_hurt_or_heal(hit, damage, spare_life);
}

static void land(struct hit *hit)
{
	double incoming = hit->defender->now[OB_LANDING_FORCE];

	hit->defender->now[OB_LANDING_FORCE] = 0;
	hit_log_event(hit, ACTION_PULSE, "landing");
	take_damage(hit, incoming, after_defense(hit, TYPE_LAND, incoming), false);
}

/* The game plays a lethal one as a hit, which goes through offense and defense a second time. */
static void drain_health(struct hit *hit, const double *recursive, bool spare_life)
{
	int type = (int)recursive[RECURSIVE_TYPE];
	double incoming = recursive[RECURSIVE_INCOMING];
	double damage = after_defense(hit, type, incoming);

	if (!spare_life && damage >= hit->defender->now[STATE_HEALTH])
		damage = after_defense(hit, type, damage * incoming / recursive[RECURSIVE_FORCE]);
	take_damage(hit, incoming, damage, spare_life);
}

static void repeat(struct hit *hit, double *recursive)
{
	unsigned mode = (unsigned)recursive[RECURSIVE_MODE];
	double *now = hit->defender->now;

	if (hit->time <= recursive[RECURSIVE_UNTIL]) {
		hit_log_event(hit, ACTION_PULSE, "recursive");
		if (mode & DRAINS_HEALTH)
			drain_health(hit, recursive, mode & DRAIN_SPARES_LIFE);
		if (mode & DRAINS_MANA) {
			double paid = least(recursive[RECURSIVE_FORCE], now[OB_MANA]);

			now[OB_MANA] -= paid;
			set_outcome(hit, OUT_MANA_COST, paid);
		}
	}
	recursive[RECURSIVE_NEXT_AT] = hit->time + recursive[RECURSIVE_PERIOD];
	if (recursive[RECURSIVE_NEXT_AT] > recursive[RECURSIVE_UNTIL])
		memset(recursive, 0, RECURSIVE_SLOTS * sizeof(*recursive));
}

/* Nothing happens to a frozen body. */
double bor_next_event(const struct hit *hit)
{
	const double *now = hit->defender->now;
	double next = now[OB_LANDING_FORCE] != 0 ? now[OB_LANDS_AT] : NEVER;

	for (size_t place = 0; place < RECURSIVE_LIMIT; place++) {
		const double *recursive = recursive_at(hit->defender, place);

		if (recursive[RECURSIVE_MODE] != 0)
			next = least(next, recursive[RECURSIVE_NEXT_AT]);
	}
	return most(next, now[OB_FROZEN_UNTIL]);
}

void bor_happen(struct hit *hit)
{
	const double *now = hit->defender->now;

	if (now[OB_LANDING_FORCE] != 0 && now[OB_LANDS_AT] <= hit->time) {
		land(hit);
		return;
	}
	for (size_t place = 0; place < RECURSIVE_LIMIT; place++) {
		double *recursive = recursive_at(hit->defender, place);

		if (recursive[RECURSIVE_MODE] != 0 && recursive[RECURSIVE_NEXT_AT] <= hit->time) {
			repeat(hit, recursive);
			return;
		}
	}
}
