/*
 * The attributes, once, as ATTRIBUTE(slot, name, help, type and range). The stats and the
 * `natural_` settings each define ATTRIBUTE and list ATTRIBUTES in their table.
 */
#ifndef SYSTEMS_OVERHAULED_ATTRIBUTE_ROWS_H
#define SYSTEMS_OVERHAULED_ATTRIBUTE_ROWS_H

#define SIGNED CLAMP(-1024, 1024)
#define UNSIGNED CLAMP(0, 1024)
#define OVER_TIME .use = USE_TIME

/* clang-format off */
#define TYPE_ATTRIBUTES(at, type) \
	ATTRIBUTE(OD_ADDITIONAL + (at), "additional_" type "_damage", \
		  "added to the " type " amount of each of its hits", AMOUNT(UNIT_HEALTH), SIGNED), \
	ATTRIBUTE(OD_INCREASED + (at), "increased_" type "_damage", \
		  "multiplies the " type " amount of its hits", NUMBER(1, UNIT_FRACTION), SIGNED), \
	ATTRIBUTE(OD_RESISTANCE + (at), type "_resistance", "the share of " type " that it ignores", \
		  AMOUNT(UNIT_PERCENT), SIGNED)

#define BLOCKED_ATTRIBUTE(slot, type) \
	ATTRIBUTE(slot, "blocked_" type "_damage", type " that its block stops: percent, or flat", \
		  AMOUNT(UNIT_PERCENT), UNSIGNED)

#define METER_ATTRIBUTES(at, meter, ticks) \
	ATTRIBUTE(OD_METER_MAX + (at), "max_" meter "_build_up", "where the " meter " meter fires", \
		  NUMBER(20, UNIT_POINTS), CLAMP(-1, 1024)), \
	ATTRIBUTE(OD_DURATION + (at), meter "_duration", "how long the " meter " effect lasts", \
		  NUMBER(ticks, UNIT_TICKS), CLAMP(1, 1e6), OVER_TIME), \
	ATTRIBUTE(OD_DECAY_PERIOD + (at), meter "_tick_threshold", \
		  "time between falls of the " meter " meter", WHOLE(20, UNIT_TICKS), UNSIGNED, \
		  OVER_TIME), \
	ATTRIBUTE(OD_DECAY + (at), meter "_build_up_reduction", "how far the " meter " meter falls", \
		  WHOLE(1, UNIT_POINTS), UNSIGNED, OVER_TIME), \
	ATTRIBUTE(OD_DECAY_DELAY + (at), meter "_build_up_reduction_delay_threshold", \
		  "wait before the " meter " meter starts to fall", WHOLE(40, UNIT_TICKS), UNSIGNED, \
		  OVER_TIME)

#define ATTRIBUTES \
	TYPE_ATTRIBUTES(BASHING, "bashing"), TYPE_ATTRIBUTES(PIERCING, "piercing"), \
	TYPE_ATTRIBUTES(SLASHING, "slashing"), TYPE_ATTRIBUTES(POISON, "poison"), \
	TYPE_ATTRIBUTES(FIRE, "fire"), TYPE_ATTRIBUTES(FROST, "frost"), \
	TYPE_ATTRIBUTES(LIGHTNING, "lightning"), \
	BLOCKED_ATTRIBUTE(OD_BLOCKED_PHYSICAL, "physical"), \
	BLOCKED_ATTRIBUTE(OD_BLOCKED + POISON, "poison"), \
	BLOCKED_ATTRIBUTE(OD_BLOCKED + FIRE, "fire"), \
	BLOCKED_ATTRIBUTE(OD_BLOCKED + FROST, "frost"), \
	BLOCKED_ATTRIBUTE(OD_BLOCKED + LIGHTNING, "lightning"), \
	METER_ATTRIBUTES(BLEEDING_METER, "bleeding", 201), METER_ATTRIBUTES(BURN_METER, "burn", 351), \
	METER_ATTRIBUTES(FREEZE_METER, "freeze", 200), METER_ATTRIBUTES(POISON_METER, "poison", 201), \
	METER_ATTRIBUTES(SHOCK_METER, "shock", 1), METER_ATTRIBUTES(STAGGER_METER, "stagger", 200), \
	ATTRIBUTE(OD_MANA_SHARE, "damage_taken_from_mana_multiplier", \
		  "the share of damage that mana takes", AMOUNT(UNIT_FRACTION), UNSIGNED), \
	ATTRIBUTE(OD_STAMINA_SHARE, "damage_taken_from_stamina_multiplier", \
		  "the share of damage that stamina takes", AMOUNT(UNIT_FRACTION), UNSIGNED), \
	ATTRIBUTE(OD_BLOCK_FORCE, "block_force", "how hard its block pushes back", \
		  AMOUNT(UNIT_POINTS), UNSIGNED), \
	ATTRIBUTE(OD_PARRY_WINDOW, "parry_window", "how long a new block can parry", \
		  AMOUNT(UNIT_TICKS), UNSIGNED), \
	ATTRIBUTE(OD_PARRY_MULTIPLIER, "parry_multiplier", "multiplies what a parry stops", \
		  NUMBER(1, UNIT_FRACTION), UNSIGNED)
/* clang-format on */

#endif
