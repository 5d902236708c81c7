/* Gson's conversions: quoted numbers and flags are fine, and so is a number for a string. */
#include "config/lenient.h"
#include "systems/dragonminez/load.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

bool gson_discard(struct loading *loading, long line, const char *key, const char *cause)
{
	loading_warn(loading, line,
	             "%.80s%s%s, so the game discards the whole file and uses its defaults",
	             key ? key : "", key ? ": " : "", cause);
	return false;
}

static size_t count_digits(const char *text)
{
	return strspn(text, "0123456789");
}

/* What Gson holds as a string: that includes a bare number such as .5, which JSON does not allow.
 */
static const char *string_of(const struct node *node)
{
	const char *spelling = node->spelling;

	if (spelling && !is_standard_number(spelling, strlen(spelling)))
		return spelling;
	return node->text;
}

/* As Java's Double.parseDouble(), which allows blanks around it and a suffix, as in 0.5f. */
static bool parse_double(const char *text, double *number)
{
	static const char blanks[] = " \t\r\n";
	char *end;

	text += strspn(text, blanks);
	const char *digits = text + (*text == '+' || *text == '-');

	*number = strtod(text, &end);
	size_t length = (size_t)(end - text);

	if (length == 0)
		return false;
	if (isalpha((unsigned char)*digits))
		return strcmp(digits, "NaN") == 0 || strcmp(digits, "Infinity") == 0;
	if (strncasecmp(digits, "0x", 2) == 0 && strcspn(text, "pP") >= length)
		return false;
	end += *end != '\0' && strchr("fFdD", *end);
	return end[strspn(end, blanks)] == '\0';
}

/* As Java's Integer.parseInt(). */
static bool is_integer(const char *text)
{
	const char *digits = text + (*text == '+' || *text == '-');
	double number = strtod(text, NULL);

	if (count_digits(digits) == 0 || digits[count_digits(digits)] != '\0')
		return false;
	return number >= INT32_MIN && number <= INT32_MAX;
}

static bool converts(const struct node *node, enum node_kind wanted)
{
	const char *string = string_of(node);
	double number;

	if (node->kind == NODE_NULL)
		return true;
	if (string && wanted == NODE_NUMBER)
		return parse_double(string, &number);
	if (string)
		return wanted == NODE_STRING || wanted == NODE_FLAG;
	if (wanted == NODE_STRING)
		return node->kind == NODE_NUMBER || node->kind == NODE_FLAG;
	return node->kind == wanted;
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

bool gson_check_strings(struct loading *loading, const struct node *list)
{
	if (!gson_check(loading, list, NODE_ARRAY))
		return false;
	FOR_EACH_CHILD(item, list)
		if (!converts(item, NODE_STRING))
			return gson_discard(loading, item->line, list->key,
			                    "each item must be a string");
	return true;
}

/* A bare number loses its fraction, but one that is held as a string must have none. */
static bool check_integer(struct loading *loading, const struct node *node)
{
	const char *string = string_of(node);
	struct diag cause;

	if (!string || is_integer(string))
		return gson_check(loading, node, NODE_NUMBER);
	diag_set(&cause, "it must be a whole number, not " QUOTED, string);
	return gson_discard(loading, node->line, node->key, cause.message);
}

bool gson_check_setting(struct loading *loading, const struct node *node,
                        const struct field *setting)
{
	if (!node)
		return true;
	if (setting->type == FIELD_WHOLE)
		return check_integer(loading, node);
	if (setting->type == FIELD_NUMBER)
		return gson_check(loading, node, NODE_NUMBER);
	if (setting->type == FIELD_FLAG)
		return gson_check(loading, node, NODE_FLAG);
	if (setting->type == FIELD_WORD && node->kind == NODE_FLAG)
		return gson_discard(loading, node->line, node->key,
		                    "it must be a name, not true or false");
	return is_list(setting) ? gson_check_strings(loading, node)
	                        : gson_check(loading, node, NODE_STRING);
}

bool gson_check_map(struct loading *loading, const struct node *map, enum node_kind values)
{
	if (!gson_check(loading, map, NODE_OBJECT))
		return false;
	FOR_EACH_CHILD(member, map)
		if (!gson_check(loading, member, values))
			return false;
	return true;
}

static double gson_number(const struct node *node)
{
	double number = node->number;

	return !node->text || parse_double(node->text, &number) ? number : NAN;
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
	const char *string = string_of(node);

	if (!string)
		return node->number != 0;
	if (strcasecmp(string, "true") != 0 && strcasecmp(string, "false") != 0)
		loading_warn(loading, node->line, "%s: the game reads " QUOTED " as false",
		             node->key, string);
	return strcasecmp(string, "true") == 0;
}

/* Java keeps the lowest 32 bits of an integer that is too large. */
static double read_integer(struct loading *loading, const struct node *node)
{
	double number = trunc(gson_number(node));

	if (!(fabs(number) <= NUMBER_LIMIT) || (number >= INT32_MIN && number <= INT32_MAX))
		return number;
	double wrapped = number - 0x1p32 * floor((number + 0x1p31) / 0x1p32);

	loading_warn(loading, node->line,
	             "%s: %.0f is too large for the game, which reads it as %.0f", node->key,
	             number, wrapped);
	return wrapped;
}

/* Whether a later release of the same series is known, which would rewrite the file. */
static bool is_outdated(const struct config_file *file)
{
	const char *version = node_string(file->parsed.root, VERSION_KEY);

	if (!version || strlen(version) <= strlen("2.1."))
		return true;
	long patch = strtol(version + strlen("2.1."), NULL, 10);

	return patch < (starts_with(version, "2.1.") ? 3 : 1);
}

static void note_loss_on_upgrade(struct loading *loading, const struct node *node,
                                 const struct field *setting)
{
	bool has_point = setting->type == FIELD_WHOLE && node->spelling && !node->is_whole;

	if ((has_point || string_of(node)) && is_outdated(loading->file))
		loading_note(
			loading, node->line,
			"%s: a newer game drops this value when it upgrades the file; write it %s",
			node->key,
			has_point ? "as a whole number" : "as plain JSON, without quotes");
}

double gson_value(struct loading *loading, const struct node *node, const struct field *setting)
{
	note_loss_on_upgrade(loading, node, setting);
	if (setting->type == FIELD_FLAG)
		return read_flag(loading, node);
	return setting->type == FIELD_WHOLE ? read_integer(loading, node) : gson_number(node);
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

	bool is_mended = setting->slot == DMZ_PARITY_VALUE &&
	                 rules_edition(loading->rules, loading->system) == DMZ_2_2_1;

	for (size_t i = 0; i < COUNT_OF(stale); i++)
		if (stale[i].slot == setting->slot && !is_mended)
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
		value.number = gson_value(loading, node, setting);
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
