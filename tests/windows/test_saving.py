"""A file is replaced whole, or left whole."""

import shutil
import signal
import time

from harness import TESTDATA
from wine import EXE, HELPERS, Case

BOOK = TESTDATA / "workbooks/balance.xlsx"
IN_USE = "another program, such as Excel, has it open"


class Saving(Case):
    def hold(self, name):
        holder = self.start(HELPERS / "hold.exe", name)
        self.assertEqual(holder.stdout.readline().strip(), b"held")
        return holder

    def start_writing(self, name):
        """Returns once the run has made its temporary file. It then waits for more rows."""
        run = self.start(EXE, "-s", "vanilla", "-o", name)
        run.stdin.write(b"damage\n" + b"1\n" * 100000)
        run.stdin.flush()
        deadline = time.monotonic() + 60
        while self.names() == [name]:
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.05)
        return run

    def expect_untouched(self, name, content):
        self.assertEqual(self.names(), [name])
        self.assertEqual((self.folder / name).read_bytes(), content)

    def test_an_old_file_is_replaced(self):
        self.write("out.csv", "old")
        self.call("-s vanilla -n damage=2 --columns dealt -o out.csv")
        self.expect_untouched("out.csv", b"dealt\n2\n")

    def test_the_output_may_be_the_input(self):
        self.write("hits.csv", "damage\n2\n")
        self.call("-s vanilla hits.csv --columns damage,dealt -o hits.csv")
        self.expect_untouched("hits.csv", b"damage,dealt\n2,2\n")

    def test_a_config_is_protected_under_any_spelling(self):
        shutil.copy(TESTDATA / "headshot.json", self.folder)
        self.refuses(rf"-c headshot.json -n damage=1 -o {self.here}\HEADSHOT.json", "HEADSHOT")
        self.expect_untouched("headshot.json", (TESTDATA / "headshot.json").read_bytes())

    def test_a_failed_run_leaves_the_old_file(self):
        self.write("out.csv", "old")
        self.refuses("-o out.csv", "plenty", stdin="damage\n1\nplenty\n")
        self.expect_untouched("out.csv", b"old")

    def test_control_c_leaves_the_old_file(self):
        self.write("out.csv", "old")
        run = self.start_writing("out.csv")
        run.send_signal(signal.SIGINT)
        run.wait(timeout=60)
        run.communicate()
        self.expect_untouched("out.csv", b"old")

    def test_a_file_held_open_gets_a_message_and_is_left_whole(self):
        shutil.copy(BOOK, self.folder / "out.xlsx")
        holder = self.hold("out.xlsx")
        self.refuses("-n damage=1 -o out.xlsx", "out.xlsx", IN_USE)
        self.expect_untouched("out.xlsx", BOOK.read_bytes())
        self.finish(holder)
        self.call("-n damage=1 -o out.xlsx")
        self.assertNotEqual((self.folder / "out.xlsx").read_bytes(), BOOK.read_bytes())

    def test_a_file_opened_during_the_run_is_left_whole(self):
        self.write("out.csv", "old")
        run = self.start_writing("out.csv")
        self.hold("out.csv")
        _, message = run.communicate(timeout=60)
        self.assertEqual(run.returncode, 2)
        self.assertIn("out.csv: cannot replace: " + IN_USE, message.decode())
        self.expect_untouched("out.csv", b"old")

    def test_a_file_held_open_can_be_read(self):
        self.copy_examples()
        for name, tab in (("workbooks/balance.xlsx", ":Hits"), ("hits.csv", "")):
            self.hold(name)
            self.same_as_linux(name + tab)
