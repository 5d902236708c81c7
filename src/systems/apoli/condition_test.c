#include "data/minecraft_ids.h"
#include "systems/apoli/pack_tags.h"
#include "systems/apoli/power.h"
#include "systems/vanilla/traits.h"

/* The game's bounds and coordinates are floats, so a point that the row puts on one is inside. */
#define EDGE_SLACK 1e-6

/* Any other type's is its id. */
static const struct {
	const char *types;
	const char *name;
} message_names[] = {
	{"in_fire|campfire", "inFire"},
	{"on_fire|unattributed_fireball", "onFire"},
	{"lightning_bolt", "lightningBolt"},
	{"hot_floor", "hotFloor"},
	{"in_wall", "inWall"},
	{"fly_into_wall", "flyIntoWall"},
	{"out_of_world|fell_out_of_world", "outOfWorld"},
	{"dragon_breath", "dragonBreath"},
	{"dry_out", "dryout"},
	{"sweet_berry_bush", "sweetBerryBush"},
	{"falling_block", "fallingBlock"},
	{"falling_anvil", "anvil"},
	{"falling_stalactite", "fallingStalactite"},
	{"mob_attack|mob_attack_no_aggro|mob_projectile|spit|wind_charge", "mob"},
	{"player_attack", "player"},
	{"wither_skull", "witherSkull"},
	{"indirect_magic", "indirectMagic"},
	{"player_explosion", "explosion.player"},
	{"bad_respawn_point", "badRespawnPoint"},
	{"outside_border", "outsideBorder"},
	{"generic_kill", "genericKill"},
	{"ender_pearl", "fall"},
};

const char *message_name(const struct damage_type *type)
{
	for (size_t i = 0; i < COUNT_OF(message_names); i++)
		if (id_list_has(message_names[i].types, type->id))
			return message_names[i].name;
	return without_namespace(type->id);
}

static enum truth truth_of(bool passes)
{
	return passes ? YES : NO;
}

/* A file with no id of its own leaves `*:` unfilled, and then any namespace will do. */
static bool same_id(const char *wanted, const char *id)
{
	if (starts_with(wanted, "*:"))
		return same_name(without_namespace(wanted), without_namespace(id));
	return same_name(without_default_namespace(wanted), without_default_namespace(id));
}

static const struct tag *find_tag(const struct tags *tags, const char *name)
{
	for (size_t i = 0; starts_with(name, "*:") && i < tags->by_name.count; i++)
		if (same_id(name, tags->by_name.items[i].name))
			return tags->by_name.items[i].value;
	return tags_find(tags, name);
}

bool condition_lacks_a_tag(const struct condition *condition, const struct rules *rules)
{
	for (; condition; condition = condition->next) {
		bool of_types = condition->test == TEST_TYPE_TAG;
		const struct tags *tags = tags_of_kind(rules, of_types ? DAMAGE_TAGS : ENTITY_TAGS);

		if ((of_types || condition->test == TEST_ENTITY_TAG) &&
		    !tag_is_whole(tags, find_tag(tags, condition->id)))
			return true;
		if (condition_lacks_a_tag(condition->operands, rules))
			return true;
	}
	return false;
}

static enum truth test_type_tag(const struct condition *condition, struct question question)
{
	const struct hit *hit = question.hit;
	const struct tags *tags = &hit->rules->types.tags;
	const struct tag *tag = find_tag(tags, condition->id);

	if (tag_has(tag, hit->type->id))
		return YES;
	if (!tag_is_whole(tags, tag))
		hit_warn(hit, condition->id,
		         "the power " QUOTED " asks about the damage type tag " QUOTED
		         ", %s, which counts as empty",
		         question.power->id, condition->id,
		         tag ? "and that includes an undefined tag" : "an undefined tag");
	return NO;
}

/* Empty if the row does not say. Several entities share `thrown` and the other types. */
static const char *entity_of(struct question question)
{
	const struct hit *hit = question.hit;

	if (question.entity)
		return stat_text(question.entity, STAT_ENTITY);
	if (input_given(hit, AP_PROJECTILE))
		return input_text(hit, AP_PROJECTILE);
	return id_list_has("arrow|trident|fireball|wither_skull|wind_charge", hit->type->id)
	               ? hit->type->id
	               : "";
}

static enum truth test_entity(const char *wanted, struct question question)
{
	const char *entity = entity_of(question);

	return *entity ? truth_of(same_id(wanted, entity)) : UNKNOWN;
}

/* Minecraft's own entity tags are not built in, so one that is undefined may well have members. */
static enum truth test_entity_tag(const struct condition *condition, struct question question)
{
	const struct tags *tags = &question.hit->rules->entity_tags;
	const struct tag *tag = find_tag(tags, condition->id);
	const char *entity = entity_of(question);

	if (tag_has(tag, entity))
		return YES;
	return *entity && tag_is_whole(tags, tag) ? NO : UNKNOWN;
}

static enum truth test_chance(const struct condition *condition, struct question question)
{
	struct dice *dice = &question.hit->dice;

	if (question.needs_dice && !dice_are_on(dice) && condition->number > 0 &&
	    condition->number < 1)
		return UNKNOWN;
	return truth_of(dice_chance(dice, condition->id, condition->number));
}

static bool amount_passes(const struct condition *condition, double amount)
{
	float damage = (float)amount;
	float bound = (float)condition->number;

	return (condition->orderings & (damage < bound   ? IS_LESS
	                                : damage > bound ? IS_GREATER
	                                                 : IS_EQUAL)) != 0;
}

static bool within(double value, double low, double high)
{
	return low <= high && value >= low - EDGE_SLACK && value <= high + EDGE_SLACK;
}

static bool body_part_passes(const struct condition *condition, const struct hit *hit)
{
	const struct location *where = &hit->where;
	const struct box *range = &condition->range;
	const struct spot spot = {.limb = (enum limb)where->limb,
	                          .local = {where->local[0], where->local[1], where->local[2]}};
	bool left_handed = stat_flag(hit->defender, AP_LEFT_HANDED);
	bool named = condition->parts == 0;

	for (unsigned i = 0; !named && i < BODY_PART_COUNT; i++)
		named = (condition->parts >> i & 1) &&
		        body_part_holds(&body_parts[i], &spot, left_handed);
	return named && !(condition->needs_hit_data && where->guessed) &&
	       within(where->normalised[0], range->low.x, range->high.x) &&
	       within(where->normalised[1], range->low.y, range->high.y) &&
	       within(where->normalised[2], range->low.z, range->high.z);
}

/* One operand that is `decisive` settles it, even beside an unknown one. */
static struct verdict test_operands(const struct condition *condition, struct question question,
                                    enum truth decisive)
{
	struct verdict verdict = {truth_of(decisive == NO), condition};

	for (const struct condition *each = condition->operands; each; each = each->next) {
		const struct verdict operand = condition_test(each, question);

		if (operand.truth == decisive)
			return operand;
		if (operand.truth == UNKNOWN && verdict.truth != UNKNOWN)
			verdict = operand;
	}
	return verdict;
}

static struct verdict test_projectile(const struct condition *condition, struct question question)
{
	struct verdict own = {truth_of(type_is(question.hit, IS_PROJECTILE)), condition};

	question.entity = NULL;
	if (own.truth == YES && condition->id)
		own.truth = test_entity(condition->id, question);
	if (own.truth == NO)
		return own;
	const struct verdict operands = test_operands(condition, question, NO);

	return operands.truth < own.truth ? operands : own;
}

static enum truth test_fact(const struct condition *condition, struct question question)
{
	const struct hit *hit = question.hit;

	switch (condition->test) {
	case TEST_CHANCE:
		return test_chance(condition, question);
	case TEST_AMOUNT:
		return truth_of(amount_passes(condition, question.amount));
	case TEST_TYPE:
		return truth_of(same_id(condition->id, hit->type->id));
	case TEST_TYPE_TAG:
		return test_type_tag(condition, question);
	case TEST_MESSAGE:
		return truth_of(strcmp(condition->id, message_name(hit->type)) == 0);
	case TEST_BODY_PART:
		return truth_of(body_part_passes(condition, hit));
	case TEST_POSE:
		return question.entity ? truth_of(pose_of(question.entity) == condition->pose)
		                       : UNKNOWN;
	case TEST_ENTITY:
		return test_entity(condition->id, question);
	case TEST_ENTITY_TAG:
		return test_entity_tag(condition, question);
	default:
		return UNKNOWN;
	}
}

static struct verdict test_upright(const struct condition *condition, struct question question)
{
	switch (condition->test) {
	case TEST_ALL:
		return test_operands(condition, question, NO);
	case TEST_ANY:
		return test_operands(condition, question, YES);
	case TEST_PROJECTILE:
		return test_projectile(condition, question);
	case TEST_ATTACKER:
		question.entity = question.hit->attacker;
		return has_living_attacker(question.hit) ? test_operands(condition, question, NO)
		                                         : (struct verdict){NO, condition};
	case TEST_DEFENDER:
		question.entity = question.hit->defender;
		return test_operands(condition, question, NO);
	default:
		return (struct verdict){test_fact(condition, question), condition};
	}
}

struct verdict condition_test(const struct condition *condition, struct question question)
{
	if (!condition)
		return (struct verdict){YES, NULL};
	const struct verdict verdict = test_upright(condition, question);

	if (!condition->inverted || verdict.truth == UNKNOWN)
		return verdict;
	return (struct verdict){truth_of(verdict.truth == NO), condition};
}
