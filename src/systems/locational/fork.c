/* The keys that the fork First Aid New adds to firstaid-server.toml. None of them is modelled. */
#include "support/glob.h"
#include "systems/locational/locational.h"

#define OWN_TABLE "Command Settings."

#define CHANGE_NUMBERS                                                                             \
	"friendlyRandomDistributionChance|naturalRegenMode|naturalRegenStrategy|"                  \
	"naturalRegenLimitRatio|naturalRegenCriticalPriorityRatio|"                                \
	"morphineActivationDelaySeconds|painkillerActivationDelaySeconds|*UseDuration|"            \
	"rescueWakeUp*"

#define CHANGE_NONE                                                                                \
	"dynamicPainEnabled|mildPainLevel|enablePain*|lowSuppression*|"                            \
	"projectileSuppressionEnabled|suppressionEntityBlacklist|commandTipsEnabled"

bool load_key_of_fork(struct loading *loading, const char *key, const struct node *node)
{
	bool is_harmless = globs_match(CHANGE_NONE, node->key);
	struct text value = {0};

	if (node->kind == NODE_OBJECT && strcmp(key, "Command Settings") != 0)
		return false;
	if (node->kind != NODE_OBJECT && !is_harmless && !starts_with(key, OWN_TABLE) &&
	    !globs_match(CHANGE_NUMBERS, node->key))
		return false;
	loading_note(loading, 0,
	             "written by the fork First Aid New, and calculated as First Aid; the fork "
	             "downs a player with one empty vital, strikes one part first, may spare the "
	             "vitals by chance, and heals from food differently");
	if (node->kind == NODE_OBJECT)
		return false;
	if (node->text)
		text_add(&value, node->text);
	else
		node_write(node, &value);
	rules_put_entry(loading->rules,
	                &(struct entry){loading->system, key, text_string(&value),
	                                .place = loading_place(loading, node->line),
	                                .use = is_harmless ? USE_NONE : USE_UNKNOWN});
	text_free(&value);
	return true;
}
