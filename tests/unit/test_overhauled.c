/* Overhauled Damage's formulas. */
#include "formula.h"

#define DOCS "-s overhauled-damage@docs"
#define CURRENT "-s overhauled-damage@current"
#define RELEASE "-s overhauled-damage@2.4.2"
#define TTK "-s overhauled-damage@current --ttk"
#define TEN "attacker=dummy damage=10 "
#define BASH "attacker=dummy damage=10 damage_type=bashing "
#define HALF_BLOCK "blocking=1 defender.blocked_physical_damage=50 "
#define PARRY                                                                                      \
	"defender.can_parry=1 defender.parries_attacks=1 defender.parry_window=3 "                 \
	"defender.parry_multiplier=1.5 "
#define FLAT "rule.blocked_damage_calculation_works_with_flat_values=1 "
#define BUDGET "rule.armor_calculation_works_with_flat_values=1 "

TEST(a_hit_is_split_and_weighed)
{
	expect_row(CURRENT, TEN "damage_type=slashing", "dealt=12.5 buildup_stagger=5 push=0.75");
	expect_row(CURRENT, TEN "damage_type=fireball",
	           "dealt=10 buildup_burn=10 buildup_stagger=7.5");
	expect_row(CURRENT, "damage=10 damage_type=lava", "dealt=0 buildup_burn=10");
	expect_row(CURRENT, "damage=10 damage_type=magic defender.armor=20", "dealt=10 buildup=0");
}

TEST(bonuses_add_and_then_multiply)
{
	expect_row(CURRENT,
	           BASH
	           "attacker.additional_bashing_damage=2 attacker.increased_bashing_damage=1.5",
	           "dealt=18");
	expect_row(CURRENT, BASH "attacker.additional_frost_damage=2.5",
	           "buildup_freeze=2.5 chilled_ticks=3");
}

TEST(a_flat_block_takes_from_absent_types_in_the_game)
{
	/* 8 - 2 - 2 * 1.25 */
	expect_row(CURRENT, BASH FLAT "blocking=1 defender.blocked_physical_damage=2",
	           "dealt=3.5 blocked=6");
	expect_row(DOCS, BASH FLAT "blocking=1 defender.blocked_physical_damage=2",
	           "dealt=8 blocked=2");
}

TEST(the_push_of_a_block)
{
	expect_row(DOCS,
	           BASH HALF_BLOCK "defender.block_force=6 attacker.attack_knockback=1.5 "
	                           "rule.total_applied_blocking_knockback_multiplier=0.25",
	           "recoil=6.375");
	expect_row(CURRENT,
	           BASH HALF_BLOCK "defender.block_force=6 attacker.attack_knockback=1.5 "
	                           "rule.total_applied_blocking_knockback_multiplier=0.25",
	           "recoil=0.1875");
	expect_row(CURRENT, BASH HALF_BLOCK, "dealt=5 push=3.75 recoil=0");
}

TEST(a_block_needs_stamina)
{
	expect_row(CURRENT, BASH HALF_BLOCK "defender.stamina=0",
	           "block_failure=no_stamina stamina_cost=0");
	expect_row(CURRENT, BASH HALF_BLOCK "defender.stamina=0.5",
	           "block_failure=exhausted stamina_after=-0.5");
	expect_row(DOCS, BASH HALF_BLOCK "defender.stamina=0.5", "block_failure=no_stamina");
	expect_row(DOCS, BASH HALF_BLOCK "defender.stamina=1", "block=blocked stamina_after=0");
}

TEST(a_block_fails_when_it_fills_the_stagger_meter)
{
	expect_row(CURRENT, BASH HALF_BLOCK "defender.max_stagger_build_up=3.75",
	           "block_failure=staggered dealt=10");
	expect_row(CURRENT, BASH HALF_BLOCK "defender.max_stagger_build_up=4",
	           "block=blocked dealt=5");
}

TEST(the_parry_window_includes_its_last_tick)
{
	expect_row(CURRENT, BASH HALF_BLOCK PARRY "block_ticks=3",
	           "block=parried dealt=2.5 push=0");
	expect_row(CURRENT, BASH HALF_BLOCK PARRY "block_ticks=4", "block=blocked dealt=5");
}

TEST(only_a_block_that_stops_everything_keeps_an_effect_off)
{
	expect_row(CURRENT, HALF_BLOCK "attacker=cave_spider", "effects=poison");
	expect_row(CURRENT, "attacker=cave_spider blocking=1 defender.blocked_physical_damage=100",
	           "effects=none");
}

TEST(armor_and_resistance_are_percentages)
{
	expect_row(CURRENT, BASH "defender.armor=10.5", "dealt=9 armor_wear=1");
	expect_row(DOCS, BASH "defender.armor=10.5", "dealt=8.95");
	expect_row(DOCS, BASH "defender.armor=30 defender.armor_toughness=4",
	           "dealt=0 armor_wear=10");
	expect_row(CURRENT, TEN "damage_type=slashing defender.armor=20", "dealt=8.75");
	expect_row(CURRENT, BASH "defender.bashing_resistance=-50", "dealt=15");
	expect_row(CURRENT, BASH "defender.blast_protection=4", "dealt=9.96");
}

TEST(the_release_can_spend_armor_as_a_budget)
{
	expect_row(RELEASE, TEN BUDGET "damage_type=piercing defender.armor=12", "dealt=1");
	expect_row(RELEASE, TEN BUDGET "damage_type=piercing defender.armor=13",
	           "dealt=0 armor_wear=12.5");
	expect_row(RELEASE, BUDGET "damage=8 damage_type=piercing defender.armor=10", "dealt=0");
	expect_row(RELEASE, TEN BUDGET "damage_type=slashing defender.armor=2", "dealt=12.5");
}

TEST(a_meter_fires_when_it_is_full)
{
	expect_row(CURRENT, "damage=19.9 damage_type=fire", "triggers=none");
	expect_row(CURRENT, "damage=20 damage_type=fire", "triggers=burn effects=burning");
	expect_row(CURRENT, "damage=30 damage_type=fire defender.fire_protection=2",
	           "buildup_burn=24");
	expect_row(CURRENT, "damage=5 damage_type=poison", "buildup_poison=5");
	expect_row(RELEASE, "damage=5 damage_type=poison", "buildup_poison=10");
	expect_row(CURRENT, BASH "attacker.frost_aspect=2", "buildup_freeze=4");
}

TEST(hit_stun_includes_its_threshold)
{
	expect_row(CURRENT, BASH "rule.required_attribute_threshold=20", "hit_stun_ticks=1");
	expect_row(CURRENT, BASH "rule.required_attribute_threshold=19.9", "hit_stun_ticks=0");
}

TEST(mana_and_stamina_take_their_shares)
{
	expect_row(CURRENT, BASH "defender.damage_taken_from_mana_multiplier=0.3",
	           "dealt=7 mana_cost=3");
	expect_row(CURRENT, BASH "defender.damage_taken_from_stamina_multiplier=0.2",
	           "dealt=8 stamina_after=8");
}

TEST(burning_pulses_eight_times)
{
	/* The meter fires after 1 tick, and 2 damage follows every 50 from then on. */
	expect_row(TTK, "damage=20 damage_type=fire interval=100 defender.health=16",
	           "hits_to_kill=1 time_to_kill=17.6");
	expect_row(TTK, "damage=20 damage_type=fire interval=100 defender.health=17",
	           "hits_to_kill=2");
}

TEST(a_beam_s_two_hits_add_up)
{
	expect_row(CURRENT, "attacker=guardian", "applied=6 dealt=6");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_hit_is_split_and_weighed),
		cmocka_unit_test(bonuses_add_and_then_multiply),
		cmocka_unit_test(a_flat_block_takes_from_absent_types_in_the_game),
		cmocka_unit_test(the_push_of_a_block),
		cmocka_unit_test(a_block_needs_stamina),
		cmocka_unit_test(a_block_fails_when_it_fills_the_stagger_meter),
		cmocka_unit_test(the_parry_window_includes_its_last_tick),
		cmocka_unit_test(only_a_block_that_stops_everything_keeps_an_effect_off),
		cmocka_unit_test(armor_and_resistance_are_percentages),
		cmocka_unit_test(the_release_can_spend_armor_as_a_budget),
		cmocka_unit_test(a_meter_fires_when_it_is_full),
		cmocka_unit_test(hit_stun_includes_its_threshold),
		cmocka_unit_test(mana_and_stamina_take_their_shares),
		cmocka_unit_test(burning_pulses_eight_times),
		cmocka_unit_test(a_beam_s_two_hits_add_up),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
