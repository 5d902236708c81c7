#include "engine/loading.h"

#include "engine/lookup.h"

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

void loading_warn_unknown_key(struct loading *loading, long line, const char *key)
{
	struct suggestion suggestion = {.typed = key};
	struct diag warning;

	if (loading->warnings->count == WARNINGS_LIMIT)
		return;
	FOR_EACH_FIELD(setting, loading->system->tables[SETTINGS])
		if (!setting->hidden)
			suggestion_offer(&suggestion, rules_key(loading->rules, setting));
	diag_set(&warning, "unknown key \"%.200s\", which the game ignores", key);
	suggestion_append(&suggestion, "", &warning);
	loading_warn(loading, line, "%s", warning.message);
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
	const char *copy = arena_string(&loading->rules->memory, text_string(&joined));

	text_free(&joined);
	return copy;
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
		return field_read(setting, node->text, MARK_POINT, value, why) == FIELD_OK;
	value->number = node->number;
	return true;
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

		if (!(fabs(value.number) <= NUMBER_LIMIT))
			return LOADING_FAIL(
				loading, line,
				"%s: the number must be finite, within the limit of 1e12", key);
		if (status == FIELD_BAD)
			return LOADING_FAIL(loading, line, "%s: %s", key, why.message);
		if (status == FIELD_CLAMPED)
			loading_warn(loading, line, "%s: %s", key, why.message);
	}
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
