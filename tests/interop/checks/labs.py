"""Each starter in examples/labs misses marks for the reason that its lab teaches, and each solution earns all."""

import json
import os
import shlex
import shutil
import tempfile
from pathlib import Path

from harness import Failure, check, expect
from harness.drills import drill
from harness.examples import EXAMPLES
from harness.processes import run

WORK = Path(os.environ["INTEROP_WORK"])
SOLUTIONS = Path(__file__).parents[1] / "labs"
ENVIRONMENT = {
    "PATH": f"{WORK / 'venv/bin'}:{os.environ['PATH']}",
    # Java compiles the source again at each restart.
    "JDK_JAVA_OPTIONS": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
}

# For each lab: the kinds of its starters' findings, and the promises that they keep all the same.
STARTERS = {
    "producer": ({"lost", "duplicated"}, []),
    "consumer": ({"duplicated"}, ["at-least-once"]),
    "pipeline": ({"duplicated"}, ["at-least-once", "ordered"]),
}


def prepare(lab, folder, solved):
    """Makes a student's copy of a lab, with only the two jars that docs/labs.md asks for."""
    shutil.copytree(EXAMPLES / "labs" / lab, folder, dirs_exist_ok=True)
    (folder / "libs").mkdir()
    for jar in [*WORK.glob("libs/kafka-clients-*"), *WORK.glob("libs/slf4j-api-*")]:
        (folder / "libs" / jar.name).symlink_to(jar)
    if solved:
        run(["patch", "--directory", folder, "--input", SOLUTIONS / f"{lab}.patch"])


def take(bin_dir, folder, interpreter):
    """Runs the command that the lab's task gives for that language, and returns the verdict."""
    lab = ["--lab", folder / "lab.yaml"]
    task = json.loads(run([Path(bin_dir) / "vitrinectl", "drill", "--json", *lab]))
    [line] = [each for each in task["task"].splitlines() if f"-- {interpreter}" in each]
    words = shlex.split(line)
    expect(words[:4], ["vitrinectl", "drill", "--lab", "lab.yaml"], "the command")
    flags = [*lab, "--result", folder / "lab.result.json"]
    if words[4] == "--output-command":
        flags += [words[4], f"cd {shlex.quote(str(folder))} && {words[5]}"]
    program = ["env", "--chdir", folder, *words[words.index("--") + 1 :]]
    return drill(bin_dir, flags, program, environment=ENVIRONMENT)


def marked(cluster, lab, interpreter, solved):
    with tempfile.TemporaryDirectory(prefix="vitrine-lab-") as directory:
        folder = Path(directory)
        prepare(lab, folder, solved)
        verdict = take(cluster.bin_dir, folder, interpreter)
        result = json.loads((folder / "lab.result.json").read_text())
    promises = [mark["promise"] for mark in verdict["marks"]]
    kinds, kept = (set(), promises) if solved else STARTERS[lab]
    try:
        expect({each["kind"] for each in verdict["findings"]}, kinds, "the findings")
        earned = [mark["promise"] for mark in verdict["marks"] if mark["earned"]]
        expect(earned, kept, "the promises that earn points")
        calm = [each for each in verdict["findings"] if each["strike"] == "calm"]
        expect(calm, [], "findings without a fault")
        expect(result["marks"], verdict["marks"], "the result file's marks")
    except Failure as failure:
        raise Failure(f"{failure}\n{json.dumps(verdict, indent=1)}") from None


for lab in STARTERS:
    for language, interpreter in [("Python", "python3"), ("Java", "java")]:
        for solved in (False, True):
            claim = "solution earns all marks" if solved else "starter misses marks"
            name = f"Lab {lab}: the {language} {claim}"
            check(name, lab, interpreter, solved, beside=True)(marked)
