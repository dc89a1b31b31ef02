"""Figures, as Markdown."""

import math
import statistics
import sys
from collections import defaultdict


def number(value):
    return f"{value:,.{max(0, 2 - math.floor(math.log10(value))) if value > 0 else 0}f}"


class Figures:
    """The rounds of each measure, in the order that they were first taken."""

    def __init__(self, name):
        self.name = name
        self.rounds = defaultdict(list)

    def add(self, measure, value):
        print(f"{self.name}: {measure}: {number(value)}", file=sys.stderr, flush=True)
        self.rounds[measure].append(value)

    def median(self, measure):
        return statistics.median(self.rounds[measure])

    def cell(self, measure):
        rounds = self.rounds.get(measure)
        if not rounds:
            return ""
        spread = f" ({number(min(rounds))} to {number(max(rounds))})" if len(rounds) > 1 else ""
        return number(self.median(measure)) + spread


def show(heads, rows):
    print()
    for row in [heads, ["---"] * len(heads), *rows]:
        print("| " + " | ".join(row) + " |", flush=True)


def show_alone(figures):
    show(["Measure", "Median (range)"], [[measure, figures.cell(measure)] for measure in figures.rounds])


def show_beside(theirs, ours):
    def advantage(measure):
        if measure not in theirs.rounds:
            return ""
        ratio = theirs.median(measure) / ours.median(measure)
        return number(1 / ratio if measure.endswith("/s") else ratio) + "×"

    rows = [[measure, theirs.cell(measure), ours.cell(measure), advantage(measure)] for measure in ours.rounds]
    show(["Measure", theirs.name, ours.name, "Better by"], rows)
