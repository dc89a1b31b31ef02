"""What every client must be able to do."""

import struct

from harness import check, expect, expect_pairs, modules_of, sample_pairs

CLIENTS = modules_of("clients")
# In the order of their numbers in a batch's attributes.
CODECS = [None, "gzip", "snappy", "lz4", "zstd"]


def stored_codecs(cluster, topic):
    leader = cluster.partitions(topic)[0]["leader"]
    codecs = set()
    for segment in cluster.files(leader, f"{topic}-0/*.log"):
        batches = segment.read_bytes()
        while batches:
            length, attributes = struct.unpack_from(">8xi9xh", batches)
            codecs.add(CODECS[attributes & 7])
            batches = batches[12 + length :]
    return codecs


def resumes_in_a_group(cluster, client):
    topic = group = f"resume-{client.NAME}"
    cluster.create_topic(topic, 3)
    for label in ("first", "second"):
        pairs = sample_pairs(label, 300)
        client.produce(cluster, topic, pairs)
        records = client.consume(cluster, topic, group, len(pairs))
        expect_pairs(records, pairs, f"the {label} run's records")
    expect(sum(cluster.committed(group).values()), 600, "committed offsets in all")


def creates_a_topic_by_writing(cluster, client):
    topic = group = f"implicit-{client.NAME}"
    pairs = sample_pairs("implicit", 10)
    client.produce(cluster, topic, pairs)
    expect_pairs(client.consume(cluster, topic, group, len(pairs)), pairs, "records")
    replicas = [sorted(each["replicas"]) for each in cluster.partitions(topic)]
    expect(replicas, [[1, 2, 3]], "replicas")


def writes_every_codec(cluster, client):
    topic = f"codecs-{client.NAME}"
    cluster.create_topic(topic, 1)
    written = []
    for codec in CODECS:
        pairs = sample_pairs(codec, 100)
        client.produce(cluster, topic, pairs, codec)
        written += pairs
    expect(stored_codecs(cluster, topic), set(CODECS), "codecs in the log")
    expected = [(0, offset, *pair) for offset, pair in enumerate(written)]
    for reader in CLIENTS:
        records = reader.consume(cluster, topic, f"{topic}-{reader.NAME}", len(written))
        expect(records, expected, f"what {reader.NAME} read")


for each in CLIENTS:
    check(f"{each.NAME}: produces, and resumes in a group", each)(resumes_in_a_group)
    check(f"{each.NAME}: creates a topic by writing", each)(creates_a_topic_by_writing)
    check(f"{each.NAME}: every codec, read by every client", each)(writes_every_codec)
