/*
 * The game's files, read as Gson reads them. One value that Gson cannot take makes the game drop
 * the whole file, so each kind of file is first checked, and only then loaded.
 */
#ifndef SYSTEMS_DRAGONMINEZ_LOAD_H
#define SYSTEMS_DRAGONMINEZ_LOAD_H

#include "systems/dragonminez/entries.h"

#define VERSION_KEY "configVersion"

/*
 * gson_tree.c: the file as the game holds it after parsing, so with the last of each repeated key.
 * The database login is left out, and so can reach no message.
 */
const struct node *gson_tree(struct loading *loading);

/* gson.c: each check warns that the file is dropped, and returns false. All let null pass. */
bool gson_discard(struct loading *loading, long line, const char *key, const char *cause);
bool gson_check(struct loading *loading, const struct node *node, enum node_kind wanted);
bool gson_check_setting(struct loading *loading, const struct node *node,
                        const struct field *setting);

/* An object that is read into a map, and each of its values. */
bool gson_check_map(struct loading *loading, const struct node *map, enum node_kind values);
bool gson_check_strings(struct loading *loading, const struct node *list);

/* Of a node that has passed its check. Null is 0, or the empty text. */
const char *gson_text(struct loading *loading, const struct node *node);

/* The same for a number or a flag, with a word on what the game would misread or drop. */
double gson_value(struct loading *loading, const struct node *node, const struct field *setting);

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

extern const struct section ki_weapons_section, relations_section, fallbacks_section;
extern const struct section combat_file, server_file, race_file, character_file, forms_file;
extern const struct section techniques_file, entities_file;

/* load_combat.c */
size_t dmz_count_combat_keys(const struct node *root);
bool dmz_has_soft_cap_key(const struct node *root);

/* load_fallbacks.c: whether the text is a pattern; if not, the loading has failed. */
bool dmz_check_pattern(struct loading *loading, const struct node *node, const char *text);

/* load_records.c */
bool dmz_check_records(struct loading *loading, const struct node *map, enum record_kind kind);

/* `values` holds what stands for each key that the object lacks, and gets those that it has. */
bool dmz_load_record(struct loading *loading, const struct node *object, const struct record_id *id,
                     union value *values);

/* Keeps each value under `node` as an entry that is not modelled, so that `diff` names an edit. */
void dmz_keep_unmodelled(struct loading *loading, const char *prefix, const struct node *node);

#endif
