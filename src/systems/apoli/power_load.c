/* A power file, as one entry for each power in it. */
#include "data/minecraft_ids.h"
#include "support/memory.h"
#include "systems/apoli/power.h"

#include <stdlib.h>

/* The members that only present a power to the player. */
#define LOOKS "name|description|hidden|hud_render|badges"

#define NO_SUB_POWERS                                                                              \
	"type|name|description|hidden|condition|loading_priority|tags|sub_powers|skill|"           \
	"load_condition|badges|fabric:load_conditions"

static bool has_type(const struct node *object, const char *type)
{
	const char *stated = node_string(object, "type");

	return stated && strcmp(apoli_name(stated), type) == 0;
}

static bool is_sub_power(const struct node *member)
{
	return member->kind == NODE_OBJECT && member->key[0] != '$' &&
	       !id_list_has(NO_SUB_POWERS, member->key);
}

static void write_value(const struct reader *reader, const struct node *object, struct text *out)
{
	struct node acting = {.kind = NODE_OBJECT};

	if (reader->power->moment == WHEN_NEVER) {
		text_add(out, reader->power->type);
		return;
	}
	acting.children = allocate(object->count, sizeof(*acting.children));
	FOR_EACH_CHILD(member, object)
		if (!id_list_has(LOOKS, member->key))
			acting.children[acting.count++] = *member;
	node_write(&acting, out);
	text_append(out, reader->borrowed.bytes, reader->borrowed.length);
	free(acting.children);
}

/* `key` is NULL for the file's own power. A vertical bar would split the name in `powers`. */
static const char *name_within(struct loading *loading, const char *file, const char *key)
{
	char *name = arena_printf(&loading->rules->memory, "%s%s%.200s", file, key ? "_" : "",
	                          key ? key : "");

	for (char *bar = strchr(name, '|'); bar; bar = strchr(bar, '|'))
		*bar = '_';
	return name;
}

static enum use use_of(const struct power *power)
{
	if (power->moment == WHEN_NEVER)
		return USE_NONE;
	if (power->in_doubt)
		return USE_UNKNOWN;
	return power->cooldown_ticks > 0 ? USE_TIME : USE_HIT;
}

static bool load_power(struct loading *loading, const struct power_file *file,
                       const struct name_map *resources, const struct node *object)
{
	struct arena *memory = &loading->rules->memory;
	struct power *power = arena_allocate(memory, 1, sizeof(*power));
	struct reader reader = {.loading = loading, .power = power, .resources = resources};
	struct text value = {0};

	power->file = file;
	power->label = name_within(loading, file->label, object->key);
	power->id = file->id ? name_within(loading, file->id, object->key) : power->label;
	power_read(&reader, object);
	write_value(&reader, object, &value);
	if (!reader.failed)
		rules_put_entry(
			loading->rules,
			&(struct entry){
				&apoli_system, arena_printf(memory, POWER_ENTRY "%s", power->label),
				text_string(&value), .place = loading_place(loading, object->line),
				.use = use_of(power), .data = power});
	text_free(&value);
	text_free(&reader.borrowed);
	return !reader.failed;
}

/* Each as a number under its key: what it holds when the power is granted. */
static void find_resources(struct loading *loading, struct name_map *resources)
{
	FOR_EACH_CHILD(member, loading->file->parsed.root) {
		const struct node *start = member_of(member, "start_value");

		if (!start)
			start = member_of(member, "min");
		if (!has_type(member, "resource") || !start || start->kind != NODE_NUMBER)
			continue;
		struct node *resource =
			arena_allocate(&loading->rules->memory, 1, sizeof(*resource));

		*resource = *start;
		resource->key = member->key;
		name_map_put(resources, member->key, resource);
	}
}

static bool load_sub_powers(struct loading *loading, const struct power_file *file)
{
	struct name_map resources = {0};
	bool loaded = true;

	find_resources(loading, &resources);
	FOR_EACH_CHILD(member, loading->file->parsed.root) {
		if (!loaded || !is_sub_power(member))
			continue;
		if (!node_get(member, "type") || has_type(member, "multiple"))
			loading_warn(
				loading, member->line,
				"the game skips the sub-power " QUOTED ", which %s", member->key,
				node_get(member, "type") ? "is itself a multiple" : "has no type");
		else
			loaded = load_power(loading, file, &resources, member);
	}
	name_map_free(&resources);
	return loaded;
}

/* A later file replaces an earlier one of the same id whole. Returns the highest ordinal so far. */
static int supersede(struct loading *loading, const char *id)
{
	const struct entry *entry;
	int highest = 0;

	for (size_t at = 0; (entry = rules_next_entry(loading->rules, POWER_ENTRY, &at));) {
		const struct power_file *earlier = ((const struct power *)entry->data)->file;

		if (earlier->ordinal > highest)
			highest = earlier->ordinal;
		if (id && earlier->id && strcmp(id, earlier->id) == 0)
			rules_put_entry(loading->rules,
			                &(struct entry){&apoli_system, entry->key,
			                                .place = loading_place(loading, 0),
			                                .use = entry->use});
	}
	return highest;
}

bool power_file_load(struct loading *loading, const char *id)
{
	struct arena *memory = &loading->rules->memory;
	const struct node *root = loading->file->parsed.root;
	struct power_file *file = arena_allocate(memory, 1, sizeof(*file));

	*file = (struct power_file){.path = loading->file->path, .id = id, .label = id};
	if (loading->file->named || !id) {
		file->ordinal = supersede(loading, id) + 1;
		file->label = arena_printf(memory, "file%d", file->ordinal);
	} else if (rules_entry(loading->rules, arena_printf(memory, POWER_ENTRY "%s", id))) {
		supersede(loading, id);
		if (!strchr(id, ':'))
			loading_warn(
				loading, 0,
				"it replaces another power named " QUOTED
				"; only under data/NAMESPACE/powers is the path part of the id",
				id);
	}
	return load_power(loading, file, &(struct name_map){0}, root) &&
	       (!has_type(root, "multiple") || load_sub_powers(loading, file));
}
