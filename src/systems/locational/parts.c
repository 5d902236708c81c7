/* How much health each part has, and what the eight add up to. */
#include "systems/locational/locational.h"

#define ORDINARY_HEALTH 20

/* Each whole HP above 20 gives a heart to one part, and no part a second before all have one. */
static void add_hearts(double bar, double maxima[static PART_COUNT])
{
	double hearts = floor(bar - ORDINARY_HEALTH);
	double rounds = floor(hearts / PART_COUNT);

	if (hearts <= 0)
		return;
	for (int part = 0; part < PART_COUNT; part++)
		maxima[part] += 2 * (rounds + (part < hearts - rounds * PART_COUNT));
}

static const int scaling_order[PART_COUNT] = {
	PART_HEAD,  PART_LEFT_ARM,  PART_LEFT_LEG,  PART_LEFT_FOOT,
	PART_CHEST, PART_RIGHT_ARM, PART_RIGHT_LEG, PART_RIGHT_FOOT,
};

/* Visits each part once, smallest first, to give or take the hearts that rounding lost. */
static void close_gap(double gap, double highest, double maxima[static PART_COUNT])
{
	unsigned visited = 0;

	while (fabs(gap) >= 2) {
		int smallest = -1;

		for (int i = 0; i < PART_COUNT; i++) {
			int part = scaling_order[i];

			if (visited & PART_BIT(part))
				continue;
			if (smallest < 0 || maxima[part] < maxima[smallest])
				smallest = part;
		}
		if (smallest < 0)
			return;
		double moved = clamp(maxima[smallest] + copysign(2, gap), 2, highest);

		gap -= moved - maxima[smallest];
		maxima[smallest] = moved;
		visited |= PART_BIT(smallest);
	}
}

/* First Aid keeps whole hearts: odd results go alternately down and up. */
static void scale_in_proportion(const struct hit *hit, double bar, double maxima[static PART_COUNT])
{
	double highest = setting_flag(hit, LH_CAP_MAX) ? 12 : 128;
	float factor = (float)bar / ORDINARY_HEALTH;
	float exact_total = 0;
	double total = 0;
	double step = -1;

	for (int i = 0; i < PART_COUNT; i++) {
		float exact = (float)maxima[scaling_order[i]] * factor;
		double whole = floorf(exact);

		if (fmod(whole, 2) != 0) {
			whole += step;
			step = -step;
		}
		exact_total += exact;
		total += whole;
		maxima[scaling_order[i]] = clamp(whole, 2, highest);
	}
	close_gap(exact_total - total, highest, maxima);
}

static void find_maxima(const struct hit *hit, struct fighter *fighter)
{
	double *maxima = &fighter->now[LH_MAXIMUM];

	for (int part = 0; part < PART_COUNT; part++) {
		maxima[part] = most(setting_of(hit, LH_PART_MAX + part), 1);
		if (setting_of(hit, LH_PART_MAX + part) < 1)
			hit_fail(hit, NULL,
			         "the rules give the %s a maximum health of 0; it needs 1 or more",
			         part_names[part]);
	}
	if (!setting_flag(hit, LH_PROPORTIONAL_HEALTH))
		add_hearts(fighter->now[STATE_MAX_HEALTH], maxima);
	else if (setting_flag(hit, LH_SCALE_MAX))
		scale_in_proportion(hit, fighter->now[STATE_MAX_HEALTH], maxima);
}

static void note_small_maximum(const struct hit *hit, const struct fighter *fighter)
{
	double bar = fighter->now[STATE_MAX_HEALTH];

	if (bar < ORDINARY_HEALTH && !setting_flag(hit, LH_PROPORTIONAL_HEALTH))
		hit_note(hit, NULL,
		         QUOTED
		         " has body parts, which a max_health under 20 does not shrink; for one "
		         "pool of %g, give it locational=0, or a mob as its base",
		         fighter->name, bar);
}

static void fill_parts(struct fighter *fighter)
{
	double *now = fighter->now;
	bool restated = stat_is_new(fighter, STAT_HEALTH);
	double share = 1;

	if (stat_given(fighter, STAT_HEALTH) && now[STATE_MAX_HEALTH] > 0)
		share = least(stat_of(fighter, STAT_HEALTH) / now[STATE_MAX_HEALTH], 1);
	for (int part = 0; part < PART_COUNT; part++) {
		int own = LH_PART_STAT + part;

		if (restated)
			now[LH_HEALTH + part] = (float)(now[LH_MAXIMUM + part] * share);
		if (stat_given(fighter, own)) {
			now[LH_MAXIMUM + part] =
				most(now[LH_MAXIMUM + part], stat_float(fighter, own));
			if (stat_is_new(fighter, own))
				now[LH_HEALTH + part] = stat_float(fighter, own);
		}
		now[LH_HEALTH + part] = least(now[LH_HEALTH + part], now[LH_MAXIMUM + part]);
	}
}

static void share_absorption(const struct hit *hit, struct fighter *fighter)
{
	float highest = setting_flag(hit, LH_CAP_MAX) ? 4 : 32;

	if (!stat_given(fighter, STAT_ABSORPTION) || !stat_is_new(fighter, STAT_ABSORPTION))
		return;
	/* The combat system may have no absorption. */
	if (!has_value(hit->rules->blank_outcomes[OUT_ABSORBED]))
		return;
	for (int part = 0; part < PART_COUNT; part++)
		fighter->now[LH_ABSORPTION + part] =
			leastf(stat_float(fighter, STAT_ABSORPTION) / PART_COUNT, highest);
}

void locational_spawn(struct hit *hit, struct fighter *fighter)
{
	if (fighter->body != &eight_parts)
		return;
	fighter->draws_own_part = setting_flag(hit, LH_ROLLS_DICE);
	find_slot_armors(hit, fighter);
	find_maxima(hit, fighter);
	note_small_maximum(hit, fighter);
	fill_parts(fighter);
	share_absorption(hit, fighter);
	if (stat_is_new(fighter, LH_MORPHINE))
		fighter->now[LH_MORPHINE_UNTIL] = stat_flag(fighter, LH_MORPHINE) ? NEVER : 0;
	locational_recount(hit, fighter);
}

void locational_recount(struct hit *hit, struct fighter *fighter)
{
	double health = 0;
	double absorption = 0;

	for (int part = 0; part < PART_COUNT; part++) {
		health += fighter->now[LH_HEALTH + part];
		absorption += fighter->now[LH_ABSORPTION + part];
	}
	fighter->now[STATE_HEALTH] = health;
	fighter->now[STATE_ABSORPTION] = absorption;
	fighter->now[STATE_WEAKNESS] = weakness_of(hit, fighter);
	fighter->now[MC_BLINDED] = is_blinded(hit, fighter);
}

bool parts_are_fatal(struct hit *hit)
{
	const double *now = hit->defender->now;
	enum part struck = rolls_first_aids_dice(hit) ? hit->where.first_part : hit->where.part;

	for (int part = PART_HEAD; part <= PART_CHEST; part++) {
		if (!is_vital(hit, part) || now[LH_HEALTH + part] > 0)
			continue;
		/* Where both are empty, the one that was struck killed. */
		if (!hit->notes.fatal_part || part == (int)struck)
			hit->notes.fatal_part = part_names[part];
	}
	return hit->notes.fatal_part || now[STATE_HEALTH] <= 0;
}

static float health_share(const struct fighter *fighter, unsigned parts)
{
	float health = 0;
	float maximum = 0;

	for (int part = 0; part < PART_COUNT; part++) {
		if (parts & PART_BIT(part)) {
			health += (float)fighter->now[LH_HEALTH + part];
			maximum += (float)fighter->now[LH_MAXIMUM + part];
		}
	}
	return health / maximum;
}

static float bar_share(const struct hit *hit)
{
	const struct fighter *fighter = hit->defender;
	unsigned vitals = (is_vital(hit, PART_HEAD) ? PART_BIT(PART_HEAD) : 0) |
	                  (is_vital(hit, PART_CHEST) ? PART_BIT(PART_CHEST) : 0);
	bool chest_is_lower =
		fighter->now[LH_HEALTH + PART_CHEST] < fighter->now[LH_HEALTH + PART_HEAD];
	unsigned lower = PART_BIT(chest_is_lower ? PART_CHEST : PART_HEAD);

	switch (vitals ? (int)setting_of(hit, LH_BAR_MODE) : AVERAGE_ALL) {
	case AVERAGE_CRITICAL:
		return health_share(fighter, vitals);
	case MIN_CRITICAL:
		return health_share(fighter, vitals & lower ? lower : vitals);
	case HALF_CRITICAL:
		return (health_share(fighter, vitals) +
		        health_share(fighter, ALL_PARTS & ~vitals)) /
		       2;
	default:
		return health_share(fighter, ALL_PARTS);
	}
}

double locational_health_bar(const struct hit *hit)
{
	const struct fighter *fighter = hit->defender;

	if (is_dead(fighter))
		return 0;
	if (fighter->body != &eight_parts)
		return fighter->now[STATE_HEALTH];
	return (float)fighter->now[STATE_MAX_HEALTH] * bar_share(hit);
}
