"""What the doctor finds of consumers. Each application runs sick, and then healthy."""

import itertools

from kafka.admin import NewPartitions

from harness import Impossible, eventually, expect
from harness.doctor import (
    ALL,
    FRANZ,
    JAVA,
    KAFKAJS,
    PYTHON,
    RDKAFKA,
    SARAMA,
    expect_fields,
    expect_steps,
    symptom,
)

BILLING = {"group": "billing", "topic": "orders"}
POLL_INTERVAL = {
    JAVA: "max.poll.interval.ms=",
    RDKAFKA: '"max.poll.interval.ms": ',
    FRANZ: "kgo.RebalanceTimeout(",
    SARAMA: "Consumer.Group.Rebalance.Timeout",
    KAFKAJS: "sessionTimeout",
    PYTHON: "max_poll_interval_ms=",
}
# Long enough for a busy machine.
SESSION_MS = 4000


def write(producer, count, topic="orders"):
    producer.do(f"burst {topic} {' '.join(['order'] * count)}")


def serve(*consumers):
    """Each takes a record, if one is there, and commits it. Returns how many did."""
    took = [consumer for consumer in consumers if consumer.do("poll")]
    for consumer in took:
        consumer.ask("save")  # A rebalance may refuse it.
    return len(took)


def await_members(case, *consumers):
    def settled():
        serve(*consumers)
        return case.group()["members"], case.group()["state"]

    eventually(settled, (len(consumers), "Stable"), "the group")


@symptom("records_skipped", "error")
def is_overtaken_by_retention(case):
    def run_once(count):
        consumer.do("join orders")
        consumer.read(count)
        consumer.do("save", "close")

    case.topic(settings=["retention.ms=3600000"])
    producer, consumer = case.producer(), case.client("biller")
    write(producer, 3)
    run_once(3)
    write(producer, 10)
    if not case.sick:
        run_once(10)
    case.cluster.ctl("age", "2h")
    eventually(lambda: case.partitions()[0]["log_start"], 13, "the log's start")
    write(producer, 2)
    run_once(2)
    skipped = 10 if case.sick else 0
    case.diagnosis(saying=["10 ", "retention"], **BILLING)
    case.expect_ledger("groups", "billing", never_fetched=skipped, redelivered=0)
    [journey] = case.journeys(5)
    expect(journey["fate"], "deleted", "the fate of offset 5")
    expect_fields(
        journey["groups"][0], {"fetched": not case.sick}, "the group's answer"
    )


@symptom("blocked_by_transaction", "error", ALL)
def leaves_a_transaction_open(case):
    """The twin has one open at every look too, but it is never the same one."""

    def step():
        if not case.sick:
            owner.do("commit", "begin", "send orders refund")
        while value := consumer.do("poll"):
            read.append(value)
            consumer.do("save")

    if case.library is PYTHON:
        raise Impossible(
            "kafka-python 2.0 has neither transactions nor read_committed."
        )
    case.topic()
    producer, owner, consumer = (
        case.producer(),
        case.client("refunder"),
        case.consumer(),
    )
    write(producer, 1)
    read = consumer.read(1)
    consumer.do("save")
    owner.do("init refunds-7 600000", "begin", "send orders refund")
    write(producer, 20)
    case.diagnosis(step, saying=["refunds-7", "refunder"], **BILLING)
    case.expect_seen(owner, {"transactional.id": "refunds-7"})
    case.expect_seen(consumer, {"isolation.level": "read_committed"})
    expect(len(read) == 1, case.sick, f"the consumer is blocked, having read {read}")
    if case.sick:
        expect_fields(case.partitions()[0], {"last_stable_offset": 1}, "the partition")
        expect(
            len(case.cluster.findings("--client=refunder")), 1, "the owner's findings"
        )
        owner.do("commit")
        eventually(lambda: step() or len(read), 22, "records read")
        expect(
            [each["code"] for each in case.cluster.findings("--client=refunder")],
            [],
            "cured",
        )


@symptom("poll_interval_exceeded", "error", ALL)
def works_too_long(case):
    """franz-go and sarama have no poll interval: they miss a rebalance instead."""

    def step():
        if serve(*members):
            write(producer, 1)

    def has_fetched():
        return bool(
            case.cluster.json("ledger")["groups"].get("billing", {}).get("fetched")
        )

    case.topic()
    producer = case.producer()
    write(producer, 1)
    settings = {
        "session.timeout.ms": SESSION_MS,
        "max.poll.interval.ms": SESSION_MS,
        "processing.ms": SESSION_MS * 2 if case.sick else 500,
    }
    members = [case.consumer(settings)]
    if case.library in (FRANZ, SARAMA):
        working = case.begin(members[0], "read")
        eventually(has_fetched, True, "a fetch")
        members.append(case.consumer(settings))
        working.result()
    case.diagnosis(step, POLL_INTERVAL, client="biller", group="billing")
    case.expect_seen(members[0], {"session.timeout.ms": str(SESSION_MS)})


@symptom("poll_interval_exceeded", "error", how="with KIP-848")
def works_too_long_in_the_new_protocol(case):
    case.topic()
    producer = case.producer()
    write(producer, 1)
    consumer = case.consumer(
        {
            "group.protocol": "consumer",
            "max.poll.interval.ms": SESSION_MS,
            "processing.ms": SESSION_MS * 2 if case.sick else 500,
        }
    )
    case.diagnosis(
        lambda: serve(consumer) and write(producer, 1), POLL_INTERVAL, group="billing"
    )
    case.expect_seen(consumer, {"group.protocol": "consumer"})


@symptom("rebalance_loop", "error")
def comes_and_goes(case):
    """A second member joins and leaves. Only the twin gets work done in between."""

    def step():
        write(producer, 2)
        for members in ([steady, fickle], [steady]):
            fickle.do("join orders" if fickle in members else "close")
            eventually(lambda members=members: settled(members), True, "the rebalance")

    def settled(members):
        for member in members:
            serve(member) if not case.sick else member.do("poll")
        group = case.group()
        return (group["members"], group["state"]) == (len(members), "Stable")

    case.topic()
    producer, steady, fickle = case.producer(), case.consumer(), case.client("visitor")
    write(producer, 1)
    steady.do("read", "save")
    case.diagnosis(step, group="billing")


@symptom("stuck_on_record", "error", ALL, "by crashing")
def crashes_on_poison(case):
    """The twin crashes as often, but each time on a later record."""
    case.topic()
    producer = case.producer()
    producer.do("send orders fine", "send orders poison")
    delivered = []
    for life in range(3):
        consumer = case.consumer({"session.timeout.ms": SESSION_MS})
        if life == 0 or not case.sick:
            delivered += consumer.read(1)
            consumer.do("save")
        if life > 0 and not case.sick:
            producer.do(f"send orders later-{life}")
        delivered += consumer.read(1)
        case.expect_seen(consumer)
        consumer.kill()
    expect(delivered.count("poison"), 3 if case.sick else 2, "deliveries of the poison")
    case.diagnosis(saying=["poison"], **BILLING)
    again = len(delivered) - len(set(delivered))
    case.expect_ledger("groups", "billing", redelivered=again, never_fetched=0)
    by_biller = {"client": "biller", "group": "billing"}
    expect_steps(
        *case.journeys(0),
        ("written", {"client": "checkout"}),
        ("replicated", {}),
        ("visible", {}),
        ("fetched", by_biller),
        ("committed", by_biller),
    )


@symptom("stuck_on_record", "error", how="by seeking")
def retries_poison(case):
    """The twin gives each record up after three tries."""

    def step():
        if case.sick:
            return consumer.do("read", "seek orders 1")
        offset = next(offsets)
        consumer.do(*["read", f"seek orders {offset}"] * 2, "read", "save")
        return producer.do("send orders poison")

    case.topic()
    producer, offsets = case.producer(), itertools.count(1)
    producer.do("send orders fine", "send orders poison")
    consumer = case.consumer()
    consumer.do("read", "save")
    case.diagnosis(step, saying=["poison"], **BILLING)


@symptom("never_commits", "warning")
def forgets_to_commit(case):
    case.topic()
    producer, consumer = case.producer(), case.client("biller")
    for life in (1, 2):
        write(producer, 5)
        consumer.do("join orders")
        consumer.read(5 * life if case.sick else 5)
        consumer.do("close" if case.sick else "leave")
    case.diagnosis(group="billing")
    case.expect_ledger("groups", "billing", redelivered=5 if case.sick else 0)


@symptom("lag_growing", "warning")
def is_slower_than_its_producer(case):
    """The twin starts far behind, and stays there."""

    def step():
        write(producer, 20)
        consumer.read(2 if case.sick else 20)
        consumer.do("save")

    case.topic()
    producer, consumer = case.producer(), case.consumer()
    write(producer, 200)
    case.diagnosis(step, group="billing")


@symptom("idle_members", "hint")
def has_more_members_than_partitions(case):
    case.topic(partitions=1 if case.sick else 2)
    members = [case.consumer(), case.consumer()]
    await_members(case, *members)
    case.diagnosis(lambda: serve(*members), group="billing")


@symptom("unowned_partitions", "warning")
def misses_new_partitions(case):
    case.topic()
    fresh = {"metadata.max.age.ms": 1000, "topic.metadata.refresh.interval.ms": 1000}
    consumer = case.consumer({} if case.sick else fresh)
    producer = case.producer()
    write(producer, 1)
    consumer.do("read", "save")
    with case.cluster.admin() as admin:
        admin.create_partitions({"orders": NewPartitions(3)})
    eventually(lambda: case.cluster.isr_sizes("orders"), [3, 3, 3], "ISR sizes")
    keyed = " ".join(f"key-{number}=order" for number in range(12))
    producer.do("close", "open", f"burst orders {keyed}")
    case.diagnosis(lambda: serve(consumer), **BILLING)


@symptom("mixed_subscriptions", "warning")
def shares_a_group_id(case):
    for topic in ("orders", "refunds"):
        case.topic(topic, 2)
    own = {} if case.sick else {"group.id": "refunding"}
    members = [case.consumer(), case.consumer(own, "refunder", "refunds")]
    eventually(
        lambda: serve(*members)
        or sum(each["members"] for each in case.cluster.status()["groups"]),
        2,
        "members",
    )
    case.diagnosis(
        lambda: serve(*members), saying=["orders", "refunds"], group="billing"
    )


@symptom("unknown_topic", "warning", how="by reading")
def subscribes_to_a_typo(case):
    case.topic()
    settings = {"allow.auto.create.topics": "false"}
    consumer = case.consumer(settings, topic="ordres" if case.sick else "orders")
    # librdkafka reports the unknown topic to a poll.
    case.diagnosis(
        lambda: consumer.ask("poll"), saying=["orders"], client="biller", topic="ordres"
    )
