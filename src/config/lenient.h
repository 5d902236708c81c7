/* Turning a game's dialect of JSON into the JSON that Jansson accepts, line for line. */
#ifndef CONFIG_LENIENT_H
#define CONFIG_LENIENT_H

#include "config/parse.h"
#include "support/text.h"

/* What Jansson does not keep of a value that is neither a list nor an object. */
struct scalar {
	long line;
	const char *bare; /* where it begins in the file; NULL if it is quoted or left out */
	size_t length;
};

/* Ready for use when zeroed. */
struct strict_json {
	struct text text;
	struct {
		struct scalar *items; /* in file order */
		size_t count;
		size_t capacity;
	} scalars;
};

/*
 * With `number_keys`, each key gains the prefix "LINE.SERIAL ": Jansson keeps no lines and merges
 * repeated keys, and this carries both through it. Sets `parsed->error` on failure.
 */
bool make_strict(const char *bytes, unsigned dialect, bool number_keys, struct strict_json *strict,
                 struct parsed *parsed);
void strict_json_free(struct strict_json *strict);

/* Whether the JSON standard allows this spelling of a number. */
bool is_standard_number(const char *word, size_t length);

#endif
