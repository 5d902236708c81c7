/* The floor for one thread: libcsv over standard input, with callbacks that do nothing. */
#include <csv.h>
#include <stdio.h>

static void skip_cell(void *bytes, size_t length, void *context)
{
	(void)bytes;
	(void)length;
	(void)context;
}

static void skip_row(int terminator, void *context)
{
	(void)terminator;
	(void)context;
}

int main(void)
{
	static char chunk[1 << 16];
	struct csv_parser parser;
	size_t length;

	csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI);
	while ((length = fread(chunk, 1, sizeof(chunk), stdin)) > 0)
		if (csv_parse(&parser, chunk, length, skip_cell, skip_row, NULL) != length)
			return 1;
	int status = csv_fini(&parser, skip_cell, skip_row, NULL);

	csv_free(&parser);
	return status != 0;
}
