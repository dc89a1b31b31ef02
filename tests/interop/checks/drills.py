"""Drills catch the bug of each service in examples/drills, and never accuse its mended twin."""

import json
import os
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from harness import Failure, check, expect, expect_in
from harness.drills import drill, fired
from harness.examples import EXAMPLES
from harness.processes import java, run

WORK = Path(os.environ["INTEROP_WORK"])
MOST_SEEDS = int(os.environ.get("VITRINE_DRILL_SEEDS", "10"))
# Drills mostly wait. Several at once also make the machine busy, which must not change a verdict.
POOL = ThreadPoolExecutor(int(os.environ.get("VITRINE_DRILLS_AT_ONCE", "4")))

TOPICS = ["--input", "orders", "--output", "payments"]
AT_LEAST_ONCE = [*TOPICS, "--promise", "at-least-once"]
EXACTLY_ONCE = ["--promise", "exactly-once"]
SELECT = "sqlite3 payments.db 'SELECT id FROM payments'"

ON_CONSUMERS = {
    "crash-after-commit",
    "crash-before-commit",
    "crash-after-fetch",
    "lose-commit-reply",
    "second-instance",
    "terminate",
    "zombie",
    "kill-coordinator",
}
ON_PRODUCERS = {"lose-write-reply", "kill-leader", "fail-writes"}
ON_PIPELINES = (
    ON_CONSUMERS | ON_PRODUCERS | {"crash-after-write", "hold-writes", "refuse-writes"}
)
ON_TRANSACTIONS = ON_PIPELINES | {"crash-after-transaction", "lose-transaction-reply"}
CRASHES = {name for name in ON_PIPELINES if name.startswith("crash-")}


class Service(NamedTuple):
    name: str
    # The kind of the first finding, its strike, and some words of its cure.
    kind: str
    strike: str
    cure: str
    flags: list = AT_LEAST_ONCE
    # These must fire on the twin, so that it passes for a reason.
    strikes: set = ON_PIPELINES
    # These come before `strike`, and catch the bug too if the kill overtakes a write.
    lucky: set = frozenset()


SERVICES = [
    Service("commit-first", "lost", "crash-after-commit", "Commit after the writes"),
    Service(
        "commit-without-flush",
        "lost",
        "hold-writes",
        "after the writes are acknowledged",
        lucky=CRASHES,
    ),
    Service("auto-commit-worker", "lost", "hold-writes", "auto-commit", lucky=CRASHES),
    Service(
        "poll-without-waiting",
        "lost",
        "hold-writes",
        "before the next poll",
        lucky=CRASHES,
    ),
    Service("acks-one", "lost", "kill-leader", "acks: -1"),
    Service("ignored-errors", "lost", "refuse-writes", "delivery errors"),
    Service("commit-on-revocation", "lost", "second-instance", "On revocation"),
    Service("commit-at-sigterm", "lost", "terminate", "At SIGTERM"),
    Service(
        "thread-pool", "reordered", "calm", "same worker", [*AT_LEAST_ONCE, "--ordered"]
    ),
    Service(
        "no-idempotence",
        "duplicated",
        "lose-write-reply",
        '"enable.idempotence": True',
        ["--output", "payments", *EXACTLY_ONCE],
        ON_PRODUCERS,
    ),
    Service(
        "offsets-outside-transaction",
        "duplicated",
        "crash-after-transaction",
        "sendOffsetsToTransaction",
        [*TOPICS, *EXACTLY_ONCE],
        ON_TRANSACTIONS,
    ),
    Service(
        "no-unique-key",
        "duplicated",
        "crash-before-commit",
        "unique key",
        ["--input", "orders", "--output-command", SELECT, *EXACTLY_ONCE],
        # An instance that freezes with SQLite's lock keeps a second one from running.
        ON_CONSUMERS - {"zombie"},
    ),
]


def commands(source, directory):
    """Builds a service in that directory, and returns the ways to run it, which seeds take in turn."""
    if source.suffix == ".py":
        return [[WORK / "venv/bin/python", source], ["/usr/bin/python3", source]]
    if source.suffix == ".js":
        return [["node", source]]
    if source.suffix == ".go":
        program = Path(directory) / "billing"
        build = ["env", "CGO_ENABLED=0", "go", "build", "-C", source.parent]
        run([*build, "-o", program, source.name])
        return [[program]]
    jars = [*WORK.glob("libs/kafka-clients-*"), *WORK.glob("libs/slf4j-api-*")]
    path = os.pathsep.join(map(str, [directory, *jars]))
    run(["javac", "-proc:none", "-cp", path, "-d", directory, source])
    return [java("-cp", path, "Billing")]


def caught(service, verdict):
    findings = verdict["findings"]
    certain = [
        each["strike"] for each in findings if each["strike"] not in service.lucky
    ]
    expect(certain[:1], [service.strike], "the first finding's strike")
    expect({each["kind"] for each in findings}, {service.kind}, "the kinds")
    expect_in(service.cure, findings[0]["cure"])


def passed(service, verdict):
    expect(verdict["passed"], True, "passed")
    expect(sorted(service.strikes - fired(verdict)), [], "strikes that did not fire")


def prove(cluster, service, twin, judge, seeds):
    [source] = (EXAMPLES / "drills" / service.name).glob(f"{twin}.*")

    def complaint(seed):
        program = programs[seed % len(programs)]
        verdict = drill(cluster.bin_dir, service.flags, program, seed)
        kept = WORK / "verdicts" / f"{service.name}-{twin}-{seed}.json"
        kept.parent.mkdir(exist_ok=True)
        kept.write_text(json.dumps(verdict, indent=2))
        try:
            judge(service, verdict)
        except Failure as failure:
            return f"seed {seed}: {failure}\n  {verdict['summary']}\n  {kept}\n"
        return ""

    with tempfile.TemporaryDirectory(prefix="vitrine-interop-") as directory:
        programs = commands(source, directory)
        complaints = "".join(POOL.map(complaint, range(1, min(seeds, MOST_SEEDS) + 1)))
    if complaints:
        raise Failure(complaints)


for each in SERVICES:
    check(f"drill: catches {each.name}", each, "buggy", caught, 5, beside=True)(prove)
    check(f"drill: passes {each.name}", each, "mended", passed, 10, beside=True)(prove)
