/* general-server.json. Most of its keys have no bearing on a fight, and one is a password. */
#include "engine/lookup.h"
#include "support/glob.h"
#include "systems/dragonminez/load.h"

enum { GAMEPLAY_KEYS = DMZ_ULTIMATE_IS_FIXED - DMZ_MAX_VALUE + 1 };

/* Nothing else in the file is ever shown. */
#define UNMODELLED_SECTIONS "racialSkills|gravity|mutant"
#define UNMODELLED_GAMEPLAY                                                                        \
	"food|senzu*|mightFruitPower|majinPower|fusion*|enemy*PerPartyPlayer|easyModeHP*|"         \
	"easyModeDamage*|hardModeHP*|hardModeDamage*"

static const struct field *gameplay_setting(const struct loading *loading, int index)
{
	return field_by_slot(loading->rules->selection.catalog, SETTINGS, DMZ_MAX_VALUE + index);
}

static const char *gameplay_key(const struct loading *loading, int index)
{
	return strchr(gameplay_setting(loading, index)->name, '.') + 1;
}

static bool check(struct loading *loading, const struct node *root)
{
	const struct node *gameplay = node_get(root, "gameplay");

	if (!gson_check(loading, gameplay, NODE_OBJECT))
		return false;
	for (int i = 0; i < GAMEPLAY_KEYS; i++)
		if (!gson_check_setting(loading, node_get(gameplay, gameplay_key(loading, i)),
		                        gameplay_setting(loading, i)))
			return false;
	return true;
}

static bool load(struct loading *loading, const struct node *root)
{
	const struct node *gameplay = node_get(root, "gameplay");
	const char *keys[GAMEPLAY_KEYS];

	for (int i = 0; i < GAMEPLAY_KEYS; i++) {
		keys[i] = gameplay_key(loading, i);
		const struct node *node = node_get(gameplay, keys[i]);

		if (node && !gson_load_setting(loading, node, gameplay_setting(loading, i)))
			return false;
	}
	FOR_EACH_CHILD(member, gameplay) {
		if (globs_match(UNMODELLED_GAMEPLAY, member->key))
			dmz_keep_unmodelled(loading, "gameplay.", member);
		else
			gson_warn_unknown(loading, member, keys, GAMEPLAY_KEYS, true);
	}
	FOR_EACH_CHILD(member, root)
		if (list_has(UNMODELLED_SECTIONS, member->key))
			dmz_keep_unmodelled(loading, "", member);
	return true;
}

const struct section server_file = {check, load};
