/* The formulas of Locational Health and First Aid. */
#include "formula.h"

#define DOCS "-s locational-health@docs"
#define FIRST_AID "-s locational-health@first-aid"

TEST(an_arrow_through_a_leather_helmet_into_an_iron_chestplate)
{
	expect_row(FIRST_AID,
	           "damage=12 damage_type=arrow position=head defender.helmet=leather_helmet "
	           "defender.chestplate=iron_chestplate",
	           "dealt=8.3103 chest_after=1.6897 dead=1 armor_wear=19");
}

TEST(a_piece_is_scaled_for_its_slot)
{
	/* Iron gives 13, 15, 15 and 12. With 2 damage, A leaves 2 * (1 - (A - 1) / 25). */
	expect_row(DOCS, "damage=2 position=head defender.armor_set=iron",
	           "dealt=1.04 armor_wear=2");
	expect_row(DOCS, "damage=2 position=chest defender.armor_set=iron", "dealt=0.88");
	expect_row(DOCS, "damage=2 position=left_leg defender.armor_set=iron", "dealt=0.88");
	expect_row(DOCS, "damage=2 position=left_foot defender.armor_set=iron", "dealt=1.12");
	expect_row(DOCS, "damage=2 position=head defender.armor=6", "dealt=1.6");
}

TEST(enchantments_count_four_times_on_their_own_piece)
{
	expect_row(DOCS, "damage=2 position=head defender.helmet_protection=2", "dealt=1.36");
	expect_row(DOCS, "damage=2 position=chest defender.helmet_protection=2", "dealt=2");
	expect_row(DOCS, "damage=2 damage_type=fall defender.boots_feather_falling=2",
	           "dealt=1.04");
}

TEST(resistance_comes_first_and_not_for_a_fall)
{
	expect_row(DOCS, "damage=4 position=chest defender.resistance=2", "dealt=2.4");
	expect_row(DOCS, "damage=4 damage_type=fall defender.resistance=2", "dealt=4");
}

TEST(a_fall_kills_at_22)
{
	expect_row(DOCS, "damage=21.5 damage_type=fall", "dead=0 chest_after=0.5");
	expect_row(DOCS, "damage=22 damage_type=fall", "dead=1");
}

TEST(the_routes)
{
	expect_row(DOCS, "damage=5 position=left_arm", "left_arm_after=0 chest_after=5");
	expect_row(DOCS, "damage=32 damage_type=drown", "dead=0 head_after=1 chest_after=1");
	expect_row(DOCS, "damage=33 damage_type=drown", "dead=1");
	expect_row(DOCS, "damage=5 damage_type=lightning_bolt position=head",
	           "left_arm_after=3 chest_after=6");
	expect_row(DOCS, "damage=30 source=none rule.useFriendlyRandomDistribution=1",
	           "dead=0 chest_after=1");
}

TEST(an_explosion_is_shared_evenly)
{
	expect_row(DOCS, "damage=16 damage_type=explosion",
	           "head_after=2 chest_after=4 right_foot_after=2");
	/* Resistance V would stop all 10, and only 80% of that counts. */
	expect_row(DOCS, "damage=10 damage_type=explosion defender.resistance=5", "dealt=2");
}

TEST(absorption_is_split_and_capped)
{
	expect_row(DOCS, "damage=2 position=head defender.absorption=8", "absorbed=1 head_after=3");
	expect_row(DOCS, "damage=6 position=head defender.absorption=80",
	           "absorbed=4 head_after=2");
	expect_row(DOCS, "damage=33 position=head defender.absorption=400 rule.capMaxHealth=0",
	           "absorbed=32 head_after=3");
}

TEST(extra_health)
{
	expect_row(DOCS, "damage=1 position=left_foot defender.max_health=28",
	           "head_after=6 chest_after=8 right_foot_after=6");
	expect_row(DOCS, "damage=1 position=left_foot defender.max_health=21.9",
	           "head_after=6 chest_after=6");
	expect_row(FIRST_AID, "damage=1 position=left_foot defender.max_health=26",
	           "head_after=6 chest_after=6 left_arm_after=6 left_leg_after=4 "
	           "right_leg_after=4");
	expect_row(FIRST_AID, "damage=1 position=left_foot rule.maxHealthHead=5", "head_after=4");
	expect_row(FIRST_AID, "damage=1 position=left_foot defender.max_health=100",
	           "head_after=12");
}

TEST(low_is_below_half)
{
	expect_row(DOCS, "damage=2 position=head", "blindness=0");
	expect_row(DOCS, "damage=2.1 position=head", "blindness=1");
	expect_row(DOCS, "damage=3 position=chest", "nausea=0");
	expect_row(DOCS, "damage=3.1 position=chest", "nausea=1");
	expect_row(DOCS, "damage=12 damage_type=fall", "slowness=3");
	expect_row(DOCS, "damage=12 damage_type=fall defender.morphine=1", "effects=none");
}

TEST(first_aid_s_thresholds)
{
	expect_row(FIRST_AID, "damage=1 position=head", "blindness_ticks=80 nausea_ticks=0");
	expect_row(FIRST_AID, "damage=3 position=head", "blindness_ticks=160 nausea_ticks=240");
	expect_row(FIRST_AID, "damage=3 position=chest", "weakness=0 nausea_ticks=160");
	expect_row(FIRST_AID, "damage=5 position=chest", "weakness=2");
	expect_row(FIRST_AID, "damage=2 position=left_arm", "mining_fatigue=0");
	expect_row(FIRST_AID, "damage=4 position=left_arm", "mining_fatigue=1");
}

TEST(the_ordinary_bar)
{
	expect_row(DOCS, "damage=3 position=head defender.max_health=20", "vanilla_health=18.2353");
	expect_row(DOCS, "damage=3 position=head rule.vanillaHealthCalculation=average_critical",
	           "vanilla_health=14");
	expect_row(DOCS, "damage=3 position=head rule.vanillaHealthCalculation=min_critical",
	           "vanilla_health=5");
}

TEST(with_no_vital_part_all_eight_must_empty)
{
	expect_row(DOCS, "damage=33 position=head rule.causeDeathHead=0 rule.causeDeathBody=0",
	           "dead=0");
	expect_row(DOCS, "damage=34 position=head rule.causeDeathHead=0 rule.causeDeathBody=0",
	           "dead=1");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(an_arrow_through_a_leather_helmet_into_an_iron_chestplate),
		cmocka_unit_test(a_piece_is_scaled_for_its_slot),
		cmocka_unit_test(enchantments_count_four_times_on_their_own_piece),
		cmocka_unit_test(resistance_comes_first_and_not_for_a_fall),
		cmocka_unit_test(a_fall_kills_at_22),
		cmocka_unit_test(the_routes),
		cmocka_unit_test(an_explosion_is_shared_evenly),
		cmocka_unit_test(absorption_is_split_and_capped),
		cmocka_unit_test(extra_health),
		cmocka_unit_test(low_is_below_half),
		cmocka_unit_test(first_aid_s_thresholds),
		cmocka_unit_test(the_ordinary_bar),
		cmocka_unit_test(with_no_vital_part_all_eight_must_empty),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
