"""Exact odds, duels, and fights that cannot end."""

import math
import random
import shlex

from harness import TESTDATA, Case

# For each system, rows that take a roll. Each is played as it is, and with random health.
ROLLING = {
    "vanilla": "attacker=skeleton",
    "overhauled-damage": "attacker=iron_golem",
    "vanilla,locational-health": "damage=3",
    "locational-health@first-aid": "attacker=skeleton",
    "dragonminez": "attacker=dummy damage=4 attacker.battle_power=100 "
                   "defender.battle_power=1000 defender.meditation_level=10",
    "openbor@4.0": "attacker=dummy damage=4 blocking=1 defender.kind=mob defender.blockodds=1",
}
MODULE = {
    "data/models.txt": "load hero data/hero.txt\nload foe data/foe.txt\n",
    "data/hero.txt": "name hero\ntype player\nhealth 50\n"
                     "anim attack1\ndelay 50\nattack 1 1 9 9 10 0\nframe a.gif\n",
    "data/foe.txt": "name foe\ntype enemy\nhealth 50\nanim block\nframe a.gif\n",
}
BLOCKED_HALF = ("-s openbor@4.0 -n attacker=dummy damage=10 blocking=1 defender.kind=mob "
                "defender.blockodds=1 defender.max_health=20")


class ReferenceRows(Case):
    def test_each_sheet_under_the_command_in_its_first_line(self):
        sheets = sorted((TESTDATA / "odds").glob("*.csv"))
        self.assertEqual(len(sheets), 6)
        for sheet in sheets:
            with self.subTest(sheet.name):
                command = shlex.split(sheet.read_text().splitlines()[0])[2:]
                self.call(shlex.join(command), sheet)


class Odds(Case):
    def test_a_skeletons_arrow(self):
        rows = self.rows("odds -s vanilla -n attacker=skeleton --precision 6")
        self.assertEqual([(row["dealt"], row["chance"]) for row in rows],
                         [("4", "0.789032"), ("5", "0.131281"), ("3", "0.079687")])

    def test_columns_decide_what_is_distinct(self):
        out = self.call("odds -s vanilla -n attacker=skeleton defender.health=5 --columns dead").out
        self.assertEqual(out, "dead,chance\n0,0.8687\n1,0.1313\n")

    def test_a_flag_is_its_chance_and_a_word_its_likeliest(self):
        row = self.hit("--exact -s locational-health@first-aid damage=12 damage_type=arrow")
        self.has(row, dead=0.2 + 0.35 * 2 / 3, result="landed")

    def test_hits_to_kill_rise_with_their_cumulative_chance(self):
        # Two hits must pass a guard that holds half of the time: a negative binomial.
        rows = self.rows("odds --ttk --precision 9 interval=10 " + BLOCKED_HALF)
        total = 0
        for hits, row in enumerate(rows[:12], start=2):
            total += (hits - 1) / 2 ** hits
            self.has(row, hits_to_kill=hits, chance=(hits - 1) / 2 ** hits, cumulative=total)
        (row,) = self.rows("ttk --exact --within-hits 3 interval=10 " + BLOCKED_HALF)
        self.has(row, hits_to_kill=4, kill_chance=0.5, hits_se=0, hits_p5=2, hits_p50=3)

    def test_a_small_chance_is_not_rounded_away(self):
        row = self.rows("--exact -s vanilla -n attacker=skeleton defender.health=5 --precision 0")
        self.assertEqual(row[0]["dead"], "0.1")

    def test_a_row_past_the_budget_is_sampled_and_says_so(self):
        done = self.call("ttk --exact --budget 10 --strict --columns hits_se " + BLOCKED_HALF)
        self.assertIn("sampled", done.err)
        self.assertGreater(float(done.out.split()[1]), 0)

    def test_a_sampled_row_keeps_an_exact_chance_of_a_quick_kill(self):
        (row,) = self.rows("ttk --exact --budget 60 --within-hits 2 interval=10 " + BLOCKED_HALF)
        self.assertEqual(row["kill_chance"], "0.25")
        self.assertGreater(float(row["hits_se"]), 0)

    def test_a_roll_that_was_not_made_is_noted_once(self):
        self.assertEqual(self.call("-s vanilla -n attacker=skeleton,stray").err.count("--exact"), 1)
        self.assertEqual(self.call("-s vanilla -n attacker=zombie").err, "")
        self.assertEqual(self.call("-s vanilla -n attacker=skeleton --seed 1").err, "")

    def test_solve_for_a_chance(self):
        # An arrow of 5 has the chance 0.13, and one of 6 none.
        (row,) = self.rows("solve --ttk --exact --within-hits 1 -s vanilla -n attacker=skeleton "
                           "--for defender.max_health=2..12/1 --target kill_chance<=0.05")
        self.has(row, **{"defender.max_health": 6})

    def test_diff_compares_chances(self):
        self.write("old.csv", "name,base,max_health\nhero,player,6\n")
        self.write("new.csv", "name,base,max_health\nhero,player,5\n")
        (row,) = self.rows("diff old.csv new.csv --exact -s vanilla -n attacker=skeleton "
                           "defender=hero --columns dead", status=1)
        self.has(row, old=0, new=0.1313, change=0.1313, cause="hero.max_health")

    def test_what_has_no_meaning_is_refused_by_name(self):
        self.refuses("fight --exact -n damage=1", "fight", "--exact")
        self.refuses("check --fight --exact -n damage=1", "fight", "--exact")
        self.refuses("--exact --seed 1 -n damage=1", "--exact", "--seed")
        self.refuses("duel -n damage=1", "attacker")

    def test_shortened_options_keep_their_meaning(self):
        self.assertIn("expect.dealt", self.call("--ex -n damage=1").out)
        self.assertIn("kill_chance", self.call("ttk --with 2 -n damage=1").out)

    def test_the_bytes_do_not_depend_on_threads(self):
        command = "ttk --exact --budget 3000 -s locational-health@first-aid -n damage=4..9 -j"
        self.assertEqual(self.call(command, 1).out, self.call(command, 3).out)


class Properties(Case):
    def each_row(self):
        generator = random.Random(14)
        for system, row in ROLLING.items():
            for health in (generator.randint(8, 16), generator.randint(17, 24)):
                with self.subTest(system=system, health=health):
                    yield f"-s {system} -n {row} defender.max_health={health} --precision 12"

    def test_the_chances_sum_to_one(self):
        for row in self.each_row():
            for mode in ("", "--ttk"):
                chances = [float(cell) for cell in self.column("chance", f"odds {mode} {row}")]
                self.assertAlmostEqual(sum(chances), 1, places=8)
                self.assertGreater(len(chances), 0)

    def test_trials_agree_within_four_standard_errors(self):
        for row in self.each_row():
            (exact,) = self.rows("ttk --exact " + row)
            (sampled,) = self.rows("ttk --trials 2000 " + row)
            error = math.hypot(float(exact["hits_se"]), float(sampled["hits_se"]))
            self.assertAlmostEqual(float(exact["hits_to_kill"]), float(sampled["hits_to_kill"]),
                                   delta=4 * error + 0.003)

    def test_a_row_with_no_roll_is_the_same_either_way(self):
        for system in ROLLING.keys() - {"locational-health@first-aid"}:
            row = f"-s {system} -n attacker=dummy damage=1..7/1.5 position=head --all"
            self.assertEqual(self.call("--exact " + row).out, self.call(row).out)
            for plain, exact in zip(self.rows("ttk " + row), self.rows("ttk --exact " + row)):
                self.assertEqual({name: exact[name] for name in plain}, plain)

    def test_a_mirror_duel_is_even(self):
        self.write("r.csv", "name,base,max_health,attack_damage\nbrawler,player,12,5\n")
        for system in ROLLING.keys() - {"openbor@4.0"}:
            (row,) = self.rows(f"duel --exact -s {system} -r r.csv -n attacker=brawler "
                               "defender=brawler")
            self.assertAlmostEqual(float(row["win_chance"]), 0.5, delta=0.02, msg=system)
        for name, text in MODULE.items():
            self.write(name, text)
        self.has(self.rows("duel --exact -c . -n attacker=hero defender=hero")[0], win_chance=0.5)


class Duels(Case):
    def setUp(self):
        super().setUp()
        self.write("r.csv", "name,base,max_health,attack_damage,attack_speed\n"
                            "quick,player,20,3,1\nheavy,player,20,9,0.5\n")

    def duel(self, more):
        return self.rows("duel -s vanilla -r r.csv -n " + more)[0]

    def test_each_side_keeps_its_own_pace(self):
        # heavy needs 3 hits, at 0, 2 and 4 s. By then quick has struck 4 times, or 5 if first.
        self.has(self.duel("attacker=quick defender=heavy"),
                 winner="defender", win_chance=0, duel_time=4, winner_health=5)
        self.has(self.duel("attacker=heavy defender=quick"), winner="attacker", winner_health=8)
        self.has(self.duel("attacker=heavy defender=quick --exact"), winner_health=6.5)

    def test_the_rows_hit_columns_are_the_attackers(self):
        self.has(self.duel("attacker=quick defender=heavy damage=10"),
                 winner="attacker", duel_time=1, winner_health=11)

    def test_nobody_wins_where_nobody_can_be_hurt(self):
        self.has(self.duel("attacker=quick defender=heavy attacker.resistance=5 "
                           "defender.resistance=5"),
                 winner="none", duel_time="never", winner_health="")

    def test_explain_shows_the_exchange(self):
        out = self.call("explain --duel -s vanilla -r r.csv -n attacker=quick defender=heavy").out
        for words in ("quick hits heavy", "heavy hits quick", "winner defender"):
            self.assertIn(words, out)


class Stalemates(Case):
    def test_a_guard_that_always_holds_is_seen_long_before_the_limit(self):
        for name, text in MODULE.items():
            self.write(name, text)
        row = "-c . -n attacker=hero defender=foe blocking=1 defender.kind=player"
        for dice in ("", "--exact", "--trials 100"):
            done = self.call(f"ttk {dice} {row} --columns hits_to_kill")
            self.assertEqual(done.out, "hits_to_kill\nnever\n")
        self.assertNotIn("sampled", self.call(f"ttk --exact --budget 5000 {row}").err)

    def test_healing_that_keeps_up_is_no_doubt(self):
        row = "-s vanilla -n damage=1 interval=5 defender.regeneration=1 --strict"
        self.has(self.rows("ttk " + row)[0], hits_to_kill="never")

    def test_a_slow_kill_is_still_found(self):
        row = "-s vanilla -n damage=0.015625 defender.max_health=1000"
        for dice in ("", "--exact"):
            self.has(self.rows(f"ttk {dice} {row} position=chest")[0], hits_to_kill=64000)
