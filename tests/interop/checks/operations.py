"""Apache Kafka's tools for configs, records, replicas and transactions."""

import json
import re
import tempfile
from contextlib import contextmanager

from clients import kcat
from harness import check, eventually, expect, expect_in, sample_pairs
from harness.processes import java, run
from harness.puppet import Puppet

from checks.files import dump
from checks.tools import GROUPS, rows_of


@contextmanager
def file_of(text):
    with tempfile.NamedTemporaryFile("w") as file:
        file.write(text)
        file.flush()
        yield file.name


def plan(topic, **fields):
    partitions = [{"topic": topic, "partition": 0} | fields]
    return file_of(json.dumps({"version": 1, "partitions": partitions}))


@check("kafka-configs: a topic", ["--topic", "configured"], "retention.bytes")
@check("kafka-configs: a broker", ["--broker", 2], "log.retention.bytes")
@check("kafka-configs: all brokers", ["--broker-defaults"], "log.retention.bytes")
def manages_configs(cluster, entity, name):
    def configs(*arguments, status=0):
        command = java("org.apache.kafka.tools.ConfigCommand", "--bootstrap-server")
        return run([*command, cluster.bootstrap, *entity, *arguments], status=status)

    if entity[0] == "--topic":
        cluster.create_topic(entity[1], 1)
    configs("--alter", "--add-config", f"{name}=987654321")
    expect_in(f"{name}=987654321 sensitive=false", configs("--describe"))
    expect_in("Invalid", configs("--alter", "--add-config", f"{name}=much", status=1))
    configs("--alter", "--delete-config", name)
    expect(name in configs("--describe"), False, "still set")


@check("kafka-console-producer, -consumer, -get-offsets, -delete-records, -log-dirs")
def handles_records(cluster):
    topic = ["--topic", "console"]
    cluster.create_topic("console", 1)
    producer = java("org.apache.kafka.tools.ConsoleProducer", *topic)
    run([*producer, "--bootstrap-server", cluster.bootstrap], "one\ntwo\nthree\n")
    with plan("console", offset=1) as file:
        deleted = cluster.tool("DeleteRecordsCommand", "--offset-json-file", file)
    expect_in("low_watermark: 1", deleted)
    for time, offset in [("earliest", 1), ("latest", 3)]:
        found = cluster.tool("GetOffsetShell", *topic, "--time", time)
        expect(found.split(), [f"console:0:{offset}"], f"the {time} offset")
    rest = ["--from-beginning", "--max-messages", 2]
    read = cluster.tool("consumer.ConsoleConsumer", *topic, *rest)
    expect(read.split(), ["two", "three"], "values")
    dirs = cluster.tool("LogDirsCommand", "--describe", "--topic-list", "console")
    [segment] = cluster.files(1, "console-0/*.log")
    sizes = [int(each) for each in re.findall(r'"size":(\d+)', dirs)]
    expect(sizes, [segment.stat().st_size] * 3, "sizes")


@check("kafka-consumer-groups: every way to reset offsets")
def resets_offsets(cluster):
    cluster.create_topic("reset", 1)
    kcat.produce(cluster, "reset", sample_pairs("reset", 50))
    topic = ["--topic", "reset"]
    with file_of("reset,0,33\n") as file:
        for mode, offset in [
            ([*topic, "--to-latest"], 50),
            ([*topic, "--to-datetime", "2001-01-01T00:00:00.000"], 0),
            ([*topic, "--to-offset", 20], 20),
            ([*topic, "--shift-by", -5], 15),
            (["--all-topics", "--to-current"], 15),
            ([*topic, "--by-duration", "PT1H"], 0),
            (["--from-file", file], 33),
            ([*topic, "--to-earliest"], 0),
        ]:
            cluster.tool(
                GROUPS, "--group", "reset", "--reset-offsets", "--execute", *mode
            )
            expect(cluster.committed("reset"), {0: offset}, f"offsets after {mode}")
    cluster.tool(GROUPS, "--group", "reset", "--delete-offsets", *topic)
    expect(cluster.committed("reset"), {}, "deleted offsets")


@check("kafka-reassign-partitions and kafka-leader-election")
def moves_replicas(cluster):
    def state():
        [partition] = cluster.partitions("moved")
        return partition["leader"], partition["replicas"], sorted(partition["isr"])

    def move(replicas, leader):
        with plan("moved", replicas=replicas) as file:
            tool = [
                "reassign.ReassignPartitionsCommand",
                "--reassignment-json-file",
                file,
            ]
            cluster.tool(*tool, "--execute", "--throttle", 10_000_000)
            eventually(state, (leader, replicas, sorted(replicas)), "the partition")
            expect_in("moved-0 is completed", cluster.tool(*tool, "--verify"))

    cluster.create_topic("moved", 1)
    pairs = sample_pairs("moved", 100)
    kcat.produce(cluster, "moved", pairs)
    first, second, third = state()[1]
    move([second, third], second)
    move([first, second], second)
    which = ["--topic", "moved", "--partition", 0]
    cluster.tool("LeaderElectionCommand", "--election-type", "preferred", *which)
    eventually(lambda: state()[0], first, "the leader")
    records = kcat.consume(cluster, "moved", "moved", len(pairs))
    expect([(each.key, each.value) for each in records], pairs, "records")


@check("kafka-transactions, and kafka-dump-log on transactions")
def inspects_transactions(cluster):
    def transactions(*arguments):
        return rows_of(cluster.tool("TransactionsCommand", *arguments))

    cluster.create_topic("inspected", 1)
    where = ["--topic", "inspected", "--partition", 0]
    with Puppet(cluster, "confluent-kafka") as client:
        client.do("init inspected 600000", "begin", "send inspected one", "commit")
        client.do("begin", "send inspected two")
        states = {
            row["TransactionalId"]: row["TransactionState"]
            for row in transactions("list")
        }
        expect(states["inspected"], "Ongoing", "the state")
        [described] = transactions("describe", "--transactional-id", "inspected")
        expect(described["TopicPartitions"], "inspected-0", "partitions")
        [producer] = transactions("describe-producers", *where)
        expect(producer["CurrentTransactionStartOffset"], "2", "the open transaction")
        expect(transactions("find-hanging", *where), [], "hanging transactions")
        cluster.tool("TransactionsCommand", "abort", *where, "--start-offset", 2)

    leader = cluster.partitions("inspected")[0]["leader"]
    markers = re.findall(
        r"endTxnMarker: (\w+)",
        dump(cluster.files(leader, "inspected-0/*.log"), "--print-data-log"),
    )
    expect(markers, ["COMMIT", "ABORT"], "markers")
    index = dump(cluster.files(leader, "inspected-0/*.txnindex"))
    expect_in(
        f"producerId: {producer['ProducerId']} firstOffset: 2 lastOffset: 3", index
    )
    log = dump(
        cluster.files(1, "__transaction_state-*/*.log"), "--transaction-log-decoder"
    )
    statuses = re.findall(
        r'"transactionalId":"inspected".*"transactionStatus":"(\w+)"', log
    )
    expected = ["Empty", "Ongoing", "PrepareCommit", "CompleteCommit", "Ongoing"]
    expect(statuses, expected, "the states in the log")
