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
		cmocka_unit_test(toml_is_read_and_its_errors_have_lines),
		cmocka_unit_test(deep_nesting_is_refused_without_a_crash),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
