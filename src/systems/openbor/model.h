/* The text of a model file, read into stats and animations. It touches no file. */
#ifndef SYSTEMS_OPENBOR_MODEL_H
#define SYSTEMS_OPENBOR_MODEL_H

#include "support/strings.h"
#include "systems/openbor/animation.h"

/* Offense or defense commands, gathered into the text of one stat. */
struct gathered {
	const char *text; /* NULL while there are none */
	const struct place *last;
};

/* A subclass shares these with its base, so that its lines change the base too. */
struct tables {
	struct gathered offense;
	struct gathered defense;
};

struct model {
	/* Set by the caller, who zeroes the rest. */
	struct roster *roster; /* lends its memory; the model does not join it */
	const char *path;      /* for places and messages; it must outlive the roster */
	/* For `subclass` and shots: another model, read, or NULL with a message. Optional. */
	const struct model *(*find_model)(void *context, const char *name, struct diag *why);
	void *context;

	struct combatant stats;
	struct tables *tables;
	unsigned flags;
	const char *projectiles[PROJECTILES]; /* the names of their models, or NULL */
	bool outlasts_hit;                    /* as a projectile: `remove 0` */
	uint64_t scripts;            /* a digest of those in its own file; 0 if it has none */
	struct strings script_files; /* as its file names them */
	struct text unmodelled;      /* the lines of such commands */
	bool has_edelay;
	struct name_map animations; /* one that has no frames does not count */
};

/* The word on the first `name` line, from `memory`; or NULL. */
const char *bor_model_name(const char *bytes, size_t length, struct arena *memory);

/* The message has the file and line. Needs bor_model_free() either way. */
bool bor_model_parse(struct model *model, const char *bytes, size_t length, struct diag *diag);
void bor_model_free(struct model *model);

/* header.c: the commands that are about the model as a whole. Others are passed over. */
void bor_header_begin(struct model *model);
void bor_header_read(struct model *model, const struct command_line *line);
const struct place *bor_place_in_model(const struct model *model, long line);

/* combatant.c: makes it the combatant of that name, and its animations entries. */
void bor_model_add_combatant(const struct model *model, const char *name, struct rules *rules);

#endif
