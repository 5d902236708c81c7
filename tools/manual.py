"""Rewrites the generated sections of man pages from the program's own tables.

Usage: manual.py HITCALC PAGE...
"""

import csv
import io
import re
import subprocess
import sys
import textwrap
from pathlib import Path

REGION = re.compile(r'(\.\\" BEGIN GENERATED (\S+)\n).*?(\.\\" END GENERATED\n)', re.DOTALL)
SECTIONS = {"columns": "INPUT COLUMNS", "stats": "STATS", "settings": "SETTINGS", "outcomes": "OUTCOMES"}
TYPES = {"number": "A number", "whole": "A whole number", "flag": "Yes or no", "text": "Text"}
UNITS = {"": "", "fraction": ", as a fraction", "chance": ", as a chance from 0 to 1",
         "level": "", "ms": ", in milliseconds"}
ANY_INTEGER = "-2147483648..2147483647"


def ask(hitcalc: str, *arguments: str) -> str:
    return subprocess.run([hitcalc, *arguments], check=True, text=True, stdout=subprocess.PIPE).stdout


def item(name: str, *texts: str) -> list[str]:
    lines = [f".It Sy \\&{name}" if " " not in name else f'.It Sy "{name}"']
    # mdoc wants each sentence on a line of its own.
    for sentence in re.split(r"(?<=\.)\s+", " ".join(filter(None, texts))):
        for line in textwrap.wrap(sentence.replace("\\", "\\e"), 76, break_on_hyphens=False, break_long_words=False):
            lines.append("\\&" + line if line[0] in ".'" else line)
    return lines


def listing(items: list[list[str]]) -> list[str]:
    return [".Bl -tag -width Ds", *(line for lines in items for line in lines), ".El"]


def sentence(text: str) -> str:
    """A name or a value at the start keeps its spelling."""
    starts_with_name = re.match(r"\w*_|\w+, \w+, \w+,", text)
    return (text if starts_with_name else text[0].upper() + text[1:]) + "."


def in_words(names: list[str], conjunction: str) -> str:
    return f" {conjunction} ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def bounds(span: str) -> str:
    if span in ("", ANY_INTEGER):
        return ""
    low, high = span.split("..")
    if low and high:
        return f", from {low} to {high}"
    return f", at least {low}" if low else f", at most {high}"


def values(field: dict[str, str]) -> str:
    kind, unit, choices = field["type"], field["unit"], field["range"].split("|")
    if kind == "word":
        return f"One of {in_words(choices, 'or')}."
    if kind == "list":
        return f"Any of {in_words(choices, 'and')}."
    if kind == "bearing":
        return f"A number of degrees, or {in_words(choices, 'or')}."
    return TYPES[kind] + UNITS.get(unit, f", in {unit}") + bounds(field["range"]) + "."


def describe(field: dict[str, str]) -> list[str]:
    default, stage, aliases = field.get("default"), field.get("stage"), field["aliases"]
    if field["type"] == "flag" and default:
        default = {"true": "yes", "false": "no"}[default]
    return item(field["name"], sentence(field["help"]), values(field),
                f"The default is {default}." if default else "",
                f"Written by {stage}." if stage else "",
                f"Also called {in_words(aliases.split('|'), 'or')}." if aliases else "")


def fields(hitcalc: str, system: str) -> list[str]:
    lines = []
    for topic, heading in SECTIONS.items():
        rows = csv.DictReader(io.StringIO(ask(hitcalc, "list", topic, "--raw")))
        items = [describe(row) for row in rows if system in row["system"].split("|")]
        if items:
            lines += [f".Sh {heading}", *listing(items)]
    return lines


def help_table(text: str, heading: str) -> dict[str, str]:
    block = text.split(f"\n{heading}")[1].split("\n\n")[0]
    return dict(re.split(r"\s{2,}", line.strip(), maxsplit=1) for line in block.splitlines()[1:])


def commands(hitcalc: str) -> dict[str, str]:
    return help_table(ask(hitcalc, "--help"), "Commands")


def options(hitcalc: str) -> list[str]:
    takers: dict[tuple[str, str], list[str]] = {}
    names = commands(hitcalc)
    for command in names:
        for option in help_table(ask(hitcalc, command, "--help"), "Options").items():
            takers.setdefault(option, []).append(command)
    return listing([item(usage, sentence(text), f"For {in_words(who, 'and')}." if len(who) < len(names) / 2 else "")
                    for (usage, text), who in takers.items()])


def editions(hitcalc: str) -> list[str]:
    systems: dict[str, list[str]] = {}
    rows = csv.DictReader(io.StringIO(ask(hitcalc, "list", "systems", "--raw")))
    for row in sorted(rows, key=lambda row: row["default"] == "0"):
        systems.setdefault(row["name"], []).append(row["edition"])
    return ['.Bl -column "overhauled-damage" "overgrown, apace-2.11, apace-2.12"',
            ".It Sy System Ta Sy Editions, the default first",
            *(f".It {name} Ta {', '.join(names)}" for name, names in systems.items()), ".El"]


def generate(hitcalc: str, what: str) -> list[str]:
    if what == "editions":
        return editions(hitcalc)
    if what == "commands":
        return listing([item(name, f"Writes {text}.") for name, text in commands(hitcalc).items()])
    if what == "topics":
        topics = help_table(ask(hitcalc, "list", "--help"), "Topics")
        return listing([item(name, sentence(text)) for name, text in topics.items()])
    return options(hitcalc) if what == "options" else fields(hitcalc, what)


def refreshed(hitcalc: str, page: str) -> str:
    return REGION.sub(lambda region: region[1] + "\n".join(generate(hitcalc, region[2])) + "\n" + region[3], page)


if __name__ == "__main__":
    for path in map(Path, sys.argv[2:]):
        path.write_text(refreshed(sys.argv[1], path.read_text()))
