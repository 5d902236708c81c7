/*
 * What can change a fight and is not modelled: scripts, and some commands. Each becomes an entry,
 * so that `rules` shows it and `diff` does not pass a change to it.
 */
#ifndef SYSTEMS_OPENBOR_UNMODELLED_H
#define SYSTEMS_OPENBOR_UNMODELLED_H

#include "engine/rules.h"
#include "systems/openbor/commands.h"

enum file_kind { MODEL_FILE, MODELS_TXT, LEVELS_TXT, LEVEL_FILE, FILE_KINDS };

/* Adds the line to `lines`, if it is such a command in that kind of file. */
void bor_gather_unmodelled(struct text *lines, enum file_kind kind,
                           const struct command_line *line);

/* `owner` is a model or a file. No lines, or a digest of 0, remove an earlier module's entry. */
void bor_enter_unmodelled(struct rules *rules, const char *owner, const struct text *lines,
                          const struct place *place);
void bor_enter_scripts(struct rules *rules, const char *owner, uint64_t digest,
                       const struct place *place);

#endif
