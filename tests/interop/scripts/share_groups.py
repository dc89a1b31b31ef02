"""The members of share groups, and the requests on their offsets."""

from harness import eventually
from harness.wire import batch
from scripts import once, script
from scripts.groups import commit, configure_group, join

SETTINGS = {"group.share.assignment.interval.ms": 0}


class Sharer:
    def __init__(self, wire, group, name):
        self.wire, self.group, self.name, self.epoch = wire, group, name, 0
        for key_type in (0, 1):
            wire.send("FindCoordinator", 3, key=group, key_type=key_type)

    def beat(self, label, *topics, counted=False, **fields):
        """With `counted`, it may get other partitions than from Kafka, but as many."""
        own = {"group_id": self.group, "member_id": self.name}
        own |= {"member_epoch": self.epoch, "subscribed_topic_names": topics or None}
        response = self.wire.send("ShareGroupHeartbeat", **own | fields)
        if response["errorCode"] == 0:
            self.epoch = max(response["memberEpoch"], 0)
        if response["assignment"]:
            names = {value: key for key, value in self.wire.ids.items()}
            for each in response["assignment"]["topicPartitions"]:
                each["topicName"] = names[each["topicId"]]
                held = sorted(each["partitions"])
                each["partitions"] = len(held) if counted else held
        self.wire.note("ShareGroupHeartbeat", f"{self.name} {label}", response)


def await_initialized(wire, group, count):
    def partitions():
        asked = [{"group_id": group, "topics": None}]
        [found] = wire.send("DescribeShareGroupOffsets", groups=asked)["groups"]
        return sum(len(each["partitions"]) for each in found["topics"])

    eventually(partitions, count, "partitions with share state")


def describe(wire, label, *groups, **fields):
    described = wire.send("ShareGroupDescribe", group_ids=groups, **fields)
    for group in described["groups"]:
        for member in group["members"]:
            member["subscribedTopicNames"].sort()
    wire.note("ShareGroupDescribe", label, described)


def describe_offsets(wire, label, group, topics=None):
    topics = topics and [
        {"topic_name": name, "partitions": indexes} for name, indexes in topics.items()
    ]
    asked = [{"group_id": group, "topics": topics}]
    wire.call("DescribeShareGroupOffsets", label, groups=asked)


def alter_offsets(wire, label, group, topics):
    topics = [
        {
            "topic_name": name,
            "partitions": [
                {"partition_index": index, "start_offset": start}
                for index, start in starts.items()
            ],
        }
        for name, starts in topics.items()
    ]
    wire.call("AlterShareGroupOffsets", label, group_id=group, topics=topics)


def delete_offsets(wire, label, group, *names):
    topics = [{"topic_name": name} for name in names]
    wire.call("DeleteShareGroupOffsets", label, group_id=group, topics=topics)


@script
def share_members(wire, name):
    topic, other = wire.create(name), wire.create(f"{name}-other", 2)
    first, second = Sharer(wire, name, "a"), Sharer(wire, name, "b")
    first.beat("to no group", member_epoch=1)
    first.beat("leaves no group", member_epoch=-1)
    first.beat("without topics")
    for label, fields in {
        "no topics": {"subscribed_topic_names": []},
        "no id": {"member_id": ""},
        "a long id": {"member_id": "x" * 37},
        "a blank group": {"group_id": " "},
        "a blank rack": {"rack_id": ""},
        "a static leave": {"member_epoch": -2},
    }.items():
        first.beat(f"with {label}", topic, **fields)
    describe(wire, "none yet", name, "")
    first.beat("joins", topic, "absent", rack_id="north")
    await_initialized(wire, name, 1)
    first.beat("is assigned")
    first.beat("rests")
    first.beat("lost a reply", member_epoch=first.epoch - 1)
    first.beat("is behind", member_epoch=1)
    first.beat("is ahead", member_epoch=first.epoch + 1)
    first.beat("joins again", topic, "absent", member_epoch=0)
    second.beat("is unknown", member_epoch=2)
    second.beat("leaves unknown", member_epoch=-1)
    second.beat("joins", topic)
    describe(wire, "one behind", name, include_authorized_operations=True)
    first.beat("catches up")
    second.beat("changes topics", other)
    await_initialized(wire, name, 3)
    second.beat("gets the other")
    grown = [{"name": other, "count": 3, "assignments": None}]
    wire.send("CreatePartitions", topics=grown, timeout_ms=30000)
    wire.settle()
    second.beat("sees it grow")
    await_initialized(wire, name, 4)
    second.beat("gets the new partition")
    describe_offsets(wire, "a partition that was added", name)
    wire.send("DeleteTopics", 5, topic_names=[other], timeout_ms=30000)
    wire.settle()
    second.beat("loses its topic")
    describe_offsets(wire, "a topic that was deleted", name)
    second.beat("leaves", member_epoch=-1)
    describe(wire, "one left", name)
    first.beat("leaves", member_epoch=-1)
    describe(wire, "empty", name)


@script
@once
def share_assignments(wire, name):
    topic = wire.create(name, 6)
    members = [Sharer(wire, name, each) for each in "abc"]
    members[0].beat("joins", topic)
    await_initialized(wire, name, 6)
    for member in members:
        member.beat("subscribes", topic, counted=True)
    for member in members:
        member.beat("has its share", topic, counted=True)
    own = {"share.assignment.interval.ms": 15000, "share.heartbeat.interval.ms": 7000}
    configure_group(wire, name, own)
    Sharer(wire, name, "d").beat("is too soon", topic)
    members[0].beat("unsubscribes", "absent")
    described = wire.send("ShareGroupDescribe", group_ids=[name])
    del described["groups"][0]["members"]
    wire.note("ShareGroupDescribe", "waiting", described)


@script
def share_offsets(wire, name):
    topic, other = wire.create(name, 3), wire.create(f"{name}-other")
    member = Sharer(wire, name, "a")
    wire.send("Produce", **wire.producing(topic, batch(*range(10))))
    describe_offsets(wire, "no group", name)
    describe_offsets(wire, "no state", name, {topic: [0], "absent": [0]})
    describe_offsets(wire, "no topics", name, {})
    delete_offsets(wire, "no group", name, topic)
    delete_offsets(wire, "empty group id", "", topic)
    alter_offsets(wire, "empty group id", "", {topic: {0: 1}})
    alter_offsets(wire, "only an unknown topic", name, {"absent": {0: 1}})
    describe(wire, "not made", name)
    alter_offsets(wire, "first", name, {topic: {0: 4, 1: 7, 5: 1}, "absent": {0: 1}})
    await_initialized(wire, name, 2)
    describe(wire, "made by its offsets", name)
    describe_offsets(wire, "all", name)
    describe_offsets(wire, "some", name, {topic: [0, 2, 5], other: [0]})
    member.beat("joins", topic)
    await_initialized(wire, name, 3)
    describe_offsets(wire, "after a join", name)
    alter_offsets(wire, "in use", name, {topic: {0: 1}})
    delete_offsets(wire, "in use", name, topic)
    wire.call("DeleteGroups", "in use", groups_names=[name])
    member.beat("leaves", member_epoch=-1)
    alter_offsets(wire, "again", name, {topic: {0: 2, 1: -1}, other: {0: 0}})
    await_initialized(wire, name, 4)
    describe_offsets(wire, "altered", name)
    delete_offsets(wire, "plain", name, other, "absent")
    delete_offsets(wire, "twice", name, other)
    describe_offsets(wire, "deleted", name, {other: [0]})
    wire.call("DeleteGroups", "with state", groups_names=[name, name])
    describe_offsets(wire, "group deleted", name, {topic: [0]})
    describe(wire, "deleted", name)


@script
@once
def share_groups_among_others(wire, name):
    topic, plain = wire.create(name), f"{name}-plain"
    member = Sharer(wire, name, "a")
    commit(wire, "plain", plain, wire.offsets(topic, 1))
    Sharer(wire, plain, "b").beat("to a classic group", topic)
    describe(wire, "classic", plain)
    describe_offsets(wire, "classic", plain)
    alter_offsets(wire, "classic", plain, {topic: {0: 1}})
    delete_offsets(wire, "classic", plain, topic)
    member.beat("joins", "absent")
    for state in ("stable", "empty"):
        listed = wire.send("ListGroups", types_filter=["Share"], states_filter=[state])
        listed["groups"] = [
            each for each in listed["groups"] if each["groupId"] == name
        ]
        wire.note("ListGroups", state, listed)
        me = {"group_id": name, "member_id": "a"}
        join(wire, state, name)
        wire.call("SyncGroup", state, **me, protocol_type="own", protocol_name="first")
        wire.call("Heartbeat", state, **me)
        wire.call("LeaveGroup", state, group_id=name, members=[{"member_id": "a"}])
        first = {"rebalance_timeout_ms": 30000, "topic_partitions": []}
        first["subscribed_topic_names"] = [topic]
        wire.call("ConsumerGroupHeartbeat", state, **me, **first)
        wire.call("ConsumerGroupDescribe", state, group_ids=[name])
        wire.call("DescribeGroups", state, groups=[name])
        commit(wire, state, name, wire.offsets(topic, 1))
        wire.fetch_offsets(state, name, topic)
        topics = [{"name": topic, "partitions": [{}]}]
        wire.call("OffsetDelete", state, group_id=name, topics=topics)
        member.beat(f"leaves when {state}", member_epoch=-1)
    delete_offsets(wire, "never any state", name, topic)
