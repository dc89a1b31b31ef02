"""The same requests to Vitrine and to Apache Kafka, and their responses compared."""

import os
import re
import tempfile
import traceback
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from harness import Failure, Impossible, check, expect, modules_of
from harness.apache import ApacheKafka
from harness.cluster import Cluster
from harness.wire import CONTROLLER, Wire
from scripts import CLUSTER_SCRIPTS, ONCE, SCRIPTS

ONE_BROKER = {
    "num.partitions": 1,
    "default.replication.factor": 1,
    "group.initial.rebalance.delay.ms": 0,
    "offsets.topic.num.partitions": 1,
    "offsets.topic.replication.factor": 1,
    "transaction.state.log.num.partitions": 1,
    "transaction.state.log.replication.factor": 1,
    "transaction.state.log.min.isr": 1,
    "share.coordinator.state.topic.num.partitions": 1,
    "share.coordinator.state.topic.replication.factor": 1,
    "share.coordinator.state.topic.min.isr": 1,
    "log.cleaner.backoff.ms": 100,
    "log.retention.check.interval.ms": 100,
    "log.initial.task.delay.ms": 0,
    "transaction.abort.timed.out.transaction.cleanup.interval.ms": 100,
}
THREE_BROKERS = ONE_BROKER | {
    "auto.leader.rebalance.enable": "false",
    "min.insync.replicas": 1,
    "offsets.topic.replication.factor": 3,
    "transaction.state.log.replication.factor": 3,
    "share.coordinator.state.topic.replication.factor": 3,
}
ABSENT = "(absent)"
WORDS = [word for word in os.environ.get("VITRINE_SCRIPTS", "").split(",") if word]


def chosen(scripts):
    return [
        each
        for each in scripts
        if not WORDS
        or any(word in f"{each.__module__}.{each.__name__}" for word in WORDS)
    ]


def with_those_of_scripts(settings, *names):
    """Adds the broker settings that modules of scripts hold under these names."""
    for name in names:
        added = {}
        for module in modules_of("scripts"):
            for key, value in getattr(module, name, {}).items():
                expect(added.setdefault(key, value), value, f"{module.__name__}: {key}")
        settings = settings | added
    return settings


def deliberate_differences():
    files = sorted((Path(__file__).parent.parent / "differences").glob("*.txt"))
    lines = [line for file in files for line in file.read_text().splitlines()]
    return [re.compile(line) for line in lines if line and not line.startswith("#")]


def compare(ours, theirs, path=""):
    if isinstance(ours, dict) and isinstance(theirs, dict):
        for key in ours | theirs:
            yield from compare(
                ours.get(key, ABSENT), theirs.get(key, ABSENT), path + key
            )
    elif ours != theirs:
        yield f"{path}: {ours!r:.100}, Kafka {theirs!r:.100}"


def play(wire, script, name, versions):
    wire.versions, wire.transcript, wire.broker = dict(versions), {}, 1
    try:
        script(wire, name)
    except (Failure, LookupError, ValueError) as failure:
        why = failure if isinstance(failure, Failure) else traceback.format_exc()
        raise Failure(f"{name} on {type(wire.nodes).__name__}: {why}") from None
    return wire.transcript


def differences(wires, script, ranges):
    """Runs the script at the newest versions, and then at ever older ones."""
    found, seen = defaultdict(set), set()
    for age in count():
        name = f"{script.__name__}_{age}"
        versions = {api: max(low, high - age) for api, (low, high) in ranges.items()}
        with ThreadPoolExecutor() as pool:
            plays = [pool.submit(play, wire, script, name, versions) for wire in wires]
            ours, theirs = (each.result() for each in plays)
        for step in ours | theirs:
            api, label = step
            version = wires[0].versions[api]
            seen.add((api, version))
            for line in compare(ours.get(step, ABSENT), theirs.get(step, ABSENT)):
                line = f"{script.__name__} {api} ({label}) {line}"
                found[line.replace(name, "NAME")].add(version)
        # A script may hold an API at a newer version than it was given.
        used = wires[0].versions
        if script in ONCE or all(
            api not in ranges
            or used[api] == ranges[api][0]
            or used[api] > versions[api]
            for api, _ in ours
        ):
            return found, seen


@contextmanager
def both_wires(bin_dir, brokers, settings):
    """Yields a wire to each, and the versions of each API that both speak."""
    flags = ["--brokers", brokers, "--controllers", 1, "--combined", "--timing=kafka"]
    flags += [f"--set={name}={value}" for name, value in settings.items()]
    racks = ["a", "b", "c"] if brokers > 1 else []
    flags += [f"--racks={','.join(racks)}"] if racks else []
    with (
        tempfile.TemporaryDirectory(prefix="vitrine-differential-") as directory,
        ApacheKafka(directory, settings, brokers, racks=racks) as kafka,
        Cluster(bin_dir, f"{directory}/vitrine", *flags) as vitrine,
        Wire(kafka.ports | {CONTROLLER: kafka.quorum}, kafka) as theirs,
        Wire(vitrine.ports | {CONTROLLER: vitrine.quorum()[0]}, vitrine) as ours,
    ):
        known = theirs.advertised()
        ranges = {
            api: (low, min(high, known[api][1]))
            for api, (low, high) in ours.advertised().items()
        }
        yield (ours, theirs), ranges


def judge(found, scripts, problems):
    """Fails for a difference that is not deliberate, and for a pattern out of date."""
    allowed = deliberate_differences()
    problems += [
        f"{line} at {sorted(versions)}"
        for line, versions in found.items()
        if not any(pattern.search(line) for pattern in allowed)
    ]
    names = {script.__name__ for script in scripts}
    problems += [
        f"no longer differs: {each.pattern}"
        for each in allowed
        if each.pattern.split()[0] in names and not any(map(each.search, found))
    ]
    if problems:
        raise Failure("\n".join(problems))


def compare_scripts(bin_dir, brokers, settings, scripts, at_every_version):
    if not (scripts := chosen(scripts)):
        raise Impossible("VITRINE_SCRIPTS names none of its scripts")
    found, finished, problems = {}, [], []
    with both_wires(bin_dir, brokers, settings) as (wires, ranges):
        untried = {
            (api, version)
            for api, (low, high) in ranges.items()
            for version in range(low, high + 1)
        }
        for script in scripts:
            try:
                more, seen = differences(wires, script, ranges)
            except Failure as failure:
                problems.append(str(failure))
                continue
            found |= more
            untried -= seen
            finished.append(script)
    if at_every_version and not WORDS:
        problems += [f"no script sends {api} v{each}" for api, each in sorted(untried)]
    judge(found, finished, problems)


@check("Apache Kafka: the same responses, at every version")
def responds_alike(shared):
    settings = with_those_of_scripts(ONE_BROKER, "SETTINGS")
    compare_scripts(shared.bin_dir, 1, settings, SCRIPTS, at_every_version=True)


@check("Apache Kafka: the same responses, while brokers fail")
def fails_alike(shared):
    settings = with_those_of_scripts(THREE_BROKERS, "SETTINGS", "CLUSTER_SETTINGS")
    compare_scripts(
        shared.bin_dir, 3, settings, CLUSTER_SCRIPTS, at_every_version=False
    )
