/* Gson's conversions: quoted numbers and flags are fine, and so is a number for a string. */
#include "data/minecraft_ids.h"
#include "systems/dragonminez/load.h"

#include <strings.h>

bool gson_discard(struct loading *loading, long line, const char *key, const char *cause)
{
	loading_warn(loading, line,
	             "%.80s%s%s, so the game discards the whole file and uses its defaults",
	             key ? key : "", key ? ": " : "", cause);
	return false;
}

static bool is_quoted_number(const char *text)
{
	return (number_spelling(text) != SPELT_AS_TEXT && !strpbrk(text, ",%")) ||
	       id_list_has("NaN|Infinity|-Infinity", text);
}

static bool converts(const struct node *node, enum node_kind wanted)
{
	if (node->kind == wanted || node->kind == NODE_NULL)
		return true;
	if (wanted == NODE_STRING)
		return node->kind == NODE_NUMBER || node->kind == NODE_FLAG;
	return node->text &&
	       (wanted == NODE_FLAG || (wanted == NODE_NUMBER && is_quoted_number(node->text)));
}

bool gson_check(struct loading *loading, const struct node *node, enum node_kind wanted)
{
	struct diag cause;

	if (!node || converts(node, wanted))
		return true;
	diag_set(&cause, "it must be %s, not %s", node_kind_name(wanted),
	         node_kind_name(node->kind));
	return gson_discard(loading, node->line, node->key, cause.message);
}

/* The only setting that is a list in its file has a default of several items. */
static bool is_list(const struct field *setting)
{
	return setting->type == FIELD_TEXT && strchr(setting->initial.text, '|');
}

bool gson_check_setting(struct loading *loading, const struct node *node,
                        const struct field *setting)
{
	return gson_check(loading, node,
	                  field_is_numeric(setting)     ? NODE_NUMBER
	                  : setting->type == FIELD_FLAG ? NODE_FLAG
	                  : is_list(setting)            ? NODE_ARRAY
	                                                : NODE_STRING);
}

bool gson_check_map(struct loading *loading, const struct node *map, enum node_kind values)
{
	struct name_map seen = {0};
	bool fine = gson_check(loading, map, NODE_OBJECT);

	for (size_t i = 0; fine && map && i < map->count; i++) {
		struct node *member = &map->children[i];
		const struct node *earlier = name_map_get(&seen, member->key);

		if (earlier && strcmp(earlier->key, member->key) == 0)
			fine = gson_discard(loading, member->line, member->key,
			                    "a map may not repeat a key");
		else
			fine = gson_check(loading, member, values);
		name_map_put(&seen, member->key, member);
	}
	name_map_free(&seen);
	return fine;
}

double gson_number(const struct node *node)
{
	double number = node->number;
	struct diag why;

	if (node->text && !number_read(node->text, MARK_POINT, PERCENT_REFUSED, &number, &why))
		return NAN;
	return number;
}

const char *gson_text(struct loading *loading, const struct node *node)
{
	struct text text = {0};

	if (!node || node->kind == NODE_NULL)
		return "";
	if (node->text)
		return node->text;
	node_write(node, &text);
	return arena_adopt(&loading->rules->memory, &text);
}

int gson_relation(struct loading *loading, const struct node *node)
{
	const char *name = gson_text(loading, node);

	for (int relation = 0; relation < RELATIONS; relation++)
		if (strcmp(name, relation_names[relation]) == 0)
			return relation;
	loading_warn(
		loading, node->line,
		"%.80s: " QUOTED
		" is not HOSTILE, NEUTRAL or FRIENDLY, in capitals, so the game takes it as unset",
		node->key, name);
	return -1;
}

static bool read_flag(struct loading *loading, const struct node *node)
{
	if (!node->text)
		return node->number != 0;
	if (strcasecmp(node->text, "true") != 0 && strcasecmp(node->text, "false") != 0)
		loading_warn(loading, node->line, "%s: the game reads " QUOTED " as false",
		             node->key, node->text);
	return strcasecmp(node->text, "true") == 0;
}

/* Only the getters that clamp are ready for null, and four of them still hold older defaults. */
static bool load_null(struct loading *loading, const struct node *node, const struct field *setting)
{
	static const struct preset stale[] = {
		{DMZ_NEGATION_THRESHOLD, {3}},
		{DMZ_PARITY_VALUE, {0.25}},
		{DMZ_ZERO_RATIO, {5}},
		{DMZ_ADAPTIVE_CAP, {0.7}},
	};

	for (size_t i = 0; i < COUNT_OF(stale); i++)
		if (stale[i].slot == setting->slot)
			return loading_set(loading, setting, stale[i].value, node->line);
	if (setting->bounds != BOUNDS_CLAMP)
		return LOADING_FAIL(loading, node->line,
		                    "%s: the game has no value to use for null", node->key);
	return loading_set(loading, setting, rules_default(loading->rules, setting), node->line);
}

bool gson_load_setting(struct loading *loading, const struct node *node,
                       const struct field *setting)
{
	union value value = {0};
	struct diag why;

	if (setting->type == FIELD_WORD)
		value.number = most(gson_relation(loading, node), RELATION_HOSTILE);
	else if (setting->type == FIELD_TEXT && node->kind != NODE_ARRAY)
		value.text = gson_text(loading, node);
	else if (setting->type == FIELD_TEXT)
		loading_convert(loading, setting, node, &value, &why);
	else if (node->kind == NODE_NULL)
		return load_null(loading, node, setting);
	else
		value.number =
			setting->type == FIELD_FLAG ? read_flag(loading, node) : gson_number(node);
	return loading_set(loading, setting, value, node->line);
}

void gson_warn_unknown(struct loading *loading, const struct node *member, const char *const *known,
                       size_t count, bool only_slips)
{
	struct suggestion suggestion = {.typed = member->key};

	for (size_t i = 0; i < count; i++) {
		if (strcmp(member->key, known[i]) == 0)
			return;
		suggestion_offer(&suggestion, known[i]);
	}
	if (!only_slips || suggestion_is_close(&suggestion))
		loading_warn_ignored(loading, member->line, &suggestion);
}
