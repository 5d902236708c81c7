/*
 * The game's files, read as Gson reads them. One value that Gson cannot take makes the game drop
 * the whole file, so each kind of file is first checked, and only then loaded.
 */
#ifndef SYSTEMS_DRAGONMINEZ_LOAD_H
#define SYSTEMS_DRAGONMINEZ_LOAD_H

#include "systems/dragonminez/entries.h"

/* gson.c: each check warns that the file is dropped, and returns false. All let null pass. */
bool gson_discard(struct loading *loading, long line, const char *key, const char *cause);
bool gson_check(struct loading *loading, const struct node *node, enum node_kind wanted);
bool gson_check_setting(struct loading *loading, const struct node *node,
                        const struct field *setting);

/* An object that is read into a map, where a key may not repeat; and each of its values. */
bool gson_check_map(struct loading *loading, const struct node *map, enum node_kind values);

/* Of a node that has passed its check. Null is 0, or the empty text. */
double gson_number(const struct node *node);
const char *gson_text(struct loading *loading, const struct node *node);

/* -1, with a warning, for a name that the game takes as unset. */
int gson_relation(struct loading *loading, const struct node *node);
bool gson_load_setting(struct loading *loading, const struct node *node,
                       const struct field *setting);

/* Warns of a key that is none of `known`; if `only_slips`, just when it is nearly one of them. */
void gson_warn_unknown(struct loading *loading, const struct node *member, const char *const *known,
                       size_t count, bool only_slips);

/* A part of a file, or a whole one. */
struct section {
	bool (*check)(struct loading *loading, const struct node *node);
	bool (*load)(struct loading *loading, const struct node *node);
};

/* load_maps.c, load_fallbacks.c and load_companions.c */
extern const struct section ki_weapons_section, relations_section, fallbacks_section;
extern const struct section server_file, race_file;

/* Whether the text is a pattern; if not, the loading has failed. */
bool dmz_check_pattern(struct loading *loading, const struct node *node, const char *text);

#endif
