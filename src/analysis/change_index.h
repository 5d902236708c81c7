/* Which changes could matter to a row, found without going through them all. */
#ifndef ANALYSIS_CHANGE_INDEX_H
#define ANALYSIS_CHANGE_INDEX_H

#include "analysis/entry_setting_changes.h"
#include "engine/encounter.h"
#include "engine/entry_reads.h"
#include "support/byte_map.h"

struct change_numbers {
	size_t *items;
	size_t count;
	size_t capacity;
};

struct change_index {
	const struct changes *changes;
	struct change_numbers general; /* those that any row may read */
	/* A key is the address of an entry or a combatant. Its changes follow each other. */
	struct byte_map by_owner;
	struct change_numbers first_of_owner;
	struct name_map entry_settings; /* their changes, by key */
	bool has_entries;               /* among the owners, or as settings */
};

void change_index_open(struct change_index *index, const struct sides *sides);
void change_index_close(struct change_index *index);

/* Whether it can be tried by replacing its entry as a row reads it. */
bool change_is_read_by_hit(const struct change *change);

/* Whether it can be tried by swapping its value as a row reads it. */
bool change_is_entry_setting(const struct change_index *index, const struct change *change);

/* Sets `found` to the changes to try, in order, on a row that was played under `base`. */
void change_index_find(const struct change_index *index, enum version base,
                       const struct encounter *played, const struct entry_reads *reads,
                       const struct strings *settings_read, struct change_numbers *found);

#endif
