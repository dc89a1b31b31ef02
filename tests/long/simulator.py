"""The simulator's long checks. Usage: simulator.py RELEASE_CTL CHECKED_CTL [SEEDS]"""

import itertools
import json
import re
import subprocess
import sys

CHECKED_SEEDS = 200
LESSON_SEEDS = 50


def sim(program, *flags):
    command = [program, "sim", "--json", *map(str, flags)]
    output = subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout
    if not output:
        sys.exit(f"{' '.join(command)} crashed.")
    return json.loads(output)


def failed(runs):
    return [run for run in runs if run["violations"]]


def verdict(holds, text):
    print(f"{'ok    ' if holds else 'FAILED'}  {text}", flush=True)
    return holds


def catches(checked, bug):
    runs = sim(checked, "--plant", bug, "--runs", CHECKED_SEEDS, "--fail-fast")["runs"]
    for run in failed(runs)[:1]:
        invariant = run["violations"][0]["invariant"]
        return verdict(True, f"{bug} is caught at seed {run['seed']}, by {invariant}")
    return verdict(False, f"{bug} is not caught")


def is_clean(what, runs):
    seeds = [run["seed"] for run in failed(runs)]
    return verdict(
        not seeds, f"{len(runs)} seeds {what}: violations in {seeds or 'none'}"
    )


def has_verdicts(runs):
    """The check of the trace proves little unless the runs hold what it is to find."""
    kinds = runs[0]["verdicts"]
    sums = {kind: sum(run["verdicts"][kind] for run in runs) for kind in kinds}
    found = all(sums[kind] for kind in ("lost", "duplicated", "never_fetched", "acquired"))
    text = ", ".join(f"{count} {kind}" for kind, count in sums.items())
    return verdict(found, f"the trace's verdicts: {text}")


def lessons_hold(program):
    def passes(name, seed):
        command = [program, "scenario", "run", name, "--seed", str(seed)]
        return subprocess.run(command, capture_output=True, check=False).returncode == 0

    listing = subprocess.check_output([program, "scenario", "list", "--json"])
    names = [each["name"] for each in json.loads(listing)["scenarios"] if not each["live"]]
    runs = itertools.product(names, range(1, LESSON_SEEDS + 1))
    failures = [run for run in runs if not passes(*run)]
    text = f"{len(names)} lessons on {LESSON_SEEDS} seeds: failures in {failures or 'none'}"
    return verdict(not failures, text)


def main(release, checked, seeds=10_000):
    usage = subprocess.check_output([checked, "sim", "--help"], text=True)
    results = [
        catches(checked, bug) for bug in re.search("Bugs:(.*)", usage)[1].split()
    ]
    results.append(lessons_hold(release))
    sanitized = sim(checked, "--runs", CHECKED_SEEDS)["runs"]
    results.append(is_clean("under ASan and UBSan", sanitized))
    campaign = sim(release, "--runs", seeds)
    results.append(is_clean("in the release build", campaign["runs"]))
    results.append(has_verdicts(campaign["runs"]))
    same = all(a == b for a, b in zip(sanitized, campaign["runs"]))
    results.append(verdict(same, "g++ and clang play the same runs"))
    print("Rare paths that no run reached:", ", ".join(campaign["unreached"]) or "none")
    return 0 if all(results) else 1


sys.exit(main(*sys.argv[1:]))
