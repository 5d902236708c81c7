"""The manual is complete, the docs' examples run, and the code is laid out as they say."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from harness import HITCALC, ROOT, TESTDATA, Case

sys.path.insert(0, str(ROOT / "tools"))
import manual

PAGES = sorted((ROOT / "man").glob("*.[157]"))


def blocks(path, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", (ROOT / path).read_text(), re.DOTALL | re.MULTILINE)


def sessions(text):
    """Each command after a prompt, with the output that is shown below it."""
    return [re.split(r"(?<!\\)\n", example, maxsplit=1) for example in re.split(r"(?m)^\$ ", text)[1:]]


def manual_examples(page):
    displays = re.findall(r"(?ms)^\.Bd -literal[^\n]*\n(.*?)^\.Ed$", page)
    return [example for text in displays for example in sessions(text.replace("\\&", "").replace("\\e", "\\"))]


class Shell(Case):
    def shell(self, script, shell="bash"):
        environment = {**os.environ, "PATH": f"{Path(HITCALC).parent}:{os.environ['PATH']}", "HOME": str(self.folder),
                       **{f"GIT_{who}_{what}": "test" for who in ("AUTHOR", "COMMITTER") for what in ("NAME", "EMAIL")}}
        environment.pop("BASE", None)
        return subprocess.run([shell, "-c", script], cwd=self.folder, env=environment, text=True,
                              stdin=subprocess.DEVNULL, capture_output=True, check=False)

    def succeeds(self, script, shell="bash"):
        done = self.shell(script, shell)
        self.assertEqual(done.returncode, 0, script + done.stderr)
        return done.stdout

    def answers(self, command, shown):
        """An example may show no output, and a line of three dots stands for any lines."""
        done = self.shell("set -o pipefail; " + command)
        self.assertIn(done.returncode, (0, 1) if " diff " in command else (0,), done.stderr)
        parts = re.split(r"(?m)^\.\.\.\n", shown or "...\n")
        self.assertRegex(done.stdout, r"(?s)\A" + ".*".join(map(re.escape, parts)) + r"\Z")


class Manual(Shell):
    def test_the_reference_sections_are_current(self):
        for page in PAGES:
            self.assertTrue(manual.refreshed(HITCALC, page.read_text()) == page.read_text(), f"run ./dev manual: {page.name}")

    def test_every_name_and_option_is_there(self):
        text = "".join(page.read_text() for page in PAGES)
        entries = set(re.findall(r'^\.It Sy (?:\\&|")(.*?)"?$', text, re.MULTILINE))
        for topic in ("columns", "stats", "settings", "outcomes"):
            self.assertEqual(set(self.column("name", "list", topic)) - entries, set())
        options = re.findall(r'^\t\{"([a-z-]+)",', (ROOT / "src/cli/option_table.c").read_text(), re.MULTILINE)
        self.assertGreater(len(options), 30)
        self.assertEqual([name for name in options if f"--{name}" not in text], [])

    def test_its_examples_show_what_comes_out(self):
        shutil.copytree(TESTDATA, self.folder, dirs_exist_ok=True)
        for page in PAGES:
            shutil.rmtree(self.folder / "sheets", ignore_errors=True)
            for command, shown in manual_examples(page.read_text()):
                with self.subTest(command):
                    self.answers(command, shown)

    def test_each_command_has_an_example(self):
        examples = manual_examples((ROOT / "man/hitcalc.1").read_text())
        used = {name for command, _ in examples for name in re.findall(r"hitcalc (\w+)", command)}
        self.assertEqual(set(manual.commands(HITCALC)) - used, set())

    def test_the_examples_of_help_that_need_no_file_succeed(self):
        shown = [self.call(name + " --help").out for name in manual.commands(HITCALC)]
        examples = [re.search(r"Example:\n  (.*)", text)[1] for text in shown]
        without_files = [example for example in examples if " -n " in example]
        self.assertGreater(len(without_files), 8)
        for example in without_files:
            self.answers(example, "")

    def test_each_system_opens_with_three_examples(self):
        for system in {*self.column("name", "list systems"), "packs"}:
            description = (ROOT / f"man/hitcalc-{system}.7").read_text().split("\n.Sh ")[2]
            self.assertGreaterEqual(len([shown for _, shown in manual_examples(description) if shown]), 3, system)


class Examples(Shell):
    def test_the_readme_shows_what_comes_out(self):
        shutil.copytree(TESTDATA / "pack", self.folder, dirs_exist_ok=True)
        shutil.copy(TESTDATA / "workbooks/balance.xlsx", self.folder)
        shutil.make_archive(str(self.folder / "pack"), "zip", TESTDATA / "pack")
        shutil.copytree(TESTDATA / "pack", self.folder / "testdata/pack")
        self.succeeds("git init -q && git add . && git commit -qm first")
        self.shows_what_comes_out("README.md")

    def test_the_tutorial_shows_what_comes_out(self):
        shutil.copytree(TESTDATA / "pack", self.folder / "testdata/pack")
        self.shows_what_comes_out("docs/balancing.md")

    def shows_what_comes_out(self, page):
        examples = [example for block in blocks(page, "console") for example in sessions(block)]
        self.assertGreater(len(examples), 4)
        for command, shown in examples:
            with self.subTest(command):
                self.answers(command, shown)

    def test_powershell_would_take_the_commands_as_they_are(self):
        for page in ("README.md", "docs/balancing.md"):
            commands = re.findall(r"(?:^\$ |`)(hitcalc [^`\n]*)", (ROOT / page).read_text(), re.MULTILINE)
            self.assertGreater(len(commands), 4)
            for command in commands:
                self.assertNotRegex(re.sub(r"'[^']*'", "", command), r"[@|<>\\]", page)

    def test_links_lead_to_files(self):
        pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
        links = [page.parent / link for page in pages for link in re.findall(r"\]\(([^):#]+)[)#]", page.read_text())]
        self.assertGreater(len(links), 12)
        self.assertEqual([link for link in links if not link.exists()], [])

    def test_the_recipes_work_in_a_repository(self):
        _, difftool, record, check, accept, shard = blocks("docs/recipes.md", "sh")
        config = self.write("defaultconfigs/firstaid-server.toml", (TESTDATA / "firstaid-server.toml").read_text())
        for name in ("roster.csv", "hits.csv"):
            shutil.copy(TESTDATA / name, self.folder)
        self.write("hits.csv", "id,damage,position\n" + "".join(f"hit{i},5,{'head' * (i % 2)}\n" for i in range(400)))
        self.succeeds("git init -q && git add . && git commit -qm first")
        self.succeeds("set -e\n" + record + check)
        config.write_text(config.read_text().replace("maxHealthHead = 6", "maxHealthHead = 4"))
        self.succeeds("git commit -qam second")
        self.assertIn("maxHealthHead", self.succeeds(difftool))
        self.assertEqual(self.shell(check).returncode, 1)
        self.succeeds("set -e\n" + accept + check)
        self.succeeds(shard.replace("10M", "1k"))
        self.assertEqual((self.folder / "outcomes.csv").read_text(), self.call("--seed 1 -r roster.csv hits.csv").out)

    def test_the_ci_recipe_passes_only_what_is_the_same(self):
        recipe = blocks("docs/recipes.md", "sh")[0]
        text = (TESTDATA / "firstaid-server.toml").read_text()
        spawns = self.write("config/incontrol/spawn.json", '[{"mob": "zombie", "healthmultiply": 2}]')
        publish = "git add . && git commit -qm edit && git update-ref refs/remotes/origin/main HEAD"

        def gate(status, words):
            done = self.shell(recipe)
            self.assertEqual(done.returncode, status, done.stderr)
            self.assertIn(words, done.stdout)
            self.succeeds(publish)

        self.succeeds("git init -q && " + publish)
        config = self.write("defaultconfigs/firstaid-server.toml", text)
        gate(1, "maxHealthHead | 4 | 6 |")
        config.write_text(text.replace(" = ", "=") + "\n# reformatted\n")
        spawns.write_text('[\n  {"healthmultiply": 2.0, "mob": "zombie"}\n]\n')
        gate(0, "no change")
        spawns.write_text('[{"mob": "zombie", "healthmultiply": 3}]')
        gate(1, "config/incontrol/spawn.json")
        config.write_text(text.replace("maxHealthHead = 6", "maxHealthHead = 2"))
        gate(1, "now kills")
        for job in blocks("docs/recipes.md", "yaml"):
            (line,) = re.findall(r"\.hitcalc/dev run (.*)", job)
            self.succeeds(f"GITHUB_STEP_SUMMARY=comment.md CI_MERGE_REQUEST_DIFF_BASE_SHA=HEAD~; hitcalc {line}")
            self.assertIn("now kills", (self.folder / "comment.md").read_text())
            (self.folder / "comment.md").unlink()


class Completion(Shell):
    CASES = {"ex": "explain", "solve --ta": "--target", "-s openbor@4": "openbor@4.0", "list dam": "damage-types",
             "-n defender.block_f": "defender.block_force="}

    def test_each_shell_completes_from_the_tables(self):
        for typed, word in self.CASES.items():
            with self.subTest(typed):
                self.assertIn(word, self.succeeds(
                    f"source <(hitcalc completion bash); COMP_WORDS=(hitcalc {typed}); "
                    'COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _hitcalc; echo "${COMPREPLY[@]}"').split())
                self.assertIn(word, self.succeeds(
                    f'compadd() {{ echo "$@" }}; _files() {{ : }}; words=(hitcalc {typed}); CURRENT=$#words; '
                    '() { eval "$(hitcalc completion zsh)" }', "zsh").split())
                self.assertIn(word, self.succeeds(f"hitcalc completion fish | source; complete -C 'hitcalc {typed}'", "fish").split())


class Layers(Case):
    def test_includes_point_one_way(self):
        layers = ["support", "data", "sheet", "config", "engine", "systems", "load", "batch",
                  "analysis", "report", "cli"]
        for path in (ROOT / "src").glob("*/**/*.[ch]*"):
            own = layers.index(path.relative_to(ROOT / "src").parts[0])
            for layer in re.findall(r'#include "(\w+)/', path.read_text()):
                self.assertLessEqual(layers.index(layer), own, path)

    def test_sheets_and_configs_know_nothing_of_each_other(self):
        for path in (ROOT / "src/config").iterdir():
            self.assertNotIn('#include "sheet/', path.read_text(), path)

    def test_the_rules_hold_no_tricks_and_open_no_files(self):
        for path in (ROOT / "src/systems").glob("**/*.[ch]"):
            self.assertNotRegex(path.read_text(), r"\b(RARELY|NEVER_INLINE|SELDOM_RUN|fopen|opendir|realpath)\b", path)

    def test_the_engine_names_no_game(self):
        for path in (ROOT / "src/engine").iterdir():
            self.assertNotRegex(path.read_text(), r"(?i)minecraft|openbor|dragonminez|apoli|zombie", path)
