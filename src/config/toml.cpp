// The only C++ in hitcalc: Debian packages no C library for TOML.
#define TOML_HEADER_ONLY 1
#define TOML_ENABLE_FORMATTERS 0
// toml++ 3.3 asserts on some broken files, such as "[&", that it would go on to report properly.
// Under NDEBUG it assumes that they cannot occur, which is worse.
#undef NDEBUG
#define TOML_ASSERT(condition) static_assert(true)

#include <toml++/toml.h>

#include <algorithm>
#include <cstring>
#include <new>

extern "C" {
#include "config/parse.h"
}

namespace
{

struct refusal {
	long line;
	const char *why;
};

void convert(const toml::node &from, arena *memory, node *to, int depth);

node *allocate_children(arena *memory, node *parent, node_kind kind, size_t count)
{
	parent->kind = kind;
	parent->count = count;
	parent->children = static_cast<node *>(arena_allocate(memory, count, sizeof(node)));
	return parent->children;
}

void convert_table(const toml::table &table, arena *memory, node *to, int depth)
{
	node *member = allocate_children(memory, to, NODE_OBJECT, table.size());

	for (const auto &[key, value] : table) {
		member->key = arena_copy(memory, key.data(), key.length());
		convert(value, memory, member++, depth + 1);
	}
	// toml++ keeps a table sorted by key.
	std::stable_sort(to->children, member,
	                 [](const node &a, const node &b) { return a.line < b.line; });
}

void convert(const toml::node &from, arena *memory, node *to, int depth)
{
	to->line = static_cast<long>(from.source().begin.line);
	if (depth > NESTING_LIMIT)
		throw refusal{to->line, TOO_DEEP};
	if (const auto *table = from.as_table()) {
		convert_table(*table, memory, to, depth);
	} else if (const auto *array = from.as_array()) {
		node *item = allocate_children(memory, to, NODE_ARRAY, array->size());

		for (const toml::node &value : *array)
			convert(value, memory, item++, depth + 1);
	} else if (const auto *string = from.as_string()) {
		to->kind = NODE_STRING;
		to->text = arena_string(memory, string->get().c_str());
	} else if (const auto *flag = from.as_boolean()) {
		to->kind = NODE_FLAG;
		to->number = flag->get() ? 1 : 0;
	} else if (const auto *whole = from.as_integer()) {
		to->kind = NODE_NUMBER;
		to->number = static_cast<double>(whole->get());
		to->is_whole = true;
	} else if (const auto *real = from.as_floating_point()) {
		to->kind = NODE_NUMBER;
		to->number = real->get();
	}
}

// Past the closing quotes, or at the end of the line if there is none.
const char *skip_string(const char *at)
{
	const char triple[] = {*at, *at, *at, '\0'};
	const char *closing =
		std::strncmp(at, triple, 3) == 0 ? std::strstr(at + 3, triple) : nullptr;
	const char quote = *at++;

	if (closing != nullptr)
		return closing + std::strspn(closing, triple);
	for (; *at != '\0' && *at != '\n' && *at != quote; at++)
		if (quote == '"' && *at == '\\' && at[1] != '\0' && at[1] != '\n')
			at++;
	return *at == quote ? at + 1 : at;
}

bool is_digit(char letter)
{
	return letter >= '0' && letter <= '9';
}

// Forge reads these two, so the message gives the cure. `before` is the last letter that was no
// blank or sign.
void screen_point(const char *at, char before, long line)
{
	if (is_digit(at[1]) && (before == '=' || before == '[' || before == ','))
		throw refusal{line, "a number needs a digit before its point: write 0.5 for .5"};
	if (is_digit(before) && std::strchr("\r\n,]}", at[1]) != nullptr)
		throw refusal{line, "a number needs a digit after its point: write 5.0 for 5."};
}

// Past a comment, a string or one letter.
const char *skip_token(const char *at)
{
	if (*at == '#')
		return at + std::strcspn(at, "\n");
	return *at == '"' || *at == '\'' ? skip_string(at) : at + 1;
}

// Refuses what toml++ 3.3 cannot take safely: a.b.c... without end overflows its stack, and a bare
// accented letter reaches code marked unreachable. Numbers have dots too, but commas between them.
void screen(const char *at)
{
	long line = 1;
	long dots = 0;
	long brackets = 0;
	char before = '\0';

	while (*at != '\0') {
		if (*at == '.') {
			screen_point(at, before, line);
			dots++;
		} else if (*at == '\n' || *at == ',') {
			dots = 0;
		} else if (*at == '[' || *at == '{') {
			brackets++;
		} else if ((*at == ']' || *at == '}') && brackets > 0) {
			brackets--;
		}
		if (dots > NESTING_LIMIT || brackets > NESTING_LIMIT)
			throw refusal{line, TOO_DEEP};
		if (static_cast<unsigned char>(*at) > 0x7F)
			throw refusal{
				line,
				"a character outside ASCII must stand between straight quotes"};
		if (std::strchr(" \t+-", *at) == nullptr)
			before = *at;
		const char *next = skip_token(at);

		line += std::count(at, next, '\n');
		at = next;
	}
}

} // namespace

void parse_toml(const char *bytes, arena *memory, parsed *parsed)
{
	*parsed = {};
	// A stream would swallow bad_alloc, and toml++ would then blame the number that it was
	// reading.
	std::set_new_handler(out_of_memory);
	try {
		auto *root = static_cast<node *>(arena_allocate(memory, 1, sizeof(node)));

		screen(bytes);
		convert(toml::parse(std::string_view{bytes}), memory, root, 0);
		parsed->root = root;
	} catch (const toml::parse_error &error) {
		parsed->error_line = static_cast<long>(error.source().begin.line);
		diag_set(&parsed->error, "%s", error.what());
	} catch (const refusal &error) {
		parsed->error_line = error.line;
		diag_set(&parsed->error, "%s", error.why);
	}
}
