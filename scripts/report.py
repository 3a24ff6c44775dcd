"""Prints the rows of a benchmark, and remembers which of them missed their targets."""

misses = []


def report(work, figure, value, at_least=None, at_most=None):
    """Prints one row. `figure` has a {} for the value."""
    missed = (at_least is not None and value < at_least) or (at_most is not None and value > at_most)
    target = f">= {at_least}" if at_least else f"<= {at_most}" if at_most else ""
    print(f"{work:<50}{figure.format(value):<44}{target:<8}{'MISSED' if missed else ''}", flush=True)
    if missed:
        misses.append(work)


def exit_status():
    return 1 if misses else 0
