"""What retention, compaction and time-outs leave behind."""

import time

from harness import eventually
from harness.wire import batch, named
from scripts import once, script
from scripts.groups import commit
from scripts.transactions import Producer, cap

# The same for both brokers, and later than any marker.
SOON = int(time.time() + 3000) * 1000


def configure(wire, topic, configs):
    wanted = {"resource_type": 2, "resource_name": topic, "configs": named(configs)}
    wire.send("IncrementalAlterConfigs", resources=[wanted])
    wire.settle()


def log_start(wire, topic):
    topics = [{"name": topic, "partitions": [{"timestamp": -2}]}]
    found = wire.send("ListOffsets", replica_id=-1, topics=topics)
    return found["topics"][0]["partitions"][0]["offset"]


@script
@once
def retention(wire, name):
    topic = wire.create(name)
    wire.produce("old", topic, batch(1, 2, 3))
    configure(wire, topic, {"retention.ms": "1000"})
    eventually(lambda: log_start(wire, topic), 3, "the log's start")
    wire.fetch("expired", topic, 2)
    wire.fetch("at the end", topic, 3)
    wire.produce("new", topic, batch(SOON))


@script
@once
def compaction(wire, name):
    cap(wire, Produce=11, EndTxn=4)
    it = Producer(wire, name)
    topic = it.topic
    it.init("first")
    pid = wire.send("InitProducerId", transactional_id=None)["producerId"]
    wire.produce("superseded", topic, batch(1, 2, key=b"a"))
    wire.produce("idempotent", topic, batch(3, key=b"a", producer=(pid, 0), sequence=0))
    wire.produce("deleted", topic, batch(4, key=b"b"))
    it.add("aborted")
    it.write("aborted", 0)
    it.end("aborted", False)
    wire.produce("tombstone", topic, batch(5, key=b"b", value=None))
    wire.produce("half kept", topic, batch(6, 7, key=b"a", codec=1))
    it.add("committed")
    it.write("committed", 1)
    it.end("committed", True)
    configure(wire, topic, {"segment.ms": "1000"})
    wire.produce("active", topic, batch(SOON, key=b"a"))
    configure(wire, topic, {"cleanup.policy": "compact"})
    eventually(lambda: wire.first_offset(topic) > 0, True, "compaction")
    wire.fetch("compacted", topic, 0, isolation_level=1)
    wire.fetch("in a gap", topic, 3)
    wire.list_offset("earliest", topic, -2)
    wire.list_offset("by time", topic, SOON)


@script
@once
def transaction_timeouts(wire, name):
    def state():
        found = wire.send("DescribeTransactions", transactional_ids=[name])
        return found["transactionStates"][0]["transactionState"]

    cap(wire, Produce=11, EndTxn=4)
    it = Producer(wire, name)
    it.init("first", transaction_timeout_ms=2000)
    it.add("first")
    it.write("first", 0)
    eventually(state, "CompleteAbort", "the state")
    it.write("too late", 1)
    it.end("too late", True)
    it.look("timed out")


@script
@once
def offsets_of_a_deleted_topic(wire, name):
    def committed():
        found = wire.send("OffsetFetch", 7, group_id=name, topics=None)
        return [each["name"] for each in found["topics"]]

    topic = wire.create(name)
    commit(wire, "first", name, wire.offsets(topic, 5))
    wire.send("DeleteTopics", topics=[{"name": topic}], timeout_ms=30000)
    eventually(committed, [], "the topics with offsets")
    old = wire.id_of(topic)
    wire.create(topic)
    wire.note("CreateTopics", "again", {"same id": wire.id_of(topic) == old})
    wire.fetch_offsets("recreated", name, topic)
    wire.ids[topic] = old
    wire.fetch("by the old id", topic, 0)
