/* The slots that the engine or several systems use. systems/common.c declares their fields. */
#ifndef ENGINE_CORE_H
#define ENGINE_CORE_H

#include "engine/slots.h"

#include <stdbool.h>

/* The id of the system that owns these slots. */
enum { CORE };

enum kind { KIND_PLAYER, KIND_MOB, KIND_NONE };

enum part {
	PART_HEAD,
	PART_CHEST,
	PART_LEFT_ARM,
	PART_RIGHT_ARM,
	PART_LEFT_LEG,
	PART_RIGHT_LEG,
	PART_LEFT_FOOT,
	PART_RIGHT_FOOT,
	PART_COUNT
};

enum result { RESULT_LANDED, RESULT_DODGED, RESULT_NEGATED, RESULT_CANCELLED };
enum block { BLOCK_NONE, BLOCK_BLOCKED, BLOCK_PARRIED, BLOCK_BROKEN, BLOCK_FAILED };

/* The actions of any game. A game's own are numbered on from these, in systems/common.h. */
enum core_action {
	ACTION_HIT,
	ACTION_WAIT,
	ACTION_POTION,
	ACTION_GUARD,
	ACTION_RELEASE,
	/* Events, which happen between rows. */
	ACTION_PULSE,
	ACTION_HEAL,
	ACTION_EFFECT,
	ACTION_EXPIRE,
	CORE_ACTIONS
};

static inline bool is_event(int action)
{
	return action >= ACTION_PULSE && action <= ACTION_EXPIRE;
}

enum core_stat {
	STAT_KIND,
	STAT_ENTITY,
	STAT_HEALTH,
	STAT_MAX_HEALTH,
	STAT_ATTACK_DAMAGE,
	STAT_ABSORPTION,
	STAT_STAMINA,
	STAT_MAX_STAMINA,
	STAT_STAMINA_REGENERATION,
	STAT_MANA,
	STAT_MAX_MANA,
	STAT_MANA_REGENERATION,
	STAT_HEIGHT,
	STAT_WIDTH,
	STAT_EYE_HEIGHT,
	STAT_MOVE,
};

enum core_input {
	IN_ID,
	IN_ATTACKER,
	IN_DEFENDER,
	IN_DAMAGE_TYPE,
	IN_DAMAGE,
	IN_POSITION,
	IN_FROM,
	IN_BLOCKING,
	IN_BLOCK_MS,
	IN_BLOCK_TICKS,
	IN_NO_KILL,
	IN_TIME,
	IN_FIGHT,
	IN_ACTION,
	IN_AMOUNT,
	IN_INTERVAL,
	IN_MOVE,
	IN_DISTANCE,
};

enum core_outcome {
	OUT_PART,
	OUT_RESULT,
	OUT_INCOMING,
	OUT_BLOCK,
	OUT_BLOCKED,
	OUT_MITIGATED,
	OUT_DEALT,
	OUT_BUILDUP,
	OUT_KNOCKBACK,
	OUT_HEALTH_AFTER,
	OUT_PART_HEALTH_AFTER,
	OUT_DEAD,
	OUT_EFFECTS,
	MAIN_OUTCOMES, /* those above, in the order that `run` writes them */
	OUT_DODGE_CHANCE = MAIN_OUTCOMES,
	OUT_ARMOR_WEAR,
	OUT_KNOCKBACK_Y,
	OUT_KNOCKED_DOWN,
	OUT_ABSORBED,
	OUT_ABSORPTION_AFTER,
	OUT_STAMINA_COST,
	OUT_STAMINA_AFTER,
	OUT_MANA_COST,
	OUT_MANA_AFTER,
	OUT_EVENT,
	OUT_HITS_TO_KILL,
	OUT_TIME_TO_KILL,
	OUT_DPS,
	OUT_KILLED_BY,
	OUT_FIRST_BREAK,
	OUT_HITS_P5,
	OUT_HITS_P50,
	OUT_HITS_P95,
	OUT_HITS_SE,
	OUT_KILL_CHANCE,
};

enum core_state {
	STATE_HEALTH,     /* for a body of parts, their sum */
	STATE_MAX_HEALTH, /* of the ordinary bar, whatever the body */
	STATE_ABSORPTION,
	STATE_DEAD,
	STATE_GUARD_UP,
	STATE_GUARD_SINCE,
	STATE_WEAKNESS, /* the level that its injuries give */
	CORE_STATES
};

extern const char *const part_names[PART_COUNT];

#endif
