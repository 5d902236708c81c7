/* Apoli: where a hit lands, which serves every system, and the powers of a data pack. */
#ifndef SYSTEMS_APOLI_H
#define SYSTEMS_APOLI_H

#include "engine/loading.h"
#include "engine/pipeline.h"
#include "systems/apoli/humanoid.h"
#include "systems/apoli/regions.h"
#include "systems/registry.h"

enum apoli_stat {
	AP_HUMANOID = FIRST_STAT(APOLI),
	AP_POSE,
	AP_LEFT_HANDED,
	AP_POWERS,
	AP_ON_FIRE,
	AP_FOOD_LEVEL,
	AP_ASSUME,
	AP_RESOURCES
};

enum apoli_edition { OVERGROWN, APACE_2_11, APACE_2_12 };

/* All hidden: they are the differences between the editions. */
enum apoli_setting {
	AP_HAS_BODY_PART = FIRST_SETTING(APOLI),
	AP_HAS_STANDARD_OPERATIONS,
	AP_HAS_EARLY_ADDITION,
	AP_SEPARATE_PASSES,
	AP_SHARES_OF_BASE,
	AP_MULTIPLIERS_ADD_UP,
	AP_LIMITS_COME_LAST,
	AP_LATE_ADDITION_SETS,
	AP_PREFERS_AMOUNT,
	/* Without one of the first few, a power that uses it does not load. */
	AP_FIRST_FEATURE = AP_HAS_BODY_PART,
	AP_FEATURE_COUNT = AP_SEPARATE_PASSES - AP_FIRST_FEATURE
};

enum apoli_input {
	AP_HIT_X = FIRST_INPUT(APOLI),
	AP_HIT_Y,
	AP_HIT_Z,
	AP_SOURCE,
	AP_FROM_X,
	AP_FROM_Y,
	AP_FROM_Z,
	AP_DIR_X,
	AP_DIR_Y,
	AP_DIR_Z,
	AP_PROJECTILE,
};

enum apoli_outcome {
	AP_LIMB = FIRST_OUTCOME(APOLI),
	AP_REGIONS,
	AP_AT_X,
	AP_AT_Y,
	AP_AT_Z,
	AP_GUESSED,
	AP_LOCATED_BY,
	AP_ACTIONS,
};

/* Worked out at spawning. */
enum apoli_state {
	AP_HAS_LIMBS = FIRST_STATE(APOLI),
	AP_POSED_HEIGHT,
	AP_POSED_EYE_HEIGHT,
	AP_STATE_END
};

enum ray_source { SOURCE_NONE, SOURCE_PROJECTILE, SOURCE_PLAYER, SOURCE_MOB, SOURCE_EXPLOSION };
enum method { BY_NAME, BY_COORDINATES, BY_TAG, BY_PROJECTILE, BY_MELEE, BY_POSITION, BY_CHANCE };

struct apoli_data {
	struct figure poses[POSE_COUNT];
	struct figure at_rest;
	const struct tag *humanoids;
	struct name_map usual_parts;     /* a quick way to body_part_find()'s commonest answers */
	const struct body_part **tagged; /* by damage type: where its tag sends it, or NULL */
	const struct power_set *powers;
	struct pack_index
		*index; /* of the files that were loaded; the only member set until then */
};

static inline const struct apoli_data *apoli_data(const struct rules *rules)
{
	return rules->data[APOLI];
}

static inline bool is_original_mod(const struct rules *rules)
{
	return rules_edition(rules, &apoli_system) != OVERGROWN;
}

static inline enum pose pose_of(const struct fighter *fighter)
{
	return (enum pose)stat_of(fighter, AP_POSE);
}

extern const struct fields apoli_stats, apoli_settings, apoli_inputs, apoli_outcomes;
extern const struct loader apoli_loader;

/* locate.c */
void apoli_declare_location_tags(struct rules *rules);
void apoli_prepare_locating(struct rules *rules, struct apoli_data *data);
void apoli_spawn(struct hit *hit, struct fighter *fighter);
void apoli_locate(struct hit *hit);
double apoli_regions_struck(const struct hit *hit);

/* probes.c */
void apoli_add_probes(struct probes *probes);

#endif
