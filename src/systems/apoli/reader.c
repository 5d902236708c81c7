#include "systems/apoli/reader.h"

#include "systems/apoli/power.h"
#include "systems/vanilla/ids.h"

#include <stdlib.h>

void reader_fail(struct reader *reader, long line, const char *format, ...)
{
	struct diag cause;
	va_list arguments;

	if (reader->failed)
		return;
	reader->failed = true;
	va_start(arguments, format);
	diag_vset(&cause, format, arguments);
	va_end(arguments);
	loading_error(reader->loading, line, "%s", cause.message);
}

bool reader_give_up(const struct reader *reader, const char *what)
{
	const struct loading *loading = reader->loading;

	if (loading->file->named)
		return false;
	warn(loading->warnings, "%s; the %s is skipped", loading->diag->message, what);
	return true;
}

void *reader_allocate(struct reader *reader, size_t count, size_t size)
{
	return arena_allocate(&reader->loading->rules->memory, count, size);
}

void reader_needs(struct reader *reader, int setting, const char *word, long line)
{
	struct need *need = &reader->power->needs[setting - AP_FIRST_FEATURE];

	if (!need->word)
		*need = (struct need){word, line};
}

bool reader_expect(struct reader *reader, const struct node *node, const char *key,
                   enum node_kind kind)
{
	if (node->kind != kind)
		reader_fail(reader, node->line, "%s: it must be %s, not %s", key,
		            node_kind_name(kind), node_kind_name(node->kind));
	else if (kind == NODE_NUMBER && !(fabs(node->number) <= NUMBER_LIMIT))
		reader_fail(reader, node->line, BEYOND_THE_LIMIT, key);
	else
		return true;
	return false;
}

const struct node *member_of(const struct node *object, const char *key)
{
	const struct node *member = node_get(object, key);

	return node_is(member, NODE_NULL) ? NULL : member;
}

bool has_type(const struct node *object, const char *type)
{
	const char *stated = node_string(object, "type");

	return stated && strcmp(apoli_name(stated), type) == 0;
}

long line_of(const struct node *object, const char *key)
{
	const struct node *member = node_get(object, key);

	return member ? member->line : object->line;
}

/* NULL if it is absent, or is an error by being of another kind. */
static const struct node *read_optional(struct reader *reader, const struct node *object,
                                        const char *key, enum node_kind kind)
{
	const struct node *member = member_of(object, key);

	return member && reader_expect(reader, member, key, kind) ? member : NULL;
}

const struct node *read_required(struct reader *reader, const struct node *object, const char *key,
                                 enum node_kind kind)
{
	if (!member_of(object, key))
		reader_fail(reader, line_of(object, "type"), "\"%s\" is missing", key);
	return read_optional(reader, object, key, kind);
}

double read_number(struct reader *reader, const struct node *object, const char *key,
                   double otherwise)
{
	const struct node *member = read_optional(reader, object, key, NODE_NUMBER);

	return member ? member->number : otherwise;
}

bool read_flag(struct reader *reader, const struct node *object, const char *key)
{
	const struct node *member = read_optional(reader, object, key, NODE_FLAG);

	return member && member->number != 0;
}

const char *read_text(struct reader *reader, const struct node *object, const char *key)
{
	const struct node *member = read_required(reader, object, key, NODE_STRING);

	return member ? member->text : "";
}

const char *read_id(struct reader *reader, const struct node *object, const char *key)
{
	const struct node *member = read_required(reader, object, key, NODE_STRING);

	return member ? complete_id(reader, member, key) : "";
}

const char *complete_id(struct reader *reader, const struct node *node, const char *key)
{
	struct arena *memory = &reader->loading->rules->memory;
	const char *own = reader->file->id;
	const char *id = node->text + (*node->text == '#');

	if (strlen(id) >= LIST_ITEM_SIZE || strchr(id, '|')) {
		reader_fail(reader, node->line, "%s: " QUOTED " is not an id", key, id);
		return "";
	}
	if (!own || !strchr(own, ':') || !starts_with(id, "*:"))
		return id;
	if (starts_with(id, "*:*"))
		return arena_printf(memory, "%s%s", own, id + strlen("*:*"));
	return arena_printf(memory, "%.*s%s", (int)strcspn(own, ":"), own, id + 1);
}

static void fail_unknown_word(struct reader *reader, const struct node *member,
                              const struct words *words)
{
	struct suggestion suggestion = {.typed = apoli_name(member->text)};
	struct arena names = {0};
	struct diag cause;

	for (size_t i = 0; i < words->count; i++) {
		char name[LIST_ITEM_SIZE];
		const char *rest = word_at(words, i);

		while (list_next(&rest, '|', name))
			suggestion_offer(&suggestion, arena_string(&names, name));
	}
	diag_set(&cause, "unknown %s " QUOTED, member->key, member->text);
	suggestion_append(&suggestion, "", &cause);
	reader_fail(reader, member->line, "%s", cause.message);
	arena_free(&names);
}

size_t read_word(struct reader *reader, const struct node *object, const char *key,
                 const struct words *words)
{
	const struct node *member = read_required(reader, object, key, NODE_STRING);
	int index = member ? id_find(words, apoli_name(member->text)) : 0;

	if (member && index < 0 && !reader->failed)
		fail_unknown_word(reader, member, words);
	return index < 0 ? 0 : (size_t)index;
}

struct node list_of(const struct node *object, const char *key)
{
	const struct node *member = member_of(object, key);

	if (!member)
		return (struct node){.kind = NODE_ARRAY};
	if (member->kind == NODE_ARRAY)
		return *member;
	return (struct node){.kind = NODE_ARRAY,
	                     .children = &object->children[member - object->children],
	                     .count = 1};
}

static bool is_plain_number(const char *text, double *number)
{
	char *end;

	*number = strtod(text, &end);
	return end != text && end[strspn(end, " ")] == '\0' &&
	       text[strspn(text, " +-.0123456789eE")] == '\0' && fabs(*number) <= NUMBER_LIMIT;
}

bool is_formula(const struct node *object, const char *key)
{
	const char *text = node_string(object, key);
	double number;

	return text && !is_plain_number(text, &number);
}

double read_quantity(struct reader *reader, const struct node *object, const char *key,
                     double otherwise)
{
	const char *text = node_string(object, key);
	double number;

	return text && is_plain_number(text, &number) ? number
	                                              : read_number(reader, object, key, otherwise);
}

bool keys_have(const char *keys, const char *key)
{
	char each[LIST_ITEM_SIZE];

	while (list_next(&keys, '|', each))
		if (strcmp(each, key) == 0)
			return true;
	return false;
}

/* JSON has no comments, so authors write them as keys. */
static bool is_remark(const char *key)
{
	return *key == '$' || *key == '_' || *key == '/' || starts_with(key, "comment");
}

static void tell_of_key(struct reader *reader, const struct node *member, const char *owner,
                        const char *keys)
{
	struct suggestion suggestion = {.typed = member->key};
	struct arena names = {0};
	char key[LIST_ITEM_SIZE];

	while (list_next(&keys, '|', key))
		suggestion_offer(&suggestion, arena_string(&names, key));
	if (suggestion_is_close(&suggestion))
		loading_warn(reader->loading, member->line,
		             "the game ignores the key " QUOTED "; did you mean \"%s\"?",
		             member->key, suggestion.best);
	else
		loading_note(reader->loading, member->line,
		             "%.80s has no key " QUOTED ", so the game ignores it", owner,
		             member->key);
	arena_free(&names);
}

void review_keys(struct reader *reader, const struct node *object, const char *owner,
                 const char *keys)
{
	FOR_EACH_CHILD(member, object)
		if (!keys_have(keys, member->key) && !is_remark(member->key))
			tell_of_key(reader, member, owner, keys);
}

const char *apoli_name(const char *id)
{
	return starts_with(id, "apoli:") || starts_with(id, "origins:") ? without_namespace(id)
	                                                                : id;
}
