/* From an object of a file to a record, by the table of its keys. */
#include "systems/dragonminez/load.h"

/* The objects inside a class, which hold some of its keys. */
static const char *const class_parts[] = {"baseStats", "statScaling", "passive"};

static const struct node *node_for(const struct node *object, enum record_kind kind,
                                   const struct field *key)
{
	const char *path = key->name;
	char step[LIST_ITEM_SIZE];

	if (kind == RECORD_CLASS && key->slot < CLASS_BASE)
		object = node_get(object, "statScaling");
	while (list_next(&path, '.', step))
		object = node_get(object, step);
	return object;
}

static bool check_key(struct loading *loading, const struct node *node, enum record_kind kind,
                      const struct field *key)
{
	if (key->use == USE_UNKNOWN)
		return gson_check(loading, node, NODE_ARRAY);
	if (kind == RECORD_FORM && key->slot == FORM_INCOMPATIBLE)
		return gson_check_strings(loading, node);
	return gson_check_setting(loading, node, key);
}

static bool check_class_parts(struct loading *loading, const struct node *class)
{
	for (size_t i = 0; i < COUNT_OF(class_parts); i++)
		if (!gson_check(loading, node_get(class, class_parts[i]), NODE_OBJECT))
			return false;
	return gson_check_map(loading, node_get(node_get(class, "passive"), "values"), NODE_NUMBER);
}

bool dmz_check_records(struct loading *loading, const struct node *map, enum record_kind kind)
{
	if (!gson_check_map(loading, map, NODE_OBJECT))
		return false;
	FOR_EACH_CHILD(object, map) {
		if (kind == RECORD_CLASS && !check_class_parts(loading, object))
			return false;
		FOR_EACH_FIELD(key, &record_keys[kind])
			if (!check_key(loading, node_for(object, kind, key), kind, key))
				return false;
	}
	return true;
}

static const char *text_of(struct loading *loading, const struct node *node,
                           const struct field *key)
{
	struct text joined = {0};

	if (node->kind != NODE_ARRAY)
		return gson_text(loading, node);
	if (key->use == USE_UNKNOWN)
		return node->count > 0 ? gson_text(loading, node) : "";
	FOR_EACH_CHILD(item, node)
		if (*gson_text(loading, item))
			text_join(&joined, "|", gson_text(loading, item));
	return arena_adopt(&loading->rules->memory, &joined);
}

static bool read_value(struct loading *loading, const struct node *node, const struct record_id *id,
                       const struct field *key, union value *value)
{
	struct diag why;

	if (key->type == FIELD_TEXT) {
		value->text = text_of(loading, node, key);
		return true;
	}
	value->number = gson_value(loading, node, key);
	if (!loading_check_number(loading, node->line, node->key, value->number))
		return false;
	if (field_is_numeric(key) && field_fit(key, &value->number, &why) == FIELD_CLAMPED)
		loading_warn(loading, node->line, "%.200s%s: %s", id->prefix, key->name,
		             why.message);
	return true;
}

/* Of the keys whose path in the record starts with `path`, and has no further dot. */
static void warn_of_slips(struct loading *loading, const struct node *object, enum record_kind kind,
                          const char *path)
{
	static const char *const near_but_known = "tpCostMultiplier|tpGainMultiplier|"
						  "xpCostMultiplier|xpGainMultiplier|castTimeTicks";
	const char *known[CLASS_KEYS + COUNT_OF(class_parts)];
	size_t count = 0;

	FOR_EACH_FIELD(key, &record_keys[kind])
		if (starts_with(key->name, path) && !strchr(key->name + strlen(path), '.'))
			known[count++] = key->name + strlen(path);
	for (size_t i = 0; kind == RECORD_CLASS && !*path && i < COUNT_OF(class_parts); i++)
		known[count++] = class_parts[i];
	FOR_EACH_CHILD(member, object)
		if (!list_has(near_but_known, member->key))
			gson_warn_unknown(loading, member, known, count, !*path);
}

static void warn_of_unknown_keys(struct loading *loading, const struct node *object,
                                 enum record_kind kind)
{
	const char *scalings[CLASS_BASE];

	warn_of_slips(loading, object, kind, "");
	if (kind != RECORD_CLASS)
		return;
	warn_of_slips(loading, node_get(object, "baseStats"), kind, "baseStats.");
	for (int key = 0; key < CLASS_BASE; key++)
		scalings[key] = record_keys[kind].rows[key].name;
	FOR_EACH_CHILD(member, node_get(object, "statScaling"))
		gson_warn_unknown(loading, member, scalings, CLASS_BASE, false);
}

bool dmz_load_record(struct loading *loading, const struct node *object, const struct record_id *id,
                     union value *values)
{
	const struct place *whole = loading_place(loading, object->line);

	warn_of_unknown_keys(loading, object, id->kind);
	FOR_EACH_FIELD(key, &record_keys[id->kind]) {
		const struct node *node = node_for(object, id->kind, key);
		bool is_given = node && node->kind != NODE_NULL;

		if (is_given && !read_value(loading, node, id, key, &values[key->slot]))
			return false;
		dmz_put_record_key(loading->rules, id, key->slot, values[key->slot],
		                   is_given ? loading_place(loading, node->line) : whole);
	}
	return true;
}

void dmz_keep_unmodelled(struct loading *loading, const char *prefix, const struct node *node)
{
	struct rules *rules = loading->rules;

	if (!node)
		return;
	bool is_object = node->kind == NODE_OBJECT;
	const char *key =
		arena_printf(&rules->memory, "%s%s%s", prefix, node->key, is_object ? "." : "");

	if (is_object) {
		FOR_EACH_CHILD(member, node)
			dmz_keep_unmodelled(loading, key, member);
		return;
	}
	struct text value = {0};

	if (node->text)
		text_add(&value, node->text);
	else
		node_write(node, &value);
	if (!rules_entry(rules, key) || rules_entry(rules, key)->use == USE_UNKNOWN)
		rules_put_entry(rules,
		                &(struct entry){&dragonminez_system, key, text_string(&value),
		                                .place = loading_place(loading, node->line),
		                                .use = USE_UNKNOWN});
	text_free(&value);
}
