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


def ask(hitcalc: str, *arguments: str) -> str:
    return subprocess.run([hitcalc, *arguments], check=True, text=True, stdout=subprocess.PIPE).stdout


def item(name: str, *sentences: str) -> list[str]:
    lines = [f".It Sy \\&{name}" if " " not in name else f'.It Sy "{name}"']
    for sentence in filter(None, sentences):
        for line in textwrap.wrap(sentence.replace("\\", "\\e"), 76, break_on_hyphens=False, break_long_words=False):
            lines.append("\\&" + line if line[0] in ".'" else line)
    return lines


def listing(items: list[list[str]]) -> list[str]:
    return [".Bl -tag -width Ds", *(line for lines in items for line in lines), ".El"]


def sentence(text: str) -> str:
    return text[0].upper() + text[1:] + "."


def describe(field: dict[str, str]) -> list[str]:
    facts = [", ".join(filter(None, (field["type"], field["unit"]))), field["range"].replace("|", ", ")]
    if field.get("default"):
        facts.append("default " + field["default"])
    if field.get("stage"):
        facts.append("written by " + field["stage"])
    aliases = field["aliases"].replace("|", ", ")
    return item(field["name"], sentence(field["help"]), sentence("; ".join(filter(None, facts))),
                aliases and f"Also {aliases}.")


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
    return listing([item(usage, sentence(text), "For " + ", ".join(who) + "." if len(who) < len(names) / 2 else "")
                    for (usage, text), who in takers.items()])


def generate(hitcalc: str, what: str) -> list[str]:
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
