"""The same loads on Apache Kafka and on Vitrine, in turn."""

import itertools
import os
import signal
import time

from confluent_kafka import KafkaException, Producer
from confluent_kafka.admin import AdminClient, ConfigResource

from bench.clusters import EAGER, Kafka, Vitrine
from bench.table import Figures, show_alone, show_beside

ROUNDS = 5
SLOW_ROUNDS = 3
PARTITIONS = 6
# By name: the bytes in a record, the codec, and the records in a round.
WRITES = {
    "10 KB": (10_000, "none", 50_000),
    "10 KB zstd": (10_000, "zstd", 25_000),
    "100 B": (100, "none", 2_000_000),
    "100 B zstd": (100, "zstd", 1_500_000),
}
numbers = itertools.count()


def new_topic(cluster, partitions=PARTITIONS):
    topic = f"bench-{next(numbers)}"
    cluster.create([topic], partitions)
    return topic


def eager_producer(cluster, more=()):
    settings = {"bootstrap.servers": cluster.bootstrap, "linger.ms": 0, "retry.backoff.ms": 10}
    return Producer(settings | EAGER | dict(more))


def write_one(producer, topic):
    while True:
        outcomes = []
        producer.produce(topic, b"v", on_delivery=lambda error, _, outcomes=outcomes: outcomes.append(error))
        while not outcomes:
            producer.poll(1)
        if outcomes == [None]:
            return


def cold_start(cluster, figures):
    began = time.monotonic()
    cluster.launch()
    write_one(eager_producer(cluster), "first")
    figures.add("Cold start to first acknowledged record, ms", (time.monotonic() - began) * 1000)
    cluster.settle()
    time.sleep(3)
    figures.add("Memory of the idle cluster, MB", cluster.memory())


def throughput(cluster, figures):
    for name, (size, codec, records) in WRITES.items():
        topic = new_topic(cluster)
        megabytes = size * records / 1e6
        written = cluster.load("write", topic=topic, size=size, codec=codec, records=records)
        figures.add(f"Write, {name}, MB/s", megabytes / written["seconds"])
        if name == "10 KB":
            figures.add("Broker CPU per GB written, s", written["cpu"] * 1000 / megabytes)
            read = cluster.load("read", topic=topic, records=records)
            figures.add("Read, 10 KB, MB/s", megabytes / read["seconds"])
            figures.add("Broker CPU per GB read, s", read["cpu"] * 1000 / megabytes)
        discard(cluster, topic)


def queue(cluster, figures):
    """Four members of a share group accept what was written in batches of 16 KB, Java's default."""
    topic, records = new_topic(cluster), 2_000_000
    cluster.load("write", topic=topic, size=100, codec="none", records=records, batch=16_384)
    # The writer begins with one more in each partition.
    moved = cluster.load("share-read", topic=topic, records=records + PARTITIONS, members=4)
    figures.add("Share group, 100 B, records/s", records / moved["seconds"])
    figures.add("Broker CPU per million records of a share group, s", moved["cpu"] * 1e6 / records)
    discard(cluster, topic)


def queue_rounds(cluster, figures, warm_up_seconds):
    warm = time.monotonic() + warm_up_seconds
    while time.monotonic() < warm:
        queue(cluster, Figures(f"{figures.name}, warming up"))
    for _ in range(ROUNDS):
        queue(cluster, figures)


def discard(cluster, topic):
    """So that no round pays for the one before."""
    cluster.delete(topic)
    deadline = time.monotonic() + 10
    while any(cluster.directory.glob(f"*/{topic}-*")) and time.monotonic() < deadline:
        time.sleep(0.1)
    time.sleep(0.3)


def latency(cluster, figures):
    topic = new_topic(cluster)
    figures.add("p99 of one acknowledged write, ms", cluster.load("ping", topic=topic, records=5000)["p99"] * 1000)
    streamed = cluster.load("stream", topic=new_topic(cluster), rate=10_000, records=30_000)
    figures.add("p99 end to end at 10,000 records a second, ms", streamed["p99"] * 1000)


def leader_failover(cluster, figures, measure, how=signal.SIGKILL):
    topic = new_topic(cluster, 1)
    # Otherwise it would wait a minute for a frozen broker's answer.
    impatient = {"socket.timeout.ms": 200, "request.timeout.ms": 200} if how == signal.SIGSTOP else {}
    producer = eager_producer(cluster, impatient)
    write_one(producer, topic)
    leader = producer.list_topics(topic).topics[topic].partitions[0].leader
    pid = cluster.pid(leader)
    time.sleep(0.5)
    began = time.monotonic()
    os.kill(pid, how)
    write_one(producer, topic)
    figures.add(measure, (time.monotonic() - began) * 1000)
    if how == signal.SIGSTOP:
        os.kill(pid, signal.SIGCONT)
    else:
        cluster.start(leader)
    cluster.settle()


def controller_failover(cluster, figures, measure):
    topic = new_topic(cluster, 1)
    active = cluster.active_controller()
    pid = cluster.pid(active)
    survivor = next(node for node in cluster.ports if node != active)
    admin = AdminClient({"bootstrap.servers": cluster.bootstrap} | EAGER)

    def change(days):
        resource = ConfigResource("topic", topic, {"retention.ms": days * 86_400_000})
        while True:
            try:
                return admin.alter_configs([resource], broker=survivor)[resource].result()
            except KafkaException:
                continue

    change(1)
    time.sleep(0.5)
    began = time.monotonic()
    os.kill(pid, signal.SIGKILL)
    change(2)
    figures.add(measure, (time.monotonic() - began) * 1000)
    cluster.start(active)
    cluster.settle()


def touch_partitions(cluster, count):
    """Creates topics of 100 partitions, writes to each partition, and returns the seconds that it took."""
    topics = [f"wide-{next(numbers)}" for _ in range(count // 100)]
    began = time.monotonic()
    cluster.create(topics, 100)
    producer = Producer({"bootstrap.servers": cluster.bootstrap, "message.timeout.ms": 900_000, "log_level": 0})
    # Without this, librdkafka looks for a new topic only once a second.
    producer.list_topics()
    outcomes = []
    for topic, partition in itertools.product(topics, range(100)):
        producer.produce(topic, b"v", partition=partition, on_delivery=lambda error, _: outcomes.append(error))
    while len(outcomes) < count:
        producer.poll(0.01)
    if any(outcomes):
        raise KafkaException(next(filter(None, outcomes)))
    return time.monotonic() - began


def many_partitions(cluster, figures):
    figures.add("5,000 partitions: create, and write to each, s", touch_partitions(cluster, 5000))
    figures.add("5,000 partitions: memory, MB", cluster.memory())


KILLED_LEADER = "SIGKILL of a leader to the next acknowledged write, ms"
FROZEN_LEADER = "SIGSTOP of a leader to the next acknowledged write, ms"
KILLED_CONTROLLER = "SIGKILL of the active controller to the next metadata change, ms"


def failovers(cluster, figures):
    cluster.launch()
    cluster.settle()
    for _ in range(SLOW_ROUNDS):
        leader_failover(cluster, figures, KILLED_LEADER)
        controller_failover(cluster, figures, KILLED_CONTROLLER)
    leader_failover(cluster, figures, FROZEN_LEADER, signal.SIGSTOP)


def measure(make, name, warm_up_seconds):
    figures = Figures(name)
    for _ in range(SLOW_ROUNDS - 1):
        with make() as cluster:
            cold_start(cluster, figures)
    with make() as cluster:
        cold_start(cluster, figures)
        warm = time.monotonic() + warm_up_seconds
        while time.monotonic() < warm:
            throughput(cluster, Figures(f"{name}, warming up"))
            latency(cluster, Figures(f"{name}, warming up"))
        for _ in range(ROUNDS):
            throughput(cluster, figures)
            latency(cluster, figures)
        queue_rounds(cluster, figures, warm_up_seconds / 2)
        # While it is still warm.
        many_partitions(cluster, figures)
    with make() as cluster:
        failovers(cluster, figures)
    return figures


def measure_vitrine():
    return measure(lambda: Vitrine(descriptors=1024), "Vitrine", 1)


def beside_kafka():
    show_beside(measure(Kafka, "Kafka", 120), measure_vitrine())


def queues_beside_kafka():
    def measured(cluster, warm_up_seconds):
        figures = Figures(cluster.name)
        with cluster:
            cluster.launch()
            cluster.settle()
            queue_rounds(cluster, figures, warm_up_seconds)
        return figures

    show_beside(measured(Kafka(), 90), measured(Vitrine(), 1))


def vitrine_only():
    show_alone(measure_vitrine())


def kafka_timing():
    figures = Figures("Vitrine with kafka timing")
    with Vitrine("--timing", "kafka") as cluster:
        failovers(cluster, figures)
    show_alone(figures)
