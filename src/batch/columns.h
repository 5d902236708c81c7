/* What each column of a hit sheet means. */
#ifndef BATCH_COLUMNS_H
#define BATCH_COLUMNS_H

#include "batch/play_mode.h"
#include "engine/lookup.h"

#define NO_COLUMN SIZE_MAX

enum column_role {
	COLUMN_PASSED, /* through, unchanged */
	COLUMN_INPUT,
	COLUMN_ATTACKER,
	COLUMN_DEFENDER,
	COLUMN_RULE,
	COLUMN_EXPECT,
	COLUMN_OUTCOME, /* named like one; see `recomputed` */
};

struct column {
	const char *name; /* as it was first written */
	enum column_role role;
	const struct field *field; /* NULL when passed through */
	const char *file;          /* whose header had it; NULL for the command line's */
	long line;
	bool assigned;
	bool parsed;     /* its cells are read under the input's own rules, not just carried */
	bool built_in;   /* of diff's own hits, which draw no warning */
	bool is_padding; /* unread, in a sheet from `list moves`; only a filled cell draws a warning
	                  */
	bool recomputed; /* an earlier run's outcome, which is written afresh in place */
};

struct columns {
	struct column *items;
	size_t count;
	size_t capacity;
};

/* For finding the header: whether a name is one of ours, or has one of our prefixes. */
bool column_is_known(const char *name, const void *catalog);

/* Fails for a name that has one of our prefixes and nothing that we know after it. */
bool column_classify(struct column *column, const char *name, const struct rules *rules,
                     struct diag *diag);
/* The same for the command line, which may name only what a row can set. */
bool column_classify_settable(struct column *column, const char *name, const struct rules *rules,
                              struct diag *diag);
bool column_is_numeric(const struct column *column);
bool column_is_parsed(const struct column *column, const struct rules *rules,
                      const struct play_options *play);

/* Puts `FILE:LINE: column "NAME": ` before the message. */
bool column_locate(const struct column *column, struct diag *diag);

/* Appends the known name that this one is probably a slip for, if there is one. */
bool column_suggest(const char *name, const struct catalog *catalog, bool only_if_close,
                    struct diag *diag);

/* The index, or NO_COLUMN. */
size_t columns_find(const struct columns *columns, const struct column *wanted);
size_t columns_find_slot(const struct columns *columns, enum column_role role, int slot);

/* Marks each complete group of an earlier run's outcomes, and reads a lone `part` as `position`. */
void columns_find_results(struct columns *columns, const struct rules *rules);

bool columns_hold_results(const struct columns *columns);

#endif
