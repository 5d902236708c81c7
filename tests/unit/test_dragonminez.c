/* The formulas of DragonMineZ. */
#include "formula.h"

#define OLD "-s dragonminez@2.1"
#define GAME "-s dragonminez@2.2"
#define NEW "-s dragonminez@2.2.1"

TEST(the_soft_cap)
{
	expect_row(NEW, "attacker=dummy damage=20000 defender.defense=7000",
	           "after_defense=2884.6756");
	expect_row(GAME, "attacker=dummy damage=20000 defender.defense=7000",
	           "after_defense=8361.0209");
}

TEST(an_open_and_a_blocked_hit)
{
	expect_row(GAME, "attacker=dummy damage=1000 defender.defense=240 defender.max_health=5000",
	           "dealt=557.1067 knockback_multiplier=0.9032");
	expect_row(GAME, "attacker=dummy damage=1000 defender.defense=240 blocking=1",
	           "dealt=194.9873 stamina_cost=139 poise_cost=208");
}

TEST(the_edges_of_negation_and_of_a_parry)
{
	expect_row(GAME, "attacker=dummy damage=96 defender.defense=240", "result=negated");
	expect_row(GAME, "attacker=dummy damage=97 defender.defense=240", "result=landed");
	expect_row(GAME, "attacker=dummy blocking=1 block_ms=150", "block=parried");
	expect_row(GAME, "attacker=dummy blocking=1 block_ms=151", "block=blocked");
}

TEST(a_tank_of_level_100)
{
	expect_row(OLD, "damage=0 defender=saiyan/tank defender.level=100",
	           "health_after=490 effective_level=100 effective_stamina_regeneration=8 "
	           "effective_ki_regeneration=3 effective_health_regeneration=8.9475");
}

TEST(a_kamehameha)
{
	expect_row(OLD,
	           "attacker=saiyan/warrior attacker.level=50 attacker.form=supersaiyan2 "
	           "move=kamehameha defender=dino1",
	           "dealt=16.3125 move_damage=65.25 attacker_ki_cost=20 attack_interval_ticks=250");
}

TEST(a_form_drains_by_its_edition)
{
	expect_row(OLD,
	           "damage=0 defender=saiyan/warrior defender.level=50 defender.form=supersaiyan2",
	           "form_ki_drain=25 effective_ki_regeneration=2");
	expect_row(GAME,
	           "damage=0 defender=saiyan/warrior defender.level=50 defender.form=supersaiyan2",
	           "form_ki_drain=13");
}

TEST(a_ki_attack_needs_half_of_its_cost)
{
	/* It costs 20.4. */
	expect_row(OLD,
	           "attacker=saiyan/warrior attacker.level=50 move=kamehameha attacker.ki=10.25",
	           "result=landed");
	expect_row(OLD, "attacker=saiyan/warrior attacker.level=50 move=kamehameha attacker.ki=10",
	           "result=cancelled");
}

TEST(a_technique_needs_a_release_of_5)
{
	expect_row(OLD, "attacker=saiyan/warrior move=meteor attacker.release=5", "result=landed");
	expect_row(OLD, "attacker=saiyan/warrior move=meteor attacker.release=4.9",
	           "result=cancelled");
}

TEST(forms_add_up_or_multiply)
{
	/* Melee Damage is 1 + 14 x the multiplier, and each form has 1.5. */
	expect_row(OLD, "attacker=saiyan/warrior attacker.form=supersaiyan attacker.stack_form=x10",
	           "incoming=29");
	expect_row(OLD,
	           "attacker=saiyan/warrior attacker.form=supersaiyan attacker.stack_form=x10 "
	           "rule.multiplicationInsteadOfAdditionForMultipliers=1",
	           "incoming=32.5");
}

TEST(ultimate_builds_on_the_best_form)
{
	expect_row(OLD,
	           "attacker=saiyan/warrior attacker.form=supersaiyan attacker.stack_form=ultimate",
	           "incoming=36");
	expect_row(OLD,
	           "attacker=saiyan/warrior attacker.form=supersaiyan attacker.stack_form=ultimate "
	           "rule.ultimateFormFixedValue=1",
	           "incoming=29");
}

TEST(a_wounded_berserker)
{
	expect_row(OLD, "attacker=berserker attacker.max_health=100 attacker.health=66",
	           "critical_chance=0.05");
	expect_row(OLD, "attacker=berserker attacker.max_health=100 attacker.health=33",
	           "critical_chance=0.15");
	expect_row(OLD, "attacker=berserker attacker.max_health=100 attacker.health=32",
	           "critical_chance=0.3");
}

TEST(movesets)
{
	/* A step scales both the fist's 1 and the mace's 6: 0.8 + (4.8 - 1). */
	expect_row(GAME, "attacker=player attacker.weapon=mace", "incoming=4.6");
	expect_row(GAME, "attacker=player attacker.weapon=mace attacker.combo_step=6",
	           "incoming=8.8");
	expect_row(GAME, "attacker=player attacker.weapon=iron_sword attacker.critical=1",
	           "incoming=9");
}

TEST(a_stamina_drain_slows_regeneration)
{
	/* A strength of 0.3125 x 80 = 25 halves (12 + 5 x 0.12) / 5 x 10. */
	expect_row(OLD,
	           "damage=0 defender=warrior defender.stack_form=x2 defender.activity=10 "
	           "rule.x2.staminaDrain=0.3125",
	           "effective_stamina_regeneration=13");
}

TEST(a_giant_ball_costs_more_above_a_multiplier_of_2)
{
	/* (5 x 5 + 5 x 0.5) x 2.2 x 3 / 2 */
	expect_row(OLD, "attacker=saiyan/warrior attacker.max_ki=999 move=supernova",
	           "attacker_ki_cost=91");
}

TEST(a_health_drain_slows_healing)
{
	/* A strength of 0.03 x 80 leaves 0.76 of (1.75 + 5 x 0.06) / 5. */
	expect_row(OLD, "damage=0 defender=warrior defender.stack_form=x2",
	           "effective_health_regeneration=0.3116");
}

TEST(a_tank_heals_faster_only_below_its_threshold)
{
	/* (0.6 + 2.97 x 0.5 x L) x (1 + 0.25 x L) */
	expect_row(OLD, "damage=0 defender=tank defender.max_health=100 defender.health=30",
	           "effective_health_regeneration=2.60625");
	expect_row(OLD, "damage=0 defender=tank defender.max_health=100 defender.health=29",
	           "effective_health_regeneration=5.355");
}

TEST(ki_boost_speeds_charging)
{
	/* (4 + 1000 x 0.08) / 5 x 1.5 x (1 + 0.25 x 2), rounded up */
	expect_row(OLD,
	           "damage=0 defender=warrior defender.ene=1000 defender.charging_ki=1 "
	           "defender.ki_boost_level=2",
	           "effective_ki_regeneration=38");
}

TEST(the_least_that_a_strike_costs_and_deals)
{
	expect_row(OLD, "attacker=warrior move=meteor defender=dummy defender.health=1",
	           "attacker_ki_cost=5 incoming=0.01");
}

TEST(ki_infusion_5_gives_the_fist_a_seventh_step)
{
	/* With no ki the infusion itself adds nothing: 1.5 + (1.5 - 1). */
	expect_row(GAME,
	           "attacker=player attacker.max_ki=0 attacker.combo_step=7 "
	           "attacker.ki_infusion_level=5",
	           "incoming=2");
	expect_row(GAME,
	           "attacker=player attacker.max_ki=0 attacker.combo_step=7 "
	           "attacker.ki_infusion_level=4",
	           "incoming=1");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_soft_cap),
		cmocka_unit_test(an_open_and_a_blocked_hit),
		cmocka_unit_test(the_edges_of_negation_and_of_a_parry),
		cmocka_unit_test(a_tank_of_level_100),
		cmocka_unit_test(a_kamehameha),
		cmocka_unit_test(a_form_drains_by_its_edition),
		cmocka_unit_test(a_ki_attack_needs_half_of_its_cost),
		cmocka_unit_test(a_technique_needs_a_release_of_5),
		cmocka_unit_test(forms_add_up_or_multiply),
		cmocka_unit_test(ultimate_builds_on_the_best_form),
		cmocka_unit_test(a_wounded_berserker),
		cmocka_unit_test(movesets),
		cmocka_unit_test(a_stamina_drain_slows_regeneration),
		cmocka_unit_test(a_giant_ball_costs_more_above_a_multiplier_of_2),
		cmocka_unit_test(a_health_drain_slows_healing),
		cmocka_unit_test(a_tank_heals_faster_only_below_its_threshold),
		cmocka_unit_test(ki_boost_speeds_charging),
		cmocka_unit_test(the_least_that_a_strike_costs_and_deals),
		cmocka_unit_test(ki_infusion_5_gives_the_fist_a_seventh_step),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
