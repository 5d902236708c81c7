/* What differs between two sets of rules, item by item. */
#ifndef ANALYSIS_CHANGES_H
#define ANALYSIS_CHANGES_H

#include "engine/rules.h"

enum version { OLD, NEW, VERSIONS };

struct change {
	enum {
		CHANGED_SYSTEM,
		CHANGED_SETTING,
		CHANGED_ENTRY,
		CHANGED_STAT,
		CHANGED_COMBATANT,
		CHANGED_ITEM, /* one cell, or all of an item that one side lacks */
		CHANGED_FILE  /* that no system reads */
	} kind;
	const char *name;
	const char *text[VERSIONS];
	enum use use;
	int slot;                                    /* of a setting, a stat or an item's cell */
	const struct entry *entry[VERSIONS];         /* NULL where there is none */
	const struct combatant *combatant[VERSIONS]; /* likewise */
	const struct gear_item *item[VERSIONS];      /* likewise */
};

struct changes {
	struct change *items;
	size_t count;
	size_t capacity;
	struct arena memory;
};

/* Whether it is a combatant, an item, a move or a power that only one side has. */
bool change_adds_or_removes(const struct change *change);

void changes_find(struct changes *changes, const struct rules *const rules[VERSIONS]);

/*
 * One version's rules with this one setting, entry or item's cell as the other has it. NULL if they
 * do not hold together that way.
 */
struct rules *change_apply_alone(const struct change *change,
                                 const struct rules *const rules[VERSIONS], enum version base);
void changes_free(struct changes *changes);

#endif
