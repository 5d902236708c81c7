/* From an attack box's force to health. */
#include "engine/pool.h"
#include "systems/openbor/animation.h"

/*
 * The game's one formula; `limits` are what it adds, the least and the most. The product is
 * rounded to a float before it is cut, so that 10 x 0.7 is 7 and 100 x 0.53 is 52.
 */
double bor_scale(struct hit *hit, enum stage stage, const char *what, double amount, double factor,
                 const double limits[static 3])
{
	double product = to_int32((float)amount * (float)factor);
	double result = clamp(product + limits[0], limits[1], limits[2]);

	TRACE(hit, stage, "%s: %g x %g, cut to a whole number, is %g", what, amount, factor,
	      product);
	if (limits[0] != 0)
		TRACE(hit, stage, "adjusted by %g, it is %g", limits[0], product + limits[0]);
	if (result != product + limits[0])
		TRACE(hit, stage, "its %s makes it %g", result == limits[2] ? "maximum" : "minimum",
		      result);
	return result;
}

/* The game has no powers. So that they reach a chip too, they scale the raw force alike. */
static void pass_through_powers(struct strike *strike, double amount)
{
	double *force = &strike->box.of[BOX_FORCE];
	double powered = apply_powers(strike->hit, amount);

	if (powered != amount)
		*force = to_int32(amount != 0 ? *force * powered / amount : *force + powered);
	strike->incoming = to_int32(powered);
	set_outcome(strike->hit, OUT_INCOMING, strike->incoming);
}

void bor_attack(struct strike *strike)
{
	struct hit *hit = strike->hit;
	const struct record offense = bor_offense_of(strike, strike->box.type);
	char type[SHORT_NAME_SIZE];

	TRACE(hit, STAGE_ATTACK, "a force of %g, of the type %s", strike->box.of[BOX_FORCE],
	      bor_type_name(strike->box.type, type));
	CITE(hit, {OF_ROW(IN_DAMAGE)});
	double amount = bor_scale(
		hit, STAGE_ATTACK,
		setting_flag(hit, OB_REAL_OFFENSE) ? "offense"
						   : "offense, read without its fraction",
		strike->box.of[BOX_FORCE], offense.of[RECORD_FACTOR], &offense.of[RECORD_ADJUST]);

	CITE(hit, {OF_ATTACKER(OB_OFFENSE_LINES), IF_GIVEN},
	     {OF_ATTACKER(OB_OFFENSE + RECORD_FACTOR)},
	     {OF_ATTACKER(OB_OFFENSE + RECORD_ADJUST), .count = 3});
	pass_through_powers(strike, amount);
}

double bor_apply_defense(struct strike *strike, double amount)
{
	struct hit *hit = strike->hit;
	const double *defense = strike->defense.of;
	double damage = bor_scale(hit, STAGE_MITIGATE, "defense", to_int32(amount),
	                          defense[RECORD_FACTOR], &defense[RECORD_ADJUST]);

	CITE(hit, {OF_DEFENDER(OB_DEFENSE_LINES), IF_GIVEN},
	     {OF_DEFENDER(OB_DEFENSE + RECORD_FACTOR)},
	     {OF_DEFENDER(OB_DEFENSE + RECORD_ADJUST), .count = 3});
	return damage;
}

/* After defense, which is applied when it is first asked for: the editions differ in when. */
double bor_damage(struct strike *strike)
{
	struct hit *hit = strike->hit;
	double amount = strike->incoming;

	if (strike->defended)
		return strike->damage;
	if (!borrow_stage(hit, STAGE_MITIGATE, &amount))
		amount = bor_apply_defense(strike, amount);
	strike->defended = true;
	strike->damage = to_int32(amount);
	if (!hit_is_over(hit))
		set_outcome(hit, OUT_MITIGATED, strike->incoming - strike->damage);
	return strike->damage;
}

static void hurt_parts(struct hit *hit, double amount, bool spare_life)
{
	hit->notes.spare_life = spare_life;
	if (amount < 0)
		hit->defender->body->heal(hit, (float)-amount);
	else
		hit->defender->body->hurt(hit, (float)amount);
}

/* Not the engine's pool, whose floats cannot hold every 32-bit health. A negative amount heals. */
void bor_hurt(struct hit *hit, double amount, bool spare_life)
{
	double *now = hit->defender->now;
	double before = now[STATE_HEALTH];
	double after = before - amount;

	if (hit->defender->body != &one_pool) {
		hurt_parts(hit, amount, spare_life);
		return;
	}
	TRACE(hit, STAGE_HEALTH, "health %g - %g leaves %g%s", before, amount, after,
	      after <= 0 && !spare_life ? ": dead" : "");
	CITE(hit, {OF_DEFENDER(STAT_HEALTH)}, {OF_DEFENDER(STAT_MAX_HEALTH)});
	if (after <= 0 && spare_life) {
		after = 1;
		TRACE(hit, STAGE_HEALTH, "the hit may not kill, so 1 is left");
		CITE(hit, {OF_ROW(IN_NO_KILL), IF_GIVEN}, {OF_RULES(OB_NOCHIPDEATH), IF_GIVEN});
	}
	add_to_outcome(hit, OUT_DEALT, before - after);
	now[STATE_HEALTH] = most(after, 0);
	now[STATE_DEAD] = after <= 0;
}

/* Unlike a chip, other damage heals only up to the maximum. */
void bor_hurt_or_heal(struct hit *hit, double damage, bool spare_life)
{
	const double *now = hit->defender->now;
	double room = most(now[STATE_MAX_HEALTH] - now[STATE_HEALTH], 0);

	if (damage < -room)
		TRACE(hit, STAGE_HEALTH, "it heals only up to its maximum, by %g", room);
	bor_hurt(hit, most(damage, -room), spare_life);
}

/* A body heals only as a hit's defender, so the attacker takes that place for a moment. */
static void heal_attackers_parts(struct hit *hit, double amount)
{
	struct fighter *defender = hit->defender;
	double dealt = outcome_of(hit, OUT_DEALT);

	hit->defender = hit->attacker;
	hit->defender->body->heal(hit, (float)most(amount, 0));
	hit->defender = defender;
	set_outcome(hit, OUT_DEALT, dealt);
}

void bor_steal(struct strike *strike)
{
	struct hit *hit = strike->hit;
	double *now = hit->attacker->now;
	double stolen = least(strike->box.of[BOX_FORCE], hit->defender->now[STATE_HEALTH]);

	if (strike->box.of[BOX_STEAL] == 0 || !has_attacker(hit))
		return;
	/* What a projectile steals is its own. */
	if (strike->blow.span && strike->blow.span->projectile)
		return;
	if (hit->attacker->body == &one_pool)
		now[STATE_HEALTH] = least(now[STATE_HEALTH] + stolen, now[STATE_MAX_HEALTH]);
	else
		heal_attackers_parts(hit, stolen);
	TRACE(hit, STAGE_EFFECTS,
	      "the attacker steals %g, the raw force or all that there is, and has %g of %g",
	      stolen, now[STATE_HEALTH], now[STATE_MAX_HEALTH]);
}
