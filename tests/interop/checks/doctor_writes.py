"""What the doctor finds of producers. Each application runs sick, and then healthy."""

import itertools
import json
import secrets
from contextlib import suppress
from urllib.request import ProxyHandler, Request, build_opener

from clients import kcat
from harness import eventually, expect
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

CHECKOUT = {"client": "checkout", "topic": "orders"}
LEADER_ONLY = {"acks": 1, "enable.idempotence": "false"}
ACKS_ALL = {
    JAVA: "acks=all",
    RDKAFKA: '"acks": "all"',
    FRANZ: "kgo.RequiredAcks(kgo.AllISRAcks())",
    SARAMA: "Producer.RequiredAcks = sarama.WaitForAll",
    KAFKAJS: "acks: -1",
    PYTHON: 'acks="all"',
}
IDEMPOTENCE = {
    JAVA: "enable.idempotence=true",
    RDKAFKA: '"enable.idempotence": True',
    FRANZ: "kgo.DisableIdempotentWrite()",
    SARAMA: "Producer.Idempotent = true",
    KAFKAJS: "idempotent: true",
    PYTHON: "This library has no idempotence",
}
# So that a burst is one batch.
LINGER = {"linger.ms": 100}


def burst(values):
    return f"burst orders {' '.join(values)}"


def numbered(label, count):
    return [f"{label}-{number}" for number in range(count)]


def request(url, body=None):
    headers = {"Content-Type": "application/json"}
    data = body and json.dumps(body).encode()
    with build_opener(ProxyHandler({})).open(Request(url, data, headers)) as response:
        return json.load(response)


@symptom("records_lost", "error", ALL)
def loses_its_leader(case):
    def is_on_leader():
        logs = cluster.files(leader, "orders-0/*.log")
        return any(b"risked" in log.read_bytes() for log in logs)

    cluster, leader = case.cluster, case.topic()
    producer = case.producer(LINGER | (LEADER_ONLY if case.sick else {}))
    kept, risked, later = numbered("kept", 5), numbered("risked", 7), ["later"]
    producer.do(burst(kept))
    eventually(lambda: case.partitions()[0]["high_watermark"], 5, "copied records")
    cluster.ctl("isolate", leader)
    sending = case.begin(producer, burst(risked))
    eventually(sending.done if case.sick else is_on_leader, True, "the write")
    cluster.ctl("kill", leader)
    eventually(lambda: case.partitions()[0]["leader"] in (leader, None), False, "led")
    sending.result()
    producer.do(burst(later))

    acknowledged = kept + risked + later
    eventually(lambda: case.partitions()[0]["high_watermark"] > 5, True, "visible")
    lost = set(acknowledged) - set(kcat.values(cluster, "orders"))
    expect(lost, set(risked) if case.sick else set(), "the records that are gone")
    counts = {"acknowledged": len(acknowledged), "lost": len(lost), "duplicated": 0}
    case.diagnosis(cure=ACKS_ALL, saying=[f"{len(lost)} "], **CHECKOUT)
    case.expect_ledger("clients", "checkout", **counts)
    case.expect_seen(producer, {"acks": "1" if case.sick else "all"})

    cluster.ctl("recover")
    eventually(lambda: len(case.partitions()[0]["isr"]), 3, "replicas in sync")
    case.expect_ledger("clients", "checkout", **counts)
    gone, successor = case.journeys(5)
    expect(gone["fate"], "lost" if case.sick else "dropped", "the first at offset 5")
    expect(successor["fate"], "stored", "the second at offset 5")
    by_checkout = {"client": "checkout", "node": leader}
    answer = [("acknowledged", by_checkout)] if case.sick else []
    expect_steps(
        gone, ("written", by_checkout), *answer, ("truncated", {"node": leader})
    )


@symptom("records_duplicated", "error", ALL)
def loses_a_reply(case):
    leader = case.topic()
    producer = case.producer(
        LINGER | ({"enable.idempotence": "false"} if case.sick else {})
    )
    # Equal records that the program sends twice on purpose are no duplicates.
    sent = ["same", "same", *numbered("order", 4), "last"]
    producer.do("send orders same", "send orders same")
    has_idempotence = not case.sick and case.library is not PYTHON
    if case.sick or has_idempotence:
        case.cluster.ctl("lose-reply", leader, "--client", "checkout")
    producer.do(burst(sent[2:-1]), "send orders last")

    stored = kcat.values(case.cluster, "orders")
    extra = len(stored) - len(sent)
    expect((set(stored), extra > 0), (set(sent), case.sick), "the log, and its copies")
    case.diagnosis(cure=IDEMPOTENCE, saying=[f"{extra} "], **CHECKOUT)
    counts = {"acknowledged": len(sent), "lost": 0, "duplicated": extra}
    case.expect_ledger("clients", "checkout", **counts)
    case.expect_seen(producer, {"enable.idempotence": json.dumps(has_idempotence)})
    for offset, value in enumerate(stored):
        [journey] = case.journeys(offset)
        first = offset if value == "same" else stored.index(value)
        fate = ("stored", None) if first == offset else ("duplicate", first)
        expect((journey["fate"], journey["copy_of"]), fate, f"the fate of {offset}")
        expect_steps(journey, ("written", {"client": "checkout"}))
    if has_idempotence:
        expect_steps(
            *case.journeys(2), ("written", {}), ("retried", {"client": "checkout"})
        )


@symptom("acks_not_all", "warning")
def waits_for_the_leader_only(case):
    case.topic()
    case.producer(LEADER_ONLY if case.sick else {}).do("send orders one")
    case.diagnosis(cure=ACKS_ALL, client="checkout")


@symptom("no_idempotence", "hint")
def numbers_no_batches(case):
    case.topic()
    producer = case.producer({"enable.idempotence": json.dumps(not case.sick)})
    producer.do("send orders one")
    case.diagnosis(cure=IDEMPOTENCE, client="checkout")


@symptom("weak_topic", "warning")
def has_one_replica(case):
    case.topic(replicas=1 if case.sick else 3)
    case.producer().do("send orders one")
    case.diagnosis(topic="orders")


@symptom("request_refused", "error", ALL)
def sends_two_megabytes(case):
    case.topic(settings=[] if case.sick else ["max.message.bytes=3000000"])
    producer = case.producer({"max.request.size": 3_000_000})
    producer.do("send orders small")
    # Random, since franz-go compresses.
    answer = producer.ask(f"send orders {secrets.token_hex(1_000_000)}")
    expect(answer.split()[0], "error" if case.sick else "ok", answer)
    case.diagnosis(saying=["max.message.bytes", "1048588"], **CHECKOUT)
    case.expect_ledger(
        "clients", "checkout", acknowledged=1 if case.sick else 2, lost=0
    )
    lines = case.cluster.json("requests", "--errors", "--api=produce")["requests"]
    expect(
        [each["error"] for each in lines], ["MESSAGE_TOO_LARGE"] * case.sick, "errors"
    )
    events = [
        json.loads(each) for each in case.cluster.ctl("events", "--json").splitlines()
    ]
    refusals = [each["data"] for each in events if each["type"] == "request_refused"]
    expect([each["client_id"] for each in refusals], ["checkout"] * case.sick, "events")
    expect_fields(case.expect_seen(producer), {"refused": int(case.sick)}, "the client")


@symptom("unknown_topic", "warning", how="by writing")
def writes_to_a_typo(case):
    case.topic()
    case.producer().do(f"send {'ordres' if case.sick else 'refunds'} one")
    case.diagnosis(saying=["orders"], client="checkout", topic="ordres")


@symptom("producer_fenced", "error")
def runs_twice(case):
    """Each instance starts again when it is fenced. The twin's merely restart."""
    case.topic()
    instances = [case.client("checkout"), case.client("checkout")]
    names = ["till", "till"] if case.sick else ["till-a", "till-b"]
    for turn in range(4):
        own, other = instances[turn % 2], instances[1 - turn % 2]
        own.do(f"init {names[turn % 2]} 60000", "begin", f"send orders {turn}")
        if turn > 0:
            (other.refusal if case.sick else other.do)("commit")
            other.do("close")
    instances[1].do("commit")
    case.diagnosis(saying=["till", "transactional.id"], client="checkout")


@symptom("partitioner_mismatch", "warning")
def hashes_keys_differently(case):
    case.topic(partitions=6)
    agreed = {} if case.sick else {"partitioner": "murmur2_random"}
    # The check's library writes second.
    for library in sorted((JAVA, RDKAFKA), key=lambda each: each is case.library):
        producer = case.producer(agreed, library.name, library)
        producer.do(burst(f"customer-{number}=order" for number in range(40)))
    stored = case.cluster.ctl("consume", "orders", "--json").splitlines()
    places = {(each["key"], each["partition"]) for each in map(json.loads, stored)}
    expect(len(places) > 40, case.sick, "a key is in two partitions")
    case.diagnosis(saying=['"partitioner": "murmur2_random"'], topic="orders")


@symptom("hot_partition", "hint")
def has_one_big_customer(case):
    case.topic(partitions=3)
    keys = itertools.cycle(["big"] if case.sick else numbered("customer", 100))
    producer = case.producer(LINGER)
    case.diagnosis(
        lambda: producer.do(burst(f"{next(keys)}=order" for _ in range(300))),
        topic="orders",
    )


@symptom("client_per_record", "warning")
def opens_a_producer_each_time(case):
    case.topic()
    producer = case.producer()
    again = ["close", "open"] if case.sick else []
    for number in range(15):
        producer.do(f"send orders {number}", *again)
    case.diagnosis(client="checkout")
    case.expect_ledger("clients", "checkout", acknowledged=15, duplicated=0)


@symptom("tiny_batches", "hint")
def waits_for_each_record(case):
    case.topic()
    producer = case.producer({"linger.ms": 0} if case.sick else LINGER)
    values = numbered("order", 500)
    commands = [burst([each]) for each in values] if case.sick else [burst(values)]
    cure = {JAVA: "linger.ms=", RDKAFKA: '"linger.ms": '}
    case.diagnosis(lambda: producer.do(*commands), cure, client="checkout")


@symptom("wrong_protocol", "error", ALL, "by TLS")
def speaks_tls(case):
    case.topic()
    producer = case.client(
        "checkout", {"security.protocol": "SSL"} if case.sick else {}
    )
    sending = case.begin(producer, "open", "send orders one")
    if not case.sick:
        sending.result()
    # The brokers could read no request, so they know its process but not its library.
    case.diagnosis(saying=["TLS", case.library.command, "security.protocol=PLAINTEXT"])


@symptom("wrong_protocol", "error", how="by swapped addresses")
def takes_the_registry_for_a_broker(case):
    case.topic()
    registry = case.cluster.status()["schema_registry"]
    address = registry.removeprefix("http://") if case.sick else case.cluster.bootstrap
    producer = case.client("checkout", {"bootstrap.servers": address})
    sending = case.begin(producer, "open", "send orders one")
    if not case.sick:
        sending.result()
    case.diagnosis(saying=["registry"])


@symptom("wrong_protocol", "error", [RDKAFKA], "by HTTP")
def takes_a_broker_for_the_registry(case):
    case.topic()
    case.producer().do("send orders one")
    if case.sick:
        with suppress(OSError):
            request(f"http://127.0.0.1:{case.cluster.ports[1]}/subjects")
    else:
        request(f"{case.cluster.status()['schema_registry']}/subjects")
    case.diagnosis(saying=["HTTP"])


def mixes_formats(case, stranger):
    def framed(schema_id):
        return f"\0\0\0\0{chr(schema_id)}\6tea"

    case.topic()
    versions = (
        f"{case.cluster.status()['schema_registry']}/subjects/orders-value/versions"
    )
    right = framed(request(versions, {"schema": '"string"'})["id"])
    odd = framed(stranger) if isinstance(stranger, int) else stranger
    case.producer().do(burst([right] * 5 + [odd if case.sick else right]))
    case.diagnosis(saying=["99"] if stranger == 99 else [], **CHECKOUT)


symptom("schema_mismatch", "warning", how="by an unknown id")(
    lambda case: mixes_formats(case, 99)
)
symptom("schema_mismatch", "warning", how="by plain text")(
    lambda case: mixes_formats(case, "tea")
)
