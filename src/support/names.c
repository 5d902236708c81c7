#include "support/names.h"

#include <string.h>
#include <strings.h>

enum { LONGEST_COMPARED = 160 };

bool is_separator(char byte)
{
	return byte == '_' || byte == '.' || byte == '-' || byte == ' ' ||
	       (byte >= '\t' && byte <= '\r');
}

static const char *skip_separators(const char *name)
{
	for (;;) {
		if (is_separator(*name))
			name++;
		else if (name[0] == '\xc2' && name[1] == '\xa0') /* a no-break space */
			name += 2;
		else
			return name;
	}
}

static char lower(char byte)
{
	return (char)(byte >= 'A' && byte <= 'Z' ? byte + ('a' - 'A') : byte);
}

/* The next byte of a name's folded form, in which a run of separators is one underscore. */
static inline char next_folded(const char **cursor)
{
	char byte = **cursor;

	if (byte >= 'a' && byte <= 'z') {
		++*cursor;
		return byte;
	}
	const char *word = skip_separators(*cursor);

	if (word != *cursor) {
		*cursor = word;
		return *word ? '_' : '\0';
	}
	*cursor += byte != '\0';
	return lower(byte);
}

bool same_name(const char *a, const char *b)
{
	a = skip_separators(a);
	b = skip_separators(b);
	for (;;) {
		char byte = next_folded(&a);

		if (byte != next_folded(&b))
			return false;
		if (byte == '\0')
			return true;
	}
}

/* Of the letters and digits alone, and of other scripts' bytes but those of a no-break space. */
uint64_t name_hash(const char *name)
{
	uint64_t hash = 0;

	for (unsigned char byte; (byte = (unsigned char)*name) != '\0'; name++) {
		bool counts = (byte >= '0') & (byte != '_') & (byte != 0xc2) & (byte != 0xa0);

		hash = counts ? hash * 131 + (byte | ('a' - 'A')) : hash;
	}
	return hash * UINT64_C(0x9e3779b97f4a7c15);
}

const char *after_keyword(const char *name, const char *prefix)
{
	for (;; name++, prefix++) {
		name = skip_separators(name);
		prefix = skip_separators(prefix);
		if (*prefix == '\0')
			return name;
		if (lower(*name) != lower(*prefix))
			return NULL;
	}
}

bool same_keyword(const char *a, const char *b)
{
	const char *rest = after_keyword(a, b);

	return rest && *rest == '\0';
}

const char *without_prefix(const char *name, const char *prefix)
{
	const char *start = name;

	while (*start == ' ')
		start++;
	if (!prefix || lower(*start) != prefix[0])
		return name;
	size_t length = strlen(prefix);

	return strncasecmp(start, prefix, length) == 0 ? start + length : name;
}

const char *without_namespace(const char *name)
{
	const char *colon = strchr(name, ':');

	return colon ? colon + 1 : name;
}

bool list_next(const char **cursor, char separator, char item[static LIST_ITEM_SIZE])
{
	const char *start = *cursor;

	while (*start == ' ' || *start == separator)
		start++;
	if (*start == '\0')
		return false;
	*cursor = strchrnul(start, separator);
	size_t length = (size_t)(*cursor - start);

	while (start[length - 1] == ' ')
		length--;
	if (length >= LIST_ITEM_SIZE)
		length = LIST_ITEM_SIZE - 1;
	memcpy(item, start, length);
	item[length] = '\0';
	return true;
}

static size_t squash(const char *name, char squashed[static LONGEST_COMPARED])
{
	size_t length = 0;

	for (name = skip_separators(name); *name && length < LONGEST_COMPARED;
	     name = skip_separators(name + 1))
		squashed[length++] = lower(*name);
	return length;
}

static size_t smaller(size_t a, size_t b)
{
	return a < b ? a : b;
}

/* Insertions, deletions, changes and swaps of neighbours that turn one name into the other. */
static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length)
{
	size_t rows[3][LONGEST_COMPARED + 1];

	for (size_t j = 0; j <= b_length; j++)
		rows[0][j] = j;
	for (size_t i = 1; i <= a_length; i++) {
		size_t *row = rows[i % 3];
		const size_t *above = rows[(i + 2) % 3];

		row[0] = i;
		for (size_t j = 1; j <= b_length; j++) {
			row[j] = smaller(smaller(above[j], row[j - 1]) + 1,
			                 above[j - 1] + (a[i - 1] != b[j - 1]));
			if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
				row[j] = smaller(row[j], rows[(i + 1) % 3][j - 2] + 1);
		}
	}
	return rows[a_length % 3][b_length];
}

void suggestion_offer(struct suggestion *suggestion, const char *known)
{
	char typed[LONGEST_COMPARED];
	char offered[LONGEST_COMPARED];
	size_t typed_length = squash(suggestion->typed, typed);
	size_t offered_length = squash(known, offered);
	size_t distance = edit_distance(typed, typed_length, offered, offered_length);
	bool contained = typed_length >= 4 && memmem(offered, offered_length, typed, typed_length);

	if (!contained && distance > (typed_length + 1) / 2)
		return;
	if (!suggestion->best || distance < suggestion->distance) {
		suggestion->best = known;
		suggestion->distance = distance;
	}
}

bool suggestion_settle(struct suggestion *suggestion, const struct other_word *words, size_t count)
{
	for (size_t i = 0; i < count; i++) {
		if (!list_has(words[i].typed, suggestion->typed))
			continue;
		suggestion->best = words[i].meant;
		suggestion->distance = 0;
		return true;
	}
	return false;
}

bool suggestion_is_close(const struct suggestion *suggestion)
{
	size_t length = strlen(suggestion->typed);

	return suggestion->best && length >= 5 && suggestion->distance <= (length >= 8 ? 2 : 1);
}

bool suggestion_append(const struct suggestion *suggestion, const char *prefix, struct diag *diag)
{
	if (suggestion->best)
		diag_append(diag, "; did you mean \"%s%s\"?", prefix, suggestion->best);
	return suggestion->best != NULL;
}

bool list_has(const char *list, const char *name)
{
	char item[LIST_ITEM_SIZE];

	while (list_next(&list, '|', item))
		if (same_name(item, name))
			return true;
	return false;
}
