"""Runs processes for the benchmarks, and times them in turns."""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TESSERA = ROOT / "build" / "tessera"
# Runs something once, and gives the seconds that count.
Contender = Callable[[], float]


def execute(*command: object) -> tuple[bytes, float]:
    """Gives a command's output and its seconds."""
    start = time.perf_counter()
    result = subprocess.run([str(word) for word in command], capture_output=True, check=False)
    if result.returncode != 0:
        sys.exit(f"this failed: {' '.join(map(str, command))}\n{result.stderr.decode()}")
    return result.stdout, time.perf_counter() - start


def peak_memory(*command: object) -> int:
    """In bytes. A child of this process would count Python's memory too, so GNU time starts it."""
    with tempfile.NamedTemporaryFile("r") as figure:
        execute("time", "--format=%M", f"--output={figure.name}", *command)
        return int(figure.read()) * 1024


def medians(*contenders: Contender, rounds: int = 5) -> list[float]:
    """The median seconds that each took. They take turns, so that a busy spell on a shared machine
    slows all alike. No round beyond the third starts after half a minute."""
    start = time.perf_counter()
    times: list[list[float]] = []
    while len(times) < (rounds if time.perf_counter() - start < 30 else 3):
        times.append([contender() for contender in contenders])
    return [statistics.median(own) for own in zip(*times)]
