"""What a drill finds also happens on Apache Kafka, to the same service under the same strike."""

import json
import os
import subprocess
import tempfile
from collections import Counter
from contextlib import ExitStack, closing, contextmanager

from confluent_kafka import Consumer, KafkaError, Producer, TopicPartition
from confluent_kafka.admin import AdminClient, NewTopic
from kafka.admin import (
    ACL,
    ACLOperation,
    ACLPermissionType,
    KafkaAdminClient,
    ResourcePattern,
    ResourceType,
)

from checks.drills import POOL, SERVICES, commands
from harness import PATIENCE_SECONDS, check, eventually, expect
from harness.apache import ApacheKafka
from harness.drills import drill, fired
from harness.examples import EXAMPLES
from harness.proxy import END_TXN, OFFSET_COMMIT, PRODUCE, Proxy

PARTITIONS = range(3)
WAVE = 12
OWN_CLIENT = "replay"
ONE_NODE = {
    "offsets.topic.replication.factor": 1,
    "offsets.topic.num.partitions": 1,
    "transaction.state.log.replication.factor": 1,
    "transaction.state.log.num.partitions": 1,
    "transaction.state.log.min.isr": 1,
    "authorizer.class.name": "org.apache.kafka.metadata.authorizer.StandardAuthorizer",
    "allow.everyone.if.no.acl.found": "true",
}


class Replay:
    """A service on a Kafka of its own, behind a proxy. No timeout is shortened."""

    def __init__(self, proxy, command, stack):
        self.proxy, self._command = proxy, command
        self.bootstrap = f"127.0.0.1:{proxy.port}"
        own = {"bootstrap.servers": self.bootstrap, "client.id": OWN_CLIENT}
        own["log_level"] = 0
        admin, self._producer = AdminClient(own), Producer(own)
        topics = [NewTopic(name, len(PARTITIONS), 1) for name in ("orders", "payments")]
        for creation in admin.create_topics(topics).values():
            creation.result()
        # It joins no group, and commits nothing.
        group = {"group.id": "billing", "enable.auto.commit": False}
        self._reader = stack.enter_context(closing(Consumer(own | group)))
        self._reader.assign([TopicPartition("payments", p, 0) for p in PARTITIONS])
        self._orders, self._payments = [], []
        self.start()
        stack.callback(self.kill)

    def start(self):
        environment = os.environ | {"KAFKA_BOOTSTRAP_SERVERS": self.bootstrap}
        self._process = subprocess.Popen(
            self._command, env=environment, stderr=subprocess.DEVNULL
        )

    def kill(self):
        self._process.kill()
        self._process.wait()

    def has_exited(self):
        return self._process.poll() is not None

    def write(self, topic, partition, order):
        """Returns the error, if there is one."""
        errors = []
        self._producer.produce(
            topic,
            json.dumps({"id": order}),
            f"customer-{partition}",
            partition,
            lambda error, _: errors.append(error and error.code()),
        )
        self._producer.flush(PATIENCE_SECONDS)
        return errors[0]

    def feed(self):
        for partition in list(PARTITIONS) * (WAVE // len(PARTITIONS)):
            self._orders.append(f"order-{len(self._orders)}")
            expect(self.write("orders", partition, self._orders[-1]), None, "an error")

    def payments(self):
        """The partition and the id of each, as `read_committed` shows them."""
        for each in self._reader.consume(1000, 0):
            if not each.error():
                self._payments.append(
                    (each.partition(), json.loads(each.value())["id"])
                )
        return self._payments

    def has_committed_all(self):
        inputs = [TopicPartition("orders", each) for each in PARTITIONS]
        commits = self._reader.committed(inputs, PATIENCE_SECONDS)
        return sum(max(each.offset, 0) for each in commits) == len(self._orders)

    def flow(self):
        """The services work in order, so once a new wave is through, no older one is under way."""

        def missing():
            return set(self._orders[-WAVE:]) - {order for _, order in self.payments()}

        self.feed()
        eventually(missing, set(), "orders without a payment")
        eventually(self.has_committed_all, True, "all committed")

    def await_payments(self):
        """Until each partition has a wave more."""

        def fewest():
            counts = Counter(partition for partition, _ in self.payments()[known:])
            return min(counts[each] for each in PARTITIONS)

        known = len(self.payments())
        eventually(lambda: fewest() >= WAVE, True, "more payments")

    def harm(self):
        counts = Counter(order for _, order in self.payments())
        kinds = {
            "lost": any(order not in counts for order in self._orders),
            "duplicated": max(counts.values()) > 1,
        }
        return {kind for kind, happened in kinds.items() if happened}


@contextmanager
def on_kafka(command):
    with ExitStack() as stack:
        directory = stack.enter_context(tempfile.TemporaryDirectory(prefix="vitrine-"))
        proxy = stack.enter_context(Proxy(OWN_CLIENT))
        advertised = {"advertised.listeners": f"PLAINTEXT://127.0.0.1:{proxy.port}"}
        kafka = ApacheKafka(directory, ONE_NODE | advertised)
        proxy.forward_to(kafka.ports[1])
        stack.enter_context(kafka)
        yield Replay(proxy, command, stack)


def crash_after(api):
    def strike(replay):
        replay.flow()
        with replay.proxy.losing_reply(api, replay.feed):
            replay.kill()
        replay.start()
        replay.flow()

    return strike


def lose_write_reply(replay):
    replay.await_payments()
    with replay.proxy.losing_reply(PRODUCE, lambda: None):
        pass
    replay.await_payments()


@contextmanager
def writes_denied(bootstrap):
    """Describing stays allowed, so a refusal can come only from Produce."""

    def await_denial(count):
        eventually(lambda: len(admin.describe_acls(denial)[0]), count, "denials")

    topic = ResourcePattern(ResourceType.TOPIC, "payments")
    grant = ACL("User:*", "*", ACLOperation.ALL, ACLPermissionType.ALLOW, topic)
    denial = ACL("User:*", "*", ACLOperation.WRITE, ACLPermissionType.DENY, topic)
    with closing(KafkaAdminClient(bootstrap_servers=bootstrap)) as admin:
        admin.create_acls([grant, denial])
        await_denial(1)
        yield
        admin.delete_acls([denial])
        await_denial(0)


def refuse_writes(replay):
    def has_reacted():
        return replay.has_exited() or replay.has_committed_all()

    replay.flow()
    with writes_denied(replay.bootstrap):
        refusal = replay.write("payments", 0, "refused")
        expect(refusal, KafkaError.TOPIC_AUTHORIZATION_FAILED, "the answer to a write")
        replay.feed()
        eventually(has_reacted, True, "an exit or a commit")
    if replay.has_exited():
        replay.start()
    replay.flow()


REPLAYS = {
    "commit-first": crash_after(OFFSET_COMMIT),
    "offsets-outside-transaction": crash_after(END_TXN),
    "no-idempotence": lose_write_reply,
    "ignored-errors": refuse_writes,
}


def same_harm(cluster, service):
    def compare(twin, harm):
        [source] = (EXAMPLES / "drills" / service.name).glob(f"{twin}.*")
        with tempfile.TemporaryDirectory(prefix="vitrine-interop-") as directory:
            command = commands(source, directory)[0]
            with on_kafka(command) as replay:
                REPLAYS[service.name](replay)
                expect(replay.harm(), harm, f"the harm to {source.name} on Kafka")
            flags = [*service.flags, "--strike", service.strike]
            verdict = drill(cluster.bin_dir, flags, command)
        expect(verdict["problem"], None, "the drill's problem")
        expect(fired(verdict), {service.strike}, "the strikes that fired")
        kinds = {finding["kind"] for finding in verdict["findings"]}
        expect(kinds, harm, f"the drill's findings for {source.name}")

    list(POOL.map(compare, ["buggy", "mended"], [{service.kind}, set()]))


for each in SERVICES:
    if each.name in REPLAYS:
        check(f"drill: Kafka agrees on {each.name}", each, beside=True)(same_harm)
