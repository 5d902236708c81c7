/* OpenBOR's formulas, one hit at a time. The expected values follow from the engine's rules. */
#include "formula.h"

#define GAME "-s openbor@4.0 defender.max_health=100"
#define DOCS "-s openbor@docs defender.max_health=100"
#define BLOCKING GAME " blocking=1"
#define CHIPPING BLOCKING " damage=20 defender.defense_block_ratio=0.5"

TEST(products_are_rounded_to_floats_before_they_are_cut)
{
	expect_row(GAME, "damage=10 defender.defense_factor=0.7", "dealt=7");
	expect_row(GAME, "damage=90 defender.defense_factor=0.7", "dealt=63");
	expect_row(GAME, "damage=100 defender.defense_factor=0.29", "dealt=29");
	expect_row(GAME, "damage=100 defender.defense_factor=0.53", "dealt=52");
}

TEST(the_maximum_wins_over_the_minimum)
{
	expect_row(GAME, "damage=10 defender.defense_damage_adjust=-3", "dealt=7");
	expect_row(GAME, "damage=10 defender.defense_damage_min=12", "dealt=12");
	expect_row(GAME, "damage=10 defender.defense_damage_min=12 defender.defense_damage_max=4",
	           "dealt=4");
}

TEST(negative_damage_heals_up_to_the_maximum)
{
	expect_row(GAME, "damage=10 defender.defense_factor=-1 defender.health=95",
	           "dealt=-5 health_after=100");
}

/* These are the numbers of real modules' moves, as the engine resolved them. */
TEST(worked_examples)
{
	const char *elmer = "-s openbor@4.0 defender.max_health=90 defender.guardpoints=87 "
			    "defender.anims=idle|pain|block|guardbreak";

	expect_row(elmer, "damage=8 attacker.offense_factor=2.5",
	           "dealt=16 health_after=74 animation=pain");
	expect_row(elmer, "damage=8 blocking=1 guard_cost=40",
	           "block=blocked dealt=0 guard_after=47");
	expect_row(elmer, "damage=8 blocking=1 guard_cost=80 defender.guard=47",
	           "block=blocked guard_after=-33");
	expect_row(elmer, "damage=8 blocking=1 defender.guard=-33",
	           "block=broken dealt=0 guard_after=87 animation=guardbreak");
	expect_row(GAME, "damage=16 attacker.offense_factor=2 knockdown_power=1",
	           "dealt=32 animation=fall knockback=1.2 knockback_y=3 knockback_z=0");
	expect_row(BLOCKING, "damage=6 defender.thold=30", "block=failed dealt=6");
}

TEST(a_force_equal_to_the_threshold_is_blocked)
{
	expect_row(BLOCKING, "damage=14 defender.thold=10 defender.defense_block_threshold=5",
	           "block=failed");
	expect_row(BLOCKING, "damage=15 defender.thold=10 defender.defense_block_threshold=5",
	           "block=blocked");
	expect_row(DOCS, "blocking=1 damage=15 defender.thold=15", "block=blocked");
	expect_row(DOCS, "blocking=1 damage=16 defender.thold=15", "block=failed");
}

TEST(block_power_must_exceed_penetrate)
{
	expect_row(BLOCKING, "damage=5 penetrate=1 defender.defense_block_power=1", "block=failed");
	expect_row(BLOCKING, "damage=5 penetrate=1 defender.defense_block_power=2",
	           "block=blocked");
}

TEST(a_block_needs_its_animation_and_the_right_side)
{
	expect_row(BLOCKING, "damage=5 defender.anims=idle|pain", "block=none dealt=5");
	expect_row(BLOCKING, "damage=5 from=back", "block=failed");
	expect_row(BLOCKING, "damage=5 from=back defender.blockback=1", "block=blocked");
}

TEST(each_bit_of_blockodds_halves_the_chance)
{
	expect_row(BLOCKING, "damage=5 defender.kind=enemy defender.blockodds=64",
	           "block_chance=0.5");
	expect_row(BLOCKING, "damage=5 defender.kind=enemy defender.blockodds=100",
	           "block_chance=0.125");
	expect_row(GAME, "damage=5 defender.kind=enemy", "block_chance=0 anticipate_chance=1");
	expect_row(DOCS, "damage=5 defender.kind=enemy defender.blockodds=3", "block_chance=0.25");
}

TEST(a_guard_is_exhausted_at_0)
{
	expect_row(BLOCKING, "damage=5 defender.guardpoints=9 defender.guard=1", "block=blocked");
	expect_row(BLOCKING, "damage=5 defender.guardpoints=9 defender.guard=0",
	           "block=broken dealt=0");
	expect_row(BLOCKING, "damage=5 defender.guardpoints=-1", "block=failed dealt=5");
	expect_row(DOCS, "blocking=1 damage=5 guard_cost=9 defender.guardpoints=9",
	           "block=blocked");
	expect_row(DOCS, "blocking=1 damage=5 guard_cost=10 defender.guardpoints=9",
	           "block=broken");
}

TEST(a_force_equal_to_blockpain_plays_it)
{
	const char *rules = BLOCKING " defender.anims=block|blockpain defender.blockpain=10";

	expect_row(rules, "damage=9", "animation=block");
	expect_row(rules, "damage=10", "animation=blockpain");
}

TEST(who_pays_for_a_chip)
{
	expect_row(BLOCKING, "damage=99 rule.blockratio=3", "dealt=24");
	expect_row(CHIPPING, "defender.max_mana=4", "dealt=10 mana_cost=0");
	expect_row(CHIPPING, "defender.max_mana=4 rule.mpblock=1", "dealt=6 mana_cost=4");
	expect_row(CHIPPING, "defender.max_mana=4 defender.defense_block_type=2",
	           "dealt=0 mana_cost=4");
	expect_row(CHIPPING, "defender.max_mana=4 defender.defense_block_type=3",
	           "dealt=10 mana_cost=4");
	expect_row(CHIPPING, "defender.max_mana=4 defender.defense_block_type=4",
	           "dealt=10 mana_cost=0");
}

TEST(a_lethal_chip_is_replayed_in_full)
{
	expect_row(CHIPPING, "defender.health=11", "dealt=10 dead=0");
	expect_row(CHIPPING, "defender.health=10", "dealt=20 dead=1 block=blocked");
	expect_row(CHIPPING, "defender.health=10 rule.nochipdeath=1", "health_after=1");
}

TEST(the_knockdown_count_must_go_below_0)
{
	expect_row(GAME, "damage=1 knockdown_power=2 defender.knockdowncount=2",
	           "knocked_down=0 knockdown_count_after=0");
	expect_row(GAME, "damage=1 knockdown_power=3 defender.knockdowncount=2",
	           "knocked_down=1 knockdown_count_after=2");
	expect_row(GAME, "damage=1 defender.animal=1", "knocked_down=1");
	expect_row(GAME, "damage=1 defender.animal=1 no_pain=1", "knocked_down=0");
	expect_row(GAME, "damage=1 defender.airborne=1 defender.nodrop=1", "knocked_down=1");
	expect_row(GAME, "damage=1 defender.airborne=1 defender.nodrop=2", "knocked_down=0");
}

TEST(a_force_equal_to_the_pain_threshold_hurts)
{
	expect_row(GAME, "damage=9 defender.defense_pain=10", "animation=idle");
	expect_row(GAME, "damage=10 defender.defense_pain=10", "animation=pain");
}

TEST(ice_and_stealing)
{
	expect_row(GAME, "damage=1 freeze=1 knockdown_power=1", "frozen_after=1 knocked_down=0");
	expect_row(GAME, "damage=1 freeze=1 defender.frozen=1", "frozen_after=0 knocked_down=1");
	expect_row(GAME, "damage=30 steal=1 attacker.health=10 defender.health=20",
	           "attacker_health_after=30");
}

TEST(a_body_that_does_not_turn_flies_toward_a_hit_from_the_back)
{
	expect_row(GAME, "damage=1 knockdown_power=1 from=back", "knockback=1.2");
	expect_row(GAME, "damage=1 knockdown_power=1 from=back defender.noflip=1",
	           "knockback=-1.2");
	expect_row(GAME, "damage=100 no_pain=1 from=back", "knockback=-1.2 dead=1");
}

TEST(a_hit_must_wait_for_more_than_a_fifth_of_a_second)
{
	expect_row(GAME " --ttk", "damage=50 interval=0.205", "hits_to_kill=2 time_to_kill=0.205");
	expect_row(GAME " --ttk", "damage=50 interval=0.2", "hits_to_kill=2 time_to_kill=0.4");
}

/* It is down after 122 ticks of 5 ms and bounces for 33. It lies from tick 156 to 356. */
TEST(a_fall_takes_its_flight_and_a_second)
{
	const char *rules = GAME " --ttk damage=50 knockdown_power=1 defender.kind=enemy";

	expect_row(rules, "", "time_to_kill=1.79");
	expect_row(rules, "defender.bounce=0", "time_to_kill=1.63");
}

/* A launch of 1.3 lands after 54 ticks. One of 1.5 takes 62, and bounces for 19. */
TEST(only_a_hard_landing_bounces)
{
	const char *rules = GAME " --ttk damage=50 knockdown_power=1 defender.kind=enemy";

	expect_row(rules, "drop_y=1.3", "time_to_kill=1.29");
	expect_row(rules, "drop_y=1.5", "time_to_kill=1.42");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(products_are_rounded_to_floats_before_they_are_cut),
		cmocka_unit_test(the_maximum_wins_over_the_minimum),
		cmocka_unit_test(negative_damage_heals_up_to_the_maximum),
		cmocka_unit_test(worked_examples),
		cmocka_unit_test(a_force_equal_to_the_threshold_is_blocked),
		cmocka_unit_test(block_power_must_exceed_penetrate),
		cmocka_unit_test(a_block_needs_its_animation_and_the_right_side),
		cmocka_unit_test(each_bit_of_blockodds_halves_the_chance),
		cmocka_unit_test(a_guard_is_exhausted_at_0),
		cmocka_unit_test(a_force_equal_to_blockpain_plays_it),
		cmocka_unit_test(who_pays_for_a_chip),
		cmocka_unit_test(a_lethal_chip_is_replayed_in_full),
		cmocka_unit_test(the_knockdown_count_must_go_below_0),
		cmocka_unit_test(a_force_equal_to_the_pain_threshold_hurts),
		cmocka_unit_test(ice_and_stealing),
		cmocka_unit_test(a_body_that_does_not_turn_flies_toward_a_hit_from_the_back),
		cmocka_unit_test(a_hit_must_wait_for_more_than_a_fifth_of_a_second),
		cmocka_unit_test(a_fall_takes_its_flight_and_a_second),
		cmocka_unit_test(only_a_hard_landing_bounces),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
