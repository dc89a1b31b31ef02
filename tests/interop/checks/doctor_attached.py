"""What the doctor finds in Apache Kafka, read from the attached window."""

import itertools
import tempfile
from contextlib import ExitStack, closing, suppress

from confluent_kafka import Consumer, KafkaException, Producer
from confluent_kafka.admin import AdminClient, NewPartitions, NewTopic

from checks.attach import window_of
from harness import check, eventually, expect
from harness.apache import ApacheKafka

SMALL = {
    "offsets.topic.num.partitions": 1,
    "offsets.topic.replication.factor": 1,
    "transaction.state.log.num.partitions": 1,
    "transaction.state.log.replication.factor": 1,
    "transaction.state.log.min.isr": 1,
    "group.initial.rebalance.delay.ms": 0,
}
# The topic or the group that each finding must name. None may name `sound`.
SUBJECTS = {
    "weak_topic": "lonely",
    "hot_partition": "skewed",
    "idle_members": "crowded",
    "unowned_partitions": "grown",
    "mixed_subscriptions": "mixed",
    "lag_growing": "slow",
    "rebalance_loop": "restless",
    "never_commits": "forgetful",
    "blocked_by_transaction": "blocked",
}
PARTITIONS = {"sound": 3, "skewed": 3, "restless": 2}


class Applications(ExitStack):
    """Each group reads the topic of its own name."""

    def __init__(self, bootstrap):
        super().__init__()
        self._common = {"bootstrap.servers": bootstrap, "log_level": 0}
        self._admin = AdminClient(self._common)
        eventually(lambda: len(self._admin.list_topics().brokers), 2, "brokers")
        for name in [*SUBJECTS.values(), "sound"]:
            replicas = 1 if name == "lonely" else 2
            topic = NewTopic(name, PARTITIONS.get(name, 1), replicas)
            self._admin.create_topics([topic])[name].result()
        self._producer = Producer(self._common)
        till = {"transactional.id": "till", "transaction.timeout.ms": 600_000}
        self._owner = Producer(self._common | till)
        self._owner.init_transactions()
        groups = "sound sound crowded crowded grown mixed blocked restless".split()
        self._diligent = [*map(self._member, groups), self._member("mixed", "lonely")]
        self._slow, self._forgetful = self._member("slow"), self._member("forgetful")
        self._visitor = self._member("restless")
        self._steps = itertools.count()

    def _member(self, group, topic=None):
        own = {"auto.offset.reset": "earliest", "enable.auto.commit": False}
        own |= {"group.id": group, "heartbeat.interval.ms": 300}
        consumer = self.enter_context(closing(Consumer(self._common | own)))
        consumer.subscribe([topic or group])
        return consumer

    def begin(self):
        def has_begun():
            self.step()
            return all(each.assignment() for each in self._diligent[4:7])

        self._producer.produce("blocked", "order")
        self._producer.flush()
        eventually(has_begun, True, "assignments")
        self._admin.create_partitions([NewPartitions("grown", 2)])["grown"].result()
        self._owner.begin_transaction()
        self._owner.produce("blocked", "refund")
        self._owner.flush()

    def step(self):
        for topic, number in itertools.product(
            ("sound", "skewed", "slow", "forgetful"), range(30)
        ):
            self._producer.produce(
                topic, "order", "big" if topic == "skewed" else str(number)
            )
        self._producer.flush()
        for consumer in (*self._diligent, self._slow):
            if consumer.consume(2 if consumer is self._slow else 1000, 0.01):
                with suppress(KafkaException):  # A rebalance may refuse it.
                    consumer.commit(asynchronous=False)
        self._forgetful.consume(1000, 0.01)
        self._visitor.poll(0)
        # Slowly enough for the window's polling to see each rebalance.
        if (turn := next(self._steps) % 16) == 8:
            self._visitor.unsubscribe()
        elif turn == 0:
            self._visitor.subscribe(["restless"])


@check("Attach: the doctor gives each finding that the protocol allows")
def diagnoses(cluster):
    def missing():
        applications.step()
        expect("sound" in (listed := window.text("findingList")), False, listed)
        return {
            code: listed
            for code, subject in SUBJECTS.items()
            if subject not in window.text(f"{code}/what")
        }

    with (
        tempfile.TemporaryDirectory(prefix="vitrine-attach-") as directory,
        ApacheKafka(directory, SMALL, brokers=2) as kafka,
        window_of(cluster) as window,
        Applications(kafka.bootstrap) as applications,
    ):
        window.attach(kafka.bootstrap)
        window.closes("attachDialog")
        window.click("showApplications")
        applications.begin()
        eventually(missing, {}, "findings that are missing")
        window.review("applications")
        listed = window.text("findingList")
        expect(len(listed.splitlines()), len(SUBJECTS), f"findings in\n{listed}")
