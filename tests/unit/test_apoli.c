/* Apoli's formulas: where a hit lands, and the arithmetic of powers. */
#include "formula.h"
#include "support/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define VANILLA "-s vanilla"
#define ARROW "damage=1 from_z=-3 dir_z=1 "
#define COW "damage=1 defender=cow "

#define MODIFIER(operation, value) "{operation: '" operation "', value: " #value "}"
#define TAKEN(members) "{type: 'apoli:modify_damage_taken', " members "}"
#define TAKEN_WITH(modifiers) TAKEN("modifiers: [" modifiers "]")
#define ONE_MORE_IF(condition) TAKEN("modifier: " MODIFIER("addition", 1) ", " condition)
#define HEALTH(operation, value)                                                                   \
	"{attribute: 'generic.max_health', operation: '" operation "', value: " #value "}"

/* One row, with a power that both sides hold. */
static void expect_under(const char *edition, const char *power, const char *row,
                         const char *outcomes)
{
	char path[] = "/tmp/hitcalc-power-XXXXXX";
	int descriptor = mkstemp(path);
	struct text rules = {0};

	assert_true(descriptor >= 0);
	assert_true(dprintf(descriptor, "%s", power) > 0);
	close(descriptor);
	text_printf(&rules, "-s vanilla,apoli@%s -c %s", edition, path);
	expect_row(text_string(&rules), row, outcomes);
	text_free(&rules);
	unlink(path);
}

TEST(a_ray_on_a_standing_player)
{
	expect_row(VANILLA, ARROW "from_x=0.05 from_y=1.40",
	           "limb=body regions=chest at_x=0.1667 at_y=0.7605 at_z=-0.3906 guessed=0");
	expect_row(VANILLA, ARROW "from_x=0.05 from_y=1.41", "limb=head at_y=0.7659 at_z=-0.7812");
	expect_row(VANILLA, ARROW "from_x=0.7 from_y=1", "limb=left_arm at_y=0.5323 guessed=0");
	expect_row(VANILLA, ARROW "from_x=0.8 from_y=1", "limb=left_arm at_y=0.5270 guessed=1");
}

TEST(a_mob_strikes_from_over_half_its_height)
{
	expect_row(VANILLA, "damage=1 source=mob from_x=0.2 from_z=-1.5",
	           "limb=body at_x=0.0521 at_y=0.5826");
	expect_row(VANILLA, "damage=1 source=mob from_x=0.2 from_z=-1.5 attacker.height=0.3",
	           "limb=left_leg part=left_foot at_y=0.0896");
}

TEST(a_tagged_type_lands_in_the_middle_of_its_part)
{
	expect_row(VANILLA, "damage=1 damage_type=drown",
	           "regions=back|chest at_y=0.5734 guessed=1");
	expect_row(VANILLA, "damage=1 damage_type=fall", "at_y=0.0483 guessed=1");
}

TEST(the_edges_of_the_bands)
{
	expect_row(VANILLA, COW "hit_y=0.881", "limb=head");
	expect_row(VANILLA, COW "hit_y=0.879", "limb=body");
	expect_row(VANILLA, COW "hit_y=0.7 hit_x=0.79", "limb=body regions=chest");
	expect_row(VANILLA, COW "hit_y=0.691", "regions=chest");
	expect_row(VANILLA, COW "hit_y=0.689 hit_z=0", "regions=back");
	expect_row(VANILLA, COW "hit_y=0.7 hit_x=0.81", "limb=left_arm");
	expect_row(VANILLA, COW "hit_y=0.594 hit_x=1", "regions=hands|left_hand");
	expect_row(VANILLA, COW "hit_y=0.125 hit_x=0.5", "part=left_foot");
	expect_row(VANILLA, COW "hit_y=0.126 hit_x=0.5", "part=left_leg");
}

TEST(a_ray_that_misses_a_hitbox_by_a_quarter_block_is_a_guess)
{
	/* A cow is 0.9 wide. */
	expect_row(VANILLA, ARROW "defender=cow from_y=0.7 from_x=0.69", "guessed=0");
	expect_row(VANILLA, ARROW "defender=cow from_y=0.7 from_x=0.71", "guessed=1");
}

TEST(the_editions_stack_modifiers_differently)
{
	static const char power[] = TAKEN_WITH(
		"{operation: 'addition', value: 2}, {operation: 'multiply_base', value: 0.5},"
		"{operation: 'multiply_base', value: 0.5}, {operation: 'multiply_total', value: "
		"0.5},"
		"{operation: 'multiply_total', value: -0.5}");

	expect_under("overgrown", power, "damage=10", "incoming=20.25");
	expect_under("apace-2.11", power, "damage=10", "incoming=16.5");
	expect_under("apace-2.12", power, "damage=10", "incoming=22");
}

TEST(the_original_mod_takes_the_two_sides_in_turn)
{
	static const char power[] =
		"{type: 'apoli:multiple', a: {type: 'apoli:modify_damage_dealt', modifier: "
		"{operation: 'multiply_total', value: 1}}, b: {type: 'apoli:modify_damage_taken',"
		"modifier: {operation: 'addition', value: -2}}}";

	expect_under("overgrown", power, "attacker=player damage=10", "incoming=16");
	expect_under("apace-2.11", power, "attacker=player damage=10", "incoming=18");
}

TEST(the_edges_of_the_operations)
{
	static const char late[] =
		TAKEN_WITH(MODIFIER("max_total", 11) "," MODIFIER("add_total_late", 3));

	expect_under("overgrown", late, "damage=10", "incoming=13");
	expect_under("overgrown", late, "damage=12", "incoming=14");
	expect_under("apace-2.12", late, "damage=10", "incoming=11");
	expect_under("apace-2.11", late, "damage=10", "incoming=3");
	expect_under("overgrown", TAKEN_WITH(MODIFIER("standard_divide_total", 0)), "damage=10",
	             "incoming=10");
	expect_under("overgrown", TAKEN_WITH(MODIFIER("addition", -10)), "damage=10",
	             "result=cancelled");
	expect_under("overgrown", TAKEN_WITH(MODIFIER("addition", 3)), "damage=0", "dealt=3");
}

TEST(attributes_add_and_then_multiply)
{
	static const char power[] =
		"{type: 'apoli:attribute', modifiers: [" HEALTH("multiply_total", 1) "," HEALTH(
			"multiply_base", 0.5) "," HEALTH("multiply_base",
	                                                 0.25) "," HEALTH("addition", 4) "]}";

	/* (20 + 4) * 1.75 * 2 - 1 */
	expect_under("apace-2.11", power, "damage=1", "health_after=83");
}

TEST(a_comparison_at_its_bound)
{
	static const char power[] = ONE_MORE_IF(
		"condition: {type: 'apoli:relative_health', comparison: '<=', compare_to: 0.3}");

	expect_under("apace-2.11", power, "damage=1 defender.health=6", "incoming=2");
	expect_under("apace-2.11", power, "damage=1 defender.health=6.01", "incoming=1");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_ray_on_a_standing_player),
		cmocka_unit_test(a_mob_strikes_from_over_half_its_height),
		cmocka_unit_test(a_tagged_type_lands_in_the_middle_of_its_part),
		cmocka_unit_test(the_edges_of_the_bands),
		cmocka_unit_test(a_ray_that_misses_a_hitbox_by_a_quarter_block_is_a_guess),
		cmocka_unit_test(the_editions_stack_modifiers_differently),
		cmocka_unit_test(the_original_mod_takes_the_two_sides_in_turn),
		cmocka_unit_test(the_edges_of_the_operations),
		cmocka_unit_test(attributes_add_and_then_multiply),
		cmocka_unit_test(a_comparison_at_its_bound),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
