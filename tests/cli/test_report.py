"""The report: each table is what its command gives, and users' text stays text."""

import html
import re
import shlex
import shutil
import subprocess

from harness import TESTDATA, Case

EVIL = "<img src=x onerror=document.title=1>"


def tables_of(page):
    """Each table that shows a command, as rows of cells, with that command."""
    page = re.sub(r"<template>.*?</template>|<wbr>|<td class=\"bar\">.*?</td>|<td></td></tr></th",
                  lambda found: "</tr></th" if found[0].endswith("</th") else "", page, flags=re.S)
    for table, command in re.findall(
            r"<table((?:(?!<table).)*?)</table></div>\n<p class=\"command\"><code>(.*?)</code>",
            page, re.S):
        yield ([[html.unescape(cell) for cell in re.findall(r"<t[hd]\b[^>]*>(.*?)</t[hd]>", row)]
                for row in re.findall(r"<tr>(.*?)</tr>", table)], html.unescape(command))


class Report(Case):
    def setUp(self):
        super().setUp()
        for name in ("pack", "brawler", "origins"):
            shutil.copytree(TESTDATA / name, self.folder / name)

    def page(self, arguments):
        self.call("report -o page.html " + arguments)
        return (self.folder / "page.html").read_text()

    def cells_of(self, command):
        lines = self.call(shlex.join(shlex.split(command)[1:]), "--format", "markdown").out
        lines = re.sub(r"\\(.)", r"\1", lines.replace("&#8203;", "")).splitlines()
        return [[html.unescape(cell) for cell in line[2:-2].split(" | ")]
                for line in lines[:1] + lines[2:]]

    def test_every_number_is_what_its_command_gives(self):
        self.write("my hits.csv", "attacker,defender\nskeleton,player\nzombie,cow\n")
        for arguments in ("-c pack --budget 300", "-c brawler", "-c origins --budget 300",
                          "-s dragonminez --budget 300", "-s openbor", "-s vanilla 'my hits.csv'",
                          "--duel --trials 9 attacker=zombie,husk defender=drowned,witch"):
            tables = list(tables_of(self.page(arguments)))
            self.assertGreater(len(tables), 1, arguments)
            for shown, command in tables:
                with self.subTest(command):
                    given = self.cells_of(command)
                    if " rules" in command:
                        given = [row[1:4] + row[5:] for row in given]
                        self.assertEqual([row for row in shown if row not in given], [])
                    else:
                        self.assertEqual(shown, given[:13] if " rank " in command else given)

    def test_the_findings_come_from_the_cells(self):
        out = self.call("report -s vanilla damage=20,0,1 defender.max_health=20,10").out
        self.assertIn("One hit is always enough for damage 20 against", out)
        self.assertIn("No number of hits is sure to be enough for damage 0 against", out)
        self.assertIn("damage 1 against defender.max_health 20, with 20 hits", out)

    def test_the_findings_know_who_strikes_in_any_layout(self):
        # A warden's 30 kills a cow at once, and a zombie's 3 takes 34 hits from a golem's 100.
        out = self.call("report -s vanilla defender=cow,iron_golem attacker=zombie,warden").out
        self.assertIn("One hit is always enough for warden against cow.", out)
        self.assertIn("zombie against iron_golem, with 34 hits", out)
        out = self.call("report -s vanilla attacker=zombie,warden rule.difficulty=easy,hard").out
        self.assertIn("enough for attacker warden with rule.difficulty hard.", out)

    def test_steps_of_gear_are_found_in_the_users_rows_too(self):
        # A zombie deals 3, and 3 x (1 - (15 - 1.5) / 25) through iron.
        out = self.call("report -s vanilla attacker=zombie defender.armor_set=none,iron").out
        self.assertIn("no armor to iron armor more than doubles survival against zombie, "
                      "from 7 hits to 15.", out)

    def test_a_module_with_one_player(self):
        fighter = "name {}\ntype {}\nhealth {}\nanim attack1\nattack 0 0 9 9 10\nframe a.gif\n"
        self.write("solo/data/models.txt", "".join(
            f"load {name} data/{name}.txt\n" for name in ("hero", "rat", "ogre")))
        for name, kind, health in (("hero", "player", 40), ("rat", "enemy", 10),
                                   ("ogre", "enemy", 200)):
            self.write(f"solo/data/{name}.txt", fighter.format(name, kind, health))
        out = self.call("report -c solo").out
        self.assertIn("One hit is always enough for hero against rat.", out)
        self.assertIn("hero against ogre, with 20 hits", out)
        self.assertIn("pair is ogre and hero. The hits to kill are 4 for the first, and 20", out)

    def test_long_fights_are_ranked_in_fewer_trials(self):
        # Each of the four fights takes 1,000 hits, and a try may take 20,000 in all.
        self.write("solo/data/models.txt", "load a data/a.txt\nload b data/b.txt\n")
        for name in "ab":
            self.write(f"solo/data/{name}.txt", f"name {name}\ntype enemy\nhealth 1000\n"
                       "anim attack1\nattack 0 0 9 9 1\nframe a.gif\n")
        self.assertIn("hitcalc rank --ttk --trials 5 ", self.call("report -c solo").out)

    def test_files_that_grant_or_withhold_powers_are_named(self):
        names = ("config/origins_server.json", "data/demo/global_powers/all.json")
        for name in names:
            self.write("origins/" + name, "{}")
        out = self.call("report -c origins damage=1").out
        for name in names:
            self.assertIn(f"| {name} | Origins |", out)

    def test_a_pack_with_one_origin(self):
        self.write("one/data/my/origins/plain.json", '{"powers": []}')
        out = self.call("report --budget 100 -c one").out
        self.assertIn("| my:plain | 10 |", out)
        self.assertNotIn("The highest damage", out)

    def test_a_long_power_is_shown_where_it_changed(self):
        power = ('{"type": "origins:modify_damage_taken", "description": "%s",'
                 '"damage_condition": {"type": "origins:amount", "comparison": ">",'
                 '"compare_to": 0}, "modifier": {"operation": "multiply_base", "value": %s}}')
        for side, value in (("old", -0.25), ("new", -0.75)):
            self.write(side + "/data/my/powers/hide.json", power % ("é" * 80, value))
        for command, status in (("diff old new --format markdown", 1),
                                ("report -c new --since old damage=4", 0)):
            self.assertRegex(self.call(command, status=status).out, r"\| ….*-0.25.* \| ….*-0.75")

    def test_a_cell_holds_its_explanation_and_odds(self):
        page = self.page("-s vanilla attacker=skeleton,zombie")
        self.assertIn('data-odds="3:0.08 4:0.789 5:0.131">4.05<template>', page)
        self.assertIn("zombie hits player", page)

    def test_the_same_input_gives_the_same_bytes_and_a_tidy_page(self):
        self.assertEqual(self.page("-c brawler -j 1"), self.page("-c brawler -j 3"))
        done = subprocess.run(["tidy", "-q", "-e", self.folder / "page.html"],
                              capture_output=True, text=True, check=False)
        self.assertEqual((done.returncode, done.stderr), (0, ""))

    def test_a_kind_of_file_that_it_cannot_write(self):
        self.refuses("report -s vanilla -o page.pdf", "page.pdf", ".html")

    def test_users_text_stays_text(self):
        self.write("r.csv", f"name,base\n{EVIL},zombie\n</template></script>{{{{body}}}},cow\n")
        page = self.page("-s openbor -r r.csv")
        self.assertEqual((page.count("<img"), page.count("</script>")), (0, 1))
        self.assertNotIn("\n<img", self.call("report -s openbor -r r.csv").out.replace("| ", "\n"))

    def test_it_names_what_it_did_not_read_and_what_changed(self):
        shutil.copytree(self.folder / "pack", self.folder / "old")
        config = self.folder / "pack/defaultconfigs/firstaid-server.toml"
        config.write_text(config.read_text().replace("Head = 4", "Head = 2"))
        self.write("pack/config/incontrol/spawn.json", '[{"healthmultiply": 2}]')
        out = self.call("report -c pack --since old attacker=zombie").out
        self.assertLess(out.index("| Damage System.maxHealthHead | 4 | 2 |"),
                        out.index("What stands out"))
        self.assertIn("| config/incontrol/spawn.json | In Control |", out)

    def test_each_sample_is_under_five_megabytes(self):
        for name in ("openbor/ultimate-alliance", "dragonminez/stock-config",
                     "overhauled-damage/slaythelag"):
            page = self.page(f"--budget 100 -c {shlex.quote(str(self.shared('samples/' + name)))}")
            self.assertLess(len(page.encode()), 5_000_000)
