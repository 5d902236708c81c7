/* Turning the JSON that Gson accepts into the JSON that Jansson accepts, line for line. */
#ifndef CONFIG_LENIENT_H
#define CONFIG_LENIENT_H

#include "config/parse.h"
#include "support/text.h"

/*
 * With `number_keys`, each key gains the prefix "LINE.SERIAL ": Jansson keeps no lines and merges
 * repeated keys, and this carries both through it. Sets `parsed->error` on failure.
 */
bool make_strict(const char *bytes, bool number_keys, struct text *strict, struct parsed *parsed);

#endif
