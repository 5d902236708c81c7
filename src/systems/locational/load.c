/* firstaid-server.toml in both layouts, and the debuffs of firstaid-common.toml for 1.16. */
#include "engine/lookup.h"
#include "systems/locational/locational.h"

static bool recognises(const struct config_file *file, struct claim *claim)
{
	static const char *const tables[] = {"Damage System", "Locational Armor",
	                                     "Internal Healing", "External Healing",
	                                     "Enchantment Handling"};
	const struct node *root = file->parsed.root;
	const struct node *debuffs = node_get(root, "Debuffs");
	const struct node *misc = node_get(root, "misc");
	bool known = node_get(debuffs, "Head") || node_get(debuffs, "Body") ||
	             node_get(debuffs, "Arms") || node_get(debuffs, "Legs and Feet") ||
	             node_get(misc, "scaleMaxHealth") || node_get(misc, "capMaxHealth") ||
	             node_get(misc, "vanillaHealthCalculation") ||
	             (misc && ends_with(file->path, "firstaid-common.toml"));

	for (size_t i = 0; i < COUNT_OF(tables); i++)
		known |= node_get(root, tables[i]) != NULL;
	*claim = (struct claim){.turns_on = true, .edition = LH_FIRST_AID};
	return known && file->syntax == CONFIG_TOML;
}

static bool expects(const char *path)
{
	return ends_with(path, "firstaid-server.toml");
}

/* Files for 1.16 nest three more tables under this one. */
static const struct field *find_setting(const struct loading *loading, const char *key)
{
	static const char nest[] = "Locational Armor.";
	const struct field *setting = loading_find_setting(loading, key);

	return setting || !starts_with(key, nest)
	               ? setting
	               : loading_find_setting(loading, key + strlen(nest));
}

static void review_multipliers(struct loading *loading, const char *key, const struct node *list)
{
	const struct field *usual = field_by_slot(&catalog, SETTINGS, LH_ENCHANTMENT_FACTOR);
	struct diag why;

	FOR_EACH_CHILD(item, list)
		if (item->kind == NODE_NUMBER &&
		    field_fit(usual, &(double){item->number}, &why) != FIELD_OK)
			loading_warn(loading, item->line, "%s: %s", key, why.message);
}

static enum visit visit(const char *key, const struct node *node, void *context)
{
	struct loading *loading = context;
	const struct field *setting = find_setting(loading, key);
	union value value;
	struct diag why;

	if (!setting)
		return loading_visit(loading, key, node);
	if (!loading_convert(loading, setting, node, &value, &why)) {
		loading_warn(loading, node->line, "%s: %s, so Forge puts the default in its place",
		             key, why.message);
		value = rules_default(loading->rules, setting);
	}
	if (setting->slot == LH_OVERRIDE_FACTORS)
		review_multipliers(loading, key, node);
	if (setting->slot == LH_HARD_MODE && value.number != 0)
		loading_warn(loading, node->line,
		             "%s: this is not modelled, so results may not be the game's", key);
	return loading_set(loading, setting, value, node->line) ? VISIT_DONE : VISIT_FAILED;
}

static bool load(struct loading *loading)
{
	const struct rules *rules = loading->rules;
	struct ladder ladder;
	struct diag why;

	if (!node_walk(loading->file->parsed.root, visit, loading))
		return false;
	for (int debuff = 0; debuff < DEBUFFS; debuff++) {
		const struct place *place = rules->setting_places[LH_DEBUFF_THRESHOLDS + debuff];

		if (!ladder_read(rules->settings, debuff, &ladder, &why))
			return LOADING_FAIL(loading, place ? place->line : 0, "%s", why.message);
	}
	return true;
}

const struct loader locational_loader = {expects, recognises, load};
