"""Runs the built program as a user would, each test in a scratch folder of its own."""

import csv
import io
import os
import select
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TESTDATA = ROOT / "testdata"
SHARED = ROOT.parent / "shared"
HITCALC = str(Path(os.environ.get("HITCALC", ROOT / "build" / "hitcalc")).resolve())


def parse(text):
    return list(csv.DictReader(io.StringIO(text, newline="")))


def run_with_input(arguments, data, **options):
    """Input that fits is in the pipe before the program starts, since some notes depend on that."""
    if len(data) > select.PIPE_BUF:
        return subprocess.run(arguments, input=data, **options)
    read_end, write_end = os.pipe()
    with open(write_end, "wb") as pipe:
        pipe.write(data)
    with open(read_end, "rb") as pipe:
        return subprocess.run(arguments, stdin=pipe, **options)


class Case(unittest.TestCase):
    """A command is one string, split as a shell would; any further arguments go as they are."""

    maxDiff = None

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def shared(self, name):
        """Other people's files, which are not part of the project."""
        if not (SHARED / name).exists():
            self.skipTest(f"needs ../shared/{name}")
        return SHARED / name

    def call(self, command, *more, stdin="", status=0):
        done = run_with_input(
            [HITCALC, *shlex.split(command), *map(str, more)],
            stdin if isinstance(stdin, bytes) else stdin.encode(),
            capture_output=True, cwd=self.folder, timeout=300, check=False)
        done.out = done.stdout.decode(errors="surrogateescape")
        done.err = done.stderr.decode(errors="surrogateescape")
        allowed = (0, 1, 2) if status is None else (status,)
        self.assertIn(done.returncode, allowed, done.err + done.out[:2000])
        return done

    def rows(self, command, *more, stdin="", status=0):
        return parse(self.call(command, *more, stdin=stdin, status=status).out)

    def column(self, name, command, *more, stdin=""):
        return [row[name] for row in self.rows(command, *more, stdin=stdin)]

    def hit(self, arguments, *more):
        """Every outcome of one hit that the command line describes."""
        (row,) = self.rows("run -n --all --precision 6 " + arguments, *more)
        return row

    def has(self, row, /, **expected):
        """Numbers are compared as `check` compares them, and text exactly."""
        for name, value in expected.items():
            if isinstance(value, str):
                self.assertEqual(row[name], value, name)
            else:
                self.assertAlmostEqual(
                    float(row[name]), value, delta=1e-4 + abs(value) * 1e-6, msg=name)

    def refuses(self, command, *fragments, stdin=""):
        message = self.call(command, stdin=stdin, status=2).err
        for fragment in fragments:
            self.assertIn(fragment, message)

    def warns(self, command, *fragments, stdin=""):
        done = self.call(command, stdin=stdin)
        for fragment in ("warning", *fragments):
            self.assertIn(fragment, done.err)
        self.call(command + " --strict", stdin=stdin, status=2)
        return parse(done.out)
