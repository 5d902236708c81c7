/* From names and slots to the fields that declare them. */
#ifndef ENGINE_LOOKUP_H
#define ENGINE_LOOKUP_H

#include "engine/rules.h"

/* Steps through the fields of one kind that any system declares. */
struct field_cursor {
	const struct catalog *catalog;
	enum field_kind kind;
	size_t system;
	size_t row;
};

const struct field *field_next(struct field_cursor *cursor);

const struct system *field_owner(const struct catalog *catalog, enum field_kind kind,
                                 const struct field *field);
const struct field *field_by_slot(const struct catalog *catalog, enum field_kind kind, int slot);

/* NULL if no system has it. */
const struct field *field_by_name(const struct catalog *catalog, enum field_kind kind,
                                  const char *name);

/* Whether the system declares or shares the slot. */
bool system_uses(const struct system *system, enum field_kind kind, int slot);

/* Whether an active system, in its edition, reads or writes the field. */
bool field_in_force(const struct rules *rules, enum field_kind kind, const struct field *field);

/* By a key or its tail, in force if possible. NULL if unknown or ambiguous; `diag` may be NULL. */
const struct field *setting_by_tail(const struct rules *rules, const char *tail, struct diag *diag);

/* As field_read(), but a word may be written as an id of the default namespace. */
enum field_status field_read_cell(const struct catalog *catalog, const struct field *field,
                                  const char *text, enum decimal_mark mark, union value *value,
                                  struct diag *diag);

/* The action of that name, or -1. */
int action_find(const struct catalog *catalog, const char *name);
const char *action_name(const struct catalog *catalog, int action);

/* Offers the names of every field of that kind. */
void suggest_fields(const struct catalog *catalog, enum field_kind kind,
                    struct suggestion *suggestion);

#endif
