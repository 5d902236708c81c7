#include "config/forge_cfg.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <strings.h>

#define BLANKS " \t\f\v"
#define DIGITS "0123456789"

struct parser {
	const char *at;
	long line;
	struct arena *memory;
	struct parsed *parsed;
};

struct nodes {
	struct node *items;
	size_t count;
	size_t capacity;
};

static bool fail(struct parser *parser, long line, const char *cause)
{
	parser->parsed->error_line = line;
	return FAIL(&parser->parsed->error, "%s", cause);
}

static size_t rest_of_line(const struct parser *parser)
{
	return strcspn(parser->at, "\r\n");
}

static void next_line(struct parser *parser)
{
	parser->at += rest_of_line(parser);
	if (!*parser->at)
		return;
	parser->at += starts_with(parser->at, "\r\n") ? 2 : 1;
	parser->line++;
}

static void skip_blanks(struct parser *parser)
{
	parser->at += strspn(parser->at, BLANKS);
}

static void skip_comments(struct parser *parser)
{
	skip_blanks(parser);
	while (*parser->at && strchr("#~\r\n", *parser->at)) {
		next_line(parser);
		skip_blanks(parser);
	}
}

static char *copy_trimmed(struct parser *parser, const char *text, size_t length)
{
	while (length > 0 && strchr(BLANKS, text[length - 1]))
		length--;
	return arena_copy(parser->memory, text, length);
}

static bool is_in_name(char byte)
{
	return isalnum((unsigned char)byte) || (unsigned char)byte >= 0x80 ||
	       (byte && strchr("._-" BLANKS, byte));
}

/* NULL, with the error set, if there is none. */
static char *read_name(struct parser *parser)
{
	const char *start = parser->at;
	size_t length = 0;

	if (*start == '"') {
		length = strcspn(start + 1, "\"\r\n");
		if (start[length + 1] != '"') {
			fail(parser, parser->line, "a quoted name does not end on its line");
			return NULL;
		}
		parser->at += length + 2;
		skip_blanks(parser);
		return arena_copy(parser->memory, start + 1, length);
	}
	while (is_in_name(start[length]))
		length++;
	parser->at += length;
	if (length > 0)
		return copy_trimmed(parser, start, length);
	fail(parser, parser->line,
	     "a name must come here; one with other characters than letters, "
	     "digits and ._- needs double quotes");
	return NULL;
}

static void adopt(struct parser *parser, struct node *parent, struct nodes *nodes)
{
	parent->children = arena_allocate(parser->memory, nodes->count, sizeof(struct node));
	parent->count = nodes->count;
	for (size_t i = 0; i < nodes->count; i++)
		parent->children[i] = nodes->items[i];
	free(nodes->items);
}

static bool read_list(struct parser *parser, struct node *list)
{
	struct nodes items = {0};

	skip_blanks(parser);
	if (rest_of_line(parser) > 0)
		return fail(parser, parser->line, "the < of a list must end its line");
	next_line(parser);
	skip_blanks(parser);
	while (*parser->at && *parser->at != '>') {
		const char *text = copy_trimmed(parser, parser->at, rest_of_line(parser));

		PUSH(&items, (struct node){NODE_STRING, parser->line, .text = text});
		next_line(parser);
		skip_blanks(parser);
	}
	list->kind = NODE_ARRAY;
	adopt(parser, list, &items);
	if (!*parser->at)
		return fail(parser, list->line, "no line with > ends this list");
	parser->at++;
	return true;
}

static bool read_category(struct parser *parser, struct node *category, int depth);

static bool read_member(struct parser *parser, struct node *member, int depth)
{
	char *name = read_name(parser);

	if (name && *parser->at == ':') {
		parser->at++;
		skip_blanks(parser);
		name = read_name(parser);
	}
	if (!name)
		return false;
	char mark = *parser->at;

	*member = (struct node){NODE_STRING, parser->line, name, .text = NULL};
	if (mark != '{' && mark != '=' && mark != '<')
		return fail(parser, parser->line, "a name must be followed by {, = or <");
	parser->at++;
	if (mark == '{') {
		for (char *letter = name; *letter; letter++)
			*letter = (char)tolower((unsigned char)*letter);
		return read_category(parser, member, depth + 1);
	}
	if (depth == 0)
		return fail(parser, parser->line, "a key must be inside a category");
	if (mark == '<')
		return read_list(parser, member);
	member->text = arena_copy(parser->memory, parser->at, rest_of_line(parser));
	next_line(parser);
	return true;
}

static bool read_category(struct parser *parser, struct node *category, int depth)
{
	struct nodes members = {0};
	bool fine = depth <= NESTING_LIMIT || fail(parser, parser->line, TOO_DEEP);

	category->kind = NODE_OBJECT;
	skip_comments(parser);
	while (fine && *parser->at && *parser->at != '}') {
		struct node member = {0};

		fine = read_member(parser, &member, depth);
		PUSH(&members, member);
		skip_comments(parser);
	}
	adopt(parser, category, &members);
	if (!fine)
		return false;
	if (*parser->at && depth == 0)
		return fail(parser, parser->line, "this } closes no category");
	if (*parser->at)
		parser->at++;
	else if (depth > 0)
		fail(parser, category->line,
		     "no } closes this category, so the file may be cut short");
	return true;
}

void parse_forge_cfg(const char *bytes, struct arena *memory, struct parsed *parsed)
{
	struct parser parser = {bytes, 1, memory, parsed};
	struct node *root = arena_allocate(memory, 1, sizeof(*root));

	*parsed = (struct parsed){0};
	root->line = 1;
	if (read_category(&parser, root, 0))
		parsed->root = root;
}

const struct node *forge_cfg_find(const struct node *root, const char *category, const char *key)
{
	const struct node *found = NULL;

	FOR_EACH_CHILD(child, root)
		if (strcmp(child->key, category) == 0 && node_get(child, key))
			found = node_get(child, key);
	return found;
}

bool forge_cfg_flag(const char *text, double *flag)
{
	*flag = strcasecmp(text, "true") == 0;
	return strcasecmp(text, "true") == 0 || strcasecmp(text, "false") == 0;
}

bool forge_cfg_whole(const char *text, double *number)
{
	const char *digits = text + (*text == '-' || *text == '+');

	if (!*digits || digits[strspn(digits, DIGITS)])
		return false;
	*number = strtod(text, NULL);
	return *number >= INT32_MIN && *number <= INT32_MAX;
}

bool forge_cfg_number(const char *text, double *number)
{
	char *end;

	text += strspn(text, BLANKS);
	*number = strtod(text, &end);
	if (end == text || (size_t)(end - text) > strspn(text, DIGITS "+-.eE"))
		return false;
	end += *end && strchr("fFdD", *end);
	return !end[strspn(end, BLANKS)] && isfinite(*number);
}
