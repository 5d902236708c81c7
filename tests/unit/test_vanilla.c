/* Minecraft's own formulas. */
#include "formula.h"

#define VANILLA "-s vanilla"
#define TTK "-s vanilla --ttk"
#define SWORD "attacker=player attacker.weapon=iron_sword "
#define MACE "attacker=player attacker.weapon=mace "

TEST(a_warden_against_enchanted_netherite)
{
	/* 45, then 11/25 off, Resistance I and 16 points of Protection, less 4 of absorption. */
	expect_row(VANILLA,
	           "attacker=warden rule.difficulty=hard defender.armor_set=netherite "
	           "defender.protection=16 defender.resistance=1 defender.absorption=4",
	           "absorbed=4 dealt=3.2576 armor_wear=44 knockback=0.57");
}

TEST(armor_is_pierced_by_large_hits)
{
	/* 10 * (1 - (20 - 10 / 2) / 25) */
	expect_row(VANILLA, "damage=10 defender.armor=20", "dealt=4 mitigated=6");
	/* Toughness 8 halves the loss, and a fifth of the armor always counts. */
	expect_row(VANILLA, "damage=10 defender.armor=20 defender.armor_toughness=8", "dealt=3");
	expect_row(VANILLA, "damage=100 defender.armor=20", "dealt=84");
}

TEST(armor_is_floored_and_capped)
{
	expect_row(VANILLA, "damage=10 defender.armor=20.9", "dealt=4");
	expect_row(VANILLA, "damage=10 defender.armor=30", "dealt=2");
	expect_row(VANILLA, "damage=40 defender.armor=99", "dealt=24");
	expect_row(VANILLA, "damage=70 defender.armor=20 defender.armor_toughness=99", "dealt=42");
}

TEST(breach_lowers_the_share_for_melee_only)
{
	expect_row(VANILLA, "attacker=dummy damage=10 attacker.breach=2 defender.armor=20",
	           "dealt=7");
	expect_row(VANILLA, "attacker=dummy damage=10 attacker.breach=5 defender.armor=20",
	           "dealt=10");
	expect_row(VANILLA, "attacker=ravager move=roar attacker.breach=2 defender.armor=13",
	           "dealt=3.6");
}

TEST(an_armor_set_is_its_four_pieces)
{
	/* With 2 damage, armor A and no toughness leave 2 * (1 - (A - 1) / 25). */
	expect_row(VANILLA, "damage=2 defender.armor_set=none", "dealt=2");
	expect_row(VANILLA, "damage=2 defender.armor_set=leather", "dealt=1.52");
	expect_row(VANILLA, "damage=2 defender.armor_set=golden", "dealt=1.2");
	expect_row(VANILLA, "damage=2 defender.armor_set=chainmail", "dealt=1.12");
	expect_row(VANILLA, "damage=2 defender.armor_set=iron", "dealt=0.88 armor_wear=4");
	expect_row(VANILLA, "damage=2 defender.armor_set=diamond", "dealt=0.44");
	expect_row(VANILLA, "damage=2 defender.armor_set=iron defender.chestplate=none",
	           "dealt=1.36");
}

TEST(resistance_and_protection)
{
	expect_row(VANILLA, "damage=10 defender.resistance=2", "dealt=6");
	expect_row(VANILLA, "damage=10 defender.resistance=6", "dealt=0 knockback=0.4");
	expect_row(VANILLA, "damage=10 defender.protection=21", "dealt=2");
	expect_row(VANILLA, "damage=10 damage_type=fall defender.feather_falling=4", "dealt=5.2");
	expect_row(VANILLA, "damage=10 damage_type=magic defender=witch", "dealt=1.5");
}

TEST(difficulty_scales_mobs_and_explosions)
{
	expect_row(VANILLA, "attacker=dummy damage=8 rule.difficulty=easy", "dealt=5");
	expect_row(VANILLA, "attacker=dummy damage=1 rule.difficulty=easy", "dealt=1");
	expect_row(VANILLA, "attacker=dummy damage=8 rule.difficulty=peaceful", "result=cancelled");
	expect_row(VANILLA, "damage=8 damage_type=explosion rule.difficulty=hard", "dealt=12");
	expect_row(VANILLA, "attacker=player damage=8 rule.difficulty=hard", "dealt=8");
}

TEST(a_swing)
{
	expect_row(VANILLA, SWORD "attacker.strength=2 attacker.weakness=1", "incoming=8");
	expect_row(VANILLA, SWORD "attacker.charge=0.5 attacker.sharpness=3", "incoming=3.4");
	expect_row(VANILLA, SWORD "attacker.critical=1 attacker.sharpness=3", "incoming=11");
	expect_row(VANILLA, SWORD "attacker.critical=1 attacker.charge=0.9", "incoming=5.088");
	expect_row(VANILLA, SWORD "attacker.critical=1 attacker.sprinting=1", "incoming=6");
	expect_row(VANILLA, SWORD "attacker.smite=2 defender=zombie", "incoming=11");
}

TEST(a_mace_smash)
{
	expect_row(VANILLA, MACE "attacker.fall_distance=1.5", "incoming=6");
	expect_row(VANILLA, MACE "attacker.fall_distance=2", "incoming=14");
	expect_row(VANILLA, MACE "attacker.fall_distance=5 attacker.density=2", "incoming=27");
	expect_row(VANILLA, MACE "attacker.fall_distance=3.5", "incoming=19");
	expect_row(VANILLA, MACE "attacker.fall_distance=8.5", "incoming=28.5");
	expect_row(VANILLA, MACE "attacker.fall_distance=10", "incoming=30");
}

TEST(a_shield)
{
	expect_row(VANILLA, "attacker=zombie blocking=1 block_ticks=5", "blocked=3 shield_wear=4");
	expect_row(VANILLA, "attacker=zombie blocking=1 block_ticks=4", "dealt=3");
	expect_row(VANILLA, "attacker=zombie blocking=1 from=90", "dealt=3");
	expect_row(VANILLA, "attacker=spider blocking=1", "blocked=2 shield_wear=0");
	expect_row(VANILLA, "attacker=cave_spider blocking=1", "effects=none");
	expect_row(VANILLA, "attacker=warden blocking=1", "shield_disabled=1");
}

TEST(the_hurt_timer)
{
	expect_row(VANILLA, "damage=7 defender.invulnerable_ticks=11 defender.last_damage=4",
	           "dealt=3");
	expect_row(VANILLA, "damage=4 defender.invulnerable_ticks=11 defender.last_damage=4",
	           "result=cancelled");
	expect_row(VANILLA, "damage=4 defender.invulnerable_ticks=10 defender.last_damage=4",
	           "dealt=4");
}

TEST(knockback)
{
	expect_row(VANILLA, "attacker=zombie",
	           "knockback=0.4 knockback_y=0.3608 knockback_distance=1.9886");
	expect_row(VANILLA, SWORD "attacker.knockback=2 attacker.sprinting=1",
	           "knockback=1.7 knockback_y=0.4 knockback_distance=8.787");
}

TEST(a_bow)
{
	expect_row(VANILLA, "attacker=player move=bow attacker.draw_ticks=2", "result=cancelled");
	/* 3 * 43 * 4 / 800 and 19 * 59 * 4 / 800, rounded up. */
	expect_row(VANILLA, "attacker=player move=bow attacker.draw_ticks=3", "incoming=1");
	expect_row(VANILLA, "attacker=player move=bow attacker.draw_ticks=19", "incoming=6");
	expect_row(VANILLA, "attacker=player move=bow attacker.draw_ticks=99", "incoming=8");
}

TEST(a_roll_uses_the_attack_damage_and_no_enchantment)
{
	expect_row(VANILLA, "attacker=hoglin attacker.strength=1 attacker.sharpness=5",
	           "incoming=8.5");
	expect_row(VANILLA, "attacker=hoglin attacker.attack_damage=0.5", "incoming=0.5");
}

TEST(the_edge_of_a_blast_and_of_a_fall)
{
	expect_row(VANILLA, "attacker=creeper distance=6", "dealt=1");
	expect_row(VANILLA, "move=explosion blast_power=0", "result=cancelled");
	expect_row(VANILLA, "move=fall distance=3.01", "dealt=1");
}

TEST(a_beam_is_two_hits)
{
	/* On hard, 3 * 1.5 of magic and then 6 * 1.5 - 4.5. */
	expect_row(VANILLA, "attacker=guardian rule.difficulty=hard defender.armor=30",
	           "dealt=5.4");
	expect_row(VANILLA, "attacker=guardian blocking=1",
	           "block=blocked blocked=6 dealt=1 knockback=0.4");
	expect_row(VANILLA, "attacker=elder_guardian attacker.attack_damage=2",
	           "result=landed dealt=3");
}

TEST(potions_and_snowballs)
{
	expect_row(VANILLA, "attacker=witch defender=skeleton defender.health=10",
	           "result=landed dealt=-4");
	expect_row(VANILLA, "attacker=snow_golem defender=blaze", "dealt=3");
	expect_row(VANILLA, "attacker=snow_golem defender=cow", "dealt=0 knockback=0.4");
}

TEST(mobs_that_cannot_be_hit)
{
	expect_row(VANILLA, "damage=5 damage_type=arrow defender=enderman", "result=cancelled");
	expect_row(VANILLA, "attacker=witch move=poison defender=enderman",
	           "result=cancelled effects=none");
	expect_row(VANILLA, "attacker=skeleton defender=breeze", "result=cancelled");
	expect_row(VANILLA, "damage=1 damage_type=wind_charge defender=breeze", "dealt=1");
	expect_row(VANILLA, "attacker=breeze defender=breeze", "result=cancelled");
	expect_row(VANILLA, "attacker=zombie defender=wither", "result=cancelled");
	expect_row(VANILLA, "damage=2 damage_type=drown defender=wither", "result=cancelled");
	expect_row(VANILLA, "attacker=pillager defender=wither defender.health=150",
	           "result=cancelled");
	expect_row(VANILLA, "attacker=pillager defender=wither defender.health=151",
	           "result=landed");
}

TEST(mobs_that_are_immune_to_an_effect)
{
	expect_row(VANILLA, "attacker=bee defender=spider", "effects=none");
	expect_row(VANILLA, "attacker=bee defender=cow", "effects=poison");
	expect_row(VANILLA, "attacker=wither defender=wither_skeleton", "effects=none");
	expect_row(VANILLA, "attacker=shulker defender=wither", "effects=none");
	expect_row(VANILLA, "attacker=blaze defender.fire_protection=7", "effects=none");
}

TEST(the_pace_of_a_move)
{
	expect_row(TTK, "attacker=player defender=chicken", "hits_to_kill=4 time_to_kill=1.5");
	expect_row(TTK, "attacker=player attacker.weapon=iron_hoe defender=chicken",
	           "time_to_kill=1.5");
	expect_row(TTK, "attacker=player defender=chicken interval=0.25", "hits_to_kill=7");
	expect_row(TTK, "attacker=pillager", "hits_to_kill=5 time_to_kill=10.9");
	expect_row(TTK, "attacker=skeleton rule.difficulty=hard defender.health=8",
	           "hits_to_kill=2 time_to_kill=2");
	expect_row(TTK, "attacker=pillager attacker.attack_speed=1", "time_to_kill=4");
	expect_row(TTK, "attacker=player move=bow attacker.draw_ticks=15",
	           "hits_to_kill=4 time_to_kill=2.25");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_warden_against_enchanted_netherite),
		cmocka_unit_test(armor_is_pierced_by_large_hits),
		cmocka_unit_test(armor_is_floored_and_capped),
		cmocka_unit_test(breach_lowers_the_share_for_melee_only),
		cmocka_unit_test(an_armor_set_is_its_four_pieces),
		cmocka_unit_test(resistance_and_protection),
		cmocka_unit_test(difficulty_scales_mobs_and_explosions),
		cmocka_unit_test(a_swing),
		cmocka_unit_test(a_mace_smash),
		cmocka_unit_test(a_shield),
		cmocka_unit_test(the_hurt_timer),
		cmocka_unit_test(knockback),
		cmocka_unit_test(a_bow),
		cmocka_unit_test(a_roll_uses_the_attack_damage_and_no_enchantment),
		cmocka_unit_test(the_edge_of_a_blast_and_of_a_fall),
		cmocka_unit_test(a_beam_is_two_hits),
		cmocka_unit_test(potions_and_snowballs),
		cmocka_unit_test(mobs_that_cannot_be_hit),
		cmocka_unit_test(mobs_that_are_immune_to_an_effect),
		cmocka_unit_test(the_pace_of_a_move),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
