/* Reading the members of a power. After the first error the rest are dropped, so callers go on. */
#ifndef SYSTEMS_APOLI_READER_H
#define SYSTEMS_APOLI_READER_H

#include "systems/apoli/pack.h"

struct reader {
	struct loading *loading;
	const struct pack_file *file;
	struct power *power;
	const struct name_map *resources; /* those that the file defines, by key */
	struct text borrowed;             /* what the power took from other members or files */
	int rolls;
	bool in_undirected;
	bool failed;
};

void reader_fail(struct reader *reader, long line, const char *format, ...) PRINTF_LIKE(3);

/* After a failure: a file in a folder is skipped with a warning, and one named is an error. */
bool reader_give_up(const struct reader *reader, const char *what);

void *reader_allocate(struct reader *reader, size_t count, size_t size)
	__attribute__((returns_nonnull));

/* Notes that only an edition with this setting has the word. */
void reader_needs(struct reader *reader, int setting, const char *word, long line);

/* Whether the node is of that kind, which it must be. `key` names it in the error. */
bool reader_expect(struct reader *reader, const struct node *node, const char *key,
                   enum node_kind kind);

/* NULL if it is absent or null. */
const struct node *member_of(const struct node *object, const char *key);

bool has_type(const struct node *object, const char *type);

/* The line of that member, for an item of a list has none of its own. */
long line_of(const struct node *object, const char *key);

/* NULL, and an error, if it is absent or of another kind. */
const struct node *read_required(struct reader *reader, const struct node *object, const char *key,
                                 enum node_kind kind);

double read_number(struct reader *reader, const struct node *object, const char *key,
                   double otherwise);
bool read_flag(struct reader *reader, const struct node *object, const char *key);

/* A required string; empty after an error. */
const char *read_text(struct reader *reader, const struct node *object, const char *key);

/* A required id, less any `#`, with `*:*` and `*:` filled in if the file's own id is known. */
const char *read_id(struct reader *reader, const struct node *object, const char *key);

/* The same of a string node. `key` names it in an error. */
const char *complete_id(struct reader *reader, const struct node *node, const char *key);

/* The index among `words` of a required string; 0 after an error. */
size_t read_word(struct reader *reader, const struct node *object, const char *key,
                 const struct words *words);

/* A member that may be one item or a list of them, as a list. */
struct node list_of(const struct node *object, const char *key);

/* Whether a number is given as a formula, which no row can work out. */
bool is_formula(const struct node *object, const char *key);

/* A number where a formula may stand, so that a string such as "0.5" is one too. */
double read_quantity(struct reader *reader, const struct node *object, const char *key,
                     double otherwise);

/* Whether a list joined by a vertical bar holds exactly this key. */
bool keys_have(const char *keys, const char *key);

/* Notes each key that the game ignores, and warns of one that is nearly among `keys`. */
void review_keys(struct reader *reader, const struct node *object, const char *owner,
                 const char *keys);

/* Without `apoli:` or `origins:`, which mean the same. */
const char *apoli_name(const char *id);

#define WORDS_OF(array) (&(const struct words){(array), sizeof((array)[0]), COUNT_OF(array)})

#endif
