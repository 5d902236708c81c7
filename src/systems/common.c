#include "systems/common.h"

#include "engine/rules.h"
#include "support/memory.h"

const char *const action_names[ACTION_COUNT] = {
	[ACTION_HIT] = "hit",           [ACTION_WAIT] = "wait",
	[ACTION_POTION] = "potion",     [ACTION_GUARD] = "guard",
	[ACTION_RELEASE] = "release",   [ACTION_PULSE] = "pulse",
	[ACTION_HEAL] = "heal",         [ACTION_EFFECT] = "effect",
	[ACTION_EXPIRE] = "expire",     [ACTION_BANDAGE] = "bandage",
	[ACTION_PLASTER] = "plaster",   [ACTION_BANDAGE_WRAP] = "bandage_wrap",
	[ACTION_MORPHINE] = "morphine", [ACTION_SLEEP] = "sleep",
	[ACTION_CHARGE] = "charge",     [ACTION_DASH] = "dash",
};

static const char *const kinds[] = {"player", "mob|enemy|npc", "none"};
static const char *const bearings[] = {"front", "left", "back|behind", "right"};
static const char *const winners[] = {"attacker", "defender", "none"};
static const char *const results[] = {"landed", "dodged", "negated", "cancelled"};
static const char *const blocks[] = {"none", "blocked", "parried", "broken", "failed"};

static void list_damage_types(const struct rules *rules, struct strings *values)
{
	for (size_t i = 0; i < rules->types.count; i++)
		PUSH(values, rules->types.items[i]->name);
}

static void list_parts(const struct rules *rules, struct strings *values)
{
	(void)rules;
	for (size_t i = 0; i < PART_COUNT; i++)
		PUSH(values, part_names[i]);
}

static const struct field stats[] = {
	{STAT_KIND, "kind", "what it is; an attacker of kind none is the environment",
         WORD(KIND_PLAYER, kinds)},
	{STAT_ENTITY, "entity", "its entity id, for tags and relations", TEXT("")},
	{STAT_HEALTH, "health", "health before the hit; full if not given", UNSET(UNIT_HEALTH),
         NOT_NEGATIVE, .maximum = STAT_MAX_HEALTH},
	{STAT_MAX_HEALTH, "max_health", "maximum health", NUMBER(20, UNIT_HEALTH), NOT_NEGATIVE},
	{STAT_ATTACK_DAMAGE, "attack_damage", "damage of its basic attack, without a weapon",
         NUMBER(1, UNIT_HEALTH)},
	{STAT_ABSORPTION, "absorption", "extra health that is lost first", AMOUNT(UNIT_HEALTH),
         NOT_NEGATIVE, .optional = true},
	{STAT_STAMINA, "stamina", "stamina before the hit; full if not given", UNSET(UNIT_POINTS),
         .maximum = STAT_MAX_STAMINA, .optional = true},
	{STAT_MAX_STAMINA, "max_stamina", "maximum stamina", UNSET(UNIT_POINTS), NOT_NEGATIVE,
         .optional = true},
	{STAT_STAMINA_REGENERATION, "stamina_regeneration", "stamina regained each second",
         AMOUNT(UNIT_POINTS), .use = USE_TIME, NOT_NEGATIVE, .optional = true},
	{STAT_MANA, "mana", "mana before the hit; full if not given", UNSET(UNIT_POINTS),
         .maximum = STAT_MAX_MANA, .optional = true},
	{STAT_MAX_MANA, "max_mana", "maximum mana", AMOUNT(UNIT_POINTS), NOT_NEGATIVE,
         .optional = true},
	{STAT_MANA_REGENERATION, "mana_regeneration", "mana regained each second",
         AMOUNT(UNIT_POINTS), .use = USE_TIME, NOT_NEGATIVE, .optional = true},
	{STAT_HEIGHT, "height", "height of its hitbox; a player's follows its pose",
         NUMBER(1.8, UNIT_BLOCKS), NOT_NEGATIVE},
	{STAT_WIDTH, "width", "width of its hitbox", NUMBER(0.6, UNIT_BLOCKS), NOT_NEGATIVE},
	{STAT_EYE_HEIGHT, "eye_height", "height of its eyes; a player's follows its pose",
         NUMBER(1.62, UNIT_BLOCKS), NOT_NEGATIVE},
	{STAT_MOVE, "move", "its usual move, for a row that states no move, damage or damage type",
         TEXT(""), .optional = true, .listed_last = true},
};

static const struct field inputs[] = {
	{IN_ID, "id", "a label for the row; with --seed it picks the row's dice", TEXT(""),
         .alias = "case"},
	{IN_ATTACKER, "attacker",
         "the attacker. If it is empty there is none, as in a fall, unless the row sets attacker "
         "stats: then it is the mob dummy",
         TEXT("")},
	{IN_DEFENDER, "defender", "who is struck", TEXT("player")},
	{IN_DAMAGE_TYPE, "damage_type", "the type; empty or melee is the attacker's basic attack",
         TEXT(""), .list_values = list_damage_types},
	{IN_DAMAGE, "damage", "raw damage; if empty, the attacker's own", UNSET(UNIT_HEALTH),
         NOT_NEGATIVE},
	{IN_POSITION, "position", "a part, limb or region by name, or three numbers: x y z",
         TEXT(""), .alias = "hit_position|body_part", .list_values = list_parts},
	{IN_FROM, "from", "where the hit comes from: a side, or degrees toward the defender's left",
         .type = FIELD_BEARING, WORDS(bearings), .no_default = true},
	{IN_BLOCKING, "blocking", "the defender's guard is up", FLAG(false)},
	{IN_BLOCK_MS, "block_ms",
         "how long the guard has been up. If it is empty, that is too long for a parry",
         UNSET(UNIT_MILLISECONDS), NOT_NEGATIVE},
	{IN_BLOCK_TICKS, "block_ticks", "the same in ticks of 50 ms", UNSET(UNIT_TICKS),
         NOT_NEGATIVE},
	{IN_NO_KILL, "no_kill", "the hit may not kill", FLAG(false), .optional = true},
	{IN_TIME, "time", "in a fight, when the row happens; if empty, a second after the last",
         UNSET(UNIT_SECONDS), RANGE(0, 1e12), .stage = STAGE_FIGHT},
	{IN_FIGHT, "fight", "a label; where it changes, a new fight starts", TEXT(""),
         .stage = STAGE_FIGHT},
	{IN_ACTION, "action", "in a fight, what the defender does or receives",
         WORD(ACTION_HIT, action_names), .stage = STAGE_FIGHT},
	{IN_AMOUNT, "amount", "in a fight, what a potion heals", UNSET(UNIT_HEALTH), NOT_NEGATIVE,
         .stage = STAGE_FIGHT},
	{IN_INTERVAL, "interval",
         "for ttk and duels, the time between the attacker's hits. If it is empty, the attacker "
         "keeps its own pace",
         UNSET(UNIT_SECONDS), RANGE(0.001, 1e6), .stage = STAGE_TTK},
	{IN_MOVE, "move",
         "one of the attacker's moves, or with no attacker a hazard; see `hitcalc list moves`",
         TEXT(""), .of_one_attacker = true, .optional = true},
	{IN_DISTANCE, "distance",
         "how far the defender is from a blast or burst, or how far it falls", AMOUNT(UNIT_BLOCKS),
         NOT_NEGATIVE, .optional = true},
};

static const struct field outcomes[] = {
	{OUT_PART, "part", "the part struck", WORD(PART_CHEST, part_names), .stage = STAGE_LOCATE},
	{OUT_INCOMING, "incoming", "damage after the attacker's bonuses and powers",
         AMOUNT(UNIT_HEALTH), .stage = STAGE_ATTACK},
	{OUT_DODGE_CHANCE, "dodge_chance", "the chance that the hit is dodged", AMOUNT(UNIT_CHANCE),
         .stage = STAGE_DODGE},
	{OUT_BLOCK, "block", "what the guard did", WORD(BLOCK_NONE, blocks), .stage = STAGE_BLOCK},
	{OUT_BLOCKED, "blocked", "damage that the block removed", AMOUNT(UNIT_HEALTH),
         .stage = STAGE_BLOCK},
	{OUT_RESULT, "result", "how the hit ended; a blocked hit has landed",
         WORD(RESULT_LANDED, results), .stage = STAGE_MITIGATE},
	{OUT_MITIGATED, "mitigated",
         "damage that armor, defense, resistances and enchantments removed", AMOUNT(UNIT_HEALTH),
         .stage = STAGE_MITIGATE},
	{OUT_ARMOR_WEAR, "armor_wear",
         "durability lost, or what armor stopped where a system counts that instead",
         AMOUNT(UNIT_POINTS), .stage = STAGE_MITIGATE, .optional = true},
	{OUT_BUILDUP, "buildup", "the sum of what the hit added to the defender's meters",
         AMOUNT(UNIT_POINTS), .stage = STAGE_EFFECTS, .optional = true},
	{OUT_KNOCKBACK, "knockback", "horizontal launch speed, in the game's own unit",
         AMOUNT(UNIT_NONE), .stage = STAGE_KNOCKBACK},
	{OUT_KNOCKBACK_Y, "knockback_y", "vertical launch speed", AMOUNT(UNIT_NONE),
         .stage = STAGE_KNOCKBACK, .optional = true},
	{OUT_DEALT, "dealt", "damage to health; negative for healing", AMOUNT(UNIT_HEALTH),
         .stage = STAGE_HEALTH},
	{OUT_HEALTH_AFTER, "health_after", "health left in all", AMOUNT(UNIT_HEALTH),
         .stage = STAGE_HEALTH},
	{OUT_PART_HEALTH_AFTER, "part_health_after", "health left in the part struck",
         UNSET(UNIT_HEALTH), .stage = STAGE_HEALTH, .optional = true},
	{OUT_DEAD, "dead", "the defender is dead", FLAG(false), .stage = STAGE_HEALTH},
	{OUT_EFFECTS, "effects", "what the defender suffers from now, such as bleeding|slowness:2",
         TEXT(""), .stage = STAGE_HEALTH},
	{OUT_KNOCKED_DOWN, "knocked_down", "the defender is knocked down", FLAG(false),
         .stage = STAGE_HEALTH, .optional = true},
	{OUT_ABSORBED, "absorbed", "absorption used", AMOUNT(UNIT_HEALTH), .stage = STAGE_HEALTH,
         .optional = true},
	{OUT_ABSORPTION_AFTER, "absorption_after", "absorption left", AMOUNT(UNIT_HEALTH),
         .stage = STAGE_HEALTH, .optional = true},
	{OUT_STAMINA_COST, "stamina_cost", "stamina that the defender lost", AMOUNT(UNIT_POINTS),
         .stage = STAGE_HEALTH, .optional = true},
	{OUT_STAMINA_AFTER, "stamina_after", "the defender's stamina left", UNSET(UNIT_POINTS),
         .stage = STAGE_HEALTH, .optional = true},
	{OUT_MANA_COST, "mana_cost", "mana that the defender lost", AMOUNT(UNIT_POINTS),
         .stage = STAGE_HEALTH, .optional = true},
	{OUT_MANA_AFTER, "mana_after", "the defender's mana left", AMOUNT(UNIT_POINTS),
         .stage = STAGE_HEALTH, .optional = true},
	{OUT_EVENT, "event", "the effect or item behind a row that happened by itself", TEXT(""),
         .stage = STAGE_FIGHT},
	{OUT_HITS_TO_KILL, "hits_to_kill", "hits until the defender dies, or never",
         UNSET(UNIT_NONE), .stage = STAGE_TTK},
	{OUT_TIME_TO_KILL, "time_to_kill", "time from the first hit to death, or never",
         UNSET(UNIT_SECONDS), .stage = STAGE_TTK},
	{OUT_DPS, "dps", "damage dealt per second, each hit counting for one interval",
         UNSET(UNIT_HEALTH), .stage = STAGE_TTK},
	{OUT_KILLED_BY, "killed_by", "the part or the effect that killed", TEXT(""),
         .stage = STAGE_TTK},
	{OUT_FIRST_BREAK, "first_break", "the hit that first breaks a guard or a limb",
         UNSET(UNIT_NONE), .stage = STAGE_TTK},
	{OUT_HITS_P5, "hits_p5", "5th percentile of hits to kill", UNSET(UNIT_NONE),
         .stage = STAGE_TRIALS},
	{OUT_HITS_P50, "hits_p50", "median of hits to kill", UNSET(UNIT_NONE),
         .stage = STAGE_TRIALS},
	{OUT_HITS_P95, "hits_p95", "95th percentile of hits to kill", UNSET(UNIT_NONE),
         .stage = STAGE_TRIALS},
	{OUT_HITS_SE, "hits_se", "standard error of the mean hits to kill", UNSET(UNIT_NONE),
         .stage = STAGE_TRIALS},
	{OUT_KILL_CHANCE, "kill_chance", "the chance of a kill within the time or the hits given",
         UNSET(UNIT_CHANCE), .stage = STAGE_WITHIN},
	{OUT_WINNER, "winner", "who is left alive, or most often is", WORD(WINNER_NONE, winners),
         .stage = STAGE_DUEL},
	{OUT_WIN_CHANCE, "win_chance", "the chance that the attacker wins", UNSET(UNIT_CHANCE),
         .stage = STAGE_DUEL},
	{OUT_DUEL_TIME, "duel_time", "time from the first strike to a death, or never",
         UNSET(UNIT_SECONDS), .stage = STAGE_DUEL},
	{OUT_WINNER_HEALTH, "winner_health", "the health that the winner has left",
         UNSET(UNIT_HEALTH), .stage = STAGE_DUEL},
	{OUT_CHANCE, "chance", "the chance of this result", UNSET(UNIT_CHANCE),
         .stage = STAGE_ODDS},
	{OUT_CUMULATIVE, "cumulative", "the chance of a kill in this many hits or fewer",
         UNSET(UNIT_CHANCE), .stage = STAGE_CUMULATIVE},
};

const struct system core_system = {
	.name = "hitcalc",

	.state_count = CORE_STATES,
	.tables =
		{[STATS] = FIELDS(stats), [INPUTS] = FIELDS(inputs), [OUTCOMES] = FIELDS(outcomes)},
};
