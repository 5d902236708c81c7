#include "load/import/tokens.h"

#include "config/forge_cfg.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

#define BLANKS " \t"

static const char openers[] = "([{";
static const char closers[] = ")]}";

static const char *const stat_names[] = {
	"armorProtection", "armorToughness", "armorKnockbackResistance",
	"attackDamage",    "attackSpeed",
};

struct splitter {
	struct script *script;
	const char *at;
	long line;
	struct {
		size_t *items;
		size_t count;
		size_t capacity;
	} open; /* the brackets that have no partner yet */
};

bool may_name_a_stat(const char *text)
{
	for (size_t i = 0; i < COUNT_OF(stat_names); i++)
		if (strcasestr(text, stat_names[i]))
			return true;
	return strstr(text, "GlobalAttribute") != NULL;
}

bool token_names_a_stat(const struct token *token)
{
	if (token->kind != TOKEN_WORD && token->kind != TOKEN_STRING)
		return false;
	const char *name = starts_with(token->text, "set") ? token->text + 3 : token->text;

	for (size_t i = 0; i < COUNT_OF(stat_names); i++)
		if (strcasecmp(name, stat_names[i]) == 0)
			return true;
	return token->kind == TOKEN_WORD && strstr(token->text, "GlobalAttribute");
}

static void fail(struct splitter *splitter, long line, const char *cause)
{
	splitter->script->error = cause;
	splitter->script->error_line = line;
}

static void advance(struct splitter *splitter, size_t length)
{
	for (const char *end = splitter->at + length; splitter->at < end; splitter->at++)
		splitter->line +=
			*splitter->at == '\n' || (*splitter->at == '\r' && splitter->at[1] != '\n');
}

/* `margin` bytes at each end are not part of its text. */
static void add_token(struct splitter *splitter, enum token_kind kind, size_t length, size_t margin)
{
	struct script *script = splitter->script;
	const struct token token = {
		kind, arena_copy(&script->memory, splitter->at + margin, length - 2 * margin),
		splitter->line, .partner = script->count};

	PUSH(script, token);
	advance(splitter, length);
}

static bool is_one_of(const char *words, const char *word)
{
	size_t length = strlen(word);

	for (; *words; words += strspn(words, " ")) {
		size_t own = strcspn(words, " ");

		if (own == length && memcmp(words, word, length) == 0)
			return true;
		words += own;
	}
	return false;
}

static void read_directive(struct splitter *splitter, const char *comment)
{
	struct script *script = splitter->script;
	bool is_javascript = script->language == JAVASCRIPT;

	if (is_javascript != (*comment == '/'))
		return;
	const char *start = is_javascript ? comment + 2 + strspn(comment + 2, BLANKS) : comment + 1;
	const char *name = arena_copy(&script->memory, start, strcspn(start, ":\r\n" BLANKS));
	const char *value = start + strlen(name);

	value += strspn(value, BLANKS);
	if (is_javascript && *value++ != ':')
		return;
	value += strspn(value, BLANKS);
	if (strcmp(name, "priority") == 0)
		script->priority = strtol(value, NULL, 10);
	if (is_javascript ? strcmp(name, "ignored") == 0 && starts_with(value, "true")
	                  : strcmp(name, "noload") == 0)
		script->is_ignored = true;
	const char *conditions = is_javascript
	                                 ? "requires packmode"
	                                 : "modloaded modnotloaded modloader onlyif loader replace";

	if (!script->condition && is_one_of(conditions, name)) {
		script->condition = arena_copy(&script->memory, comment, strcspn(comment, "\r\n"));
		script->condition_line = splitter->line;
	}
}

static bool skip_comment(struct splitter *splitter)
{
	const struct script *script = splitter->script;
	const char *at = splitter->at;

	if (starts_with(at, "//") || (*at == '#' && script->language == ZENSCRIPT)) {
		if (script->count == 0 || script->items[script->count - 1].line < splitter->line)
			read_directive(splitter, at);
		advance(splitter, strcspn(at, "\r\n"));
		return true;
	}
	if (!starts_with(at, "/*"))
		return false;
	const char *end = strstr(at + 2, "*/");

	if (end)
		advance(splitter, (size_t)(end + 2 - at));
	else
		fail(splitter, splitter->line, "this comment does not end");
	return true;
}

/* With its quotes; 0 if it does not end. A template may hold templates, inside its code. */
static size_t string_length(const char *text, bool may_span_lines, bool *has_code)
{
	size_t braces = 0;

	for (size_t at = 1; text[at]; at++) {
		if (text[at] == '\\' && text[at + 1]) {
			at += starts_with(text + at + 1, "\r\n") ? 2 : 1;
		} else if (text[at] == *text && braces == 0) {
			return at + 1;
		} else if (text[at] == '\n' && !may_span_lines) {
			return 0;
		} else if (*text == '`' && text[at] == '{' && (braces > 0 || text[at - 1] == '$')) {
			*has_code = true;
			braces++;
		} else if (text[at] == '}' && braces > 0) {
			braces--;
		}
	}
	return 0;
}

static void split_string(struct splitter *splitter)
{
	bool has_code = false;
	bool may_span_lines = *splitter->at == '`' || splitter->script->language == ZENSCRIPT;
	size_t length = string_length(splitter->at, may_span_lines, &has_code);

	if (length == 0)
		fail(splitter, splitter->line, "this string does not end");
	else
		add_token(splitter, has_code ? TOKEN_PATTERN : TOKEN_STRING, length, 1);
}

static bool is_mark(const struct token *token, const char *marks)
{
	return token->kind == TOKEN_MARK && is_one_of(marks, token->text);
}

static bool is_word(const struct token *token, const char *words)
{
	return token->kind == TOKEN_WORD && is_one_of(words, token->text);
}

static bool ends_a_value(const struct script *script, size_t index)
{
	const struct token *token = &script->items[index];

	if (is_mark(token, ")") && token->partner > 0)
		return !is_word(&script->items[token->partner - 1], "if for while with");
	if (token->kind == TOKEN_MARK)
		return is_mark(token, ") ] } ++ --");
	return !is_word(token, "else do return typeof case in of new const let var");
}

/* 0 if the slash divides. */
static size_t pattern_length(const struct splitter *splitter)
{
	const struct script *script = splitter->script;
	const char *text = splitter->at;
	bool in_class = false;

	if (*text != '/' || script->language != JAVASCRIPT)
		return 0;
	if (script->count > 0 && ends_a_value(script, script->count - 1))
		return 0;
	for (size_t at = 1; text[at] && text[at] != '\n'; at++) {
		if (text[at] == '\\' && text[at + 1])
			at++;
		else if (text[at] == '/' && !in_class)
			return at + 1;
		else if (text[at] == '[' || text[at] == ']')
			in_class = text[at] == '[';
	}
	return 0;
}

/* 0 if the bracket compares. */
static size_t reference_length(const struct splitter *splitter)
{
	const char *text = splitter->at;

	if (*text != '<' || splitter->script->language != ZENSCRIPT)
		return 0;
	size_t length = 1 + strcspn(text + 1, "<>();\r\n" BLANKS);

	return text[length] == '>' && memchr(text, ':', length) ? length + 1 : 0;
}

static bool is_in_word(char byte)
{
	return isalnum((unsigned char)byte) || byte == '_' || byte == '$' || (byte & 0x80);
}

static size_t word_length(const char *text, bool is_number)
{
	size_t length = 1;

	while (is_in_word(text[length]) || (is_number && text[length] == '.'))
		length++;
	return length;
}

static void pair_bracket(struct splitter *splitter, char bracket)
{
	struct script *script = splitter->script;
	size_t own = script->count - 1;

	if (strchr(openers, bracket)) {
		PUSH(&splitter->open, own);
		return;
	}
	char wanted = openers[strchr(closers, bracket) - closers];
	size_t count = splitter->open.count;

	if (count == 0 || *script->items[splitter->open.items[count - 1]].text != wanted) {
		fail(splitter, splitter->line, "this bracket closes none of its kind");
		return;
	}
	script->items[own].partner = splitter->open.items[--splitter->open.count];
	script->items[script->items[own].partner].partner = own;
}

static void split_mark(struct splitter *splitter)
{
	const char pair[] = {splitter->at[0], splitter->at[1], '\0'};
	bool is_pair = is_one_of("=> == != <= >= += -= *= /= %= ++ --", pair);

	add_token(splitter, TOKEN_MARK, is_pair ? 2 : 1, 0);
	if (strchr(openers, pair[0]) || strchr(closers, pair[0]))
		pair_bracket(splitter, pair[0]);
}

static void split_token(struct splitter *splitter)
{
	const char *at = splitter->at;
	size_t pattern = pattern_length(splitter);
	size_t reference = reference_length(splitter);

	if (strchr("\"'`", *at))
		split_string(splitter);
	else if (pattern > 0)
		add_token(splitter, TOKEN_PATTERN, pattern, 0);
	else if (reference > 0)
		add_token(splitter, TOKEN_REFERENCE, reference, 1);
	else if (isdigit((unsigned char)at[*at == '.']))
		add_token(splitter, TOKEN_NUMBER, word_length(at, true), 0);
	else if (is_in_word(*at))
		add_token(splitter, TOKEN_WORD, word_length(at, false), 0);
	else
		split_mark(splitter);
}

void script_split(struct script *script, const char *text, enum language language)
{
	struct splitter splitter = {script, text, .line = 1};

	*script = (struct script){.language = language};
	while (*splitter.at && !script->error) {
		if (isspace((unsigned char)*splitter.at))
			advance(&splitter, 1);
		else if (starts_with(splitter.at, "\u00a0"))
			advance(&splitter, 2);
		else if (!skip_comment(&splitter))
			split_token(&splitter);
	}
	if (!script->error && splitter.open.count > 0)
		fail(&splitter, script->items[splitter.open.items[splitter.open.count - 1]].line,
		     "this bracket is not closed");
	free(splitter.open.items);
}

void script_free(struct script *script)
{
	free(script->items);
	arena_free(&script->memory);
}

bool take_text(struct span *span, const char *expected)
{
	size_t at = span->start;

	for (; *expected; expected += strspn(expected, " ")) {
		size_t length = strcspn(expected, " ");

		if (at >= span->end)
			return false;
		const struct token *token = &span->script->items[at++];

		if (token->kind != TOKEN_WORD && token->kind != TOKEN_MARK)
			return false;
		if (strncmp(token->text, expected, length) != 0 || token->text[length])
			return false;
		expected += length;
	}
	span->start = at;
	return true;
}

struct token *take_kind(struct span *span, enum token_kind kind)
{
	if (span_is_empty(*span) || span->script->items[span->start].kind != kind)
		return NULL;
	return &span->script->items[span->start++];
}

bool take_brackets(struct span *span, const char *opener, struct span *inside)
{
	if (!take_text(span, opener))
		return false;
	*inside = (struct span){span->script, span->start,
	                        span->script->items[span->start - 1].partner};
	span->start = inside->end + 1;
	return true;
}

/* The last token of what begins here: itself, or the bracket that closes it. */
static size_t last_of(const struct script *script, size_t index)
{
	return script->items[index].partner > index ? script->items[index].partner : index;
}

bool take_part(struct span *span, struct span *part)
{
	const struct script *script = span->script;
	size_t at = span->start;

	if (span_is_empty(*span))
		return false;
	while (at < span->end && !is_mark(&script->items[at], ","))
		at = last_of(script, at) + 1;
	*part = (struct span){span->script, span->start, at};
	span->start = at + 1;
	return true;
}

/* JavaScript needs no semicolon after a block, or where a line ends and a word follows. */
static bool ends_statement(const struct script *script, size_t last)
{
	const struct token *token = &script->items[last];
	const struct token *next = token + 1;

	if (is_mark(token, "}"))
		return next->kind == TOKEN_WORD || next->kind == TOKEN_REFERENCE;
	if (script->language != JAVASCRIPT || next->line == token->line)
		return false;
	return next->kind == TOKEN_WORD && ends_a_value(script, last);
}

bool take_statement(struct span *span, struct span *statement)
{
	const struct script *script = span->script;

	if (span_is_empty(*span))
		return false;
	*statement = (struct span){span->script, span->start, span->start};
	while (!span_is_empty(*span) && !take_text(span, ";")) {
		size_t last = last_of(script, span->start);

		statement->end = span->start = last + 1;
		if (!span_is_empty(*span) && ends_statement(script, last))
			break;
	}
	return true;
}

bool span_is_number(struct span span, double *number)
{
	bool is_negative = take_text(&span, "-");
	const struct token *token = take_kind(&span, TOKEN_NUMBER);

	if (!token || !span_is_empty(span) || !forge_cfg_number(token->text, number))
		return false;
	*number = is_negative ? -*number : *number;
	return true;
}
