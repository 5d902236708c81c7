/* Which files are a data pack's powers, origins, damage types and tags, and their ids. */
#include "systems/apoli/pack_tags.h"
#include "systems/apoli/pack_types.h"
#include "systems/apoli/power.h"

/* Apoli's parser goes by the file's ending. Minecraft reads its own files with lenient Gson. */
#define IN_ANY_POWER_FILE (JSON_ANY_ENCODING | JSON_TEXT_AFTER_END)

static const struct {
	const char *ending;
	unsigned dialect;
} formats[] = {
	{".json", IN_ANY_POWER_FILE},
	{".jsonc", IN_ANY_POWER_FILE | JSON_WITH_COMMENTS},
	{".json5", IN_ANY_POWER_FILE | JSON_5},
};

enum content { POWER_FILE, ORIGIN_FILE, DAMAGE_TYPE_FILE, TAG_FILE };

/* What a path says of its file. Outside a data pack, that is a power with no address. */
struct role {
	enum content content;
	struct address address;
	const struct tag_kind *tag_kind;
};

static const struct tag_kind *tag_kind_of(const char *path, struct address *address)
{
	char folder[LIST_ITEM_SIZE];

	for (const struct tag_kind *kind = tag_kinds; kind < tag_kinds + TAG_KINDS; kind++) {
		const char *folders = kind->folders;

		while (list_next(&folders, '|', folder)) {
			*address = address_in(path, folder);
			if (address->space)
				return kind;
		}
	}
	return NULL;
}

static struct role role_of(const char *path)
{
	static const char *const folders[] = {[POWER_FILE] = "powers/",
	                                      [ORIGIN_FILE] = "origins/",
	                                      [DAMAGE_TYPE_FILE] = "damage_type/"};
	struct role role = {.content = TAG_FILE};

	role.tag_kind = tag_kind_of(path, &role.address);
	if (role.tag_kind)
		return role;
	for (role.content = POWER_FILE; role.content < TAG_FILE; role.content++) {
		role.address = address_in(path, folders[role.content]);
		if (role.address.space)
			return role;
	}
	return (struct role){POWER_FILE, .address.rest = file_name(path)};
}

static bool is_read_by_apoli(const struct role *role)
{
	return role->content == POWER_FILE || role->content == ORIGIN_FILE;
}

/* An index into `formats`, or -1. */
static int format_of(const char *path)
{
	for (size_t i = 0; i < COUNT_OF(formats); i++)
		if (ends_with(path, formats[i].ending))
			return (int)i;
	return -1;
}

static bool expects(const char *path)
{
	const struct role role = role_of(path);

	if (!role.address.space)
		return false;
	return is_read_by_apoli(&role) ? format_of(path) >= 0 : ends_with(path, ".json");
}

/* Badges and recipes have types in Apoli's namespaces too, so a stray file must be a clear case. */
static bool looks_like_power(const struct config_file *file)
{
	const char *type = node_string(file->parsed.root, "type");

	if (file->syntax != CONFIG_JSON || !type || apoli_name(type) == type)
		return false;
	return file->named || power_type_is_known(type) ||
	       strcmp(apoli_name(type), "multiple") == 0;
}

/* A broken file in a pack is ours too, so that loading it can say that it is skipped. */
static bool recognises_in_folder(const struct config_file *file, struct claim *claim)
{
	const struct role role = role_of(file->path);
	struct diag reason;

	if (!expects(file->path) && !looks_like_power(file))
		return false;
	if (is_read_by_apoli(&role)) {
		claim->turns_on = true;
		edition_claim(file, role.address, claim, &reason);
	}
	return true;
}

static bool recognises(const struct config_file *file, struct claim *claim)
{
	if (!file->named)
		return recognises_in_folder(file, claim);
	if (file->syntax != CONFIG_JSON || !node_is(file->parsed.root, NODE_OBJECT))
		return false;
	if (expects(file->path) || looks_like_power(file))
		return true;
	if (!node_is(node_get(file->parsed.root, "values"), NODE_ARRAY))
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

/* NULL, with a warning, if the game would skip the file. */
static const struct node *parse_as_the_game(struct loading *loading, const struct role *role)
{
	const struct config_file *file = loading->file;
	int format = format_of(file->path);
	unsigned dialect = JSON_LENIENT_GSON | JSON_ANY_ENCODING;
	struct parsed parsed;

	if (!file->named && role->address.space && !address_is_legal(role->address)) {
		loading_warn(loading, 0,
		             "Minecraft ignores this file: a path may hold only lower-case "
		             "letters, digits, _, - and .");
		return NULL;
	}
	/* A pipe has no ending to go by. */
	if (format < 0)
		return file->parsed.root;
	if (file->bytes[strspn(file->bytes, " \t\r\n")] == '\0') {
		loading_warn(loading, 0, "the game skips this file, which is empty");
		return NULL;
	}
	if (is_read_by_apoli(role))
		dialect = formats[format].dialect;
	parse_json(file->bytes, dialect, &loading->rules->memory, &parsed);
	if (node_is(parsed.root, NODE_OBJECT))
		return parsed.root;
	if (parsed.root)
		loading_warn(loading, 1, "the game skips this file, which is not a JSON object");
	else
		loading_warn(loading, parsed.error_line,
		             "the game skips this file, which is broken as %s: %s",
		             formats[format].ending, parsed.error.message);
	return NULL;
}

static void keep_edition_reason(struct loading *loading, const struct role *role)
{
	struct rules *rules = loading->rules;
	struct pack_index *index = pack_index(rules);
	struct claim claim;
	struct diag reason;

	index->has_found_file = true;
	if (index->edition_reason)
		return;
	edition_claim(loading->file, role->address, &claim, &reason);
	if (claim.edition == rules_edition(rules, &apoli_system))
		index->edition_reason = arena_string(&rules->memory, reason.message);
}

static bool load(struct loading *loading)
{
	const char *path = loading->file->path;
	const struct role role = role_of(path);
	struct pack_file file = {.root = parse_as_the_game(loading, &role)};

	if (!path_is_descriptor(path))
		file.id = id_at(loading, role.address);
	if (role.address.space)
		file.pack = arena_copy(&loading->rules->memory, path,
		                       (size_t)(role.address.data - path));
	if (!loading->file->named && is_read_by_apoli(&role))
		keep_edition_reason(loading, &role);
	if (role.content == POWER_FILE)
		return power_file_load(loading, &file);
	if (!file.root)
		return true;
	if (role.content == TAG_FILE)
		return pack_tag_load(loading, role.tag_kind, &file);
	if (role.content == ORIGIN_FILE)
		return origin_load(loading, &file);
	return pack_type_load(loading, &file);
}

const struct loader apoli_loader = {expects, recognises, load};
