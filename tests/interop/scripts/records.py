import struct

import snappy
from kafka.record.util import calc_crc32c

from harness.wire import batch
from scripts import script


def patched(records, position, layout, value):
    """With one field changed, and the checksum made right again."""
    data = bytearray(records)
    struct.pack_into(layout, data, position, value)
    struct.pack_into(">I", data, 17, calc_crc32c(bytes(data[21:])))
    return bytes(data)


def raw_snappy(records):
    """As librdkafka compresses: without the framing that Java puts around it."""
    data = records[:61] + snappy.compress(records[61:])
    return patched(patched(data, 8, ">i", len(data) - 12), 21, ">h", 2)


@script
def producing(wire, name):
    topic = wire.create(name, 1, {"max.message.bytes": "2000"})
    for label, records in {
        "plain": batch(1, 2),
        "gzip": batch(3, 4, 5, codec=1),
        "zstd": batch(3, 4, 5, codec=4),
        "snappy": batch(3, 4, 5, codec=2),
        "raw snappy": raw_snappy(batch(3, 4, 5)),
        "lz4": batch(3, 4, 5, codec=3),
        "wide timestamp delta": batch(1, 2**40),
        "too large": batch(value=b"x" * 3000),
        "bad checksum": batch()[:-2] + b"!\0",
        "cut short": batch()[:-5],
        "no batch": b"",
        "two batches": batch() + batch(),
        "control batch": patched(batch(), 21, ">h", 0x20),
        "wrong count": patched(batch(1, 2), 57, ">i", 3),
        "wrong last offset": patched(batch(1, 2), 23, ">i", 5),
        "base offset": patched(batch(), 0, ">q", 5),
        "no max timestamp": patched(batch(7, 9, 8), 35, ">q", -1),
        "far future": batch(2**50),
        "no sequence": batch(producer=(5, 0)),
        "transactional without an id": batch(producer=(5, 0), sequence=0, txn=True),
    }.items():
        wire.produce(label, topic, records)
    wire.produce("acks 1", topic, batch(), acks=1)
    wire.produce("acks 2", topic, batch(), acks=2)
    wire.produce("unknown topic", "absent", batch())
    wire.produce("unknown partition", topic, batch(), 7)
    wire.produce("acks 0, failing", "absent", batch(), acks=0)
    wire.list_offset("the end", topic, -1)
    compacted = wire.create(f"{name}-c", 1, {"cleanup.policy": "compact"})
    wire.produce("no key", compacted, batch(1, 2, key=None))
    wire.produce("no key, and too late", compacted, batch(1, 2**50, key=None))
    stamped = wire.create(f"{name}-s", 1, {"message.timestamp.type": "LogAppendTime"})
    wire.produce("append time", stamped, batch())
    wire.fetch("append time", stamped, 0)
    zipped = wire.create(f"{name}-z", 1, {"compression.type": "gzip"})
    wire.produce("recompressed", zipped, batch(1, 2))
    wire.fetch("recompressed", zipped, 0)
    strict = wire.create(f"{name}-m", 1, {"min.insync.replicas": "2"})
    wire.produce("min ISR above the replicas", strict, batch())


@script
def idempotence(wire, name):
    topic = wire.create(name)
    pid = wire.call("InitProducerId", "plain", transactional_id=None)["producerId"]
    steps = [(0, 3), (0, 4), (0, 4), (0, 9), (1, 5), (1, 0), (0, 5)]
    steps += [(1, sequence) for sequence in (1, 2, 3, 4, 5, 1, 0)]
    for step, (epoch, sequence) in enumerate(steps):
        records = batch(producer=(pid, epoch), sequence=sequence)
        wire.produce(f"{step}: epoch {epoch}, sequence {sequence}", topic, records)
    topics = [{"name": each, "partition_indexes": [0, 4]} for each in (topic, "absent")]
    wire.call("DescribeProducers", "idempotent", topics=topics)
    pid = wire.send("InitProducerId", transactional_id=None)["producerId"]
    for sequence in (2**31 - 1, 1, 0):
        records = batch(producer=(pid, 0), sequence=sequence)
        wire.produce(f"wrapping to {sequence}", topic, records)


@script
def fetching(wire, name):
    topic = wire.create(name)
    wire.fetch("empty", topic, 0)
    for timestamp in (-1, -2, -3, 0):
        wire.list_offset(f"empty at {timestamp}", topic, timestamp)
    wire.produce("first", topic, batch(100, 300, 200))
    wire.produce("second", topic, batch(500, 900, 400, codec=1))
    for offset in (-1, 0, 4, 6, 7):
        wire.fetch(f"at {offset}", topic, offset)
    wire.fetch("committed", topic, 0, isolation_level=1)
    wire.fetch("one byte a partition", topic, 0, {"partition_max_bytes": 1})
    wire.fetch("one byte in all", topic, 0, max_bytes=1)
    wire.fetch("unknown topic", "absent", 0)
    wire.fetch("unknown partition", topic, 0, {"partition": 3})
    wire.fetch("newer epoch", topic, 0, {"current_leader_epoch": 3})
    wire.fetch("diverged", topic, 9, {"last_fetched_epoch": 0})
    wire.fetch("unknown session", topic, 0, session_id=77, session_epoch=1)
    session = wire.fetch("new session", topic, 6, session_epoch=0).get("sessionId", 0)
    wire.call("Fetch", "incremental", session_id=session, session_epoch=1)
    wire.call("Fetch", "wrong session epoch", session_id=session, session_epoch=5)
    for timestamp in (-6, -5, -4, -3, -2, -1, 0, 150, 301, 501, 901):
        wire.list_offset(f"at {timestamp}", topic, timestamp)
    wire.list_offset("unknown topic", "absent", -1)
    wire.list_offset("newer epoch", topic, -1, {"current_leader_epoch": 3})
    twice = [{"name": topic, "partitions": [{"timestamp": -1}, {"timestamp": -2}]}]
    wire.call("ListOffsets", "twice", replica_id=-1, topics=twice)
    for label, part in {
        "current": {"leader_epoch": 0},
        "future": {"leader_epoch": 4},
        "undefined": {"leader_epoch": -1},
        "newer epoch": {"current_leader_epoch": 3},
        "unknown partition": {"partition": 3},
    }.items():
        topics = [{"topic": topic, "partitions": [part]}]
        wire.call("OffsetForLeaderEpoch", label, topics=topics)
    wire.produce("zstd", topic, batch(1, 2, 3, codec=4))
    wire.fetch("zstd", topic, 6)


@script
def deleting_records(wire, name):
    def delete(label, topic, offset):
        topics = [{"name": topic, "partitions": [{"offset": offset}]}]
        wire.call("DeleteRecords", label, topics=topics, timeout_ms=30000)

    topic = wire.create(name)
    wire.produce("first", topic, batch(100, 200, 300, 400))
    for offset in (2, 1, 9, -2):
        delete(f"before {offset}", topic, offset)
    wire.fetch("below the start", topic, 1)
    wire.fetch("at the start", topic, 2)
    for timestamp in (-2, 0):
        wire.list_offset(f"at {timestamp}", topic, timestamp)
    delete("all", topic, -1)
    wire.produce("second", topic, batch())
    delete("unknown", "absent", 0)
    delete("compacted", wire.create(f"{name}-c", 1, {"cleanup.policy": "compact"}), 0)
