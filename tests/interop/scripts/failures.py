"""Three brokers, of which 2 and 3 freeze and die."""

from harness import eventually
from harness.wire import batch, errors_in
from scripts import cluster_script
from scripts.groups import commit
from scripts.transactions import Producer, cap

PREFERRED, UNCLEAN = 0, 1


def await_partition(wire, topic, leader, isr):
    """As each broker of the ISR sees it, and broker 1."""

    def state():
        [found] = wire.send("Metadata", topics=[{"name": topic}])["topics"]
        return [
            (each["leaderId"], sorted(each["isrNodes"])) for each in found["partitions"]
        ]

    before = wire.broker
    for wire.broker in {1, *isr} - wire.frozen:
        eventually(lambda: "closed" in wire.send("ApiVersions"), False, "starting")
        eventually(state, [(leader, isr)], f"the leader and ISR of {topic}")
    wire.broker = before


def high_watermark(wire, topic):
    [found] = wire.send("Fetch", **wire.fetching(topic, 0))["responses"]
    return found["partitions"][0]["highWatermark"]


def place(wire, topic, replicas):
    partitions = [{"partition_index": 0, "replicas": replicas}]
    wanted = {
        "topics": [{"name": topic, "partitions": partitions}],
        "timeout_ms": 30000,
    }
    return wire.send("AlterPartitionReassignments", **wanted)


def elect(wire, label, topic, kind=PREFERRED):
    wanted = {"topic_partitions": [{"topic": topic, "partitions": [0]}]}
    wire.call("ElectLeaders", label, election_type=kind, **wanted, timeout_ms=30000)


def describe(wire, label, topic):
    wire.call("Metadata", label, topics=[{"name": topic}])
    wire.call("DescribeTopicPartitions", label, topics=[{"name": topic}])


def look(wire, label, topic):
    wire.fetch(label, topic, 0)
    for timestamp in (-2, -1, 0, 3):
        wire.list_offset(f"{label}, at {timestamp}", topic, timestamp)
    for epoch in (0, 1, 2):
        topics = [{"topic": topic, "partitions": [{"leader_epoch": epoch}]}]
        wire.call(
            "OffsetForLeaderEpoch", f"{label}, {epoch}", topics=topics, replica_id=-1
        )


@cluster_script
def followers(wire, name):
    topic = wire.create_on(name, [2, 1, 3])
    describe(wire, "whole", topic)
    wire.produce("to a follower", topic, batch())
    look(wire, "a follower", topic)
    wire.call(
        "DescribeProducers",
        "a follower",
        topics=[{"name": topic, "partition_indexes": [0]}],
    )
    wanted = [{"name": topic, "partitions": [{"offset": 0}]}]
    wire.call("DeleteRecords", "a follower", topics=wanted, timeout_ms=30000)
    elsewhere = wire.create_on(f"{name}-2", [2])
    wire.produce("no replica", elsewhere, batch())
    look(wire, "no replica", elsewhere)
    own = wire.send("DescribeLogDirs", topics=[])["results"][0]["logDir"]
    dirs = [{"path": own, "topics": [{"name": elsewhere, "partitions": [0]}]}]
    wire.call("AlterReplicaLogDirs", "no replica", dirs=dirs)
    wire.call("DescribeCluster", "whole")
    quorum = [{"topic_name": "__cluster_metadata", "partitions": [{}]}]
    wire.call("DescribeQuorum", "whole", topics=quorum)


@cluster_script
def above_the_high_watermark(wire, name):
    topic = wire.create_on(name, [1, 2, 3])
    wire.produce("committed", topic, batch(1, 2))
    wire.act("freeze", 3)
    wire.produce("acks 1", topic, batch(3, 4), acks=1)
    wire.produce("acks all", topic, batch(5), timeout_ms=500)
    look(wire, "the old leader", topic)
    wire.fetch("above it", topic, 3)
    place(wire, topic, [2, 1, 3])
    elect(wire, "another", topic)
    await_partition(wire, topic, 2, [1, 2, 3])
    wire.produce("to the old leader", topic, batch())
    wire.broker = 2
    look(wire, "the new leader", topic)
    wire.fetch("with an old epoch", topic, 0, {"current_leader_epoch": 0})
    wire.list_offset("with an old epoch", topic, -1, {"current_leader_epoch": 0})
    wire.act("thaw", 3)
    wire.produce("in the new epoch", topic, batch(6))
    look(wire, "all committed", topic)
    wire.fetch("diverged", topic, 6, {"last_fetched_epoch": 0})


@cluster_script
def failing_brokers(wire, name):
    strict = wire.create_on(name, [2, 1], {"min.insync.replicas": "2"})
    alone = wire.create_on(f"{name}-alone", [2])
    wire.broker = 2
    pid = wire.send("InitProducerId", transactional_id=None)["producerId"]
    records = batch(1, 2, producer=(pid, 0), sequence=0)
    wire.produce("first", strict, records)
    # What the next leader answers depends on whether it has heard of the commit.
    wire.broker = 1
    eventually(lambda: high_watermark(wire, strict), 2, "the follower's high watermark")
    wire.act("kill", 2)
    await_partition(wire, strict, 1, [1])
    await_partition(wire, alone, -1, [])
    describe(wire, "below min ISR", strict)
    describe(wire, "offline", alone)
    wire.produce("below min ISR", strict, batch(3))
    wire.produce("below min ISR, acks 1", strict, batch(3), acks=1)
    wire.produce("offline", alone, batch())
    wire.list_offset("below min ISR", strict, 3)
    wire.call("DescribeCluster", "fenced too", include_fenced_brokers=True)
    elect(wire, "a dead replica", strict)
    elect(wire, "unclean, of nobody", alone, UNCLEAN)
    wire.note("AlterPartitionReassignments", "offline", place(wire, alone, [3]))
    wire.call("ListPartitionReassignments", "offline", topics=None, timeout_ms=30000)
    wire.note("AlterPartitionReassignments", "cancel", place(wire, alone, None))

    wire.act("start", 2)
    await_partition(wire, strict, 1, [1, 2])
    await_partition(wire, alone, 3, [3])
    describe(wire, "healed", strict)
    wire.produce("again, to the next leader", strict, records)
    look(wire, "healed", strict)


@cluster_script
def failing_coordinators(wire, name):
    def move_coordinators(broker):
        for topic in internal:
            wire.broker = 1
            place(wire, topic, [broker, *{1, 2, 3} - {broker}])
            wanted = [{"topic": topic, "partitions": [0]}]
            wire.send("ElectLeaders", topic_partitions=wanted, timeout_ms=30000)
            await_partition(wire, topic, broker, [1, 2, 3])

    internal = ("__consumer_offsets", "__transaction_state")
    cap(wire, Produce=11, EndTxn=4, TxnOffsetCommit=4)
    it = Producer(wire, name, wire.create_on(name, [3, 1, 2]))
    for topic in internal:
        eventually(lambda: errors_in(place(wire, topic, [1, 2, 3])), {0}, topic)
    move_coordinators(3)
    wire.call("FindCoordinator", "elsewhere", coordinator_keys=[name])
    wire.fetch_offsets("elsewhere", name, it.topic, patient=False)
    it.init("elsewhere", patient=False)

    wire.broker = 3
    commit(wire, "kept", name, wire.offsets(it.topic, 5))
    commit(wire, "deleted", f"{name}-gone", wire.offsets(it.topic, 5))
    wire.call("DeleteGroups", "gone", groups_names=[f"{name}-gone"])
    it.init("first")
    it.add("first")
    it.write("first", 0)
    it.call("AddOffsetsToTxn", "first", group_id=name)
    it.commit_offset("first", 7)
    wire.act("kill", 3)
    wire.broker = 1
    for topic in (*internal, it.topic):
        await_partition(wire, topic, 1, [1, 2])
    wire.fetch_offsets("before the marker", name, it.topic)
    wire.call("DescribeGroups", "gone", groups=[f"{name}-gone"])
    it.end("at the next coordinator", True)
    it.look("committed")
    wire.act("start", 3)
    await_partition(wire, it.topic, 1, [1, 2, 3])
