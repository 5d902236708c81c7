"""fight and ttk, under vanilla, Overhauled Damage and Locational Health."""

import random

from harness import TESTDATA, Case

TANK = "defender=dummy defender.max_health=1000"


def sheet(*rows):
    """Each row is words of the form column=value."""
    rows = [dict(word.split("=", 1) for word in row.split()) for row in rows]
    names = list(dict.fromkeys(["id", "time", *(name for row in rows for name in row)]))
    return "\n".join([",".join(names), *(",".join(row.get(name, "") for name in names) for row in rows)]) + "\n"


def waits(*times):
    return [f"time={time} action=wait" for time in times]


class Fight(Case):
    def log(self, options, *rows):
        return self.rows(f"fight --all --precision 6 {options}", stdin=sheet(*rows))

    def series(self, name, action, options, *rows):
        return [float(row[name]) for row in self.log(options, *rows) if row["action"] == action]


class Timeline(Fight):
    def test_a_rule_cell_reaches_those_who_are_not_in_its_row(self):
        # Bleeding pulses for 2 each second, of which mana takes half after the second row.
        pulses = self.series("mana_cost", "pulse", "-s overhauled-damage",
                             "attacker=zombie damage_type=slashing damage=4 defender.max_mana=50 "
                             "defender.max_bleeding_build_up=1",
                             "time=0.5 defender=cow damage=1 rule.natural_damage_taken_from_mana_multiplier=0.5",
                             *waits(3))
        self.assertEqual(pulses, [0, 1, 1])

    def test_a_named_attacker_of_no_kind_is_like_none(self):
        self.write("r.csv", "name,kind\ntrap,none\n")
        self.assertEqual([row["action"] for row in self.log("-r r.csv", "attacker=trap damage=1", *waits(9))],
                         ["hit", "wait"])
        self.assertEqual(self.column("hits_to_kill", "ttk -n -s overhauled-damage -r r.csv attacker=trap damage=5"),
                         ["4"])

    def test_state_carries_and_rows_are_a_second_apart(self):
        rows = self.log("-s vanilla", *["attacker=zombie"] * 3)
        self.assertEqual([(row["time"], row["health_after"]) for row in rows], [("0", "17"), ("1", "14"), ("2", "11")])
        self.refuses("fight", 'column "time"', "go back", stdin=sheet("time=2 damage=1", "time=1 damage=1"))

    def test_fights_copies_and_stats_that_hold(self):
        self.assertEqual(
            self.series("health_after", "hit", "-s vanilla damage=5", "fight=a defender=cow", "defender=cow#2",
                        "defender=cow#1 defender.resistance=4", "defender=cow", "fight=b defender=cow"),
            [5, 5, 4, 3, 5])

    def test_the_dead_take_no_more_part(self):
        rows = self.log("-s vanilla", "attacker=warden", "attacker=zombie", "attacker=player defender=zombie")
        self.assertEqual([row["result"] for row in rows], ["landed", "cancelled", "cancelled"])

    def test_an_assigned_stat_is_set_once_and_a_list_repeats_the_fight(self):
        self.assertEqual(self.series("health_after", "hit", "-s vanilla defender.health=10,15", "damage=1", "damage=2"),
                         [9, 7, 14, 12])

    def test_the_log_is_complete_and_can_be_run_again(self):
        text = sheet("id=cut attacker=dummy damage_type=trident damage=45 defender=dummy defender.max_health=900 "
                     "rule.max_health_multiplier=0.01", "time=2 action=potion amount=7 defender=dummy",
                     "time=60 action=wait defender=dummy")
        rows = self.rows("fight", stdin=text)
        self.has(rows[-1], health_after=900 - sum(float(row["dealt"]) for row in rows))
        self.assertEqual({row["action"] for row in rows if not row["id"]}, {"effect", "pulse", "potion", "expire", "wait"})
        once = self.call("fight", stdin=text).out
        self.assertEqual(self.call("fight", stdin=once).out, once)

    def test_a_long_gap_is_jumped(self):
        rows = self.log("defender.stamina_regeneration=1", "attacker=zombie defender.max_shock_build_up=-1", *waits(9e11))
        self.has(rows[-1], buildup_stagger=0, effects="shocked")

    def test_guard_and_release(self):
        rows = self.log("-s vanilla", "time=0 action=guard", "time=0.2 attacker=zombie", "time=1 attacker=zombie",
                        "time=2 action=release", "time=3 attacker=zombie")
        self.assertEqual([row["block"] for row in rows if row["action"] == "hit"], ["none", "blocked", "none"])

    def test_check_and_explain_take_a_fight(self):
        text = sheet("attacker=zombie", "attacker=zombie expect.health_after=14")
        self.call("check --fight -s vanilla", stdin=text)
        self.call("check -s vanilla", stdin=text, status=1)
        self.assertIn("health 17 - 3 leaves 14", self.call("explain --fight -s vanilla", stdin=text).out)

    def test_a_baseline_checks_the_events_too(self):
        baseline = self.call("fight --expect", stdin=sheet("damage_type=fire damage=20", *waits(3))).out
        self.call("check --fight", stdin=baseline)
        (failure,) = self.rows("check --fight --precision 1 rule.damage_per_tick=3", stdin=baseline, status=1)[:1]
        self.has(failure, row=3, outcome="incoming", expected=2, actual=3)


class Properties(Fight):
    def test_a_first_row_equals_run(self):
        for path in (TESTDATA / "conformance").glob("*.csv"):
            header, *lines = path.read_text().splitlines()
            text = f"fight,{header}\n" + "".join(f"{i},{line}\n" for i, line in enumerate(lines))
            alone = self.rows("run --all -q --seed 1 -s", path.stem, stdin=text)
            fought = self.rows("fight --all -q --seed 1 -s", path.stem, stdin=text)
            self.assertEqual([{name: row[name] for name in alone[0] if name != "defender"} for row in fought],
                             [{name: row[name] for name in row if name != "defender"} for row in alone], path.name)

    def test_waits_change_no_other_row(self):
        kinds = {
            "overhauled-damage,locational-health": [
                "damage_type=frost damage=9", "damage_type=poison damage=12", "damage_type=fire damage=15",
                "attacker=zombie blocking=1", "action=plaster position=arm", "action=morphine", "damage=1 position=arm"],
            "dragonminez": ["attacker=zombie damage=9 blocking=1", "attacker=player#2 damage=3", "action=charge", "action=dash"],
            "openbor@4.0": ["attacker=dummy damage=1 guard_cost=9 blocking=1", "action=guard", "action=release",
                            "attacker=dummy damage=1 knockdown_power=1"],
        }
        dice = random.Random(2)
        options = "-q --seed 1 defender.max_health=400 defender.stamina_regeneration=0.7 defender.guardpoints=20"
        for systems, choices in kinds.items():
            for _ in range(8):
                times = sorted(round(dice.uniform(0, 60), 2) for _ in range(60))
                rows = [f"time={time} " + dice.choice(choices + ["action=wait"] * 3) for time in times]
                names = " ".join(word.split("=")[0] + "=" for row in choices for word in row.split())
                first = f"time=0 action=wait {names} action=wait"
                logs = [[row for row in self.log(f"-s {systems} {options}", first, *kept, "time=60 action=wait")
                         if row["action"] != "wait"]
                        for kept in (rows, [row for row in rows if "wait" not in row])]
                self.assertGreater(len(logs[0]), 10)
                self.assertEqual(*logs)


class Overhauled(Fight):
    def test_a_meter_loses_one_at_ticks_60_80_and_100(self):
        self.assertEqual(self.series("buildup_burn", "wait", TANK, "time=0 damage_type=fire damage=10",
                                     *waits(2.95, 3, 3.95, 4, 5)), [10, 9, 9, 8, 7])

    def test_more_build_up_restarts_the_wait_and_reaches_the_threshold(self):
        rows = self.log(TANK, "time=0 damage_type=lightning damage=10", "time=2.5 damage_type=lightning damage=9.5",
                        "time=5 action=wait", "time=5 damage_type=lightning damage=1", *waits(6))
        self.has(rows[2], buildup_shock=19.5)
        self.assertEqual([(row["time"], row["action"], row["event"]) for row in rows[4:6]],
                         [("5.05", "effect", "shocked"), ("5.1", "expire", "shocked")])

    def test_each_damaging_effect_pulses(self):
        for cause, pulses in {
                "damage_type=piercing damage=40 rule.max_health_multiplier=0.01": [10] * 11,
                "damage_type=piercing damage=40 rule.max_health_multiplier=0.01 defender.moving=1": [20] * 11,
                "damage_type=fire damage=20": [2] * 8,
                "damage_type=poison damage=20": [1] * 9}.items():
            self.assertEqual(self.series("dealt", "pulse", TANK, cause, *waits(60)), pulses)

    def test_only_the_game_has_a_least_bleeding_pulse(self):
        cut = "damage_type=piercing damage=40 rule.max_health_multiplier=0.0005"
        for edition, pulse in (("docs", 0.5), ("current", 1)):
            self.assertEqual(self.series("dealt", "pulse", f"{TANK} -s overhauled-damage@{edition}", cut, *waits(1)), [pulse])

    def test_poison_stacks_and_can_kill(self):
        dose = "damage_type=poison damage=20"
        rows = self.log("defender=cow", f"time=0 {dose}", f"time=1 {dose}", *waits(30))
        self.assertEqual([row["dealt"] for row in rows if row["action"] == "pulse"], ["1", "2", "2", "2", "2", "2"])
        self.has(rows[-2], action="pulse", dead=1, effects="poison:2")

    def test_burning_adds_its_time_left(self):
        flame = "damage_type=fire damage=20"
        self.assertEqual(self.series("time", "expire", TANK, f"time=0 {flame}", f"time=1 {flame}", *waits(60)),
                         [0.05 + 2 * 17.55])

    def test_frozen_and_staggered_lock_their_meters(self):
        for kind, meter, effect in (("frost", "freeze", "frozen"), ("bashing", "stagger", "staggered")):
            rows = self.log(TANK, *(f"time={time} damage_type={kind} damage={damage}"
                                    for time, damage in ((0, 30), (5, 4), (11, 4))))
            hits = [row for row in rows if row["action"] == "hit"]
            self.assertEqual([float(row[f"buildup_{meter}"]) > 0 for row in hits], [True, False, True])
            self.assertIn(effect, hits[1]["effects"])

    def test_chill_and_hit_stun_slow(self):
        frost = "damage_type=frost damage=15 defender.max_freeze_build_up=100"
        rows = self.log(TANK, f"time=0 {frost}", f"time=0.5 {frost}", *waits(2))
        self.has(rows[1], chilled_ticks=15 + 5, movement_speed_multiplier=0.85, attack_speed_multiplier=0.85)
        self.has(rows[-1], movement_speed_multiplier=1)
        self.has(self.hit("attacker=zombie rule.required_attribute_threshold=20"),
                 movement_speed_multiplier=0.3, attack_speed_multiplier=0.9)

    def test_a_parry_staggers_the_attacker(self):
        rows = self.log("", "attacker=zombie blocking=1 block_ticks=0 defender.can_parry=1 defender.parries_attacks=1",
                        *waits(1))
        self.has(rows[1], action="effect", defender="zombie", event="staggered")

    def test_stamina_and_mana_regenerate_by_their_stats(self):
        block = "time=0 attacker=zombie blocking=1 defender.stamina_regeneration=2"
        self.assertEqual(self.series("stamina_after", "wait", "", f"{block} defender.stamina=5", *waits(1.9, 2, 3, 9)), [4, 6, 8, 10])
        self.assertEqual(self.series("stamina_after", "wait", "", f"{block} defender.stamina=1", *waits(3.9, 4)), [0, 2])
        self.assertEqual(self.series("stamina_after", "wait", "", "attacker=zombie blocking=1", *waits(99)), [9])
        self.assertEqual(self.series("mana_after", "wait", "", "damage=1 defender.mana=1 defender.max_mana=9 "
                                     "defender.mana_regeneration=3", *waits(2, 5)), [7, 9])


class Locational(Fight):
    HURT = "time=0 damage=5 position=chest"

    def test_each_item_heals_over_time(self):
        for item, times in {"bandage": [18], "plaster": [22, 44, 66], "bandage_wrap": [18, 36, 54, 72, 90]}.items():
            rows = self.log("", self.HURT, f"time=0 action={item} position=chest", *waits(200))
            self.assertEqual([float(row["time"]) for row in rows if row["action"] == "heal"], times)
            self.has(rows[-1], chest_after=1 + len(times))
        self.refuses("fight", "needs the part", stdin=sheet("action=bandage"))

    def test_a_second_item_replaces_the_first(self):
        self.assertEqual(self.series("time", "heal", "", self.HURT, "time=0 action=plaster position=chest",
                                     "time=30 action=bandage position=chest", *waits(200)), [22, 48])

    def test_nothing_heals_by_itself(self):
        self.has(self.log("", self.HURT, *waits(3600))[-1], health_after=29)

    def test_potions_and_sleep(self):
        self.has(self.log("", self.HURT, "damage=1 position=arm", "action=potion amount=4")[-1],
                 dealt=-3, left_arm_after=4, chest_after=3)
        self.has(self.log("", self.HURT, "action=sleep")[-1], chest_after=1 + round(0.07 * 34))

    def test_morphine_wears_off(self):
        rows = self.log("", self.HURT, "time=1 action=morphine", *waits(240, 242))
        self.assertEqual([(row["action"], row["effects"]) for row in rows[1:]],
                         [("morphine", ""), ("wait", ""), ("expire", "nausea"), ("wait", "nausea")])

    def test_a_lost_arm_weakens_later_attacks(self):
        swing = "attacker=player defender=warden attacker.weapon=iron_sword"
        self.assertEqual(self.series("incoming", "hit", "", swing, "damage=4 position=arm", swing), [6, 4, 2])

    def test_first_aid_s_timed_debuffs_run_out(self):
        self.assertEqual(self.series("time", "expire", "-s locational-health@first-aid", "damage=2 position=head", *waits(20)), [8, 8])


class Vanilla(Fight):
    def test_the_hurt_timer(self):
        self.assertEqual(self.series("dealt", "hit", "-s vanilla", "time=0 damage=3", "time=0.2 damage=2",
                                     "time=0.45 damage=5", "time=0.5 damage=1"), [3, 0, 2, 1])

    def test_attack_charge(self):
        swing = "attacker=player attacker.weapon=iron_sword"
        charge = (10 + 0.5) * 1.6 / 20
        self.has(self.log(f"-s vanilla {TANK}", f"time=0 {swing}", f"time=0.5 {swing}")[1], dealt=6 * (0.2 + 0.8 * charge**2))

    def test_an_axe_disables_a_shield_for_five_seconds(self):
        rows = self.log("-s vanilla blocking=1", "time=0 attacker=vindicator attacker.weapon=iron_axe",
                        "time=4.9 attacker=zombie", "time=5.5 attacker=zombie")
        self.assertEqual([row["block"] for row in rows], ["blocked", "none", "blocked"])


class TimeToKill(Case):
    def ttk(self, arguments):
        (row,) = self.rows("ttk -n -q " + arguments)
        return row

    def test_the_first_hit_is_at_time_0(self):
        self.has(self.ttk("-s vanilla attacker=zombie"), hits_to_kill=7, time_to_kill=6, dps=3, first_break="")
        self.has(self.ttk("-s vanilla attacker=zombie interval=2"), time_to_kill=12, dps=1.5)
        self.has(self.ttk("-s vanilla attacker=player attacker.weapon=diamond_sword"), hits_to_kill=3, time_to_kill=2 / 1.6)

    def test_what_kills_and_what_breaks_first(self):
        self.has(self.ttk("attacker=zombie position=left_arm"), hits_to_kill=4, killed_by="chest", first_break=2)
        self.has(self.ttk("defender=chicken damage_type=fire damage=20 interval=100"),
                 hits_to_kill=1, time_to_kill=2.6, killed_by="burning")

    def test_never(self):
        self.has(self.ttk("defender=blaze damage_type=lava damage=4 --trials 1000 --within 5"),
                 hits_to_kill="never", time_to_kill="never", hits_p50="never", kill_chance=0)

    def test_trials_follow_the_odds(self):
        """Only the head, one limb in six, kills: the count of hits is geometric."""
        row = self.ttk("-s locational-health damage=1 defender.head_health=1 defender.max_health=1000 "
                       "--trials 4000 --within 0")
        self.assertAlmostEqual(float(row["hits_to_kill"]), 6, delta=4 * (30 / 4000) ** 0.5)
        self.assertAlmostEqual(float(row["hits_se"]), (30 / 4000) ** 0.5, delta=0.01)
        self.assertAlmostEqual(float(row["kill_chance"]), 1 / 6, delta=0.025)
        self.has(row, hits_p5=1, hits_p50=4, killed_by="head")
        self.assertAlmostEqual(float(row["hits_p95"]), 17, delta=1)

    def test_check_and_explain_take_ttk(self):
        self.call("check --ttk -n -s vanilla attacker=zombie expect.hits_to_kill=7")
        self.refuses("check -n attacker=zombie expect.hits_to_kill=7", "--ttk")
        self.assertIn("hits_to_kill 7", self.call("explain --ttk -n -s vanilla attacker=zombie").out)
