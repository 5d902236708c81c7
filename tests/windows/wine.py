"""Runs the hitcalc.exe of the zip under Wine, each test in a scratch folder on drive C:."""

import atexit
import functools
import os
import shlex
import shutil
import subprocess
import tempfile
import zipfile
from pathlib import Path

import harness

BUILD = Path(os.environ["WINDOWS_BUILD"])
ZIP = BUILD / "hitcalc-windows.zip"
HELPERS = BUILD / "program/tests/windows"
DRIVE = BUILD / "wine/drive_c"
INSTALLED = DRIVE / "hitcalc"
EXE = r"C:\hitcalc\hitcalc.exe"
ENVIRONMENT = {
    **{name: value for name, value in os.environ.items() if name not in ("DISPLAY", "NO_COLOR")},
    "WINEPREFIX": str(DRIVE.parent),
    "WINEDEBUG": "-all",
    # Otherwise Wine offers to download .NET and a browser, and adds to the desktop's menus.
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
    # Wine reads the names of files by this.
    "LC_ALL": "C.UTF-8",
}


@functools.cache
def start_wine():
    """Its services start here, or they would inherit a test's pipes and keep them open."""
    quiet = {"env": ENVIRONMENT, "stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL,
             "stderr": subprocess.DEVNULL}
    DRIVE.parent.mkdir(exist_ok=True)
    subprocess.run(["wineserver", "--persistent=60"], check=False, **quiet)
    atexit.register(subprocess.run, ["wineserver", "--kill"], check=False, **quiet)
    subprocess.run(["wine", "wineboot"], check=True, **quiet)
    shutil.rmtree(INSTALLED, ignore_errors=True)
    with zipfile.ZipFile(ZIP) as archive:
        archive.extractall(DRIVE)


def windows_path(path):
    return "C:\\" + str(path.relative_to(DRIVE)).replace("/", "\\")


def words_of(command):
    """As a Unix shell would split it, but a backslash is an ordinary character."""
    words = shlex.shlex(command, posix=True)
    words.whitespace_split = True
    words.escape = words.commenters = ""
    return list(words)


class Case(harness.Case):
    """`call` runs the program for Windows, and `on_linux` the one for Linux."""

    def setUp(self):
        start_wine()
        scratch = tempfile.TemporaryDirectory(dir=DRIVE)
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.here = windows_path(self.folder)
        self.environment = dict(ENVIRONMENT)

    def copy_examples(self):
        shutil.copytree(INSTALLED / "testdata", self.folder, dirs_exist_ok=True)

    def names(self):
        return sorted(path.name for path in self.folder.iterdir())

    def execute(self, words, stdin="", status=0):
        done = subprocess.run(
            list(map(str, words)), input=stdin if isinstance(stdin, bytes) else stdin.encode(),
            capture_output=True, cwd=self.folder, env=self.environment, timeout=300, check=False)
        done.out = done.stdout.decode(errors="surrogateescape")
        done.err = done.stderr.decode(errors="surrogateescape")
        allowed = (0, 1, 2) if status is None else (status,)
        self.assertIn(done.returncode, allowed, done.err + done.out[:2000])
        return done

    def call(self, command, *more, stdin="", status=0):
        return self.execute(["wine", EXE, *words_of(command), *more], stdin, status)

    def on_linux(self, command, stdin="", status=0):
        return self.execute([harness.HITCALC, *words_of(command)], stdin, status)

    def in_cmd(self, *lines):
        """Through Windows' own shell, whose pipes and files are not those of Linux."""
        self.write("test.cmd", "\r\n".join(["@echo off", *lines, ""]))
        return self.execute(["wine", "cmd", "/c", "test.cmd"])

    def start(self, *words):
        """A program that runs until its input is closed."""
        process = subprocess.Popen(
            ["wine", *map(str, words)], cwd=self.folder, env=self.environment,
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.addCleanup(self.finish, process)
        return process

    def finish(self, process):
        if process.returncode is None:
            process.communicate(timeout=60)

    def same_as_linux(self, command, stdin="", status=0):
        expected = self.on_linux(command, stdin, status)
        done = self.call(command, stdin=stdin, status=expected.returncode)
        self.assertEqual(done.err, expected.err)
        self.assertEqual(done.out[:10000], expected.out[:10000])
        self.assertTrue(done.stdout == expected.stdout, "the outputs differ further on")
        return done
