#include "systems/locational/forge.h"

#include <strings.h>

#define ID_LETTERS "abcdefghijklmnopqrstuvwxyz0123456789_-./:"

static union value take_default(struct loading *loading, const char *key,
                                const struct field *setting, long line, const char *why)
{
	loading_warn(loading, line, "%s: %s, so Forge puts the default in its place", key, why);
	return rules_default(loading->rules, setting);
}

/* Forge ignores letter case, and nothing else. */
static union value read_word(struct loading *loading, const char *key, const struct field *setting,
                             const struct node *node)
{
	struct suggestion suggestion = {.typed = node->text};
	struct diag why;

	for (size_t i = 0; i < setting->words.count; i++) {
		if (strcasecmp(node->text, word_at(&setting->words, i)) == 0)
			return (union value){(double)i};
		suggestion_offer(&suggestion, word_at(&setting->words, i));
	}
	diag_set(&why, QUOTED " is not one of its words", node->text);
	if (suggestion.best)
		diag_append(&why, " (the nearest is %s)", suggestion.best);
	return take_default(loading, key, setting, node->line, why.message);
}

static bool is_quoted_flag(const struct node *node)
{
	return node->text && (!strcasecmp(node->text, "true") || !strcasecmp(node->text, "false"));
}

union value forge_read_value(struct loading *loading, const char *key, const struct field *setting,
                             const struct node *node)
{
	union value value;
	struct diag why;

	if (setting->type == FIELD_WORD && node->text)
		return read_word(loading, key, setting, node);
	if (setting->type == FIELD_FLAG && is_quoted_flag(node)) {
		loading_warn(loading, node->line,
		             "%s: Forge lets a flag in quotes pass, and the game can crash when it "
		             "reads it; remove the quotes",
		             key);
		return (union value){strcasecmp(node->text, "true") == 0};
	}
	if (!loading_convert(loading, setting, node, &value, &why))
		return take_default(loading, key, setting, node->line, why.message);
	bool in_range = value.number >= setting->low && value.number <= setting->high;

	if (setting->type == FIELD_WHOLE && in_range && value.number != trunc(value.number))
		loading_warn(loading, node->line,
		             "%s: it is a whole number, so the game cuts %.12g to %.12g", key,
		             value.number, trunc(value.number));
	return value;
}

static bool is_allowed(const struct node *item, struct forge_items items, struct diag *why)
{
	if (items.kind == ITEMS_ARE_IDS)
		return item->text || FAIL(why, "%s is not an id", node_kind_name(item->kind));
	if (item->kind != NODE_NUMBER)
		return FAIL(why, "%s is not a number", node_kind_name(item->kind));
	if (items.kind == ITEMS_ARE_WHOLE && !item->is_whole)
		return FAIL(why, "an item must be a whole number, written with no point");
	if (item->number >= items.low && item->number <= items.high)
		return true;
	return FAIL(why, "%.12g is not from %g to %g", item->number, items.low, items.high);
}

/* A misspelt id keeps its place, since the lists are paired by position. */
static void add_item(struct loading *loading, const char *key, const struct node *item,
                     struct text *joined)
{
	if (joined->length > 0)
		text_put(joined, '|');
	if (!item->text) {
		node_write(item, joined);
	} else if (*item->text && item->text[strspn(item->text, ID_LETTERS)] == '\0') {
		text_add(joined, item->text);
	} else {
		loading_warn(loading, item->line,
		             "%s: " QUOTED " names nothing, as an id has no capitals or blanks",
		             key, item->text);
		text_add(joined, "none");
	}
}

union value forge_read_list(struct loading *loading, const char *key, const struct field *setting,
                            const struct node *list, struct forge_items items)
{
	struct text joined = {0};
	struct diag why;

	if (list->kind != NODE_ARRAY) {
		diag_set(&why, "it must be a list, not %s", node_kind_name(list->kind));
		return take_default(loading, key, setting, list->line, why.message);
	}
	if (list->count == 0)
		return (union value){.text = ""};
	FOR_EACH_CHILD(item, list) {
		if (is_allowed(item, items, &why))
			add_item(loading, key, item, &joined);
		else
			loading_warn(loading, item->line, "%s: %s, so Forge removes that item", key,
			             why.message);
	}
	if (joined.length == 0)
		return take_default(loading, key, setting, list->line, "no item is left");
	return (union value){.text = arena_adopt(&loading->rules->memory, &joined)};
}
