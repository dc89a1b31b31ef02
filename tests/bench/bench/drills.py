"""How long the standard drill of a Python service takes."""

import json
import subprocess
import sys
import time
from pathlib import Path

from bench.clusters import BIN
from bench.side_by_side import ROUNDS
from bench.table import Figures, show_alone

EXAMPLES = Path(__file__).parents[3] / "examples/drills"
TERMS = ["--input", "orders", "--output", "payments", "--promise", "at-least-once"]
# Both leave the session timeout at its default of 45 s.
SERVICES = {"Commits by hand": "commit-first", "Auto-commits every 5 s": "auto-commit-worker"}


def passing_verdict(service, seed):
    program = [sys.executable, EXAMPLES / service / "mended.py"]
    command = [BIN / "vitrinectl", "drill", "--json", "--seed", str(seed), *TERMS, "--", *program]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        raise AssertionError(f"{service} has not passed on seed {seed}:\n{result.stdout}{result.stderr}")
    return json.loads(result.stdout)


def drill():
    figures = Figures("Drills")
    for seed in range(1, ROUNDS + 1):
        for name, service in SERVICES.items():
            began = time.monotonic()
            verdict = passing_verdict(service, seed)
            figures.add(f"{name}: the whole command, s", time.monotonic() - began)
            figures.add(f"{name}: strikes that fired", sum(each["fired"] for each in verdict["strikes"]))
    show_alone(figures)
