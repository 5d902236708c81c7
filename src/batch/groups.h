/* The lists that `@NAME` stands for in an assignment. */
#ifndef BATCH_GROUPS_H
#define BATCH_GROUPS_H

#include "batch/columns.h"

#define GROUP_MARK '@'
#define GROUP_OF_ALL "all"

/* Whether its values can be listed. In any other column, `@NAME` is only text. */
bool column_has_groups(const struct column *column);

/* The role whose moves the column holds, or ROLES if it holds none. */
enum role column_move_owner(const struct column *column);

/* Adds the members of `name`, which has no mark. An unknown or empty group is an error. */
bool group_members(const struct column *column, const char *name, const struct rules *rules,
                   struct strings *members, struct arena *memory, struct diag *diag);

/* Adds the combatants of a group, which may be none. */
void group_combatants(const struct rules *rules, const char *name, struct strings *members);

/* Adds the name of each group of combatants that has a member. */
void group_names(const struct rules *rules, struct name_map *names, struct arena *memory);

/* Adds the moves of a combatant, or the hazards for an empty name. */
void group_moves(const struct rules *rules, const char *combatant, struct strings *moves);

#endif
