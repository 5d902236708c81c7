"""What a console shows, read back from its screen."""

import os
import pty
import subprocess

from wine import EXE, HELPERS, Case

TAKES_ESCAPE_CODES = 4  # ENABLE_VIRTUAL_TERMINAL_PROCESSING
MATRIX = "matrix -s vanilla -n attacker=zombie,warden -t"
COLOUR = "\x1b[38;5;"


class Console(Case):
    def shown(self, command, keys="", status=0):
        """Wine gives a console to a program that starts on a terminal."""
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        environment = {**self.environment, "CONSOLE_COMMAND": f"{EXE} {command}",
                       "CONSOLE_KEYS": keys}
        done = subprocess.run(["wine", HELPERS / "console.exe"], cwd=self.folder, env=environment,
                              stdin=theirs, stdout=theirs, stderr=theirs, timeout=60, check=False)
        mode, *lines = (self.folder / "screen.txt").read_text("utf-16-le").split("\n")
        self.mode = int(mode)
        screen = "\n".join(line.rstrip() for line in lines).rstrip()
        self.assertEqual(done.returncode, status, screen)
        return screen

    def test_colour(self):
        """Wine keeps the codes as text, where Windows would obey them in this mode."""
        self.assertIn(COLOUR, self.shown(MATRIX))
        self.assertTrue(self.mode & TAKES_ESCAPE_CODES)

    def test_no_colour_when_declined_or_piped(self):
        plain = self.same_as_linux(MATRIX).out
        self.assertNotIn("\x1b", plain)
        self.environment["NO_COLOR"] = "1"
        self.assertEqual(self.shown(MATRIX), plain.rstrip())

    def test_results_and_messages_that_are_not_ascii(self):
        self.assertEqual(self.shown("-s vanilla -n id=épée-меч damage=3 --columns id,dealt"),
                         "id,dealt\népée-меч,3")
        self.assertIn("hitcalc: меч.csv: No such file", self.shown("меч.csv", status=2))

    def test_typed_rows_end_at_control_z(self):
        screen = self.shown("-s vanilla --columns id,dealt -", keys="id,damage\rмеч,3\r\x1a\r")
        self.assertEqual(screen, "id,dealt\nмеч,3")

    def test_it_does_not_wait_for_rows_unasked(self):
        self.assertIn("no input: name a file", self.shown("", status=2))
