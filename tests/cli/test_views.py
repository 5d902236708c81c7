"""Groups, matrix and rank, and how the commands compose."""

import itertools
import os
import pty
import random
import subprocess

from harness import HITCALC, TESTDATA, Case

VANILLA = "-s vanilla -n "


class Groups(Case):
    def test_hostile_leaves_out_the_tame(self):
        names = set(self.column("attacker", VANILLA + "attacker=@hostile,iron_golem"))
        everyone = set(self.column("attacker", VANILLA + "attacker=@all"))
        self.assertEqual(everyone - names, {"player", "dummy", "snow_golem", "villager", "wolf",
                                            "polar_bear", "bee", "cow", "pig", "sheep", "chicken"})

    def test_armor_sets_come_weakest_first(self):
        dealt = self.rows(VANILLA + "damage=10 defender.armor_set=@all")
        self.assertEqual(dealt[0]["defender.armor_set"], "none")
        amounts = [float(row["dealt"]) for row in dealt]
        self.assertEqual(amounts, sorted(amounts, reverse=True))

    def test_moves_are_those_of_each_rows_attacker(self):
        listed = [(row["attacker"], row["move"]) for row in self.rows("list moves -s vanilla")
                  if row["attacker"] in ("player", "skeleton")]
        for order in ("attacker=player,skeleton move=@all", "move=@all attacker=player,skeleton"):
            self.assertCountEqual([(row["attacker"], row["move"])
                                   for row in self.rows(VANILLA + order)], listed)
        self.assertEqual(self.column("move", "-s vanilla move=@all", stdin="attacker\nskeleton\n"),
                         [move for name, move in listed if name == "skeleton"])

    def test_a_rosters_labels(self):
        self.write("r.csv", "name,base,groups\na,zombie,boss|Tier 1\nb,zombie,tier_1\n"
                            "zombie,zombie,\n")
        for group, names in (("roster", "a b zombie"), ("boss", "a"), ("TIER-1", "a b")):
            self.assertCountEqual(self.column("attacker", f"-r r.csv -n attacker=@{group}"),
                                  names.split())
        hostile = self.column("attacker", "-r r.csv -n attacker=@hostile")
        self.assertEqual([name in hostile for name in ("zombie", "a")], [True, False])
        self.assertIn("boss,attacker|defender,1,a\n", self.call("list groups -r r.csv").out)

    def test_elsewhere_the_mark_is_text_and_an_unknown_group_is_an_error(self):
        self.assertEqual(self.column("id", "--raw -n damage=1 id=@home"), ["@home"])
        self.refuses("-n attacker=@hostil", "@hostile")
        self.refuses("-n attacker=@origins", "empty")
        self.refuses("-n damage=1 position=@hostile", "only @all")

    def test_a_group_in_a_cell_is_explained(self):
        self.warns("run", "only on the command line", stdin="attacker\n@hostile\n")

    def test_a_modules_players_against_a_boss(self):
        rows = self.rows("ttk -n attacker=@players defender=Baron@docks -c", TESTDATA / "brawler")
        self.assertEqual([row["attacker"] for row in rows], ["Rosa", "Brick"])


class Matrix(Case):
    def test_the_first_two_lists_lay_it_out(self):
        # Armor of 20 stops (20 - damage / 2) / 25 of a hit.
        self.assertEqual(self.call("matrix " + VANILLA + "damage=10,20 defender.armor=0,20").out,
                         "damage,0,20\n10,10,4\n20,20,12\n")

    def test_a_sheet_is_laid_out_by_attacker_and_defender(self):
        sheet = "attacker,defender,damage\nzombie,,2\nzombie,cow,3\nhusk,cow,5\nzombie,cow,4\n"
        done = self.call("matrix -s vanilla", stdin=sheet)
        self.assertEqual(done.out, "attacker,player,cow\nzombie,2,3.5\nhusk,,5\n")
        self.assertIn("--reduce", done.err)
        for reduction, cell in (("min", "3"), ("max", "4")):
            self.assertEqual(self.column("cow", "matrix -s vanilla --reduce", reduction,
                                         stdin=sheet)[0], cell)

    def test_the_defenders_run_across_beside_any_column(self):
        sheet = "id,attacker,defender,damage\njab,zombie,cow,2\n"
        self.assertEqual(self.call("matrix -s vanilla --by id", stdin=sheet).out, "id,cow\njab,2\n")

    def test_each_cell_is_what_its_row_gives(self):
        generator = random.Random(16)
        mobs = ",".join(generator.sample(self.column("attacker", "-n attacker=@hostile"), 4))
        rows = f"{VANILLA} attacker={mobs} defender.armor_set=none,iron"
        for command, option, outcome in (("run", "", "dealt"), ("ttk", "--ttk", "hits_to_kill"),
                                         ("duel", "--duel", "win_chance")):
            for dice in ("", "--seed 3", "--trials 20", "--exact"):
                cells = [row[name] for row in self.rows(f"matrix {option} {dice} -j 3 {rows}")
                         for name in ("none", "iron")]
                self.assertEqual(cells, self.column(outcome, f"{command} {dice} {rows}"))

    def test_sorting_and_never(self):
        out = self.call("matrix --ttk --sort " + VANILLA + "damage=0,5,10 "
                        "defender.max_health=40,20").out
        self.assertEqual(out, "damage,20,40\n10,2,4\n5,4,8\n0,never,never\n")

    def test_a_decimal_comma_reaches_the_header(self):
        out = self.call("matrix --format excel-eu " + VANILLA + "defender.health=9,8 damage=1.5,2")
        self.assertEqual(out.out.splitlines()[:2], ["\ufeffdefender.health;1,5;2", "9;1,5;2"])

    def test_words_fill_cells_too(self):
        out = self.call("matrix -y result " + VANILLA + "damage=1 damage_type=arrow,magic "
                        "defender=enderman,cow").out
        self.assertEqual(out, "damage_type,enderman,cow\narrow,cancelled,landed\n"
                              "magic,landed,landed\n")

    def test_sampled_cells_are_marked_for_people(self):
        command = "matrix --ttk --exact --budget 50 " + VANILLA + "attacker=skeleton"
        self.assertIn("~", self.call(command + " -t").out)
        self.assertNotIn("~", self.call(command).out)

    def on_a_terminal(self, **environment):
        ours, theirs = pty.openpty()
        subprocess.run([HITCALC, "matrix", "-n", "attacker=zombie,warden"], stdout=theirs,
                       env={**os.environ, "NO_COLOR": "", **environment}, check=True)
        os.close(theirs)
        self.addCleanup(os.close, ours)
        return os.read(ours, 4096)

    def test_a_terminal_gets_colour_unless_it_declines(self):
        self.assertIn(b"\x1b[38;5;", self.on_a_terminal())
        self.assertRegex(self.on_a_terminal(NO_COLOR="1"), rb"\Aattacker  player\r\n[^\x1b]*\Z")


class Rank(Case):
    def ranking(self, arguments):
        return {row["key"]: row for row in self.rows("rank " + arguments)}

    def test_a_stat_is_tried_lower_and_higher(self):
        # 10 x (1 - (armor - 5) / 25)
        ranking = self.ranking(VANILLA + "damage=10 defender.armor=20")
        self.assertEqual(list(ranking), ["defender.armor"])
        self.has(ranking["defender.armor"], value=20, low=18, high=22,
                 at_value=4, at_low=4.8, at_high=3.2, swing=1.6)
        self.has(self.ranking(VANILLA + "damage=10 defender.armor=28 --step 25%")["defender.armor"],
                 low=21, at_low=3.6)

    def test_a_stat_is_tried_although_the_first_row_has_none_of_it(self):
        # The means of 10 and of 10 x (1 - (armor - 5) / 25), in either order.
        for armors in ("0,20", "20,0"):
            done = self.call(f"rank {VANILLA} damage=10 defender.armor={armors}")
            self.assertIn("defender.armor,20,18,22,7,7.4,6.6,0.8\n", done.out)
            self.assertIn("the rows differ in defender.armor", done.err)

    def test_a_sheet_with_no_rows_says_so(self):
        self.assertIn("no rows", self.call("rank -", stdin="attacker,damage\n").err)
        self.assertIn("- The sheet has no rows", self.call("report -", stdin="attacker\n").out)

    def test_a_key_of_a_class_is_tried_where_a_row_reads_it(self):
        # A swing is 1 + 100 x the scaling.
        rows = "-s dragonminez -n attacker=warrior attacker.str=100 defender=tank -y incoming"
        key = "rule.races.human.warrior.STR_scaling"
        self.has(self.ranking(rows)[key], value=1.4, at_low=127, at_high=155)
        self.has(self.ranking(f"{rows} {key}=2")[key], value=2, at_low=181, at_high=221)

    def test_each_mean_is_what_ttk_gives_under_that_value(self):
        rows = ("--trials 50 -s locational-health@first-aid -n attacker=zombie,skeleton "
                "defender.armor_set=iron")
        ranking = self.rows("rank --ttk " + rows)
        swings = [float(row["swing"]) for row in ranking]
        self.assertEqual(swings, sorted(swings, reverse=True))
        for row in [row for row in ranking if row["key"].startswith("rule.")][:6]:
            for end in ("low", "high"):
                hits = self.column("hits_to_kill", "ttk " + rows, f"{row['key']}={row[end]}")
                self.has(row, **{"at_" + end: sum(map(float, hits)) / 2})

    def test_a_stat_that_differs_between_combatants_is_named_for_each(self):
        ranking = self.ranking(VANILLA + "attacker=zombie,warden,skeleton")
        self.has(ranking["warden.attack_damage"], value=30, swing=2)
        self.refuses("-n warden.attack_damage=9", "attacker=warden and use attacker.attack_damage")
        # A skeleton keeps its bow, whatever its attack damage.
        self.assertNotIn("skeleton.attack_damage", ranking)

    def test_rows_that_never_kill_are_counted_and_not_averaged(self):
        done = self.call("rank --ttk " + VANILLA + "damage=0,2")
        self.assertIn("1 of the 2 rows never kill", done.err)
        self.assertIn("defender.max_health,20,18,22,10,9,11,2\n", done.out)

    def test_a_row_that_outlasts_the_limit_is_not_tried_again(self):
        # 0.001 a hit takes a million hits to empty 1,000 health.
        done = self.call("rank --ttk " + VANILLA + "damage=0.001,100 defender.max_health=1000")
        self.assertIn("no setting was tried on 1 of those", done.err)
        self.assertIn("defender.max_health,1000,900,1100,10,9,11,2\n", done.out)

    def test_with_no_rows_it_takes_the_reports(self):
        self.assertIn("rule.difficulty", self.ranking("-s vanilla"))


class Composition(Case):
    VIEWS = {"run": "", "health": "", "explain": "", "check": "expect.dealt=>=0", "odds": "",
             "matrix": "", "rank": "", "report": "", "diff vanilla vanilla": "", "fight": "",
             "ttk": "", "duel": "", "plot": "-x attacker -y dealt",
             "solve": "--for defender.armor=0..2/1 --target dealt>=0"}
    MODES = ("", "--fight", "--ttk", "--duel")
    DICE = ("", "--seed 1", "--trials 5", "--exact")
    # Those that have no meaning.
    REFUSED = {"--fight": {"odds", "rank", "report", "diff vanilla vanilla", "solve"}}

    def test_diff_plays_its_built_in_hits_in_each_mode(self):
        for system, mode in itertools.product(("vanilla", "openbor", "locational-health"),
                                              ("--ttk", "--duel")):
            self.assertRegex(self.call(f"diff {system} {system} {mode} --format markdown").out,
                             "no change in [1-9]")

    def test_diff_of_no_rows_claims_nothing(self):
        for health in (5, 9):
            self.write(f"{health}.csv", f"name,base,max_health\nimp,zombie,{health}\n")
        done = self.call("diff 5.csv 9.csv - --format markdown", stdin="attacker\n")
        self.assertNotRegex(done.out, "no change|Changed nothing")
        self.assertIn("no rows", done.err)

    def test_each_pair_works_or_is_refused_by_name(self):
        for view, mode, dice in itertools.product(self.VIEWS, self.MODES, self.DICE):
            with self.subTest(view=view, mode=mode, dice=dice):
                done = self.call(f"{view} {mode} {dice} {VANILLA} attacker=skeleton,zombie "
                                 + self.VIEWS[view], status=None)
                if done.returncode == 2:
                    named = [word for word in f"{mode} {dice}".split() if word.startswith("--")]
                    self.assertTrue(any(word in done.err for word in named), done.err)
                if view in ("check", "matrix", "plot") and mode != "--fight":
                    self.assertEqual(done.returncode, 0, done.err)
                if view in self.REFUSED.get(mode, ()):
                    self.assertEqual(done.returncode, 2)
