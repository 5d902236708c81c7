"""Times hitcalc beside its peers. See docs/performance.md for the method."""

import argparse
import os
import shutil
import statistics
import tempfile
import time
from pathlib import Path

import packs
import workbooks
from timing import Times, peak_mebibytes, race, race_cpu, shell, show_ratio

HERE = Path(__file__).resolve().parent
TTK_HITS = 10 * 64_000
ROSTER_NAMES = 100_000
STARTS = 500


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


def write_inputs(rows: int) -> None:
    shell(f"mawk -v rows={rows} -f '{HERE}/hits.awk' >hits.csv")
    shell("(cat hits.csv; for i in {1..9}; do tail -n +2 hits.csv; done) >ten.csv")
    shell("mawk '{print $0 \",\" (NR > 1 ? NR % 97 / 100 : \"rule.global_knockback_multiplier\")}' hits.csv >rule.csv")
    shell(f"mawk -F, -v OFS=, 'NR > 1 {{$1 = \"c\" int(rand() * {ROSTER_NAMES}); "
          f"$2 = \"c\" int(rand() * {ROSTER_NAMES})}} 1' hits.csv >crowd.csv")
    shell("tr ,. ';,' <hits.csv | sed '1s/,/./g' >semicolons.csv")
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
                  "ttk": f"'{hitcalc}' ttk -q -j 1 -n -s vanilla damage=0.015625 defender.max_health=1000 "
                         "defender.knockback_resistance=0..0.9/0.1"}, rounds)
    show_ratio("ten times the rows / plain", times, "ten", "plain", "goal: at most 11")
    show_ratio("a rule that changes in every row / plain", times, "rule", "plain")
    show_ratio(f"a roster of {ROSTER_NAMES:,} / plain", times, "crowd", "plain")
    one_thread = [hitcalc, "-q", "-j", "1", "-r", f"{HERE}/roster.csv"]
    forms = race_cpu({name: [*one_thread, f"{name}.csv"] for name in ("semicolons", "hits")}, rounds)
    show_ratio("semicolons and decimal commas / plain", forms, "semicolons", "hits", "goal: at most 2")
    starts = race_starts({"row": [hitcalc, "-n", "attacker=zombie"], "true": ["/bin/true"]})
    show_ratio("one row, start to finish / true(1)", starts, "row", "true", "goal: at most 5")
    peaks = [peak_mebibytes(f"{run} {sheet}") for sheet in ("hits.csv", "ten.csv")]
    print(f"peak memory: {peaks[0]:.1f} MiB, and {peaks[1]:.1f} MiB for ten times the rows  goal: under 32")
    print(f"ttk on one thread: {TTK_HITS / statistics.median(times['ttk']):,.0f} hits a second")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("--rows", type=int, default=1_000_000)
    parser.add_argument("--rounds", type=int, default=21)
    parser.add_argument("--module", type=Path, help="the folder of a large OpenBOR module")
    arguments = parser.parse_args()
    module = arguments.module.resolve() if arguments.module else None
    fewer_rounds = max(arguments.rounds // 3, 1)
    build = arguments.build.resolve()
    run = f"'{build}/hitcalc' -q -r '{HERE}/roster.csv'"
    print(f"{arguments.rows:,} rows, {len(os.sched_getaffinity(0))} cores; medians of {arguments.rounds} rounds")
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        write_inputs(arguments.rows)
        compare_with_peers(build, run, arguments.rounds)
        compare_with_itself(f"{build}/hitcalc", run, fewer_rounds)
        packs.measure(f"{build}/hitcalc", fewer_rounds, module)
        workbooks.measure(f"{build}/hitcalc", fewer_rounds)
        packs.measure_reports(f"{build}/hitcalc", f"{run} hits.csv")


if __name__ == "__main__":
    main()
