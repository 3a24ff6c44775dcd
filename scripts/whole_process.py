"""The parts of bench-golly that time whole processes, as a user meets them."""

import contextlib
import json
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

from report import report
from timing import ROOT, TESSERA, execute, medians, peak_memory


class Golly(NamedTuple):
    program: str
    patterns: Path

    @property
    def rules(self) -> Path:
        return self.patterns.parent / "Rules"

    def command(self, file: Path, generations: int, algorithm: str, quiet: bool = True,
                start: int = 0) -> list[object]:
        """`start` is the file's own generation."""
        return [self.program, *["-q", "-q"] * quiet, "-a", algorithm, "-M", 4000,
                "-s", f"{self.rules}/", "-m", start + generations, "-i", generations, file]

    def fastest(self, file: Path, generations: int, algorithms: list[str], start: int = 0) -> str:
        patience = 0.5
        while len(algorithms) > 1:
            seconds, best = min((self.seconds(file, generations, some, patience, start), some)
                                for some in algorithms)
            if seconds < patience:
                return best
            patience *= 4
        return algorithms[0]

    def seconds(self, file: Path, generations: int, algorithm: str, most: float,
                start: int = 0) -> float:
        """Of one quiet run, which is stopped after `most`."""
        begun = time.perf_counter()
        with contextlib.suppress(subprocess.TimeoutExpired):
            subprocess.run(list(map(str, self.command(file, generations, algorithm, start=start))),
                           capture_output=True, timeout=most, check=True)
        return time.perf_counter() - begun


def ours(file: Path, generations: int, *options: object) -> list[object]:
    return [TESSERA, "run", file, "-n", generations, "--json", *options]


def race(golly: Golly, file: Path, generations: int, algorithm: str,
         *options: object) -> tuple[float, float, str]:
    """Tessera's and Golly's seconds, and the engines that Tessera used."""
    theirs = golly.command(file, generations, algorithm)
    printed = execute(*golly.command(file, generations, algorithm, quiet=False))[0]
    result = json.loads(execute(*ours(file, generations, *options))[0])
    if result["population"] != int(printed.split()[-1].replace(b",", b"")):
        sys.exit(f"the populations differ on {file.name}")
    own, other = medians(lambda: execute(*ours(file, generations, *options))[1],
                         lambda: execute(*theirs)[1], rounds=3 if options else 5)
    return own, other, ", ".join(result["engines"])


def written(name: str, *world: object) -> Path:
    execute(TESSERA, "run", *world, "-n", 0, "-o", name)
    return Path(name)


def everyday(golly: Golly, release: Path | None) -> None:
    """With no options, beside whichever of Golly's algorithms is faster."""
    def soup(side: int, seed: int = 0) -> Path:
        return written(f"soup-{side}-{seed}.rle", "--soup", 0.5, "--size", f"{side}x{side}",
                       "--seed", seed, "--edges", "grow")

    def theirs(name: str) -> Path:
        return next(golly.patterns.rglob(name))

    library = ROOT / "examples" / "patterns"
    torus = written("torus.rle", library / "glider.rle", "--rule", ":T50,50")
    ratios = []
    for name, file, generations in [
        ("4096² soup, 2^10", soup(4096), 2**10),
        ("1024² soup, 2^15", soup(1024), 2**15),
        ("256² soup, 2^20", soup(256), 2**20),
        ("breeder, 2^13", theirs("breeder.lif"), 2**13),
        ("Lidka, 2^15", theirs("lidka-predecessor.rle"), 2**15),
        ("acorn, 2^13", library / "acorn.rle", 2**13),
        ("Gosper gun, 2^17", library / "gosper-glider-gun.rle", 2**17),
        ("glider on a 50x50 torus, 10^6", torus, 10**6),
        ("Turing machine, 2^20", theirs("Turing-Machine-3-state.rle"), 2**20),
        ("metapixel galaxy, 2^18", theirs("metapixel-galaxy.mc.gz"), 2**18),
        ("metacatacryst, 2^30", theirs("metacatacryst.mc"), 2**30),
    ]:
        # QuickLife reads no macrocell files.
        best = golly.fastest(file, generations,
                             ["HashLife", *["QuickLife"] * (".mc" not in file.suffixes)])
        own, other, engines = race(golly, file, generations, best)
        report(f"{name} ({engines})",
               f"{{:+.3f}} s: {own:.3f} s, {best} {other:.3f} s, {other / own:.1f}x", own - other,
               at_most=0.05)
        if release:
            now, then = medians(lambda: execute(*ours(file, generations))[1],
                                lambda: execute(release, *ours(file, generations)[1:])[1], rounds=9)
            report("  beside the release", f"{{:.2f}}x ({now:.3f} s, {then:.3f} s)", then / now,
                   at_least=1)
        ratios += [other / own] if other > 0.5 else []
    report("the rows that take Golly over half a second", "{:.1f}x, geometric mean",
           statistics.geometric_mean(ratios), at_least=3)


def hashlife(golly: Golly) -> None:
    """Each file of Golly's HashLife folder, to the first power of 4 that takes Golly a while."""
    ratios = []
    for file in sorted(filter(Path.is_file, (golly.patterns / "HashLife").rglob("*"))):
        power = next((power for power in range(10, 50, 2)
                      if golly.seconds(file, 2**power, "HashLife", 0.7) >= 0.7), 50)
        own, other, _ = race(golly, file, 2**power, "HashLife", "--engine", "hashlife")
        report(f"{file.name[:40]}, 2^{power}", f"{{:.1f}}x ({own:.2f} s, {other:.2f} s)",
               other / own, at_least=1.2)
        ratios.append(other / own)
        need = peak_memory(*ours(file, 2**power, "--engine", "hashlife"))
        peer = peak_memory(*golly.command(file, 2**power, "HashLife"))
        report("  memory", f"{{:.2f}} of Golly's ({need >> 20} MiB, {peer >> 20} MiB)", need / peer,
               at_most=1)
    report("the HashLife folder", "{:.1f}x, geometric mean", statistics.geometric_mean(ratios),
           at_least=3)


def grids(golly: Golly) -> None:
    """A soup that never settles, on each kind of bounded grid."""
    for grid in ["P100,100", "T100,100", "T100+7,100", "K100*,100", "K100*+1,100", "C100,100",
                 "S100"]:
        file = written("grid.rle", "--soup", 0.5, "--rule", f"B34/S34:{grid}")
        own, other, _ = race(golly, file, 20_000, "QuickLife")
        report(f"B34/S34:{grid}, 20000", f"{{:.1f}}x ({own:.3f} s, {other:.3f} s)", other / own,
               at_least=2)


def identify() -> None:
    """An oscillator of a long period, beside a run through that period."""
    file = Path("long-period.rle")
    file.write_text("x = 56, y = 2, rule = B36/S125\n56o$56o!\n")
    found, run = medians(lambda: execute(TESSERA, "identify", file, "--max-generations", 70000)[1],
                         lambda: execute(*ours(file, 32766))[1])
    report("identify, period 32766", f"{{:.1f}}x the time ({found:.3f} s, {run:.3f} s)",
           found / run, at_most=20)


def memory(golly: Golly) -> None:
    """Under --memory at a third of what a run takes without it. One that is not done in a
    minute is stopped, and compared at the generation that it has reached."""
    for name, power in [("Turing-Machine-3-state.rle", 24), ("metacatacryst.mc", 34)]:
        file = next(golly.patterns.rglob(name))
        hashed = ["--engine", "hashlife"]
        # What the program takes with the file loaded is not the engine's.
        base = peak_memory(*ours(file, 0, *hashed))
        limit = round((peak_memory(*ours(file, 2**power, *hashed)) - base) / 3 / 2**20)
        free = execute(*ours(file, 2**power, *hashed))[1]
        command = ["time", "--format=%M %e", "timeout", 60,
                   *ours(file, 2**power, *hashed, "--memory", limit, "-o", "tight.mc")]
        result = subprocess.run(list(map(str, command)), capture_output=True, check=False)
        kib, seconds = map(float, result.stderr.split()[-2:])
        reached = json.loads(result.stdout)["generation"]
        execute(*ours(file, reached, *hashed, "-o", "free.mc"))
        tight = "tight.mc" if result.returncode == 0 else f"tight.gen{reached}.mc"
        if Path("free.mc").read_bytes() != Path(tight).read_bytes():
            sys.exit(f"the cells differ under --memory on {name}")
        report(f"{name}, 2^{power}, --memory {limit}", "{:.1f} MiB", (kib * 1024 - base) / 2**20,
               at_most=limit)
        report("  generations made", "{:.0f}%", 100 * reached / 2**power, at_least=100)
        report("  time", f"{{:.1f}}x as long ({seconds:.1f} s, {free:.2f} s)", seconds / free,
               at_most=5)
