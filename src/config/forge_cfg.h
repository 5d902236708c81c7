/* The config syntax of Forge for Minecraft 1.12 and before. */
#ifndef CONFIG_FORGE_CFG_H
#define CONFIG_FORGE_CFG_H

#include "config/parse.h"

/*
 * A category is an object with its name in lower case; one that is opened twice is there twice.
 * Every value is a string or a list of strings, since its mod decides what type it has.
 * A file that ends inside a category, which Forge allows, has both a `root` and an `error_line`.
 */
void parse_forge_cfg(const char *bytes, struct arena *memory, struct parsed *parsed);

/* The last value of that key in a category of the top level; or NULL. */
const struct node *forge_cfg_find(const struct node *root, const char *category, const char *key);

/* Each reads a value as Java does, and is false if Java would refuse it. */
bool forge_cfg_flag(const char *text, double *flag);
bool forge_cfg_whole(const char *text, double *number);
bool forge_cfg_number(const char *text, double *number);

#endif
