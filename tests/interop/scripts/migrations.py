"""Running groups that change between the classic and the consumer protocol."""

import struct

from harness.wire import text
from scripts import script
from scripts.groups import commit
from scripts.rebalances import Consumer


def with_length(name):
    return struct.pack(">h", len(name)) + name.encode()


def partitions_of(topic, indexes):
    counted = struct.pack(f">i{len(indexes)}i", len(indexes), *indexes)
    return struct.pack(">i", 1) + with_length(topic) + counted


class Classic:
    """A cooperative consumer. As a leader, it takes all four partitions."""

    def __init__(self, wire, group, name, member_id="", instance=None):
        self.wire, self.group, self.name, self.id = wire, group, name, member_id
        self.instance, self.generation = instance, -1

    def joining(self, owned=()):
        topics = struct.pack(">hi", 1, 1) + with_length(self.group)
        wish = topics + struct.pack(">i", -1) + partitions_of(self.group, owned)
        own = {"session_timeout_ms": 30000, "rebalance_timeout_ms": 30000}
        own["protocols"] = [{"name": "sticky", "metadata": text(wish)}]
        return own | self.who() | {"protocol_type": "consumer"}

    def who(self):
        static = {"group_instance_id": self.instance} if self.instance else {}
        return {"group_id": self.group, "member_id": self.id} | static

    def join(self, label, owned=(), **fields):
        label = f"{self.name} {label}"
        joined = self.wire.call("JoinGroup", label, **self.joining(owned) | fields)
        if joined["errorCode"] == 0:
            self.id, self.generation = joined["memberId"], joined["generationId"]

    def sync(self, label, data=b"", **fields):
        share = b"\0\0" + partitions_of(self.group, range(4))
        share += struct.pack(">i", len(data)) + data
        own = self.who() | {"generation_id": self.generation}
        own |= {"protocol_type": "consumer", "protocol_name": "sticky"}
        own["assignments"] = [{"member_id": self.id, "assignment": text(share)}]
        self.wire.call("SyncGroup", f"{self.name} {label}", **own | fields)

    def beat(self, label, **fields):
        own = self.who() | {"generation_id": self.generation}
        self.wire.call("Heartbeat", f"{self.name} {label}", **own | fields)

    def start(self, data=b""):
        if not self.instance:
            self.id = self.wire.send("JoinGroup", 4, **self.joining())["memberId"]
        self.join("starts")
        self.sync("starts", data)


def describe(wire, label, group):
    described = wire.send("ConsumerGroupDescribe", group_ids=[group])
    for member in described["groups"][0]["members"]:
        member["memberId"] = member["memberId"][:1]
    wire.note("ConsumerGroupDescribe", label, described)
    wire.call("DescribeGroups", label, groups=[group])


@script
def migrations(wire, name):
    topic = wire.create(name, 4)
    old, new = Classic(wire, name, "old"), Consumer(wire, name, "a")
    old.start()
    new.join()
    describe(wire, "upgraded", name)
    old.beat("must rejoin")
    old.sync("too early")
    old.join("still owns all", range(4))
    old.sync("wrong protocol", protocol_name="other")
    old.sync("must revoke")
    old.beat("has not revoked")
    commit(wire, "while it revokes", name, wire.offsets(topic, 1), old.id, 1)
    new.beat("waits")
    old.join("has revoked", [2, 3])
    old.sync("old generation", generation_id=1)
    old.sync("has revoked")
    old.beat("rests")
    old.beat("old generation", generation_id=1)
    old.beat("as the other", member_id="a")
    for label, index in {"kept": 2, "lost": 0}.items():
        offsets = wire.offsets(topic, 1, partition_index=index)
        commit(wire, f"an old generation, {label}", name, offsets, old.id, 1)
    new.beat("takes over")
    describe(wire, "mixed", name)

    late = Classic(wire, name, "late", "z")
    late.join("of another type", protocol_type="own")
    late.join("with nothing in common", protocols=[{"name": "range"}])
    late.join("with nonsense", protocols=[{"name": "sticky", "metadata": text(b"x")}])
    if wire.versions["JoinGroup"] >= 4:
        late.join("without an id", member_id="")
    late.join("joins")
    late.sync("joins")
    late.beat("waits")
    leaving = {"member_id": "z", "members": [{"member_id": "z"}, {"member_id": "y"}]}
    wire.call("LeaveGroup", "a classic member", group_id=name, **leaving)
    new.beat("leaves", member_epoch=-1)
    describe(wire, "downgraded", name)
    old.beat("after the downgrade")
    old.join("is alone", [2, 3])
    old.sync("is alone")
    describe(wire, "classic again", name)


@script
def static_migrations(wire, name):
    wire.versions["JoinGroup"] = max(wire.versions["JoinGroup"], 5)
    for api in ("SyncGroup", "Heartbeat"):
        wire.versions[api] = max(wire.versions[api], 3)
    wire.create(name, 4)
    old = Classic(wire, name, "old", instance="one")
    old.start()
    Consumer(wire, name, "a").join(instance_id="one", server_assignor=None)
    describe(wire, "replaced", name)
    old.beat("is fenced")
    old.join("is fenced")
    back = Classic(wire, name, "back", instance="one")
    back.join("replaces it")
    back.sync("replaces it")
    back.beat("rests")
    describe(wire, "classic again", name)

    custom = wire.create(f"{name}-custom", 4)
    Classic(wire, custom, "custom").start(data=b"own")
    Consumer(wire, custom, "b").join()
