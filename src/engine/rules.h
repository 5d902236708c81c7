/* One complete set of rules. Once prepared it never changes, so threads share it. */
#ifndef ENGINE_RULES_H
#define ENGINE_RULES_H

#include "engine/damage_type.h"
#include "engine/entry_settings.h"
#include "engine/roster.h"
#include "engine/selection.h"
#include "engine/slot_ranges.h"

/* A rule that is no single setting: a line of a map or list, a power, a tag, a move. */
struct entry {
	const struct system *system;
	const char *key;
	const char *value; /* as text, equal exactly when the entries act alike; NULL if removed */
	const char *initial;       /* filled in: the text of the default, if there is one */
	const struct place *place; /* NULL for a default */
	enum use use;
	const void *data;            /* the system's own reading of it */
	const struct field *setting; /* its type and bounds, if a `rule.` column may set it */
	union value setting_value;   /* its value as that type */
};

/* A file of a pack that can change combat, and that no system reads. */
struct unread_file {
	const char *path; /* as the user would name it */
	const char *key;  /* its path from the pack's root */
	const char *mod;
	const char *changes;
	bool is_imported; /* `import` reads some of it */
	uint64_t digest;  /* equal for two layouts of one content */
};

struct unread_files {
	struct unread_file *items;
	size_t count;
	size_t capacity;
};

struct rules {
	struct selection selection;
	/* The active ones: the engine's own, lenders and bases, the combat system, the rest. */
	const struct system *systems[SYSTEM_LIMIT];
	bool is_on[SYSTEM_LIMIT];
	/* By system, for its `seed` to set. */
	bool never_clamps[SYSTEM_LIMIT];      /* its edition checks no range */
	bool models_everything[SYSTEM_LIMIT]; /* even settings that its other editions do not */
	const struct system *combat;
	const struct system *locator;
	const struct body *body; /* for those that it covers; NULL if all have one pool */
	const struct powers *powers;
	void (*reporters[SYSTEM_LIMIT])(struct hit *hit);
	size_t reporter_count;
	const struct field **derived_outcomes; /* those in force; ends in NULL */

	union value settings[SETTING_SLOTS];
	const struct place *setting_places[SETTING_SLOTS];
	struct entry_settings *entry_settings;
	union value stat_defaults[STAT_SLOTS];
	union value input_defaults[INPUT_SLOTS];
	union value blank_outcomes[OUTCOME_SLOTS];
	struct slot_ranges outcomes_in_use;

	struct slot_ranges state_that_hits_change;
	struct gear *gear; /* the items that can be worn or held, which a system populates */
	struct name_map entries;
	struct roster roster;

	struct damage_types types;
	struct tags entity_tags;
	struct unread_files unread;
	const void *data[SYSTEM_LIMIT]; /* what each system's `prepare` made */
	struct wanted_stat {
		int slot;
		const char *warning; /* for a sheet with no column of that stat; or NULL */
	} wanted;

	struct arena memory;
	struct {
		struct cleanup {
			void (*release)(void *resource);
			void *resource;
		} * items;
		size_t count;
		size_t capacity;
	} cleanups;
};

/* The rules whose defaults these stats of a fighter lie over. */
static inline const struct rules *rules_of_stats(const struct values *stats)
{
	const void *rules = (const char *)stats->defaults - offsetof(struct rules, stat_defaults);

	return rules;
}

/* With every default in place. NULL, with a message, for an impossible selection. */
struct rules *rules_create(const struct selection *selection, struct diag *diag);

/* An unprepared copy that may be changed. It borrows from `original`, which must outlive it. */
struct rules *rules_derive(const struct rules *original);

/* After the last change and before the first hit. */
bool rules_prepare(struct rules *rules, struct warnings *warnings, struct diag *diag);
void rules_free(struct rules *rules);
void rules_on_free(struct rules *rules, void (*release)(void *resource), void *resource);

/* Adds each active system's notes on its files as a whole. */
void rules_summarize(const struct rules *rules, struct warnings *warnings);

/* Appends each active system as NAME@EDITION, joined by commas. */
void describe_systems(const struct rules *rules, struct text *out);

int rules_edition(const struct rules *rules, const struct system *system);

/* A setting's value before any file, and its key as this edition's files spell it. */
union value rules_default(const struct rules *rules, const struct field *setting);
const char *rules_key(const struct rules *rules, const struct field *setting);

/* The setting with the bounds that the edition in use gives it. */
struct field rules_setting(const struct rules *rules, const struct field *setting);

/* What a setting can change in the edition that runs. */
enum use rules_use(const struct rules *rules, const struct field *setting);

/* Copies the entry and its strings, but not its data. It replaces one with the same key. */
void rules_put_entry(struct rules *rules, const struct entry *entry);

/* NULL if there is none, or it was removed. */
const struct entry *rules_entry(const struct rules *rules, const char *key);
void rules_remove_entries(struct rules *rules, const char *prefix, const struct place *place);

/* Steps through the entries whose keys start with `prefix`; `*cursor` starts at 0. */
const struct entry *rules_next_entry(const struct rules *rules, const char *prefix, size_t *cursor);

#endif
