/* combat.json. */
#include "engine/lookup.h"
#include "systems/dragonminez/load.h"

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

		if (section && !section->check(loading, member))
			return false;
		if (setting && !gson_check_setting(loading, member, setting))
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

static bool shapes_percent_curve(const struct field *setting)
{
	return setting->slot == DMZ_PERCENT_SCALE ||
	       (setting->slot >= DMZ_SOFTCAP_FRACTION && setting->slot <= DMZ_HARDCAP_FRACTION);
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
	if (shapes_percent_curve(setting) && !field_in_force(loading->rules, SETTINGS, setting)) {
		loading_warn(loading, member->line, "%s: the edition that runs has no such setting",
		             member->key);
		return true;
	}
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

static void lint_hard_cap(struct loading *loading, const struct node *root)
{
	const struct node *node = node_get(root, "defenseHardcapStatFraction");
	double hard = loading->rules->settings[DMZ_HARDCAP_FRACTION].number;
	double lowest = loading->rules->settings[DMZ_SOFTCAP_FRACTION].number * LEAST_CAP_RATIO;

	if (hard < lowest)
		loading_warn(loading, node ? node->line : 0,
		             "defenseHardcapStatFraction: %.12g is not above the soft cap's, so "
		             "the game clamps it to %.12g",
		             hard, lowest);
}

static bool load_combat(struct loading *loading, const struct node *root)
{
	FOR_EACH_CHILD(member, root)
		if (!load_member(loading, member))
			return false;
	lint_zero_ratio(loading);
	lint_hard_cap(loading, root);
	return true;
}

const struct section combat_file = {check_combat, load_combat};

size_t dmz_count_combat_keys(const struct node *root)
{
	size_t count = 0;

	if (root->kind != NODE_OBJECT)
		return 0;
	FOR_EACH_CHILD(member, root)
		count += section_for(member->key) || setting_for(member->key);
	return count;
}

bool dmz_has_soft_cap_key(const struct node *root)
{
	return node_get(root, "defenseSoftcapStatFraction") ||
	       node_get(root, "defenseSoftcapReduction") ||
	       node_get(root, "defenseHardcapStatFraction");
}
