#include "config/lenient.h"
#include "support/memory.h"

#include <jansson.h>
#include <stdlib.h>

struct converting {
	struct arena *memory;
	const struct scalar *next_scalar;
};

static void convert(json_t *json, struct converting *converting, struct node *node);

static void convert_object(json_t *json, struct converting *converting, struct node *node)
{
	node->children =
		arena_allocate(converting->memory, json_object_size(json), sizeof(*node->children));
	for (void *at = json_object_iter(json); at; at = json_object_iter_next(json, at)) {
		struct node *member = &node->children[node->count++];
		const char *numbered_key = json_object_iter_key(at);

		member->line = strtol(numbered_key, NULL, 10);
		member->key = arena_string(converting->memory, strchr(numbered_key, ' ') + 1);
		convert(json_object_iter_value(at), converting, member);
	}
}

static void convert_array(json_t *json, struct converting *converting, struct node *node)
{
	node->count = json_array_size(json);
	node->children = arena_allocate(converting->memory, node->count, sizeof(*node->children));
	for (size_t i = 0; i < node->count; i++) {
		struct node *item = &node->children[i];

		item->line = node->line;
		convert(json_array_get(json, i), converting, item);
		if (item->count > 0)
			item->line = item->children[0].line;
	}
}

static void convert_scalar(json_t *json, struct converting *converting, struct node *node)
{
	const struct scalar *scalar = converting->next_scalar++;

	if (!node->key)
		node->line = scalar->line;
	if (json_is_string(json)) {
		node->kind = NODE_STRING;
		node->text = arena_string(converting->memory, json_string_value(json));
	} else if (json_is_number(json)) {
		node->kind = NODE_NUMBER;
		node->number = json_number_value(json);
		node->spelling = arena_copy(converting->memory, scalar->bare, scalar->length);
		node->is_whole = strspn(node->spelling, "+-0123456789") == scalar->length;
	} else if (json_is_boolean(json)) {
		node->kind = NODE_FLAG;
		node->number = json_is_true(json);
	}
}

static void convert(json_t *json, struct converting *converting, struct node *node)
{
	if (json_is_object(json)) {
		node->kind = NODE_OBJECT;
		convert_object(json, converting, node);
	} else if (json_is_array(json)) {
		node->kind = NODE_ARRAY;
		convert_array(json, converting, node);
	} else {
		convert_scalar(json, converting, node);
	}
}

/* Left to itself, Jansson reports some failed allocations as syntax errors. */
static void *allocate_for_jansson(size_t size)
{
	return reallocate(NULL, size, 1);
}

/* Jansson ends its message with the text at the fault, which in a file with a login may be secret.
 */
static size_t length_to_show(const char *message, const char *bytes)
{
	const char *quotation = strstr(message, " near ");
	bool may_hold_login = strcasestr(bytes, "password") || strcasestr(bytes, "storage");

	return quotation && may_hold_login ? (size_t)(quotation - message) : strlen(message);
}

static json_t *load(const char *bytes, unsigned dialect, bool number_keys,
                    struct strict_json *strict, struct parsed *parsed)
{
	json_error_t error;

	if (!make_strict(bytes, dialect, number_keys, strict, parsed))
		return NULL;
	json_set_alloc_funcs(allocate_for_jansson, free);
	json_t *json = json_loads(text_string(&strict->text), JSON_DECODE_INT_AS_REAL, &error);

	if (!json) {
		parsed->error_line = error.line;
		diag_set(&parsed->error, "%.*s", (int)length_to_show(error.text, bytes),
		         error.text);
	}
	return json;
}

/* Once more, for a message that quotes the keys as they were written. */
static void explain_failure(const char *bytes, unsigned dialect, struct parsed *parsed)
{
	struct strict_json strict = {0};

	json_decref(load(bytes, dialect, false, &strict, parsed));
	strict_json_free(&strict);
}

void parse_json(const char *bytes, unsigned dialect, struct arena *memory, struct parsed *parsed)
{
	struct strict_json strict = {0};

	*parsed = (struct parsed){0};
	json_t *json = load(bytes, dialect, true, &strict, parsed);

	if (json) {
		struct node *root = arena_allocate(memory, 1, sizeof(*root));

		root->line = 1;
		convert(json, &(struct converting){memory, strict.scalars.items}, root);
		json_decref(json);
		parsed->root = root;
	} else {
		explain_failure(bytes, dialect, parsed);
	}
	strict_json_free(&strict);
}
