/* A KubeJS or CraftTweaker script as tokens. Nothing in it is ever run. */
#ifndef LOAD_IMPORT_TOKENS_H
#define LOAD_IMPORT_TOKENS_H

#include "support/arena.h"

enum language { JAVASCRIPT, ZENSCRIPT };

struct token {
	enum token_kind {
		TOKEN_WORD,
		TOKEN_NUMBER,
		TOKEN_STRING,    /* without its quotes */
		TOKEN_REFERENCE, /* ZenScript's <item:...>, without its brackets */
		TOKEN_PATTERN,   /* a regular expression, or a template with code in it */
		TOKEN_MARK,
	} kind;
	const char *text;
	long line;
	size_t partner; /* of a bracket, the other of its pair; else the token itself */
	bool is_taken;  /* a reader has dealt with it */
};

struct script {
	const char *path;
	enum language language;
	struct token *items;
	size_t count;
	size_t capacity;

	/* From the directives among its comments. */
	long priority;
	bool is_ignored;
	const char *condition; /* the first on which its loading depends; or NULL */
	long condition_line;

	const char *error; /* NULL if its strings, comments and brackets all end */
	long error_line;
	struct arena memory;
};

/* The tokens from `start` up to, but not including, `end`. */
struct span {
	struct script *script;
	size_t start, end;
};

/* Whether a script is worth splitting. */
bool may_name_a_stat(const char *text);
bool token_names_a_stat(const struct token *token);

/* Needs script_free() whether or not it has an error. */
void script_split(struct script *script, const char *text, enum language language);
void script_free(struct script *script);

static inline bool span_is_empty(struct span span)
{
	return span.start >= span.end;
}

/* Each of these takes from the front of the span, or takes nothing and gives false or NULL. */

/* Words and marks, joined by blanks. */
bool take_text(struct span *span, const char *expected);
struct token *take_kind(struct span *span, enum token_kind kind);

/* A bracket, through to its partner. */
bool take_brackets(struct span *span, const char *opener, struct span *inside);

/* Up to the next comma outside brackets, and that comma. */
bool take_part(struct span *span, struct span *part);
bool take_statement(struct span *span, struct span *statement);

/* Whether the span is one decimal literal, perhaps negative. */
bool span_is_number(struct span span, double *number);

#endif
