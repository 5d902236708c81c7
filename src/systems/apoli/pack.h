/* A data pack's files: where they lie, how the game parses them, and what has been loaded. */
#ifndef SYSTEMS_APOLI_PACK_H
#define SYSTEMS_APOLI_PACK_H

#include "systems/apoli/apoli.h"

/* Where a file lies in `data/NAMESPACE/FOLDER/`. */
struct address {
	const char *data;  /* what precedes it in the path is the pack's root */
	const char *space; /* up to its slash; NULL if the path does not have that form */
	const char *rest;  /* what follows the folder */
};

/* The file that is being loaded. */
struct pack_file {
	const char *id;          /* NULL for a pipe */
	const char *pack;        /* its pack's root, with any final slash; NULL outside a pack */
	const struct node *root; /* NULL if the game skips the file */
};

/* What loading one file needs to know of those before it. */
struct pack_index {
	struct name_map power_files; /* by id */
	struct name_map origins;     /* by id */
	struct name_map item_tags;   /* by path */
	int named_files;
	bool has_found_file; /* a power or an origin, in a folder */
	bool told_of_load_conditions;
	const char *edition_reason;
};

/* pack.c */
struct pack_index *pack_index(struct rules *rules);
struct address address_in(const char *path, const char *folder);

/* Whether Minecraft allows each letter of the namespace and the path. */
bool address_is_legal(struct address address);

/* Reads a file beside the one in hand, as Minecraft does. NULL if it is missing or broken. */
const struct node *pack_read_json(const struct file_tree *tree, const char *path,
                                  struct arena *memory);

/* edition.c: the edition that a file in a folder asks for. */
void edition_claim(const struct config_file *file, struct address address, struct claim *claim,
                   struct diag *reason);
void edition_tell(struct loading *loading, const struct pack_index *index);

/* origin.c */
#define ORIGINS_GROUP "origins"
bool origin_load(struct loading *loading, const struct pack_file *file);
void origins_check_powers(struct loading *loading, const struct pack_index *index,
                          const struct power_set *set);
bool is_origin(const struct combatant *combatant);

#endif
