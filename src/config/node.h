/* A parsed JSON or TOML document, in file order, with the line of every key. */
#ifndef CONFIG_NODE_H
#define CONFIG_NODE_H

#include <stdbool.h>
#include <stddef.h>

enum { NESTING_LIMIT = 64 };
#define TOO_DEEP "nested deeper than the limit of 64"

enum node_kind { NODE_NULL, NODE_FLAG, NODE_NUMBER, NODE_STRING, NODE_ARRAY, NODE_OBJECT };

struct node {
	enum node_kind kind;
	long line;
	const char *key;  /* NULL in an array, and at the root */
	double number;    /* 0 or 1 for a flag */
	const char *text; /* NULL unless a string */
	/* A JSON number as it was written; NULL for anything else, a quoted number too. */
	const char *spelling;
	bool is_whole; /* a number written with no point, exponent or suffix */
	struct node *children;
	size_t count; /* JSON may repeat a key; each is here */
};

#define FOR_EACH_CHILD(child, parent)                                                              \
	for (const struct node *child = node_first(parent); child;                                 \
	     (child) = node_next(parent, child))

struct text;

const struct node *node_first(const struct node *parent);
const struct node *node_next(const struct node *parent, const struct node *child);

/* The last member with exactly this key. NULL if there is none, or `object` is not an object. */
const struct node *node_get(const struct node *object, const char *key);

/* That member's text, if it is a string; else NULL. */
const char *node_string(const struct node *object, const char *key);
bool node_is(const struct node *node, enum node_kind kind);

/* "a number", "a list", ... for messages. */
const char *node_kind_name(enum node_kind kind);

/* Compact JSON with sorted keys, so that two layouts of one document give the same text. */
void node_write(const struct node *node, struct text *out);

enum visit { VISIT_INSIDE, VISIT_DONE, VISIT_FAILED };

/* Calls `visit` for each member under its dotted key, and goes into the objects that it asks to. */
bool node_walk(const struct node *object,
               enum visit (*visit)(const char *key, const struct node *node, void *context),
               void *context);

#endif
