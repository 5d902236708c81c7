"""What only a build without sanitizers can show: failed allocations, and installing."""

import os
import shutil
import subprocess

from harness import HITCALC, ROOT, TESTDATA, Case


def run(*command, **options):
    return subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False, **options)


class Memory(Case):
    def test_any_failed_allocation_is_reported_and_loses_nothing(self):
        def attempt(number):
            self.write("out.csv", "old")
            return run(HITCALC, "-c", TESTDATA / "firstaid-server.toml", "-c", TESTDATA / "headshot.json",
                       "-r", TESTDATA / "roster.csv", TESTDATA / "hits.csv", "-q", "-o", "out.csv", cwd=self.folder,
                       env={"LD_PRELOAD": os.environ["FAILING_MALLOC"], "FAIL_ALLOCATION": str(number)})

        count = int(attempt(0).stderr)
        whole = (self.folder / "out.csv").read_text()
        failures = 0
        for number in range(1, count + 1):
            done = attempt(number)
            self.assertIn((done.returncode, (self.folder / "out.csv").read_text()), ((0, whole), (2, "old")), number)
            self.assertEqual(len(list(self.folder.iterdir())), 1)
            self.assertTrue(done.returncode == 0 or "memory" in done.stderr, done.stderr)
            failures += done.returncode == 2
        self.assertGreater(failures, 100)


class Install(Case):
    def must(self, *command, **options):
        done = run(*command, **options)
        self.assertEqual(done.returncode, 0, done.stdout[-2000:] + done.stderr)
        return done.stdout

    def install_from(self, source, name):
        build, prefix = self.folder / f"{name}-build", self.folder / name
        self.must("meson", "setup", build, source, f"--prefix={prefix}", "--buildtype=plain", "-Db_lto=false", "-Dtests=disabled")
        self.must("meson", "install", "-C", build)
        return build, prefix

    def expect_working(self, prefix):
        self.assertIn(",landed,3,", self.must(prefix / "bin/hitcalc", "-n", "attacker=zombie", cwd="/"))
        page, book = prefix / "page.html", prefix / "book.xlsx"
        self.must(prefix / "bin/hitcalc", "report", "-s", "vanilla", "-o", page, cwd="/")
        self.assertIn("<style>", page.read_text())
        self.must(prefix / "bin/hitcalc", "-n", "attacker=zombie", "-o", book, cwd="/")
        self.assertIn(",landed,3,", self.must(prefix / "bin/hitcalc", book, cwd="/"))
        for path in ("man/man1/hitcalc.1", "man/man5/hitcalc.5", "man/man7/hitcalc-openbor.7", "zsh/site-functions/_hitcalc",
                     "bash-completion/completions/hitcalc", "fish/vendor_completions.d/hitcalc.fish"):
            self.assertIn("hitcalc", (prefix / "share" / path).read_text())

    def test_from_a_clone_and_from_an_archive(self):
        if not (ROOT / ".git").exists():
            self.skipTest("needs a git checkout")
        clone = self.folder / "clone"
        self.must("git", "clone", "-q", ROOT, clone)
        build, from_clone = self.install_from(clone, "from-clone")
        self.must("meson", "dist", "-C", build, "--no-tests", "--formats=gztar")
        (archive,) = build.glob("meson-dist/*.tar.gz")
        shutil.unpack_archive(archive, self.folder / "unpacked")
        (source,) = (self.folder / "unpacked").iterdir()
        second_build, from_archive = self.install_from(source, "from-archive")
        for folder in (clone, build, source, second_build):
            shutil.rmtree(folder)
        self.expect_working(from_clone)
        self.expect_working(from_archive)
