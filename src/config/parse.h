/* JSON and TOML into nodes. Each takes terminated bytes, and builds the tree in `memory`. */
#ifndef CONFIG_PARSE_H
#define CONFIG_PARSE_H

#include "config/node.h"

#include "support/arena.h"
#include "support/diag.h"
#include "support/memory.h"

struct parsed {
	const struct node *root; /* NULL on failure */
	long error_line;
	struct diag error;
	long trailing_comma_line; /* of the first one in an object, which Gson refuses; or 0 */
};

/* What a game's parser allows beyond the JSON standard. A dialect is a set of these. */
enum json_extension {
	JSON_SLASH_COMMENTS = 1 << 0,
	JSON_HASH_COMMENTS = 1 << 1,
	JSON_SINGLE_QUOTES = 1 << 2,
	JSON_BARE_KEYS = 1 << 3,
	JSON_BARE_STRINGS = 1 << 4,
	JSON_OTHER_SEPARATORS = 1 << 5, /* `;` for a comma, `=` and `=>` for a colon */
	JSON_COMMA_ENDS_OBJECT = 1 << 6,
	JSON_COMMA_ENDS_LIST = 1 << 7,
	JSON_GAPS_ARE_NULL = 1 << 8,    /* `[1,,2,]` has four items */
	JSON_JAVA_NUMBERS = 1 << 9,     /* .5, +1, 01 and 1.5f */
	JSON_JSON5_NUMBERS = 1 << 10,   /* .5, +1 and 0x10 */
	JSON_CONTINUED_LINES = 1 << 11, /* a backslash before a line break in a string */
	JSON_ANY_ENCODING = 1 << 12,    /* in a string, a byte that is not UTF-8 is U+FFFD */
	JSON_TEXT_AFTER_END = 1 << 13,  /* the parser stops at the last closing bracket */
};

#define JSON_WITH_COMMENTS (JSON_SLASH_COMMENTS | JSON_COMMA_ENDS_OBJECT | JSON_COMMA_ENDS_LIST)
#define JSON_5                                                                                     \
	(JSON_WITH_COMMENTS | JSON_SINGLE_QUOTES | JSON_BARE_KEYS | JSON_JSON5_NUMBERS |           \
	 JSON_CONTINUED_LINES)
#define JSON_LENIENT_GSON                                                                          \
	(JSON_SLASH_COMMENTS | JSON_HASH_COMMENTS | JSON_SINGLE_QUOTES | JSON_BARE_KEYS |          \
	 JSON_BARE_STRINGS | JSON_OTHER_SEPARATORS | JSON_GAPS_ARE_NULL | JSON_JAVA_NUMBERS |      \
	 JSON_CONTINUED_LINES)

/* For finding out whose a file is. Its system can then parse it again in the game's dialect. */
#define JSON_TOLERANT (JSON_LENIENT_GSON | JSON_COMMA_ENDS_OBJECT | JSON_ANY_ENCODING)

/* Like Gson at its strictest, every dialect takes `TRUE`, and a tab or `\'` in a string. */
void parse_json(const char *bytes, unsigned dialect, struct arena *memory, struct parsed *parsed);
void parse_toml(const char *bytes, struct arena *memory, struct parsed *parsed);

#endif
