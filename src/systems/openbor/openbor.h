/* OpenBOR: whole-number damage, scaled by factors in 32-bit floats. */
#ifndef SYSTEMS_OPENBOR_H
#define SYSTEMS_OPENBOR_H

#include "engine/pipeline.h"
#include "support/arithmetic.h"
#include "systems/registry.h"

enum { OB_DOCS, OB_4_0 };

/* A damage type is one of these, or the N of normalN. */
enum attack_type {
	TYPE_INTERNAL = -6, /* a fall, a pit and the like, which only `all` covers */
	TYPE_STEAL,
	TYPE_SHOCK,
	TYPE_FREEZE,
	TYPE_BURN,
	TYPE_BLAST,
	TYPE_UNKNOWN,
	TYPE_NORMAL,
	STANDARD_TYPES = 10,
	HIGHEST_TYPE = 999,
};

/* What a model has against one damage type, or with it. The first seven are in legacy order. */
enum record_field {
	RECORD_FACTOR,
	RECORD_PAIN,
	RECORD_KNOCKDOWN,
	RECORD_BLOCK_POWER,
	RECORD_BLOCK_THRESHOLD,
	RECORD_BLOCK_RATIO, /* NaN until it is set */
	RECORD_BLOCK_TYPE,
	RECORD_ADJUST,
	RECORD_MIN,
	RECORD_MAX,
	RECORD_CHIP_ADJUST,
	RECORD_CHIP_MIN,
	RECORD_CHIP_MAX,
	RECORD_FIELDS,
	LEGACY_FIELDS = RECORD_ADJUST,
};

struct record {
	double of[RECORD_FIELDS];
};

enum model_flag {
	FLAG_ACTIVE = 1 << 0,
	FLAG_BACK = 1 << 1,
	FLAG_DISABLED = 1 << 2,
	FLAG_HOLD_IMPACT = 1 << 3,
	FLAG_HOLD_INFINITE = 1 << 4,
	FLAG_FALL_DISABLE = 1 << 5,
	FLAG_FALL_DISABLE_AIR = 1 << 6,
	FLAG_PAIN_DISABLE = 1 << 7,
	FLAG_DEATH_GROUND = 1 << 8,
	FLAG_DEATH_AIR = 1 << 9,
	FLAG_FALL_LAND_GROUND = 1 << 10,
	FLAG_FALL_LAND_AIR = 1 << 11,
	FLAG_FALL_LIE_GROUND = 1 << 12,
	FLAG_FALL_LIE_AIR = 1 << 13,
};

enum openbor_stat {
	OB_DEFENSE = FIRST_STAT(OPENBOR), /* by record field, like the next */
	OB_OFFENSE = OB_DEFENSE + RECORD_FIELDS,
	OB_DEFENSE_LINES = OB_OFFENSE + RECORD_FIELDS,
	OB_OFFENSE_LINES,
	/* Three lists of flags, each before the older commands that change it. */
	OB_BLOCK_CONFIG,
	OB_NOPASSIVEBLOCK,
	OB_HOLDBLOCK,
	OB_BLOCKBACK,
	OB_PAIN_CONFIG,
	OB_NODROP,
	OB_NOPAIN,
	OB_DEATH_CONFIG,
	OB_FALLDIE,
	OB_NODIEBLINK,
	OB_FLAGS_END,
	OB_BLOCKODDS = OB_FLAGS_END,
	OB_BLOCKPAIN,
	OB_THOLD,
	OB_GUARDPOINTS,
	OB_GUARDRATE,
	OB_KNOCKDOWNCOUNT,
	OB_GUARD,
	OB_AIRBORNE,
	OB_FROZEN,
	OB_INVINCIBLE,
	OB_ANIMS,
	OB_MODEL,
	OB_MODEL_TYPE,
	OB_SCRIPTED,
};

enum openbor_setting {
	OB_BLOCKRATIO = FIRST_SETTING(OPENBOR),
	OB_MPBLOCK,
	OB_NOCHIPDEATH,
	OB_DROPV,
	OB_MAXATTACKTYPES,
	/* Where the game departs from its documentation. */
	OB_REAL_OFFENSE,
	OB_BLOCK_AFTER_DEFENSE,
	OB_STRONG_HITS_PASS,
	OB_ODDS_ARE_FOR_IDLE,
	OB_ODDS_ARE_LINEAR,
	OB_ONLY_ACTIVE_ANTICIPATE,
	OB_GUARD_BREAKS_AT_ONCE,
	OB_GLOBAL_RATIO_WINS,
	OB_ONLY_MPBLOCK_DECIDES,
	OB_CHIP_KILLS,
	OB_IMPACT_PLAYS_BLOCK,
	OB_RECOVERY_SECONDS,
	OB_EXACT_HALF_RECOVERY,
};

enum openbor_input {
	OB_FRAME = FIRST_INPUT(OPENBOR),
	OB_STANCE,
	OB_GUARD_COST,
	OB_PENETRATE,
	OB_KNOCKDOWN_POWER,
	OB_DROP_X,
	OB_DROP_Y,
	OB_DROP_Z,
	OB_NO_PAIN,
	OB_STEAL,
	OB_FREEZE,
	OB_FREEZE_SECONDS,
};

enum openbor_outcome {
	OB_BLOCK_CHANCE = FIRST_OUTCOME(OPENBOR),
	OB_ANTICIPATE_CHANCE,
	OB_KNOCKBACK_Z,
	OB_GUARD_AFTER,
	OB_ANIMATION,
	OB_KNOCKDOWN_COUNT_AFTER,
	OB_FROZEN_AFTER,
	OB_ATTACKER_HEALTH_AFTER,
};

enum openbor_state {
	OB_MANA = FIRST_STATE(OPENBOR),
	OB_GUARD_LEFT,
	OB_GUARD_MAXIMUM,
	OB_COUNT_LEFT, /* the knockdown count */
	OB_COUNT_KEPT_UNTIL,
	OB_FROZEN_UNTIL,
	/* What is to play: a pose, then `block`, then `blockrelease`, then `idle`. */
	OB_POSE_KIND,
	OB_POSE_TYPE,
	OB_POSE_UNTIL,
	OB_BLOCK_UNTIL,
	OB_RELEASE_UNTIL,
	OB_GUARD_CAUSE,
	OB_STATE_END
};

/* The first three are the words of the `stance` column. */
enum pose_kind {
	POSE_BLOCK,
	POSE_BLOCKSTART,
	POSE_BLOCKRELEASE,
	POSE_BLOCKPAIN,
	POSE_IDLE,
	POSE_PAIN,
	POSE_GUARDBREAK,
	POSE_FALL,
	POSE_DEATH,
	POSE_CHIPDEATH,
	POSE_REMOVED,
	POSE_KINDS
};

/* An animation that a defender plays, such as the pain for burn. */
struct pose {
	enum pose_kind kind;
	int type;
};

#define PLAIN(kind) ((struct pose){kind, TYPE_NORMAL})

enum box_field {
	BOX_FORCE,
	BOX_GUARD_COST,
	BOX_PENETRATE,
	BOX_POWER,
	BOX_NO_PAIN,
	BOX_NO_KILL,
	BOX_STEAL,
	BOX_FREEZE,
	/* From here on NaN means that the box does not say. */
	BOX_FREEZE_SECONDS,
	BOX_DROP_X,
	BOX_DROP_Y,
	BOX_DROP_Z,
	BOX_FIELDS
};

/* An attack box, less its shape. */
struct box {
	int type;
	bool blasts; /* it throws further than the module's default */
	double of[BOX_FIELDS];
};

/* What the steps of one hit hand on to each other. */
struct strike {
	struct hit *hit;
	struct box box;
	struct record defense;
	unsigned flags;  /* the defender's */
	double incoming; /* the force after offense */
	double damage;   /* and after defense, once `defended` */
	bool defended;
	bool blocking;
};

enum { SHORT_NAME_SIZE = 24 }; /* holds the name of any type or pose */

/* fields.c */
extern const struct fields bor_stats, bor_settings, bor_inputs, bor_outcomes;
extern const struct edition bor_editions[2];
extern const int bor_box_inputs[BOX_FIELDS];
const char *bor_input_name(int slot);

/* types.c */
int bor_type_named(const char *name);
int bor_type_at_index(double index);
const char *bor_type_name(int type, char name[static SHORT_NAME_SIZE]);
bool bor_declare(struct loading *loading);
bool bor_knows_damage_type(const char *name);

/* flags.c */
unsigned bor_flags_of_list(int list_stat);
unsigned bor_flag_named(const char *word);
unsigned bor_flags_after(unsigned flags, int older_command, double value);
void bor_flags_write(unsigned flags, struct text *out);
unsigned bor_flags_of(const struct hit *hit, const struct fighter *fighter);

/* records.c */
bool bor_is_record_command(const char *command, const char *side);
struct record bor_offense_of(const struct hit *hit, int type);
struct record bor_defense_of(const struct hit *hit, int type);

/* poses.c */
const char *bor_pose_name(struct pose pose, char name[static SHORT_NAME_SIZE]);
bool bor_is_pose(const char *animation);
bool bor_has_pose(const struct fighter *fighter, struct pose pose);
bool bor_find_pose(const struct fighter *fighter, enum pose_kind kind, int type, struct pose *pose);

/* box.c */
struct box bor_empty_box(void);
const struct damage_type *bor_basic_attack(struct hit *hit);
double bor_attack_interval(struct hit *hit);
bool bor_read_box(struct hit *hit, struct box *box);
void bor_plan_next_blow(struct hit *hit);

/* stance.c */
struct pose bor_pose_at(const struct fighter *fighter, double time);
void bor_show(struct hit *hit, struct pose pose);
bool bor_take_stance(struct hit *hit);
bool bor_guard_is_deliberate(const struct fighter *fighter);
void bor_play_in_guard(struct hit *hit, struct pose pose, unsigned flags);
void bor_play_out_of_guard(struct hit *hit, struct pose pose);
bool bor_act(struct hit *hit);

/* pools.c */
double bor_max_health(struct hit *hit, const struct fighter *fighter);
void bor_spawn(struct hit *hit, struct fighter *fighter);
bool bor_is_frozen(const struct hit *hit);
double bor_knockdown_count(const struct hit *hit);
void bor_catch_up(struct hit *hit);
void bor_report(struct hit *hit);

/* damage.c */
double bor_scale(struct hit *hit, enum stage stage, const char *what, double amount, double factor,
                 const double limits[static 3]);
void bor_attack(struct strike *strike);
double bor_apply_defense(struct strike *strike, double amount);
double bor_damage(struct strike *strike);
void bor_hurt(struct hit *hit, double amount, bool spare_life);
void bor_steal(struct strike *strike);

/* block.c */
void bor_anticipate(const struct strike *strike);
bool bor_is_exhausted(const struct hit *hit);
bool bor_block(struct strike *strike, double *chip);

/* reaction.c */
void bor_break_guard(struct hit *hit, int type);
void bor_take_full_hit(struct strike *strike);
void bor_take_chip(struct strike *strike, double chip);

/* module.c, list.c and probes.c */
extern const struct loader bor_loader;
extern const struct move_table bor_move_table;
void bor_add_probes(struct probes *probes);

static inline double whole_stat(const struct fighter *fighter, int slot)
{
	return to_int32(stat_of(fighter, slot));
}

#endif
