#include "engine/loading.h"

#include "engine/lookup.h"
#include "support/hash.h"

const struct place *loading_place(struct loading *loading, long line)
{
	struct place *place = arena_allocate(&loading->rules->memory, 1, sizeof(*place));

	*place = (struct place){ORIGIN_CONFIG, loading->file->path, line};
	return place;
}

static void locate(const struct loading *loading, long line, struct diag *diag)
{
	if (loading->file && line > 0)
		diag_prepend(diag, "%s:%ld: ", loading->file->path, line);
	else if (loading->file)
		diag_prepend(diag, "%s: ", loading->file->path);
}

void loading_warn(struct loading *loading, long line, const char *format, ...)
{
	struct diag warning;
	va_list arguments;

	va_start(arguments, format);
	diag_vset(&warning, format, arguments);
	va_end(arguments);
	locate(loading, line, &warning);
	warn(loading->warnings, "%s", warning.message);
}

void loading_note(struct loading *loading, long line, const char *format, ...)
{
	struct diag note;
	va_list arguments;

	va_start(arguments, format);
	diag_vset(&note, format, arguments);
	va_end(arguments);
	locate(loading, line, &note);
	add_note(loading->warnings, "%s", note.message);
}

void loading_error(struct loading *loading, long line, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	diag_vset(loading->diag, format, arguments);
	va_end(arguments);
	locate(loading, line, loading->diag);
}

const struct field *loading_find_setting(const struct loading *loading, const char *key)
{
	FOR_EACH_FIELD(setting, loading->system->tables[SETTINGS])
		if (!setting->hidden && (strcmp(key, setting->name) == 0 ||
		                         (setting->alias && strcmp(key, setting->alias) == 0)))
			return setting;
	return NULL;
}

bool loading_check_number(struct loading *loading, long line, const char *key, double number)
{
	return fabs(number) <= NUMBER_LIMIT || LOADING_FAIL(loading, line, BEYOND_THE_LIMIT, key);
}

void loading_warn_ignored(struct loading *loading, long line, const struct suggestion *suggestion)
{
	struct diag warning;

	diag_set(&warning, "unknown key \"%.200s\", which the game ignores", suggestion->typed);
	suggestion_append(suggestion, "", &warning);
	loading_warn(loading, line, "%s", warning.message);
}

void loading_warn_unknown_key(struct loading *loading, long line, const char *key)
{
	struct suggestion suggestion = {.typed = key};

	if (loading->warnings->count == WARNINGS_LIMIT)
		return;
	FOR_EACH_FIELD(setting, loading->system->tables[SETTINGS])
		if (!setting->hidden)
			suggestion_offer(&suggestion, rules_key(loading->rules, setting));
	loading_warn_ignored(loading, line, &suggestion);
}

static const char *join_list(struct loading *loading, const struct node *list)
{
	struct text joined = {0};

	FOR_EACH_CHILD(item, list) {
		if (item != list->children)
			text_put(&joined, '|');
		if (item->text)
			text_add(&joined, item->text);
		else
			node_write(item, &joined);
	}
	return arena_adopt(&loading->rules->memory, &joined);
}

bool loading_convert(struct loading *loading, const struct field *setting, const struct node *node,
                     union value *value, struct diag *why)
{
	enum node_kind wanted = field_is_numeric(setting)     ? NODE_NUMBER
	                        : setting->type == FIELD_FLAG ? NODE_FLAG
	                                                      : NODE_STRING;

	if (setting->type == FIELD_TEXT && node->kind == NODE_ARRAY) {
		value->text = join_list(loading, node);
		return true;
	}
	if (node->kind != wanted)
		return FAIL(why, "it must be %s, not %s", node_kind_name(wanted),
		            node_kind_name(node->kind));
	if (wanted == NODE_STRING)
		return field_read_cell(loading->rules->selection.catalog, setting, node->text,
		                       MARK_POINT, value, why) == FIELD_OK;
	value->number = node->number;
	return true;
}

/* A search finds backups and default configs too, of which the game reads only one. */
static void note_rival_file(struct loading *loading, const struct field *setting, union value value)
{
	const struct place *earlier = loading->rules->setting_places[setting->slot];
	const char *path = loading->file->path;
	struct diag note;

	if (loading->file->named || !earlier || !earlier->file ||
	    strcmp(earlier->file, path) == 0 ||
	    field_values_equal(setting, value, loading->rules->settings[setting->slot]))
		return;
	diag_set(&note, "%s overrides %s, as in %s; if the game reads only one, give -c that file",
	         path, earlier->file, rules_key(loading->rules, setting));
	warnings_add(loading->warnings, hash_string(hash_string(HASH_START, path), earlier->file),
	             true, note.message);
}

bool loading_set(struct loading *loading, const struct field *setting, union value value, long line)
{
	const char *key = rules_key(loading->rules, setting);
	struct diag why;

	if (!field_in_force(loading->rules, SETTINGS, setting)) {
		if (!field_values_equal(setting, value, loading->rules->settings[setting->slot]))
			loading_warn(loading, line, "%s: the edition that runs has no such setting",
			             key);
		return true;
	}
	if (field_is_numeric(setting)) {
		enum field_status status = field_fit(setting, &value.number, &why);

		if (!loading_check_number(loading, line, key, value.number))
			return false;
		if (status == FIELD_BAD)
			return LOADING_FAIL(loading, line, "%s: %s", key, why.message);
		if (status == FIELD_CLAMPED)
			loading_warn(loading, line, "%s: %s", key, why.message);
	}
	note_rival_file(loading, setting, value);
	loading->rules->settings[setting->slot] = value;
	loading->rules->setting_places[setting->slot] = loading_place(loading, line);
	return true;
}

enum visit loading_visit(struct loading *loading, const char *key, const struct node *node)
{
	const struct field *setting = loading_find_setting(loading, key);
	union value value;
	struct diag why;

	if (!setting && node->kind == NODE_OBJECT)
		return VISIT_INSIDE;
	if (!setting) {
		loading_warn_unknown_key(loading, node->line, key);
		return VISIT_DONE;
	}
	if (!loading_convert(loading, setting, node, &value, &why)) {
		loading_error(loading, node->line, "%s: %s", key, why.message);
		return VISIT_FAILED;
	}
	return loading_set(loading, setting, value, node->line) ? VISIT_DONE : VISIT_FAILED;
}
