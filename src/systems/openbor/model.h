/* The text of a model file, read into stats and animations. It touches no file. */
#ifndef SYSTEMS_OPENBOR_MODEL_H
#define SYSTEMS_OPENBOR_MODEL_H

#include "systems/openbor/animation.h"

struct model {
	/* Set by the caller, who zeroes the rest. */
	struct roster *roster; /* lends its memory; the model does not join it */
	const char *path;      /* for places and messages; it must outlive the roster */
	/* For `subclass`: a model that has been read, or NULL with a message. Optional. */
	const struct model *(*find_parent)(void *context, const char *name, struct diag *why);
	void *context;

	struct combatant stats;
	unsigned flags;
	uint64_t scripts;           /* a hash of those in its own file; 0 if it has none */
	struct name_map animations; /* one that has no frames does not count */
};

/* The word on the first `name` line, from `memory`; or NULL. */
const char *bor_model_name(const char *bytes, size_t length, struct arena *memory);

/* The message has the file and line. Needs bor_model_free() either way. */
bool bor_model_parse(struct model *model, const char *bytes, size_t length, struct diag *diag);

/* Makes it the combatant of that name, and its animations entries. */
void bor_model_add_combatant(const struct model *model, const char *name, struct rules *rules);
void bor_model_free(struct model *model);

#endif
