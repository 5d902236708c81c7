/* cmocka, and the few things that every test here wants from it. */
#ifndef TESTS_CHECK_H
#define TESTS_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <math.h>

/* cmocka's own assert_float_equal passes for NaN and for infinity. */
#define assert_near(actual, expected, slack)                                                       \
	assert_true(fabs((double)(actual) - (double)(expected)) <= (slack))

#define TEST(name) static void name(void **state __attribute__((unused)))

/* xorshift64*, so that a failure comes back on every run and every machine. */
static inline uint64_t random_bits(uint64_t *seed)
{
	*seed ^= *seed >> 12;
	*seed ^= *seed << 25;
	*seed ^= *seed >> 27;
	return *seed * UINT64_C(0x2545f4914f6cdd1d);
}

static inline size_t random_below(uint64_t *seed, size_t limit)
{
	return (size_t)(random_bits(seed) >> 32) % limit;
}

static inline double random_between(uint64_t *seed, double low, double high)
{
	return low + (high - low) * (double)(random_bits(seed) >> 11) * 0x1p-53;
}

#endif
