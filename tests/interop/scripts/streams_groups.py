"""Streams groups (KIP-1071): members, topologies, internal topics and commits.

Where the assignor has a choice, Kafka's follows its hash order. So the scripts leave
it none: a second member gets only what the first has no room for.
"""

from harness import eventually
from harness.wire import MASKED
from scripts import once, script

HEARTBEAT, DESCRIBE = "StreamsGroupHeartbeat", "StreamsGroupDescribe"
NO_TASKS = {"active_tasks": [], "standby_tasks": [], "warmup_tasks": []}
SETTINGS = {
    "group.streams.initial.rebalance.delay.ms": 0,
    "group.streams.assignment.interval.ms": 0,
    "group.streams.max.size": 3,
}
MASKED.add("statusDetail")


def part(name, sources=(), reads=(), writes=(), changelogs=(), **fields):
    """A subtopology. Each of `reads` and `changelogs` is a name or a whole entry."""

    def entries(topics):
        return [{"name": each} if isinstance(each, str) else each for each in topics]

    return {
        "subtopology_id": name,
        "source_topics": list(sources),
        "repartition_source_topics": entries(reads),
        "repartition_sink_topics": list(writes),
        "state_changelog_topics": entries(changelogs),
    } | fields


def tasks(subtopology, *partitions):
    return [{"subtopology_id": subtopology, "partitions": list(partitions)}]


def configure(wire, group, settings):
    configs = [
        {"name": name, "config_operation": 0, "value": str(value)}
        for name, value in settings.items()
    ]
    resource = {"resource_type": 32, "resource_name": group, "configs": configs}
    wire.send("IncrementalAlterConfigs", 1, resources=[resource])
    wire.settle()


def describe(wire, label, *groups, **fields):
    response = wire.send(DESCRIBE, group_ids=list(groups), **fields)
    wire.note(DESCRIBE, label, response)


class Member:
    """Owns at once what it is told, unless `beat` is given other tasks."""

    def __init__(self, wire, group, name, *subtopologies, **always):
        self.wire, self.group, self.name = wire, group, name
        self.topology = {"epoch": 1, "subtopologies": list(subtopologies)}
        self.always, self.epoch, self.owned = always, 0, dict(NO_TASKS)
        wire.send("FindCoordinator", 4, coordinator_keys=[group])

    def beat(self, label=None, **fields):
        own = {"group_id": self.group, "member_id": self.name}
        own |= {"member_epoch": self.epoch} | self.always
        response = self.wire.send(HEARTBEAT, **own | fields)
        if label:
            self.wire.note(HEARTBEAT, f"{self.name} {label}", response)
        if response["errorCode"] == 0:
            self.epoch = response["memberEpoch"]
        if response["activeTasks"] is not None:
            for role in ("active", "standby"):
                self.owned[f"{role}_tasks"] = [
                    tasks(each["subtopologyId"], *each["partitions"])[0]
                    for each in response[f"{role}Tasks"]
                ]
        return response

    def join(self, label=None, **fields):
        first = {"member_epoch": 0, "rebalance_timeout_ms": 60000}
        first |= {"topology": self.topology, "process_id": f"process-{self.name}"}
        return self.beat(label, **first | NO_TASKS | fields)

    def confirm(self, label=None, **fields):
        return self.beat(label, **self.owned | fields)

    def leave(self, label=None, **fields):
        return self.beat(label, **{"member_epoch": -1} | fields)


@script
def streams_refusals(wire, name):
    source = part("0", [wire.create(name, 2)])
    member = Member(wire, name, "a", source)
    for label, fields in {
        "no member id": {"member_id": " "},
        "no group id": {"group_id": ""},
        "blank instance": {"instance_id": ""},
        "blank rack": {"rack_id": ""},
        "no timeout": {"rebalance_timeout_ms": -1},
        "no tasks": {"standby_tasks": None},
        "some tasks": {"active_tasks": tasks("0", 0)},
        "no topology": {"topology": None},
        "epoch -3": {"member_epoch": -3, "topology": None},
        "away without an instance": {"member_epoch": -2, "topology": None},
        "unknown group": {"member_epoch": 1, "topology": None},
        "leaves an unknown group": {"member_epoch": -1, "topology": None},
        "two tags": {"client_tags": [{"key": "k", "value": "v"}] * 2},
        "two offsets": {"task_offsets": [{"subtopology_id": "0"}] * 2},
        "epoch -1": {"topology": {"epoch": -1, "subtopologies": [source]}},
    }.items():
        member.join(label, **fields)
    for label, subtopologies in {
        "internal topic": [part("0", ["__consumer_offsets"])],
        "bad name": [part("0", [name], writes=["no good"])],
        "regex": [part("0", source_topic_regex=["a.*"])],
        "sized changelog": [
            part("0", [name], changelogs=[{"name": "c", "partitions": 2}])
        ],
        "no input": [part("0")],
        "no writer": [part("0", [name], reads=["r"])],
        "loop": [part("0", reads=["r"], writes=["r"])],
        "same id": [source, source],
        "bad index": [source | {"copartition_groups": [{"source_topics": [1]}]}],
    }.items():
        member.join(label, topology={"subtopologies": subtopologies})
    describe(wire, "before", name, "")

    member.join("joins")
    member.beat("topology again", topology=member.topology)
    member.beat("one list", active_tasks=[])
    member.beat("stranger", member_id="x")
    member.beat("unknown instance", instance_id="x")
    member.beat("later epoch", member_epoch=9)
    member.beat("earlier epoch", member_epoch=1)
    member.confirm("unknown subtopology", active_tasks=tasks("7", 0))
    member.confirm("unknown task", standby_tasks=tasks("0", 2))
    member.leave("stranger leaves", member_id="x")
    other = Member(wire, name, "b", source)
    other.join("newer topology", topology=other.topology | {"epoch": 2})
    other.join("other topology", topology={"epoch": 1})
    other.join("older topology", topology={"epoch": 0})
    Member(wire, name, "c", source).join()
    Member(wire, name, "d", source).join("too many")
    update = {"group_id": name, "member_id": "a", "topology_epoch": 1}
    wire.call("StreamsGroupTopologyDescriptionUpdate", "no plug-in", **update)


@script
def streams_rebalance(wire, name):
    configure(wire, name, {"streams.num.standby.replicas": 1})
    changelog = wire.create(f"{name}-changelog", 2)
    source = part("0", [wire.create(name, 2)], changelogs=[changelog])
    first, second = (Member(wire, name, each, source) for each in "ab")
    tags = [{"key": "zone", "value": "north"}]
    first.join("joins", user_endpoint={"host": "a", "port": 1}, client_tags=tags)
    first.confirm("owns both")
    second.join("waits", rack_id="r")
    describe(wire, "reconciling", name, include_authorized_operations=True)
    first.beat("is told to give one up")
    first.beat("confirms nothing")
    second.beat("still waits")
    first.confirm("gives it up")
    second.beat("takes it")
    offsets = [{"subtopology_id": "0", "partition": 1, "offset": 5}]
    first.beat("tells its offsets", task_offsets=offsets, task_end_offsets=offsets)
    first.beat("knows the endpoints", endpoint_information_epoch=1)
    describe(wire, "stable", name, include_topology_description=True)
    listed = wire.send("ListGroups", 5, types_filter=["streams"])["groups"]
    own = [each for each in listed if each["groupId"] == name]
    wire.note(DESCRIBE, "listed", {"groups": own})

    second.leave("leaves")
    describe(wire, "assigning", name)
    before, first_owned = first.epoch, dict(first.owned)
    first.beat("promotes its standby")
    first.beat("missed that", member_epoch=before, **NO_TASKS)
    first.beat("missed it, with a standby", member_epoch=before, **first_owned)
    first.join("joins again")
    first.beat("asks to stop", shutdown_application=True)
    second.join("hears of it")
    for each in (first, second):
        each.leave()
    describe(wire, "empty", name)
    second.join("starts afresh")
    first.leave("asks as a stranger", shutdown_application=True)
    second.beat("hears of that too")


@script
def streams_topics(wire, name):
    left, right = f"{name}-left", f"{name}-right"
    shuffled, changelog = f"{name}-repartition", f"{name}-changelog"
    compacted = [{"key": "cleanup.policy", "value": "compact"}]
    joined = [{"source_topics": [0], "repartition_source_topics": [0]}]
    member = Member(
        wire,
        name,
        "a",
        part("0", [left], writes=[shuffled]),
        part(
            "1",
            [right],
            reads=[shuffled],
            changelogs=[{"name": changelog, "topic_configs": compacted}],
            copartition_groups=joined,
        ),
    )
    member.join("without sources")
    describe(wire, "not ready", name)
    wire.create(left, 2)
    wire.create(right, 3)
    member.beat("without internal topics")

    def partitions():
        asked = [{"name": shuffled}, {"name": changelog}]
        found = wire.send("Metadata", 12, topics=asked, allow_auto_topic_creation=False)
        return [len(each["partitions"]) for each in found["topics"]]

    eventually(partitions, [3, 3], "the internal topics")
    wire.settle()
    member.beat("ready")
    describe(wire, "ready", name)
    resource = {"resource_type": 2, "resource_name": changelog}
    resource["configuration_keys"] = ["cleanup.policy"]
    [found] = wire.send("DescribeConfigs", 4, resources=[resource])["results"]
    wire.note(DESCRIBE, "policy", {"value": found["configs"][0]["value"]})

    grown = [{"name": right, "count": 4, "assignments": None}]
    wire.send("CreatePartitions", 3, topics=grown, timeout_ms=30000)
    wire.settle()
    member.confirm("a source has grown")
    describe(wire, "outgrown", name)

    both = {"copartition_groups": [{"source_topics": [0, 1]}]}
    Member(wire, f"{name}-join", "b", part("0", [left, right], **both)).join("unequal")
    fixed = [{"name": f"{name}-fixed", "partitions": 5}]
    subtopology = part("0", [left], reads=fixed, copartition_groups=joined)
    Member(wire, f"{name}-fixed", "c", subtopology).join("a fixed size")
    impossible = [{"name": f"{name}-wide", "replication_factor": 9}]
    member = Member(wire, f"{name}-wide", "d", part("0", [left], changelogs=impossible))
    member.join("too many replicas")
    wire.settle()
    member.beat("still too many")


@script
def streams_static_members(wire, name):
    source = part("0", [wire.create(name, 2)])
    old, new = (Member(wire, name, each, source, instance_id="i") for each in "ab")
    old.join("joins", process_id="p")
    new.join("too early", process_id="p")
    old.join("itself again", process_id="p")
    new.beat("an impostor", member_epoch=old.epoch)
    new.leave("an impostor leaves")
    old.leave("goes away", member_epoch=-2)
    describe(wire, "away", name)
    new.join("takes over", process_id="p", rebalance_timeout_ms=5000)
    old.beat("is fenced", member_epoch=2)
    describe(wire, "back", name)
    new.leave(member_epoch=-2)
    old.join("in another process", process_id="q")
    old.leave("for good")


@script
def streams_delays(wire, name):
    source = part("0", [wire.create(name, 2)])
    configure(wire, f"{name}-1", {"streams.initial.rebalance.delay.ms": 60000})
    member = Member(wire, f"{name}-1", "a", source)
    member.join("is delayed")
    member.beat("is still delayed")
    describe(wire, "delayed", f"{name}-1")

    settings = {"streams.assignment.interval.ms": 15000}
    settings["streams.rack.aware.assignment.tags"] = "zone, hall"
    configure(wire, f"{name}-2", settings | {"streams.heartbeat.interval.ms": 7000})
    tags = [{"key": "zone", "value": "north"}]
    Member(wire, f"{name}-2", "b", source).join("lacks a tag", client_tags=tags)
    tags = [*tags, {"key": "hall", "value": "3"}]
    Member(wire, f"{name}-2", "c", source).join("too soon", client_tags=tags)


@script
@once
def streams_offsets(wire, name):
    source = part("0", [wire.create(name, 2)])
    other = wire.create(f"{name}-other")
    first, second = (Member(wire, name, each, source) for each in "ab")

    def commit(label, member_id, epoch, topic=name, partition=0, **fields):
        topics = wire.offsets(topic, 1, partition_index=partition)
        who = {"member_id": member_id, "generation_id_or_member_epoch": epoch}
        wire.call("OffsetCommit", label, group_id=name, topics=topics, **who, **fields)

    def commit_in_transaction(label, member_id, epoch, partition=0):
        ids = {"transactional_id": name}
        found = wire.send("InitProducerId", 5, transaction_timeout_ms=60000, **ids)
        ids |= {"producer_id": found["producerId"]}
        ids |= {"producer_epoch": found["producerEpoch"], "member_id": member_id}
        topics = wire.offsets(name, 2, partition_index=partition)
        who = {"generation_id_or_member_epoch": epoch}
        wire.call("TxnOffsetCommit", label, group_id=name, topics=topics, **ids, **who)

    commit("makes a classic group", "", -1)
    first.beat("to a classic group", member_epoch=1)
    describe(wire, "classic", name)
    first.join("converts it")
    start = first.epoch
    second.join()
    first.beat()
    commit("while it revokes", "a", start, partition=1)
    first.confirm()
    second.beat()
    commit("by an outsider", "", -1)
    commit("by a stranger", "x", first.epoch)
    commit("too old a version", "a", first.epoch, version=8)
    commit("a later epoch", "a", first.epoch + 1)
    commit("an earlier epoch", "a", start)
    commit("before it had the task", "a", start - 1)
    commit("a task that has moved", "a", start, partition=1)
    commit("another topic", "a", first.epoch, other)
    commit("another topic, earlier", "a", start, other)
    wire.send("FindCoordinator", 4, key_type=1, coordinator_keys=[name])
    commit_in_transaction("a task that has moved", "a", start, partition=1)
    commit_in_transaction("by a stranger", "x", start)
    commit_in_transaction("an earlier epoch", "a", start)
    for label, member_id, epoch in [
        ("by a member", "a", first.epoch),
        ("an earlier epoch", "a", start),
        ("by a stranger", "x", start),
    ]:
        asked = {"group_id": name, "member_id": member_id, "member_epoch": epoch}
        wire.call("OffsetFetch", label, groups=[asked | {"topics": []}])

    topics = [{"name": each, "partitions": [{}]} for each in (name, other)]
    wire.call("OffsetDelete", "with members", group_id=name, topics=topics)
    wire.call("DeleteGroups", "with members", groups_names=[name])
    wire.call("DescribeGroups", "not classic", groups=[name])
    wire.call("ConsumerGroupDescribe", "no consumer group", group_ids=[name])
    for each in (first, second):
        each.leave()
    wire.call("OffsetDelete", "empty", group_id=name, topics=topics)
    wire.call("DeleteGroups", "empty", groups_names=[name])
    describe(wire, "deleted", name)
    first.join("a new topology", topology={"subtopologies": [part("5", [other])]})
