/* Which systems run, in which editions, and who lends a stage. */
#ifndef ENGINE_SELECTION_H
#define ENGINE_SELECTION_H

#include "engine/system.h"

struct selection {
	const struct catalog *catalog;
	bool by_default; /* nothing was chosen, so the catalog's defaults were */
	bool by_pack;    /* a folder of powers stands on the fallback, in place of those defaults */
	bool chosen[SYSTEM_LIMIT];
	bool edition_stated[SYSTEM_LIMIT];
	bool edition_claimed[SYSTEM_LIMIT]; /* by a config file */
	int edition[SYSTEM_LIMIT];
	bool borrowed[HIT_STAGES];
	const struct system *lender[HIT_STAGES]; /* NULL to skip a borrowed stage */
};

/* Adds the systems of a list of NAME[@EDITION], joined by commas. */
bool selection_choose(struct selection *selection, const char *list, struct diag *diag);

/* Takes "STAGE=SYSTEM[@EDITION]" or "STAGE=none". */
bool selection_borrow(struct selection *selection, const char *text, struct diag *diag);

/* The one system that resolves hits; NULL, with a message, if several were chosen. */
const struct system *selection_combat(const struct selection *selection, struct diag *diag);

#endif
