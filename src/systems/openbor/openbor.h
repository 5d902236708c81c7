/* OpenBOR: whole-number damage, scaled by factors in 32-bit floats. */
#ifndef SYSTEMS_OPENBOR_H
#define SYSTEMS_OPENBOR_H

#include "engine/pipeline.h"
#include "support/arithmetic.h"
#include "systems/registry.h"

enum { OB_DOCS, OB_4_0 };

#define OB_TICK_MS 5.0

/* What the game takes where a model is silent. */
enum { USUAL_MP_RATE = 2, USUAL_BOUNCE_FACTOR = 4, USUAL_JUMP_HEIGHT = 4, USUAL_THROW_DAMAGE = 21 };

enum { LYING_TICKS = 200, NO_RISETIME = -1 };

struct animation;
struct span;

/* A damage type is one of these, or the N of normalN. */
enum attack_type {
	TYPE_INTERNAL = -7, /* a pit and the like, which only `all` covers */
	TYPE_LAND,          /* throws, and damage on landing */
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
	bool has_death_flags; /* defense.death.config overrules the model's own */
	unsigned death_flags;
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
	OB_EVENT_SCRIPTS,
	OB_ALIAS,
	OB_ANIMAL,
	OB_NOFLIP,
	OB_BOUNCE,
	OB_ANTIGRAVITY,
	OB_JUGGLEPOINTS,
	OB_RISETIME,
	OB_RISEINV,
	OB_JUMPHEIGHT,
	OB_THROWDIST,
	OB_THROWHEIGHT,
	OB_THROWDAMAGE,
	OB_ANTIGRAB,
	OB_GRABFORCE,
	OB_HOSTILE,
	OB_MPSTABLE,
	OB_MPSTABLEVAL,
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
	OB_HAS_SCRIPT,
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

/* A blow that a move has yet to deal. */
enum coming_slot { COMING_AT, COMING_FOLLOW, COMING_SPAN, COMING_ZERO, COMING_SLOTS };

/* Recursive damage that is under way. */
enum recursive_slot {
	RECURSIVE_MODE, /* 0 if there is none */
	RECURSIVE_INDEX,
	RECURSIVE_TYPE,
	RECURSIVE_FORCE,
	RECURSIVE_INCOMING, /* the force after offense */
	RECURSIVE_PERIOD,
	RECURSIVE_NEXT_AT,
	RECURSIVE_UNTIL,
	RECURSIVE_SLOTS
};

enum recursive_mode { DRAINS_HEALTH = 1, DRAINS_MANA = 2, DRAIN_SPARES_LIFE = 4 };
enum { COMING_LIMIT = 3, RECURSIVE_LIMIT = 3 };

enum openbor_state {
	OB_MANA = FIRST_STATE(OPENBOR),
	OB_GUARD_LEFT,
	OB_GUARD_MAXIMUM,
	OB_COUNT_LEFT, /* the knockdown count */
	OB_COUNT_KEPT_UNTIL,
	OB_FROZEN_UNTIL,
	OB_RECOVERY_DELAY, /* how far freezing has put back the steps of guard and MP */
	OB_NEXT_HIT_AT,
	OB_GUARD_CAUSE,
	OB_HOLD_LOST, /* a blockpain has ended the hold of hold_impact */
	OB_JUGGLE_SPENT,
	OB_FALL_HEIGHT, /* at the launch, like the next */
	OB_FALL_SPEED,
	OB_LANDING_FORCE, /* after offense */
	/* What is to play: a pose, then `block`, then `blockrelease`, then `idle`. */
	OB_POSE_KIND,
	OB_POSE_TYPE,
	OB_RISE_TYPE,
	OB_POSE_SINCE,
	/* The times that a pause or a freeze puts off. The pose of a fall includes the rise. */
	OB_POSE_UNTIL,
	OB_BLOCK_UNTIL,
	OB_RELEASE_UNTIL,
	OB_PEAKS_AT,
	OB_LANDS_AT,
	OB_LIES_AT,
	OB_RISES_AT,
	OB_RISEN_AT,
	OB_INVINCIBLE_UNTIL,
	OB_TIMES_END,
	OB_COMING = OB_TIMES_END,
	OB_RECURSIVE = OB_COMING + COMING_LIMIT * COMING_SLOTS,
	OB_STATE_END = OB_RECURSIVE + RECURSIVE_LIMIT * RECURSIVE_SLOTS
};

_Static_assert(OB_STATE_END - FIRST_STATE(OPENBOR) <= STATE_BLOCK, "the state must fit its block");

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
	/* These two are not in the stat `anims`. */
	POSE_RISE,
	POSE_COUNTER, /* its type is the N of followN */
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

/* What only a model's file can give a box. Times are in ticks, or for recursive damage in 1/100 s.
 */
enum box_extra {
	EXTRA_OTG,
	EXTRA_IGNORE_ID,
	EXTRA_DIRECTION,
	EXTRA_JUGGLE_COST,
	FIRST_TIMED_EXTRA, /* the rest change no single hit */
	EXTRA_PAUSE = FIRST_TIMED_EXTRA,
	EXTRA_NEXT_HIT,
	EXTRA_STAYDOWN,
	EXTRA_LANDING,
	EXTRA_RECURSIVE_INDEX,
	EXTRA_RECURSIVE_MODE,
	EXTRA_RECURSIVE_FORCE,
	EXTRA_RECURSIVE_RATE,
	EXTRA_RECURSIVE_TIME,
	BOX_EXTRAS
};

/* The values of `forcedirection`. */
enum direction {
	FACE_LEFT = -2,
	FACE_OPPOSITE,
	FACE_ATTACKER,
	FACE_SAME,
	FACE_RIGHT,
	FACE_TOWARD,
	FACE_AWAY
};

/* An attack box, less its shape. */
struct box {
	int type;
	bool blasts; /* it throws further than the module's default */
	bool throws; /* it is no box, but a throw */
	double of[BOX_FIELDS];
	double extra[BOX_EXTRAS];
};

/* One hit of a move. */
struct blow {
	const struct animation *move; /* NULL if the row has no move */
	const struct span *span;
	double follow; /* the N of the followN that `move` is; 0 for the row's own move */
	double zero;   /* the time at which the animation began, put off by its pauses */
};

/* What the steps of one hit hand on to each other. */
struct strike {
	struct hit *hit;
	struct blow blow;
	struct box box;
	struct record defense;
	unsigned flags;  /* the defender's */
	double incoming; /* the force after offense */
	double damage;   /* and after defense, once `defended` */
	double pause;    /* milliseconds by which it has held both up */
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
struct record bor_offense_of(const struct strike *strike, int type);
struct record bor_defense_of(const struct hit *hit, int type);

/* poses.c */
const char *bor_pose_name(struct pose pose, char name[static SHORT_NAME_SIZE]);
bool bor_is_pose(const char *animation);
bool bor_is_fall(const char *animation);
bool bor_is_rise(const char *animation);
bool bor_has_pose(const struct fighter *fighter, struct pose pose);
bool bor_find_pose(const struct fighter *fighter, enum pose_kind kind, int type, struct pose *pose);

/* box.c */
struct box bor_empty_box(void);
const struct damage_type *bor_basic_attack(struct hit *hit);
bool bor_read_box(struct strike *strike);

/* move.c */
void bor_take_coming_blow(const struct hit *hit);
void bor_forget_past_blows(struct fighter *defender, double time);
double bor_attack_interval(struct hit *hit);
double bor_hittable_at(const struct hit *hit);

/* contact.c */
const char *bor_why_untouched(const struct hit *hit, const struct box *box); /* or NULL */
double bor_first_touch(const struct hit *hit, const struct box *box, double from, double until);
void bor_note_contact(const struct strike *strike);

/* conditions.c */
bool bor_resists_grab(const struct hit *hit);
bool bor_may_follow(const struct strike *strike, double condition);
bool bor_counter(struct strike *strike);

/* fall.c */
bool bor_is_flying(const struct fighter *fighter, double time);
bool bor_is_in_air(const struct fighter *fighter, double time);
void bor_forget_fall(struct fighter *fighter);
void bor_fall(const struct strike *strike, bool faces_attacker);

/* later_damage.c */
void bor_plan_landing_damage(const struct strike *strike);
void bor_start_recursive_damage(const struct strike *strike);
double bor_next_event(const struct hit *hit);
void bor_happen(struct hit *hit);

/* lookup.c */
bool bor_prepare(struct loading *loading);
const char *bor_first_spawn_of(const struct rules *rules, const char *model); /* or NULL */
void bor_moves_of_model(const struct rules *rules, const char *model, struct strings *names);
void bor_moves_of(const struct rules *rules, const struct combatant *attacker,
                  struct strings *names);

/* messages.c */
bool bor_is_fighting_type(const char *type);
void bor_warn_of_models(const struct hit *hit);
void bor_warn_of_animation(const struct hit *hit, const struct fighter *fighter,
                           const struct animation *animation);
void bor_summarize(const struct rules *rules, struct warnings *warnings);

/* stance.c */
struct pose bor_pose_at(const struct fighter *fighter, double time);
void bor_show(struct hit *hit, struct pose pose);
bool bor_take_stance(struct hit *hit);
bool bor_guard_is_deliberate(const struct fighter *fighter);
void bor_play_in_guard(struct hit *hit, struct pose pose, unsigned flags);
void bor_play(struct hit *hit, struct pose pose, const char *why);
void bor_postpone(struct fighter *fighter, double time, double delay);
void bor_forget_spent_poses(struct hit *hit);
double bor_stunned_until(const struct hit *hit);
bool bor_act(struct hit *hit);

/* pools.c */
double bor_max_health(struct hit *hit, const struct fighter *fighter);
void bor_spawn(struct hit *hit, struct fighter *fighter);
bool bor_is_frozen(const struct hit *hit);
void bor_thaw(struct hit *hit);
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
void bor_hurt_or_heal(struct hit *hit, double damage, bool spare_life);
void bor_steal(struct strike *strike);

/* block.c */
void bor_anticipate(const struct strike *strike);
bool bor_comes_from_back(const struct strike *strike);
bool bor_is_exhausted(const struct hit *hit);
bool bor_block(struct strike *strike, double *chip);

/* reaction.c */
void bor_break_guard(struct hit *hit, int type);
void bor_take_full_hit(struct strike *strike);
void bor_take_throw(struct strike *strike);
void bor_take_chip(struct strike *strike, double chip);

/* module.c, levels.c, list.c and probes.c */
bool bor_is_spawn(const struct combatant *combatant);
extern const struct loader bor_loader;
extern const struct move_table bor_move_table;
void bor_add_probes(struct probes *probes);

static inline double whole_stat(const struct fighter *fighter, int slot)
{
	return to_int32(stat_of(fighter, slot));
}

#endif
