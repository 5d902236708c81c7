/* What a system gives the engine: tables, and whichever of these hooks it needs. */
#ifndef ENGINE_SYSTEM_H
#define ENGINE_SYSTEM_H

#include "engine/core.h"
#include "engine/field.h"
#include "support/strings.h"

struct combatant;
struct config_file;
struct damage_type;
struct fighter;
struct hit;
struct loading;
struct probes;
struct rules;
struct sink;
struct trait_tags;
struct warnings;

/* An edition is data: the defaults that it changes, hidden settings among them. */
struct edition {
	const char *name;
	const char *help;
	const struct preset {
		int slot;
		union value value;
	} * presets;
	size_t preset_count;
	bool uses_aliases; /* its files spell each key by the setting's alias */
};

#define PRESETS(array) .presets = (array), .preset_count = COUNT_OF(array)

/* A stage that can be lent: damage in, damage out. It sets its own outcomes. */
typedef double step_fn(struct hit *hit, double amount);

struct combat {
	/* The type of a row with none, or with `melee`; NULL for a plain hit. */
	const struct damage_type *(*basic_attack)(struct hit *hit);
	double (*max_health)(struct hit *hit, const struct fighter *fighter);
	/* One hit, top to bottom in the game's order. See pipeline.h for what it must call. */
	void (*resolve)(struct hit *hit);
	/* Seconds between such hits, or 0 if the attacker has no attack speed. May be NULL. */
	double (*attack_interval)(struct hit *hit);
	/* Adds the names of the attacker's moves, or of the hazards if it is NULL. May be NULL. */
	void (*moves_of)(const struct rules *rules, const struct combatant *attacker,
	                 struct strings *names);
	step_fn *lends[HIT_STAGES]; /* dodge, block and mitigate; NULL where it has none */
};

struct armor {
	float points;
	float toughness;
};

/* One pool, or eight parts. */
struct body {
	bool (*covers)(const struct fighter *fighter);
	/* The part that a located hit reaches first, which may take a roll. May be NULL. */
	enum part (*first_part)(struct hit *hit);
	/* Takes damage that is past all mitigation: adds to `dealt`, and may kill. */
	void (*hurt)(struct hit *hit, float amount);
	void (*heal)(struct hit *hit, float amount);
	/* A body that wears its own armor has both of these, or neither. */
	struct armor (*struck_armor)(struct hit *hit);
	void (*mitigate_and_hurt)(struct hit *hit, float amount);
	/* For healing and poison over time. A body of parts has all three, and one pool none. */
	double (*health_bar)(const struct hit *hit);
	double (*healing_factor)(const struct hit *hit, bool from_food);
	bool (*has_vitals)(const struct hit *hit);
	/* The state slots of the first of its parts, or 0 if it has none. */
	int first_part_health;
	int first_part_maximum;
};

/* Rules of a data pack that act on a hit from outside its combat system. */
struct powers {
	step_fn *modify;                /* may cancel the hit */
	void (*react)(struct hit *hit); /* after a hit that was not dodged or cancelled */
	/* The total of a stat, worn and held items included, once its holder's powers have acted.
	 */
	double (*change_stat)(struct hit *hit, const struct fighter *fighter, int stat,
	                      double total);
	bool (*gives_immunity)(struct hit *hit, const struct fighter *fighter, const char *effect);
};

/* What happens to `hit->defender` over time, in milliseconds. Any of these may be NULL. */
struct timing {
	/*
	 * Makes the changes that get no row, such as regeneration, from the fighter's `clock` to
	 * `hit->time`, at a cost that does not grow with the gap. No event falls inside the gap.
	 */
	void (*catch_up)(struct hit *hit);
	/*
	 * For changes that one row sums up: the latest moment, after the fighter's `clock` and not
	 * after `hit->time`, that such a row can reach; or NEVER. `catch_up` is then run to that
	 * moment, and may call hit_log_event().
	 */
	double (*summary_time)(const struct hit *hit);
	/* When `happen` is next due, going by the state at the fighter's `clock`; or NEVER. */
	double (*next_event)(const struct hit *hit);
	/* Does one due event. Calls hit_log_event() for it to get a row. */
	void (*happen)(struct hit *hit);
	/* Does `hit->action`; false if it means nothing to this system. */
	bool (*act)(struct hit *hit);
	/* Told just after a timed effect has run out. */
	void (*expired)(struct hit *hit, const char *effect);
	/* After a hit: the earliest time at which the same attack could touch the defender again.
	 */
	double (*hittable_at)(const struct hit *hit);
	/* Until when a stun, stagger or fall keeps the defender from striking back; or 0. */
	double (*stunned_until)(const struct hit *hit);
};

/* What a system makes of a file. */
struct claim {
	bool turns_on; /* false for a companion file, which needs the system to be on anyway */
	int edition;   /* -1 if the file does not tell */
	bool yields;   /* another file's edition goes first, in whatever order they come */
	/* Why a file that is the system's cannot be used, such as a version that we lack. */
	const char *refusal;
};

struct loader {
	/* Whether its path marks a file in a folder as ours, so that it must be readable. */
	bool (*expects)(const char *path);
	/* By content. `file->parsed.root` is NULL if the file is neither JSON nor TOML. */
	bool (*recognises)(const struct config_file *file, struct claim *claim);
	bool (*load)(struct loading *loading);
};

/* For a system whose moves have more to show in `list moves` than their names. */
struct move_table {
	/* Gives the names of the columns after `attacker` and `move`, and returns their count. */
	size_t (*name_columns)(const char *names[INPUT_BLOCK]);
	void (*write_rows)(const struct rules *rules, struct sink *sink);
};

/* A table for `list` that only this system can write. */
struct topic {
	const char *name;
	const char *help;
	void (*write)(const struct rules *rules, struct sink *sink); /* even if it is off */
};

struct system {
	int id;
	const char *name;
	const char *help;
	const struct edition *editions; /* the default first */
	size_t edition_count;
	const struct fields *tables[FIELD_KINDS];
	size_t state_count;         /* how many of its state slots it uses */
	size_t lasting_state_count; /* how many of them, at the end, no single hit changes */

	const struct trait_tags *trait_tags; /* these count even if it is off */
	const struct system *base;           /* on whenever this one is */
	bool always_on;
	/* Hits get every entry's data from entry_data(), and `prepare` keeps only names from it. */
	bool reads_entries_by_hit;

	/* Building the rules, in this order. Only `populate` runs for a system that is off. */
	void (*populate)(struct rules *rules);    /* built-in combatants */
	void (*seed)(struct rules *rules);        /* default entries */
	const struct loader *loader;              /* settings, entries and combatants from files */
	bool (*declare)(struct loading *loading); /* damage types and tags, from all of those */
	bool (*prepare)(struct loading *loading); /* its own data; both run again for `diff` */

	/* One hit. */
	void (*spawn)(struct hit *hit, struct fighter *fighter); /* see fighter.h */
	void (*locate)(struct hit *hit);
	const struct combat *combat;
	const struct body *body;
	const struct powers *powers;
	void (*report)(struct hit *hit); /* the defender's state as outcomes, after any row */
	const struct timing *timing;

	bool (*knows_damage_type)(const char *name);
	/* Notes on the files as a whole. Only `rules` and `diff` ask for them. May be NULL. */
	void (*summarize)(const struct rules *rules, struct warnings *warnings);
	void (*add_probes)(struct probes *probes);
	const struct move_table *move_table;
	const struct topic *topics;
	size_t topic_count;
	void (*free_scratch)(void *scratch); /* see `scratch` in hit.h */
};

/* Every system that there is. */
struct catalog {
	const struct system *systems[SYSTEM_LIMIT]; /* by id, with the engine's own first */
	const struct system *fallback;              /* the combat system when none is chosen */
	const char *defaults;                       /* as -s would name them */
	/* The effects that change only what their bearer does, joined by a vertical bar. */
	const char *hindrances;
	const char *groups; /* of combatants, that any system may have; joined by a vertical bar */
	const char *default_namespace; /* which any id may leave out; with its colon */
};

/* Over a catalog, or over the active systems of a set of rules. */
#define FOR_EACH_SYSTEM(each, holder)                                                              \
	for (const struct system *const *each##_at = (holder)->systems, *each = *each##_at; each;  \
	     (each) = ++each##_at < (holder)->systems + SYSTEM_LIMIT ? *each##_at : NULL)

#endif
