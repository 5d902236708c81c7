"""Timing commands against each other. Rivals take turns, so that a busy moment slows them alike."""

import resource
import statistics
import subprocess
import time
from collections.abc import Callable

Times = dict[str, list[float]]


def shell(command: str) -> str:
    return subprocess.run(["bash", "-o", "pipefail", "-c", command], check=True, text=True,
                          stdout=subprocess.PIPE).stdout


def cpu_seconds() -> float:
    """Of all the programs that have ended so far."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def race(commands: dict[str, str], rounds: int,
         clock: Callable[[], float] = time.perf_counter) -> Times:
    times: Times = {name: [] for name in commands}
    for _ in range(rounds):
        for name, command in commands.items():
            start = clock()
            shell(f"{command} | cat >/dev/null")
            times[name].append(clock() - start)
    return times


def race_cpu(commands: dict[str, list[str]], rounds: int) -> Times:
    """Without a shell, whose own start would hide the cost of a short run."""
    times: Times = {name: [] for name in commands}
    for _ in range(rounds):
        for name, command in commands.items():
            start = cpu_seconds()
            done = subprocess.run(command, stdout=subprocess.DEVNULL, check=False)
            if done.returncode > 1:
                raise SystemExit(f"this failed: {' '.join(command)}")
            times[name].append(cpu_seconds() - start)
    return times


def show_ratio(label: str, times: Times, top: str, bottom: str, goal: str = "") -> None:
    if top not in times or bottom not in times:
        print(f"{label:<46} not measured: the peer is not installed")
        return
    ratio = statistics.median(a / b for a, b in zip(times[top], times[bottom]))
    seconds = [statistics.median(times[name]) for name in (top, bottom)]
    print(f"{label:<46}{ratio:6.2f}  ({seconds[0]:.3g} s / {seconds[1]:.3g} s)  {goal}",
          flush=True)


def peak_mebibytes(command: str) -> float:
    return int(shell(f"env time -f %M -o peak {command} >/dev/null; cat peak")) / 1024
