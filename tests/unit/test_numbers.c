#include "check.h"
#include "support/number_fast_read.h"
#include "support/number_fast_write.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROUNDS = 2000000 };

static void expect_as_libc(double value, int precision)
{
	char ours[NUMBER_SIZE];
	char libc[NUMBER_SIZE];
	size_t length = (size_t)snprintf(libc, sizeof(libc), "%.*f", precision, value);

	while (precision > 0 && libc[length - 1] == '0')
		length--;
	libc[length - (libc[length - 1] == '.')] = '\0';
	length = number_write(ours, value, precision);
	if (strcmp(ours, strcmp(libc, "-0") == 0 ? "0" : libc) != 0 || length != strlen(ours))
		fail_msg("%.17g at %d decimals: %s, but libc gives %s", value, precision, ours,
		         libc);
}

TEST(writes_what_libc_writes)
{
	uint64_t seed = 1;

	for (int i = 0; i < ROUNDS; i++) {
		double value =
			random_between(&seed, -1, 1) * pow(10, (double)random_below(&seed, 17) - 6);

		expect_as_libc(i % 2 ? (float)value : value,
		               i % 3 ? USUAL_PRECISION : (int)random_below(&seed, 12));
	}
}

TEST(rounds_ties_and_their_neighbours_as_libc_does)
{
	for (int precision = 0; precision <= 8; precision++) {
		for (int i = 0; i < 20000; i++) {
			double tie = (i + 0.5) / pow(10, precision);

			expect_as_libc(tie, precision);
			expect_as_libc(nextafter(tie, 0), precision);
			expect_as_libc(-nextafter(tie, 1e9), precision);
			expect_as_libc(i / 64.0, precision);
		}
	}
	expect_as_libc(9999.99996, 4);
	expect_as_libc(99999998.99999, 4);
	expect_as_libc(1e300, 4);
}

TEST(reads_what_libc_reads)
{
	uint64_t seed = 2;
	struct diag why;

	for (int i = 0; i < ROUNDS; i++) {
		double source =
			random_between(&seed, -1, 1) * pow(10, (double)random_below(&seed, 13));
		char text[64];
		double value;

		snprintf(text, sizeof(text), i % 16 ? "%.*f" : "%.*e", (int)random_below(&seed, 12),
		         source);
		if (!number_read(text, MARK_POINT, PERCENT_REFUSED, &value, &why) ||
		    value != strtod(text, NULL))
			fail_msg("%s is misread", text);
	}
}

TEST(reads_short_numbers_as_libc_does)
{
	uint64_t seed = 5;

	for (int i = 0; i < ROUNDS; i++) {
		double source =
			random_between(&seed, -1, 1) * pow(10, (double)random_below(&seed, 8));
		char text[64];
		size_t length = (size_t)snprintf(text, sizeof(text), "%.*f",
		                                 (int)random_below(&seed, 6), source);
		double value;
		bool read = number_read_short(text, length, MARK_POINT, &value);

		assert_int_equal(read, length - (text[0] == '-') <= 7);
		if (read && bits_of(value) != bits_of(strtod(text, NULL)))
			fail_msg("%s is misread", text);
	}
}

/* From a block of its own size, so that the sanitizer sees a load past the terminator. */
static bool is_read_alike(const char *spelling, enum decimal_mark mark)
{
	char *text = strdup(spelling);
	struct diag why;
	double quick;
	double slow;
	bool read = number_read_short(text, strlen(text), mark, &quick);

	free(text);
	if (read && (!number_read(spelling, mark, PERCENT_REFUSED, &slow, &why) || quick != slow))
		fail_msg("\"%s\" is taken for %g", spelling, quick);
	return read;
}

TEST(the_quick_reader_takes_nothing_that_the_full_one_reads_otherwise)
{
	static const char letters[] = "\000019.-,/: e\xb0\xfe";
	const size_t base = sizeof(letters) - 1;
	size_t taken[MARK_UNKNOWN + 1] = {0};

	for (size_t code = 0; code < base * base * base * base * base; code++) {
		char text[6] = "";

		for (size_t i = 0, rest = code; rest > 0; i++, rest /= base)
			text[i] = letters[rest % base];
		for (enum decimal_mark mark = 0; mark <= MARK_UNKNOWN; mark++)
			taken[mark] += is_read_alike(text, mark);
	}
	for (enum decimal_mark mark = 0; mark <= MARK_UNKNOWN; mark++)
		assert_true(taken[mark] > 1000);
}

TEST(reads_the_spelling_of_each_country)
{
	static const struct {
		const char *text;
		enum decimal_mark mark;
		double value;
	} cases[] = {
		{"2,5", MARK_ASSUMED_POINT, 2.5},
		{"1,234.5", MARK_UNKNOWN, 1234.5},
		{"1.234,5", MARK_UNKNOWN, 1234.5},
		{"1 234,5", MARK_UNKNOWN, 1234.5},
		{"1\u202f234", MARK_UNKNOWN, 1234},
		{"1'234.5", MARK_UNKNOWN, 1234.5},
		{"\u22123", MARK_UNKNOWN, -3},
		{"1.5E+1", MARK_UNKNOWN, 15},
		{"1,234,567", MARK_UNKNOWN, 1234567},
		{"0,125", MARK_UNKNOWN, 0.125},
		{"1,234", MARK_POINT, 1234},
		{"1,234", MARK_SEEN_COMMA, 1.234},
		{"1.234", MARK_COMMA, 1234},
		{".5", MARK_UNKNOWN, 0.5},
		{" +7 ", MARK_UNKNOWN, 7},
		{"7.5 %", MARK_UNKNOWN, 0.075},
	};
	struct diag why;
	double value;

	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		assert_true(number_read(cases[i].text, cases[i].mark, PERCENT_AS_FRACTION, &value,
		                        &why));
		assert_near(value, cases[i].value, 0);
	}
}

TEST(refuses_what_strtod_would_take)
{
	static const char *const texts[] = {
		"",         "0x10", "nan",     "infinity", "1e13", "1e", "12 HP",        "1,234",
		"1.2.2024", "1 2",  "12,34.5", "--1",      "5%",   ".",  "1e99999999999"};
	struct diag why;
	double value;

	for (size_t i = 0; i < COUNT_OF(texts); i++)
		if (number_read(texts[i], MARK_ASSUMED_POINT, PERCENT_REFUSED, &value, &why))
			fail_msg("\"%s\" is read as %g", texts[i], value);
}

TEST(never_rounds_a_chance_to_a_certainty)
{
	char text[NUMBER_SIZE];

	number_write_chance(text, 0x1p-20, 4);
	assert_string_equal(text, "0.000001");
	number_write_chance(text, 0.99999, 2);
	assert_string_equal(text, "0.99999");
	number_write_chance(text, 1, 4);
	assert_string_equal(text, "1");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(writes_what_libc_writes),
		cmocka_unit_test(rounds_ties_and_their_neighbours_as_libc_does),
		cmocka_unit_test(reads_what_libc_reads),
		cmocka_unit_test(reads_short_numbers_as_libc_does),
		cmocka_unit_test(the_quick_reader_takes_nothing_that_the_full_one_reads_otherwise),
		cmocka_unit_test(reads_the_spelling_of_each_country),
		cmocka_unit_test(refuses_what_strtod_would_take),
		cmocka_unit_test(never_rounds_a_chance_to_a_certainty),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
