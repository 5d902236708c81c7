/* The user's sheets of combatants, read once and then added to one or two sets of rules. */
#ifndef LOAD_ROSTERS_H
#define LOAD_ROSTERS_H

#include "engine/rules.h"
#include "sheet/sheet.h"

enum { COMBATANT_LIMIT = 100000 };

/* Ready for use when zeroed. It must outlive any rules that it is added to. */
struct rosters {
	struct roster own; /* each combatant as its row states it, without its base */
	struct name_map bases;
	bool any;
};

/* `file` holds the bytes if it has been read already; else NULL. */
bool rosters_read(struct rosters *rosters, const struct catalog *catalog, const char *path,
                  const struct config_file *file, const struct sheet_hints *hints,
                  struct warnings *warnings, struct diag *diag);
bool looks_like_roster(const char *bytes, size_t length, const struct catalog *catalog);

/* Whether the bytes are a workbook with a tab named roster. */
bool has_roster_tab(const char *bytes, size_t length, const struct catalog *catalog);
bool rosters_apply(const struct rosters *rosters, struct rules *rules, struct warnings *warnings,
                   struct diag *diag);
void rosters_free(struct rosters *rosters);

#endif
