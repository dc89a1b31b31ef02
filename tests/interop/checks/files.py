"""Apache Kafka's kafka-dump-log, on the nodes' own files."""

import json
import re

from clients import java_client, kcat
from harness import check, expect, expect_in, sample_pairs
from harness.processes import java, run


def dump(files, *options):
    paths = ",".join(str(path) for path in files)
    output = run(
        java("org.apache.kafka.tools.DumpLogSegments", "--files", paths, *options)
    )
    complaints = re.findall(r".*(?:isvalid: false|Error at|invalid bytes).*", output)
    expect(complaints, [], "complaints")
    return output


def json_after(label, line):
    return json.JSONDecoder().raw_decode(line.split(f" {label}: ", 1)[1])[0]


@check("kafka-dump-log: a partition's log and indexes")
def dumps_a_partition(cluster):
    cluster.create_topic("dumped", 1)
    pairs = sample_pairs("dumped", 2000)
    java_client.produce(cluster, "dumped", pairs, "lz4")
    expected = [(str(offset), *pair) for offset, pair in enumerate(pairs)]
    for broker in (1, 2, 3):
        output = dump(cluster.files(broker, "dumped-0/*.log"), "--print-data-log")
        expect_in("compresscodec: lz4", output)
        records = re.findall(r"\| offset: (\d+) .* key: (\S+) payload: (\S+)", output)
        expect(records, expected, f"the records on broker {broker}")

    batches = set(re.findall(r"lastOffset: (\d+) .* position: (\d+) ", output))
    # A clean stop leaves the indexes complete.
    cluster.ctl("stop", 3)
    index = dump(cluster.files(3, "dumped-0/*.index"))
    entries = set(re.findall(r"offset: (\d+) position: (\d+)", index))
    expect(bool(entries), True, "the offset index has entries")
    expect(entries - batches, set(), "index entries that are no batch")
    times = dump(cluster.files(3, "dumped-0/*.timeindex"))
    latest = max(re.findall(r"CreateTime: (\d+)", output))
    expect(re.findall(r"timestamp: (\d+)", times)[-1:], [latest], "the last time")


@check("kafka-dump-log: --offsets-decoder")
def decodes_offsets(cluster):
    cluster.create_topic("decoded", 1)
    kcat.produce(cluster, "decoded", sample_pairs("decoded", 42))
    kcat.consume(cluster, "decoded", "decoded", 42)
    output = dump(cluster.files(1, "__consumer_offsets-*/*.log"), "--offsets-decoder")
    records = [
        (json_after("key", line)["data"], json_after("payload", line)["data"])
        for line in output.splitlines()
        if '"group":"decoded"' in line
    ]
    key = {"group": "decoded", "topic": "decoded", "partition": 0}
    offsets = [value["offset"] for name, value in records if name == key]
    expect(offsets[-1:], [42], "the last commit")
    members = [member for _, value in records for member in value.get("members", [])]
    expect({member["clientId"] for member in members}, {"rdkafka"}, "members")


@check("kafka-dump-log: --cluster-metadata-decoder")
def decodes_metadata(cluster):
    cluster.create_topic("recorded", 2)
    active = cluster.status()["active_controller"]
    files = cluster.files(active, "__cluster_metadata-0/*.log")
    records = [
        json_after("payload", line)
        for line in dump(files, "--cluster-metadata-decoder").splitlines()
        if " payload: " in line
    ]

    def of_type(name):
        return [record["data"] for record in records if record["type"] == name]

    brokers = {record["brokerId"] for record in of_type("REGISTER_BROKER_RECORD")}
    expect(brokers, {1, 2, 3}, "registered brokers")
    [topic] = [each for each in of_type("TOPIC_RECORD") if each["name"] == "recorded"]
    replicas = [
        record["replicas"]
        for record in of_type("PARTITION_RECORD")
        if record["topicId"] == topic["topicId"]
    ]
    served = [partition["replicas"] for partition in cluster.partitions("recorded")]
    expect(replicas, served, "replicas")
