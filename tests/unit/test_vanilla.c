/* Minecraft's own formulas. */
#include "formula.h"

#define VANILLA "-s vanilla"

TEST(armor_is_pierced_by_large_hits)
{
	/* 10 * (1 - (20 - 10 / 2) / 25) */
	expect_row(VANILLA, "damage=10 defender.armor=20", "dealt=4 mitigated=6");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(armor_is_pierced_by_large_hits),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
