"""Times reading and writing workbooks, and takes their peak memory."""

from pathlib import Path

from timing import peak_mebibytes, race, show_ratio

ROWS = 100_000
MOBS = ("zombie", "skeleton", "spider", "warden")


def write_hits(path: str, rows: int) -> None:
    lines = (f"hit {i},{MOBS[i % len(MOBS)]},{1 + i % 97 / 4},{i % 21}\n" for i in range(rows))
    Path(path).write_text("id,attacker,damage,defender.armor\n" + "".join(lines))


def compare(label: str, few: str, many: str, rounds: int) -> None:
    times = race({"few": few, "many": many}, rounds)
    show_ratio(f"{label}: ten times the rows", times, "many", "few", "goal: at most 12")
    print(f"{label}: peak memory {peak_mebibytes(many):.1f} MiB for {ROWS:,} rows  goal: under 64")


def measure(hitcalc: str, rounds: int) -> None:
    run = f"'{hitcalc}' -q -s vanilla"
    write_hits("few.csv", ROWS // 10)
    write_hits("many.csv", ROWS)
    compare("a workbook written", f"{run} few.csv -o few.xlsx", f"{run} many.csv -o many.xlsx",
            rounds)
    compare("a workbook read", f"{run} few.xlsx", f"{run} many.xlsx", rounds)
