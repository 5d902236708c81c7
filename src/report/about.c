#include "report/about.h"

static void write_item(const char *item, const char *value, struct sink *sink)
{
	sink_string(sink, item);
	sink_string(sink, value);
	sink_end_row(sink);
}

void about_write(const struct about *about, struct sink *sink)
{
	static const char *const header[] = {"item", "value"};
	const struct unread_files *unread = &about->rules->unread;
	struct text editions = {0};

	sink_header(sink, header, COUNT_OF(header));
	write_item("version", about->version, sink);
	write_item("command", about->command, sink);
	describe_systems(about->rules, &editions);
	write_item("editions", text_string(&editions), sink);
	text_free(&editions);
	for (size_t i = 0; i < about->files_read.count; i++)
		write_item("file read", about->files_read.items[i], sink);
	for (size_t i = 0; i < unread->count; i++)
		write_item("file not read", unread->items[i].path, sink);
}
