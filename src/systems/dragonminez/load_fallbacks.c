/* fallbackCompatibility, and the lines of it that can never take effect. */
#include "support/memory.h"
#include "systems/dragonminez/load.h"
#include "systems/dragonminez/pattern.h"

#include <stdlib.h>

/* Each line is tested against all those before it. */
enum { FALLBACK_LIMIT = 1000 };

enum { PATTERN_KEY, CATEGORY_KEY, KEYS };
static const char *const keys[KEYS] = {"item_id_regex", "weapon_attributes"};

/* The lines so far that can take effect. */
struct lint {
	struct searcher *searcher;
	struct rival {
		struct pattern *pattern;
		bool is_stock;
	} * items;
	size_t count;
	size_t capacity;
};

static struct pattern *compile(struct loading *loading, const struct node *node, const char *text)
{
	struct diag why;
	struct pattern *pattern = pattern_compile(text, &why);

	if (!pattern)
		loading_error(loading, node->line, "%s: %s", node->key, why.message);
	return pattern;
}

bool dmz_check_pattern(struct loading *loading, const struct node *node, const char *text)
{
	struct pattern *pattern = compile(loading, node, text);
	bool compiles = pattern != NULL;

	pattern_free(pattern);
	return compiles;
}

static bool is_stock(struct fallback fallback)
{
	for (size_t i = 0; i < STOCK_FALLBACK_COUNT; i++)
		if (strcmp(fallback.pattern, stock_fallbacks[i].pattern) == 0 &&
		    strcmp(fallback.category, stock_fallbacks[i].category) == 0)
			return true;
	return false;
}

/* With no anchor or look-around, a pattern that finds a word finds it inside any id too. */
static bool ignores_surroundings(const char *pattern)
{
	return !strpbrk(pattern, "^$\\") && !strstr(pattern, "(?") && !strstr(pattern, "(*");
}

static const struct rival *finder_of(const struct lint *lint, const char *word)
{
	for (size_t i = 0; i < lint->count; i++)
		if (ignores_surroundings(pattern_text(lint->items[i].pattern)) &&
		    pattern_search(lint->items[i].pattern, word, lint->searcher) == SEARCH_FOUND)
			return &lint->items[i];
	return NULL;
}

/* An earlier line that is the same; or one of those that between them take all of its words. */
static const struct rival *shadow_over(const struct lint *lint, const char *pattern)
{
	const struct rival *shadow = NULL;
	char word[LIST_ITEM_SIZE];

	for (size_t i = 0; *pattern && i < lint->count; i++)
		if (strcmp(pattern, pattern_text(lint->items[i].pattern)) == 0)
			return &lint->items[i];
	while (list_next(&pattern, '|', word)) {
		const struct rival *finder =
			pattern_is_literal(word) ? finder_of(lint, word) : NULL;

		if (!finder)
			return NULL;
		if (!shadow || shadow->is_stock)
			shadow = finder;
	}
	return shadow;
}

/* The stock list has one line of each fault, which are not the user's to mend. */
static bool lint_line(struct loading *loading, struct lint *lint, const struct node *item,
                      struct fallback fallback)
{
	const struct node *source = node_get(item, keys[PATTERN_KEY]);
	struct pattern *pattern = compile(loading, source ? source : item, fallback.pattern);
	bool stock = is_stock(fallback);

	if (!pattern)
		return false;
	if (!dmz_category_exists(loading->rules, fallback.category)) {
		if (!stock)
			loading_warn(loading, item->line,
			             QUOTED " is not a weapon category that hitcalc knows, so the "
			                    "pattern " QUOTED " is passed over",
			             fallback.category, fallback.pattern);
		pattern_free(pattern);
		return true;
	}
	const struct rival *shadow = shadow_over(lint, fallback.pattern);

	if (shadow && !(stock && shadow->is_stock && strcmp(fallback.pattern, "soul_knife") == 0))
		loading_warn(loading, item->line,
		             "the pattern " QUOTED " never wins: the earlier " QUOTED " shadows it",
		             fallback.pattern, pattern_text(shadow->pattern));
	PUSH(lint, (struct rival){pattern, stock});
	return true;
}

static bool load_line(struct loading *loading, struct lint *lint, const struct node *item,
                      size_t index)
{
	const struct fallback fallback = {gson_text(loading, node_get(item, keys[PATTERN_KEY])),
	                                  gson_text(loading, node_get(item, keys[CATEGORY_KEY]))};

	if (item->kind == NODE_NULL) {
		loading_warn(loading, item->line,
		             "fallbackCompatibility: item %zu is null, as the game reads a "
		             "trailing comma; it is passed over",
		             index + 1);
		return true;
	}
	FOR_EACH_CHILD(member, item)
		gson_warn_unknown(loading, member, keys, KEYS, false);
	dmz_put_fallback(loading->rules, index, fallback, loading_place(loading, item->line));
	return lint_line(loading, lint, item, fallback);
}

static bool load(struct loading *loading, const struct node *list)
{
	if (list->count > FALLBACK_LIMIT)
		return LOADING_FAIL(loading, list->line, "%s: it is over the limit of %d patterns",
		                    list->key, FALLBACK_LIMIT);
	struct lint lint = {.searcher = searcher_create()};
	bool fine = true;

	rules_remove_entries(loading->rules, FALLBACK_ENTRY, loading_place(loading, list->line));
	for (size_t i = 0; fine && i < list->count; i++)
		fine = load_line(loading, &lint, &list->children[i], i);
	for (size_t i = 0; i < lint.count; i++)
		pattern_free(lint.items[i].pattern);
	free(lint.items);
	searcher_free(lint.searcher);
	return fine;
}

static bool check(struct loading *loading, const struct node *list)
{
	if (!gson_check(loading, list, NODE_ARRAY))
		return false;
	FOR_EACH_CHILD(item, list)
		if (!gson_check(loading, item, NODE_OBJECT) ||
		    !gson_check(loading, node_get(item, keys[PATTERN_KEY]), NODE_STRING) ||
		    !gson_check(loading, node_get(item, keys[CATEGORY_KEY]), NODE_STRING))
			return false;
	return true;
}

const struct section fallbacks_section = {check, load};
