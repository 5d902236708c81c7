/* What a system has to hand while it reads one of its files, or prepares the rules. */
#ifndef ENGINE_LOADING_H
#define ENGINE_LOADING_H

#include "config/file.h"
#include "engine/rules.h"

struct loading {
	struct rules *rules;
	const struct system *system;
	const struct config_file *file; /* lives as long as the rules; NULL after the last file */
	struct warnings *warnings;
	struct diag *diag;
};

/* A line of the file, kept with the rules. Line 0 is the file as a whole. */
const struct place *loading_place(struct loading *loading, long line);

/* Each puts `FILE:LINE: ` first. */
void loading_warn(struct loading *loading, long line, const char *format, ...) PRINTF_LIKE(3);
void loading_note(struct loading *loading, long line, const char *format, ...) PRINTF_LIKE(3);
void loading_error(struct loading *loading, long line, const char *format, ...) PRINTF_LIKE(3);
#define LOADING_FAIL(loading, line, ...) (loading_error(loading, line, __VA_ARGS__), false)

/* The system's setting with exactly this key or alias, letter case and all; or NULL. */
const struct field *loading_find_setting(const struct loading *loading, const char *key);
void loading_warn_unknown_key(struct loading *loading, long line, const char *key);

/* The same for a key that is no setting, once the known ones have been offered. */
void loading_warn_ignored(struct loading *loading, long line, const struct suggestion *suggestion);

/* Fails, with this message about `key`, unless the number is finite and within the limit. */
#define BEYOND_THE_LIMIT "%s: it must be a number within the limit of 1e12"
bool loading_check_number(struct loading *loading, long line, const char *key, double number);

/* Converts a node of the matching kind; a list becomes text joined by a vertical bar. */
bool loading_convert(struct loading *loading, const struct field *setting, const struct node *node,
                     union value *value, struct diag *why);

/* Applies the setting's bounds, with a warning for a clamp, and records the place. */
bool loading_set(struct loading *loading, const struct field *setting, union value value,
                 long line);

/* For node_walk(): all of the above for one member, where a value of the wrong kind is an error. */
enum visit loading_visit(struct loading *loading, const char *key, const struct node *node);

#endif
