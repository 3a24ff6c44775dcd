"""Reads the cells of RLE and macrocell files into values that can be compared."""

import collections
import re
from pathlib import Path


def runs_in(path: Path) -> list[tuple[int, int, int, int]]:
    """The cells of an RLE file, spelt in one way and moved against the top and the left."""
    body = "".join(line for line in path.read_text("latin-1").splitlines() if line[:1] not in "#"
                   and "=" not in line).split("!")[0]
    rows: dict[int, list[list[int]]] = collections.defaultdict(list)
    x, y = 0, 0
    for digits, prefix, letter in re.findall(r"(\d*)([p-y]?)([bo.$A-X])", body):
        count = int(digits or 1)
        if letter == "$":
            x, y = 0, y + count
            continue
        if letter not in "b.":
            state = 1 if letter == "o" else ord(letter) - ord("A") + 1
            state += 24 * (ord(prefix) - ord("o")) if prefix else 0
            if rows[y] and rows[y][-1][1:] == [x, state]:
                rows[y][-1][1] += count
            else:
                rows[y].append([x, x + count, state])
        x += count
    left = min((row[0][0] for row in rows.values()), default=0)
    top = min(rows, default=0)
    return [(y - top, start - left, end - left, state)
            for y, row in rows.items() for start, end, state in row]


class Squares:
    """Numbers the squares of macrocell files, so that equal ones have one number in all files."""

    def __init__(self) -> None:
        self.numbers: dict[tuple[object, ...], int] = {}

    def number(self, *square: object) -> int:
        return self.numbers.setdefault(square, len(self.numbers) + 1)

    def of_file(self, path: Path) -> tuple[int, ...]:
        """The root's quarters, each as the smallest square at the origin that holds its cells."""
        numbers = [0]
        branches: dict[int, list[int]] = {}
        for line in path.read_text("latin-1").splitlines():
            if line[:1].isdigit():
                level, *parts = map(int, line.split())
                quarters = parts if level == 1 else [numbers[part] for part in parts]
                numbers.append(self.number(level, *quarters))
                if level > 1:
                    branches[numbers[-1]] = quarters
            elif line[:1] in (".", "*", "$"):
                numbers.append(self.number(re.sub(r"\.+\$", "$", line + "$").rstrip("$")))

        def innermost(square: int, corner: int) -> int:
            while square in branches and sum(branches[square]) == branches[square][corner]:
                square = branches[square][corner]
            return square

        return tuple(innermost(square, 3 - place)
                     for place, square in enumerate(branches[numbers[-1]]))
