/* Tells the mod's three kinds of file apart, and reads combat.json. */
#include "systems/dragonminez/load.h"

#define VERSION_KEY "configVersion"

/* In a folder, another mod's file may happen to share a key or two. */
enum { TELLING_KEYS = 3 };

static const struct section *section_for(const char *key)
{
	if (strcmp(key, "kiWeaponsConfig") == 0)
		return &ki_weapons_section;
	if (strcmp(key, "playerRelations") == 0)
		return &relations_section;
	return strcmp(key, "fallbackCompatibility") == 0 ? &fallbacks_section : NULL;
}

/* A dotted name is that of a setting inside an object, never a key at the top. */
static const struct field *setting_for(const char *key)
{
	const struct loading ours = {.system = &dragonminez_system};

	return strchr(key, '.') ? NULL : loading_find_setting(&ours, key);
}

static bool check_combat(struct loading *loading, const struct node *root)
{
	FOR_EACH_CHILD(member, root) {
		const struct section *section = section_for(member->key);
		const struct field *setting = setting_for(member->key);

		if (section ? !section->check(loading, member)
		            : setting && !gson_check_setting(loading, member, setting))
			return false;
	}
	return true;
}

static void warn_unknown(struct loading *loading, const struct node *member)
{
	static const char *const others[] = {VERSION_KEY, "kiWeaponsConfig", "playerRelations",
	                                     "fallbackCompatibility"};
	size_t warned = loading->warnings->count;

	gson_warn_unknown(loading, member, others, COUNT_OF(others), true);
	if (loading->warnings->count == warned && strcmp(member->key, VERSION_KEY) != 0)
		loading_warn_unknown_key(loading, member->line, member->key);
}

static bool load_member(struct loading *loading, const struct node *member)
{
	const struct section *section = section_for(member->key);
	const struct field *setting = setting_for(member->key);

	if (section && member->kind == NODE_NULL)
		return LOADING_FAIL(loading, member->line,
		                    "%s: the game has no value to use for null", member->key);
	if (section)
		return section->load(loading, member);
	if (!setting) {
		warn_unknown(loading, member);
		return true;
	}
	if (setting->use == USE_UNKNOWN)
		loading_warn(loading, member->line,
		             "%s: its formula is not known, so results may not be the game's",
		             member->key);
	if (setting->slot == DMZ_BLACKLIST &&
	    !dmz_check_pattern(loading, member, gson_text(loading, member)))
		return false;
	return gson_load_setting(loading, member, setting);
}

/* This one clamp depends on another key, so no table can hold it. */
static void lint_zero_ratio(struct loading *loading)
{
	const struct rules *rules = loading->rules;
	const struct place *place = rules->setting_places[DMZ_ZERO_RATIO];
	double zero = rules->settings[DMZ_ZERO_RATIO].number;
	double lowest = rules->settings[DMZ_PARITY_RATIO].number + LEAST_RATIO_GAP;

	if (zero < lowest)
		loading_warn(loading, place && place->file == loading->file->path ? place->line : 0,
		             "adaptativeMitigationZeroRatio: %.12g is not above the parity ratio, "
		             "so the game clamps it to %.12g",
		             zero, lowest);
}

static bool load_combat(struct loading *loading, const struct node *root)
{
	FOR_EACH_CHILD(member, root)
		if (!load_member(loading, member))
			return false;
	lint_zero_ratio(loading);
	return true;
}

static const struct section combat_file = {check_combat, load_combat};

static bool expects(const char *path)
{
	return ends_with(path, "dragonminez/combat.json") ||
	       ends_with(path, "dragonminez/general-server.json") ||
	       (strstr(path, "dragonminez/races/") && ends_with(path, "/stats.json"));
}

static size_t count_combat_keys(const struct node *root)
{
	size_t count = 0;

	FOR_EACH_CHILD(member, root)
		count += section_for(member->key) || setting_for(member->key);
	return count;
}

static bool has_scalings(const struct node *classes)
{
	FOR_EACH_CHILD(class, classes)
		if (node_get(class, "statScaling"))
			return true;
	return false;
}

/* NULL if the file is not one of the mod's. A name decides only where the content does not. */
static const struct section *kind_of_file(const struct config_file *file)
{
	const struct node *root = file->parsed.root;
	const struct node *gameplay = node_get(root, "gameplay");
	bool trusted = file->named || expects(file->path);

	if (file->syntax != CONFIG_JSON || !node_is(root, NODE_OBJECT))
		return NULL;
	/* The game reads no other file in its folder, such as a backup. */
	if (!trusted && strstr(file->path, "config/dragonminez/"))
		return NULL;
	bool is_combat_json = strcmp(file_name(file->path), "combat.json") == 0;

	if (count_combat_keys(root) >= (trusted || is_combat_json ? 1 : TELLING_KEYS))
		return &combat_file;
	if (has_scalings(node_get(root, "classes")))
		return &race_file;
	if (node_get(gameplay, "maxValue") || node_get(gameplay, "maxLevelValueInsteadOfStats") ||
	    node_get(gameplay, "defCurveKnee") || node_get(gameplay, "vitCurveKnee"))
		return &server_file;
	if (trusted && strcmp(file_name(file->path), "general-server.json") == 0)
		return &server_file;
	return trusted && is_combat_json ? &combat_file : expects(file->path) ? &race_file : NULL;
}

/* The edition of 2.1.3 or of 2.2-beta, say; -1 if there is none. */
static int edition_for(const struct node *version)
{
	char digits[NUMBER_SIZE];

	number_write_exactly(digits, version->number);
	const char *text = version->text ? version->text : digits;

	for (int edition = DMZ_2_2; edition < DMZ_EDITIONS; edition++) {
		const char *name = dmz_editions[edition].name;

		if (starts_with(text, name) && strspn(text + strlen(name), "0123456789") == 0)
			return edition;
	}
	return -1;
}

static bool recognises(const struct config_file *file, struct claim *claim)
{
	const struct section *kind = kind_of_file(file);
	const struct node *version = node_get(file->parsed.root, VERSION_KEY);

	claim->turns_on = true;
	claim->yields = kind != &combat_file;
	if (version)
		claim->edition = edition_for(version);
	return kind != NULL;
}

/* A wrong version is refused here, where it cannot be passed over as a stale file in a folder. */
static bool load(struct loading *loading)
{
	const struct parsed *parsed = &loading->file->parsed;
	const struct section *kind = kind_of_file(loading->file);
	const struct node *version = node_get(parsed->root, VERSION_KEY);

	if (version && version->kind != NODE_NULL && edition_for(version) < 0)
		return LOADING_FAIL(loading, version->line,
		                    "version " QUOTED
		                    " of DragonMineZ is not modelled; 2.1 and 2.2 are",
		                    gson_text(loading, version));
	bool readable = parsed->trailing_comma_line == 0
	                        ? kind->check(loading, parsed->root)
	                        : gson_discard(loading, parsed->trailing_comma_line, NULL,
	                                       "an object ends in a trailing comma");

	return !readable || kind->load(loading, parsed->root);
}

const struct loader dmz_loader = {expects, recognises, load};
