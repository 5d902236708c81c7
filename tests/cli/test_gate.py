"""What a run passes over is named, and no file is lost."""

import os
import subprocess

from harness import HITCALC, Case

HEAD = '["Damage System"]\nmaxHealthHead = %d\n'
BANDAGE = HEAD % 6 + '["Internal Healing".bandage]\ntotalsHeals = %d\n'
CONFIG = "defaultconfigs/firstaid-server.toml"
SPAWNS = '[{"mob": "zombie", "healthmultiply": %d}]'


class Shell(Case):
    def shell(self, script):
        names = {f"GIT_{who}_{what}": "test" for who in ("AUTHOR", "COMMITTER")
                 for what in ("NAME", "EMAIL")}
        return subprocess.run(["bash", "-c", script], cwd=self.folder, text=True, check=False,
                              env={**os.environ, **names, "H": HITCALC}, capture_output=True)

    def read(self, name):
        return (self.folder / name).read_text()


class SheetNotes(Case):
    def note(self, sheet, *fragments, command=""):
        done = self.call(command + " -s vanilla --strict", stdin=sheet)
        self.assertEqual(done.err.count("note:"), 1, done.err)
        for fragment in fragments:
            self.assertIn(fragment, done.err)

    def test_columns_that_only_pass_through(self):
        self.note("Enemy,Damage,Target Armor\nzombie,10,20\n", '"Enemy", "Target Armor"')
        self.note("damage,Level\n1,2\n", '"Level" is only')

    def test_a_skipped_line_that_holds_a_name(self):
        self.note("attacker,warden\ndefender.armor,20\n\ndamage,position\n5,head\n", ":1:")
        self.note("My hits\nrule.difficulty;hard\nid;damage\na;1\n", ":2:", "line 3")

    def test_rows_that_may_be_no_hit(self):
        for row in ("Total,,33,FALSE,", "Total,,33,,all hits", "Mean,,16.5,,", "Median,,3,,"):
            self.note(f"id,attacker,damage,blocking,note\na,zombie,3,FALSE,\n{row}\n", ":3:")
        for row in ("#b,warden,30", "// b,warden,30"):
            self.note(f"id,attacker,damage\na,zombie,3\n{row}\n", "comment", command="fight")

    def test_a_roster_row_that_is_a_player_by_default(self):
        for roster in ("name,max_health\nmod:brute,200\n", "name,base\nmod:brute,\nb,zombie\n"):
            self.write("r.csv", roster)
            self.note("attacker\nmod:brute\n", "r.csv:2", "player", command="-r r.csv")

    def test_a_clean_sheet_and_our_own_results_draw_none(self):
        done = self.call("-s vanilla", stdin="My hits\nid,attacker,note\n#1,zombie,weak\n")
        self.assertEqual(done.err + self.call("-s vanilla", stdin=done.out).err, "")

    def test_text_that_is_not_utf8_in_a_format_that_must_be(self):
        for sheet in (b"id,damage\nda\xf1o,1\n", b"id,damage,note\na,1,5 \x80\n"):
            self.warns("--format excel", "--encoding", stdin=sheet)
            self.call("--format excel --encoding WINDOWS-1252 --strict", stdin=sheet)


class NothingLost(Shell):
    def test_no_output_replaces_what_the_run_reads(self):
        files = {"c.csv": "damage,expect.dealt\n1,1\n", "r.csv": "name,base\na,zombie\n",
                 "pack/" + CONFIG: HEAD % 6, "b.csv": "damage,expect.dealt\n2,2\n"}
        for name, text in files.items():
            self.write(name, text)
        (self.folder / "link.csv").symlink_to("c.csv")
        for command in ("check c.csv -o c.csv", "check c.csv -o link.csv", "c.csv -t -o ./c.csv",
                        "check --junit c.csv b.csv", "check c.csv --junit link.csv",
                        "-r r.csv c.csv -o r.csv", "list stats -r r.csv -o r.csv",
                        f"rules -c pack -o pack/{CONFIG}", "diff r.csv r.csv -o r.csv",
                        f"diff locational-health pack -o pack/{CONFIG}"):
            self.refuses(command, "will not replace")
        self.assertEqual(self.shell("$H explain -o c.csv <c.csv").returncode, 2)
        self.assertEqual({name: self.read(name) for name in files}, files)

    def test_the_same_kind_of_sheet_may_be_written_back(self):
        self.write("r.csv", "name,base\na,zombie\n")
        self.write("h.csv", "damage,expect.dealt\n1,1\n")
        self.call("list combatants -r r.csv -o r.csv")
        self.call("h.csv -o h.csv")
        for _ in range(2):
            self.call("check h.csv --junit report.xml")

    def test_a_junit_failure_has_both_values_in_its_body(self):
        self.call("check -s vanilla --junit j.xml", stdin="damage,expect.dealt\n1,7\n", status=1)
        self.assertIn(">line 2: expected 7, got 1</failure>", self.read("j.xml"))

    def test_a_chart_that_cannot_be_written_leaves_the_old_one(self):
        for name in ("p.svg", "p.png"):
            self.write(name, "old")
            done = self.shell(f"ulimit -f 8; $H plot -n damage=1..30 -x damage -y dealt -o {name}")
            self.assertEqual((done.returncode, self.read(name)), (2, "old"))

    def test_no_message_lands_in_a_result(self):
        for closed in ("2>&-", "2>&- >&-"):
            self.shell(f"$H -n attacker=orc damage=1 -o o.csv {closed}")
            self.assertRegex(self.read("o.csv"), r"\Aattacker,.*\norc,.*\n\Z")

    def test_saved_results_keep_no_stale_outcome(self):
        saved = self.call("ttk -s vanilla --trials 5 -n damage=5").out.replace("\n5,", "\n10,")
        self.has(self.rows("ttk -s vanilla", stdin=saved)[0], hits_to_kill=2, hits_p50="")
        self.has(self.rows("-s vanilla", stdin=saved)[0], dealt=10, hits_to_kill="")


class WrongNumbers(Case):
    def test_copies_of_a_combatant(self):
        for names in (["zombie#2", "zombie #2", "zombie#02"], ["zombie", "Zombie #01", "zombie#1"]):
            sheet = "attacker,defender,damage\n" + "".join(f"player,{name},3\n" for name in names)
            self.assertEqual(self.column("health_after", "fight", stdin=sheet),
                             ["17.06", "14.12", "11.18"])

    def test_an_answer_of_solve_holds_as_it_is_written(self):
        # A zombie's armor stops 2%, so 20 / 0.98 and 10 / 0.98, rounded up.
        for target, damage in (("health_after<=0", "20.4082"), ("dealt>=10", "10.2041")):
            (row,) = self.rows(f"solve -n defender=zombie --for damage=0..30 --target {target}")
            self.has(row, damage=damage)


class HonestDiff(Case):
    def comment(self, more="", status=1):
        return self.call("diff old new --format markdown " + more, status=status).out

    def test_healing_is_compared_by_a_fight(self):
        self.write("old", BANDAGE % 6)
        for heals in (1, 3):
            self.write("new", BANDAGE % heals)
            self.assertNotIn("no change", self.comment())
            # The wound is 5 deep, so 6 heals mend 5 of it.
            changes = [row["change"] for row in self.rows("diff old new", status=1)
                       if row["outcome"] == "health_after" and "600 s" in row["id"]]
            self.assertEqual(changes, [str(heals - 5)])

    def test_rows_are_named_by_what_they_hold_and_deaths_come_first(self):
        self.write("old", HEAD % 6)
        self.write("new", HEAD % 4)
        comment = self.comment("-n attacker=zombie,blaze position=head rule.difficulty=hard")
        self.assertIn("| zombie, head, hard | now kills |", comment)
        self.assertLess(comment.index("now kills"), comment.index("| 6 | 4 |"))
        self.assertIn("| damage 5, head |", self.comment("-n damage=5 position=head"))

    def test_a_new_or_removed_move(self):
        hero = "name hero\ntype player\nanim attack1\nattack 1 1 9 9 10\nframe a.gif\n"
        for side in ("old", "new"):
            self.write(side + "/data/models.txt", "load hero data/hero.txt\n")
        self.write("old/data/hero.txt", hero)
        self.write("new/data/hero.txt", hero + "anim attack2\nattack 1 1 9 9 50\nframe a.gif\n")
        self.assertRegex(self.comment(), r"attack2 \(new\)")
        self.assertIn("attack2", self.call("diff new old -n damage=1", status=1).out)

    def test_files_that_are_not_read(self):
        for side in ("old", "new"):
            self.write(f"{side}/overrides/{CONFIG}", HEAD % 6)
            self.write(f"{side}/overrides/config/incontrol/spawn.json", SPAWNS % 2)
            self.write(f"{side}/overrides/config/mod-common.toml", "attackDamage = 3\n")
        self.write("new/overrides/config/mod-client.toml", "attackDamage = 3\n")
        self.write("new/overrides/config/sky.toml", "clouds = 3\n")
        self.assertIn("no change", self.comment(status=0))
        done = self.call("rules -c new --strict")
        self.assertIn("2 files", done.err)
        self.assertIn("In Control,config/incontrol/spawn.json,mob stats and gear,", done.out)
        self.write("new/overrides/config/mod-common.toml", "attackDamage = 4\n")
        self.assertNotIn("no change", self.comment())
        self.assertIn("config/mod-common.toml", self.comment())

    def test_a_first_config_is_a_change_from_the_defaults(self):
        self.write("old/README", "")
        self.write("new/" + CONFIG, HEAD % 2)
        self.assertIn("maxHealthHead | 4 | 2 |", self.comment())
        self.assertIn("defaults", self.call("diff new old", status=1).err)
        self.refuses("diff old old", "neither")
        self.refuses("diff ./gone new", "gone")


class Git(Shell):
    def commit(self, files):
        for name, text in files.items():
            self.write(name, text)
        self.assertEqual(self.shell("git init -q; git add .; git commit -qm edit").returncode, 0)

    def test_a_revision_is_read_with_no_checkout(self):
        self.commit({"my pack/" + CONFIG: HEAD % 6})
        self.commit({"my pack/" + CONFIG: HEAD % 2})
        for name in ("git:HEAD~", "'git:HEAD~:my pack/'", f"'git:HEAD~:./my pack/{CONFIG}'"):
            self.has(self.hit(f"-c {name} damage=1 position=head"), head_after=5)
        self.folder = self.folder / "my pack" / "defaultconfigs"
        self.has(self.hit("-c git:HEAD~:.. damage=1 position=head"), head_after=5)
        self.assertIn("git:HEAD~:./firstaid-server.toml:2", self.call("rules -c git:HEAD~").out)

    def test_what_is_not_there(self):
        self.commit({"README": ""})
        self.commit({CONFIG: HEAD % 2})
        self.call(f"diff git:HEAD~:{CONFIG} {CONFIG}", status=1)
        self.refuses("diff git:nowhere .", "git:nowhere", "revision")
        self.refuses("rules -c git:--output=x", "revision")
        self.refuses("rules -c git:HEAD:gone.toml", "gone.toml")

    def test_links_are_followed_and_a_loop_is_refused(self):
        self.write(".real/first-aid", HEAD % 6)
        (self.folder / "firstaid-server.toml").symlink_to(".real/first-aid")
        self.commit({})
        self.has(self.hit("-c git:HEAD damage=1 position=head"), head_after=5)
        self.write("a/b", "")
        (self.folder / "a/again").symlink_to("../a")
        self.commit({})
        self.refuses("rules -c git:HEAD", "loop")
