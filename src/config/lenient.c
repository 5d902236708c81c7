#include "config/lenient.h"

#include <math.h>
#include <stdlib.h>
#include <strings.h>

struct pass {
	const char *at;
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
		if (*pass->at == '#' || starts_with(pass->at, "//")) {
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

static bool copy_string(struct pass *pass)
{
	char quote = *pass->at++;

	open_string(pass);
	for (; *pass->at != quote; pass->at++) {
		char byte = *pass->at;

		if (byte == '\0' || byte == '\n' || byte == '\r')
			return fail(pass, pass->line, "a string that is not closed on its line");
		if (byte == '\\' && pass->at[1] == '\'')
			text_put(pass->out, *++pass->at);
		else if (byte == '\\' && pass->at[1] != '\0')
			text_append(pass->out, pass->at++, 2);
		else if (byte == '"' || (unsigned char)byte < ' ')
			text_printf(pass->out, "\\u%04x", (unsigned)byte);
		else
			text_put(pass->out, byte);
	}
	pass->at++;
	text_put(pass->out, '"');
	return true;
}

/* Java reads .5, +1 and 1.5f as numbers too. */
static bool copy_if_number(struct pass *pass, const char *word, size_t length)
{
	size_t digits = strspn(word, "0123456789+-.eE");
	size_t wholes = strspn(word, "0123456789");
	size_t decimals = word[wholes] == '.' ? strspn(word + wholes + 1, "0123456789") : 0;
	char *end;

	if (wholes > 0 && wholes < 20 && (word[0] != '0' || wholes == 1) &&
	    wholes + (decimals ? decimals + 1 : 0) == length) {
		text_put(pass->out, ' ');
		text_append(pass->out, word, length);
		return true;
	}
	double value = strtod(word, &end);

	if (digits == 0 || end != word + digits || !isfinite(value) ||
	    (digits != length && (digits + 1 != length || !strchr("fFdD", *end))))
		return false;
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
	if (!expects_key(pass) &&
	    (copy_if_number(pass, word, length) || copy_if_literal(pass, word, length)))
		return true;
	open_string(pass);
	text_append(pass->out, word, length);
	text_put(pass->out, '"');
	return true;
}

static void close_bracket(struct pass *pass, char bracket)
{
	if (pass->previous == ',' && bracket == ']')
		text_add(pass->out, "null");
	if (pass->previous == ',' && bracket == '}') {
		pass->out->bytes[pass->last_comma] = ' ';
		if (pass->parsed->trailing_comma_line == 0)
			pass->parsed->trailing_comma_line = pass->last_comma_line;
	}
	pass->depth -= pass->depth > 0;
}

static bool copy_token(struct pass *pass)
{
	char byte = (char)(*pass->at == ';' ? ',' : *pass->at == '=' ? ':' : *pass->at);

	if (!strchr("{}[]:,", byte)) {
		bool copied = byte == '"' || byte == '\'' ? copy_string(pass) : copy_word(pass);

		pass->previous = '"';
		return copied;
	}
	if (byte == '{' || byte == '[') {
		if (pass->depth == NESTING_LIMIT)
			return fail(pass, pass->line, TOO_DEEP);
		pass->open[pass->depth++] = byte;
	} else if (byte == '}' || byte == ']') {
		close_bracket(pass, byte);
	} else if (byte == ',') {
		pass->last_comma = pass->out->length;
		pass->last_comma_line = pass->line;
	}
	text_put(pass->out, byte);
	pass->previous = byte;
	pass->at++;
	return true;
}

bool make_strict(const char *bytes, bool number_keys, struct text *strict, struct parsed *parsed)
{
	struct pass pass = {.at = bytes,
	                    .out = strict,
	                    .parsed = parsed,
	                    .number_keys = number_keys,
	                    .line = 1};

	while (skip_blanks_and_comments(&pass)) {
		if (*pass.at == '\0')
			return true;
		if (!copy_token(&pass))
			return false;
	}
	return false;
}
