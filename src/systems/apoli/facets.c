#include "systems/apoli/facets.h"

#include "systems/apoli/pack_types.h"

enum { MEMBERS_PROBED = 2 };

void facets_add(struct facets *facets, enum facet facet, const char *format, ...)
{
	struct choices *choices = &facets->of[facet];
	struct text cells = {0};
	size_t at = 0;
	va_list arguments;

	va_start(arguments, format);
	text_vprintf(&cells, format, arguments);
	va_end(arguments);
	while (at < choices->count && strcmp(choices->cells[at], text_string(&cells)) != 0)
		at++;
	if (at == choices->count && at < CHOICE_LIMIT)
		choices->cells[choices->count++] =
			arena_string(&facets->probes->memory, text_string(&cells));
	text_free(&cells);
}

void facets_add_places(struct facets *facets)
{
	static const char *const places[] = {
		"position=back",
		"position=achilles_heel",
		"position=left_hand",
		"position=right_hand",
		"position=head,from=back",
		"source=none",
		"from_y=3,from_z=-3,dir_z=1",
		"from_x=1.5,from_y=1,from_z=-3,dir_z=1",
		"from_x=-1.5,from_y=1,from_z=-3,dir_z=1",
		"from_x=0.1,from_y=-1,from_z=-3,dir_z=1",
		"from_x=-0.1,from_y=-1,from_z=-3,dir_z=1",
	};

	for (enum part part = 0; part < PART_COUNT; part++)
		facets_add(facets, BY_PLACE, "position=%s", part_names[part]);
	for (size_t i = 0; i < COUNT_OF(places); i++)
		facets_add(facets, BY_PLACE, "%s", places[i]);
}

const char *type_cell(struct probes *probes, const char *id)
{
	return arena_printf(&probes->memory, "damage_type=%s%s",
	                    strchr(id, ':') ? "" : "minecraft:", probe_text(probes, id));
}

static void add_edge(struct edges *edges, double value)
{
	size_t at = 0;

	while (at < edges->count && edges->at[at] < value)
		at++;
	if (edges->count == EDGE_LIMIT || (at < edges->count && edges->at[at] == value))
		return;
	memmove(&edges->at[at + 1], &edges->at[at], (edges->count++ - at) * sizeof(value));
	edges->at[at] = value;
}

static const struct box whole_range = {{-1, 0, -1}, {1, 1, 1}};

static void gather_range(struct facets *facets, const struct box *range)
{
	struct box whole = whole_range;
	struct box own = {clamped_to(&whole, range->low), clamped_to(&whole, range->high)};

	for (int axis = 0; axis < 3; axis++) {
		if (*axis_of(&own.low, axis) > *axis_of(&whole.low, axis))
			add_edge(&facets->ranges[axis], *axis_of(&own.low, axis));
		if (*axis_of(&own.high, axis) < *axis_of(&whole.high, axis))
			add_edge(&facets->ranges[axis], *axis_of(&own.high, axis));
	}
}

static void add_type(struct facets *facets, const char *id)
{
	facets_add(facets, BY_TYPE, "%s", type_cell(facets->probes, id));
}

static void add_entity(struct facets *facets, const char *id)
{
	const char *safe = probe_text(facets->probes, id);

	facets_add(facets, BY_FIGHTERS, "attacker=dummy,attacker.entity=%s", safe);
	facets_add(facets, BY_FIGHTERS, "attacker=player,defender.entity=%s", safe);
}

/* The first few members, and a few that the other side's tag lacks. */
static void gather_tag(struct facets *facets, const struct tag *tag, const struct tag *rival,
                       void (*add)(struct facets *, const char *))
{
	size_t lacking = 0;

	if (!tag)
		return;
	for (size_t i = 0; i < tag->members.count; i++) {
		const char *member = tag->members.items[i].name;

		lacking += !tag_has(rival, member);
		if (i < MEMBERS_PROBED || !tag_has(rival, member))
			add(facets, member);
		if (lacking == MEMBERS_PROBED)
			return;
	}
}

static void gather_tags(struct facets *facets, const struct tags *tags, const struct tags *others,
                        const char *name, void (*add)(struct facets *, const char *))
{
	gather_tag(facets, tags_find(tags, name), tags_find(others, name), add);
	gather_tag(facets, tags_find(others, name), tags_find(tags, name), add);
}

static void gather_message(struct facets *facets, const char *message)
{
	const struct damage_types *types = &facets->probes->rules->types;

	for (size_t i = 0; i < types->count; i++)
		if (strcmp(message_name(facets->probes->rules, types->items[i]), message) == 0)
			add_type(facets, types->items[i]->id);
}

static void gather_pose(struct facets *facets, enum pose pose)
{
	int length = (int)strcspn(pose_names[pose], "|");

	facets_add(facets, BY_FIGHTERS, "attacker=player,attacker.pose=%.*s", length,
	           pose_names[pose]);
	facets_add(facets, BY_FIGHTERS, "attacker=player,defender.pose=%.*s", length,
	           pose_names[pose]);
}

/* A probe gives a stat to both sides, since either may be the one that is asked. */
static void add_state(struct facets *facets, const char *stat, const char *value)
{
	const char *safe = probe_text(facets->probes, value);

	facets_add(facets, BY_FIGHTERS, "attacker=player,attacker.%s=%s,defender.%s=%s", stat, safe,
	           stat, safe);
}

static void gather_state(struct facets *facets, const struct condition *condition)
{
	enum { PLAYER_HEALTH = 20 };
	struct arena *memory = &facets->probes->memory;
	double number = condition->number;

	if (condition->test == TEST_RELATIVE_HEALTH)
		number *= PLAYER_HEALTH;
	for (int step = -1; step <= 1; step++) {
		if (condition->test == TEST_HEALTH || condition->test == TEST_RELATIVE_HEALTH)
			add_state(facets, "health",
			          arena_printf(memory, "%.6g",
			                       clamp(number + step / 2.0, 0.5, 1024)));
		if (condition->test == TEST_RESOURCE && !strchr(condition->resource.id, '='))
			add_state(facets, "resources",
			          arena_printf(memory, "%.200s=%.6g", condition->resource.id,
			                       clamp(number + step, -1e9, 1e9)));
	}
	if (condition->test == TEST_SPRINTING)
		add_state(facets, "sprinting", "1");
	if (condition->test == TEST_ON_FIRE)
		add_state(facets, "on_fire", "1");
	if (condition->test == TEST_UNKNOWN || condition->test == TEST_EFFECT)
		add_state(facets, "assume", condition->type);
}

static void gather_fact(struct facets *facets, const struct condition *condition)
{
	const struct rules *rules = facets->probes->rules;
	const struct rules *other = facets->probes->other;
	const char *id = condition->id;

	if (condition->test == TEST_AMOUNT)
		add_edge(&facets->amounts, clamp(condition->number, 0, NUMBER_LIMIT / 4));
	else if (condition->test == TEST_TYPE)
		add_type(facets, id);
	else if (condition->test == TEST_TYPE_TAG)
		gather_tags(facets, &rules->types.tags, &other->types.tags, id, add_type);
	else if (condition->test == TEST_MESSAGE)
		gather_message(facets, id);
	else if (condition->test == TEST_PROJECTILE && id)
		facets_add(facets, BY_TYPE, "damage_type=minecraft:thrown,projectile=%s",
		           probe_text(facets->probes, id));
	else if (condition->test == TEST_POSE)
		gather_pose(facets, condition->pose);
	else if (condition->test == TEST_ENTITY)
		add_entity(facets, id);
	else if (condition->test == TEST_ENTITY_TAG)
		gather_tags(facets, &rules->entity_tags, &other->entity_tags, id, add_entity);
	else if (condition->test == TEST_ATTACKER)
		facets_add(facets, BY_FIGHTERS, "attacker=");
}

static void gather_condition(struct facets *facets, const struct condition *condition)
{
	for (; condition; condition = condition->next) {
		if (condition->test == TEST_BODY_PART) {
			facets_add_places(facets);
			gather_range(facets, &condition->range);
		}
		gather_fact(facets, condition);
		gather_state(facets, condition);
		gather_condition(facets, condition->operands);
	}
}

static void gather_guards(struct facets *facets, const struct power_action *action)
{
	for (; action; action = action->next) {
		gather_condition(facets, action->guard);
		gather_guards(facets, action->steps);
	}
}

void facets_gather(struct facets *facets, const struct power *power)
{
	if (!power)
		return;
	gather_condition(facets, power->gates);
	gather_guards(facets, power->actions);
	if (power->moment != WHEN_LOCATING)
		return;
	facets_add_places(facets);
	add_edge(&facets->ranges[1], 0.9);
	for (enum pose pose = 0; pose < POSE_COUNT; pose++)
		if (power->reshaping.overridden_poses & 1U << pose)
			gather_pose(facets, pose);
}

static double between(const struct edges *edges, size_t gap)
{
	return (edges->at[gap] + edges->at[gap + 1]) / 2;
}

/* One point in each cell of the grid that the bounds make, along with a player's own seams. */
static void add_points(struct facets *facets)
{
	static const struct point seams[] = {
		{-1, 0, -1}, {1, 1, 1}, {-0.7, 0.38, 0}, {0.7, 0.77, 0}};
	struct edges *edges = facets->ranges;

	for (size_t i = 0; i < COUNT_OF(seams); i++) {
		add_edge(&edges[0], seams[i].x);
		add_edge(&edges[1], seams[i].y);
		add_edge(&edges[2], seams[i].z);
	}
	for (size_t x = 0; x + 1 < edges[0].count; x++)
		for (size_t z = 0; z + 1 < edges[2].count; z++)
			for (size_t y = 0; y + 1 < edges[1].count; y++)
				facets_add(facets, BY_PLACE, "hit_x=%.6g,hit_y=%.6g,hit_z=%.6g",
				           between(&edges[0], x), between(&edges[1], y),
				           between(&edges[2], z));
}

void facets_finish(struct facets *facets)
{
	const struct edges *amounts = &facets->amounts;

	if (facets->ranges[0].count + facets->ranges[1].count + facets->ranges[2].count > 0)
		add_points(facets);
	for (size_t i = 0; i < amounts->count; i++) {
		double threshold = amounts->at[i];

		facets_add(facets, BY_DAMAGE, "damage=%.9g", threshold);
		facets_add(facets, BY_DAMAGE, "damage=%.9g",
		           i > 0 ? between(amounts, i - 1) : threshold / 2);
		if (i + 1 == amounts->count)
			facets_add(facets, BY_DAMAGE, "damage=%.9g", 2 * threshold + 1);
	}
}
