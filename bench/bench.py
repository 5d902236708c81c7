"""Times hitcalc beside its peers. Rivals take turns, so that a busy moment slows them alike."""

import argparse
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
TTK_HITS = 10 * 100_000
ROSTER_NAMES = 100_000
STARTS = 500

Times = dict[str, list[float]]


def shell(command: str) -> str:
    return subprocess.run(["bash", "-o", "pipefail", "-c", command], check=True, text=True,
                          stdout=subprocess.PIPE).stdout


def race(commands: dict[str, str], rounds: int) -> Times:
    times: Times = {name: [] for name in commands}
    for _ in range(rounds):
        for name, command in commands.items():
            start = time.perf_counter()
            shell(f"{command} | cat >/dev/null")
            times[name].append(time.perf_counter() - start)
    return times


def race_starts(commands: dict[str, list[str]]) -> Times:
    """Without a shell, whose own start would hide the difference."""
    times: Times = {name: [] for name in commands}
    quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
    for _ in range(STARTS):
        for name, command in commands.items():
            start = time.perf_counter()
            os.waitpid(os.posix_spawn(command[0], command, {}, file_actions=quiet), 0)
            times[name].append(time.perf_counter() - start)
    return times


def show_ratio(label: str, times: Times, top: str, bottom: str, goal: str = "") -> None:
    if top not in times or bottom not in times:
        print(f"{label:<46} not measured: the peer is not installed")
        return
    ratios = [a / b for a, b in zip(times[top], times[bottom])]
    seconds = [statistics.median(times[name]) for name in (top, bottom)]
    print(f"{label:<46}{statistics.median(ratios):6.2f}  ({seconds[0]:.3g} s / {seconds[1]:.3g} s)  {goal}")


def peak_mebibytes(command: str) -> float:
    return int(shell(f"env time -f %M -o peak {command} >/dev/null; cat peak")) / 1024


def write_inputs(rows: int) -> None:
    shell(f"mawk -v rows={rows} -f '{HERE}/hits.awk' >hits.csv")
    shell("(cat hits.csv; for i in {1..9}; do tail -n +2 hits.csv; done) >ten.csv")
    shell("mawk '{print $0 \",\" (NR > 1 ? NR % 97 / 100 : \"rule.global_knockback_multiplier\")}' hits.csv >rule.csv")
    shell(f"mawk -F, -v OFS=, 'NR > 1 {{$1 = \"c\" int(rand() * {ROSTER_NAMES}); "
          f"$2 = \"c\" int(rand() * {ROSTER_NAMES})}} 1' hits.csv >crowd.csv")
    names = (f"c{i},{i % 20},50\n" for i in range(ROSTER_NAMES))
    Path("roster.csv").write_text("name,armor,blocked_physical_damage\n" + "".join(names))


def compare_with_peers(build: Path, run: str, rounds: int) -> None:
    commands = {"parse": f"'{build}/bench/bare-parse' <hits.csv", "one": f"{run} -j 1 hits.csv",
                "all": f"{run} hits.csv", "mawk": f"mawk -f '{HERE}/peer.awk' hits.csv"}
    if shutil.which("duckdb"):
        commands["duckdb"] = f"duckdb -f '{HERE}/peer.sql'"
    times = race(commands, rounds)
    show_ratio("one thread / libcsv's bare parse", times, "one", "parse", "goal: at most 4")
    show_ratio("DuckDB / all cores", times, "duckdb", "all", "goal: at least 2.5")
    show_ratio("mawk / one thread", times, "mawk", "one")
    show_ratio("one thread / all cores", times, "one", "all")


def compare_with_itself(hitcalc: str, run: str, rounds: int) -> None:
    times = race({"plain": f"{run} hits.csv", "ten": f"{run} ten.csv", "rule": f"{run} rule.csv",
                  "crowd": f"'{hitcalc}' -q -r roster.csv crowd.csv",
                  "ttk": f"'{hitcalc}' ttk -q -j 1 -n damage_type=frost damage=1..10"}, rounds)
    show_ratio("ten times the rows / plain", times, "ten", "plain", "goal: at most 11")
    show_ratio("a rule that changes in every row / plain", times, "rule", "plain")
    show_ratio(f"a roster of {ROSTER_NAMES:,} / plain", times, "crowd", "plain")
    starts = race_starts({"row": [hitcalc, "-n", "attacker=zombie"], "true": ["/bin/true"]})
    show_ratio("one row, start to finish / true(1)", starts, "row", "true", "goal: at most 3")
    peaks = [peak_mebibytes(f"{run} {sheet}") for sheet in ("hits.csv", "ten.csv")]
    print(f"peak memory: {peaks[0]:.1f} MiB, and {peaks[1]:.1f} MiB for ten times the rows  goal: under 32")
    print(f"ttk on one thread: {TTK_HITS / statistics.median(times['ttk']):,.0f} hits a second")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("--rows", type=int, default=1_000_000)
    parser.add_argument("--rounds", type=int, default=21)
    arguments = parser.parse_args()
    build = arguments.build.resolve()
    run = f"'{build}/hitcalc' -q -r '{HERE}/roster.csv'"
    print(f"{arguments.rows:,} rows, {len(os.sched_getaffinity(0))} cores; medians of {arguments.rounds} rounds")
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        write_inputs(arguments.rows)
        compare_with_peers(build, run, arguments.rounds)
        compare_with_itself(f"{build}/hitcalc", run, max(arguments.rounds // 3, 1))


if __name__ == "__main__":
    main()
