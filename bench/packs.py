"""The questions that people ask of a whole pack, as ratios of CPU time on one thread."""

import csv
import json
import shlex
from pathlib import Path

from timing import peak_mebibytes, race, race_cpu, shell, show_ratio

SAMPLES = Path(__file__).resolve().parents[2] / "shared" / "samples"
REPORTED = ("locational-health/*server.toml", "overhauled-damage/slaythelag", "apoli",
            "dragonminez/stock-config", "dragonminez/*combat.json", "openbor/*")
HOSTILE = ("-s locational-health@first-aid -n attacker=@hostile "
           "defender.armor_set=none,leather,iron,diamond")


class Bench:
    def __init__(self, hitcalc: str, rounds: int) -> None:
        self.hitcalc = hitcalc
        self.rounds = rounds

    def compare(self, label: str, top: str, bottom: str, most: float) -> None:
        commands = {name: [self.hitcalc, *shlex.split(arguments), "-q", "-j", "1"]
                    for name, arguments in (("top", top), ("bottom", bottom))}
        show_ratio(label, race_cpu(commands, self.rounds), "top", "bottom", f"goal: at most {most}")

    def rows(self, arguments: str) -> list[dict[str, str]]:
        return list(csv.DictReader(shell(f"'{self.hitcalc}' {arguments} -q").splitlines()))


def write(path: str, text: str) -> None:
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text)


def write_module(folder: str, models: int, extra_damage: int) -> None:
    write(f"{folder}/data/models.txt",
          "".join(f"load m{i} data/m{i}.txt\n" for i in range(models)))
    for i in range(models):
        moves = "".join(f"anim attack{move}\ndelay 10\n"
                        f"attack 1 1 9 9 {5 * move + extra_damage} 0\nframe a.gif\n"
                        for move in range(1, 5))
        write(f"{folder}/data/m{i}.txt", f"name m{i}\ntype enemy\nhealth 100\n{moves}")


def write_origins(folder: str, origins: int) -> None:
    power = {"type": "origins:modify_damage_taken",
             "modifier": {"operation": "multiply_base", "value": -0.5}}
    for i in range(origins):
        write(f"{folder}/data/demo/powers/p{i}.json", json.dumps(power))
        write(f"{folder}/data/demo/origins/o{i}.json", json.dumps({"powers": [f"demo:p{i}"]}))


def measure_module(bench: Bench, module: Path) -> None:
    rules = f"-c {shlex.quote(str(module))}"
    members = {row["name"]: row["members"].split("|") for row in bench.rows(f"list groups {rules}")}
    players = ",".join(members["players"][:2])
    enemies = ",".join(members["enemies"][:20])
    rows = f"{rules} -n attacker={players} move=@all defender={enemies} blocking=0,1"
    bench.compare("ttk / run, in a large module", f"ttk {rows}", f"run {rows}", 20)


def measure_diffs(bench: Bench) -> None:
    for models in (20, 200):
        write_module(f"old{models}", models, 0)
        write_module(f"new{models}", models, 1)
    bench.compare("diff of 200 models / of 20", "diff old200 new200", "diff old20 new20", 15)
    if not SAMPLES.exists():
        print("diff --ttk / diff: not measured, since it needs ../shared/samples")
        return
    sides = " ".join(shlex.quote(str(SAMPLES / "dragonminez" / f"{name}.combat.json"))
                     for name in ("dmzserver-2.1.2", "legacy-reborn-2.2.1"))
    bench.compare("diff --ttk / diff", f"diff --ttk {sides}", f"diff {sides}", 30)


def measure_views(bench: Bench) -> None:
    Bench(bench.hitcalc, 1).compare("ttk --exact / --trials 10000", f"ttk --exact {HOSTILE}",
                                    f"ttk --trials 10000 {HOSTILE}", 5)
    peak = peak_mebibytes(f"'{bench.hitcalc}' ttk --exact -q -j 1 {HOSTILE}")
    print(f"peak memory of that ttk --exact: {peak:.1f} MiB  goal: under 256")
    hits = "-n attacker=@hostile damage=1..100 defender.armor=0..30/0.5"
    bench.compare("matrix / run", f"matrix {hits}", f"run {hits}", 1.2)
    bench.compare("matrix --ttk / ttk", f"matrix --ttk --trials 200 {HOSTILE}",
                  f"ttk --trials 200 {HOSTILE}", 1.2)


def measure_loading(bench: Bench) -> None:
    write_origins("few", 500)
    write_origins("many", 5000)
    bench.compare("loading 10,000 files / 1,000", "rules -c many", "rules -c few", 15)


def measure_reports(hitcalc: str, million_hits: str) -> None:
    """By the clock and on all cores, like the million hits."""
    samples = [path for pattern in REPORTED for path in sorted(SAMPLES.glob(pattern))]
    if not samples:
        print("report / a million hits: not measured, since it needs ../shared/samples")
        return
    commands = {str(path): f"'{hitcalc}' report -q -c '{path}' -o page.html" for path in samples}
    times = race({**commands, "hits": million_hits}, 1)
    slowest = max(commands, key=lambda name: times[name])
    show_ratio("the slowest sample's report / a million hits", times, slowest, "hits",
               f"goal: at most 30 ({Path(slowest).name})")


def measure(hitcalc: str, rounds: int, module: Path | None) -> None:
    bench = Bench(hitcalc, rounds)
    if module:
        measure_module(bench, module)
    else:
        print("ttk / run, in a large module: not measured; give its folder with --module")
    measure_diffs(bench)
    measure_loading(bench)
    measure_views(bench)
