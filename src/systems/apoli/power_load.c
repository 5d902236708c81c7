/* A power file, as one entry for each power in it. */
#include "data/minecraft_ids.h"
#include "support/memory.h"
#include "systems/apoli/power.h"
#include "systems/vanilla/vanilla.h"

#include <stdlib.h>

/* The members that only present a power to the player. */
#define LOOKS "name|description|hidden|hud_render|badges"

#define NO_SUB_POWERS                                                                              \
	"type|name|description|hidden|condition|loading_priority|tags|sub_powers|skill|"           \
	"load_condition|badges|fabric:load_conditions"

static bool is_sub_power(const struct node *member)
{
	return member->kind == NODE_OBJECT && member->key[0] != '$' &&
	       !id_list_has(NO_SUB_POWERS, member->key);
}

static bool changes_speed(const struct power *power)
{
	for (size_t i = 0; i < power->change_count; i++)
		if (power->changes[i].stat == MC_ATTACK_SPEED)
			return true;
	return power->modified_stat == MC_ATTACK_SPEED;
}

static enum use use_of(const struct power *power)
{
	if (power->moment == WHEN_NEVER) {
		bool matters = power->in_doubt || same_name(power->type, "resource") ||
		               same_name(power->type, "toggle");

		return matters ? USE_UNKNOWN : USE_NONE;
	}
	if (power->in_doubt || power->unmodelled || power->moment == WHEN_UNMODELLED)
		return USE_UNKNOWN;
	return power->cooldown_ticks > 0 || changes_speed(power) ? USE_TIME : USE_HIT;
}

static void write_value(const struct reader *reader, const struct node *object, struct text *out)
{
	struct node acting = {.kind = NODE_OBJECT};

	if (use_of(reader->power) == USE_NONE) {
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

static void put_entry(struct loading *loading, struct power_file *file, const struct power *power,
                      const char *value, long line)
{
	struct arena *memory = &loading->rules->memory;
	struct entry_key *key = arena_allocate(memory, 1, sizeof(*key));

	*key = (struct entry_key){arena_printf(memory, POWER_ENTRY "%s", power->label),
	                          file->entries};
	file->entries = key;
	rules_put_entry(loading->rules, &(struct entry){&apoli_system, key->key, value,
	                                                .place = loading_place(loading, line),
	                                                .use = use_of(power), .data = power});
}

static struct power *new_power(struct loading *loading, const struct power_file *file,
                               const char *key)
{
	struct power *power = arena_allocate(&loading->rules->memory, 1, sizeof(*power));

	power->file = file;
	power->label = name_within(loading, file->label, key);
	power->id = file->id ? name_within(loading, file->id, key) : power->label;
	return power;
}

/* A power that the game skips keeps its name, so that those who list it hold nothing. */
static void put_skipped(struct loading *loading, struct power_file *file, const char *key)
{
	struct power *power = new_power(loading, file, key);

	power->type = "skipped";
	power->moment = WHEN_NEVER;
	put_entry(loading, file, power, power->type, 0);
}

/* `reader` is a copy for this power alone. */
static bool load_power(struct reader reader, struct power_file *file, const struct node *object)
{
	struct text value = {0};

	reader.power = new_power(reader.loading, file, object->key);
	power_read(&reader, object);
	write_value(&reader, object, &value);
	if (reader.failed)
		put_skipped(reader.loading, file, object->key);
	else
		put_entry(reader.loading, file, reader.power, text_string(&value), object->line);
	text_free(&value);
	text_free(&reader.borrowed);
	return !reader.failed || reader_give_up(&reader, "power");
}

/* Each as a number under its key: what it holds when the power is granted. */
static void find_resources(struct reader *reader, struct name_map *resources)
{
	FOR_EACH_CHILD(member, reader->file->root) {
		const struct node *start = resource_start(member);

		if (!start)
			continue;
		struct node *resource = reader_allocate(reader, 1, sizeof(*resource));

		*resource = *start;
		resource->key = member->key;
		name_map_put(resources, member->key, resource);
	}
}

static bool load_sub_power(struct reader reader, struct power_file *file, const struct node *member)
{
	if (node_get(member, "type") && !has_type(member, "multiple"))
		return load_power(reader, file, member);
	loading_warn(reader.loading, member->line,
	             "the game skips the sub-power " QUOTED ", which %s", member->key,
	             node_get(member, "type") ? "is itself a multiple" : "has no type");
	return true;
}

static bool load_powers(struct loading *loading, const struct pack_file *source,
                        struct power_file *file)
{
	struct name_map resources = {0};
	struct reader reader = {.loading = loading, .file = source, .resources = &resources};
	bool loaded = load_power(reader, file, source->root);

	if (!has_type(source->root, "multiple"))
		return loaded;
	find_resources(&reader, &resources);
	FOR_EACH_CHILD(member, source->root)
		if (loaded && is_sub_power(member))
			loaded = load_sub_power(reader, file, member);
	name_map_free(&resources);
	return loaded;
}

/* A later file replaces an earlier one of the same id whole. */
static void remove_file(struct loading *loading, const struct power_file *earlier)
{
	for (const struct entry_key *key = earlier->entries; key; key = key->next) {
		const struct entry *entry = rules_entry(loading->rules, key->key);

		if (entry)
			rules_put_entry(loading->rules,
			                &(struct entry){&apoli_system, key->key,
			                                .place = loading_place(loading, 0),
			                                .use = entry->use});
	}
	if (!loading->file->named && !strchr(earlier->id, ':'))
		loading_warn(loading, 0,
		             "it replaces another power named " QUOTED
		             "; only under data/NAMESPACE/powers is the path part of the id",
		             earlier->id);
}

bool power_file_load(struct loading *loading, const struct pack_file *source)
{
	struct arena *memory = &loading->rules->memory;
	struct pack_index *index = pack_index(loading->rules);
	const char *id = source->id;
	const struct power_file *earlier = id ? name_map_get(&index->power_files, id) : NULL;
	const struct node *priority = node_get(source->root, "loading_priority");
	struct power_file *file = arena_allocate(memory, 1, sizeof(*file));

	*file = (struct power_file){.path = loading->file->path, .id = id, .label = id};
	file->priority = node_is(priority, NODE_NUMBER) ? priority->number : 0;
	if (loading->file->named || !id) {
		file->ordinal = ++index->named_files;
		file->label = arena_printf(memory, "file%d", file->ordinal);
	} else if (earlier && (!source->root || earlier->priority > file->priority)) {
		return true;
	}
	if (earlier)
		remove_file(loading, earlier);
	if (id)
		name_map_put(&index->power_files, id, file);
	if (source->root)
		return load_powers(loading, source, file);
	put_skipped(loading, file, NULL);
	return true;
}
