"""Apache Kafka's administration tools."""

import re
from collections import Counter

from clients import java_client, kcat
from harness import check, eventually, expect, expect_in, sample_pairs
from harness.processes import Background, java, run

TOPICS = "TopicCommand"
GROUPS = "consumer.group.ConsumerGroupCommand"
QUORUM = "MetadataQuorumCommand"


def rows_of(table):
    """The lines of a table without spaces in its cells, by their column headings."""
    headings, *rows = [line.split() for line in table.splitlines() if line.strip()]
    return [dict(zip(headings, row)) for row in rows]


@check("kafka-topics: create, list, describe, alter, delete")
def manages_a_topic(cluster):
    def topics(verb, *arguments, status=0):
        return cluster.tool(
            TOPICS, verb, "--topic", "managed", *arguments, status=status
        )

    shape = ["--partitions", 2, "--replication-factor", 3]
    created = topics("--create", *shape, "--config", "retention.ms=86400000")
    expect_in("Created topic managed.", created)
    expect_in("already exists", topics("--create", status=1))
    expect("managed" in cluster.tool(TOPICS, "--list").split(), True, "listed")

    topics("--alter", "--partitions", 4)
    described = topics("--describe")
    expect_in("PartitionCount: 4\tReplicationFactor: 3", described)
    expect_in("retention.ms=86400000", described)
    line = r"Partition: (\d+)\tLeader: (\d+)\tReplicas: ([\d,]+)\tIsr: ([\d,]+)"
    partitions = re.findall(line, described)
    expect([each[0] for each in partitions], ["0", "1", "2", "3"], "partitions")
    for _, leader, replicas, isr in partitions:
        expect(leader, replicas.split(",")[0], "the leader")
        expect(sorted(isr.split(",")), ["1", "2", "3"], "the ISR")

    topics("--delete")
    expect("managed" in cluster.tool(TOPICS, "--list").split(), False, "listed")


@check("kafka-consumer-groups: list, describe, reset, delete")
def manages_a_group(cluster):
    def groups(verb, *arguments):
        return cluster.tool(GROUPS, verb, "--group", "watched", *arguments)

    def described():
        columns = ["PARTITION", "CURRENT-OFFSET", "LOG-END-OFFSET", "LAG"]
        return sorted(
            (*(int(row[column]) for column in columns), row["CLIENT-ID"])
            for row in rows_of(groups("--describe"))
        )

    cluster.create_topic("watched", 2)
    written = java_client.produce(cluster, "watched", sample_pairs("early", 100))
    ends = dict(Counter(record.partition for record in written))
    reset = ["--reset-offsets", "--topic", "watched", "--to-offset", 5, "--execute"]
    member = ["client.id=watcher", "group.instance.id=one", "session.timeout.ms=6000"]
    with Background(
        java_client.consumer_command(cluster, "watched", "watched", *member)
    ) as consumer:
        eventually(lambda: len(consumer.records()), 100, "records read")
        eventually(lambda: cluster.committed("watched"), ends, "committed offsets")
        expected = [(index, ends[index], ends[index], 0, "watcher") for index in (0, 1)]
        expect(described(), expected, "a running group")
        states = rows_of(cluster.tool(GROUPS, "--list", "--state"))
        expect({"GROUP": "watched", "STATE": "Stable"} in states, True, "listed")
        expect_in(
            "can only be reset if the group 'watched' is inactive", groups(*reset)
        )

    eventually(lambda: "Empty" in groups("--describe", "--state"), True, "emptied")
    groups(*reset)
    expected = [(index, 5, ends[index], ends[index] - 5, "-") for index in (0, 1)]
    expect(described(), expected, "an empty group")
    records = kcat.consume(cluster, "watched", "watched", 90)
    expect(min(record.offset for record in records), 5, "the first offset read")
    expect_in("was successful", groups("--delete"))
    expect("watched" in cluster.tool(GROUPS, "--list").split(), False, "listed")


@check("kafka-metadata-quorum: describe --status")
def describes_the_quorum(cluster):
    output = cluster.tool(QUORUM, "describe", "--status")
    status = dict(re.findall(r"^(\w+):\s+(.*)$", output, re.MULTILINE))

    def ids(field):
        return sorted(int(each) for each in re.findall(r'"id": (\d+)', status[field]))

    expect(int(status["LeaderId"]), cluster.status()["active_controller"], "leader")
    expect(int(status["HighWatermark"]) > 0, True, "a high watermark")
    expect(ids("CurrentVoters"), [101, 102, 103], "voters")
    expect(ids("CurrentObservers"), [1, 2, 3], "observers")


@check("kafka-metadata-quorum: describe --replication")
def describes_replication(cluster):
    rows = rows_of(cluster.tool(QUORUM, "describe", "--replication"))
    roles = dict.fromkeys([1, 2, 3], "Observer")
    roles |= dict.fromkeys([101, 102, 103], "Follower")
    roles[cluster.status()["active_controller"]] = "Leader"
    expect({int(row["NodeId"]): row["Status"] for row in rows}, roles, "roles")
    ends = {int(row["LogEndOffset"]) + int(row["Lag"]) for row in rows}
    expect(len(ends), 1, "the number of log ends that offsets and lags add up to")
    expect(min(int(row["LogEndOffset"]) for row in rows) > 0, True, "all have fetched")


@check("--bootstrap-controller: kafka-metadata-quorum, -cluster, -features, -configs")
def asks_a_controller(cluster):
    active = cluster.status()["active_controller"]
    standby = 101 if active != 101 else 102
    at = ["--bootstrap-controller", f"127.0.0.1:{cluster.quorum()[standby - 101]}"]

    def tool(name, *arguments, status=0):
        return run(java(f"org.apache.kafka.tools.{name}", *arguments), status=status)

    described = tool(QUORUM, *at, "describe", "--status")
    expect(re.findall(r"LeaderId:\s+(\d+)", described), [str(active)], "the leader")
    endpoints = tool("ClusterTool", "list-endpoints", *at)
    expect([row["ID"] for row in rows_of(endpoints)], ["101", "102", "103"], "nodes")
    features = tool("FeatureCommand", *at, "describe")
    levels = dict(re.findall(r"Feature: (\S+).*FinalizedVersionLevel: (\S+)", features))
    wanted = {"metadata": "4.4-IV2", "share": "2", "streams": "1"}
    expect({each: levels[f"{each}.version"] for each in wanted}, wanted, "levels")
    lower = ["downgrade", "--feature", "share.version=1"]
    expect_in("only level 2", tool("FeatureCommand", *at, *lower, status=1))

    configs = ["ConfigCommand", *at, "--broker-defaults"]
    tool(*configs, "--alter", "--add-config", "log.retention.bytes=987654321")
    own = tool("ConfigCommand", *at, "--broker", standby, "--describe", "--all")
    expect_in("log.retention.bytes=987654321", own)
    expect_in("process.roles=controller", own)
    tool(*configs, "--alter", "--delete-config", "log.retention.bytes")
