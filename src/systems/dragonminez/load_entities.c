/* entities.json. */
#include "systems/dragonminez/load.h"

static bool check(struct loading *loading, const struct node *root)
{
	return dmz_check_records(loading, node_get(root, "defaultEntityStats"), RECORD_MOB);
}

static bool load_mob(struct loading *loading, const struct node *object)
{
	const struct record_id id = {RECORD_MOB, .name = object->key};
	union value values[CLASS_KEYS];

	if (!strchr(id.name, ':')) {
		loading_warn(loading, object->line,
		             "defaultEntityStats: " QUOTED
		             " has no namespace, so it matches no entity",
		             id.name);
		return true;
	}
	if (object->kind == NODE_NULL || same_name(id.name, "minecraft:player"))
		return true;
	dmz_default_record(RECORD_MOB, values);
	if (!dmz_load_record(loading, object, dmz_name_record(loading->rules, id), values))
		return false;
	dmz_add_mob_combatant(loading->rules, id.name, values,
	                      loading_place(loading, object->line));
	return true;
}

static bool load(struct loading *loading, const struct node *root)
{
	dmz_keep_unmodelled(loading, "", node_get(root, "transformDefaults"));
	FOR_EACH_CHILD(object, node_get(root, "defaultEntityStats"))
		if (!load_mob(loading, object))
			return false;
	return true;
}

const struct section entities_file = {check, load};
