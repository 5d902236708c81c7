/* kiWeaponsConfig and playerRelations. Each replaces its default whole. */
#include "engine/lookup.h"
#include "systems/dragonminez/load.h"

static const char *const ki_weapon_keys[KI_WEAPON_FIELDS] = {
	"baseDamage",  "kiScalingDamage", "baseKiCost",  "kiScalingCost",
	"attackSpeed", "forcedColor",     "weaponCombo",
};

/* What a weapon has for a field that its object leaves out. */
static const struct ki_weapon bare_weapon = {
	{[KI_SCALING_DAMAGE] = 1, [KI_SCALING_COST] = 0.05, [KI_ATTACK_SPEED] = -2.4}, ""};

static const struct field *setting_at(const struct loading *loading, int slot)
{
	return field_by_slot(loading->rules->selection.catalog, SETTINGS, slot);
}

static bool check_ki_weapons(struct loading *loading, const struct node *map)
{
	if (!gson_check_map(loading, map, NODE_OBJECT))
		return false;
	FOR_EACH_CHILD(weapon, map)
		for (int field = 0; field < KI_WEAPON_FIELDS; field++)
			if (!gson_check_setting(loading, node_get(weapon, ki_weapon_keys[field]),
			                        setting_at(loading, DMZ_KI_WEAPONS + field)))
				return false;
	return true;
}

/* Every weapon has the bounds of the stock ones. */
static bool read_numbers(struct loading *loading, const struct node *object,
                         struct ki_weapon *weapon)
{
	*weapon = bare_weapon;
	weapon->combo = gson_text(loading, node_get(object, ki_weapon_keys[KI_COMBO]));
	for (int field = 0; field < KI_WEAPON_NUMBERS; field++) {
		const struct node *node = node_get(object, ki_weapon_keys[field]);
		struct diag why;

		if (!node)
			continue;
		bool missing = node->kind == NODE_NULL && field == KI_ATTACK_SPEED;

		weapon->of[field] =
			missing ? NAN
				: gson_value(loading, node,
		                             setting_at(loading, DMZ_KI_WEAPONS + field));
		if (!loading_check_number(loading, node->line, node->key, weapon->of[field]))
			return false;
		if (field_fit(setting_at(loading, DMZ_KI_WEAPONS + field), &weapon->of[field],
		              &why) == FIELD_CLAMPED)
			loading_warn(loading, node->line, KI_WEAPON_ENTRY "%.80s.%s: %s",
			             object->key, node->key, why.message);
	}
	return true;
}

static bool set_stock_weapon(struct loading *loading, const struct node *object,
                             const struct ki_weapon *weapon, int slot)
{
	for (int field = 0; field < KI_WEAPON_FIELDS; field++) {
		const struct node *node = node_get(object, ki_weapon_keys[field]);
		const struct field *setting = setting_at(loading, slot + field);
		long line = (node ? node : object)->line;

		if (field < KI_WEAPON_NUMBERS) {
			if (!loading_set(loading, setting, (union value){weapon->of[field]}, line))
				return false;
		} else if (node && !gson_load_setting(loading, node, setting)) {
			return false;
		}
	}
	return true;
}

static bool load_ki_weapon(struct loading *loading, const struct node *object)
{
	int slot = dmz_ki_weapon_slot(object->key);
	struct ki_weapon weapon;

	if (strpbrk(object->key, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")) {
		loading_warn(
			loading, object->line,
			"the game looks ki weapons up in lower case, so it never finds " QUOTED,
			object->key);
		return true;
	}
	FOR_EACH_CHILD(member, object)
		gson_warn_unknown(loading, member, ki_weapon_keys, KI_WEAPON_FIELDS, false);
	if (!read_numbers(loading, object, &weapon))
		return false;
	dmz_put_ki_weapon(loading->rules, object->key, slot ? NULL : &weapon,
	                  loading_place(loading, object->line));
	return !slot || set_stock_weapon(loading, object, &weapon, slot);
}

static bool load_ki_weapons(struct loading *loading, const struct node *map)
{
	rules_remove_entries(loading->rules, KI_WEAPON_ENTRY, loading_place(loading, map->line));
	FOR_EACH_CHILD(object, map)
		if (object->kind != NODE_NULL && !load_ki_weapon(loading, object))
			return false;
	return true;
}

static bool check_relations(struct loading *loading, const struct node *map)
{
	if (!gson_check(loading, map, NODE_OBJECT))
		return false;
	FOR_EACH_CHILD(member, map)
		if (!gson_check_setting(loading, member, setting_at(loading, DMZ_RELATION_TO)))
			return false;
	return true;
}

static bool load_relations(struct loading *loading, const struct node *map)
{
	rules_remove_entries(loading->rules, RELATION_ENTRY, loading_place(loading, map->line));
	FOR_EACH_CHILD(member, map) {
		int relation = gson_relation(loading, member);

		if (!strchr(member->key, ':'))
			loading_warn(loading, member->line,
			             "playerRelations: " QUOTED
			             " has no namespace, so it matches no entity",
			             member->key);
		else if (relation >= 0)
			dmz_put_relation(loading->rules, member->key, (enum relation)relation,
			                 loading_place(loading, member->line));
	}
	return true;
}

const struct section ki_weapons_section = {check_ki_weapons, load_ki_weapons};
const struct section relations_section = {check_relations, load_relations};
