/* The shield, and the three rules between it and the armor. */
#include "support/arithmetic.h"
#include "systems/vanilla/entities.h"
#include "systems/vanilla/traits.h"

#define RAISE_DELAY_MS (5 * TICK_MS)
#define DISABLED_MS (100 * TICK_MS)

bool vanilla_pierces(const struct hit *hit)
{
	return stat_of(hit->attacker, MC_PIERCE_LEVEL) > 0 && strcmp(hit->type->id, "arrow") == 0;
}

static const char *obstacle_to_blocking(const struct hit *hit)
{
	if (!hit->blocking)
		return "the defender is not blocking";
	if (!is_player(hit->defender))
		return "only a player holds a shield";
	if (hit->time < hit->defender->now[MC_SHIELD_DOWN_UNTIL])
		return "the shield is disabled";
	if (hit->block_ms < RAISE_DELAY_MS)
		return "the shield has been up for less than 5 ticks";
	if (type_is(hit, BYPASSES_SHIELD))
		return "this type bypasses a shield";
	if (vanilla_pierces(hit))
		return "a piercing arrow passes a shield";
	if (!has_attacker(hit) && !type_is(hit, IS_PROJECTILE | IS_EXPLOSION))
		return "the hit comes from no direction";
	return is_facing(hit) ? NULL : "the hit is not from the front";
}

static bool disables_shield(const struct hit *hit)
{
	if (!has_attacker(hit) || type_is(hit, IS_PROJECTILE))
		return false;
	const struct gear_item *item = vanilla_held_item(hit);

	if (item && item->weapon.disables_shield)
		return true;
	return entity_of(hit, hit->attacker)->special == WARDEN;
}

double vanilla_shield(struct hit *hit, double amount)
{
	const char *obstacle = obstacle_to_blocking(hit);

	if (obstacle) {
		TRACE(hit, STAGE_BLOCK, "no block: %s", obstacle);
		return amount;
	}
	set_outcome(hit, OUT_BLOCK, BLOCK_BLOCKED);
	set_outcome(hit, OUT_BLOCKED, amount);
	set_outcome(hit, MC_SHIELD_WEAR, amount >= 3 ? 1 + floor(amount) : 0);
	TRACE(hit, STAGE_BLOCK, "the shield stops all %g, and wears by %g", amount,
	      outcome_of(hit, MC_SHIELD_WEAR));
	if (disables_shield(hit)) {
		hit->defender->now[MC_SHIELD_DOWN_UNTIL] = hit->time + DISABLED_MS;
		hit->notes.broke = true;
		TRACE(hit, STAGE_BLOCK, "the blow disables the shield for 100 ticks");
	}
	return 0;
}

static float apply_helmet_rule(struct hit *hit, float damage)
{
	if (!vanilla_piece(hit->defender, SLOT_HEAD).worn)
		return damage;
	if (is_player(hit->defender) && damage > 0)
		add_to_outcome(hit, OUT_ARMOR_WEAR, vanilla_wear(damage));
	add_to_outcome(hit, OUT_MITIGATED, damage - damage * 0.75F);
	TRACE(hit, STAGE_MITIGATE, "a helmet takes a quarter off what falls on it: %g to %g",
	      damage, damage * 0.75F);
	return damage * 0.75F;
}

/* The comparison is made before armor, so a target takes at most two full hits a second. */
static void apply_hurt_timer(struct hit *hit, struct blow *blow)
{
	double *now = hit->defender->now;
	float damage = blow->damage;
	float remembered = (float)now[MC_REMEMBERED_DAMAGE];

	if (hit->time >= now[MC_GUARDED_UNTIL]) {
		now[MC_GUARDED_UNTIL] = hit->time + HURT_TIMER_MS;
		now[MC_REMEMBERED_DAMAGE] = damage;
	} else if (damage > remembered) {
		now[MC_REMEMBERED_DAMAGE] = damage;
		blow->damage -= remembered;
		blow->partial = true;
		TRACE(hit, STAGE_MITIGATE,
		      "the hurt timer is running, so only %g - %g = %g goes on", damage, remembered,
		      blow->damage);
	} else if (!blow->shielded) {
		end_hit(hit, STAGE_MITIGATE, RESULT_CANCELLED,
		        "the hurt timer is running, and this is no more than the last hit");
	}
}

void vanilla_after_block(struct hit *hit, struct blow *blow)
{
	hit->notes.fully_blocked = blow->shielded;
	if (hit->notes.spare_vitals)
		return;
	if (type_is(hit, IS_FREEZING) && vanilla_is(hit, hit->defender, MC_FREEZE_WEAK)) {
		blow->damage *= 5;
		TRACE(hit, STAGE_MITIGATE, "it is weak to freezing: x 5 = %g", blow->damage);
	}
	if (type_is(hit, DAMAGES_HELMET))
		blow->damage = apply_helmet_rule(hit, blow->damage);
	apply_hurt_timer(hit, blow);
}
