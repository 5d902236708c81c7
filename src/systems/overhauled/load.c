/* server.toml in both layouts, and the files of Blocking Overhaul and Stamina Attributes. */
#include "engine/lookup.h"
#include "systems/overhauled/overhauled.h"

static bool has_any(const struct node *table, const char *keys)
{
	char key[LIST_ITEM_SIZE];

	while (list_next(&keys, '|', key))
		if (node_get(table, key))
			return true;
	return false;
}

static bool is_companion(const struct node *root)
{
	return has_any(root, "enable_attack_blocking_stamina_cost|total_applied_blocking_knockback_"
	                     "multiplier|"
	                     "total_block_force_multiplier|parrying_multiplies_blocked_damage") ||
	       has_any(node_get(root, "naturalPlayerAttributeValues"),
	               "natural_max_stamina|natural_stamina_regeneration|natural_action_stamina_"
	               "cost_attack_blocking") ||
	       has_any(node_get(root, "natural_player_attribute_values"),
	               "natural_block_force|natural_parry_window|natural_parry_multiplier|"
	               "natural_action_stamina_cost_attack_parrying");
}

/* -1 if it is not the mod's own file. */
static int edition_of(const struct config_file *file)
{
	const struct node *root = file->parsed.root;

	if (has_any(root, "overhauled_damage_calculation|build_up_effects|status_effects"))
		return OD_CURRENT;
	if (has_any(root, "damageCalculation|damageTypes|buildUpEffects|hitStun"))
		return OD_2_4_2;
	if (has_any(root, "enable_overhauled_damage_calculation|disable_jump_crit_mechanic") ||
	    (node_get(root, "natural_player_attribute_values") && !is_companion(root) &&
	     (file->named || strstr(file->path, "overhauleddamage/"))))
		return OD_CURRENT;
	return -1;
}

static bool recognises(const struct config_file *file, struct claim *claim)
{
	if (file->syntax == CONFIG_JSON) {
		claim->refusal =
			"this is the server.json5 of Overhauled Damage before 2.3.0, whose "
			"calculation is not modelled; 2.4.2 and later are";
		return node_get(file->parsed.root, "disable_jump_crit_mechanic") != NULL;
	}
	claim->edition = edition_of(file);
	claim->turns_on = claim->edition >= 0;
	return claim->turns_on || is_companion(file->parsed.root);
}

static bool expects(const char *path)
{
	return ends_with(path, "overhauleddamage/server.toml") ||
	       ends_with(path, "blockingoverhaul/server.toml") ||
	       ends_with(path, "staminaattributes/server.toml");
}

/* Reads a table of numbers under the given names; one that is left out keeps its value. */
static bool read_numbers(struct loading *loading, const struct node *table,
                         const char *const *names, size_t count, double *numbers)
{
	FOR_EACH_CHILD(member, table) {
		size_t at = 0;

		while (at < count && strcmp(member->key, names[at]) != 0)
			at++;
		if (at == count)
			loading_warn_ignored(loading, member->line,
			                     &(struct suggestion){.typed = member->key});
		else if (member->kind == NODE_NUMBER && fabs(member->number) <= NUMBER_LIMIT)
			numbers[at] = member->number;
		else
			return LOADING_FAIL(loading, member->line,
			                    "%s: it must be a number within the limit of 1e12",
			                    member->key);
	}
	return true;
}

static bool load_split(struct loading *loading, const char *id, const struct node *table)
{
	double shares[ATTACK_TYPES] = {0};
	struct vector split;

	if (!read_numbers(loading, table, attack_type_names, ATTACK_TYPES, shares))
		return false;
	for (int type = 0; type < ATTACK_TYPES; type++)
		split.of[type] = (float)shares[type];
	put_split(loading->rules, id, split, loading_place(loading, table->line));
	return true;
}

static bool load_stun(struct loading *loading, const char *id, const struct node *table)
{
	static const char *const names[] = {"duration", "required_attribute_threshold"};
	struct arena *memory = &loading->rules->memory;
	struct hit_stun *stun = arena_allocate(memory, 1, sizeof(*stun));
	double numbers[COUNT_OF(names)] = {1, 0};

	if (!read_numbers(loading, table, names, COUNT_OF(names), numbers))
		return false;
	*stun = (struct hit_stun){trunc(numbers[0]), numbers[1]};
	rules_put_entry(loading->rules,
	                &(struct entry){&overhauled_system,
	                                arena_printf(memory, STUN_ENTRY "%s%s",
	                                             strchr(id, ':') ? "" : "minecraft:", id),
	                                arena_printf(memory, "%.12g ticks up to %.12g", stun->ticks,
	                                             stun->threshold),
	                                .place = loading_place(loading, table->line),
	                                .data = stun});
	return true;
}

/* A map is a list of [id, table] pairs, and replaces the default map whole. */
static bool load_map(struct loading *loading, const struct node *map, const char *prefix,
                     bool (*load_pair)(struct loading *, const char *, const struct node *))
{
	if (map->kind != NODE_ARRAY)
		return LOADING_FAIL(loading, map->line,
		                    "%s: it must be a list of [\"id\", {...}] pairs", map->key);
	rules_remove_entries(loading->rules, prefix, loading_place(loading, map->line));
	FOR_EACH_CHILD(pair, map) {
		if (pair->kind != NODE_ARRAY || pair->count != 2 || !pair->children[0].text ||
		    pair->children[1].kind != NODE_OBJECT)
			return LOADING_FAIL(loading, pair->line,
			                    "%s: each item must be [\"id\", {...}]", map->key);
		if (!load_pair(loading, pair->children[0].text, &pair->children[1]))
			return false;
	}
	return true;
}

static enum visit visit_own(const char *key, const struct node *node, void *context)
{
	struct loading *loading = context;

	if (strcmp(key, "version") == 0 || strcmp(node->key, "effect_color") == 0)
		return VISIT_DONE;
	if (strcmp(node->key, "damage_type_multipliers") == 0)
		return load_map(loading, node, SPLIT_ENTRY, load_split) ? VISIT_DONE : VISIT_FAILED;
	if (strcmp(node->key, "hit_stun_settings") == 0)
		return load_map(loading, node, STUN_ENTRY, load_stun) ? VISIT_DONE : VISIT_FAILED;
	return loading_visit(loading, key, node);
}

/* Most of a companion's keys have nothing to do with a hit. */
static enum visit visit_companion(const char *key, const struct node *node, void *context)
{
	struct loading *loading = context;

	if (strcmp(key, "total_block_force_multiplier") == 0)
		key = "total_applied_blocking_knockback_multiplier";
	const struct field *setting = loading_find_setting(loading, key);

	/* Release 2.4.2 has keys of its own for the two settings that have an alias. */
	if (!setting ||
	    (setting->alias && rules_edition(loading->rules, loading->system) == OD_2_4_2) ||
	    !field_in_force(loading->rules, SETTINGS, setting))
		return VISIT_INSIDE;
	return loading_visit(loading, key, node);
}

static bool load(struct loading *loading)
{
	return node_walk(loading->file->parsed.root,
	                 edition_of(loading->file) >= 0 ? visit_own : visit_companion, loading);
}

const struct loader overhauled_loader = {expects, recognises, load};
