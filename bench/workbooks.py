"""Times reading and writing workbooks, and takes their peak memory."""

import statistics
import subprocess
import tempfile
import time
from pathlib import Path

ROWS = 100_000
MOBS = ("zombie", "skeleton", "spider", "warden")


def write_hits(path: Path, rows: int) -> None:
    lines = (f"hit {i},{MOBS[i % len(MOBS)]},{1 + i % 97 / 4},{i % 21}\n" for i in range(rows))
    path.write_text("id,attacker,damage,defender.armor\n" + "".join(lines))


def run(command: list[str], folder: Path) -> tuple[float, float]:
    """The seconds that it took, and its peak memory in MiB."""
    start = time.perf_counter()
    subprocess.run(["time", "-f", "%M", "-o", "peak", *command], cwd=folder, check=True,
                   stdout=subprocess.DEVNULL)
    return time.perf_counter() - start, int((folder / "peak").read_text()) / 1024


def compare(label: str, few: list[str], many: list[str], folder: Path, rounds: int) -> None:
    pairs = [(run(many, folder), run(few, folder)) for _ in range(rounds)]
    ratio = statistics.median(top[0] / bottom[0] for top, bottom in pairs)
    seconds = [statistics.median(pair[i][0] for pair in pairs) for i in (0, 1)]
    peak = max(top[1] for top, _ in pairs)
    print(f"{label + ': ten times the rows':<46}{ratio:6.2f}  "
          f"({seconds[0]:.3g} s / {seconds[1]:.3g} s)  goal: at most 12")
    print(f"{label}: peak memory {peak:.1f} MiB for {ROWS:,} rows  goal: under 64")


def measure(hitcalc: str, rounds: int) -> None:
    start = [str(Path(hitcalc).resolve()), "-q", "-s", "vanilla"]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_hits(folder / "few.csv", ROWS // 10)
        write_hits(folder / "many.csv", ROWS)
        compare("a workbook written", [*start, "few.csv", "-o", "few.xlsx"],
                [*start, "many.csv", "-o", "many.xlsx"], folder, rounds)
        compare("a workbook read", [*start, "few.xlsx"], [*start, "many.xlsx"], folder, rounds)
