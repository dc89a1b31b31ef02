#!/usr/bin/python3
"""Runs clang-tidy on all C++, or on some folders.

Most of clang-tidy's time goes into library headers, so each target is checked as one translation unit.
A unit that passed leaves a stamp named after all that it read, and is skipped until some of that changes.
"""

import argparse
import functools
import hashlib
import json
import shlex
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build" / "lint"
STAMPS = BUILD / "stamps"
CONFIG = ROOT / ".clang-tidy"


def output_of(*command):
    result = subprocess.run(command, cwd=BUILD, check=False, capture_output=True, text=True)
    if result.returncode != 0:
        sys.exit(f"{shlex.join(map(str, command))} failed:\n{result.stdout}{result.stderr}")
    return result.stdout


def configure(pool):
    """Returns the compile commands, once the files that moc writes for them exist."""
    STAMPS.mkdir(parents=True, exist_ok=True)
    settings = {
        "CXX_COMPILER": "clang++-19",
        "UNITY_BUILD": "ON",
        "UNITY_BUILD_BATCH_SIZE": "0",
        "DISABLE_PRECOMPILE_HEADERS": "ON",
    }
    output_of("cmake", "-G", "Ninja", ROOT, *(f"-DCMAKE_{name}={value}" for name, value in settings.items()))
    targets = (line.split(":")[0] for line in output_of("ninja", "-t", "targets", "all").splitlines())
    # Asked for these targets, ninja would first build the programs that they are ordered after.
    stamps = [name for name in targets if name.endswith("_autogen/timestamp") and not name.startswith("/")]
    commands = output_of("ninja", "-t", "commands", "-s", *stamps).splitlines()
    list(pool.map(lambda command: output_of("sh", "-c", command), commands))
    return json.loads((BUILD / "compile_commands.json").read_text())


def folder_of(unit):
    """The source folder of a unit, or None for one that holds only generated code."""
    path = Path(unit["file"])
    if not path.is_relative_to(BUILD):
        return path.parent.relative_to(ROOT)
    return path.parents[3].relative_to(BUILD) if path.parent.name == "Unity" else None


@functools.cache
def digest_of(path):
    return hashlib.sha256((BUILD / path).read_bytes()).hexdigest()


def stamp_of(unit):
    arguments = shlex.split(unit["command"])
    rule = output_of(*arguments[: arguments.index("-o")], "-M", unit["file"])
    inputs = [CONFIG, *shlex.split(rule.replace("\\\n", " "))[1:]]
    key = [output_of("clang-tidy-19", "--version"), unit["command"], *map(digest_of, inputs)]
    return STAMPS / hashlib.sha256("\n".join(key).encode()).hexdigest()


def check(unit):
    stamp = stamp_of(unit)
    if stamp.exists():
        return True
    started = time.monotonic()
    command = ["clang-tidy-19", "--quiet", f"--config-file={CONFIG}", "-p", BUILD, unit["file"]]
    result = subprocess.run(command, check=False, capture_output=True, text=True)
    passed = result.returncode == 0
    verdict = "passed" if passed else f"FAILED\n{result.stdout}{result.stderr}"
    print(f"clang-tidy {folder_of(unit)} ({time.monotonic() - started:.0f} s): {verdict}", flush=True)
    if passed:
        stamp.touch()
    return passed


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("folders", nargs="*", default=["."])
    arguments = parser.parse_args()
    pool = ThreadPoolExecutor(arguments.jobs)
    units = [
        unit
        for unit in configure(pool)
        if (folder := folder_of(unit)) and any(folder.is_relative_to(wanted) for wanted in arguments.folders)
    ]
    if not units:
        sys.exit(f"No C++ target lies in {', '.join(arguments.folders)}.")
    # A unit lists its sources, so the longest list goes first and no core ends up waiting alone.
    units.sort(key=lambda unit: Path(unit["file"]).read_text().count("#include"), reverse=True)
    sys.exit(0 if all(list(pool.map(check, units))) else 1)


if __name__ == "__main__":
    main()
