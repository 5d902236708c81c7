/* Stamina and mana, and the share of a hit that they take from health. */
#include "systems/overhauled/overhauled.h"

#define MOB_STAMINA 10
#define LEAST_STAMINA (-100.0F)

static double max_stamina(const struct hit *hit, const struct fighter *fighter)
{
	double natural = is_player(fighter) ? setting_of(hit, OD_NATURAL_MAX_STAMINA) : MOB_STAMINA;

	return pool_maximum(fighter, STAT_STAMINA, stat_or(fighter, STAT_MAX_STAMINA, natural));
}

static double max_mana(const struct fighter *fighter)
{
	return pool_maximum(fighter, STAT_MANA, stat_of(fighter, STAT_MAX_MANA));
}

void overhauled_spawn_pools(struct hit *hit, struct fighter *fighter)
{
	pool_fill(fighter, OD_STAMINA, STAT_STAMINA, max_stamina(hit, fighter));
	pool_fill(fighter, OD_MANA, STAT_MANA, max_mana(fighter));
	if (fighter->fresh)
		fighter->now[OD_STAMINA_RETURNS_AT] = hit->time + SECOND_MS;
}

void spend_stamina(struct hit *hit, float amount)
{
	double *now = hit->defender->now;

	if (amount == 0)
		return;
	now[OD_STAMINA] = clampf((float)now[OD_STAMINA] - amount, LEAST_STAMINA,
	                         (float)max_stamina(hit, hit->defender));
	if (amount > 0)
		now[OD_STAMINA_RETURNS_AT] = hit->time + (now[OD_STAMINA] > 0 ? 2 : 4) * SECOND_MS;
	add_to_outcome(hit, OUT_STAMINA_COST, amount);
}

static void spend_mana(struct hit *hit, float amount)
{
	double *now = hit->defender->now;

	now[OD_MANA] = clamp(now[OD_MANA] - amount, 0, max_mana(hit->defender));
	add_to_outcome(hit, OUT_MANA_COST, amount);
}

static double regained(const struct hit *hit, double each_second, double first)
{
	if (each_second == 0)
		return 0;
	return each_second * periods_between(first, SECOND_MS, hit->defender->clock, hit->time);
}

void overhauled_regenerate(struct hit *hit)
{
	struct fighter *fighter = hit->defender;
	double *now = fighter->now;
	double natural = is_player(fighter) ? setting_of(hit, OD_NATURAL_STAMINA_REGENERATION) : 0;
	double stamina = regained(hit, stat_or(fighter, STAT_STAMINA_REGENERATION, natural),
	                          now[OD_STAMINA_RETURNS_AT]);
	double mana = regained(hit, stat_of(fighter, STAT_MANA_REGENERATION), 0);

	now[OD_STAMINA] = least(now[OD_STAMINA] + stamina, max_stamina(hit, fighter));
	now[OD_MANA] = least(now[OD_MANA] + mana, max_mana(fighter));
}

static float share_of(const struct hit *hit, float applied, int attribute, int installed)
{
	return setting_flag(hit, installed)
	               ? applied * (float)base_attribute(hit, hit->defender, attribute)
	               : 0;
}

/* Health is spared the shares even when the pools are empty. Returns what is left for it. */
static float share_out(struct hit *hit, float applied)
{
	float mana = share_of(hit, applied, OD_MANA_SHARE, OD_HAS_MANA_MOD);
	float stamina = share_of(hit, applied, OD_STAMINA_SHARE, OD_HAS_STAMINA_MOD);
	float sign = setting_flag(hit, OD_SHARES_REFILL) ? -1 : 1;

	if (mana == 0 && stamina == 0)
		return applied;
	spend_mana(hit, sign * mana);
	spend_stamina(hit, sign * stamina);
	TRACE(hit, STAGE_HEALTH, "%g - mana's share %g - stamina's share %g = %g%s", applied, mana,
	      stamina, applied - mana - stamina,
	      sign < 0 ? "; this release adds the shares to the pools" : "");
	cite_attribute(hit, hit->defender, OD_MANA_SHARE, false);
	cite_attribute(hit, hit->defender, OD_STAMINA_SHARE, false);
	return applied - mana - stamina;
}

static bool may_have(const struct hit *hit, int attribute)
{
	return stat_flag(hit->defender, attribute) || setting_flag(hit, NATURAL(attribute));
}

void overhauled_hurt(struct hit *hit, float applied)
{
	add_to_outcome(hit, OD_APPLIED, applied);
	if (may_have(hit, OD_MANA_SHARE) || may_have(hit, OD_STAMINA_SHARE))
		applied = share_out(hit, applied);
	hit->defender->body->hurt(hit, mostf(applied, 0));
}
