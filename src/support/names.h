/* Matching the names that people type against the names that we know. */
#ifndef SUPPORT_NAMES_H
#define SUPPORT_NAMES_H

#include "support/diag.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* For names of things: letter case is ignored, and runs of `.`, `_`, `-` and blanks are alike. */
bool same_name(const char *a, const char *b);
uint64_t name_hash(const char *name);

/* For columns and keywords: separators do not count at all, so `DamageType` is `damage_type`. */
bool same_keyword(const char *a, const char *b);

/* What follows `prefix` in `name`, matched as a keyword and less its separators; or NULL. */
const char *after_keyword(const char *name, const char *prefix);
bool is_separator(char byte);

/* `name` without `prefix`, such as a namespace that may be left out. `prefix` may be NULL. */
const char *without_prefix(const char *name, const char *prefix);

/* `name` without any namespace. */
const char *without_namespace(const char *name);

/* Steps through a list joined by `separator`, trimming each item; false at the end. */
enum { LIST_ITEM_SIZE = 256 };
bool list_next(const char **cursor, char separator, char item[static LIST_ITEM_SIZE]);

/* Whether a list joined by a vertical bar holds the name. */
bool list_has(const char *list, const char *name);

/* The search for "did you mean": set `typed`, zero the rest, and offer each known name. */
struct suggestion {
	const char *typed;
	const char *best;
	size_t distance;
};

void suggestion_offer(struct suggestion *suggestion, const char *known);

/* What people call a thing, where no likeness of spelling would lead to it. */
struct other_word {
	const char *typed; /* a list, as for list_has() */
	const char *meant;
};

/* Settles the search if the typed name is one of these words; says whether it is. */
bool suggestion_settle(struct suggestion *suggestion, const struct other_word *words, size_t count);

/* Whether the best offer is so near that the name is more likely a slip than another word. */
bool suggestion_is_close(const struct suggestion *suggestion);

/* Appends `; did you mean "PREFIXbest"?` if any offer was near enough; says whether it did. */
bool suggestion_append(const struct suggestion *suggestion, const char *prefix, struct diag *diag);

#endif
