"""Mobs' moves, hazards, effects over time, weighted positions and First Aid's dice."""

import math
from collections import Counter

from harness import TESTDATA, Case

ROWS = TESTDATA / "minecraft"
CASES = ROWS / "cases"
FIRST_AID = "-s locational-health@first-aid"
DRAWS = 4000


class Minecraft(Case):
    def fight(self, arguments, *lines):
        return self.rows(f"fight --all --precision 6 {arguments}", stdin="\n".join(lines) + "\n")

    def times(self, rows, event):
        """When that effect changed the defender's health."""
        return [float(row["time"]) for row in rows
                if row["event"] == event and float(row["dealt"]) != 0]

    def draws(self, outcome, arguments):
        sheet = "id\n" + "".join(f"{number}\n" for number in range(DRAWS))
        return Counter(self.column(outcome, f"run --seed 1 --all {arguments}", stdin=sheet))

    def has_odds(self, outcome, arguments, odds):
        """Each value comes up within four standard errors of its chance, and no other does."""
        seen = self.draws(outcome, arguments)
        self.assertEqual(set(seen), set(odds))
        for value, chance in odds.items():
            error = math.sqrt(chance * (1 - chance) / DRAWS)
            self.assertAlmostEqual(seen[value] / DRAWS, chance, delta=4 * error, msg=value)


class ReferenceRows(Minecraft):
    def test_moves(self):
        self.assertEqual(self.call("check -q --strict -s vanilla", ROWS / "moves.csv").out, "")

    def test_fights(self):
        command = "check -q --strict --fight -s vanilla"
        self.assertEqual(self.call(command, ROWS / "fight-vanilla.csv").out, "")


class Moves(Minecraft):
    def test_an_unknown_move_is_an_error_that_lists_the_moves(self):
        self.refuses("-n attacker=blaze move=firebal", "fireball, melee", "did you mean")
        self.refuses("-n move=bow", "hazard", "fall, explosion, tnt, lava, fire, soul_fire")
        self.refuses("-n attacker=zombie attacker.move=bow", "attacker.move", "it has melee")
        self.refuses("-n move=fall", "distance")

    def test_what_is_not_used_is_named(self):
        (row,) = self.warns("-n -s vanilla attacker=skeleton move=bow damage=7", "move is ignored")
        self.has(row, dealt=7)
        self.assertIn("distance counts only", self.call("-n attacker=zombie distance=2").err)
        self.assertIn("blast_power counts only", self.call("-n move=lava blast_power=2").err)

    def test_the_list_of_moves_is_a_hit_sheet(self):
        sheet = self.call("list moves").out
        rows = self.rows("run --strict", stdin=sheet)
        self.assertEqual(len(rows), 66)
        # A fall of 10 blocks deals 10 - 3.
        self.assertEqual([row["incoming"] for row in rows if row["move"] == "fall"], ["7"])
        self.warns("run", ':2: column "frame": no active system reads it',
                   stdin=sheet.replace("player,melee,", "player,melee,3"))
        self.assertEqual({row["damage_type"] + row["damage"] for row in rows}, {""})

    def test_a_roster_s_mob_has_its_base_s_moves(self):
        self.write("r.csv", "name,base,move,kind\nsniper,skeleton,,\nboomer,warden,sonic_boom,\n"
                            "mod:brute,,,mob\n")
        self.has(self.hit("-s vanilla -r r.csv attacker=sniper"), dealt=4)
        self.has(self.hit("-s vanilla -r r.csv attacker=boomer"), dealt=10)
        self.has(self.hit("-s vanilla -r r.csv attacker=boomer move=melee"), dealt=30)
        self.has(self.hit("-s vanilla -r r.csv attacker=mod:brute move=melee"), dealt=1)

    def test_a_search_does_not_change_the_move(self):
        search = "solve -s vanilla -n --for attacker.attack_damage=1..20 --target 'dealt>=10' "
        self.assertEqual(self.call(search + "attacker=zombie").returncode, 0)
        self.assertNotEqual(self.call(search + "attacker=skeleton", status=None).returncode, 0)

    def test_a_stagger_holds_back_a_strike_in_a_duel(self):
        duel = ("duel -s overhauled-damage -n attacker=zombie defender=husk "
                "defender.attack_damage=9 defender.max_stagger_build_up=1 ")
        self.has(self.rows(duel)[0], winner="attacker")
        self.assertIn("stagger_duration=1", self.call(duel).err)
        self.has(self.rows(duel + "defender.stagger_duration=1")[0], winner="defender")

    def test_explain_names_the_move(self):
        self.assertIn("usual move is explosion", self.call("explain -n attacker=creeper").out)
        self.assertIn("the hazard is lava", self.call("explain -n move=lava").out)

    def test_without_dice_a_roll_takes_the_lower_median(self):
        self.has(self.hit("-s vanilla attacker=hoglin"), incoming=5)
        self.has(self.hit("-s vanilla attacker=player move=bow attacker.power=2"), incoming=11)

    def test_the_rolls(self):
        self.has_odds("incoming", "-s vanilla attacker=skeleton",
                      {"3": 0.079687, "4": 0.789032, "5": 0.131281})
        self.has_odds("incoming", "-s vanilla attacker=hoglin",
                      {str(damage): 1 / 6 for damage in range(3, 9)})
        self.has_odds("incoming", "-s vanilla attacker=player move=crossbow",
                      {str(damage): 1 / 5 for damage in range(7, 12)})

    def test_a_skeleton_kills_a_player_with_5_health_one_time_in_eight(self):
        self.has_odds("dead", "-s vanilla attacker=skeleton defender.health=5",
                      {"0": 0.8687, "1": 0.1313})

    def test_a_roster_s_damage_type(self):
        roster = CASES / "roster-damage-type.csv"
        self.has(self.hit(f"--strict -s vanilla -r {roster} attacker=bomber "
                          "defender.blast_protection=4"), dealt=29.24)
        self.write("r.csv", "name,base,damage_type,attack_damage\nmage,zombie,magic,8\n")
        self.has(self.hit("-s vanilla -r r.csv attacker=mage defender.armor=20"), dealt=8)

    def test_the_blind_cannot_crit(self):
        rows = self.rows("fight -s vanilla,locational-health", CASES / "blind-crit.csv")
        self.has(rows[-1], incoming=6)
        # First Aid blinds for 160 ticks from 2 damage to the head.
        rows = self.fight(FIRST_AID, "time,attacker,defender,damage,position,attacker.critical",
                          "0,zombie,player,2,head,", "7.9,player,cow,2,,1", "9,player,pig,2,,1")
        self.assertEqual([row["incoming"] for row in rows if row["action"] == "hit"],
                         ["2", "2", "3"])


class Pulses(Minecraft):
    def test_a_cave_spider_s_two_bites(self):
        rows = self.fight("-s vanilla", "time,attacker,action",
                          "0,cave_spider,", "1,cave_spider,", "10,,wait")
        self.assertEqual(self.times(rows, "poison"), [0.75, 1.75, 3, 4.25, 5.5, 6.75])
        self.assertEqual([row["dealt"] for row in rows if row["action"] == "hit"], ["2", "1"])
        self.has(rows[-1], health_after=11)

    def test_a_splash_pulses_at_once_and_resistance_reduces_it(self):
        rows = self.fight("-s vanilla defender.resistance=1", "time,attacker,move,action",
                          "0,witch,poison,", "3,,,wait")
        self.assertEqual(self.times(rows, "poison"), [0, 1.25, 2.5])
        self.has(rows[-1], health_after=20 - 3 * 0.8)

    def test_wither_2_pulses_every_second_and_kills(self):
        rows = self.fight("-s vanilla defender.health=11", "time,attacker,action",
                          "0,wither,", "5,,wait")
        self.assertEqual(self.times(rows, "wither"), [1, 2, 3])
        self.has(rows[-1], dead=1)

    def test_fire_protection_shortens_burning(self):
        rows = self.fight("-s vanilla defender.fire_protection=4", "time,move,action",
                          "0,lava,", "20,,wait")
        # 300 x (20 - 12) / 20 = 120 ticks.
        self.assertEqual(self.times(rows, "on_fire"), [1, 2, 3, 4, 5])

    def test_a_pulse_at_full_health_is_spent(self):
        rows = self.fight("-s vanilla defender.regeneration=1", "time,damage,action",
                          "0,,guard", "5,2,", "1000000000,,wait")
        self.assertEqual(self.times(rows, "regeneration"), [7.5, 10])

    def test_the_undead_do_not_regenerate(self):
        rows = self.fight("-s vanilla defender=skeleton defender.regeneration=1",
                          "time,damage,action", "0,5,", "20,,wait")
        self.has(rows[-1], health_after=15)

    def test_only_full_health_restarts_the_count_for_food(self):
        rows = self.fight("-s vanilla defender.natural_regeneration=1", "time,damage,action",
                          "0,1,", "3,1,", "10,1,", "20,,wait")
        self.assertEqual(self.times(rows, "natural_regeneration"), [4, 8, 14])
        rows = self.fight("-s vanilla defender.natural_regeneration=1 defender.saturated=1",
                          "time,damage,action", "0,2,", "20,,wait")
        self.assertEqual(self.times(rows, "natural_regeneration"), [0.5, 1])

    def test_poison_in_parts_skips_the_hurt_timer_and_spares_the_vitals(self):
        rows = self.fight(FIRST_AID, "time,attacker,action",
                          "0,cave_spider,", "1,cave_spider,")
        self.assertEqual([row["dealt"] for row in rows], ["2", "1", "2"])
        rows = self.fight(FIRST_AID, "time,attacker,move,action", "0,witch,poison,", "60,,,wait")
        self.has(rows[-1], dead=0, head_after=1, chest_after=1, health_after=2)

    def test_overhauled_damage_s_pulses_fall_where_the_dice_say(self):
        bleeding = self.write("bleeding.csv", "time,action,damage_type,damage,position,"
                              "defender.max_bleeding_build_up\n0,hit,piercing,2,left_foot,1\n"
                              "25,wait,,,,\n")
        for rules, sheet in (("", CASES / "burning-foot.csv"),
                             ("-s overhauled-damage,locational-health@first-aid", bleeding)):
            parts = {row["part"] for seed in range(4)
                     for row in self.rows(f"fight --seed {seed} {rules}", sheet)
                     if row["action"] == "pulse"}
            self.assertGreater(len(parts), 3)

    def test_a_level_of_protection_takes_0_15_ticks_off_a_meter_s_effect(self):
        rows = self.fight("-s overhauled-damage defender.poison_protection=20",
                          "time,damage,damage_type,action", "0,70,poison,", "20,,,wait")
        # It fires after 1 tick, and lasts 201 - 3.
        self.assertEqual([row["time"] for row in rows if row["action"] == "expire"], ["9.95"])

    def test_sleep_heals_the_nearest_whole_number(self):
        for share, healed in (0.07, 2), (0.08, 3):
            rows = self.fight(f"{FIRST_AID} rule.sleepHealPercentage={share}",
                              "damage,position,action", "4,left_arm,", ",,sleep")
            self.has(rows[-1], left_arm_after=healed)

    def test_poison_from_a_power_pulses_too(self):
        self.write("pack/data/my/powers/venom.json", """{"type": "apoli:target_action_on_hit",
            "entity_action": {"type": "apoli:apply_effect",
                              "effect": {"effect": "minecraft:poison", "duration": 60}}}""")
        sheet = ("time,attacker,attacker.powers,action", "0,zombie,venom,", "9,,,wait")
        self.assertEqual(self.times(self.fight("-c pack", *sheet), "poison"), [0.5, 1.75])
        self.assertEqual(self.times(self.fight("-c pack defender=husk", *sheet), "poison"), [])

    def test_healing_in_parts_takes_its_multipliers(self):
        sheet = ("time,damage,position,action", "0,4,left_arm,", "5,,,wait")
        for arguments, healed in [
                ("defender.regeneration=1", 2 * 0.75),
                ("defender.regeneration=1 rule.allowOtherHealingItems=0", 0),
                ("defender.natural_regeneration=1", 0),
                ("defender.natural_regeneration=1 rule.allowNaturalRegeneration=1", 0.5)]:
            self.has(self.fight(f"{FIRST_AID} {arguments}", *sheet)[-1], left_arm_after=healed)


class WeightedPositions(Minecraft):
    def test_without_dice_the_heaviest_and_then_the_first(self):
        self.has(self.hit("damage=1 position=head:20|chest:80"), part="chest")
        self.has(self.hit("damage=1 'position=left_arm: 50% | head: 50%'"), part="left_arm")

    def test_it_is_a_roll_in_every_system(self):
        for system in "vanilla", "dragonminez", "openbor", "locational-health@first-aid":
            self.has_odds("part", f"-s {system} damage=1 position=head:1|left_leg:0|chest:3",
                          {"head": 0.25, "chest": 0.75})

    def test_a_bad_list_is_refused_whichever_place_is_drawn(self):
        for position, cause in [("hed:1|chest:99", "hed"), ("head|chest:1", "a weight"),
                                ("head:-1|chest:2", "0 or more"), ("head:0", "above 0"),
                                ("head:x", "weight"), ("|".join(["head:1"] * 33), "limit")]:
            self.refuses(f"-n damage=1 position={position}", "position", cause)


class FirstAidsDice(Minecraft):
    def parts(self, arguments, head, chest, legs, feet):
        odds = {"head": head, "chest": chest / 3}
        for side in "left", "right":
            odds |= {f"{side}_arm": chest / 3, f"{side}_leg": legs / 2, f"{side}_foot": feet / 2}
        self.has_odds("part", f"{FIRST_AID} {arguments}",
                      {part: chance for part, chance in odds.items() if chance})

    def test_the_slot_that_is_struck(self):
        self.parts("attacker=skeleton", 0.5, 0.5, 0, 0)
        self.parts("attacker=player move=bow", 0.2, 0.35, 0.3, 0.15)
        self.parts("attacker=ghast defender.pose=crouching", 0.25, 0.35, 0.25, 0.15)
        self.parts("attacker=silverfish", 0, 0, 0.5, 0.5)
        self.parts("attacker=polar_bear", 0, 1 / 3, 1 / 3, 1 / 3)
        self.parts("attacker=spider", 0, 1 / 3, 1 / 3, 1 / 3)
        self.parts("attacker=zombie attacker.height=0.27", 0, 0, 0, 1)
        self.parts("attacker=zombie attacker.height=0.81", 0, 0, 0.5, 0.5)
        self.parts("attacker=zombie attacker.height=1.44", 0, 1 / 3, 1 / 3, 1 / 3)
        self.parts("move=fall distance=5", 0, 0, 0, 1)

    def test_the_ring_where_there_are_no_bands(self):
        for arguments in ("attacker=zombie", "attacker=hoglin", "attacker=skeleton source=none",
                          "attacker=silverfish defender.pose=swimming",
                          "attacker=polar_bear defender.pose=crouching"):
            self.parts(arguments, 0.25, 0.25, 0.25, 0.25)

    def test_an_arrow_of_12(self):
        dead = 0.2 + 0.35 * 2 / 3
        self.has_odds("dead", f"{FIRST_AID} damage=12 damage_type=arrow",
                      {"0": 1 - dead, "1": dead})

    def test_an_overflow_shuffles_the_neighbours_and_not_their_slots(self):
        self.has_odds("head_after", f"{FIRST_AID} damage=15 position=chest",
                      {"3": 1 / 3, "4": 2 / 3})

    def test_without_dice_the_ring_is_chest_head_feet_legs(self):
        self.has(self.hit(f"{FIRST_AID} damage=19"),
                 head_after=0, left_foot_after=3, left_leg_after=4)

    def test_the_ring_goes_either_way(self):
        # The left foot empties: from the feet; from the head if they are next; and from the
        # legs if they are next and it comes before the right foot.
        self.has_odds("left_foot_after", f"{FIRST_AID} damage=12 source=none",
                      {"0": 1 / 4 + 1 / 8 + 1 / 16, "4": 1 - 7 / 16})

    def test_exact_odds_reach_iron_and_agree_with_trials(self):
        for row in ("attacker=zombie defender.armor_set=iron",
                    "attacker=spider defender.left_leg_health=1 defender.absorption=6",
                    "attacker=enderman defender.armor_set=iron rule.maxHealthLeft_Arm=8"):
            (exact,) = self.rows(f"ttk --exact {FIRST_AID} -n {row}")
            (sampled,) = self.rows(f"ttk --trials 5000 --seed 1 {FIRST_AID} -n {row}")
            self.has(exact, hits_se=0)
            self.assertAlmostEqual(float(exact["hits_to_kill"]), float(sampled["hits_to_kill"]),
                                   delta=4 * float(sampled["hits_se"]))

    def test_the_documented_edition_keeps_its_one_roll(self):
        self.has_odds("chest_after", "-s locational-health damage=5 position=left_arm", {"5": 1})
        self.has_odds("chest_after", f"{FIRST_AID} damage=5 position=left_arm",
                      {"5": 0.5, "6": 0.5})
