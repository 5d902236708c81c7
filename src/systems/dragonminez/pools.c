/* Stamina, ki and poise: floats kept in quarter points. One with no figure is infinite. */
#include "systems/dragonminez/dragonminez.h"

double to_quarters(double points)
{
	return (float)(floor(4 * points + 0.5) / 4);
}

double dmz_stored(const struct fighter *fighter, enum pool pool, double points)
{
	return to_quarters(clamp((float)points, 0, pool_max_of(fighter, pool)));
}

void dmz_gain(struct fighter *fighter, enum pool pool, double points)
{
	fighter->now[DMZ_POOL + (int)pool] =
		dmz_stored(fighter, pool, pool_of(fighter, pool) + points);
}

static void fill(struct fighter *fighter, enum pool pool, int stat, double maximum)
{
	fighter->now[DMZ_POOL_MAX + (int)pool] = (float)most(maximum, 0);
	pool_fill(fighter, DMZ_POOL + (int)pool, stat, maximum);
	dmz_gain(fighter, pool, 0);
}

/* A pool given without its maximum is as large as the most that it has been given. */
static double maximum_for(const struct fighter *fighter, enum pool pool, int stat, double known)
{
	double so_far = pool_max_of(fighter, pool);

	if (isinf(known) && stat_given(fighter, stat))
		known = isinf(so_far) ? 0 : so_far;
	return pool_maximum(fighter, stat, known);
}

void dmz_spawn_pools(const struct hit *hit, struct fighter *fighter)
{
	const struct character character = dmz_character(hit, fighter);

	if (stat_is_new(fighter, DMZ_RELEASE))
		fighter->now[DMZ_POWERED_DOWN] = false;
	fill(fighter, POOL_STAMINA, STAT_STAMINA,
	     maximum_for(fighter, POOL_STAMINA, STAT_STAMINA, dmz_max_stamina(&character)));
	fill(fighter, POOL_KI, DMZ_KI,
	     maximum_for(fighter, POOL_KI, DMZ_KI, dmz_max_ki(&character)));
	fill(fighter, POOL_POISE, DMZ_POISE, dmz_max_poise(hit, fighter));
}

static void resize(struct fighter *fighter, enum pool pool, int stat, double maximum)
{
	fighter->now[DMZ_POOL_MAX + (int)pool] =
		(float)most(maximum_for(fighter, pool, stat, maximum), 0);
	dmz_gain(fighter, pool, 0);
}

/* A body of parts keeps their sizes until a row spawns it again. */
void dmz_resize_pools(struct hit *hit, struct fighter *fighter)
{
	const struct character character = dmz_character(hit, fighter);
	double *now = fighter->now;

	resize(fighter, POOL_STAMINA, STAT_STAMINA, dmz_max_stamina(&character));
	resize(fighter, POOL_KI, DMZ_KI, dmz_max_ki(&character));
	if (hit->rules->combat != &dragonminez_system || fighter->body->first_part_maximum)
		return;
	now[STATE_MAX_HEALTH] = dmz_health_of(hit, &character);
	now[STATE_HEALTH] = least(now[STATE_HEALTH], now[STATE_MAX_HEALTH]);
}

/* Maximum poise follows defense, which follows Power Release. */
void dmz_set_powered_down(const struct hit *hit, struct fighter *fighter, bool down)
{
	fighter->now[DMZ_POWERED_DOWN] = down;
	fighter->now[DMZ_POOL_MAX + POOL_POISE] = most(dmz_max_poise(hit, fighter), 0);
	dmz_gain(fighter, POOL_POISE, 0);
}

double dmz_cost(const struct fighter *fighter, enum pool pool, double price)
{
	double before = pool_of(fighter, pool);

	if (isinf(before))
		return to_quarters(most(price, 0));
	return before - dmz_stored(fighter, pool, before - (float)price);
}

void dmz_after_spending_ki(struct hit *hit, struct fighter *fighter, double spent)
{
	dmz_drain_surge(hit, fighter, spent);
	if (pool_of(fighter, POOL_KI) > 1)
		return;
	dmz_set_powered_down(hit, fighter, true);
	TRACE(hit, STAGE_EFFECTS, "the %s is out of ki, so its Power Release drops to 0",
	      fighter == hit->defender ? "defender" : "attacker");
}

static void take(struct hit *hit, struct fighter *fighter, enum pool pool, double cost)
{
	static const int defender_costs[POOLS] = {OUT_STAMINA_COST, DMZ_OUT_KI_COST,
	                                          DMZ_OUT_POISE_COST};
	static const int attacker_costs[] = {DMZ_OUT_ATTACKER_STAMINA_COST,
	                                     DMZ_OUT_ATTACKER_KI_COST};

	fighter->now[DMZ_POOL + (int)pool] -= cost;
	if (fighter == hit->defender)
		add_to_outcome(hit, defender_costs[pool], cost);
	else if (pool != POOL_POISE)
		add_to_outcome(hit, attacker_costs[pool], cost);
	if (pool == POOL_KI && cost > 0)
		dmz_after_spending_ki(hit, fighter, cost);
}

void dmz_spend(struct hit *hit, struct fighter *fighter, enum pool pool, double price)
{
	if (pool == POOL_KI && is_surging(fighter)) {
		double taxed = (float)(price * setting_of(hit, DMZ_SURGE_KI_COST));

		TRACE(hit, fighter == hit->defender ? STAGE_MITIGATE : STAGE_ATTACK,
		      "in a surge, %g ki costs %g", price, taxed);
		CITE(hit, {OF_RULES(DMZ_SURGE_KI_COST)});
		price = taxed;
	}
	take(hit, fighter, pool, dmz_cost(fighter, pool, price));
}

void dmz_empty(struct hit *hit, struct fighter *fighter, enum pool pool)
{
	if (!isinf(pool_of(fighter, pool)))
		take(hit, fighter, pool, pool_of(fighter, pool));
}
