"""The same requests to Vitrine and to Apache Kafka, and their responses compared."""

import re
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from harness import Failure, check, modules_of
from harness.apache import ApacheKafka
from harness.cluster import Cluster
from harness.wire import Wire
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
}
ABSENT = "(absent)"


def deliberate_differences():
    lines = (Path(__file__).parent.parent / "differences.txt").read_text().splitlines()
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
    except Failure as failure:
        raise Failure(f"{name} on {type(wire.nodes).__name__}: {failure}") from None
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
            used[api] == ranges[api][0] or used[api] > versions[api] for api, _ in ours
        ):
            return found, seen


@contextmanager
def both_wires(bin_dir, brokers, settings):
    """Yields a wire to each, and the versions of each API that both speak."""
    flags = ["--brokers", brokers, "--controllers", 1, "--combined", "--timing=kafka"]
    flags += [f"--set={name}={value}" for name, value in settings.items()]
    with (
        tempfile.TemporaryDirectory(prefix="vitrine-differential-") as directory,
        ApacheKafka(directory, settings, brokers) as kafka,
        Cluster(bin_dir, f"{directory}/vitrine", *flags) as vitrine,
        Wire(kafka.ports, kafka) as theirs,
        Wire(vitrine.ports, vitrine) as ours,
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


@check("Apache Kafka: the same responses, at every version")
def responds_alike(shared):
    modules_of("scripts")
    found = {}
    with both_wires(shared.bin_dir, 1, ONE_BROKER) as (wires, ranges):
        untried = {
            (api, version)
            for api, (low, high) in ranges.items()
            for version in range(low, high + 1)
        }
        for script in SCRIPTS:
            more, seen = differences(wires, script, ranges)
            found |= more
            untried -= seen
    judge(found, SCRIPTS, [f"no script sends {a} v{v}" for a, v in sorted(untried)])


@check("Apache Kafka: the same responses, while brokers fail")
def fails_alike(shared):
    modules_of("scripts")
    found = {}
    with both_wires(shared.bin_dir, 3, THREE_BROKERS) as (wires, ranges):
        for script in CLUSTER_SCRIPTS:
            found |= differences(wires, script, ranges)[0]
    judge(found, CLUSTER_SCRIPTS, [])
