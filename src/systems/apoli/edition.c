/* Which Apoli a pack was written for. */
#include "systems/apoli/reader.h"

#include <stdlib.h>

/* Both stand for Minecraft 1.20.4. */
enum { LAST_FORMAT_OF_2_11 = 26, LAST_MINOR_OF_2_11 = 20, LAST_PATCH_OF_2_11 = 4 };

/* What the object itself uses that only Overgrown's Apoli has, or NULL. */
static const char *own_overgrown_feature(const struct node *object)
{
	const char *type = node_string(object, "type");
	const char *operation = node_string(object, "operation");

	if (type && strcmp(apoli_name(type), "body_part") == 0)
		return "body_part";
	if (!operation)
		return NULL;
	if (starts_with(apoli_name(operation), "standard_"))
		return "a standard_ operation";
	return is_formula(object, "value") || is_formula(object, "amount") ? "a formula" : NULL;
}

static const char *overgrown_feature(const struct node *node)
{
	const char *feature = own_overgrown_feature(node);

	FOR_EACH_CHILD(child, node)
		if (!feature)
			feature = overgrown_feature(child);
	return feature;
}

static int edition_by_format(const struct node *root, const char *path, struct diag *reason)
{
	const struct node *format = node_get(node_get(root, "pack"), "pack_format");

	if (!node_is(format, NODE_NUMBER))
		return -1;
	diag_set(reason, "%s has pack_format %g", path, format->number);
	return format->number <= LAST_FORMAT_OF_2_11 ? APACE_2_11 : APACE_2_12;
}

/* By the first version that it names, as in "~1.20.2" or [">=1.21"]. */
static int edition_by_dependency(const struct node *root, const char *path, struct diag *reason)
{
	const struct node *wanted = node_get(node_get(root, "depends"), "minecraft");

	if (node_is(wanted, NODE_ARRAY))
		wanted = node_first(wanted);
	if (!node_is(wanted, NODE_STRING))
		return -1;
	const char *version = wanted->text + strcspn(wanted->text, "0123456789");
	char *end;
	long major = strtol(version, &end, 10);

	if (*end != '.')
		return -1;
	long minor = strtol(end + 1, &end, 10);
	long patch = *end == '.' ? strtol(end + 1, &end, 10) : 0;

	diag_set(reason, "%s asks for Minecraft %.40s", path, wanted->text);
	if (major > 1 || minor > LAST_MINOR_OF_2_11)
		return APACE_2_12;
	return minor == LAST_MINOR_OF_2_11 && patch > LAST_PATCH_OF_2_11 ? APACE_2_12 : APACE_2_11;
}

static int edition_of_pack(const struct config_file *file, struct address address,
                           struct diag *reason)
{
	struct arena memory = {0};
	int length = (int)(address.data - file->path);
	const char *path = arena_printf(&memory, "%.*spack.mcmeta", length, file->path);
	int edition = edition_by_format(pack_read_json(file->tree, path, &memory), path, reason);

	if (edition < 0) {
		path = arena_printf(&memory, "%.*sfabric.mod.json", length, file->path);
		edition = edition_by_dependency(pack_read_json(file->tree, path, &memory), path,
		                                reason);
	}
	arena_free(&memory);
	return edition;
}

void edition_claim(const struct config_file *file, struct address address, struct claim *claim,
                   struct diag *reason)
{
	const char *feature = overgrown_feature(file->parsed.root);

	claim->edition = -1;
	if (feature) {
		claim->edition = OVERGROWN;
		diag_set(reason, "%s uses %s, which only that edition has", file->path, feature);
	} else if (address.space) {
		claim->edition = edition_of_pack(file, address, reason);
		claim->yields = true;
	}
}

void edition_tell(struct loading *loading, const struct pack_index *index)
{
	const struct rules *rules = loading->rules;
	const char *reason = index->edition_reason;

	if (!index->has_found_file || rules->selection.edition_stated[APOLI])
		return;
	if (!reason && is_original_mod(rules))
		return;
	loading_note(loading, 0, "the powers run under apoli@%s, because %s; -s chooses another",
	             apoli_system.editions[rules_edition(rules, &apoli_system)].name,
	             reason ? reason : "no pack.mcmeta or fabric.mod.json gives their version");
}
