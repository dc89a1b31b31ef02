"""What settings change in a response, and how they are described."""

from harness import eventually
from harness.wire import batch
from scripts import cluster_script, once, script
from scripts.failures import await_partition

SELECTOR = "org.apache.kafka.common.replica.RackAwareReplicaSelector"
CLUSTER_SETTINGS = {"replica.selector.class": SELECTOR}

TOPIC, BROKER, GROUP = 2, 4, 32
SET, DELETE, APPEND = 0, 1, 2
GZIP = 1


def alter(wire, label, kind, resource, *edits):
    keys = ("name", "config_operation", "value")
    wanted = {"resource_type": kind, "resource_name": resource}
    wanted["configs"] = [dict(zip(keys, edit)) for edit in edits]
    wire.call("IncrementalAlterConfigs", label, resources=[wanted])
    wire.settle()


def describe(wire, label, kind, resource, keys=None):
    wanted = {"resource_type": kind, "resource_name": resource}
    wanted["configuration_keys"] = keys
    wire.call("DescribeConfigs", label, resources=[wanted], include_synonyms=True)


@script
@once
def own_settings_of_a_group(wire, name):
    edits = [
        ("share.auto.offset.reset", SET, "by_duration:PT1H"),
        ("share.delivery.count.limit", SET, "3"),
        ("streams.num.warmup.replicas", SET, "1"),
        ("streams.rack.aware.assignment.tags", SET, "zone"),
    ]
    alter(wire, "append", GROUP, name, (edits[-1][0], APPEND, "zone"))
    alter(wire, "set", GROUP, name, *edits)
    describe(wire, "set", GROUP, name)


@script
@once
def throttles(wire, name):
    topic = wire.create(name)
    listed = "leader.replication.throttled.replicas"
    alter(wire, "listed", TOPIC, topic, (listed, APPEND, "0:1,0:2"))
    alter(wire, "and all", TOPIC, topic, (listed, APPEND, "*"))
    describe(wire, "listed", TOPIC, topic, [listed])
    rate = "leader.replication.throttled.rate"
    for broker in ("", "1"):
        alter(wire, f"rate {broker}", BROKER, broker, (rate, SET, f"{broker}5000"))
        describe(wire, f"rate {broker}", BROKER, broker, [rate])
        alter(wire, f"no rate {broker}", BROKER, broker, (rate, DELETE, None))
    describe(wire, "no rate", BROKER, "1", [rate])


@script
@once
def limits_of_a_topic(wire, name):
    topic = wire.create(name, configs={"max.decompressed.message.bytes": "1008"})
    for size in (1000, 1001):
        wire.produce(f"gzip, {size}", topic, batch(codec=GZIP, value=b"v" * size))
    wire.produce("plain", topic, batch(value=b"v" * 2000))
    alter(wire, "no policy", TOPIC, topic, ("cleanup.policy", SET, ""))
    wanted = [{"name": topic, "partitions": [{"offset": 1}]}]
    wire.call("DeleteRecords", "no policy", topics=wanted, timeout_ms=30000)


@cluster_script
def nearest_replica(wire, name):
    def committed():
        [found] = wire.send("Fetch", **wire.fetching(topic, 0))["responses"]
        return found["partitions"][0]["highWatermark"]

    topic = wire.create_on(name, [1, 2, 3])
    await_partition(wire, topic, 1, [1, 2, 3])
    wire.produce("two", topic, batch(1, 2))
    for rack in ("a", "c", "elsewhere"):
        wire.fetch(f"the leader, from {rack}", topic, 0, rack_id=rack)
    wire.fetch("the leader, committed", topic, 2, rack_id="c", isolation_level=1)
    wire.fetch("the leader, past the end", topic, 3, rack_id="c")
    wire.broker = 3
    eventually(committed, 2, "the follower's high watermark")
    for offset in (0, 2, 3):
        wire.fetch(f"the follower, at {offset}", topic, offset, rack_id="b")
    wire.fetch("the follower, committed", topic, 0, isolation_level=1)
    wire.fetch("the follower, too new", topic, 0, {"current_leader_epoch": 1})
    wire.versions["Fetch"] = 10
    wire.fetch("the follower, too old", topic, 0)
