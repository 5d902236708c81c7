#include "systems/apoli/pack_tags.h"

#include "data/minecraft_ids.h"
#include "systems/apoli/reader.h"

#include <stdio.h>
#include <stdlib.h>

/* Its members are tags. */
#define INCOMPLETE_TAGS "hitcalc:incomplete"

#define ID_LETTERS "abcdefghijklmnopqrstuvwxyz0123456789_-./:"

enum { MEMBER_LIMIT = 1000000 };

const struct tag_kind tag_kinds[TAG_KINDS] = {
	[DAMAGE_TAGS] = {"damage_type_tag.", "tags/damage_type/"},
	[ENTITY_TAGS] = {"entity_type_tag.", "tags/entity_type/|tags/entity_types/"},
};

struct pack_tag {
	bool replaces;
	struct member {
		const char *id; /* without `minecraft:` */
		bool is_tag;
		bool required;
	} * members;
	size_t count;
};

static struct member read_member(struct reader *reader, const struct node *item)
{
	const char *text = item->text ? item->text : read_text(reader, item, "id");
	const char *id = text + (*text == '#');

	if (!*id || id[strspn(id, ID_LETTERS)] || strlen(id) >= LIST_ITEM_SIZE)
		reader_fail(reader, item->line, "values: " QUOTED " is not an id", text);
	return (struct member){without_default_namespace(id), .is_tag = id != text,
	                       .required = !member_of(item, "required") ||
	                                   read_flag(reader, item, "required")};
}

static int compare_members(const void *left, const void *right)
{
	const struct member *a = left;
	const struct member *b = right;

	return a->is_tag != b->is_tag ? a->is_tag - b->is_tag : strcmp(a->id, b->id);
}

static void write_value(const struct pack_tag *tag, struct text *out)
{
	text_add(out, tag->replaces ? "only " : "also ");
	for (size_t i = 0; i < tag->count; i++) {
		const struct member *member = &tag->members[i];

		if (i == 0 || compare_members(member - 1, member) != 0)
			text_printf(out, "%s%s%s", i > 0 ? "|" : "", member->is_tag ? "#" : "",
			            member->id);
	}
	if (tag->count == 0)
		text_add(out, "nothing");
}

static const struct pack_tag *read_tag(struct reader *reader, const struct entry *earlier)
{
	const struct node *root = reader->file->root;
	const struct node *values = read_required(reader, root, "values", NODE_ARRAY);
	struct pack_tag *tag = reader_allocate(reader, 1, sizeof(*tag));
	struct pack_tag kept = {.replaces = read_flag(reader, root, "replace")};

	if (earlier && !kept.replaces)
		kept = *(const struct pack_tag *)earlier->data;
	tag->replaces = kept.replaces;
	tag->members = reader_allocate(reader, kept.count + (values ? values->count : 0),
	                               sizeof(*tag->members));
	for (; tag->count < kept.count; tag->count++)
		tag->members[tag->count] = kept.members[tag->count];
	FOR_EACH_CHILD(item, values)
		tag->members[tag->count++] = read_member(reader, item);
	qsort(tag->members, tag->count, sizeof(*tag->members), compare_members);
	return tag;
}

bool pack_tag_load(struct loading *loading, const struct tag_kind *kind,
                   const struct pack_file *file)
{
	const char *key = arena_printf(&loading->rules->memory, "%s%s", kind->prefix,
	                               without_default_namespace(file->id));
	struct reader reader = {.loading = loading, .file = file};
	const struct pack_tag *tag = read_tag(&reader, rules_entry(loading->rules, key));
	struct text value = {0};

	if (reader.failed)
		return reader_give_up(&reader, "tag");
	write_value(tag, &value);
	rules_put_entry(loading->rules,
	                &(struct entry){&apoli_system, key, text_string(&value),
	                                .place = loading_place(loading, 0), .data = tag});
	text_free(&value);
	return true;
}

struct resolving {
	struct loading *loading;
	const char *prefix;
	struct tags *tags;
	struct damage_types *types; /* NULL for entity tags */
	struct name_map begun, finished;
	size_t copied;
};

static const struct entry *entry_of(const struct resolving *resolving, const char *name)
{
	char key[2 * LIST_ITEM_SIZE];

	snprintf(key, sizeof(key), "%s%s", resolving->prefix, name);
	return rules_entry(resolving->loading->rules, key);
}

static void include(struct resolving *resolving, const char *name, const struct member *member)
{
	struct tags *tags = resolving->tags;
	const struct tag *inner = tags_find(tags, member->id);

	if (!tag_is_whole(tags, inner) && (inner || member->required))
		tags_add(tags, INCOMPLETE_TAGS, name);
	if (!inner)
		return;
	for (size_t i = 0; i < inner->members.count; i++)
		tags_add(tags, name, inner->members.items[i].name);
	resolving->copied += inner->members.count;
}

static bool resolve(struct resolving *resolving, const struct entry *entry, int depth);

static bool add_member(struct resolving *resolving, const char *name, const struct member *member,
                       int depth)
{
	if (!member->is_tag) {
		if (resolving->types)
			damage_types_add(resolving->types, member->id, apoli_system.name);
		tags_add(resolving->tags, name, member->id);
		return true;
	}
	const struct entry *inner = entry_of(resolving, member->id);

	if (inner && !resolve(resolving, inner, depth + 1))
		return false;
	include(resolving, name, member);
	return true;
}

static bool resolve(struct resolving *resolving, const struct entry *entry, int depth)
{
	const struct pack_tag *tag = entry->data;
	const char *name = entry->key + strlen(resolving->prefix);
	const char *path = entry->place->file;
	struct diag *diag = resolving->loading->diag;

	if (name_map_get(&resolving->finished, name))
		return true;
	if (name_map_get(&resolving->begun, name)) {
		warn(resolving->loading->warnings,
		     "%s: the tag " QUOTED " includes itself, so the game drops it", path, name);
		tags_add(resolving->tags, INCOMPLETE_TAGS, name);
		return true;
	}
	if (depth > NESTING_LIMIT)
		return FAIL(diag, "%s: tags are nested deeper than the limit of 64", path);
	name_map_put(&resolving->begun, name, resolving);
	if (tag->replaces)
		tags_replace(resolving->tags, name, "");
	else
		tags_add(resolving->tags, name, "");
	for (size_t i = 0; i < tag->count; i++) {
		if (!add_member(resolving, name, &tag->members[i], depth))
			return false;
		if (resolving->copied > MEMBER_LIMIT)
			return FAIL(diag, "%s: tags include more than the limit of a million ids",
			            path);
	}
	name_map_put(&resolving->finished, name, resolving);
	return true;
}

/* Minecraft's bypasses_shield includes bypasses_armor by reference, so it grows with it. */
static void pass_shields_too(struct resolving *resolving)
{
	static const struct member armor = {"bypasses_armor", .is_tag = true};
	const struct entry *shield = entry_of(resolving, "bypasses_shield");

	if (entry_of(resolving, armor.id) &&
	    !(shield && ((const struct pack_tag *)shield->data)->replaces))
		include(resolving, "bypasses_shield", &armor);
}

static bool resolve_all(struct resolving resolving)
{
	const struct entry *entry;
	size_t cursor = 0;
	bool fine = true;

	while (fine &&
	       (entry = rules_next_entry(resolving.loading->rules, resolving.prefix, &cursor)))
		fine = resolve(&resolving, entry, 0);
	if (resolving.types)
		pass_shields_too(&resolving);
	name_map_free(&resolving.begun);
	name_map_free(&resolving.finished);
	return fine;
}

bool pack_tags_declare(struct loading *loading)
{
	struct rules *rules = loading->rules;

	const struct resolving damage = {loading, tag_kinds[DAMAGE_TAGS].prefix, &rules->types.tags,
	                                 .types = &rules->types};
	const struct resolving entity = {loading, tag_kinds[ENTITY_TAGS].prefix,
	                                 .tags = &rules->entity_tags};

	return resolve_all(damage) && resolve_all(entity);
}

bool tag_is_whole(const struct tags *tags, const struct tag *tag)
{
	return tag && !tag_has(tags_find(tags, INCOMPLETE_TAGS), tag->name);
}
