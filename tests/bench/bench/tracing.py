"""What the trace costs, and how soon it answers."""

import json
import math
import os
import select
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path

from confluent_kafka import Producer

from bench.alone import beside, running
from bench.clusters import BIN, cpu_of, load, load_command, memory_of
from bench.side_by_side import ROUNDS, eager_producer, new_topic, write_one
from bench.table import Figures, show, show_alone

TRACED, UNTRACED = True, False
PAIRS = 8
# For 95%, with two degrees of freedom fewer than there are pairs.
STUDENTS_T = 2.45
SAMPLES = 12
VISITORS_A_SECOND = 15

# In each of its `turns`, a cluster gets so many `batches` of `batch` records. Each writer keeps `flight` of them open.
SINGLE = {"batch": 1, "batches": 100, "turns": 900, "warming": 20, "writers": 1, "flight": 4, "readers": 0}
LARGE = SINGLE | {"batch": 5000, "batches": 2, "turns": 400, "warming": 4, "readers": 1}
# By name: the brokers, and the shape of the load.
LOADS = {
    "One broker, large batches with a consumer": (1, LARGE),
    "One broker, single records": (1, SINGLE),
    "One broker, single records of four writers": (1, SINGLE | {"writers": 4, "flight": 1, "warming": 600}),
    "Three brokers, large batches with a consumer": (3, LARGE | {"turns": 160}),
    "Three brokers, single records with a consumer": (3, SINGLE | {"batches": 20, "turns": 500, "readers": 1}),
}


@contextmanager
def twins(brokers, nodes=(TRACED, UNTRACED)):
    """Two clusters of the same programs. An untraced node has no notebook, so the trace gets nothing from it."""
    with ExitStack() as stack:
        clusters = []
        for is_traced in nodes:
            # A supervisor runs the vitrine-node beside it. Both get copies, so that neither shares pages.
            place = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            shutil.copy(BIN / "vitrinectl", place)
            shutil.copy(BIN / "vitrine-untraced-node", place / "vitrine-node")
            if is_traced:
                (place / "traced").touch()
            clusters.append(stack.enter_context(running(brokers=brokers, programs=place)))
        yield clusters


@contextmanager
def one_core():
    """For all that starts meanwhile. Two cores of a virtual machine are seldom equally fast.

    No process is interrupted by one that it wakes. That happens by chance, and changes the cost of a request.
    """
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(cores)})
    os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
    try:
        yield
    finally:
        os.sched_setscheduler(0, os.SCHED_OTHER, os.sched_param(0))
        os.sched_setaffinity(0, cores)


def extra_work(clusters, shape):
    """What the first takes over what the second does: in time, in CPU of the nodes, and with the supervisor's."""
    for cluster in clusters:
        cluster.create(["turns"], 1, replicas=len(cluster.ports))
    leaders = ",".join(address_of(each, "turns") for each in clusters)

    def run(turns):
        ratio = load("turns", leaders=leaders, topic="turns", size=100, **shape | {"turns": turns})["ratio"]
        # The supervisor reads the last notes a tenth of a second later.
        time.sleep(0.15)
        return ratio, [[cpu_of(pid) for pid in each.pids()] for each in clusters]

    # Where notes cannot merge, warming fills the trace, so that it then has to make room.
    _, before = run(shape["warming"])
    ratio, after = run(shape["turns"])
    one, other = ([end - start for start, end in zip(*each)] for each in zip(before, after))
    return ratio, sum(one[1:]) / sum(other[1:]), sum(one) / sum(other)


def extra(ratios):
    """Their mean, and its 95% confidence interval. What going first costs cancels out, so it is no part of that."""
    variance = statistics.mean(statistics.variance(ratios[first::2]) for first in (0, 1))
    mean = 100 * (statistics.mean(ratios) - 1)
    margin = 100 * STUDENTS_T * math.sqrt(variance / len(ratios))
    return f"{mean:+.1f} ({mean - margin:+.1f} to {mean + margin:+.1f})"


def cost_of(brokers, shape, nodes):
    """Each pair is started anew, since a process keeps the luck of where its memory lies."""
    pairs = []
    for pair in range(PAIRS):
        order = 1 if pair % 2 else -1
        with one_core(), twins(brokers, nodes[::order]) as clusters:
            pairs.append([ratio**order for ratio in extra_work(clusters, shape)])
    return [extra(each) for each in zip(*pairs)]


def cost():
    rows = [[name, *cost_of(*each, (TRACED, UNTRACED))] for name, each in LOADS.items()]
    rows.append(["Control: single records, neither traced", *cost_of(1, SINGLE, (UNTRACED, UNTRACED))])
    show(["Load", "More time, %", "More CPU of the nodes, %", "More CPU with the supervisor's, %"], rows)


def receive_visitors(cluster, first):
    """For ten seconds."""
    places = {"leader": address_of(cluster, "visited"), "coordinator": address_of(cluster, "__consumer_offsets")}
    shape = {"topic": "visited", "size": 100, "batch": 1, "batches": 20}
    load("visitors", first=first, count=10 * VISITORS_A_SECOND, rate=VISITORS_A_SECOND, **places, **shape)
    # Asking keeps the doctor at work too.
    cluster.ctl("ledger")


def memory(minutes=3):
    """At a modest pace, under notes that cannot merge, and clients and groups that keep coming and going."""
    rows = []
    with twins(3) as clusters, ThreadPoolExecutor(2) as pool:
        for cluster in clusters:
            limits = ("--set", "retention.bytes=5000000", "--set", "segment.bytes=2000000")
            cluster.ctl("topics", "create", "visited", "--partitions", 1, *limits)
            cluster.create(["__consumer_offsets"], 1)
            cluster.settle(["visited"])
        idle = [each.memory() for each in clusters]
        began, visitors = time.monotonic(), 0
        for sample in range(1, SAMPLES + 1):
            while time.monotonic() < began + 60 * minutes * sample / SAMPLES:
                list(pool.map(receive_visitors, clusters, [visitors, visitors]))
                visitors += 10 * VISITORS_A_SECOND
            traced, untraced = (each.memory() - before for each, before in zip(clusters, idle))
            sizes = (traced, traced - untraced, memory_of(clusters[0].pids()[0]))
            rows.append([f"{(time.monotonic() - began) / 60:.1f}", f"{visitors:,}", *(f"{mb:.1f}" for mb in sizes)])
            print(*rows[-1], file=sys.stderr, flush=True)
    show(["Minutes", "Groups so far", "Growth of the cluster, MB", "Of that, the trace", "The supervisor, MB"], rows)


def address_of(cluster, topic):
    return f"127.0.0.1:{cluster.ports[leader_of(cluster, topic)]}"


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
