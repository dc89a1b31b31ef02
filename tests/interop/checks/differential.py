"""The same requests to Vitrine and to Apache Kafka, and their responses compared."""

import re
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import count
from pathlib import Path

from harness import Failure, check, modules_of
from harness.apache import apache_kafka
from harness.cluster import Cluster
from harness.wire import Wire
from scripts import SCRIPTS

SETTINGS = {
    "num.partitions": 1,
    "default.replication.factor": 1,
    "group.initial.rebalance.delay.ms": 0,
    "offsets.topic.num.partitions": 1,
    "offsets.topic.replication.factor": 1,
    "transaction.state.log.num.partitions": 1,
    "transaction.state.log.replication.factor": 1,
    "transaction.state.log.min.isr": 1,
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
    wire.versions, wire.transcript = dict(versions), {}
    script(wire, name)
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
        if all(
            used[api] == ranges[api][0] or used[api] > versions[api] for api, _ in ours
        ):
            return found, seen


@check("Apache Kafka: the same responses, at every version")
def responds_alike(shared):
    modules_of("scripts")
    flags = ["--brokers", 1, "--controllers", 1]
    flags += [f"--set={name}={value}" for name, value in SETTINGS.items()]
    with ExitStack() as stack:
        enter = stack.enter_context
        directory = enter(tempfile.TemporaryDirectory(prefix="vitrine-differential-"))
        kafka = enter(Wire(enter(apache_kafka(directory, SETTINGS))))
        cluster = enter(Cluster(shared.bin_dir, f"{directory}/vitrine", *flags))
        vitrine = enter(Wire(cluster.bootstrap.rpartition(":")[2]))
        theirs = kafka.advertised()
        ranges = {
            api: (low, min(high, theirs[api][1]))
            for api, (low, high) in vitrine.advertised().items()
        }
        found, untried = (
            {},
            {
                (api, v)
                for api, (low, high) in ranges.items()
                for v in range(low, high + 1)
            },
        )
        for script in SCRIPTS:
            more, seen = differences((vitrine, kafka), script, ranges)
            found |= more
            untried -= seen

    allowed = deliberate_differences()
    problems = [
        f"{line} at {sorted(versions)}"
        for line, versions in found.items()
        if not any(pattern.search(line) for pattern in allowed)
    ]
    problems += [
        f"no longer differs: {each.pattern}"
        for each in allowed
        if not any(map(each.search, found))
    ]
    problems += [
        f"no script sends {api} v{version}" for api, version in sorted(untried)
    ]
    if problems:
        raise Failure("\n".join(problems))
