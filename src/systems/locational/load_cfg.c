/* firstaid.cfg, the config of First Aid for Minecraft 1.12. */
#include "config/forge_cfg.h"
#include "support/glob.h"
#include "systems/locational/locational.h"

#define PASSED_OVER "general.overlay|general.debug|general.enableSoundSystem|general.watchSetHealth"

bool is_named_as_cfg(const char *path)
{
	return globs_match("firstaid.cfg|First Aid.cfg", file_name(path));
}

bool is_first_aids_cfg(const struct config_file *file)
{
	if (!file->parsed.root)
		return is_named_as_cfg(file->path) || strcasestr(file->bytes, "damagesystem {");
	if (is_named_as_cfg(file->path) && node_get(file->parsed.root, "general"))
		return true;
	return forge_cfg_find(file->parsed.root, "general", "damagesystem") != NULL;
}

static bool read_scalar(enum field_type type, const char *text, double *number, struct diag *why)
{
	if (type == FIELD_FLAG)
		return forge_cfg_flag(text, number) ||
		       FAIL(why, QUOTED " is not true or false", text);
	if (type == FIELD_WHOLE)
		return forge_cfg_whole(text, number) ||
		       FAIL(why, QUOTED " is not a whole number, written with no point", text);
	return forge_cfg_number(text, number) || FAIL(why, QUOTED " is not a number", text);
}

static bool read_word(const struct field *setting, const char *text, double *index,
                      struct diag *why)
{
	struct text choices = {0};

	for (size_t i = 0; i < setting->words.count; i++) {
		*index = (double)i;
		if (strcmp(text, word_at(&setting->words, i)) == 0)
			return true;
	}
	field_write_range(setting, &choices);
	diag_set(why, QUOTED " is not one of %s, so the game stops", text, text_string(&choices));
	text_free(&choices);
	return false;
}

static void add_item(struct loading *loading, const struct field *setting, const struct node *item,
                     struct text *joined)
{
	bool is_fraction =
		setting->slot >= LH_DEBUFF_THRESHOLDS && setting->slot < LH_DEBUFF_RESULTS;
	char digits[NUMBER_SIZE];
	struct diag why;
	double number;

	/* A bad id keeps its place, since the lists are paired by position. */
	if (setting->slot == LH_OVERRIDDEN) {
		text_join(joined, "|",
		          *item->text && !strchr(item->text, '|') ? item->text : "none");
		return;
	}
	if (!read_scalar(is_fraction ? FIELD_NUMBER : FIELD_WHOLE, item->text, &number, &why)) {
		loading_warn(loading, item->line, "%s: %s, so Forge leaves that item out",
		             setting->alias, why.message);
		return;
	}
	number_write_exactly(digits, clamp(number, -NUMBER_LIMIT, NUMBER_LIMIT));
	text_join(joined, "|", digits);
}

static bool read_value(struct loading *loading, const struct field *setting,
                       const struct node *node, union value *value, struct diag *why)
{
	struct text joined = {0};

	if (setting->type != FIELD_TEXT && node->text)
		return read_scalar(setting->type, node->text, &value->number, why);
	if (setting->type != FIELD_TEXT)
		return FAIL(why, "it must be one value, not a list");
	if (node->text)
		return FAIL(why, "it must be a list between < and >");
	FOR_EACH_CHILD(item, node)
		add_item(loading, setting, item, &joined);
	value->text = arena_adopt(&loading->rules->memory, &joined);
	return true;
}

static bool load_setting(struct loading *loading, const struct field *setting,
                         const struct node *node)
{
	const struct field bounded = rules_setting(loading->rules, setting);
	union value value;
	struct diag why;

	if (setting->type == FIELD_WORD && node->text) {
		if (!read_word(setting, node->text, &value.number, &why))
			return LOADING_FAIL(loading, node->line, "%s: %s", setting->alias,
			                    why.message);
	} else if (!read_value(loading, setting, node, &value, &why)) {
		loading_warn(loading, node->line, "%s: %s, so Forge puts the default in its place",
		             setting->alias, why.message);
		value = rules_default(loading->rules, setting);
	}
	return loading_set(loading, &bounded, value, node->line);
}

static enum visit visit(const char *key, const struct node *node, void *context)
{
	struct loading *loading = context;
	const struct field *setting = loading_find_setting(loading, key);

	if (list_has(PASSED_OVER, key))
		return VISIT_DONE;
	if (node->kind == NODE_OBJECT)
		return VISIT_INSIDE;
	if (!setting || !setting->alias || strcmp(setting->alias, key) != 0) {
		loading_warn_unknown_key(loading, node->line, key);
		return VISIT_DONE;
	}
	return load_setting(loading, setting, node) ? VISIT_DONE : VISIT_FAILED;
}

bool load_cfg(struct loading *loading)
{
	const struct parsed *parsed = &loading->file->parsed;

	if (!parsed->root)
		return LOADING_FAIL(loading, parsed->error_line, "broken Forge config: %s",
		                    parsed->error.message);
	if (parsed->error_line > 0)
		loading_warn(loading, parsed->error_line, "%s", parsed->error.message);
	if (!forge_cfg_find(parsed->root, "general", "locationalarmor"))
		loading_warn(loading, 0,
		             "with no category locationalarmor this is for First Aid 1.6.14 or "
		             "before, whose armor and overflow are not modelled");
	return node_walk(parsed->root, visit, loading);
}
