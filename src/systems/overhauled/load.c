/* server.toml in both layouts, and the files of Blocking Overhaul and Stamina Attributes. */
#include "engine/lookup.h"
#include "systems/overhauled/overhauled.h"
#include "systems/vanilla/toml_keys.h"

static bool is_companion(const struct node *root)
{
	if (table_has_any(root, "enable_attack_blocking_stamina_cost|"
	                        "total_applied_blocking_knockback_multiplier|"
	                        "total_block_force_multiplier|parrying_multiplies_blocked_damage"))
		return true;
	if (table_has_any(node_get(root, "naturalPlayerAttributeValues"),
	                  "natural_max_stamina|natural_stamina_regeneration|"
	                  "natural_action_stamina_cost_attack_blocking"))
		return true;
	return table_has_any(node_get(root, "natural_player_attribute_values"),
	                     "natural_block_force|natural_parry_window|natural_parry_multiplier|"
	                     "natural_action_stamina_cost_attack_parrying");
}

/* -1 if it is not the mod's own file. */
static int edition_of(const struct config_file *file)
{
	const struct node *root = file->parsed.root;

	if (table_has_any(root, "overhauled_damage_calculation|build_up_effects|status_effects"))
		return OD_CURRENT;
	if (table_has_any(root, "damageCalculation|damageTypes|buildUpEffects|hitStun"))
		return OD_2_4_2;
	if (table_has_any(root, "enable_overhauled_damage_calculation|disable_jump_crit_mechanic"))
		return OD_CURRENT;
	/* The author's other mods have a table of this name too. */
	if (!node_get(root, "natural_player_attribute_values") || is_companion(root))
		return -1;
	return file->named || strstr(file->path, "overhauleddamage/") ? OD_CURRENT : -1;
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

/* Fzzy Config reads a value's text, so quotes around a number or a flag make no difference. */
static struct node unquoted(const struct node *node)
{
	struct node bare = *node;
	const char *text = node->text;
	struct diag why;

	if (!text || !*text)
		return bare;
	if (strcmp(text, "true") == 0 || strcmp(text, "false") == 0) {
		bare.kind = NODE_FLAG;
		bare.number = text[0] == 't';
	} else if (text[strspn(text, "+-.0123456789eE")] == '\0' &&
	           number_read(text, MARK_POINT, PERCENT_REFUSED, &bare.number, &why)) {
		bare.kind = NODE_NUMBER;
		bare.is_whole = !strpbrk(text, ".eE");
	}
	return bare;
}

/* For an integer. True if it warned. */
static bool warn_of_a_point(struct loading *loading, const char *key, const struct node *number)
{
	if (number->kind != NODE_NUMBER || number->is_whole)
		return false;
	loading_warn(loading, number->line,
	             "%s: it must be a whole number, written with no point, so the game keeps the "
	             "default",
	             key);
	return true;
}

static bool read_number(struct loading *loading, const struct node *member, double *number)
{
	const struct node bare = unquoted(member);

	if (bare.kind != NODE_NUMBER || !(fabs(bare.number) <= NUMBER_LIMIT))
		return LOADING_FAIL(loading, member->line, BEYOND_THE_LIMIT, member->key);
	if (strcmp(member->key, "duration") == 0 && warn_of_a_point(loading, member->key, &bare))
		return true;
	*number = bare.number;
	return true;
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
		else if (!read_number(loading, member, &numbers[at]))
			return false;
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

static bool is_pair(const struct node *item)
{
	if (item->kind != NODE_ARRAY || item->count != 2)
		return false;
	return item->children[0].text && item->children[1].kind == NODE_OBJECT;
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
		if (!is_pair(pair))
			return LOADING_FAIL(loading, pair->line,
			                    "%s: each item must be [\"id\", {...}]", map->key);
		if (!load_pair(loading, pair->children[0].text, &pair->children[1]))
			return false;
	}
	return true;
}

/* The attributes are floats in the file, though the game truncates some as it uses them. */
static bool is_integer(const struct field *setting)
{
	return setting->type == FIELD_WHOLE && setting->slot >= NATURAL(OD_ATTRIBUTE_END);
}

static enum visit visit_setting(struct loading *loading, const char *key, const struct node *node)
{
	const struct field *setting = loading_find_setting(loading, key);

	if (warn_of_quoted_dots(loading, node))
		return VISIT_DONE;
	if (!setting || setting->type == FIELD_TEXT)
		return loading_visit(loading, key, node);
	struct node bare = unquoted(node);

	if (is_integer(setting) && warn_of_a_point(loading, key, &bare))
		bare.number = rules_default(loading->rules, setting).number;
	return loading_visit(loading, key, &bare);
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
	return visit_setting(loading, key, node);
}

/* Most of a companion's keys have nothing to do with a hit. */
static enum visit visit_companion(const char *key, const struct node *node, void *context)
{
	struct loading *loading = context;

	if (strcmp(key, "total_block_force_multiplier") == 0)
		key = "total_applied_blocking_knockback_multiplier";
	const struct field *setting = loading_find_setting(loading, key);

	if (!setting || !field_in_force(loading->rules, SETTINGS, setting))
		return VISIT_INSIDE;
	/* Release 2.4.2 has keys of its own for the two settings that have an alias. */
	if (setting->alias && rules_edition(loading->rules, loading->system) == OD_2_4_2)
		return VISIT_INSIDE;
	return visit_setting(loading, key, node);
}

static bool load(struct loading *loading)
{
	if (loading->file->had_byte_order_mark) {
		loading_warn(
			loading, 1,
			"the game cannot read past the byte order mark that begins this file, so "
			"it uses every default; save it as UTF-8 without one");
		return true;
	}
	return node_walk(loading->file->parsed.root,
	                 edition_of(loading->file) >= 0 ? visit_own : visit_companion, loading);
}

const struct loader overhauled_loader = {expects, recognises, load};
