#include "config/node.h"

#include "support/escape.h"
#include "support/memory.h"
#include "support/number.h"

#include <stdlib.h>

const struct node *node_first(const struct node *parent)
{
	return parent && parent->count > 0 ? parent->children : NULL;
}

const struct node *node_next(const struct node *parent, const struct node *child)
{
	return child + 1 < parent->children + parent->count ? child + 1 : NULL;
}

bool node_is(const struct node *node, enum node_kind kind)
{
	return node && node->kind == kind;
}

const struct node *node_get(const struct node *object, const char *key)
{
	if (!node_is(object, NODE_OBJECT))
		return NULL;
	for (size_t i = object->count; i-- > 0;)
		if (strcmp(object->children[i].key, key) == 0)
			return &object->children[i];
	return NULL;
}

const char *node_string(const struct node *object, const char *key)
{
	const struct node *member = node_get(object, key);

	return member ? member->text : NULL;
}

const char *node_kind_name(enum node_kind kind)
{
	static const char *const names[] = {
		[NODE_NULL] = "null",       [NODE_FLAG] = "true or false",
		[NODE_NUMBER] = "a number", [NODE_STRING] = "a string",
		[NODE_ARRAY] = "a list",    [NODE_OBJECT] = "an object",
	};

	return names[kind];
}

static int compare_members(const void *left, const void *right)
{
	const struct node *a = left;
	const struct node *b = right;
	int order = strcmp(a->key, b->key);

	return order ? order : (a->line > b->line) - (a->line < b->line);
}

static void write_children(const struct node *node, struct text *out)
{
	struct node *children = allocate(node->count, sizeof(*children));

	for (size_t i = 0; i < node->count; i++)
		children[i] = node->children[i];
	if (node->kind == NODE_OBJECT)
		qsort(children, node->count, sizeof(*children), compare_members);
	for (size_t i = 0; i < node->count; i++) {
		if (i > 0)
			text_put(out, ',');
		if (node->kind == NODE_OBJECT) {
			escape_for_json(out, children[i].key);
			text_put(out, ':');
		}
		node_write(&children[i], out);
	}
	free(children);
}

void node_write(const struct node *node, struct text *out)
{
	char digits[NUMBER_SIZE];

	switch (node->kind) {
	case NODE_NULL:
		text_add(out, "null");
		break;
	case NODE_FLAG:
		text_add(out, node->number != 0 ? "true" : "false");
		break;
	case NODE_NUMBER:
		text_append(out, digits, number_write_exactly(digits, node->number));
		break;
	case NODE_STRING:
		escape_for_json(out, node->text);
		break;
	case NODE_ARRAY:
	case NODE_OBJECT:
		text_put(out, node->kind == NODE_ARRAY ? '[' : '{');
		write_children(node, out);
		text_put(out, node->kind == NODE_ARRAY ? ']' : '}');
		break;
	}
}

struct walk {
	enum visit (*visit)(const char *key, const struct node *node, void *context);
	void *context;
	struct text key;
};

static bool walk_members(struct walk *walk, const struct node *object)
{
	size_t parent_length = walk->key.length;

	FOR_EACH_CHILD(member, object) {
		walk->key.length = parent_length;
		text_join(&walk->key, ".", member->key);
		enum visit next = walk->visit(text_string(&walk->key), member, walk->context);

		if (next == VISIT_FAILED)
			return false;
		if (next == VISIT_INSIDE && member->kind == NODE_OBJECT &&
		    !walk_members(walk, member))
			return false;
	}
	return true;
}

bool node_walk(const struct node *object,
               enum visit (*visit)(const char *key, const struct node *node, void *context),
               void *context)
{
	struct walk walk = {.visit = visit, .context = context};
	bool walked = !node_is(object, NODE_OBJECT) || walk_members(&walk, object);

	text_free(&walk.key);
	return walked;
}
