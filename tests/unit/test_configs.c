#include "check.h"
#include "config/file.h"
#include "support/text.h"

/* The document as compact JSON, or "line N" if it is refused. */
static void expect_reading(const char *bytes, const char *expected)
{
	struct config_file file;
	struct text text = {0};

	config_file_from_memory(&file, "test", bytes, strlen(bytes));
	config_file_parse(&file);
	if (file.parsed.root)
		node_write(file.parsed.root, &text);
	else
		text_printf(&text, "line %ld", file.parsed.error_line);
	assert_string_equal(text_string(&text), expected);
	text_free(&text);
	config_file_free(&file);
}

TEST(json_is_as_lenient_as_gson)
{
	expect_reading("\ufeff// a\n{ /* b */ a: head, # c\n 'b': 'it\"s'; \"c\" = .5, d: 1.5f}",
	               "{\"a\":\"head\",\"b\":\"it\\\"s\",\"c\":0.5,\"d\":1.5}");
	expect_reading("{\"a\": [1, 2,], \"b\": 1.0E-4, \"c\": \"\\u003d//\"}",
	               "{\"a\":[1,2,null],\"b\":0.0001,\"c\":\"=//\"}");
	expect_reading("{\"a\": 1}\n x", "line 2");
	expect_reading("{\r\n\"a\": 1\r\n\"b\": 2}", "line 3");
	expect_reading("{\n\"a\": \"open\n}", "line 2");
}

TEST(json_keeps_lines_repeats_and_trailing_commas)
{
	static const char bytes[] = "{\n\"a\": 1,\n\"a\": 2,\n}";
	struct config_file file;

	config_file_from_memory(&file, "test", bytes, strlen(bytes));
	config_file_parse(&file);
	assert_int_equal(file.parsed.root->count, 2);
	assert_near(node_get(file.parsed.root, "a")->number, 2, 0);
	assert_int_equal(node_get(file.parsed.root, "a")->line, 3);
	assert_int_equal(file.parsed.trailing_comma_line, 3);
	config_file_free(&file);
}

static void expect_in_dialect(unsigned dialect, const char *bytes, const char *expected)
{
	struct arena memory = {0};
	struct parsed parsed;
	struct text text = {0};

	parse_json(bytes, dialect, &memory, &parsed);
	if (parsed.root)
		node_write(parsed.root, &text);
	else
		text_printf(&text, "line %ld", parsed.error_line);
	assert_string_equal(text_string(&text), expected);
	text_free(&text);
	arena_free(&memory);
}

TEST(each_dialect_takes_only_its_own_extensions)
{
	static const char *const not_standard[] = {
		"[\n1,]", "[\n/**/1]", "[\n#\n1]", "[\n'a']", "{\na:1}",  "[\na]", "[\n1;2]",
		"[\n.5]", "[\n01]",    "[\n1.]",   "[\n1f]",  "[\n1,,2]", "[]\n]", "[\n\"\xe9\"]"};

	for (size_t i = 0; i < COUNT_OF(not_standard); i++)
		expect_in_dialect(0, not_standard[i], "line 2");
	expect_in_dialect(0, "[-1.5E+2, TRUE]", "[-150,true]");
	expect_in_dialect(JSON_WITH_COMMENTS, "{\"a\": [1,], // b\n}", "{\"a\":[1]}");
	expect_in_dialect(JSON_WITH_COMMENTS, "{a: 1}", "line 1");
	expect_in_dialect(JSON_5, "{a: [0x10, .5, +1, 'b\\\nc',]}", "{\"a\":[16,0.5,1,\"bc\"]}");
	expect_in_dialect(JSON_5, "[1.5f]", "line 1");
	expect_in_dialect(JSON_LENIENT_GSON, "{a => [,1,]}", "{\"a\":[null,1,null]}");
	expect_in_dialect(JSON_LENIENT_GSON, "{a: 1,\n}", "line 1");
	expect_in_dialect(JSON_TEXT_AFTER_END, "[1]]", "[1]");
}

TEST(a_file_keeps_its_mark_its_encoding_and_its_spellings)
{
	static const char bytes[] = "\ufeff{\"a\": [200,\n200.0, \"200\"] // \xe9\n}";
	struct config_file file;

	config_file_from_memory(&file, "test", bytes, strlen(bytes));
	config_file_parse(&file);
	const struct node *items = node_get(file.parsed.root, "a")->children;

	assert_true(file.had_byte_order_mark);
	assert_int_equal(file.first_line_not_utf8, 2);
	assert_true(items[0].is_whole);
	assert_false(items[1].is_whole);
	assert_string_equal(items[1].spelling, "200.0");
	assert_int_equal(items[1].line, 2);
	assert_null(items[2].spelling);
	config_file_free(&file);
}

TEST(toml_is_read_and_its_errors_have_lines)
{
	expect_reading("# c\n[\"A b\".c]\n\tx = [1, 2.5,]\ny = true",
	               "{\"A b\":{\"c\":{\"x\":[1,2.5],\"y\":true}}}");
	expect_reading("a = 1\na = 2", "line 2");
	expect_reading("a = 1\nb = .5", "line 2");
}

static void expect_too_deep(const char *start, const char *level, size_t count, const char *end)
{
	struct text bytes = {0};

	text_add(&bytes, start);
	while (count-- > 0)
		text_add(&bytes, level);
	text_add(&bytes, end);
	expect_reading(text_string(&bytes), "line 1");
	text_free(&bytes);
}

TEST(deep_nesting_is_refused_without_a_crash)
{
	expect_too_deep("", "{\"a\":", 100000, "1");
	expect_too_deep("a = ", "[", 100000, "");
	expect_too_deep("", "a.", 100000, "a = 1");
	expect_too_deep("[", "a.", 100, "a]");
	expect_too_deep("a = {", "a.", 100000, "a = 1}");
	expect_too_deep("\"=\".", "\"#\".", 100000, "a = 1");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(json_is_as_lenient_as_gson),
		cmocka_unit_test(json_keeps_lines_repeats_and_trailing_commas),
		cmocka_unit_test(each_dialect_takes_only_its_own_extensions),
		cmocka_unit_test(a_file_keeps_its_mark_its_encoding_and_its_spellings),
		cmocka_unit_test(toml_is_read_and_its_errors_have_lines),
		cmocka_unit_test(deep_nesting_is_refused_without_a_crash),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
