/* Which files are a data pack's powers and tags, and the ids that their paths give them. */
#include "systems/apoli/pack_tags.h"
#include "systems/apoli/power.h"

#define POWERS_FOLDER "powers/"

/* Where a file lies in `data/NAMESPACE/FOLDER/`. */
struct address {
	const char *space; /* up to its slash; NULL if the path does not have that form */
	const char *rest;  /* what follows the folder */
};

static const char *next_segment(const char *path)
{
	const char *slash = strchr(path, '/');

	return slash ? slash + strspn(slash, "/") : NULL;
}

static struct address address_in(const char *path, const char *folder)
{
	struct address innermost = {0};

	for (const char *at = path; at; at = next_segment(at)) {
		const char *space = starts_with(at, "data/") ? next_segment(at) : NULL;
		const char *inside = space ? next_segment(space) : NULL;

		if (inside && starts_with(inside, folder))
			innermost = (struct address){space, inside + strlen(folder)};
	}
	return innermost;
}

static const struct tag_kind *tag_kind_of(const char *path, struct address *address)
{
	char folder[LIST_ITEM_SIZE];

	for (const struct tag_kind *kind = tag_kinds; kind < tag_kinds + TAG_KINDS; kind++) {
		for (const char *folders = kind->folders; list_next(&folders, '|', folder);) {
			*address = address_in(path, folder);
			if (address->space)
				return kind;
		}
	}
	return NULL;
}

static bool expects(const char *path)
{
	struct address address;

	if (address_in(path, POWERS_FOLDER).space)
		return ends_with(path, ".json") || ends_with(path, ".jsonc") ||
		       ends_with(path, ".json5");
	return ends_with(path, ".json") && tag_kind_of(path, &address);
}

/* Badges and recipes have types in Apoli's namespaces too, so a stray file must be a clear case. */
static bool looks_like_power(const struct config_file *file)
{
	const char *type = node_string(file->parsed.root, "type");

	if (!type || apoli_name(type) == type)
		return false;
	return file->named || power_type_is_known(type) ||
	       strcmp(apoli_name(type), "multiple") == 0;
}

static bool recognises(const struct config_file *file, struct claim *claim)
{
	if (file->syntax != CONFIG_JSON || !node_is(file->parsed.root, NODE_OBJECT))
		return false;
	if (expects(file->path) || looks_like_power(file))
		return true;
	if (!file->named || !node_is(node_get(file->parsed.root, "values"), NODE_ARRAY))
		return false;
	claim->refusal = "a tag takes its name from its path, which must be under "
			 "data/NAMESPACE/tags/damage_type or entity_type";
	return true;
}

static const char *id_at(struct loading *loading, struct address address)
{
	const char *rest = address.rest + strspn(address.rest, "/");
	const char *dot = strrchr(file_name(rest), '.');
	int length = (int)(dot ? (size_t)(dot - rest) : strlen(rest));

	if (!address.space)
		return arena_printf(&loading->rules->memory, "%.*s", length, rest);
	return arena_printf(&loading->rules->memory, "%.*s:%.*s", (int)strcspn(address.space, "/"),
	                    address.space, length, rest);
}

/* Outside a data pack, the file's name is all that there is of an id. */
static struct address power_address(const char *path)
{
	const struct address address = address_in(path, POWERS_FOLDER);

	return address.space ? address : (struct address){.rest = file_name(path)};
}

static bool load(struct loading *loading)
{
	const char *path = loading->file->path;
	struct address address;
	const struct tag_kind *kind = tag_kind_of(path, &address);

	if (kind)
		return pack_tag_load(loading, kind, id_at(loading, address));
	return power_file_load(
		loading, path_is_descriptor(path) ? NULL : id_at(loading, power_address(path)));
}

const struct loader apoli_loader = {expects, recognises, load};
