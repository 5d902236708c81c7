/* Java's regular expressions in PCRE2's spelling. The two differ mostly inside brackets. */
#include "systems/dragonminez/pattern.h"

#include <ctype.h>
#include <stdlib.h>

enum { DEEPEST_CLASS = 32 };

static const struct {
	const char *java, *members;
} named_classes[] = {
	{"{Lower}", "lower"}, {"{Upper}", "upper"},        {"{ASCII}", "ascii"},
	{"{Alpha}", "alpha"}, {"{Digit}", "digit"},        {"{Alnum}", "alnum"},
	{"{Punct}", "punct"}, {"{Graph}", "graph"},        {"{Print}", "print"},
	{"{Blank}", "blank"}, {"{Cntrl}", "cntrl"},        {"{XDigit}", "xdigit"},
	{"{Space}", "space"}, {"{IsAlphabetic}", "alpha"}, {"{IsDigit}", "digit"},
};

struct translation {
	const char *at;
	struct text *out;
};

static void copy(struct translation *java, size_t length)
{
	text_append(java->out, java->at, length);
	java->at += length;
}

static bool copy_named_class(struct translation *java)
{
	for (size_t i = 0; i < COUNT_OF(named_classes); i++) {
		if (!starts_with(java->at + 2, named_classes[i].java))
			continue;
		text_printf(java->out, "[[:%s%s:]]", java->at[1] == 'P' ? "^" : "",
		            named_classes[i].members);
		java->at += 2 + strlen(named_classes[i].java);
		return true;
	}
	return false;
}

/* An item's id is ASCII, so one byte that no id has can stand for any other character. */
static void copy_unicode_escape(struct translation *java)
{
	char digits[5] = {0};

	memcpy(digits, java->at + 2, 4);
	long code = strtol(digits, NULL, 16);

	text_printf(java->out, "\\x%02lx", code < 0xff ? code : 0xff);
	java->at += 6;
}

static size_t escape_length(const char *escape)
{
	static const char hex[] = "0123456789abcdefABCDEF";
	const char *end = escape[1] == 'Q' ? strstr(escape, "\\E") : NULL;

	if (escape[1] == 'Q')
		return end ? (size_t)(end - escape) + 2 : strlen(escape);
	if (escape[1] == '\0')
		return 1;
	if (strchr("pPx", escape[1]) && escape[2] == '{')
		return strnlen(escape, strcspn(escape, "}") + 1);
	if (escape[1] == 'x' && strspn(escape + 2, hex) >= 2)
		return 4;
	return strchr("pPc", escape[1]) && escape[2] ? 3 : 2;
}

static void copy_escape(struct translation *java)
{
	if ((java->at[1] == 'p' || java->at[1] == 'P') && copy_named_class(java))
		return;
	if (java->at[1] == 'u' && strspn(java->at + 2, "0123456789abcdefABCDEF") >= 4)
		copy_unicode_escape(java);
	else
		copy(java, escape_length(java->at));
}

static void copy_character(struct translation *java)
{
	if (*java->at == '\\') {
		copy_escape(java);
		return;
	}
	if (ispunct((unsigned char)*java->at))
		text_put(java->out, '\\');
	copy(java, 1);
}

/* One character, range or escape. A hyphen after an escape such as \w is only a hyphen. */
static void copy_member(struct translation *java)
{
	if (java->at[0] == '\\' && java->at[1] && strchr("dDsSwWhHvVpP", java->at[1])) {
		copy_escape(java);
		return;
	}
	text_put(java->out, '[');
	copy_character(java);
	if (java->at[0] == '-' && java->at[1] && !strchr("[]", java->at[1])) {
		copy(java, 1);
		copy_character(java);
	}
	text_put(java->out, ']');
}

/*
 * Java joins classes by nesting and intersects them with &&. Each side of && becomes a look-ahead,
 * and then any one character is taken. A class that is never closed stays so, for PCRE2 to refuse.
 */
static void copy_class(struct translation *java, int depth)
{
	bool is_negated = java->at[1] == '^';
	const char *first = java->at + 1 + is_negated;
	const char *separator = "";

	java->at = first;
	text_add(java->out, is_negated ? "(?:(?!(?=" : "(?:(?:(?=");
	while (*java->at && (*java->at != ']' || java->at == first)) {
		if (starts_with(java->at, "&&")) {
			text_add(java->out, ")(?=");
			separator = "";
			java->at += 2;
			continue;
		}
		text_add(java->out, separator);
		separator = "|";
		if (*java->at == '[' && depth < DEEPEST_CLASS)
			copy_class(java, depth + 1);
		else
			copy_member(java);
	}
	text_add(java->out, *java->at ? "))[\\s\\S])" : "[");
	java->at += *java->at != '\0';
}

void pattern_from_java(const char *text, struct text *out)
{
	struct translation java = {text, out};

	while (*java.at) {
		if (*java.at == '\\')
			copy_escape(&java);
		else if (*java.at == '[')
			copy_class(&java, 0);
		else
			copy(&java, 1);
	}
}
