/* Stats and outcomes. */
#include "systems/overhauled/attribute_rows.h"
#include "systems/overhauled/overhauled.h"

const char *const attack_type_names[ATTACK_TYPES] = {
	"generic", "bashing", "piercing", "slashing", "poison", "fire", "frost", "lightning",
};

const char *const meter_names[METERS] = {"bleeding", "burn",  "freeze",
                                         "poison",   "shock", "stagger"};

#define ATTRIBUTE(...)                                                                             \
	{                                                                                          \
		__VA_ARGS__                                                                        \
	}
#define ONLY_IN_DOCS .editions = EDITION(OD_DOCS)

static const struct field stats[] = {
	SHARES(STAT_STAMINA),
	SHARES(STAT_MAX_STAMINA),
	SHARES(STAT_STAMINA_REGENERATION),
	SHARES(STAT_MANA),
	SHARES(STAT_MAX_MANA),
	SHARES(STAT_MANA_REGENERATION),
	ATTRIBUTES,
	{OD_RESISTANCE + GENERIC, "generic_resistance", "the share of generic that it ignores",
         AMOUNT(UNIT_PERCENT), SIGNED, ONLY_IN_DOCS},
	{OD_BLOCKED + GENERIC, "blocked_generic_damage", "generic that its block stops",
         AMOUNT(UNIT_PERCENT), UNSIGNED, ONLY_IN_DOCS},
	{OD_BLOCKED + BASHING, "blocked_bashing_damage", "overrides blocked_physical_damage",
         UNSET(UNIT_PERCENT), UNSIGNED, ONLY_IN_DOCS},
	{OD_BLOCKED + PIERCING, "blocked_piercing_damage", "overrides blocked_physical_damage",
         UNSET(UNIT_PERCENT), UNSIGNED, ONLY_IN_DOCS},
	{OD_BLOCKED + SLASHING, "blocked_slashing_damage", "overrides blocked_physical_damage",
         UNSET(UNIT_PERCENT), UNSIGNED, ONLY_IN_DOCS},
	{OD_PARRY_COST, "parry_stamina_cost", "stamina for a parry; a player's is a setting",
         AMOUNT(UNIT_POINTS), UNSIGNED},
	{OD_BLOCK_COST, "attack_blocking_action_stamina_cost",
         "stamina for a block; a player's is a setting", AMOUNT(UNIT_POINTS), UNSIGNED},
	{OD_CAN_PARRY, "can_parry", "it is in the entity tag of those that parry", FLAG(false)},
	{OD_PARRIES_ATTACKS, "parries_attacks", "its shield can parry", FLAG(false)},
	{OD_UNBLOCKABLE, "unblockable", "more types or tags that pass its shield, joined by |",
         TEXT("")},
	{OD_MOVING, "moving", "it is moving, which doubles bleeding", FLAG(false), OVER_TIME},
	{OD_BLEEDING_PROTECTION, "bleeding_protection", "the enchantment, summed over all pieces",
         LEVEL},
	{OD_FROST_PROTECTION, "frost_protection", "the enchantment, summed over all pieces", LEVEL},
	{OD_LIGHTNING_PROTECTION, "lightning_protection", "the enchantment, summed over all pieces",
         LEVEL},
	{OD_POISON_PROTECTION, "poison_protection", "the enchantment, summed over all pieces",
         LEVEL},
	{OD_FIRE_ASPECT, "fire_aspect", "a melee hit adds 2 burn a level", LEVEL},
	{OD_FROST_ASPECT, "frost_aspect", "a melee hit adds 2 freeze a level", LEVEL},
	{OD_LIGHTNING_ASPECT, "lightning_aspect", "a melee hit adds 2 shock a level", LEVEL},
	{OD_POISON_ASPECT, "poison_aspect", "a melee hit adds 2 poison a level", LEVEL},
};

static const struct field inputs[] = {
	{OD_APPLIES_BLEEDING, "applies_bleeding",
         "the hit can cause bleeding, whatever its type's tags", FLAG(false)},
};

static const char *const failures[] = {"none", "no_stamina", "exhausted", "staggered"};

/* clang-format off */
#define METER_AFTER(at, meter) \
	{OD_METER_AFTER + (at), "buildup_" meter, "the " meter " meter just after the hit", \
	 AMOUNT(UNIT_POINTS), .stage = STAGE_EFFECTS}
/* clang-format on */

static const struct field outcomes[] = {
	SHARES(OUT_BUILDUP),
	SHARES(OUT_STAMINA_COST),
	SHARES(OUT_STAMINA_AFTER),
	SHARES(OUT_MANA_COST),
	SHARES(OUT_MANA_AFTER),
	{OD_BLOCK_FAILURE, "block_failure", "why the block failed", WORD(NO_FAILURE, failures),
         .stage = STAGE_BLOCK},
	{OD_ATTACKER_STAGGER, "attacker_buildup_stagger",
         "the attacker's stagger meter, which a parry fills", AMOUNT(UNIT_POINTS),
         .stage = STAGE_BLOCK},
	{OD_RECOIL, "recoil", "the push that a block gives the attacker", AMOUNT(UNIT_NONE),
         .stage = STAGE_BLOCK},
	METER_AFTER(BLEEDING_METER, "bleeding"),
	METER_AFTER(BURN_METER, "burn"),
	METER_AFTER(FREEZE_METER, "freeze"),
	METER_AFTER(POISON_METER, "poison"),
	METER_AFTER(SHOCK_METER, "shock"),
	METER_AFTER(STAGGER_METER, "stagger"),
	{OD_TRIGGERS, "triggers", "the meters that fire at the end of this tick", SET(meter_names),
         .stage = STAGE_EFFECTS},
	{OD_CHILLED_TICKS, "chilled_ticks", "how long the hit chills", AMOUNT(UNIT_TICKS),
         .stage = STAGE_EFFECTS},
	{OD_HIT_STUN_TICKS, "hit_stun_ticks", "how long the hit stuns", AMOUNT(UNIT_TICKS),
         .stage = STAGE_EFFECTS},
	{OD_MOVEMENT_FACTOR, "movement_speed_multiplier", "from chilled and hit stun",
         NUMBER(1, UNIT_FRACTION), .stage = STAGE_EFFECTS, .derive = overhauled_movement_factor},
	{OD_ATTACK_SPEED_FACTOR, "attack_speed_multiplier", "from chilled and hit stun",
         NUMBER(1, UNIT_FRACTION), .stage = STAGE_EFFECTS,
         .derive = overhauled_attack_speed_factor},
	{OD_PUSH, "push", "the push on the defender, before knockback resistance",
         AMOUNT(UNIT_NONE), .stage = STAGE_KNOCKBACK},
	{OD_APPLIED, "applied", "the weighed damage, before mana and stamina take their share",
         AMOUNT(UNIT_HEALTH), .stage = STAGE_HEALTH},
	{OD_INTERRUPTS, "interrupts", "the defender stops using an item", FLAG(false),
         .stage = STAGE_HEALTH},
};

const struct fields overhauled_stats = {stats, COUNT_OF(stats)};
const struct fields overhauled_inputs = {inputs, COUNT_OF(inputs)};
const struct fields overhauled_outcomes = {outcomes, COUNT_OF(outcomes)};
