#include "config/lenient.h"

#include "config/utf8.h"

#include <math.h>
#include <stdlib.h>
#include <strings.h>

struct pass {
	const char *at;
	unsigned dialect;
	struct strict_json *strict;
	struct text *out;
	struct parsed *parsed;
	bool number_keys;
	long line;
	long serial;
	char open[NESTING_LIMIT];
	size_t depth;
	char previous;     /* the first byte of the last token written */
	size_t last_comma; /* where in `out` it stands */
	long last_comma_line;
};

static bool fail(struct pass *pass, long line, const char *cause)
{
	pass->parsed->error_line = line;
	return FAIL(&pass->parsed->error, "%s", cause);
}

static bool allows(const struct pass *pass, enum json_extension extension)
{
	return (pass->dialect & extension) != 0;
}

static bool ends_line(const char *at)
{
	return at[0] == '\n' || (at[0] == '\r' && at[1] != '\n');
}

static void skip_to(struct pass *pass, const char *end)
{
	for (; pass->at < end; pass->at++) {
		if (ends_line(pass->at)) {
			text_put(pass->out, '\n');
			pass->line++;
		}
	}
}

static bool skip_blanks_and_comments(struct pass *pass)
{
	for (;;) {
		skip_to(pass, pass->at + strspn(pass->at, " \t\r\n"));
		bool hash = *pass->at == '#';
		bool slashes = starts_with(pass->at, "//") || starts_with(pass->at, "/*");

		if (hash && !allows(pass, JSON_HASH_COMMENTS))
			return fail(pass, pass->line, "a comment that begins with #");
		if (slashes && !allows(pass, JSON_SLASH_COMMENTS))
			return fail(pass, pass->line, "a comment");
		if (hash || starts_with(pass->at, "//")) {
			pass->at += strcspn(pass->at, "\r\n");
		} else if (starts_with(pass->at, "/*")) {
			const char *end = strstr(pass->at + 2, "*/");

			if (!end)
				return fail(pass, pass->line, "a comment that is never closed");
			skip_to(pass, end + 2);
		} else {
			return true;
		}
	}
}

static bool expects_key(const struct pass *pass)
{
	return pass->depth > 0 && pass->open[pass->depth - 1] == '{' &&
	       (pass->previous == '{' || pass->previous == ',');
}

static void open_string(struct pass *pass)
{
	text_add(pass->out, " \"");
	if (pass->number_keys && expects_key(pass))
		text_printf(pass->out, "%ld.%ld ", pass->line, pass->serial++);
}

static void note_scalar(struct pass *pass, const char *bare, size_t length)
{
	if (!expects_key(pass))
		PUSH(&pass->strict->scalars, (struct scalar){pass->line, bare, length});
}

/* Returns the line breaks that it passed, 0 or 1. */
static size_t copy_escape(struct pass *pass)
{
	const char *next = pass->at + 1;

	if ((*next == '\r' || *next == '\n') && allows(pass, JSON_CONTINUED_LINES)) {
		pass->at = next + (starts_with(next, "\r\n") ? 2 : 1);
		return 1;
	}
	if (*next == '\'')
		text_put(pass->out, '\'');
	else
		text_append(pass->out, pass->at, 2);
	pass->at += 2;
	return 0;
}

static void copy_character(struct pass *pass)
{
	size_t length = utf8_character_length(pass->at);
	size_t taken = length > 0 ? length : 1;
	unsigned char byte = (unsigned char)*pass->at;

	if (byte == '"' || byte < ' ')
		text_printf(pass->out, "\\u%04x", (unsigned)byte);
	else if (length == 0 && allows(pass, JSON_ANY_ENCODING))
		text_add(pass->out, "\\ufffd");
	else
		text_append(pass->out, pass->at, taken);
	pass->at += taken;
}

static bool copy_string(struct pass *pass)
{
	char quote = *pass->at++;
	size_t line_breaks = 0;

	if (quote == '\'' && !allows(pass, JSON_SINGLE_QUOTES))
		return fail(pass, pass->line, "a string in single quotes");
	note_scalar(pass, NULL, 0);
	open_string(pass);
	while (*pass->at != quote) {
		char byte = *pass->at;

		if (byte == '\0' || byte == '\n' || byte == '\r')
			return fail(pass, pass->line, "a string that is not closed on its line");
		if (byte == '\\' && pass->at[1] != '\0')
			line_breaks += copy_escape(pass);
		else
			copy_character(pass);
	}
	pass->at++;
	text_put(pass->out, '"');
	text_repeat(pass->out, '\n', line_breaks);
	pass->line += (long)line_breaks;
	return true;
}

static size_t count_digits(const char *text)
{
	return strspn(text, "0123456789");
}

static bool has_leading_zero(const char *word)
{
	word += *word == '-' || *word == '+';
	return word[0] == '0' && count_digits(word) > 1;
}

bool is_standard_number(const char *word, size_t length)
{
	const char *at = word + (*word == '-');

	if (count_digits(at) == 0 || has_leading_zero(word))
		return false;
	at += count_digits(at);
	if (*at == '.' && count_digits(at + 1) > 0)
		at += 1 + count_digits(at + 1);
	if (*at == 'e' || *at == 'E') {
		const char *exponent = at + 1 + (at[1] == '+' || at[1] == '-');

		if (count_digits(exponent) > 0)
			at = exponent + count_digits(exponent);
	}
	return at == word + length;
}

/* `parsed` is how much of the word strtod() took. */
static bool is_number_of_dialect(const struct pass *pass, const char *word, size_t length,
                                 size_t parsed)
{
	bool is_decimal = parsed > 0 && parsed == strspn(word, "0123456789+-.eE");
	bool has_suffix = parsed + 1 == length && strchr("fFdD", word[parsed]);

	if (allows(pass, JSON_JAVA_NUMBERS))
		return is_decimal && (parsed == length || has_suffix);
	return allows(pass, JSON_JSON5_NUMBERS) && parsed == length && !has_leading_zero(word);
}

static bool copy_if_number(struct pass *pass, const char *word, size_t length)
{
	char *end;
	double value = strtod(word, &end);
	bool is_standard = is_standard_number(word, length);

	if (!isfinite(value))
		return false;
	if (!is_standard && !is_number_of_dialect(pass, word, length, (size_t)(end - word)))
		return false;
	if (is_standard && length < 20)
		text_printf(pass->out, " %.*s", (int)length, word);
	else
		text_printf(pass->out, " %.17g", value);
	return true;
}

static bool copy_if_literal(struct pass *pass, const char *word, size_t length)
{
	static const char *const literals[] = {"true", "false", "null"};

	for (size_t i = 0; i < COUNT_OF(literals); i++) {
		if (length == strlen(literals[i]) && strncasecmp(word, literals[i], length) == 0) {
			text_printf(pass->out, " %s", literals[i]);
			return true;
		}
	}
	return false;
}

static bool copy_word(struct pass *pass)
{
	const char *word = pass->at;
	size_t length = strcspn(word, "{}[]:,;=/\\#\" \t\r\n");

	if (length == 0)
		return fail(pass, pass->line, "a stray slash or backslash");
	pass->at += length;
	note_scalar(pass, word, length);
	if (expects_key(pass)) {
		if (!allows(pass, JSON_BARE_KEYS))
			return fail(pass, pass->line, "a key without quotes");
	} else if (copy_if_number(pass, word, length) || copy_if_literal(pass, word, length)) {
		return true;
	} else if (!allows(pass, JSON_BARE_STRINGS)) {
		return fail(pass, pass->line,
		            "a value that is neither a plain number nor in quotes");
	}
	open_string(pass);
	text_append(pass->out, word, length);
	text_put(pass->out, '"');
	return true;
}

static void fill_gap(struct pass *pass)
{
	note_scalar(pass, NULL, 0);
	text_add(pass->out, "null");
}

static bool close_after_comma(struct pass *pass, char bracket)
{
	if (bracket == ']' && allows(pass, JSON_GAPS_ARE_NULL)) {
		fill_gap(pass);
		return true;
	}
	if (!allows(pass, bracket == ']' ? JSON_COMMA_ENDS_LIST : JSON_COMMA_ENDS_OBJECT))
		return fail(pass, pass->last_comma_line, "a comma before a closing bracket");
	pass->out->bytes[pass->last_comma] = ' ';
	if (bracket == '}' && pass->parsed->trailing_comma_line == 0)
		pass->parsed->trailing_comma_line = pass->last_comma_line;
	return true;
}

static bool take_comma(struct pass *pass)
{
	bool in_list = pass->depth > 0 && pass->open[pass->depth - 1] == '[';
	bool after_gap = pass->previous == ',' || pass->previous == '[';

	if (in_list && after_gap && allows(pass, JSON_GAPS_ARE_NULL))
		fill_gap(pass);
	else if (after_gap || pass->previous == '{')
		return fail(pass, pass->line, "a comma with nothing before it");
	pass->last_comma = pass->out->length;
	pass->last_comma_line = pass->line;
	return true;
}

static bool take_punctuation(struct pass *pass, char byte)
{
	if (byte == ',')
		return take_comma(pass);
	if (byte == '{' || byte == '[') {
		if (pass->depth == NESTING_LIMIT)
			return fail(pass, pass->line, TOO_DEEP);
		pass->open[pass->depth++] = byte;
	} else if (byte == '}' || byte == ']') {
		if (pass->previous == ',' && !close_after_comma(pass, byte))
			return false;
		pass->depth -= pass->depth > 0;
	}
	return true;
}

static bool copy_token(struct pass *pass)
{
	char byte = *pass->at;

	if (byte == ';' || byte == '=') {
		if (!allows(pass, JSON_OTHER_SEPARATORS))
			return fail(pass, pass->line, "a semicolon or an equals sign");
		pass->at += starts_with(pass->at, "=>");
		byte = byte == ';' ? ',' : ':';
	}
	if (!strchr("{}[]:,", byte)) {
		bool copied = byte == '"' || byte == '\'' ? copy_string(pass) : copy_word(pass);

		pass->previous = '"';
		return copied;
	}
	if (!take_punctuation(pass, byte))
		return false;
	text_put(pass->out, byte);
	pass->previous = byte;
	pass->at++;
	return true;
}

bool make_strict(const char *bytes, unsigned dialect, bool number_keys, struct strict_json *strict,
                 struct parsed *parsed)
{
	struct pass pass = {.at = bytes,
	                    .dialect = dialect,
	                    .strict = strict,
	                    .out = &strict->text,
	                    .parsed = parsed,
	                    .number_keys = number_keys,
	                    .line = 1};

	while (skip_blanks_and_comments(&pass)) {
		if (*pass.at == '\0')
			return true;
		if (!copy_token(&pass))
			return false;
		if (pass.depth == 0 && allows(&pass, JSON_TEXT_AFTER_END))
			return true;
	}
	return false;
}

void strict_json_free(struct strict_json *strict)
{
	text_free(&strict->text);
	free(strict->scalars.items);
}
