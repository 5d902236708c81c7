#include "data/minecraft_ids.h"
#include "systems/apoli/pack_tags.h"
#include "systems/apoli/pack_types.h"
#include "systems/apoli/power.h"
#include "systems/vanilla/traits.h"

/* The game's bounds and coordinates are floats, so a point that the row puts on one is inside. */
#define EDGE_SLACK 1e-6

bool same_id(const char *wanted, const char *id)
{
	if (starts_with(wanted, "*:"))
		return same_name(without_namespace(wanted), without_namespace(id));
	return same_name(without_default_namespace(wanted), without_default_namespace(id));
}

static const struct tag *find_tag(const struct tags *tags, const char *name)
{
	if (!starts_with(name, "*:"))
		return tags_find(tags, name);
	for (size_t i = 0; i < tags->by_name.count; i++)
		if (same_id(name, tags->by_name.items[i].name))
			return tags->by_name.items[i].value;
	return NULL;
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
	bool in_doubt = condition->number > 0 && condition->number < 1;

	/* A stat is asked for many times, and must be the same each time. */
	if (in_doubt && question.power->moment == WHEN_COUNTING)
		return UNKNOWN;
	bool comes_up = dice_chance(dice, condition->id, condition->number);

	if (in_doubt && question.needs_dice && !dice_are_on(dice))
		return UNKNOWN;
	return truth_of(comes_up);
}

enum truth compare_with(const struct condition *condition, double number)
{
	float own = (float)number;
	float bound = (float)condition->number;
	enum ordering ordering = IS_EQUAL;

	if (own < bound)
		ordering = IS_LESS;
	else if (own > bound)
		ordering = IS_GREATER;
	return truth_of((condition->orderings & ordering) != 0);
}

static bool within(double value, double low, double high)
{
	return low <= high && value >= low - EDGE_SLACK && value <= high + EDGE_SLACK;
}

static bool is_on_a_named_part(const struct condition *condition, const struct hit *hit)
{
	const struct location *where = &hit->where;
	const struct spot spot = {.limb = (enum limb)where->limb,
	                          .local = {where->local[0], where->local[1], where->local[2]}};
	bool left_handed = stat_flag(hit->defender, AP_LEFT_HANDED);

	for (unsigned i = 0; i < BODY_PART_COUNT; i++)
		if ((condition->parts >> i & 1) &&
		    body_part_holds(&body_parts[i], &spot, left_handed))
			return true;
	return false;
}

static bool body_part_passes(const struct condition *condition, const struct hit *hit)
{
	const double *at = hit->where.normalised;
	const struct box *range = &condition->range;

	if (condition->needs_hit_data && hit->where.guessed)
		return false;
	if (condition->parts != 0 && !is_on_a_named_part(condition, hit))
		return false;
	return within(at[0], range->low.x, range->high.x) &&
	       within(at[1], range->low.y, range->high.y) &&
	       within(at[2], range->low.z, range->high.z);
}

/* An entity answers for itself, and the holder for all else. */
static struct verdict verdict_of(enum truth truth, const struct condition *condition,
                                 struct question question)
{
	return (struct verdict){truth, condition,
	                        question.entity ? question.entity : question.holder};
}

/* One operand that is `decisive` settles it, even beside an unknown one. */
static struct verdict test_operands(const struct condition *condition, struct question question,
                                    enum truth decisive)
{
	struct verdict verdict = verdict_of(truth_of(decisive == NO), condition, question);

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
	struct verdict own = {truth_of(type_is(question.hit, IS_PROJECTILE)), condition,
	                      question.holder};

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
		return compare_with(condition, question.amount);
	case TEST_TYPE:
		return truth_of(same_id(condition->id, hit->type->id));
	case TEST_TYPE_TAG:
		return test_type_tag(condition, question);
	case TEST_MESSAGE:
		return truth_of(strcmp(condition->id, message_name(hit->rules, hit->type)) == 0);
	case TEST_BODY_PART:
		return truth_of(body_part_passes(condition, hit));
	case TEST_ENTITY:
		return test_entity(condition->id, question);
	case TEST_ENTITY_TAG:
		return test_entity_tag(condition, question);
	case TEST_UNKNOWN:
		return UNKNOWN;
	case TEST_LIVING:
		return truth_of(question.entity != NULL);
	default:
		return question.entity ? entity_test(condition, question) : UNKNOWN;
	}
}

static enum truth assumption(const struct fighter *fighter, const char *type)
{
	const char *items = stat_text(fighter, AP_ASSUME);
	char item[LIST_ITEM_SIZE];

	while (list_next(&items, '|', item)) {
		bool denied = *item == '!';
		const char *name = apoli_name(item + denied);

		if (same_name(name, type) || same_name(name, without_namespace(type)))
			return truth_of(!denied);
	}
	return UNKNOWN;
}

/* A row has no stat for most effects, and a key may have switched a power since the start. */
static bool is_only_presumed(const struct verdict *verdict)
{
	enum test test = verdict->cause->test;

	if (test == TEST_POWER_ACTIVE)
		return true;
	return verdict->truth == NO &&
	       (test == TEST_EFFECT || test == TEST_ON_FIRE || test == TEST_USING_ITEM);
}

static struct verdict with_assumption(struct verdict verdict)
{
	if (verdict.truth != UNKNOWN && !is_only_presumed(&verdict))
		return verdict;
	enum truth assumed = assumption(verdict.asked, verdict.cause->type);

	if (assumed != UNKNOWN)
		verdict.truth = assumed;
	return verdict;
}

static struct verdict test_side(const struct condition *condition, struct question question)
{
	bool of_attacker = (condition->test == TEST_ATTACKER) != question.swapped;

	if (of_attacker && !has_living_attacker(question.hit))
		return verdict_of(NO, condition, question);
	question.entity = of_attacker ? question.hit->attacker : question.hit->defender;
	return test_operands(condition, question, NO);
}

static struct verdict test_slot(const struct condition *condition, struct question question)
{
	if (!question.entity)
		return verdict_of(NO, condition, question);
	question.slot = condition->test == TEST_EQUIPPED
	                        ? condition->slot
	                        : slot_in_use(question.hit, question.entity);
	if (question.slot == NO_ITEM)
		return with_assumption(verdict_of(NO, condition, question));
	const struct verdict verdict = test_operands(condition, question, NO);

	if (verdict.truth != UNKNOWN)
		return verdict;
	const struct verdict assumed = with_assumption(verdict_of(UNKNOWN, condition, question));

	return assumed.truth == UNKNOWN ? verdict : assumed;
}

static struct verdict test_before_inverting(const struct condition *condition,
                                            struct question question)
{
	switch (condition->test) {
	case TEST_ALL:
		return test_operands(condition, question, NO);
	case TEST_ANY:
		return test_operands(condition, question, YES);
	case TEST_PROJECTILE:
		return test_projectile(condition, question);
	case TEST_ATTACKER:
	case TEST_DEFENDER:
		return test_side(condition, question);
	case TEST_SWAPPED:
		question.swapped = !question.swapped;
		return test_operands(condition, question, NO);
	case TEST_EQUIPPED:
	case TEST_USING_ITEM:
		return test_slot(condition, question);
	default:
		return with_assumption(
			verdict_of(test_fact(condition, question), condition, question));
	}
}

struct verdict condition_test(const struct condition *condition, struct question question)
{
	if (!condition)
		return verdict_of(YES, NULL, question);
	const struct verdict verdict = test_before_inverting(condition, question);

	if (!condition->inverted || verdict.truth == UNKNOWN)
		return verdict;
	return verdict_of(truth_of(verdict.truth == NO), condition, question);
}
