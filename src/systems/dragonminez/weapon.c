/* What a player holds: the category of an item, or the numbers of a ki weapon. */
#include "data/minecraft_ids.h"
#include "support/hash.h"
#include "systems/dragonminez/entries.h"
#include "systems/dragonminez/pattern.h"

#include <stdlib.h>

enum { REMEMBERED_ITEMS = 64, REMEMBERED_PATTERNS = 16 };

struct ready_fallback {
	const struct pattern *pattern;
	const char *category;
	const char *key;
};

/* A sheet names few items and patterns, many times over. */
struct scratch {
	struct searcher *searcher;
	struct pattern *blacklists[REMEMBERED_PATTERNS];
	size_t blacklists_compiled;
	struct guess {
		char item[LIST_ITEM_SIZE];
		const struct ready_fallback *fallback;
	} guesses[REMEMBERED_ITEMS];
};

bool dmz_category_exists(const struct rules *rules, const char *category)
{
	if (!starts_with(category, DMZ_NAMESPACE))
		return false;
	category += strlen(DMZ_NAMESPACE);
	return id_list_has(weapon_categories, category) ||
	       (rules->settings[DMZ_HAS_CORAL_BLADE].number != 0 &&
	        strcmp(category, "coral_blade") == 0);
}

static const struct pattern *compile_for(struct loading *loading, const char *text)
{
	struct pattern *pattern = pattern_compile(text, loading->diag);

	if (pattern)
		rules_on_free(loading->rules, pattern_free, pattern);
	return pattern;
}

bool dmz_prepare_weapons(struct loading *loading, struct dmz_rules *prepared)
{
	struct rules *rules = loading->rules;
	struct ready_fallback *ready =
		arena_allocate(&rules->memory, rules->entries.count, sizeof(*ready));
	const struct entry *entry;

	prepared->fallbacks = ready;
	for (size_t cursor = 0; (entry = rules_next_entry(rules, FALLBACK_ENTRY, &cursor));) {
		const struct fallback *fallback = entry->data;

		if (!dmz_category_exists(rules, fallback->category))
			continue;
		const struct pattern *pattern = compile_for(loading, fallback->pattern);

		if (!pattern)
			return false;
		ready[prepared->fallback_count++] =
			(struct ready_fallback){pattern, fallback->category, entry->key};
	}
	prepared->blacklist = compile_for(loading, rules->settings[DMZ_BLACKLIST].text);
	return prepared->blacklist != NULL;
}

static struct scratch *scratch_of(struct hit *hit)
{
	struct scratch *scratch = hit->scratch[DRAGONMINEZ];

	if (!scratch) {
		scratch = hit->scratch[DRAGONMINEZ] = allocate(1, sizeof(*scratch));
		scratch->searcher = searcher_create();
	}
	return scratch;
}

void dmz_free_scratch(void *scratch)
{
	struct scratch *own = scratch;

	for (size_t i = 0; i < REMEMBERED_PATTERNS; i++)
		pattern_free(own->blacklists[i]);
	searcher_free(own->searcher);
	free(own);
}

/* NULL once it has failed the hit. */
static const struct pattern *blacklist_of(struct hit *hit)
{
	const char *text = setting_text(hit, DMZ_BLACKLIST);
	struct scratch *scratch = scratch_of(hit);
	struct diag why;

	if (hit->settings.origin[DMZ_BLACKLIST] == ORIGIN_DEFAULT)
		return dmz_rules_of(hit->rules)->blacklist;
	for (size_t i = 0; i < REMEMBERED_PATTERNS; i++)
		if (scratch->blacklists[i] &&
		    strcmp(pattern_text(scratch->blacklists[i]), text) == 0)
			return scratch->blacklists[i];
	struct pattern **oldest =
		&scratch->blacklists[scratch->blacklists_compiled++ % REMEMBERED_PATTERNS];

	pattern_free(*oldest);
	*oldest = pattern_compile(text, &why);
	if (!*oldest)
		hit_fail(hit, "rule.blacklistItemIdRegex", "%s", why.message);
	return *oldest;
}

static bool matches(struct hit *hit, const struct pattern *pattern, const char *item)
{
	enum search search = pattern_search(pattern, item, scratch_of(hit)->searcher);

	if (search == SEARCH_RAN_AWAY)
		hit_fail(hit, "attacker.weapon",
		         "the pattern " QUOTED " runs past its match limit on " QUOTED,
		         pattern_text(pattern), item);
	return search != SEARCH_MISSED;
}

static const struct ready_fallback *first_match(struct hit *hit, const char *item)
{
	const struct dmz_rules *prepared = dmz_rules_of(hit->rules);
	struct guess *guess = &scratch_of(hit)->guesses[hash_string(0, item) % REMEMBERED_ITEMS];
	const struct ready_fallback *found = NULL;

	if (strcmp(guess->item, item) == 0)
		return guess->fallback;
	for (size_t i = 0; !found && i < prepared->fallback_count; i++)
		if (matches(hit, prepared->fallbacks[i].pattern, item))
			found = &prepared->fallbacks[i];
	if (!hit->diagnostics->failed) {
		stpcpy(guess->item, item);
		guess->fallback = found;
	}
	return found;
}

static const char *why_no_guess(struct hit *hit, const char *item)
{
	const struct pattern *blacklist = blacklist_of(hit);

	if (setting_flag(hit, DMZ_FALLBACK_CAN_BE_OFF) && !setting_flag(hit, DMZ_FALLBACK_ENABLED))
		return "fallbackCompatibilityEnabled is off";
	if (!blacklist || matches(hit, blacklist, item))
		return "it matches blacklistItemIdRegex";
	return stat_flag(hit->attacker, DMZ_WEAPON_HAS_DAMAGE) ? NULL
	                                                       : "it has no attack damage modifier";
}

static const char *guessed_category(struct hit *hit, const char *item)
{
	const char *obstacle = why_no_guess(hit, item);
	const struct ready_fallback *fallback = obstacle ? NULL : first_match(hit, item);

	if (!fallback) {
		TRACE(hit, STAGE_ATTACK, "%s has no weapon category: %s", item,
		      obstacle ? obstacle : "no pattern of fallbackCompatibility matches it");
		CITE(hit, {OF_RULES(DMZ_BLACKLIST), IF_GIVEN});
		return NULL;
	}
	TRACE(hit, STAGE_ATTACK, "%s matches \"%s\" of %s, so its category is %s", item,
	      pattern_text(fallback->pattern), fallback->key, fallback->category);
	return fallback->category;
}

/* From a data pack, or one of the mod's entries for its weapons and Minecraft's. */
static const char *own_category(const struct fighter *attacker)
{
	const struct weapon *weapon = vanilla_find_weapon(attacker);
	const struct mod_weapon *mod_weapon = dmz_find_mod_weapon(attacker);

	if (*stat_text(attacker, DMZ_WEAPON_ATTRIBUTES))
		return stat_text(attacker, DMZ_WEAPON_ATTRIBUTES);
	if (mod_weapon)
		return mod_weapon->category;
	if (weapon && ends_with(weapon->name, "_sword"))
		return DMZ_NAMESPACE "sword";
	return weapon && strcmp(weapon->name, "trident") == 0 ? DMZ_NAMESPACE "trident" : NULL;
}

bool dmz_categorise_weapon(struct hit *hit)
{
	const struct mod_weapon *mod_weapon = dmz_find_mod_weapon(hit->attacker);
	const char *name = mod_weapon ? mod_weapon->id : stat_text(hit->attacker, MC_WEAPON);
	const char *namespace = strchr(name, ':') ? "" : "minecraft:";
	const char *category = own_category(hit->attacker);
	char item[LIST_ITEM_SIZE];

	if (strlen(namespace) + strlen(name) >= sizeof(item)) {
		hit_fail(hit, "attacker.weapon", "an item's id is limited to %zu bytes",
		         sizeof(item) - 1);
		return false;
	}
	stpcpy(stpcpy(item, namespace), name);
	if (category)
		TRACE(hit, STAGE_ATTACK, "%s has weapon attributes of its own: %s", item, category);
	else
		category = guessed_category(hit, item);
	if (category)
		set_outcome_text(hit, DMZ_OUT_WEAPON_CATEGORY, category);
	return category != NULL;
}

bool dmz_is_empty_handed(const struct fighter *fighter)
{
	return vanilla_find_weapon(fighter) == &weapons[0] ||
	       same_name(stat_text(fighter, MC_WEAPON), "none");
}

const struct mod_weapon *dmz_find_mod_weapon(const struct fighter *fighter)
{
	const char *name = stat_text(fighter, MC_WEAPON);

	if (!*name)
		return NULL;
	name = without_prefix(name, DMZ_NAMESPACE);
	for (size_t i = 0; i < MOD_WEAPON_COUNT; i++)
		if (same_name(name, mod_weapons[i].id + strlen(DMZ_NAMESPACE)))
			return &mod_weapons[i];
	return NULL;
}

struct weapon dmz_held_item(const struct fighter *fighter)
{
	const struct weapon *weapon = vanilla_find_weapon(fighter);

	if (weapon)
		return *weapon;
	const struct mod_weapon *own = dmz_find_mod_weapon(fighter);

	return own ? (struct weapon){own->id, own->attack_damage, own->attack_speed, false}
	           : weapons[0];
}

bool dmz_find_ki_weapon(const struct hit *hit, struct ki_weapon *weapon, int *stock_slot)
{
	const struct fighter *attacker = hit->attacker;
	const char *name = stat_text(attacker, DMZ_KI_WEAPON);

	if (!*name || stat_of(attacker, DMZ_KI_MANIPULATION) <= 0 || !dmz_is_empty_handed(attacker))
		return false;
	const struct entry *entry = dmz_find_ki_weapon_entry(hit->rules, name);

	*stock_slot = dmz_ki_weapon_slot(name);
	if (!entry)
		return false;
	if (entry->data) {
		*weapon = *(const struct ki_weapon *)entry->data;
		return true;
	}
	for (int field = 0; field < KI_WEAPON_NUMBERS; field++)
		weapon->of[field] = setting_of(hit, *stock_slot + field);
	weapon->combo = setting_text(hit, *stock_slot + KI_COMBO);
	return true;
}
