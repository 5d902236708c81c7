#include "check.h"
#include "sheet/csv/reader.h"
#include "sheet/formats.h"
#include "support/names.h"

enum { COLUMNS = 3, ROWS = 12 };

static const char *const header[COLUMNS] = {"id", "damage", "note"};

static bool is_known(const char *name, const void *context)
{
	(void)context;
	return same_keyword(name, header[0]) || same_keyword(name, header[1]);
}

/* Every row, with its line, its mark and its fault, as one text. */
static void read_all(const char *bytes, size_t length, size_t step, struct text *out)
{
	struct byte_source source;

	struct batch batch = {0};
	struct diag why;
	enum read_status status = READ_OK;

	byte_source_from_memory(&source, bytes, length, step);
	struct sheet *sheet =
		csv_sheet_open("sheet", &source, &(struct sheet_hints){0},
	                       &(struct header_search){is_known, .expected = "id"}, &why);

	assert_non_null(sheet);
	assert_int_equal(sheet->width, COLUMNS);
	sheet->columns[1].numeric = true;
	while (status == READ_OK)
		status = sheet_read(sheet, &batch, step, &why);
	assert_int_equal(status, READ_END);
	for (const struct row *row = batch.items; row < batch.items + batch.count; row++)
		text_printf(out, "%ld [%s] [%s] [%s] %s %s\n", row->line, row->cells[0].text,
		            row->cells[1].text, row->cells[2].text,
		            row->mark == MARK_SEEN_COMMA ? "comma" : "other",
		            row->fault ? "fault" : "fine");
	batch_free(&batch);
	sheet_close(sheet);
}

TEST(chunks_of_any_size_give_the_same_rows)
{
	static const char bytes[] =
		"\ufeff\"sep=;\"\r\nMy \"hits\";;\r\n\r\n\"ID\";Damage;note\r\n"
		"a;1,234;\"two\r\nlines\"\r\n;;\r\nb; 2,5 \rc;3;5\" blade\nd;4;\"x\"\"y\"";
	static const char expected[] =
		"5 [a] [1,234] [two\r\nlines] comma fine\n8 [b] [2,5] [] comma fine\n"
		"9 [c] [3] [5\" blade] comma fault\n10 [d] [4] [x\"y] comma fine\n";

	for (size_t step = 1; step <= sizeof(bytes); step++) {
		struct text rows = {0};

		read_all(bytes, strlen(bytes), step, &rows);
		assert_string_equal(text_string(&rows), expected);
		text_free(&rows);
	}
}

static void write_untidy_sheet(uint64_t *seed, struct text *out)
{
	static const char *const lines[] = {
		"a,2.5,x",     "b,3,y",
		"c,-1,",       "d,1.234,z",
		"e,\"1,5\",z", "",
		",,",          "f",
		",4,w",        "g,1,x,y",
		"Total,9,",    "id,damage,note",
		"h, 7,x",      "i,8,\"p\nq\"",
	};
	static const char *const ends[] = {"\n", "\n", "\r\n", "\r"};

	text_add(out, "id,damage,note\n");
	for (size_t count = random_below(seed, 1200); count > 0; count--) {
		text_add(out,
		         lines[random_below(seed, random_below(seed, 20) ? 3 : COUNT_OF(lines))]);
		text_add(out, ends[random_below(seed, COUNT_OF(ends))]);
	}
}

/* A byte at a time, no whole line is ever waiting, so none is read as part of a run. */
TEST(runs_of_plain_lines_give_the_same_rows_as_single_lines)
{
	uint64_t seed = 6;

	for (int round = 0; round < 200; round++) {
		struct text bytes = {0};
		struct text singly = {0};
		struct text in_runs = {0};

		write_untidy_sheet(&seed, &bytes);
		read_all(bytes.bytes, bytes.length, 1, &singly);
		read_all(bytes.bytes, bytes.length, 1 + random_below(&seed, 6000), &in_runs);
		assert_string_equal(text_string(&in_runs), text_string(&singly));
		text_free(&bytes);
		text_free(&singly);
		text_free(&in_runs);
	}
}

static const char *random_text(uint64_t *seed, struct arena *memory)
{
	static const char *const pieces[] = {"a", "7",    ",",      ";", "\t", "\"", "'",
	                                     "=", "-",    "+",      "@", " ",  "\n", "\r\n",
	                                     "|", "\xe9", "\u00e9", "#", "."};
	char text[32] = "";
	char *end = text;

	for (size_t count = random_below(seed, 6); count > 0; count--)
		end = stpcpy(end, pieces[random_below(seed, COUNT_OF(pieces))]);
	return arena_string(memory, text);
}

static void write_then_read(const struct format *format, uint64_t *seed)
{
	struct arena memory = {0};
	struct text bytes = {0};
	struct text rows = {0};
	struct sink sink = {.format = format, .out = &bytes};
	const char *notes[ROWS];

	sink_header(&sink, header, COLUMNS);
	for (size_t i = 0; i < ROWS; i++) {
		notes[i] = random_text(seed, &memory);
		sink_string(&sink, "row");
		sink_number(&sink, 1);
		sink_string(&sink, notes[i]);
		sink_end_row(&sink);
	}
	read_all(bytes.bytes, bytes.length, 1 + random_below(seed, 40), &rows);
	const char *rest = text_string(&rows);

	for (size_t i = 0; i < ROWS; i++) {
		const char *wanted = arena_printf(&memory, "[row] [1] [%s] other fine\n", notes[i]);

		rest = strchrnul(rest, '[');
		assert_true(starts_with(rest, wanted));
		rest += strlen(wanted);
	}
	text_free(&bytes);
	text_free(&rows);
	arena_free(&memory);
}

TEST(what_is_written_reads_back_the_same)
{
	uint64_t seed = 3;

	for (int round = 0; round < 500; round++)
		for (enum format_id format = FORMAT_CSV; format <= FORMAT_EXCEL_EU; format++)
			write_then_read(&formats[format], &seed);
}

TEST(names_match_as_people_type_them)
{
	assert_true(same_name(" Left  Arm ", "left_arm"));
	assert_true(name_hash(" Left\u00a0Arm ") == name_hash("left_arm"));
	assert_false(same_name("knight 1.5", "knight 15"));
	assert_true(same_keyword("DamageType", "damage_type"));
	assert_false(same_keyword("damage", "damage_type"));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(chunks_of_any_size_give_the_same_rows),
		cmocka_unit_test(runs_of_plain_lines_give_the_same_rows_as_single_lines),
		cmocka_unit_test(what_is_written_reads_back_the_same),
		cmocka_unit_test(names_match_as_people_type_them),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
