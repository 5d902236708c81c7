/* Blocking and parrying. No edition tests facing, or how long the shield has been up. */
#include "systems/overhauled/overhauled.h"
#include "systems/vanilla/traits.h"

static bool shield_lets_through(const struct hit *hit)
{
	const char *list = stat_text(hit->defender, OD_UNBLOCKABLE);
	const struct damage_types *types = &hit->rules->types;
	char item[LIST_ITEM_SIZE];

	while (list_next(&list, '|', item)) {
		const struct tag *tag = tags_find(&types->tags, item + (item[0] == '#'));
		const struct damage_type *type = damage_types_find(types, item);

		if (type == hit->type || tag_has(tag, hit->type->id) ||
		    same_name(item, hit->type->name))
			return true;
		if (!tag && !type && !strchr(item, ':'))
			hit_fail(hit, "defender.unblockable",
			         QUOTED " is neither a damage type nor a tag", item);
	}
	return false;
}

static const char *obstacle_to_blocking(const struct hit *hit)
{
	if (!hit->blocking)
		return "the defender is not blocking";
	if (!setting_flag(hit, OD_HAS_BLOCKING_MOD))
		return "Blocking Overhaul is not installed, and vanilla's shield is off all the "
		       "same";
	if (type_is(hit, BYPASSES_SHIELD) || shield_lets_through(hit))
		return "this type bypasses the shield";
	return vanilla_pierces(hit) ? "a piercing arrow passes a shield" : NULL;
}

static void fail_block(struct hit *hit, enum block_failure failure)
{
	set_outcome(hit, OUT_BLOCK, BLOCK_FAILED);
	set_outcome(hit, OD_BLOCK_FAILURE, failure);
	hit->notes.broke = true;
}

static bool is_parry(const struct hit *hit)
{
	const struct fighter *defender = hit->defender;
	double window = base_attribute(hit, defender, OD_PARRY_WINDOW);
	double ticks = floor(hit->block_ms / TICK_MS);

	if (!stat_flag(defender, OD_CAN_PARRY) || !stat_flag(defender, OD_PARRIES_ATTACKS) ||
	    !has_attacker(hit)) {
		if (hit->block_ms != NEVER)
			TRACE(hit, STAGE_BLOCK,
			      "no parry: that takes can_parry, parries_attacks and an attacker");
		return false;
	}
	if (hit->block_ms == NEVER)
		TRACE(hit, STAGE_BLOCK,
		      "no parry: block_ms is not given, so the guard has been up too long");
	else
		TRACE(hit, STAGE_BLOCK,
		      "%s: the guard has been up for %g ticks, and the window is %g",
		      ticks <= window ? "a parry" : "no parry", ticks, window);
	cite_attribute(hit, defender, OD_PARRY_WINDOW, true);
	return ticks <= window;
}

static bool has_stamina_to_block(struct hit *hit)
{
	double stamina = hit->defender->now[OD_STAMINA];
	bool needs_one = setting_flag(hit, OD_BLOCK_NEEDS_ONE_STAMINA);

	if (!setting_flag(hit, OD_HAS_STAMINA_MOD) || !setting_flag(hit, OD_BLOCK_NEEDS_STAMINA))
		return true;
	if (needs_one ? stamina >= 1 : stamina > 0)
		return true;
	TRACE(hit, STAGE_BLOCK, "block failed: stamina %g, needs %s", stamina,
	      needs_one ? "1" : "more than 0");
	CITE(hit, {OF_DEFENDER(STAT_STAMINA)});
	fail_block(hit, FAILED_NO_STAMINA);
	return false;
}

static bool pay_for_block(struct hit *hit, int cost_attribute)
{
	float cost = (float)base_attribute(hit, hit->defender, cost_attribute);
	double before = hit->defender->now[OD_STAMINA];

	if (!setting_flag(hit, OD_HAS_STAMINA_MOD))
		return true;
	spend_stamina(hit, cost);
	TRACE(hit, STAGE_BLOCK, "stamina %g - cost %g leaves %g", before, cost,
	      hit->defender->now[OD_STAMINA]);
	CITE(hit, {OF_DEFENDER(STAT_STAMINA)});
	cite_attribute(hit, hit->defender, cost_attribute, true);
	if (hit->defender->now[OD_STAMINA] >= 0)
		return true;
	TRACE(hit, STAGE_BLOCK, "block failed: that is below 0, and the cost stays paid");
	fail_block(hit, FAILED_EXHAUSTED);
	return false;
}

static int blocking_attribute(const struct hit *hit, const struct fighter *fighter, int type)
{
	bool own = setting_flag(hit, OD_BLOCKS_EACH_TYPE) && stat_given(fighter, OD_BLOCKED + type);

	return type >= BASHING && type <= SLASHING && !own ? OD_BLOCKED_PHYSICAL
	                                                   : OD_BLOCKED + type;
}

static int first_blocked_type(const struct hit *hit)
{
	return setting_flag(hit, OD_BLOCKS_EACH_TYPE) ? GENERIC : BASHING;
}

void find_block_strengths(const struct hit *hit, struct fighter *fighter)
{
	bool any_stat = false;

	for (int type = first_blocked_type(hit); type < ATTACK_TYPES; type++) {
		int slot = blocking_attribute(hit, fighter, type);
		float strength = (float)base_attribute(hit, fighter, slot);

		fighter->now[OD_BLOCK_STRENGTH + type] = strength;
		any_stat |= strength != 0 || stat_given(fighter, slot);
	}
	fighter->now[OD_HAS_BLOCK_STAT] = any_stat;
}

static void explain_stopping(struct hit *hit, int type, float amount, float factor, float stopped)
{
	double strength = hit->defender->now[OD_BLOCK_STRENGTH + type];

	if (amount == 0 && stopped == 0)
		return;
	if (setting_flag(hit, OD_FLAT_BLOCK))
		TRACE(hit, STAGE_BLOCK, "of %s %g, a flat %g x parry %g stops %g",
		      attack_type_names[type], amount, strength, factor, stopped);
	else
		TRACE(hit, STAGE_BLOCK, "%s %g x %g%% x parry %g stops %g", attack_type_names[type],
		      amount, strength, factor, stopped);
	cite_attribute(hit, hit->defender, blocking_attribute(hit, hit->defender, type), true);
}

/* In the game a flat block also takes from types that the hit lacks, and leaves them negative. */
static struct vector stopped_amounts(struct hit *hit, const struct vector *amounts, bool parry)
{
	float factor = parry ? (float)base_attribute(hit, hit->defender, OD_PARRY_MULTIPLIER) : 1;
	bool flat = setting_flag(hit, OD_FLAT_BLOCK);
	bool each_type = setting_flag(hit, OD_BLOCKS_EACH_TYPE);
	struct vector stopped = {0};

	for (int type = first_blocked_type(hit); type < ATTACK_TYPES; type++) {
		float amount = amounts->of[type];
		float strength = (float)hit->defender->now[OD_BLOCK_STRENGTH + type];

		if (flat)
			stopped.of[type] = strength * factor;
		else
			stopped.of[type] = (float)((double)(amount * strength) * factor / 100);
		if (each_type)
			stopped.of[type] = leastf(stopped.of[type], amount);
		if (hit->trace)
			explain_stopping(hit, type, amount, factor, stopped.of[type]);
	}
	if (!state_flag(hit->defender, OD_HAS_BLOCK_STAT))
		hit_warn(hit, NULL,
		         "the block stops nothing, because " QUOTED
		         " has no blocked_physical_damage "
		         "or other blocked_* stat",
		         hit->defender->name);
	return stopped;
}

static bool is_staggered_by(struct hit *hit, const struct vector *left)
{
	float stagger = weigh(hit, left, OD_STAGGER_WEIGHTS);

	if (stagger <= 0)
		return false;
	TRACE(hit, STAGE_BLOCK, "what gets through staggers: %s = %g",
	      weighing_text(hit, left, OD_STAGGER_WEIGHTS), stagger);
	cite_weights(hit, left, OD_STAGGER_WEIGHTS);
	meter_add(hit, hit->defender, STAGGER_METER, stagger);
	if (hit->defender->now[OD_METER + STAGGER_METER] <
	    meter_maximum(hit->defender, STAGGER_METER))
		return false;
	TRACE(hit, STAGE_BLOCK, "block failed: the stagger meter is full, so nothing is stopped");
	fail_block(hit, FAILED_STAGGERED);
	return true;
}

static void push_apart(struct hit *hit, const struct vector *amounts, struct vector stopped)
{
	double force = base_attribute(hit, hit->defender, OD_BLOCK_FORCE);
	double knockback = vanilla_attack_knockback(hit, hit->attacker);
	double factor = setting_float(hit, OD_BLOCK_KNOCKBACK_FACTOR);
	double balance;

	stopped.of[GENERIC] = amounts->of[GENERIC];
	if (setting_flag(hit, OD_BLOCK_FORCE_ADDS_DAMAGE)) {
		balance = force - knockback + weigh(hit, amounts, OD_BLOCK_FORCE_WEIGHTS) * factor;
		TRACE(hit, STAGE_KNOCKBACK, "block force %g - attack knockback %g + (%s) x %g = %g",
		      force, knockback, weighing_text(hit, amounts, OD_BLOCK_FORCE_WEIGHTS), factor,
		      balance);
	} else {
		balance = (force - (knockback + weigh(hit, &stopped, OD_BLOCK_FORCE_WEIGHTS))) *
		          factor;
		TRACE(hit, STAGE_KNOCKBACK,
		      "(block force %g - (attack knockback %g + %s)) x %g = %g", force, knockback,
		      weighing_text(hit, &stopped, OD_BLOCK_FORCE_WEIGHTS), factor, balance);
	}
	cite_attribute(hit, hit->defender, OD_BLOCK_FORCE, true);
	CITE(hit, {OF_ATTACKER(MC_ATTACK_KNOCKBACK), IF_GIVEN},
	     {OF_RULES(OD_BLOCK_KNOCKBACK_FACTOR), IF_GIVEN});
	TRACE(hit, STAGE_KNOCKBACK, "so the block pushes the %s by %g",
	      balance < 0 ? "defender" : "attacker", fabs(balance));
	set_outcome(hit, balance < 0 ? OD_PUSH : OD_RECOIL, fabs(balance));
}

bool overhauled_block(struct hit *hit, struct vector *amounts)
{
	const char *obstacle = obstacle_to_blocking(hit);

	if (obstacle)
		TRACE(hit, STAGE_BLOCK, "no block: %s", obstacle);
	if (obstacle || !has_stamina_to_block(hit))
		return false;
	bool parry = is_parry(hit);

	if (!pay_for_block(hit, parry ? OD_PARRY_COST : OD_BLOCK_COST))
		return setting_flag(hit, OD_EXHAUSTED_IS_GUARDED);
	const struct vector stopped = stopped_amounts(hit, amounts, parry);
	struct vector left;

	for (int type = 0; type < ATTACK_TYPES; type++)
		left.of[type] = amounts->of[type] - stopped.of[type];
	if (is_staggered_by(hit, &left))
		return true;
	set_outcome(hit, OUT_BLOCK, parry ? BLOCK_PARRIED : BLOCK_BLOCKED);
	set_outcome(hit, OUT_BLOCKED, vector_sum(&stopped));
	TRACE(hit, STAGE_BLOCK, "%s %g, which leaves %s", parry ? "parried" : "blocked",
	      vector_sum(&stopped), vector_text(hit, &left));
	if (parry)
		meter_add(hit, hit->attacker, STAGGER_METER,
		          meter_maximum(hit->attacker, STAGGER_METER));
	else if (has_attacker(hit))
		push_apart(hit, amounts, stopped);
	*amounts = left;
	return true;
}
