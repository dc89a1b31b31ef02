"""Real clients meet each fault on requests, `age`, and `exec --strict`."""

import time
from pathlib import Path

from clients import kcat
from harness import check, eventually, expect, expect_in
from harness.doctor import MAIN, Case
from harness.processes import run


def with_main_libraries(title):
    def start(cluster, function, library):
        with Case(cluster.bin_dir, library) as case:
            function(case)

    def register(function):
        for library in MAIN:
            check(f"{library.name}: {title}", function, library, beside=True)(start)

    return register


def fired(cluster):
    return [each["fired"] for each in cluster.status()["faults"]]


def expect_log(case, *values):
    expect(kcat.values(case.cluster, "orders"), list(values), "the log")


@with_main_libraries("meets fail-request")
def fails(case):
    def fail(error, *flags):
        case.cluster.ctl("fail-request", "--api=produce", "--error", error, *flags)

    case.topic()
    producer, bystander = case.producer(), case.producer(client_id="bystander")
    fail("NOT_ENOUGH_REPLICAS", "--client=checkout", "--count=2")
    bystander.do("send orders untouched")
    expect(fired(case.cluster), [0], "fired for another client")
    producer.do("send orders retried")
    fail("NOT_ENOUGH_REPLICAS_AFTER_APPEND")
    producer.do("send orders recognised")
    fail("MESSAGE_TOO_LARGE", "--topic=orders")
    expect_in("large", producer.refusal("send orders refused").lower())
    eventually(lambda: fired(case.cluster), [2, 1, 1], "fired")
    expect_log(case, "untouched", "retried", "recognised")
    case.expect_ledger("clients", "checkout", acknowledged=2, lost=0, duplicated=0)
    errors = case.expect_seen(producer)["errors"]
    expect(errors["NOT_ENOUGH_REPLICAS"], 2, "errors")


@with_main_libraries("meets slow-request")
def slows(case):
    case.topic()
    case.producer().do("send orders one")
    consumer = case.consumer()
    consumer.do("read")
    case.cluster.ctl(
        "slow-request", "--api=offset-commit", "--group=billing", "--by=2s"
    )
    start = time.monotonic()
    consumer.do("save")
    expect(time.monotonic() - start >= 2, True, "the commit took two seconds")
    expect(case.cluster.committed("billing"), {0: 1}, "committed offsets")
    eventually(lambda: fired(case.cluster), [1], "fired")


@with_main_libraries("meets drop-request")
def drops(case):
    case.topic()
    producer = case.producer({"enable.idempotence": "false"})
    case.cluster.ctl("drop-request", "--api=produce")
    producer.do("send orders once")
    case.cluster.ctl("drop-request", "--api=produce", "--after")
    producer.do("send orders twice")
    case.cluster.ctl("drop-request", "--api=fetch", "--client=biller", "--after")
    stored = ["once", "twice", "twice"]
    expect(case.consumer().read(3), stored, "values")
    eventually(lambda: fired(case.cluster), [1, 1, 1], "fired")
    expect_log(case, *stored)
    case.expect_ledger("clients", "checkout", acknowledged=2, lost=0, duplicated=1)
    case.expect_ledger("groups", "billing", fetched=3, redelivered=0)


@with_main_libraries("meets hold-request")
def holds(case):
    def hold_commit(value, *flags):
        producer.do("begin", f"send orders {value}")
        cluster.ctl("hold-request", "--api=end-txn", *flags)
        committing = case.begin(producer, "commit")
        eventually(lambda: fired(cluster)[-1], 1, "fired")
        return committing

    def release(committing):
        expect(committing.done(), False, "the commit has returned while it is held")
        cluster.ctl("release")
        committing.result()

    cluster = case.cluster
    case.topic()
    producer, consumer = case.client("checkout"), case.consumer()
    producer.do("init till 60000")
    committing = hold_commit("first")
    expect_log(case)
    release(committing)
    expect(consumer.read(1), ["first"], "values")
    committing = hold_commit("second", "--after")
    expect(consumer.read(1), ["second"], "values, with the reply held")
    release(committing)


@with_main_libraries("goes on while the cluster ages")
def ages(case):
    cluster = case.cluster
    case.topic()
    producer, consumer = case.producer(), case.consumer()
    gone = case.consumer({"group.id": "gone"}, "leaver")
    producer.do("send orders old")
    consumer.do("read", "save")
    gone.do("read", "leave")
    cluster.ctl("age", "6d")
    producer.do("send orders middling")
    cluster.ctl("age", "2d")
    eventually(lambda: case.partitions()[0]["log_start"], 1, "the log's start")
    eventually(
        lambda: cluster.committed("gone"), {}, "the offsets of a group that left"
    )
    producer.do("send orders new")
    expect(consumer.read(2), ["middling", "new"], "values")
    expect_log(case, "middling", "new")
    expect(cluster.committed("billing"), {0: 1}, "the offsets of a running group")


@check("kcat: exec prints the doctor's errors, and --strict fails on them", beside=True)
def strict(cluster):
    def execute(size, *flags, status):
        send = 'kcat -b "$KAFKA_BOOTSTRAP_SERVERS" -P -t orders -X message.max.bytes=3000000'
        script = f"printf %0{size}d 0 | {send} || true"
        ctl = Path(cluster.bin_dir) / "vitrinectl"
        return run(
            [
                "sh",
                "-c",
                '"$@" 2>&1',
                "-",
                ctl,
                "exec",
                *flags,
                "--",
                "sh",
                "-c",
                script,
            ],
            status=status,
        )

    expect(execute(10, "--strict", status=0), "", "the output of a healthy run")
    expect_in("request_refused", execute(2_000_000, status=0))
    expect_in("request_refused", execute(2_000_000, "--strict", status=1))
