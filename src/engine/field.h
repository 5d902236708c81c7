/* The one declaration of a stat, setting, input column or outcome. */
#ifndef ENGINE_FIELD_H
#define ENGINE_FIELD_H

#include "support/number.h"
#include "support/strings.h"
#include "support/text.h"
#include "support/value.h"

#include <math.h>
#include <stdint.h>

enum field_kind { STATS, SETTINGS, INPUTS, OUTCOMES, FIELD_KINDS };

enum field_type {
	FIELD_NUMBER,
	FIELD_WHOLE, /* truncated */
	FIELD_FLAG,
	FIELD_WORD, /* one of `words` */
	FIELD_TEXT,
	FIELD_BEARING, /* degrees, or one of four `words` a quarter turn apart */
	FIELD_SET,     /* outcomes only: any of `words`, which are in byte order */
};

enum unit {
	UNIT_NONE,
	UNIT_HEALTH,
	UNIT_POINTS,
	UNIT_LEVEL,
	UNIT_PERCENT,
	UNIT_FRACTION, /* and multipliers */
	UNIT_CHANCE,
	UNIT_BLOCKS,
	UNIT_TICKS,
	UNIT_SECONDS,
	UNIT_MILLISECONDS,
	UNIT_COUNT
};

enum stage {
	STAGE_LOCATE,
	STAGE_ATTACK,
	STAGE_DODGE,
	STAGE_BLOCK,
	STAGE_MITIGATE,
	STAGE_EFFECTS,
	STAGE_KNOCKBACK,
	STAGE_HEALTH,
	HIT_STAGES,
	/* The outcomes that only some commands and options have. */
	STAGE_FIGHT = HIT_STAGES,
	STAGE_TTK,
	STAGE_TRIALS,
	STAGE_WITHIN,
	STAGE_DUEL,
	STAGE_ODDS,
	STAGE_CUMULATIVE,
	STAGE_COUNT
};

enum bounds { UNBOUNDED, BOUNDS_REFUSE, BOUNDS_CLAMP };

/* What a setting can change. */
enum use {
	USE_HIT,
	USE_TIME,    /* only what happens over several hits */
	USE_NONE,    /* no number of ours */
	USE_UNKNOWN, /* numbers, by a formula that we lack */
	USE_COUNT
};

/* An array of strings, or of structs that begin with one. "a|b" is the word a, also spelt b. */
struct words {
	const void *first;
	size_t stride;
	size_t count;
};

struct hit;
struct rules;

struct field {
	int slot;
	const char *name;
	const char *help;
	enum field_type type;
	enum unit unit;
	union value initial;
	enum bounds bounds;
	double low, high;
	struct words words;
	const char *alias;  /* other names, joined by | */
	unsigned editions;  /* the EDITION() bits of those that have it; 0 for all */
	int maximum;        /* for a pool such as health, the slot of its maximum */
	enum stage stage;   /* the stage that writes an outcome, or the mode that reads an input */
	enum use use;       /* ask rules_use(), which also heeds `unused_in` */
	unsigned unused_in; /* the EDITION() bits of those that never read it */
	bool shared;        /* declared by another table; this row says that the system uses it */
	bool optional;      /* in force only where an active system shares it */
	bool hidden;        /* a setting that only an edition can change */

	/* For an outcome that follows from the finished hit, and that no step sets. May be NULL. */
	double (*derive)(const struct hit *hit);

	/* For a text whose usual values can be listed, as `@all` does. May be NULL. */
	void (*list_values)(const struct rules *rules, struct strings *values);
	bool listed_last;     /* a stat that comes after `notes` in `list combatants` */
	bool of_one_attacker; /* an input whose value would mean nothing to another */
	bool no_default;      /* a number that is worked out, or left empty, when it is not given */
};

/* A table's row is {SLOT, "name", "help", TYPE(default), further members...}. */
#define NUMBER(value, in) .type = FIELD_NUMBER, .initial.number = (value), .unit = (in)
#define WHOLE(value, in) .type = FIELD_WHOLE, .initial.number = (value), .unit = (in)
#define FLAG(value) .type = FIELD_FLAG, .initial.number = (value)
#define TEXT(value) .type = FIELD_TEXT, .initial.text = (value)
#define WORDS(array) .words = {(array), sizeof((array)[0]), COUNT_OF(array)}
#define WORD(value, array) .type = FIELD_WORD, .initial.number = (value), WORDS(array)
#define SET(array) .type = FIELD_SET, WORDS(array)
#define UNSET(in) NUMBER(0, in), .no_default = true
#define AMOUNT(in) NUMBER(0, in)

/* Outside RANGE a value is an error; outside CLAMP it is moved in, as the game does, with a
 * warning. */
#define RANGE(from, to) .bounds = BOUNDS_REFUSE, .low = (from), .high = (to)
#define CLAMP(from, to) .bounds = BOUNDS_CLAMP, .low = (from), .high = (to)
#define NOT_NEGATIVE RANGE(0, INFINITY)
#define LEVEL WHOLE(0, UNIT_LEVEL), RANGE(0, 1e6)
#define EDITION(index) (1U << (index))
#define SHARES(declared_slot)                                                                      \
	{                                                                                          \
		.slot = (declared_slot), .shared = true                                            \
	}

struct fields {
	const struct field *rows;
	size_t count;
};

#define FIELDS(array) (&(const struct fields){(array), COUNT_OF(array)})

/* Every row of a table, shared ones too. */
#define FOR_EACH_FIELD(each, table)                                                                \
	for (const struct field *(each) = (table) ? (table)->rows : NULL;                          \
	     (each) && (each) < (table)->rows + (table)->count; (each)++)

extern const char *const stage_names[STAGE_COUNT];
extern const char *const use_names[USE_COUNT];
extern const char *const unit_names[UNIT_COUNT];

/* With any other spellings, after a bar. */
const char *word_at(const struct words *words, size_t index);

/* The index of the word, or -1. */
int word_find(const struct words *words, const char *text);

/* Whether `name` is the field's name or one of its aliases, as a keyword. */
bool field_is_named(const struct field *field, const char *name);
bool field_is_numeric(const struct field *field);

/* A flag counts too, since its mean over many plays is one. */
bool field_is_chance(const struct field *field);

enum field_status { FIELD_OK, FIELD_CLAMPED, FIELD_BAD };

/* Reads a cell. Text is borrowed. Unless FIELD_OK, `diag` holds the warning or the error. */
enum field_status field_read(const struct field *field, const char *text, enum decimal_mark mark,
                             union value *value, struct diag *diag);

/* Truncates a whole number and applies the field's bounds. */
enum field_status field_fit(const struct field *field, double *number, struct diag *diag);

/* A value as text. A negative precision is exact, with flags as true and false. */
void field_write(const struct field *field, union value value, int precision, struct text *out);
bool field_values_equal(const struct field *field, union value a, union value b);

/* "0..30", "0..", "a|b|c", or nothing. */
void field_write_range(const struct field *field, struct text *out);
const char *field_type_name(const struct field *field);

#endif
