/* Lines, words and numbers, as the game reads them in all of its text files. */
#ifndef SYSTEMS_OPENBOR_COMMANDS_H
#define SYSTEMS_OPENBOR_COMMANDS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <strings.h>

/* The game looks no further into a line. */
enum { LINE_BYTES = 510, LINE_WORDS = 64 };

struct command_line {
	long number;
	size_t count;
	const char *words[LINE_WORDS];
	char bytes[LINE_BYTES + LINE_WORDS];
};

struct command_reader {
	const char *at;
	const char *end;
	long lines_passed;
	long unclosed_script; /* the line of an @script that never ends, or 0 */
	uint64_t scripts;     /* a hash of those passed so far, less their spacing */
};

static inline struct command_reader read_commands(const char *bytes, size_t length)
{
	return (struct command_reader){.at = bytes, .end = bytes + length};
}

/* The next line that has a word. Of an inline script only the opening line is seen. */
bool bor_next_line(struct command_reader *reader, struct command_line *line);
void bor_split(const char *bytes, size_t length, struct command_line *line);

/* An inline script, a call to one, or the name of a script file. */
bool bor_is_script(const struct command_line *line);
bool bor_names_script_file(const struct command_line *line);
bool bor_ends_with(const char *word, const char *ending);

/* Both are 0 unless the word starts with a digit, after any sign. */
double bor_integer(const char *word);
double bor_real(const char *word);

/* What follows `prefix` if that is a number from 1 up, in digits alone; else 0. */
int bor_number_after(const char *word, const char *prefix);

/* Empty if the line has no such word. */
static inline const char *word_of(const struct command_line *line, size_t index)
{
	return index < line->count ? line->words[index] : "";
}

static inline bool is_word(const char *word, const char *keyword)
{
	/* Each line of a model meets scores of keywords, and most differ in the first letter. */
	if ((*word | ' ') != (*keyword | ' '))
		return false;
	return strcasecmp(word, keyword) == 0;
}

#endif
