"""What the trace costs, and how soon it answers."""

import json
import select
import shutil
import statistics
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from confluent_kafka import Producer

from bench.alone import beside, running
from bench.clusters import BIN, load, load_command, memory_of
from bench.side_by_side import ROUNDS, discard, eager_producer, new_topic, numbers, write_one
from bench.table import Figures, number, show, show_alone

PAIRS = 20


@contextmanager
def twins(brokers):
    """Two clusters of one build. The brokers of the second have no notebook, so its trace gets nothing."""
    with tempfile.TemporaryDirectory() as traced, tempfile.TemporaryDirectory() as untraced:
        # A supervisor runs the vitrine-node beside it. Both get copies, so that neither shares pages.
        for place, node in ((traced, "vitrine-node"), (untraced, "vitrine-untraced-node")):
            shutil.copy(BIN / "vitrinectl", place)
            shutil.copy(BIN / node, Path(place) / "vitrine-node")
        with (
            running(brokers=brokers, programs=Path(traced)) as one,
            running(brokers=brokers, programs=Path(untraced)) as other,
        ):
            yield one, other


def light_writes(cluster, topic, writers, batch, records):
    """Several writers take turns at one partition, so that no two of their notes can merge."""
    arguments = {"bootstrap": cluster.bootstrap, "topic": topic, "size": 100, "batch": batch}
    with ThreadPoolExecutor(writers) as pool:
        loads = [pool.submit(load, "light-write", records=records // writers, **arguments) for _ in range(writers)]
    return max(each.result()["seconds"] for each in loads)


def light(writers, batch, records):
    def run(cluster, topic):
        seconds = light_writes(cluster, topic, writers, batch, records)
        return seconds + cluster.load("light-read", topic=topic, records=records)["seconds"]

    return run


def large_batches(cluster, topic):
    seconds = cluster.load("write", topic=topic, size=10_000, codec="none", records=20_000)["seconds"]
    return seconds + cluster.load("read", topic=topic, records=20_000)["seconds"]


def paced_records(cluster, topic):
    cluster.load("stream", topic=topic, rate=2000, records=2000)


# By name: the brokers, the partitions, and a load that returns its seconds, unless it keeps a pace.
LOADS = {
    "One broker, large batches": (1, 1, light(1, 5000, 3_000_000)),
    "One broker, single records": (1, 1, light(1, 1, 40_000)),
    "One broker, single records of two writers": (1, 1, light(2, 1, 40_000)),
    "Three brokers, large batches": (3, 6, large_batches),
    "Three brokers, single records with a consumer": (3, 6, paced_records),
}


def one_round(cluster, partitions, run):
    topic = f"bench-{next(numbers)}"
    cluster.create([topic], partitions, replicas=len(cluster.ports))
    before = cluster.cpu_seconds()
    seconds = run(cluster, topic)
    # The supervisor reads the last notes a tenth of a second later.
    time.sleep(0.15)
    cpu = cluster.cpu_seconds() - before
    discard(cluster, topic)
    return seconds, cpu


def extra(pairs):
    """The median of the pairs' ratios, and their quartiles, which show the machine's noise."""
    if pairs[0][0] is None:
        return ""
    low, median, high = statistics.quantiles([100 * (traced / untraced - 1) for traced, untraced in pairs])
    return f"{median:+.1f} ({low:+.1f} to {high:+.1f})"


def cost(pairs=PAIRS):
    """In short rounds by turns, and each first in half of them, so that a slow spell falls on both."""
    rows = []
    for name, (brokers, partitions, run) in LOADS.items():
        rounds = []
        with twins(brokers) as clusters:
            for turn in range(1 + pairs):
                taken = {each: one_round(each, partitions, run) for each in clusters[:: 1 if turn % 2 else -1]}
                rounds.append([taken[each] for each in clusters])
        # The first pair only warms them up.
        seconds, cpu = zip(*(zip(*pair) for pair in rounds[1:]))
        rows.append([name, extra(seconds), extra(cpu)])
    show(["Written and read", "More time with the trace, %", "More CPU of the cluster, %"], rows)


def memory(minutes=3):
    """Under the load that leaves most notes, from clients that keep ending and starting."""
    rows = []
    with twins(3) as clusters:
        for cluster in clusters:
            limits = ("--set", "retention.bytes=20000000", "--set", "segment.bytes=10000000")
            cluster.ctl("topics", "create", "endless", "--partitions", 1, *limits)
            cluster.ctl("topics", "create", "paced", "--partitions", 6, *limits)
            cluster.settle(["endless", "paced"])
        idle = [each.memory() for each in clusters]
        began = time.monotonic()
        for sample in range(1, 7):
            while time.monotonic() < began + minutes * 10 * sample:
                for cluster in clusters:
                    churn(cluster)
            traced, untraced = (each.memory() - before for each, before in zip(clusters, idle))
            supervisor = memory_of(clusters[0].pids()[0])
            elapsed = (time.monotonic() - began) / 60
            rows.append([number(elapsed), *(f"{each:.1f}" for each in (traced, traced - untraced, supervisor))])
    show(["Minutes", "Growth of the cluster, MB", "Of that, the trace", "The whole supervisor, MB"], rows)


def churn(cluster):
    leader = leader_of(cluster, "endless")
    arguments = {"bootstrap": f"127.0.0.1:{cluster.ports[leader]}", "topic": "endless", "size": 100, "batch": 1}
    with ThreadPoolExecutor(2) as pool:
        for each in [pool.submit(load, "light-write", records=5000, **arguments) for _ in range(2)]:
            each.result()
    cluster.load("write", topic="paced", size=100, codec="none", records=10_000)
    # Asking keeps the doctor at work too.
    cluster.ctl("ledger")


def leader_of(cluster, topic):
    return cluster.admin().list_topics(topic, timeout=10).topics[topic].partitions[0].leader


def shown_at(watcher, code, topic, patience=30):
    while select.select([watcher.stdout], [], [], patience)[0]:
        line = json.loads(watcher.stdout.readline())
        if (line["code"], line["topic"]) == (code, topic):
            return line["time"]
    raise TimeoutError(f"no finding {code} on {topic} has shown")


def refuse_a_record(cluster, topic):
    """Returns when the record was sent."""
    settings = {"message.max.bytes": 3_000_000, "client.id": topic, "log_level": 0}
    producer = Producer({"bootstrap.servers": cluster.bootstrap} | settings)
    write_one(producer, topic)
    began = time.time() * 1000
    producer.produce(topic, b"v" * 2_000_000)
    producer.flush()
    return began


def lose_a_record(cluster, topic):
    """Returns when a broker without the record was elected."""
    leader = leader_of(cluster, topic)
    producer = eager_producer(cluster, {"acks": 1, "client.id": topic})
    write_one(producer, topic)
    cluster.ctl("isolate", leader)
    write_one(producer, topic)
    cluster.ctl("kill", leader)
    write_one(producer, topic)
    elections = (each for each in cluster.events() if each["type"] == "leader_changed")
    return next(each["time"] for each in elections if topic in each["what"].replace("-0", " ").split())


def delays(rounds=ROUNDS):
    figures = Figures("The trace")
    with running() as cluster:
        command = load_command("findings", dir=cluster.directory)
        with beside(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as watcher:
            shown_at(watcher, "", "")
            for _ in range(rounds):
                for code, provoke in (("request_refused", refuse_a_record), ("records_lost", lose_a_record)):
                    topic = new_topic(cluster, 1)
                    evidence = provoke(cluster, topic)
                    figures.add(f"From its evidence to {code} in a view, ms", shown_at(watcher, code, topic) - evidence)
                    cluster.ctl("recover")
                    cluster.settle()
        topic = new_topic(cluster)
        cluster.load("stream", topic=topic, rate=5000, records=25_000)
        for offset in range(0, 5000, 250):
            began = time.monotonic()
            [record] = json.loads(cluster.ctl("trace", f"{topic}:0", offset))["records"]
            figures.add("vitrinectl trace, from its start to its end, ms", (time.monotonic() - began) * 1000)
            if "fetched" not in (step["type"] for step in record["steps"]):
                raise AssertionError(f"the trace has not seen offset {offset} fetched")
    show_alone(figures)


def trace():
    cost()
    memory()
    delays()
