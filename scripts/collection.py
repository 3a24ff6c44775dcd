"""The part of bench-golly that runs all of Golly's patterns, and soups under other rules."""

import json
import random
import re
import statistics
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from report import report
from timing import TESSERA, execute, medians
from whole_process import Golly, written

# A file runs to the first power of two that takes Golly this long. Those that never do run to the
# highest, and count apart: they mostly time how the two programs start.
LONG_ENOUGH = 0.15
HIGHEST_POWER = 56
TARGETS = {"Life": 4, "other Life-like": 2, "isotropic": 2, "Generations": 2, "range": 2,
           "tables": 2, "JvN": 1}
LEAST_ON_A_FILE = 0.7


class Race(NamedTuple):
    file: str
    family: str
    algorithm: str
    start: int
    power: int
    population: int


def classify(rule: str, file: Path) -> tuple[str, list[str]]:
    """The family of a rule in Tessera's spelling, and the algorithms of Golly's that run it."""
    name = rule.split(":")[0]
    plain = re.sub("(History|Super|Investigator)$", "", name).replace("Life", "B3/S23")
    if re.match(r"R\d+,", name):
        return "range", ["Larger than Life"]
    if re.fullmatch(r"B.*/S.*/\d+[HV]?|MAP.{6}(.{16}|.{80})?/\d+", name):
        return "Generations", ["Generations"]
    if name in ("JvN29", "Nobili32", "Hutton32"):
        return "JvN", ["JvN"]
    if not re.match(r"B.*/S|MAP", plain):
        return "tables", ["RuleLoader"]
    family = ("Life" if plain == "B3/S23"
              else "other Life-like" if re.fullmatch(r"B\d*/S\d*[HV]?", plain) else "isotropic")
    if plain != name:
        return family, ["Super"]
    return family, ["HashLife"] if ".mc" in file.suffixes else ["HashLife", "QuickLife"]


def tessera(golly: Golly, file: Path | str, generations: int) -> list[object]:
    return [TESSERA, "run", file, "-n", generations, "--json", "--rule-folder", golly.rules]


def first_long_power(golly: Golly, file: Path, start: int, algorithm: str, least: int) -> int:
    def is_long(power: int) -> bool:
        return golly.seconds(file, 2**power, algorithm, LONG_ENOUGH, start) >= LONG_ENOUGH

    low, high = least, HIGHEST_POWER
    if least > 0 and is_long(least):
        return least
    while low < high:
        middle = (low + high) // 2
        low, high = (low, middle) if is_long(middle) else (middle + 1, high)
    return low


def plan(golly: Golly, file: Path) -> Race | None:
    """None if either program does not open the file."""
    opened = subprocess.run(list(map(str, tessera(golly, file, 0))), capture_output=True,
                            check=False)
    if opened.returncode != 0 or file.suffix == ".zip":
        return None
    world = json.loads(opened.stdout)
    family, algorithms = classify(world["rule"], file)
    start, power = world["generation"], 0
    try:
        for algorithm in algorithms:
            power = first_long_power(golly, file, start, algorithm, power)
        best = golly.fastest(file, 2**power, algorithms, start)
    except subprocess.CalledProcessError:
        return None
    command = golly.command(file, 2**power, best, quiet=False, start=start)
    if best == "Super":  # Golly counts marks too.
        execute(*command[:-1], "-o", "marked.mc", file)
        population = json.loads(execute(*tessera(golly, "marked.mc", 0))[0])["population"]
    else:
        population = int(execute(*command)[0].split()[-1].replace(b",", b""))
    return Race(str(file), family, best, start, power, population)


def plans(golly: Golly, files: list[Path], kept: Path | None) -> Iterator[Race]:
    known = json.loads(kept.read_text()) if kept and kept.exists() else {}
    for file in files:
        key = str(file)
        if key not in known:
            known[key] = plan(golly, file)
            if kept:
                kept.write_text(json.dumps(known))
        if known[key]:
            yield Race(*known[key])


class Row(NamedTuple):
    ratio: float
    name: str
    times: str


def run(golly: Golly, race: Race) -> Row:
    file, count = Path(race.file), 2**race.power

    def ours() -> float:
        output, seconds = execute(*tessera(golly, file, count))
        if json.loads(output)["population"] != race.population:
            sys.exit(f"the populations differ on {file.name} at 2^{race.power}")
        return seconds

    own, other = medians(
        ours, lambda: execute(*golly.command(file, count, race.algorithm, start=race.start))[1],
        rounds=3)
    return Row(other / own, f"  {file.name[:40]}, 2^{race.power}", f"({own:.3f} s, {other:.3f} s)")


def report_group(title: str, rows: list[Row], target: float | None) -> None:
    """With its three slowest files, and any other that is too slow."""
    ratios = [row.ratio for row in rows]
    report(f"{title}, {len(rows)} files",
           f"{{:.2f}}x geometric mean, {statistics.median(ratios):.2f}x median",
           statistics.geometric_mean(ratios), at_least=target)
    for place, row in enumerate(sorted(rows)):
        if place < 3 or row.ratio < LEAST_ON_A_FILE:
            report(row.name, f"{{:.2f}}x {row.times}", row.ratio, at_least=LEAST_ON_A_FILE)


def run_all(golly: Golly, files: list[Path], kept: Path | None) -> None:
    rows: dict[str, list[Row]] = defaultdict(list)
    for race in plans(golly, files, kept):
        rows[race.family if race.power < HIGHEST_POWER else ""].append(run(golly, race))
    for family in filter(rows.__contains__, TARGETS):
        report_group(family, rows[family], TARGETS[family])
    if "" in rows:
        report_group("never long for Golly", rows[""], None)


def collection(golly: Golly, sample: int | None, seed: int, kept: Path | None) -> None:
    files = sorted(filter(Path.is_file, golly.patterns.rglob("*")))
    run_all(golly, random.Random(seed).sample(files, sample) if sample else files, kept)


def random_rules(chance: random.Random) -> list[str]:
    """One of each family but Life and tables."""
    def counts(among: str) -> str:
        return "".join(count for count in among if chance.random() < 0.3)

    def some_of(letters: str) -> str:
        return "".join(sorted(chance.sample(letters, 3)))

    radius = chance.randint(2, 12)
    cells = (2 * radius + 1) ** 2
    low, high = (round(cells * chance.uniform(*share)) for share in [(0.26, 0.3), (0.45, 0.5)])
    return [f"B3{counts('5678')}/S{counts('01')}23{counts('45678')}",
            f"B3-{chance.choice('cekainyqjr')}4{some_of('cekainyqjrtwz')}"
            f"/S23-{chance.choice('cekainyqjr')}4{some_of('cekainyqjrtwz')}",
            f"B{chance.choice('23')}{counts('45678')}/S{counts('2345678')}/{chance.randint(3, 12)}",
            f"R{radius},C0,M1,S{low}..{high},B{low}..{(low + high) // 2},NM"]


def soups(golly: Golly, seed: int) -> None:
    """Soups of 40 to 900 cells a side on the plane, under rules that are drawn at random."""
    chance = random.Random(seed)
    files = [written(f"soup-{side}-{number}.rle", "--soup", 0.4, "--size", f"{side}x{side}",
                     "--edges", "grow", "--rule", rule, "--seed", seed).resolve()
             for side in [40, 70, 120, 200, 330, 550, 900]
             for number, rule in enumerate(["B3/S23", *random_rules(chance)])]
    run_all(golly, files, None)
