/* techniques.json. */
#include "support/glob.h"
#include "systems/dragonminez/load.h"

static const char *map_key(enum record_kind kind)
{
	return kind == RECORD_STRIKE ? "StrikeAttacks" : "KiAttacks";
}

static bool check(struct loading *loading, const struct node *root)
{
	return dmz_check_records(loading, node_get(root, map_key(RECORD_KI_TYPE)),
	                         RECORD_KI_TYPE) &&
	       dmz_check_records(loading, node_get(root, map_key(RECORD_STRIKE)), RECORD_STRIKE);
}

static bool is_modelled(const struct record_id *id)
{
	for (size_t i = 0; i < STOCK_TECHNIQUE_COUNT; i++) {
		const struct record_id stock = dmz_technique_id(&stock_techniques[i]);

		if (stock.kind == id->kind && same_name(stock.name, id->name))
			return true;
	}
	return false;
}

static bool is_irrelevant(const struct record_id *id, const char *key)
{
	if (id->kind == RECORD_STRIKE && strcmp(key, "castTimeTicks") == 0)
		return true;
	return starts_with(key, "xp") || globs_match("minXPCost|maxXPCost|destruction*", key);
}

static bool load_map(struct loading *loading, const struct node *root, enum record_kind kind)
{
	union value values[CLASS_KEYS];

	FOR_EACH_CHILD(object, node_get(root, map_key(kind))) {
		const struct record_id *id = dmz_name_record(
			loading->rules, (struct record_id){kind, .name = object->key});

		dmz_default_record(kind, values);
		if (is_modelled(id) && !dmz_load_record(loading, object, id, values))
			return false;
		FOR_EACH_CHILD(member, object)
			if (!is_irrelevant(id, member->key))
				dmz_keep_unmodelled(loading, id->prefix, member);
	}
	return true;
}

static bool load(struct loading *loading, const struct node *root)
{
	dmz_keep_unmodelled(loading, "", node_get(root, "EvasionAttacks"));
	return load_map(loading, root, RECORD_KI_TYPE) && load_map(loading, root, RECORD_STRIKE);
}

const struct section techniques_file = {check, load};
