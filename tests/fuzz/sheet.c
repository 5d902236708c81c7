/* Header detection and records: any bytes give the same rows whole as a few at a time. */
#include "batch/columns.h"
#include "sheet/csv/reader.h"
#include "support/hash.h"
#include "systems/registry.h"
#include "target.h"

static uint64_t digest_rows(struct sheet *sheet)
{
	struct batch batch = {0};
	struct diag why;
	uint64_t digest = HASH_START;

	for (size_t i = 0; i < sheet->column_count; i++)
		sheet->columns[i].numeric = i % 2;
	while (sheet_read(sheet, &batch, 8, &why) == READ_OK)
		continue;
	for (size_t i = 0; i < batch.count; i++) {
		const struct row *row = &batch.items[i];

		digest = hash_string(digest + (uint64_t)row->line + row->mark,
		                     row->fault ? row->fault : "");
		for (size_t j = 0; j < sheet->width; j++) {
			REQUIRE(strlen(row->cells[j].text) == row->cells[j].length);
			digest = hash_string(digest + 1, row->cells[j].text);
		}
	}
	batch_free(&batch);
	return digest;
}

static uint64_t digest_of(const uint8_t *bytes, size_t length, size_t step)
{
	const struct header_search search = {column_is_known, &catalog, .expected = ""};
	struct byte_source source;

	struct diag why;

	byte_source_from_memory(&source, (const char *)bytes, length, step);
	struct sheet *sheet = csv_sheet_open("", &source, &(struct sheet_hints){0}, &search, &why);
	uint64_t digest = sheet ? digest_rows(sheet) : 0;

	sheet_close(sheet);
	return digest;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
	REQUIRE(digest_of(bytes, length, length) == digest_of(bytes, length, 3));
	return 0;
}
