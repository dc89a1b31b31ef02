from harness.wire import NO_ID, UNKNOWN_ID, batch, named
from scripts import script

TOPIC, BROKER, GROUP = 2, 4, 32
SET, DELETE, APPEND, SUBTRACT = range(4)


@script
def metadata(wire, name):
    topic = wire.create(name, 2)
    wire.call(
        "ApiVersions", "plain", client_software_name="a", client_software_version="1"
    )
    if wire.versions["ApiVersions"] >= 3:
        wire.call(
            "ApiVersions",
            "bad name",
            client_software_name="a b",
            client_software_version="1",
        )
    if wire.versions["ApiVersions"] >= 5:
        cluster = wire.send("DescribeCluster")["clusterId"]
        for label, identity in {
            "this node": {"cluster_id": cluster, "node_id": 1},
            "another node": {"cluster_id": cluster, "node_id": 2},
            "another cluster": {"cluster_id": "other", "node_id": 1},
            "only the cluster": {"cluster_id": cluster},
            "only the node": {"node_id": 1},
        }.items():
            software = {"client_software_name": "a", "client_software_version": "1"}
            wire.call("ApiVersions", label, **software, **identity)
    wire.call(
        "Metadata",
        "known",
        topics=[{"name": topic}],
        include_topic_authorized_operations=True,
        include_cluster_authorized_operations=True,
    )
    wire.call("Metadata", "illegal", topics=[{"name": "a b"}])
    wire.call("Metadata", "created", topics=[{"name": f"{name}-new"}])
    if wire.versions["Metadata"] >= 4:
        wire.call("Metadata", "none", topics=[])
        names = [{"name": "absent"}, {"name": "a b"}]
        wire.call("Metadata", "unknown", topics=names, allow_auto_topic_creation=False)
    if wire.versions["Metadata"] >= 12:
        for label, topic_id in [("id", wire.id_of(topic)), ("unknown id", UNKNOWN_ID)]:
            wire.call("Metadata", label, topics=[{"name": None, "topic_id": topic_id}])
    wire.call("DescribeCluster", "brokers", include_cluster_authorized_operations=True)
    wire.call("DescribeCluster", "controllers", endpoint_type=2)
    wire.call("DescribeCluster", "nonsense", endpoint_type=9)
    topics = [{"name": topic}, {"name": "absent"}, {"name": "a b"}]
    wire.call("DescribeTopicPartitions", "plain", topics=topics)
    wire.call(
        "DescribeTopicPartitions",
        "limited",
        topics=topics[:1],
        response_partition_limit=1,
    )
    for label, at in [("cursor", topic), ("stray cursor", "other")]:
        cursor = {"topic_name": at, "partition_index": 1}
        wire.call("DescribeTopicPartitions", label, topics=topics[:1], cursor=cursor)
    wire.produce("some", topic, batch())
    wire.call(
        "DescribeLogDirs",
        "some",
        topics=[{"topic": each, "partitions": [0, 7]} for each in (topic, "absent")],
    )
    wire.call("DescribeLogDirs", "none", topics=[])


@script
def topics(wire, name):
    def create(label, *changes, **fields):
        plain = {
            "name": f"{name}-{len(wire.transcript)}",
            "num_partitions": 1,
            "replication_factor": 1,
        }
        wire.call(
            "CreateTopics", label, topics=[plain | each for each in changes], **fields
        )

    def placed(*brokers, first=0):
        lists = [
            {"partition_index": first + i, "broker_ids": each}
            for i, each in enumerate(brokers)
        ]
        return {"num_partitions": -1, "replication_factor": -1, "assignments": lists}

    topic = wire.create(name)
    for label, change in {
        "plain": {"configs": named({"retention.ms": "5"})},
        "defaults": {"num_partitions": -1, "replication_factor": -1},
        "exists": {"name": topic},
        "illegal": {"name": "a b"},
        "dots": {"name": ".."},
        "long": {"name": "x" * 250},
        "collides": {"name": topic.replace("_", ".")},
        "metadata topic": {"name": "__cluster_metadata"},
        "no partitions": {"num_partitions": 0},
        "no replicas": {"replication_factor": 0},
        "too many replicas": {"replication_factor": 2},
        "unknown config": {"configs": named({"absent": "1"})},
        "bad config": {"configs": named({"retention.ms": "soon"})},
        "null config": {"configs": named({"retention.ms": None})},
        "placed and counted": placed([1]) | {"num_partitions": 1},
        "unknown broker": placed([7]),
        "broker twice": placed([1, 1]),
        "no broker": placed([]),
        "gap": placed([1], first=1),
    }.items():
        create(label, change)
    create("twice", {}, {})
    create("validated", {}, validate_only=True)
    for label, change in {
        "same": {"count": 1},
        "unknown": {"name": "absent"},
        "too few lists": {"assignments": [{"broker_ids": [1]}]},
        "unknown broker": {"count": 2, "assignments": [{"broker_ids": [7]}]},
        "plain": {},
        "fewer": {"count": 2},
    }.items():
        wanted = {"name": topic, "count": 3, "assignments": None} | change
        wire.call("CreatePartitions", label, topics=[wanted], timeout_ms=30000)
    wanted = {"name": topic, "count": 5, "assignments": None}
    wire.call("CreatePartitions", "twice", topics=[wanted, wanted], timeout_ms=30000)
    for label, names in {
        "unknown": ["absent"],
        "twice": [topic, topic],
        "plain": [topic],
    }.items():
        wire.call(
            "DeleteTopics",
            label,
            topic_names=names,
            topics=[{"name": each} for each in names],
            timeout_ms=30000,
        )
    other = wire.id_of(wire.create(f"{name}-id"))
    for label, wanted in {
        "unknown id": {"topic_id": UNKNOWN_ID},
        "neither": {"topic_id": NO_ID},
        "both": {"name": "absent", "topic_id": other},
        "by id": {"topic_id": other},
    }.items():
        wire.call("DeleteTopics", label, topics=[wanted], timeout_ms=30000)


@script
def configs(wire, name):
    def describe(label, kind, resource, keys):
        wanted = {
            "resource_type": kind,
            "resource_name": resource,
            "configuration_keys": keys,
        }
        wire.call("DescribeConfigs", label, resources=[wanted], include_synonyms=True)

    def alter(label, kind, resource, *edits, **fields):
        keys = ("name", "config_operation", "value")
        wanted = {"resource_type": kind, "resource_name": resource}
        wanted["configs"] = [dict(zip(keys, edit)) for edit in edits]
        wire.call("IncrementalAlterConfigs", label, resources=[wanted], **fields)

    topic = wire.create(name)
    describe("all", TOPIC, topic, None)
    describe("unknown topic", TOPIC, "absent", None)
    describe("illegal topic", TOPIC, "a b", None)
    describe("other broker", BROKER, "7", None)
    describe("no number", BROKER, "one", None)
    for label, edits in {
        "set": [("segment.ms", SET, "100000")],
        "append": [("cleanup.policy", APPEND, "compact")],
        "subtract": [("cleanup.policy", SUBTRACT, "delete")],
        "delete": [("retention.ms", DELETE, None)],
        "append to a number": [("segment.ms", APPEND, "1")],
        "unknown": [("absent", SET, "1")],
        "delete unknown": [("absent", DELETE, None)],
        "out of range": [("min.insync.replicas", SET, "0")],
        "no choice": [("compression.type", SET, "zip")],
        "null": [("segment.ms", SET, None)],
        "twice": [("segment.ms", SET, "1"), ("segment.ms", SET, "2")],
        "lags crossed": [
            ("min.compaction.lag.ms", SET, "9"),
            ("max.compaction.lag.ms", SET, "5"),
        ],
    }.items():
        alter(label, TOPIC, topic, *edits)
    alter("validated", TOPIC, topic, ("segment.ms", SET, "7"), validate_only=True)
    alter("unknown topic", TOPIC, "absent", ("segment.ms", SET, "7"))
    alter("all brokers", BROKER, "", ("log.retention.bytes", SET, "123456789"))
    alter("one broker", BROKER, "1", ("log.retention.bytes", SET, "987654321"))
    alter("read-only", BROKER, "1", ("log.dirs", SET, "elsewhere"))
    alter("bad broker value", BROKER, "", ("log.retention.bytes", SET, "much"))
    alter("other broker", BROKER, "7", ("log.retention.bytes", SET, "1"))
    for label, group, key, value in [
        ("group", name, "consumer.session.timeout.ms", "50000"),
        ("group, too short", name, "consumer.session.timeout.ms", "5"),
        ("group, unknown", name, "absent", "5"),
        ("no group", "", "consumer.session.timeout.ms", "50000"),
    ]:
        alter(label, GROUP, group, (key, SET, value))
    wire.settle()
    describe("group", GROUP, name, None)
    describe("no group", GROUP, "", None)
    keys = ["segment.ms", "cleanup.policy", "retention.ms", "retention.bytes", "absent"]
    describe("altered", TOPIC, topic, keys)
    for broker in ("", "1"):
        describe(
            f"broker {broker!r}",
            BROKER,
            broker,
            ["log.retention.bytes", "num.partitions"],
        )
    for broker in ("", "1"):
        alter(f"undo {broker!r}", BROKER, broker, ("log.retention.bytes", DELETE, None))
    for label, values in {
        "bad": {"segment.ms": "x"},
        "plain": {"retention.ms": "9"},
    }.items():
        wanted = {
            "resource_type": TOPIC,
            "resource_name": topic,
            "configs": named(values),
        }
        wire.call("AlterConfigs", label, resources=[wanted])
    wire.settle()
    describe("replaced", TOPIC, topic, keys)


@script
def config_resources(wire, name):
    def look(label, *types):
        response = wire.send("ListConfigResources", resource_types=types)
        # Those of other scripts come and go at their own pace.
        response["configResources"] = sorted(
            [each["resourceName"], each.get("resourceType")]
            for each in response["configResources"]
            if each["resourceName"] in (name, "1")
        )
        wire.note("ListConfigResources", label, response)

    def alter(operation, value):
        edit = {"name": "consumer.session.timeout.ms", "config_operation": operation}
        wanted = {"resource_type": GROUP, "resource_name": name}
        wanted["configs"] = [edit | {"value": value}]
        wire.send("IncrementalAlterConfigs", resources=[wanted])
        wire.settle()

    wire.create(name)
    alter(SET, "50000")
    look("all")
    for kind in (TOPIC, BROKER, 8, 16, GROUP, 0, 3):
        look(f"type {kind}", kind)
    look("several", GROUP, TOPIC, GROUP)
    look("one unknown", TOPIC, 3)
    alter(DELETE, None)
    look("a group without settings", GROUP)


@script
def share_coordinators(wire, name):
    topic = wire.id_of(wire.create(name))
    for label, key in {
        "plain": f"{name}:{topic}:0",
        "colons": f"a:b:{topic}:-1:",
        "no group": f" :{topic}:0",
        "no id": f"{name}:{name}-{name}:0",
        "no number": f"{name}:{topic}:one",
        "too large": f"{name}:{topic}:{2**31}",
        "short": f"{topic}:0",
        "empty": "",
    }.items():
        found = wire.send(
            "FindCoordinator", key=key, coordinator_keys=[key], key_type=2
        )
        for each in found.get("coordinators", []):
            each["key"] = each["key"] == key
        wire.note("FindCoordinator", label, found)
    if wire.versions["FindCoordinator"] >= 6:
        wire.settle()
        wanted = {"resource_type": TOPIC, "resource_name": "__share_group_state"}
        wanted["configuration_keys"] = [
            *("cleanup.policy", "compression.type", "min.insync.replicas"),
            *("retention.ms", "segment.bytes"),
        ]
        described = wire.send("DescribeConfigs", resources=[wanted])
        wire.note("FindCoordinator", "its topic", described)


@script
def leadership(wire, name, node=1):
    topic = wire.create(name)
    wire.broker = node
    wanted = [{"topic": each, "partitions": [0, 5]} for each in (topic, "absent")]
    for kind in (0, 1):
        wire.call(
            "ElectLeaders", f"type {kind}", election_type=kind, topic_partitions=wanted
        )
    for label, (each, index, replicas) in {
        "same": (topic, 0, [1]),
        "cancel": (topic, 0, None),
        "empty": (topic, 0, []),
        "twice": (topic, 0, [1, 1]),
        "unknown broker": (topic, 0, [7]),
        "unknown partition": (topic, 5, [1]),
        "unknown topic": ("absent", 0, [1]),
    }.items():
        partitions = [{"partition_index": index, "replicas": replicas}]
        wire.call(
            "AlterPartitionReassignments",
            label,
            topics=[{"name": each, "partitions": partitions}],
        )
    wire.call("ListPartitionReassignments", "all")
    wire.call("UnregisterBroker", "unknown", broker_id=7)
    wire.call(
        "DescribeQuorum",
        "other topic",
        topics=[{"topic_name": topic, "partitions": [{}]}],
    )


@script
def acls(wire, _):
    rule = {"operation": 3, "permission_type": 3}
    wire.call("DescribeAcls", "any", resource_type_filter=TOPIC, **rule)
    wire.call("DeleteAcls", "any", filters=[rule | {"resource_type_filter": TOPIC}])
    rule |= {
        "resource_type": TOPIC,
        "resource_name": "a",
        "principal": "User:a",
        "host": "*",
    }
    wire.call("CreateAcls", "any", creations=[rule])
