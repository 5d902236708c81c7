"""Replays what the first release answered; see testdata/release/README.md."""

import csv
import io

from harness import ROOT, TESTDATA, Case

RELEASE = TESTDATA / "release"
FREE_TO_CHANGE = ("help", "edition_help", "range")


def read(path):
    return path.read_bytes().decode()


def table_of(text):
    return list(csv.reader(io.StringIO(text, newline="")))


class Pin(Case):
    def corrected(self, name):
        lines = read(RELEASE / "answers" / f"{name}.txt").splitlines(keepends=True)
        correction = RELEASE / "corrected" / f"{name}.txt"
        if not correction.exists():
            return lines
        changes = read(correction).splitlines(keepends=True)
        self.assertTrue(changes[0].startswith("# "), "a correction quotes docs/upgrading.md")
        place = 0
        for change in changes:
            if change.startswith("# "):
                self.assertIn(change[2:].strip(), read(ROOT / "docs" / "upgrading.md"))
            elif change.startswith("-"):
                place = lines.index(change[1:])
                del lines[place]
            else:
                lines.insert(place, change[1:])
                place += 1
        return lines

    def same_table(self, old, new):
        if not old:
            self.assertEqual(new, "")
            return
        header = table_of(old)[0]
        rows = table_of(new)
        self.assertEqual([name for name in rows[0] if name in header], header)
        places = [rows[0].index(name) for name in header]
        self.assertEqual([[row[at] for at in places] for row in rows], table_of(old))

    def same_listing(self, old, new):
        header = table_of(old)[0]
        self.assertEqual(table_of(new)[0][:len(header)], header)
        # In a list of fields, more systems may come to use one.
        free = FREE_TO_CHANGE + (("system",) if "aliases" in header else ())
        places = [at for at, name in enumerate(header) if name not in free]
        rows = [[row[at] for at in places] for row in table_of(new)]
        for row in table_of(old):
            self.assertIn([row[at] for at in places], rows)

    def same_lines(self, old, new):
        rest = iter(new.splitlines())
        for line in old.splitlines():
            self.assertTrue(line in rest, line)

    def test_each_command_answers_as_it_did(self):
        comparisons = {"table": self.same_table, "listing": self.same_listing,
                       "lines": self.same_lines, "text": self.assertEqual}
        commands = read(RELEASE / "commands.txt").splitlines()[1:]
        self.assertGreater(len(commands), 50)
        self.folder = RELEASE / "inputs"
        for command in commands:
            name, comparison, arguments = command.split(maxsplit=2)
            with self.subTest(name):
                status, *lines = self.corrected(name)
                done = self.call(arguments, status=int(status.split()[1]))
                if comparison != "status":
                    comparisons[comparison]("".join(lines), done.out)
