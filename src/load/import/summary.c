/* What `import` tells the user. */
#include "load/import/import.h"
#include "support/escape.h"

/* A pack's own text may hold characters that would drive a terminal. */
static void add_line(struct text *out, const char *format, ...) PRINTF_LIKE(2);

static void add_line(struct text *out, const char *format, ...)
{
	struct text line = {0};
	va_list arguments;

	va_start(arguments, format);
	text_vprintf(&line, format, arguments);
	va_end(arguments);
	escape_for_terminal(out, text_string(&line));
	text_put(out, '\n');
	text_free(&line);
}

static const char *plural(size_t count)
{
	return count == 1 ? "" : "s";
}

static void write_files(const struct import *import, struct text *out)
{
	add_line(out, "Read:");
	for (size_t i = 0; i < import->files.count; i++) {
		const struct imported_file *file = &import->files.items[i];

		if (file->items > 0)
			add_line(out, "  %s: %zu item%s", file->path, file->items,
			         plural(file->items));
		else if (file->mobs > 0)
			add_line(out, "  %s: %zu combatant%s", file->path, file->mobs,
			         plural(file->mobs));
		else
			add_line(out, "  %s: %s", file->path,
			         file->problem ? "nothing, as it is broken" : "no rows");
	}
	if (import->files.count == 0)
		add_line(out,
		         "  nothing: no file of the pack sets a stat in a form that import knows");
}

static void write_reason(const struct import *import, const char *reason, struct text *out)
{
	add_line(out, "Not read, because %s:", reason);
	for (size_t i = 0; i < import->not_read.count; i++) {
		const struct not_read *each = &import->not_read.items[i];

		if (strcmp(each->reason, reason) == 0)
			add_line(out, "  %s:%ld: %s", each->file, each->line, each->subject);
	}
}

static void write_not_read(const struct import *import, struct text *out)
{
	struct name_map written = {0};

	for (size_t i = 0; i < import->not_read.count; i++) {
		const char *reason = import->not_read.items[i].reason;

		if (name_map_get(&written, reason))
			continue;
		name_map_put(&written, reason, &written);
		text_put(out, '\n');
		write_reason(import, reason, out);
	}
	name_map_free(&written);
}

static void write_others(const struct unread_files *others, struct text *out)
{
	if (others->count > 0)
		text_add(out, "\nFiles that can change combat:\n");
	for (size_t i = 0; i < others->count; i++) {
		const struct unread_file *file = &others->items[i];

		add_line(out, "  %s (%s: %s): %s", file->key, file->mod, file->changes,
		         file->is_imported ? "read as told above" : "not read");
	}
}

void import_write_summary(const struct import *import, const struct unread_files *others,
                          struct text *out)
{
	write_files(import, out);
	write_not_read(import, out);
	write_others(others, out);
	text_add(out,
	         "\nNo import is complete: a mod's own items and mobs get their stats inside its "
	         "jar.\nAdd those that matter to the sheets.\n");
}
