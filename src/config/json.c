#include "config/lenient.h"
#include "support/memory.h"

#include <jansson.h>
#include <stdlib.h>

static void convert(json_t *json, struct arena *memory, struct node *node);

static void convert_object(json_t *json, struct arena *memory, struct node *node)
{
	node->children = arena_allocate(memory, json_object_size(json), sizeof(*node->children));
	for (void *at = json_object_iter(json); at; at = json_object_iter_next(json, at)) {
		struct node *member = &node->children[node->count++];
		const char *numbered_key = json_object_iter_key(at);

		member->line = strtol(numbered_key, NULL, 10);
		member->key = arena_string(memory, strchr(numbered_key, ' ') + 1);
		convert(json_object_iter_value(at), memory, member);
	}
}

static void convert_array(json_t *json, struct arena *memory, struct node *node)
{
	node->count = json_array_size(json);
	node->children = arena_allocate(memory, node->count, sizeof(*node->children));
	for (size_t i = 0; i < node->count; i++) {
		struct node *item = &node->children[i];

		item->line = node->line;
		convert(json_array_get(json, i), memory, item);
		if (item->count > 0)
			item->line = item->children[0].line;
	}
}

static void convert(json_t *json, struct arena *memory, struct node *node)
{
	if (json_is_object(json)) {
		node->kind = NODE_OBJECT;
		convert_object(json, memory, node);
	} else if (json_is_array(json)) {
		node->kind = NODE_ARRAY;
		convert_array(json, memory, node);
	} else if (json_is_string(json)) {
		node->kind = NODE_STRING;
		node->text = arena_string(memory, json_string_value(json));
	} else if (json_is_number(json)) {
		node->kind = NODE_NUMBER;
		node->number = json_number_value(json);
	} else if (json_is_boolean(json)) {
		node->kind = NODE_FLAG;
		node->number = json_is_true(json);
	}
}

/* Left to itself, Jansson reports some failed allocations as syntax errors. */
static void *allocate_for_jansson(size_t size)
{
	return reallocate(NULL, size, 1);
}

static json_t *load(const char *bytes, bool number_keys, struct parsed *parsed)
{
	struct text strict = {0};
	json_error_t error;
	json_t *json = NULL;

	json_set_alloc_funcs(allocate_for_jansson, free);
	if (make_strict(bytes, number_keys, &strict, parsed)) {
		json = json_loads(text_string(&strict), JSON_DECODE_INT_AS_REAL, &error);
		if (!json) {
			parsed->error_line = error.line;
			diag_set(&parsed->error, "%s", error.text);
		}
	}
	text_free(&strict);
	return json;
}

void parse_json(const char *bytes, struct arena *memory, struct parsed *parsed)
{
	*parsed = (struct parsed){0};
	json_t *json = load(bytes, true, parsed);

	if (!json) {
		/* Once more, for a message that quotes the keys as they were written. */
		json_decref(load(bytes, false, parsed));
		return;
	}
	struct node *root = arena_allocate(memory, 1, sizeof(*root));

	root->line = 1;
	convert(json, memory, root);
	json_decref(json);
	parsed->root = root;
}
