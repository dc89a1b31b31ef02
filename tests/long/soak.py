"""librdkafka's transactions on a live cluster, under random faults that stay within the promises.

Usage: soak.py VITRINECTL [MINUTES [SEED]]

A source writes numbered records in transactions, and aborts some. A processor copies them
exactly once. In the end both topics must hold each number once, and in order.
"""

import json
import random
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor

from confluent_kafka import Consumer, KafkaException, Producer, TopicPartition
from confluent_kafka.admin import AdminClient, NewTopic

PARTITIONS = 3
BROKERS, CONTROLLERS = [1, 2, 3], [101, 102, 103]
PATIENCE_SECONDS = 180


def retried(call):
    while True:
        try:
            return call()
        except KafkaException as failure:
            if not failure.args[0].retriable():
                raise


def transact(producer, write, commit=True):
    """Returns whether it was committed. An error that neither ends raises."""
    producer.begin_transaction()
    try:
        write()
        if commit:
            retried(lambda: producer.commit_transaction(30))
            return True
        producer.flush(30)
    except KafkaException as failure:
        if not failure.args[0].txn_requires_abort():
            raise
    retried(lambda: producer.abort_transaction(30))
    return False


class Soak:
    def __init__(self, program, directory, seed):
        self.command = [program, "--dir", directory, "--json"]
        self.random = random.Random(seed)
        self.stop_writing, self.stop_copying = threading.Event(), threading.Event()
        self.faults, self.outcomes = Counter(), Counter()
        bootstrap = self.ctl("up", "--port", 0, "--detach")["bootstrap"]
        self.common = {"bootstrap.servers": bootstrap, "log_level": 0}

    def ctl(self, *words):
        command = [*self.command, *map(str, words)]
        return json.loads(
            subprocess.run(command, capture_output=True, check=False).stdout
        )

    def producer(self, name):
        own = {"transactional.id": name, "transaction.timeout.ms": 300_000}
        producer = Producer(self.common | own | {"reconnect.backoff.max.ms": 500})
        retried(lambda: producer.init_transactions(30))
        return producer

    def consumer(self, group):
        own = {
            "group.id": group,
            "auto.offset.reset": "earliest",
            "enable.auto.commit": False,
        }
        return Consumer(
            self.common
            | own
            | {"session.timeout.ms": 10_000, "reconnect.backoff.max.ms": 500}
        )

    def source(self):
        """Returns how many records it has committed to each partition."""

        def write():
            for number in range(written, written + 10):
                for partition in range(PARTITIONS):
                    producer.produce("in", str(number), partition=partition)

        producer, written = self.producer("source"), 0
        while not self.stop_writing.wait(0.05):
            committed = transact(producer, write, self.outcomes.total() % 10 > 0)
            self.outcomes[committed] += 1
            written += 10 if committed else 0
        return written

    def processor(self):
        def write():
            for record in records:
                producer.produce("out", record.value(), partition=record.partition())
            ends = {each.partition(): each.offset() + 1 for each in records}
            offsets = [TopicPartition("in", *each) for each in ends.items()]
            retried(lambda: producer.send_offsets_to_transaction(offsets, group, 30))

        producer, consumer = self.producer("processor"), None
        while not self.stop_copying.is_set():
            if consumer is None:
                consumer = self.consumer("copiers")
                consumer.subscribe(["in"])
            # One record for each call, since a rebalance may come within a call.
            first = consumer.poll(0.2)
            if first is None or first.error():
                continue
            group, records = consumer.consumer_group_metadata(), [first]
            while (
                len(records) < 500 and (more := consumer.poll(0)) and not more.error()
            ):
                records.append(more)
            committed = transact(producer, write)
            self.outcomes[committed] += 1
            if not committed:  # A new consumer starts from the committed offsets.
                consumer.close()
                consumer = None

    def is_whole(self):
        partitions = [
            p for topic in self.ctl("status")["topics"] for p in topic["partitions"]
        ]
        return all(len(each["isr"]) == len(each["replicas"]) for each in partitions)

    def storm(self):
        """Up to three faults at once, of which only one broker's may lose data."""
        pick = self.random.choice
        fragile = pick(BROKERS)
        for _ in range(self.random.randint(1, 3)):
            node, other = self.random.sample(BROKERS + CONTROLLERS, 2)
            broker, ms = pick(BROKERS), pick([20, 300, 2000])
            fault = pick(
                [
                    ["kill", node],
                    ["stop", node],
                    ["freeze", node],
                    ["isolate", node],
                    ["fill-disk", node],
                    ["power-cut", pick([fragile, fragile, *CONTROLLERS])],
                    ["wipe", fragile],
                    ["cut", node, other],
                    ["cut", node, other, "--one-way"],
                    ["delay", node, other, ms],
                    ["delay", broker, "clients", ms],
                    ["slow-replica", broker, ms],
                    [
                        "lose-reply",
                        broker,
                        "--count",
                        3,
                        "--of",
                        pick(["produce", "end-txn"]),
                    ],
                ]
            )
            self.faults[fault[0]] += "error" not in self.ctl(*fault)
            time.sleep(self.random.uniform(0, 4))
        deadline = time.monotonic() + PATIENCE_SECONDS
        while "error" in self.ctl("recover") or time.sleep(1) or not self.is_whole():
            if time.monotonic() > deadline:
                raise TimeoutError("The cluster did not heal.")

    def read(self, topic, count):
        """Until it has `count` of each partition, and then a while for any that repeat."""
        consumer, values = self.consumer("judge"), defaultdict(list)
        consumer.assign([TopicPartition(topic, each, 0) for each in range(PARTITIONS)])
        while records := consumer.consume(
            10_000, 5 if sum(map(len, values.values())) >= count * PARTITIONS else 30
        ):
            for record in records:
                values[record.partition()].append(int(record.value()))
        consumer.close()
        return [values[each] for each in range(PARTITIONS)]

    def play(self, minutes):
        admin = AdminClient(self.common)
        for made in admin.create_topics(
            [NewTopic(name, PARTITIONS, 3) for name in ("in", "out")]
        ).values():
            made.result()
        end = time.monotonic() + 60 * minutes
        with ThreadPoolExecutor() as pool:
            source, processor = pool.submit(self.source), pool.submit(self.processor)
            try:
                while (
                    time.monotonic() < end
                    and not source.done()
                    and not processor.done()
                ):
                    self.storm()
                self.stop_writing.set()
                count = source.result()
                topics = {topic: self.read(topic, count) for topic in ("in", "out")}
            finally:
                self.stop_writing.set()
                self.stop_copying.set()
            processor.result()
        print(f"{self.faults.total()} faults: {dict(self.faults)}")
        print(
            f"{self.outcomes[True]} transactions were committed, and {self.outcomes[False]} aborted."
        )
        exact = count > 0
        for topic, partitions in topics.items():
            right = partitions == [list(range(count))] * PARTITIONS
            exact &= right
            print(
                f"{topic}: {sum(map(len, partitions))} of {count * PARTITIONS} records, {'each once and in order' if right else 'WRONG'}"
            )
        return exact


def main(program, minutes=20, seed=1):
    with tempfile.TemporaryDirectory(prefix="vitrine-soak-") as directory:
        soak = Soak(program, directory, int(seed))
        try:
            return 0 if soak.play(float(minutes)) else 1
        finally:
            soak.ctl("down")


sys.exit(main(*sys.argv[1:]))
