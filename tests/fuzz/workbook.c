/*
 * Any bytes as a workbook. A checksum would stop nearly every change to an archive, so other
 * input is zipped first: the parts of an .xlsx, and then of an .ods, split at each NUL.
 */
#include "batch/columns.h"
#include "sheet/sheet.h"
#include "support/zip.h"
#include "systems/registry.h"
#include "target.h"

#include <zlib.h>

enum { MOST_BATCHES = 20 };

static void put(struct text *out, size_t number, int bytes)
{
	for (int i = 0; i < bytes; i++, number >>= 8)
		text_put(out, (char)(number & 0xff));
}

/* What an entry's own header and its line in the list share. */
static void put_description(struct text *out, const char *name, const char *content)
{
	put(out, 0, 10);
	put(out, crc32(0, (const Bytef *)content, (uInt)strlen(content)), 4);
	put(out, strlen(content), 4);
	put(out, strlen(content), 4);
	put(out, strlen(name), 4);
}

static void zip_parts(struct text *out, const char *const *names, struct text *input)
{
	struct text list = {0};
	size_t count = 0;

	for (size_t at = 0; names[count] && at < input->length; count++) {
		const char *content = text_string(input) + at;

		text_append(&list, "PK\1\2\0\0", 6);
		put_description(&list, names[count], content);
		put(&list, 0, 10);
		put(&list, out->length, 4);
		text_add(&list, names[count]);
		text_add(out, "PK\3\4");
		put_description(out, names[count], content);
		text_printf(out, "%s%s", names[count], content);
		at += strlen(content) + 1;
	}
	size_t start = out->length;

	text_append(out, list.bytes, list.length);
	text_append(out, "PK\5\6\0\0\0\0", 8);
	put(out, count, 2);
	put(out, count, 2);
	put(out, list.length, 4);
	put(out, start, 6);
	text_free(&list);
}

static void read_workbook(struct text *file)
{
	const struct header_search search = {column_is_known, &catalog, .expected = ""};
	struct batch batch = {0};
	struct diag why = {""};
	struct sheet *sheet = sheet_open_bytes("", text_string(file), file->length,
	                                       &(struct sheet_hints){0}, &search, &why);
	enum read_status status = sheet ? READ_OK : READ_FAILED;

	for (size_t i = 0; sheet && i < sheet->column_count; i++)
		sheet->columns[i].numeric = i % 2;
	for (int i = 0; i < MOST_BATCHES && status == READ_OK; i++)
		status = sheet_read(sheet, &batch, 8, &why);
	for (size_t i = 0; sheet && i < batch.count; i++) {
		row_locate(&batch.items[i], NULL, &why);
		for (size_t j = 0; j < sheet->width; j++)
			REQUIRE(strlen(batch.items[i].cells[j].text) ==
			        batch.items[i].cells[j].length);
	}
	batch_free(&batch);
	sheet_close(sheet);
	text_free(file);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
	static const char *const xlsx[] = {"xl/_rels/workbook.xml.rels",
	                                   "xl/workbook.xml",
	                                   "xl/1.xml",
	                                   "xl/styles.xml",
	                                   "xl/sharedStrings.xml",
	                                   NULL};
	static const char *const ods[] = {"content.xml", "META-INF/manifest.xml", NULL};
	struct text input = {0};
	struct text file = {0};

	text_append(&input, (const char *)bytes, length);
	if (starts_as_zip(input.bytes, input.length)) {
		read_workbook(&input);
		return 0;
	}
	zip_parts(&file, xlsx, &input);
	read_workbook(&file);
	zip_parts(&file, ods, &input);
	read_workbook(&file);
	text_free(&input);
	return 0;
}
