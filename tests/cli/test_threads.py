"""The same bytes, warnings and first error for any number of threads."""

import random
import re
import subprocess

from harness import HITCALC, Case


def sheet(rows, bad=()):
    dice = random.Random(1)
    return "attacker,damage,damage_type,blocking\n" + "".join(
        f"{dice.choice(['zombie', 'player', f'stranger{i // 3000}'])},{'ten' if i in bad else dice.randint(1, 30)},"
        f"{dice.choice(['arrow', 'slashing', ''])},{dice.randint(0, 1)}\n" for i in range(rows))


class Threads(Case):
    def expect_alike(self, command, text, status=0):
        self.write("hits.csv", text)
        one = self.call(f"{command} -j 1 hits.csv", status=status)
        for threads in (2, 7):
            many = self.call(f"{command} -j {threads} hits.csv", status=status)
            self.assertEqual((many.out, many.err), (one.out, one.err))
        piped = self.call(f"{command} -j 3 -", stdin=text, status=status)
        self.assertEqual(piped.out.replace("standard input:", "hits.csv:"), one.out)
        return one

    def test_run_and_a_stage(self):
        self.assertEqual(self.expect_alike("run --all --seed 3", sheet(20000)).out.count("\n"), 20001)
        self.expect_alike("block -t defender.armor=0,5", sheet(5000))

    def test_a_shared_outcome_is_not_left_over_from_the_row_above(self):
        self.write("hits.csv", "attacker,damage,damage_type\nzombie,5,\nzombie,5,explosion\n")
        distances = self.call("-s dragonminez --columns knockback_distance hits.csv").out.split()
        self.assertNotEqual(distances[1], "0")
        self.assertEqual(distances[2], "0")

    def test_a_parry_does_not_stagger_the_attacker_of_the_next_row(self):
        self.write("r.csv", "name,can_parry,parries_attacks,parry_window,blocked_physical_damage\nfencer,1,1,5,50\n")
        hits = "attacker,defender,damage,blocking,block_ms\n" + "zombie,fencer,4,1,0\nzombie,fencer,4,0,\n" * 2
        self.assertEqual([float(stagger) > 0 for stagger in self.column("attacker_buildup_stagger", "-r r.csv --all", stdin=hits)],
                         [True, False, True, False])

    def test_the_first_error(self):
        self.assertIn("hits.csv:9002:", self.expect_alike("run", sheet(20000, bad=(9000, 10500)), status=2).err)
        self.expect_alike("run --keep-going -q --columns dealt", sheet(5000))
        self.assertIn("stranger", self.expect_alike("run --strict blocking=0", sheet(9000), status=2).err)

    def test_warnings_keep_their_place_among_the_errors(self):
        said = self.expect_alike("run --keep-going --columns dealt", sheet(9000, bad=range(0, 9000, 250)), status=2).err
        lines = [int(line) for line in re.findall(r"hits\.csv:(\d+):", said)]
        self.assertIn("stranger2", said)
        self.assertEqual(lines, sorted(lines))

    def test_diff_ttk_and_solve(self):
        sides = "overhauled-damage@docs overhauled-damage@2.4.2"
        self.expect_alike(f"diff {sides} --columns dealt", sheet(4000), status=1)
        self.expect_alike(f"diff {sides} --columns dealt --format markdown", sheet(4000), status=1)
        self.expect_alike("ttk --trials 5", sheet(300))
        self.expect_alike("solve --for defender.armor=0..30 --target dealt=4", sheet(40), status=1)

    def test_a_slow_pipe_gets_each_row_before_the_next_is_sent(self):
        for threads in "14":
            self.feed_row_by_row(threads)

    def feed_row_by_row(self, threads):
        with subprocess.Popen([HITCALC, "-j", threads, "--columns", "dealt"], stdin=subprocess.PIPE,
                              stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, bufsize=0) as process:
            process.stdin.write(b"id,damage\r\na,1\r\n")
            self.assertEqual(process.stdout.readline() + process.stdout.readline(), b"dealt\n1\n")
            for damage in b"234":
                process.stdin.write(b"b,%c\r\n" % damage)
                self.assertEqual(process.stdout.readline(), b"%c\n" % damage)
            process.stdin.write(b"c,ten\r\n")
            self.assertEqual(process.wait(), 2)
