/* firstaid-server.toml in both layouts, and the debuffs of firstaid-common.toml for 1.16. */
#include "systems/locational/forge.h"
#include "systems/locational/locational.h"
#include "systems/vanilla/toml_keys.h"

static bool recognises(const struct config_file *file, struct claim *claim)
{
	const struct node *root = file->parsed.root;
	const struct node *misc = node_get(root, "misc");

	*claim = (struct claim){.turns_on = true, .edition = LH_FIRST_AID};
	if (file->syntax == CONFIG_FORGE) {
		claim->edition = LH_FIRST_AID_1_12;
		return is_first_aids_cfg(file);
	}
	if (file->syntax != CONFIG_TOML)
		return false;
	if (table_has_any(root,
	                  "Damage System|Locational Armor|Internal Healing|External Healing|"
	                  "Enchantment Handling|Locational Armor.Armor|Locational Armor.Toughness"))
		return true;
	if (table_has_any(node_get(root, "Debuffs"), "Head|Body|Arms|Legs and Feet"))
		return true;
	if (table_has_any(misc, "scaleMaxHealth|capMaxHealth|vanillaHealthCalculation"))
		return true;
	return misc && ends_with(file->path, "firstaid-common.toml");
}

static bool expects(const char *path)
{
	return ends_with(path, "firstaid-server.toml") || is_named_as_cfg(path);
}

/* Files for 1.16 nest three more tables under this one. */
static const struct field *find_setting(const struct loading *loading, const char *key)
{
	static const char nest[] = "Locational Armor.";
	const struct field *setting = loading_find_setting(loading, key);

	if (setting || !starts_with(key, nest))
		return setting;
	return loading_find_setting(loading, key + strlen(nest));
}

static struct forge_items items_of(int list)
{
	if (list == LH_OVERRIDDEN)
		return (struct forge_items){.kind = ITEMS_ARE_IDS};
	if (list == LH_OVERRIDE_FACTORS)
		return (struct forge_items){ITEMS_ARE_WHOLE, 1, 4};
	if (list >= LH_DEBUFF_RESULTS)
		return (struct forge_items){ITEMS_ARE_WHOLE, 0,
		                            is_timed(list - LH_DEBUFF_RESULTS) ? 32767 : 127};
	return (struct forge_items){ITEMS_ARE_NUMBERS, 0,
	                            is_timed(list - LH_DEBUFF_THRESHOLDS) ? 10 : 1};
}

static enum visit visit(const char *key, const struct node *node, void *context)
{
	struct loading *loading = context;
	const struct field *setting = find_setting(loading, key);
	union value value;

	if (warn_of_quoted_dots(loading, node))
		return VISIT_DONE;
	if (!setting && load_key_of_fork(loading, key, node))
		return VISIT_DONE;
	if (!setting)
		return loading_visit(loading, key, node);
	if (setting->type == FIELD_TEXT)
		value = forge_read_list(loading, key, setting, node, items_of(setting->slot));
	else
		value = forge_read_value(loading, key, setting, node);
	if (setting->slot == LH_HARD_MODE && value.number != 0 &&
	    rules_use(loading->rules, setting) == USE_UNKNOWN)
		loading_warn(loading, node->line,
		             "%s: this is not modelled, so results may not be the game's", key);
	return loading_set(loading, setting, value, node->line) ? VISIT_DONE : VISIT_FAILED;
}

static bool load_toml(struct loading *loading)
{
	if (loading->file->had_byte_order_mark)
		loading_warn(
			loading, 1,
			"Forge crashes on the byte order mark that begins this file; save it as "
			"UTF-8 without one");
	return node_walk(loading->file->parsed.root, visit, loading);
}

static bool check_debuff(struct loading *loading, int debuff)
{
	const struct rules *rules = loading->rules;
	int thresholds = LH_DEBUFF_THRESHOLDS + debuff;
	const struct place *place = rules->setting_places[thresholds];
	long line = place ? place->line : 0;
	struct thresholds table;
	struct diag why;

	if (!thresholds_read(rules->settings, debuff, &table, &why))
		return LOADING_FAIL(loading, line, "%s", why.message);
	if (table.count == 0 && *rules->settings[thresholds].text)
		loading_warn(
			loading, line,
			"this debuff's lists differ in length or are out of order, so the game "
			"turns it off");
	return true;
}

static bool load(struct loading *loading)
{
	bool loaded =
		loading->file->syntax == CONFIG_FORGE ? load_cfg(loading) : load_toml(loading);

	for (int debuff = 0; loaded && debuff < DEBUFFS; debuff++)
		loaded = check_debuff(loading, debuff);
	return loaded;
}

const struct loader locational_loader = {expects, recognises, load};
