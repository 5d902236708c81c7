#include "systems/openbor/commands.h"

#include "support/arithmetic.h"
#include "support/hash.h"
#include "support/number.h"

#include <stdlib.h>
#include <string.h>

static const char digits[] = "0123456789";

static bool is_blank(char byte)
{
	return byte == ' ' || byte == '\t' || byte == '\0';
}

static const char *end_of_word(const char *word, const char *end)
{
	if (*word == '"' || *word == '\'') {
		const char *closing = memchr(word + 1, *word, (size_t)(end - word - 1));

		return closing ? closing + 1 : end;
	}
	while (word < end && !is_blank(*word) && *word != '#')
		word++;
	return word;
}

void bor_split(const char *bytes, size_t length, struct command_line *line)
{
	const char *end = bytes + (length < LINE_BYTES ? length : LINE_BYTES);
	char *copy = line->bytes;

	line->count = 0;
	while (bytes < end && *bytes != '#' && line->count < LINE_WORDS) {
		if (is_blank(*bytes)) {
			bytes++;
			continue;
		}
		size_t size = (size_t)(end_of_word(bytes, end) - bytes);

		line->words[line->count++] = memcpy(copy, bytes, size);
		copy[size] = '\0';
		copy += size + 1;
		bytes += size;
	}
}

/* Returns the length of the line that it has passed. */
static size_t pass_line(struct command_reader *reader)
{
	const char *start = reader->at;
	const char *stop = start;

	while (stop < reader->end && *stop != '\r' && *stop != '\n')
		stop++;
	bool is_crlf = reader->end - stop > 1 && stop[0] == '\r' && stop[1] == '\n';

	reader->at = stop + (stop < reader->end) + is_crlf;
	reader->lines_passed++;
	return (size_t)(stop - start);
}

static bool closes_script(const char *bytes, size_t length)
{
	static const char closer[] = "@end_script";

	for (size_t i = 0; i + strlen(closer) <= length; i++)
		if (bytes[i] == '@' && strncasecmp(bytes + i, closer, strlen(closer)) == 0)
			return true;
	return false;
}

bool bor_ends_with(const char *word, const char *ending)
{
	return strlen(word) >= strlen(ending) &&
	       is_word(word + strlen(word) - strlen(ending), ending);
}

static bool opens_script(const struct command_line *line)
{
	return is_word(word_of(line, 0), "@script") ||
	       (bor_ends_with(word_of(line, 0), "script") && is_word(word_of(line, 1), "@script"));
}

bool bor_names_script_file(const struct command_line *line)
{
	return bor_is_script(line) && *word_of(line, 0) != '@' && *word_of(line, 1) != '@';
}

bool bor_is_script(const struct command_line *line)
{
	return opens_script(line) || is_word(word_of(line, 0), "@cmd") ||
	       (bor_ends_with(word_of(line, 0), "script") && line->count > 1);
}

static void note_script(struct command_reader *reader, const char *bytes, size_t length)
{
	for (size_t i = 0; i < length; i++)
		if (!is_blank(bytes[i]))
			reader->scripts = hash_byte(reader->scripts, (unsigned char)bytes[i]);
}

static void pass_script(struct command_reader *reader, long opened_at)
{
	while (reader->at < reader->end) {
		const char *start = reader->at;
		size_t length = pass_line(reader);

		note_script(reader, start, length);
		if (closes_script(start, length))
			return;
	}
	reader->unclosed_script = opened_at;
}

bool bor_next_line(struct command_reader *reader, struct command_line *line)
{
	while (reader->at < reader->end) {
		const char *start = reader->at;
		size_t length = pass_line(reader);

		bor_split(start, length, line);
		line->number = reader->lines_passed;
		if (bor_is_script(line))
			for (size_t i = 0; i < line->count; i++)
				note_script(reader, line->words[i], strlen(line->words[i]));
		if (opens_script(line) && !closes_script(start, length))
			pass_script(reader, line->number);
		if (line->count > 0)
			return true;
	}
	return false;
}

/* strtod() alone would also take `.5`, `0x10` and `inf`. */
static double leading_decimal(const char *word)
{
	char decimal[LINE_BYTES + 1] = "";
	size_t sign = *word == '-' || *word == '+';
	size_t length = sign + strspn(word + sign, digits);

	if (length == sign)
		return 0;
	if (word[length] == '.')
		length += 1 + strspn(word + length + 1, digits);
	strncat(decimal, word, length < LINE_BYTES ? length : LINE_BYTES);
	return clamp(strtod(decimal, NULL), -NUMBER_LIMIT, NUMBER_LIMIT);
}

double bor_integer(const char *word)
{
	return to_int32(leading_decimal(word));
}

double bor_real(const char *word)
{
	return leading_decimal(word) / (bor_ends_with(word, "%") ? 100 : 1);
}

int bor_number_after(const char *word, const char *prefix)
{
	if (strncasecmp(word, prefix, strlen(prefix)) != 0)
		return 0;
	word += strlen(prefix);
	return word[strspn(word, digits)] == '\0' ? (int)bor_integer(word) : 0;
}
