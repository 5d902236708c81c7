/* JSON and TOML into nodes. Each takes terminated bytes, and builds the tree in `memory`. */
#ifndef CONFIG_PARSE_H
#define CONFIG_PARSE_H

#include "config/node.h"

#ifdef __cplusplus
extern "C" {
#endif

#include "support/arena.h"
#include "support/diag.h"
#include "support/memory.h"

struct parsed {
	const struct node *root; /* NULL on failure */
	long error_line;
	struct diag error;
	long trailing_comma_line; /* of the first one in an object, which Gson refuses; or 0 */
};

/* As leniently as Gson: comments, bare words and single quotes. */
void parse_json(const char *bytes, struct arena *memory, struct parsed *parsed);
void parse_toml(const char *bytes, struct arena *memory, struct parsed *parsed);

#ifdef __cplusplus
}
#endif

#endif
