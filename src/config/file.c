#include "config/file.h"

#include "config/forge_cfg.h"
#include "config/utf8.h"
#include "support/byte_source.h"
#include "support/converter.h"

void config_file_from_memory(struct config_file *file, const char *path, const char *bytes,
                             size_t length)
{
	*file = (struct config_file){.tree = &disk, .syntax = CONFIG_OTHER};
	file->path = arena_string(&file->memory, path);
	file->bytes = arena_copy(&file->memory, bytes, length);
	size_t skipped = (size_t)(after_byte_order_mark(file->bytes) - file->bytes);

	file->bytes += skipped;
	file->length = length - skipped;
	file->had_byte_order_mark = skipped > 0;
	file->first_line_not_utf8 = first_line_not_utf8(file->bytes);
}

/* Forge's old configs alone may be in the encoding that a byte order mark names. */
static bool convert_from_utf16(struct text *bytes, struct diag *diag)
{
	struct converter *converter = converter_open("UTF-16");
	struct text converted = {0};

	if (!converter)
		return FAIL(diag, "this system cannot convert UTF-16 text; save it as UTF-8");
	bool is_whole = converter_run(converter, bytes, &converted) && bytes->length == 0;

	converter_close(converter);
	text_free(bytes);
	*bytes = converted;
	return is_whole || FAIL(diag, "this is damaged UTF-16 text");
}

static bool read_whole(const struct file_tree *tree, const char *path, struct text *bytes,
                       struct diag *diag)
{
	if (!tree->read(tree, path, FILE_SIZE_LIMIT, bytes, diag))
		return false;
	if (bytes->length > FILE_SIZE_LIMIT)
		return FAIL(diag, "larger than the limit of 16 MiB for a config file");
	if (starts_as_utf16(text_string(bytes)) && ends_with(path, ".cfg"))
		return convert_from_utf16(bytes, diag);
	if (starts_as_utf16(text_string(bytes)))
		return FAIL(diag,
		            "this is UTF-16 text, which the games do not read; save it as UTF-8");
	return true;
}

bool config_file_read(struct config_file *file, const struct file_tree *tree, const char *path,
                      struct diag *diag)
{
	struct text bytes = {0};
	bool read = read_whole(tree, path, &bytes, diag);

	config_file_from_memory(file, path, text_string(&bytes), read ? bytes.length : 0);
	file->tree = tree;
	text_free(&bytes);
	return read || FAIL_AT(diag, "%s: ", path);
}

static bool opens_a_category(const char *line)
{
	size_t name = strcspn(line, "{=[,;\r\n");

	if (starts_with(line, "~CONFIG_VERSION"))
		return true;
	if (name == 0 || line[name] != '{')
		return false;
	line += name + 1;
	return strchr("#}\r\n", line[strspn(line, " \t")]) != NULL;
}

static enum config_syntax guess_syntax(const char *bytes)
{
	for (bytes += strspn(bytes, " \t\r\n"); *bytes == '#'; bytes += strspn(bytes, " \t\r\n"))
		bytes += strcspn(bytes, "\r\n");
	if (*bytes == '{' || starts_with(bytes, "//") || starts_with(bytes, "/*"))
		return CONFIG_JSON;
	if (opens_a_category(bytes))
		return CONFIG_FORGE;
	return *bytes == '[' || bytes[strcspn(bytes, "=#\r\n")] == '=' ? CONFIG_TOML : CONFIG_OTHER;
}

void config_file_parse(struct config_file *file)
{
	bool is_text = strlen(file->bytes) == file->length;

	file->syntax = is_text ? guess_syntax(file->bytes) : CONFIG_OTHER;
	if (file->syntax == CONFIG_JSON)
		parse_json(file->bytes, JSON_TOLERANT, &file->memory, &file->parsed);
	else if (file->syntax == CONFIG_TOML)
		parse_toml(file->bytes, &file->memory, &file->parsed);
	if (is_text && !file->parsed.root && ends_with(file->path, ".cfg"))
		file->syntax = CONFIG_FORGE;
	if (file->syntax == CONFIG_FORGE)
		parse_forge_cfg(file->bytes, &file->memory, &file->parsed);
}

void config_file_free(struct config_file *file)
{
	arena_free(&file->memory);
}
