// The only C++ in hitcalc: Debian packages no C library for TOML.
#define TOML_HEADER_ONLY 1
#define TOML_ENABLE_FORMATTERS 0

#include <toml++/toml.h>

#include <algorithm>
#include <cstring>
#include <new>

#include "config/parse.h"

namespace
{

struct too_deep {
	long line;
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
		throw too_deep{to->line};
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
	} else if (const auto *real = from.as_floating_point()) {
		to->kind = NODE_NUMBER;
		to->number = real->get();
	}
}

// Past the closing quote, or at the end of the line if there is none.
const char *skip_string(const char *at)
{
	const char quote = *at++;

	for (; *at != '\0' && *at != '\n' && *at != quote; at++)
		if (quote == '"' && *at == '\\' && at[1] != '\0' && at[1] != '\n')
			at++;
	return *at == quote ? at + 1 : at;
}

// Before anything is built. toml++ does not limit a.b.c..., and a long one overflows its stack.
// A key stays on one line; numbers have dots too, but commas between them.
void refuse_deep_nesting(const char *at)
{
	long line = 1;
	long dots = 0;
	long brackets = 0;

	while (*at != '\0') {
		line += *at == '\n' ? 1 : 0;
		dots = *at == '\n' || *at == ',' ? 0 : dots + (*at == '.' ? 1 : 0);
		brackets += *at == '[' || *at == '{'                     ? 1
		            : (*at == ']' || *at == '}') && brackets > 0 ? -1
		                                                         : 0;
		if (dots > NESTING_LIMIT || brackets > NESTING_LIMIT)
			throw too_deep{line};
		if (*at == '#')
			at += std::strcspn(at, "\n");
		else
			at = *at == '"' || *at == '\'' ? skip_string(at) : at + 1;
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

		refuse_deep_nesting(bytes);
		convert(toml::parse(std::string_view{bytes}), memory, root, 0);
		parsed->root = root;
	} catch (const toml::parse_error &error) {
		parsed->error_line = static_cast<long>(error.source().begin.line);
		diag_set(&parsed->error, "%s", error.what());
	} catch (const too_deep &error) {
		parsed->error_line = error.line;
		diag_set(&parsed->error, "nested deeper than the limit of 64");
	}
}
