from harness.wire import text
from scripts import script

SETTINGS = {"group.consumer.assignment.interval.ms": 0}


def join(wire, label, group, **fields):
    own = {"group_id": group, "session_timeout_ms": 30000, "protocol_type": "own"}
    own["rebalance_timeout_ms"] = 30000
    own["protocols"] = [{"name": "first", "metadata": text(b"wish")}]
    return wire.call("JoinGroup", label, **own | fields)


def commit(wire, label, group, topics, member="", generation=-1):
    who = {"member_id": member, "generation_id_or_member_epoch": generation}
    wire.call("OffsetCommit", label, group_id=group, topics=topics, **who)


def configure_group(wire, group, settings):
    configs = [
        {"name": name, "config_operation": 0, "value": str(value)}
        for name, value in settings.items()
    ]
    resource = {"resource_type": 32, "resource_name": group, "configs": configs}
    wire.send("IncrementalAlterConfigs", 1, resources=[resource])
    wire.settle()


@script
def coordinators(wire, name):
    for label, key, key_type in [
        ("group", name, 0),
        ("transaction", name, 1),
        ("empty", "", 0),
    ]:
        wire.call(
            "FindCoordinator", label, key=key, coordinator_keys=[key], key_type=key_type
        )


@script
def committed_offsets(wire, name):
    def delete(label, group, topic):
        topics = [{"name": topic, "partitions": [{"partition_index": 0}]}]
        wire.call("OffsetDelete", label, group_id=group, topics=topics)

    topic = wire.create(name)
    wire.fetch_offsets("unknown group", name, topic)
    delete("unknown group", name, topic)
    commit(wire, "unknown group", name, wire.offsets(topic, 1), "nobody", 4)
    for label, part in {
        "null metadata": {"committed_metadata": None},
        "long metadata": {"committed_metadata": "x" * 5000},
        "unknown partition": {"partition_index": 4},
        "plain": {"committed_metadata": "note", "committed_leader_epoch": 3},
    }.items():
        commit(wire, label, name, wire.offsets(topic, 5, **part))
        wire.fetch_offsets(label, name, topic)
    commit(wire, "unknown topic", name, wire.offsets("absent", 1))
    commit(wire, "empty group id", "", wire.offsets(topic, 1))
    wire.fetch_offsets("all", name, None)
    wire.fetch_offsets("unknown topic", name, "absent")
    wire.call("DescribeGroups", "offsets only", groups=[name, "absent", ""])
    delete("unknown topic", name, "absent")
    delete("plain", name, topic)
    wire.fetch_offsets("deleted", name, None)
    wire.call("DeleteGroups", "plain", groups_names=[name, "absent", name])


@script
def classic_groups(wire, name):
    topic = wire.create(name)
    wire.call("Heartbeat", "unknown group", group_id=name, member_id="nobody")
    wire.call("SyncGroup", "unknown group", group_id=name, member_id="nobody")
    nobody = {"member_id": "nobody", "members": [{"member_id": "nobody"}]}
    wire.call("LeaveGroup", "unknown group", group_id=name, **nobody)
    join(wire, "empty group id", "")
    join(wire, "short session", name, session_timeout_ms=1)
    join(wire, "unknown member", name, member_id="nobody")
    join(wire, "no protocols", name, protocols=[])
    joined = join(wire, "first", name)
    member = joined["memberId"]
    if joined["errorCode"]:
        joined = join(wire, "with the id", name, member_id=member)
    me = {"group_id": name, "member_id": member, "generation_id": 1}
    wire.call("Heartbeat", "before sync", **me)
    commit(wire, "before sync", name, wire.offsets(topic, 1), member, 1)
    wire.call("DescribeGroups", "before sync", groups=[name])
    me_too = me | {"protocol_type": "own", "protocol_name": "first"}
    wire.call("SyncGroup", "old generation", **me_too | {"generation_id": 0})
    shares = [{"member_id": member, "assignment": text(b"share")}]
    wire.call("SyncGroup", "first", **me_too, assignments=shares)
    wire.call("SyncGroup", "wrong protocol", **me_too | {"protocol_name": "other"})
    wire.call("Heartbeat", "stable", **me)
    wire.call("Heartbeat", "old generation", **me | {"generation_id": 0})
    join(wire, "other type", name, protocol_type="other")
    for label, who in {
        "member": (member, 1),
        "old": (member, 0),
        "outsider": ("", -1),
    }.items():
        commit(wire, label, name, wire.offsets(topic, 2), *who)
    wire.call(
        "DescribeGroups", "stable", groups=[name], include_authorized_operations=True
    )
    wire.call("ConsumerGroupDescribe", "classic", group_ids=[name, "absent", ""])
    listed = wire.send("ListGroups", states_filter=["stable"], types_filter=["Classic"])
    listed["groups"] = [each for each in listed["groups"] if each["groupId"] == name]
    wire.note("ListGroups", "stable", listed)
    wire.call("DeleteGroups", "in use", groups_names=[name])
    wire.call(
        "OffsetDelete",
        "in use",
        group_id=name,
        topics=[{"name": topic, "partitions": [{}]}],
    )
    wire.call("LeaveGroup", "unknown member", group_id=name, **nobody)
    wire.call(
        "LeaveGroup",
        "last",
        group_id=name,
        member_id=member,
        members=[{"member_id": member}],
    )
    wire.call("DescribeGroups", "left", groups=[name])


@script
def static_members(wire, name):
    wire.versions["JoinGroup"] = max(wire.versions["JoinGroup"], 5)
    for api in ("SyncGroup", "Heartbeat", "LeaveGroup"):
        wire.versions[api] = max(wire.versions[api], 3)
    me = {"group_id": name, "group_instance_id": "one", "generation_id": 1}
    kind = {"protocol_type": "own", "protocol_name": "first"}
    old = join(wire, "first", name, group_instance_id="one")["memberId"]
    wire.note("JoinGroup", "its id", {"after the instance": old.startswith("one-")})
    shares = [{"member_id": old, "assignment": text(b"share")}]
    wire.call("SyncGroup", "first", **me, **kind, member_id=old, assignments=shares)
    new = join(wire, "back", name, group_instance_id="one")["memberId"]
    wire.call("SyncGroup", "back", **me, **kind, member_id=new)
    join(wire, "replaced", name, group_instance_id="one", member_id=old)
    wire.call("Heartbeat", "replaced", **me, member_id=old)
    wire.call("SyncGroup", "replaced", **me, **kind, member_id=old)
    for label, member, instance in [
        ("replaced", old, "one"),
        ("unknown", "", "two"),
        ("by instance", "", "one"),
    ]:
        members = [{"member_id": member, "group_instance_id": instance}]
        wire.call("LeaveGroup", label, group_id=name, members=members)


@script
def consumer_groups(wire, name):
    def beat(label, **fields):
        return wire.call(
            "ConsumerGroupHeartbeat",
            label,
            **{"group_id": name, "member_id": "me"} | fields,
        )

    topic = wire.create(name, 1)
    first = {"rebalance_timeout_ms": 30000, "topic_partitions": []}
    first["subscribed_topic_names"] = [topic]
    beat("unknown group", member_epoch=3)
    beat("empty group id", **first, group_id="")
    beat("no subscription", rebalance_timeout_ms=30000, topic_partitions=[])
    beat("unknown assignor", **first, server_assignor="absent")
    epoch = beat("join", **first)["memberEpoch"]
    owned = [{"topic_id": wire.id_of(topic), "partitions": [0]}]
    beat("confirm", member_epoch=epoch, topic_partitions=owned)
    beat("future epoch", member_epoch=epoch + 5)
    beat("unknown member", member_id="nobody", member_epoch=epoch)
    wire.call("ConsumerGroupDescribe", "stable", group_ids=[name])
    wire.call("DescribeGroups", "consumer", groups=[name])
    commit(wire, "member", name, wire.offsets(topic, 1), "me", epoch)
    commit(wire, "stale", name, wire.offsets(topic, 1), "me", epoch - 1)
    beat("leave", member_epoch=-1)
    wire.call("ConsumerGroupDescribe", "left", group_ids=[name])
