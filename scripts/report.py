"""Prints the rows of a benchmark, and remembers which of them missed their targets."""

misses: list[str] = []


def report(work: str, figure: str, value: float, at_least: float | None = None,
           at_most: float | None = None) -> None:
    """Prints one row. `figure` has a {} for the value."""
    missed = ((at_least is not None and value < at_least)
              or (at_most is not None and value > at_most))
    target = f">= {at_least}" if at_least else f"<= {at_most}" if at_most else ""
    verdict = "MISSED" if missed else ""
    print(f"{work:<50}{figure.format(value):<44}{target:<8}{verdict}", flush=True)
    if missed:
        misses.append(work)


def exit_status() -> int:
    return 1 if misses else 0
