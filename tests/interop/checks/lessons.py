"""The lessons that need only kill, freeze and restart, played on Apache Kafka with librdkafka."""

import json
import tempfile
import threading
import time
from contextlib import ExitStack, suppress

from confluent_kafka import Consumer, KafkaException, Producer, TopicPartition
from confluent_kafka.admin import AdminClient, NewTopic

from clients import kcat
from harness import PATIENCE_SECONDS, Failure, check, eventually, expect
from harness.apache import ApacheKafka
from harness.processes import run

# Broker 1 is the controller, so it holds no replica and is left alone.
LEADER, FOLLOWER, OTHER = 2, 3, 4
QUIET = {"log_level": 0}


class Orders:
    """A topic of one partition, which gets ten records a second in a `with` block."""

    def __init__(self, kafka, name, acks="all", replicas=3, settings=None):
        self._kafka, self._name = kafka, name
        self._admin = AdminClient(
            {"bootstrap.servers": f"127.0.0.1:{kafka.ports[1]}"} | QUIET
        )
        self._replicas = [LEADER, FOLLOWER, OTHER][:replicas]
        topic = NewTopic(
            name,
            1,
            replica_assignment=[self._replicas],
            config={"min.insync.replicas": str(replicas - 1)} | (settings or {}),
        )
        eventually(lambda: len(self._admin.list_topics().brokers), 4, "brokers")
        self._admin.create_topics([topic])[name].result()
        self._producer = Producer(
            {"bootstrap.servers": kafka.bootstrap, "acks": acks} | QUIET
        )
        self._ending = threading.Event()
        self._writer = threading.Thread(target=self._write)
        self.acknowledged = []

    def __enter__(self):
        self._writer.start()
        return self

    def __exit__(self, *_):
        self._ending.set()
        self._writer.join()

    def _write(self):
        def note(error, message):
            if error is None:
                self.acknowledged.append(message.value().decode())

        number = 0
        while not self._ending.wait(0.1):
            number += 1
            self._producer.produce(self._name, str(number), on_delivery=note)
            self._producer.poll(0)
        self._producer.flush(PATIENCE_SECONDS)

    def partition(self):
        for _ in range(PATIENCE_SECONDS):
            with suppress(KafkaException):  # It may have asked the frozen broker.
                topic = self._admin.list_topics(self._name, 1).topics[self._name]
                return topic.partitions[0]
        raise Failure(f"no broker describes {self._name}")

    def await_isr(self, size):
        eventually(lambda: len(self.partition().isrs), size, "the ISR's size")

    def seconds_to_lead(self, verb, old):
        """From doing that to the leader until another broker leads."""
        start = time.monotonic()
        self._kafka.act(verb, old)
        eventually(lambda: self.partition().leader in (old, -1), False, "a new leader")
        return time.monotonic() - start

    def high_watermark(self):
        leader = f"127.0.0.1:{self._kafka.ports[LEADER]}"
        reader = Consumer({"bootstrap.servers": leader, "group.id": "none"} | QUIET)
        try:
            return reader.get_watermark_offsets(TopicPartition(self._name, 0))[1]
        finally:
            reader.close()

    def has_lost(self):
        self.__exit__()
        self.await_isr(len(self._replicas))
        return bool(set(self.acknowledged) - set(kcat.values(self._kafka, self._name)))


def flowing(stack, *topics):
    for topic in topics:
        stack.enter_context(topic)
    eventually(lambda: all(len(t.acknowledged) > 20 for t in topics), True, "traffic")
    return topics


def acks_0(kafka, stack):
    cause, cure = flowing(stack, Orders(kafka, "acks-0", 0), Orders(kafka, "not-0"))
    kafka.act("freeze", LEADER)
    time.sleep(3)
    cure.seconds_to_lead("kill", LEADER)
    kafka.act("start", LEADER)
    return [cause.has_lost(), cure.has_lost()]


def acks_1(kafka, stack):
    cause, cure = flowing(stack, Orders(kafka, "acks-1", 1), Orders(kafka, "not-1"))
    for follower in (FOLLOWER, OTHER):
        kafka.act("freeze", follower)
    time.sleep(2)
    kafka.act("kill", LEADER)
    for follower in (FOLLOWER, OTHER):
        kafka.act("thaw", follower)
    cure.await_isr(2)
    kafka.act("start", LEADER)
    return [cause.has_lost(), cure.has_lost()]


def unclean_election(kafka, stack):
    unclean = {"unclean.leader.election.enable": "true"}
    cause, cure = flowing(
        stack,
        Orders(kafka, "unclean", replicas=2, settings=unclean),
        Orders(kafka, "clean", replicas=2),
    )
    kafka.act("kill", FOLLOWER)
    cause.await_isr(1)
    time.sleep(3)
    kafka.act("kill", LEADER)
    kafka.act("start", FOLLOWER)
    eventually(lambda: cause.partition().leader, FOLLOWER, "the unclean leader")
    expect(cure.partition().leader, -1, "the leader without unclean election")
    kafka.act("start", LEADER)
    return [cause.has_lost(), cure.has_lost()]


def stop_or_kill(kafka, stack):
    [orders] = flowing(stack, Orders(kafka, "stop-or-kill"))
    expect(orders.seconds_to_lead("stop", LEADER) < 3, True, "a quick handover")
    kafka.act("start", LEADER)
    orders.await_isr(3)
    second = orders.partition().leader
    expect(orders.seconds_to_lead("kill", second) > 6, True, "a session's wait")
    kafka.act("start", second)
    return [orders.has_lost()]


def high_watermark(kafka, stack):
    [orders] = flowing(stack, Orders(kafka, "high-watermark", 1))
    kafka.act("freeze", FOLLOWER)
    time.sleep(4)
    stalled = orders.high_watermark()
    expect(len(orders.acknowledged) - stalled > 25, True, "records above the mark")
    orders.await_isr(2)
    eventually(lambda: orders.high_watermark() > stalled + 50, True, "a jump")
    kafka.act("thaw", FOLLOWER)
    return [orders.has_lost()]


def losses_in_lesson(cluster, name):
    command = [f"{cluster.bin_dir}/vitrinectl", "scenario", "run", name, "--json"]
    result = json.loads(run(command))
    return [each["ledger"]["lost"] > 0 for each in (result, result.get("cure")) if each]


@check("Lessons: five have the same outcome on Apache Kafka")
def lessons_hold(cluster):
    with (
        tempfile.TemporaryDirectory(prefix="vitrine-lessons-") as directory,
        ApacheKafka(directory, {}, brokers=4) as kafka,
    ):
        for play in (acks_0, acks_1, unclean_election, stop_or_kill, high_watermark):
            name = play.__name__.replace("_", "-")
            with ExitStack() as stack:
                on_kafka = play(kafka, stack)
            expect(on_kafka, losses_in_lesson(cluster, name), f"losses in {name}")
