"""Nothing is lost: -o and --keep-going."""

import resource
import signal
import subprocess

from harness import HITCALC, Case


class Output(Case):
    def expect_untouched(self):
        self.assertEqual({path.name: path.read_text() for path in self.folder.iterdir()}, {"out.csv": "old"})

    def test_it_may_be_the_input_and_keeps_its_mode(self):
        path = self.write("hits.csv", "damage\n2\n")
        path.chmod(0o640)
        self.call("hits.csv -o hits.csv --columns damage,dealt")
        self.assertEqual((path.read_text(), path.stat().st_mode & 0o777), ("damage,dealt\n2,2\n", 0o640))

    def test_through_links_and_to_standard_output(self):
        (self.folder / "link").symlink_to("target.csv")
        for damage in "12":
            self.call(f"-n damage={damage} --columns dealt -o link")
            self.assertEqual((self.folder / "target.csv").read_text(), f"dealt\n{damage}\n")
        self.assertTrue((self.folder / "link").is_symlink())
        with open(self.write("log", "before\n"), "a") as log:
            subprocess.run([HITCALC, "-n", "damage=1", "--columns=dealt", "-o", "/dev/stdout"], stdout=log, check=True)
        self.assertEqual((self.folder / "log").read_text(), "before\ndealt\n1\n")

    def test_plain_csv_is_quoted_and_guarded_like_any_other(self):
        burn = "rule.burn_build_up.mob_effect_identifier"
        for effect, written in (("=cmd", "'=cmd"), ("a,b", '"a,b"'), ("x" * 200, "x" * 200), ("ow", "ow")):
            sheet = f'id,damage,damage_type,defender,{burn}\na,19,fire,iron_golem,\n-b,21,fire,iron_golem,"m:{effect}"\n'
            self.assertTrue(self.call("", stdin=sheet).out.endswith(f",0,{written}\n"), effect)
        sheet = "id,damage,hit_y,note\n" + "".join(f"{i},{i * 7.77:.2f},0.{i % 97},{'-x' * (i % 2)}\n" for i in range(3000))
        for options in ("", "--all"):
            self.assertEqual(self.call(options, stdin=sheet).out,
                             self.call(options + " --format tsv", stdin=sheet).out.replace("\t", ","))

    def test_a_bad_row_leaves_the_old_file(self):
        self.write("out.csv", "old")
        self.refuses("-o out.csv", "ten", stdin="damage\n" + "1\n" * 5000 + "ten\n")
        self.expect_untouched()

    def test_a_full_disk_leaves_the_old_file(self):
        self.write("out.csv", "old")
        done = subprocess.run([HITCALC, "-n", "damage=1..5000", "-o", "out.csv"], cwd=self.folder, capture_output=True,
                              preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (999, 999)), check=False)
        self.assertEqual((done.returncode, b"write failed" in done.stderr), (2, True))
        self.expect_untouched()

    def test_a_signal_leaves_the_old_file_and_no_litter(self):
        self.write("out.csv", "old")
        for number in (signal.SIGTERM, signal.SIGHUP):
            with subprocess.Popen([HITCALC, "-o", "out.csv"], cwd=self.folder, stdin=subprocess.PIPE,
                                  preexec_fn=lambda: signal.signal(number, signal.SIG_DFL)) as process:
                process.stdin.write(b"damage\n" + b"1\n" * 200000)  # more than a pipe holds
                process.stdin.flush()
                self.assertEqual(len(list(self.folder.iterdir())), 2)
                process.send_signal(number)
                self.assertEqual(process.wait(), -number)
            self.expect_untouched()

    def test_keep_going_gives_a_row_for_each_row(self):
        sheet = 'id,damage\na,1\nb,ten\nc"d,1\ne,1,9\n"f,1\ng,2\n'
        rows = self.rows("--keep-going", stdin=sheet, status=2)
        self.assertEqual([(row["id"], row["dealt"], bool(row["error"])) for row in rows],
                         [("a", "1", False), ("b", "", True), ('c"d', "", True), ("e", "", True),
                          ('"f', "", True), ("g", "2", False)])
        self.assertEqual(rows[3]["damage"], "1,9")

    def test_a_totals_row_is_refused_again(self):
        once = self.call("--keep-going", stdin="id,damage\na,1\nTotal,1\n", status=2).out
        self.refuses("", "totals row", stdin=once)
