"""solve and plot."""

import os
import random
import subprocess
from xml.etree import ElementTree

from harness import HITCALC, Case

SWEEP = "plot -n damage=10 defender.armor=0..20 damage_type=bashing,piercing,slashing -x defender.armor -y dealt --by damage_type"


class Solve(Case):
    def answer(self, column, arguments):
        (value,) = self.column(column, f"solve -n {arguments}")
        return value

    def test_a_smooth_outcome(self):
        self.assertEqual(self.answer("defender.armor", "damage=5 position=chest --for defender.armor=0..30 --target dealt=4"), "20")

    def test_an_outcome_that_jumps_past_the_target(self):
        """Vanilla floors armor: 10 damage deals 4.4 at 19 and 4 at 20."""
        self.assertEqual(self.answer("defender.armor", "-s vanilla damage=10 --for defender.armor=0..30 --target dealt=4.2"), "20")

    def test_the_lowest_of_several_and_other_kinds_of_target(self):
        self.assertEqual(self.answer("damage", "position=head --for damage=0..50 --target dead=1"), "4")
        self.assertEqual(self.answer("damage", "position=head --for damage=0..50/3 --target 'dealt>=4'"), "6")
        self.assertEqual(self.answer("from", "-s vanilla attacker=zombie blocking=1 --for from=-180..180/10 --target block=blocked"), "-80")

    def test_a_rule_with_ttk(self):
        """Of a cow's 10 health, three hits of 3 x w take all from w = 10 / 9."""
        self.assertEqual(self.answer("rule.applied_damage_multipliers.bashing", "--ttk attacker=zombie defender=cow "
                                     "--for rule.applied_damage_multipliers.bashing=0.5..2 --target hits_to_kill=3"), "1.1112")

    def test_no_value(self):
        done = self.call("solve -n damage=1 --for defender.armor=0..30 --target dealt=4 --columns defender.armor,dealt", status=1)
        self.assertEqual(done.out, "defender.armor,dealt\n,\n")
        self.assertIn("0.7..1", done.err)
        self.refuses("solve -n damage=1 --for position=0..1 --target dealt=1", "not a numeric input")

    def test_the_answer_put_back_through_run_reaches_the_target(self):
        dice = random.Random(3)
        for systems, searched, high in (("vanilla", "defender.armor", 30), ("overhauled-damage", "defender.slashing_resistance", 100),
                                        ("dragonminez", "defender.defense", 500)):
            for _ in range(5):
                target = round(dice.uniform(8, 9), 2)
                sheet = "id,attacker,damage,damage_type\n" + "".join(
                    f"{i},dummy,{dice.uniform(10, 14):.2f},{'slashing' if 'over' in systems else ''}\n" for i in range(10))
                solved = self.rows(f"solve -s {systems} --for {searched}=0..{high} --target dealt={target}", stdin=sheet)
                for shift, reached in ((0, True), (-0.01, False)):
                    again = "attacker,damage,damage_type," + searched + "\n" + "".join(
                        f"dummy,{row['damage']},{row['damage_type']},{float(row[searched]) + shift}\n" for row in solved)
                    self.assertEqual({float(dealt) <= target for dealt in self.column("dealt", f"-s {systems}", stdin=again)}, {reached})


class Plot(Case):
    def texts(self, command, stdin=""):
        self.call(f"{command} -o chart.svg", stdin=stdin)
        return {"".join(text.itertext()).strip() for text in ElementTree.parse(self.folder / "chart.svg").iterfind(".//{*}text")}

    def test_lines_and_heat_maps_are_labelled(self):
        labels = {"defender.armor", "dealt", "damage_type", "bashing", "piercing", "slashing"}
        for extra in ("", "--heatmap"):
            self.assertLessEqual(labels, self.texts(f"{SWEEP} {extra}"))
            text = self.call(f"{SWEEP} {extra}").out
            self.assertEqual([label for label in labels if label not in text], [])
        self.call(f"{SWEEP} -o chart.png")
        self.assertEqual((self.folder / "chart.png").read_bytes()[:4], b"\x89PNG")

    def test_names_are_data(self):
        names = ["`touch ran`", "a'; system('touch ran'); '", 'b"; system "touch ran', "END", "@x_1^2", "100%d", "c\\"]
        sheet = "id,damage\n" + "".join('"' + name.replace('"', '""') + '",1\n' for name in names)
        for options in ("-x id", "-x damage --by id", "-x id --by id --heatmap"):
            self.assertLessEqual(set(names), self.texts(f"plot -y dealt {options}", stdin=sheet))
        self.assertFalse((self.folder / "ran").exists())

    def test_fights_and_time_to_kill(self):
        self.assertIn("time", self.texts("plot --fight -x time -y health_after", stdin="damage\n1\n2\n"))
        self.assertIn("hits_to_kill", self.texts("plot --ttk -n damage=1..5 -x damage -y hits_to_kill"))

    def test_what_cannot_be_drawn(self):
        self.refuses("plot -n damage=1 -x damage -y block", "not a number")
        self.refuses("plot -n damage=1 -x damage -y dealt -o chart.pdf", ".svg")
        done = subprocess.run([HITCALC, *SWEEP.split()], env={**os.environ, "PATH": str(self.folder)}, capture_output=True, check=False)
        self.assertEqual((done.returncode, b"install gnuplot-nox" in done.stderr), (2, True))
