"""run, the stages, assignments, columns, rosters, explain, check, list and help."""

import subprocess

from harness import HITCALC, ROOT, TESTDATA, Case, parse

STAGES = "locate attack dodge block mitigate effects knockback health".split()
MAIN = ("part result incoming block blocked mitigated dealt buildup knockback health_after "
        "part_health_after dead effects").split()
SHOW = f"-r {TESTDATA}/roster.csv"
HITS = (TESTDATA / "battle.csv").read_text()


class Run(Case):
    def test_four_columns_need_no_options(self):
        sheet = "attacker,defender,damage_type,hit_position\nzombie,player,mob_attack,left_arm\n"
        (row,) = self.rows("", stdin=sheet)
        self.assertEqual(list(row)[4:], MAIN)
        self.has(row, part="left_arm", dealt=3, health_after=31, part_health_after=1, knockback=0.6)

    def test_the_sample_sheet_shows_every_stage(self):
        rows = {row["id"]: row for row in self.rows(f"{SHOW} --strict", stdin=HITS)}
        self.has(rows["block"], block="blocked", blocked=7 * 0.6, dealt=7 * 0.4 * 0.85)
        self.has(rows["parry"], block="parried", blocked=7 * 0.6 * 1.5)
        self.has(rows["broken arm"], part_health_after=0, effects="weakness")
        self.has(rows["headshot"], dead=1, health_after=0)

    def test_the_stages_piped_give_run_all(self):
        for systems in ("", "-s vanilla", "-s dragonminez", "-s openbor", "--seed 5"):
            with self.subTest(systems):
                sheet = "attacker,damage,blocking,note\nzombie,5,1,a\nplayer,2.5,,b\n,7,,c\n"
                whole = self.rows(f"run --all {systems}", stdin=sheet)
                for stage in STAGES:
                    done = self.call(f"{stage} {systems}", stdin=sheet)
                    self.assertNotIn("differ", done.err)
                    sheet = done.out
                self.assertEqual([list(row.items()) for row in parse(sheet)],
                                 [list(row.items()) for row in whole])

    def test_running_an_output_again_changes_nothing(self):
        for command in ("run", "run --all", "block", "run --expect", "ttk", "fight", "run --keep-going"):
            with self.subTest(command):
                once = self.call(f"{command} {SHOW}", stdin=HITS).out
                self.assertEqual(self.call(f"{command} {SHOW} --strict", stdin=once).out, once)

    def test_edited_results_are_recomputed_in_place(self):
        once = self.call("-n attacker=zombie position=chest damage=2").out
        (row,) = self.rows("", stdin=once.replace("chest,2,", "chest,4,"))
        self.has(row, dealt=4)
        self.assertEqual(list(row), list(parse(once)[0]))

    def test_a_stage_warns_when_the_options_differ(self):
        earlier = self.call("attack -n attacker=zombie attacker.strength=1").out
        self.warns("block attacker.strength=2", "options differ", stdin=earlier)

    def test_a_column_that_an_outcome_would_overwrite(self):
        self.refuses("", '"block"', 'did you mean "blocking"', stdin="damage,block\n1,1\n")
        self.refuses("", '"dealt"', "rename", stdin="damage,dealt\n1,1\n")

    def test_a_lone_part_is_the_position(self):
        (row,) = self.rows("", stdin="damage,part\n1,hand\n")
        self.has(row, position="hand", part="left_arm")

    def test_columns_and_precision(self):
        self.assertEqual(self.call("-n damage=1.23456 --columns dealt,Damage --precision 2").out,
                         "dealt,damage\n1.23,1.23456\n")
        self.refuses("-n damage=1 --columns delt", 'did you mean "dealt"')

    def test_cells_are_empty_where_no_system_has_them(self):
        self.has(self.hit("-s vanilla attacker=zombie"), buildup="", part_health_after="")

    def test_the_seed_alone_decides_the_dice(self):
        sheet = "id,damage\n" + "".join(f"row{i},1\n" for i in range(200))
        parts = self.column("part", "--seed 1", stdin=sheet)
        self.assertEqual(len(set(parts)), 6)
        self.assertEqual(self.call("--seed 1", stdin=sheet).out, self.call("--seed 1", stdin=sheet).out)
        self.assertNotEqual(self.column("part", "--seed 2", stdin=sheet), parts)
        self.assertEqual(self.column("part", "--seed 1", stdin="id,damage\nrow77,1\n"), [parts[77]])
        self.assertEqual(set(self.column("part", "", stdin=sheet)), {"chest"})


class Assignments(Case):
    def test_lists_and_ranges_multiply_with_the_last_fastest(self):
        rows = self.rows("-n attacker=zombie,warden defender.armor=0..10/5")
        self.assertEqual([(row["attacker"], row["defender.armor"]) for row in rows],
                         [(who, armor) for who in ("zombie", "warden") for armor in ("0", "5", "10")])

    def test_ranges(self):
        for text, values in {"0..0.3/0.1": "0 0.1 0.2 0.3", "3..1": "3 2 1", "1,5..6": "1 5 6"}.items():
            self.assertEqual(self.column("damage", f"-n damage={text}"), values.split())
        self.refuses("-n damage=0..5/0", "step")

    def test_an_assignment_beats_a_cell_and_a_cell_a_roster(self):
        self.write("roster.csv", "name,base,armor\nfoe,dummy,10\n")
        sheet = "defender,damage,defender.armor\nfoe,10,\nfoe,10,20\n"
        self.assertEqual(self.column("dealt", "-r roster.csv", stdin=sheet), ["9", "8"])
        self.assertEqual(self.column("dealt", "-r roster.csv defender.armor=30", stdin=sheet), ["7", "7"])

    def test_escaped_commas_and_files_with_an_equals_sign(self):
        self.assertEqual(self.column("id", r"-n damage=1 'id=a\,b'"), ["a,b"])
        self.write("a=b.csv", "damage\n2\n")
        self.assertEqual(self.column("dealt", "./a=b.csv"), ["2"])

    def test_a_rule_holds_for_its_row_alone(self):
        sheet = "attacker,defender.max_health,rule.difficulty\nzombie,40,hard\nzombie,40,\n"
        self.assertEqual(self.column("dealt", "-s vanilla", stdin=sheet), ["4.5", "3"])


class Mistakes(Case):
    def expect_note(self, command, fragment, stdin="", status=0):
        self.assertRegex(self.call(command + " --strict", stdin=stdin, status=status).err, f"note: .*{fragment}")
        self.assertEqual(self.call(command + " -q", stdin=stdin, status=status).err, "")

    def test_what_is_right_but_surprising_gets_a_note(self):
        self.expect_note("-n damage=3 defender.max_health=12", "locational=0")
        self.has(self.hit("--strict damage=3 defender.max_health=12 defender.locational=0"), health_after=9)
        self.expect_note("-n damage=3 --expect --precision 2", "baseline")
        self.expect_note("diff vanilla vanilla", "operand -", stdin="damage\n1\n")
        config = (TESTDATA / "firstaid-server.toml").read_text()
        self.write("config/firstaid-server.toml", config)
        self.write("config/firstaid-server_copy.toml", config)
        self.assertEqual(self.call("rules -c config").err, "")
        self.write("config/firstaid-server_copy.toml", config.replace("maxHealthHead = 6", "maxHealthHead = 8"))
        self.expect_note("rules -c config", "_copy.toml overrides .*maxHealthHead")

    def test_messages_name_the_next_step(self):
        self.refuses("solve -n damage=1 --for defender.armor=0..9 --target hits_to_kill=5", "needs --ttk")
        self.refuses("-n damage=1 --columns hits_to_kill", "`hitcalc ttk`")
        self.write("r.csv", "name,HP,Toughness\na,1,1\n")
        self.warns("-n damage=1 -r r.csv", '"max_health"', '"armor_toughness"')

    def test_the_message_names_file_line_and_column(self):
        self.write("hits.csv", "damage\n1\nten\n")
        self.refuses("hits.csv", 'hitcalc: hits.csv:3: column "damage": "ten" is not a number')

    def test_unknown_names_suggest_the_nearest(self):
        for arguments, suggestion in {
                "defender.armour=1": "defender.armor", "defender.blocking=1": "blocking", "rule.dificulty=hard": "rule.difficulty",
                "expect.delt=1": "expect.dealt", "damage_type=arow": "arrow", "dammage=1": "damage",
                "position=haed": "head", "attacker.weapon=iron_swrod": "iron_sword",
                "defender.helmet=iron_helmt": "iron_helmet", "-s vanila": "vanilla",
                "--precison 2": "--precision"}.items():
            self.refuses(f"-n attacker=zombie {arguments}", f'did you mean "{suggestion}"')
        self.refuses("explian", 'did you mean "explain"')

    def test_what_is_passed_over_draws_one_warning(self):
        self.warns("", 'did you mean "damage"', stdin="attacker,dammage\nzombie,1\n")
        self.warns("", "defender.armor", stdin="attacker,armor\nzombie,1\n")
        self.warns("", "rule.difficulty", stdin="attacker,difficulty\nzombie,hard\n")
        self.warns("-n damage=1 rule.enable_debug_log=1", "no active system")
        self.warns("-s vanilla -n damage=1 defender.block_force=1", "no active system")
        self.warns("-s vanilla -n damage=1 damage_type=slashing", "plain hit")
        self.warns("-n damage=1 damage_type=mod:beam", "plain hit")
        self.warns("-n attacker=skeleton damage_type=arrow", "melee figure")
        self.assertEqual(self.call("", stdin="attacker\nnobody\nnobody\n").err.count("nobody"), 1)
        self.assertEqual(self.call("-q -n attacker=nobody").err, "")

    def test_impossible_rows_and_options(self):
        self.refuses("-n position=head", "needs its damage")
        self.refuses("-n damage=-1", "0 or more")
        self.refuses("-n damage=1 position=head hit_y=1", "twice")
        self.refuses("-n damage=1 rule.multiplierHead=2", "ambiguous")
        self.refuses("-n damage=1 -s openbor,dragonminez", "-s", "--stage")
        self.refuses("-n damage=1 --stage health=none", "cannot be borrowed")
        self.refuses("missing.csv", "missing.csv: No such file")

    def test_a_failed_write_is_an_error_and_a_closed_pipe_is_silent(self):
        with open("/dev/full", "wb") as full:
            done = subprocess.run([HITCALC, "-n", "damage=1"], stdout=full, stderr=subprocess.PIPE, check=False)
        self.assertEqual((done.returncode, b"write failed" in done.stderr), (2, True))
        for prefix in ("", "trap '' PIPE;"):
            done = subprocess.run(["sh", "-c", f"{prefix} '{HITCALC}' -n position=head damage=0..999999 | head -1"],
                                  capture_output=True, check=True)
            self.assertEqual(done.stderr, b"")


class Rosters(Case):
    def test_bases_may_come_later_and_later_files_win(self):
        self.write("a.csv", "name,base,health\nsquire,knight,\nknight,zombie,30\n")
        self.write("b.csv", "name,base,health\nknight,knight,50\n")
        self.has(self.hit("-r a.csv defender=squire damage=5 defender.armor=0"), health_after=25)
        self.has(self.hit("-r a.csv -r b.csv defender=Squire#2 damage=5"), health_after=50 - 5 * 0.98)

    def test_health_alone_overrules_both_of_a_base_s_figures(self):
        self.write("a.csv", "name,base,health,max_health\nhurt,,20,50\nsmall,hurt,10,\nbig,hurt,80,\n")
        self.assertEqual(self.column("health_after", "-s vanilla -r a.csv -n damage=1 defender=hurt,small,big"), ["19", "9", "79"])

    def test_health_in_a_row_is_the_present_value(self):
        self.has(self.hit("-s vanilla damage=1 defender.health=5"), health_after=4)
        self.has(self.hit("-s vanilla damage=1 defender.health=50"), health_after=49)

    def test_faults(self):
        self.write("a.csv", "name,base\nknight,player\n")
        self.refuses("-r a.csv -n attacker=knigt", 'did you mean "knight"')
        self.write("a.csv", "name,base\na,b\nb,a\n")
        self.refuses("rules -r a.csv", "a.csv:", "cycle")
        self.write("a.csv", "name,armor\na,lots\n")
        self.refuses("rules -r a.csv", 'a.csv:2: column "armor"')
        self.write("a.csv", "name,defender.armor\na,1\n")
        self.refuses("rules -r a.csv", "no prefix")
        self.write("a.csv", "name,armor\nzombie,1\n")
        self.warns("rules -r a.csv", "is a player")
        self.write("a.csv", "name,armour\na,1\n")
        self.warns("rules -r a.csv", 'did you mean "armor"')


class Explain(Case):
    def test_it_gives_formulas_sources_and_the_body(self):
        text = self.call(f"explain {SHOW}", stdin=HITS).out
        for fragment in ("overhauled-damage@docs", "bashing 7 x 60% x parry 1 stops 4.2", "roster.csv:2",
                         "position = chest (cell)", "(default)", "[left_arm 0/4]", *STAGES):
            self.assertIn(fragment, text)

    def test_it_says_why_a_step_did_nothing(self):
        self.assertIn("block failed: stamina 0.5, needs 1",
                      self.call("explain -n attacker=zombie blocking=1 defender.stamina=0.5").out)

    def test_it_agrees_with_run_on_every_reference_row(self):
        for path in (TESTDATA / "conformance").glob("*.csv"):
            text = self.call("explain -q -s", path.stem, path).out
            told = [word.split(",")[0].split()[0] for word in
                    " ".join(part.split("\n\n")[0] for part in text.split("\n  outcome ")[1:]).split(" dealt ")[1:]]
            self.assertEqual(told, self.column("dealt", "-q -s", path.stem, path), path.name)


class Check(Case):
    def test_an_event_after_the_last_row_did_not_happen(self):
        log = "time,damage,action,expect.dealt\n0,3,,3\n5,,effect,999\n"
        self.assertEqual([row["expected"] for row in self.rows("check --fight", stdin=log, status=1)], ["999"])

    def test_each_form_of_expectation(self):
        holds = "dealt=3.00005 dealt=2..4 'dealt=<4' 'dealt=>=3' block=None effects=none dead=no part=Left-Arm"
        fails = "dealt=3.001 dealt=4..5 'dealt=<3' 'dealt=>3' block=parried effects=nausea dead=1 part=none"
        for status, cases in enumerate((holds, fails)):
            for case in cases.split():
                self.call(f"check -n attacker=zombie position=arm expect.{case}", status=status)
        self.refuses("check -n attacker=zombie expect.block=blokced", 'did you mean "blocked"')

    def test_nothing_to_check_is_no_pass(self):
        self.refuses("check -n attacker=zombie", "nothing to check")

    def test_a_baseline_holds_until_something_changes(self):
        baseline = self.call(f"{SHOW} --all --expect", stdin=HITS).out
        self.call(f"check {SHOW}", stdin=baseline)
        self.call(f"check {SHOW} attacker.frost_aspect=1", stdin=baseline, status=1)

    def test_junit(self):
        from xml.etree import ElementTree
        self.call("check --junit out.xml", stdin='id,damage,expect.dealt\n"<a&""b>",1,1\nb,1,2\n', status=1)
        cases = ElementTree.parse(self.folder / "out.xml").findall(".//testcase")
        self.assertEqual([(case.get("name"), len(case)) for case in cases],
                         [('row 1 <a&"b>: dealt', 0), ("row 2 b: dealt", 1)])


class Listing(Case):
    def test_topics(self):
        for topic, name in {"systems": "openbor", "columns": "hit_y", "stats": "armor", "outcomes": "dealt",
                            "settings": "difficulty", "damage-types": "surge_burst", "positions": "back",
                            "combatants": "warden"}.items():
            self.assertIn(name, self.column("name", "list", topic))

    def test_help_and_version(self):
        overview = self.call("--help").out
        for command in (*STAGES, *"run explain check diff fight ttk solve plot rules list".split()):
            self.assertIn(f"  {command} ", overview)
            self.assertIn(f"Usage: hitcalc {command} ", self.call(command, "--help").out)
        version = self.call("--version").out.split()[1]
        self.assertIn(f"version: '{version}'", (ROOT / "meson.build").read_text())
