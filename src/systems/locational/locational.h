/* Locational Health: eight parts, each under one piece of armor, with damage that overflows. */
#ifndef SYSTEMS_LOCATIONAL_H
#define SYSTEMS_LOCATIONAL_H

#include "support/arithmetic.h"
#include "systems/vanilla/vanilla.h"

#define PART_BIT(part) (1U << (part))
#define ALL_PARTS (PART_BIT(PART_COUNT) - 1)
#define HEAD_PART PART_BIT(PART_HEAD)
#define CHEST_PART PART_BIT(PART_CHEST)
#define ARM_PARTS (PART_BIT(PART_LEFT_ARM) | PART_BIT(PART_RIGHT_ARM))
#define LEG_PARTS (PART_BIT(PART_LEFT_LEG) | PART_BIT(PART_RIGHT_LEG))
#define FOOT_PARTS (PART_BIT(PART_LEFT_FOOT) | PART_BIT(PART_RIGHT_FOOT))

enum { LH_DOCS, LH_FIRST_AID, LH_FIRST_AID_1_12 };
enum { BANDAGE, PLASTER, BANDAGE_WRAP, ITEMS };
enum { LOCAL_ENCHANTMENTS, GLOBAL_ENCHANTMENTS };
enum { AVERAGE_ALL, AVERAGE_CRITICAL, MIN_CRITICAL, HALF_CRITICAL };

/* First Aid's debuffs: three for damage taken at once, and three for health left. */
enum {
	HEAD_BLINDNESS,
	HEAD_NAUSEA,
	BODY_NAUSEA,
	BODY_WEAKNESS,
	ARM_FATIGUE,
	LEG_SLOWNESS,
	DEBUFFS
};

enum locational_stat {
	LH_LOCATIONAL = FIRST_STAT(LOCATIONAL),
	LH_MORPHINE,
	LH_PART_STAT, /* by part */
};

enum locational_setting {
	LH_PART_MAX = FIRST_SETTING(LOCATIONAL), /* by part */
	LH_VITAL = LH_PART_MAX + PART_COUNT,     /* the head, then the chest */
	LH_ARMOR_FACTOR = LH_VITAL + 2,          /* by armor slot, like the next three */
	LH_ARMOR_OFFSET = LH_ARMOR_FACTOR + ARMOR_SLOTS,
	LH_TOUGHNESS_FACTOR = LH_ARMOR_OFFSET + ARMOR_SLOTS,
	LH_TOUGHNESS_OFFSET = LH_TOUGHNESS_FACTOR + ARMOR_SLOTS,
	LH_ITEM_HEALS = LH_TOUGHNESS_OFFSET + ARMOR_SLOTS, /* by item, like the next two */
	LH_ITEM_SECONDS = LH_ITEM_HEALS + ITEMS,
	LH_ITEM_APPLY_MS = LH_ITEM_SECONDS + ITEMS,
	LH_DEBUFF_ON = LH_ITEM_APPLY_MS + ITEMS, /* by debuff, like the next two */
	LH_DEBUFF_THRESHOLDS = LH_DEBUFF_ON + DEBUFFS,
	LH_DEBUFF_RESULTS = LH_DEBUFF_THRESHOLDS + DEBUFFS,
	LH_NATURAL_REGENERATION = LH_DEBUFF_RESULTS + DEBUFFS,
	LH_NATURAL_FACTOR,
	LH_POTIONS_HEAL,
	LH_POTION_FACTOR,
	LH_SLEEP_SHARE,
	LH_RESISTANCE_PERCENT,
	LH_SCALE_MAX,
	LH_CAP_MAX,
	LH_BAR_MODE,
	LH_FRIENDLY_RANDOM,
	LH_ENCHANTMENT_MODE,
	LH_ENCHANTMENT_FACTOR,
	LH_OVERRIDDEN,
	LH_OVERRIDE_FACTORS,
	LH_HARD_MODE,
	LH_DEBUG,
	LH_LOW_SHARE,
	/* Hidden: where the editions differ. */
	LH_GRADED_DEBUFFS,
	LH_PROPORTIONAL_HEALTH,
	LH_ROLLS_DICE,
	LH_RESISTS_PAST_ARMOR,
	LH_STARVES_PAST_ENCHANTMENTS,
	LH_HAS_HARD_ROUTES,
	LH_TAKES_ANY_LIST,
};

enum locational_outcome {
	LH_PART_AFTER = FIRST_OUTCOME(LOCATIONAL), /* by part */
	LH_VANILLA_HEALTH = LH_PART_AFTER + PART_COUNT,
	LH_WEAKNESS,
	LH_SLOWNESS,
	LH_MINING_FATIGUE,
	LH_BLINDNESS,
	LH_NAUSEA,
	LH_BLINDNESS_TICKS,
	LH_NAUSEA_TICKS,
};

enum locational_state {
	LH_HEALTH = FIRST_STATE(LOCATIONAL), /* by part, like the next five */
	LH_ABSORPTION = LH_HEALTH + PART_COUNT,
	LH_MAXIMUM = LH_ABSORPTION + PART_COUNT, /* no hit changes this or any after it */
	LH_ITEM = LH_MAXIMUM + PART_COUNT,
	LH_HEALS_LEFT = LH_ITEM + PART_COUNT,
	LH_NEXT_HEAL = LH_HEALS_LEFT + PART_COUNT,
	LH_MORPHINE_UNTIL = LH_NEXT_HEAL + PART_COUNT,
	LH_BODY_ARMOR, /* worked out at spawning, like the next two */
	LH_SLOT_ARMOR, /* by armor slot, like the next */
	LH_SLOT_TOUGHNESS = LH_SLOT_ARMOR + ARMOR_SLOTS,
	LH_STATE_END = LH_SLOT_TOUGHNESS + ARMOR_SLOTS
};

/* A list of thresholds, each with its result: ticks, or a level. The first that is met counts. */
struct thresholds {
	size_t count;
	float limits[16];
	float results[16];
};

extern const struct fields locational_stats, locational_settings, locational_outcomes;
extern const struct edition locational_editions[3];
extern const struct loader locational_loader;
extern const struct timing locational_timing;
extern const struct body eight_parts;

static inline bool is_vital(const struct hit *hit, int part)
{
	return part <= PART_CHEST && setting_flag(hit, LH_VITAL + part);
}

static inline bool rolls_first_aids_dice(const struct hit *hit)
{
	return setting_flag(hit, LH_ROLLS_DICE) && dice_are_on(&hit->dice);
}

/* Whether damage taken at once brings the debuff for a time, rather than low health. */
static inline bool is_timed(int debuff)
{
	return debuff <= BODY_NAUSEA;
}

/* load_cfg.c */
bool is_named_as_cfg(const char *path);
bool is_first_aids_cfg(const struct config_file *file);
bool load_cfg(struct loading *loading);

/* fork.c: returns whether the key is one of First Aid New's, and so is dealt with. */
bool load_key_of_fork(struct loading *loading, const char *key, const struct node *node);

/* parts.c */
void locational_spawn(struct hit *hit, struct fighter *fighter);

/* After any change to the parts: their sum, and what follows from their state. */
void locational_recount(struct hit *hit, struct fighter *fighter);
bool parts_are_fatal(struct hit *hit);
double locational_health_bar(const struct hit *hit);

/* armor.c */
void find_slot_armors(struct hit *hit, struct fighter *fighter);
struct armor slot_armor(struct hit *hit, enum armor_slot slot);
struct armor mean_armor(struct hit *hit);

/* What is left of `damage` after one piece's armor, which wears; and after its enchantments. */
float pass_slot_armor(struct hit *hit, enum armor_slot slot, float damage);
float pass_slot_enchantments(struct hit *hit, enum armor_slot slot, float damage);

/* routes.c */
const struct route **locational_index_routes(struct rules *rules);
enum part locational_first_part(struct hit *hit);
struct armor locational_struck_armor(struct hit *hit);
void locational_hurt(struct hit *hit, float amount);
void locational_mitigate_and_hurt(struct hit *hit, float amount);

/* debuffs.c */
bool thresholds_read(const union value *settings, int debuff, struct thresholds *table,
                     struct diag *why);
int weakness_of(struct hit *hit, const struct fighter *fighter);
bool is_blinded(struct hit *hit, const struct fighter *fighter);
void locational_report_debuffs(struct hit *hit);

/* For the head or the chest, in an edition with graded debuffs. */
void debuff_on_damage(struct hit *hit, int part, float damage);

/* healing.c */
double locational_healing_factor(const struct hit *hit, bool from_food);
void locational_heal(struct hit *hit, float amount);

/* probes.c */
void locational_add_probes(struct probes *probes);

struct locational_data {
	const struct route **routes; /* by damage type; NULL where the position decides */
	struct thresholds thresholds[DEBUFFS];
};

static inline const struct locational_data *locational_data(const struct hit *hit)
{
	return hit->rules->data[LOCATIONAL];
}

#endif
