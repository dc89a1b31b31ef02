"""Groups of several members, each on a connection of its own."""

from harness import eventually
from harness.wire import text
from scripts import once, script
from scripts.groups import commit


class Member:
    """Its id differs between the brokers, so it goes by its wish."""

    def __init__(self, wire, group, name, protocols=("first",)):
        self.wire, self.group, self.name = wire, group, name
        self.protocols = [
            {"name": each, "metadata": text(name.encode())} for each in protocols
        ]
        self.id = wire.send("JoinGroup", 4, **self.joining(""))["memberId"]
        self.generation = -1

    def joining(self, member_id):
        own = {"group_id": self.group, "member_id": member_id, "protocol_type": "own"}
        own |= {"session_timeout_ms": 30000, "rebalance_timeout_ms": 30000}
        return own | {"protocols": self.protocols}

    def me(self):
        own = {"group_id": self.group, "member_id": self.id}
        return own | {"generation_id": self.generation}

    def join(self):
        self.wire.post(self.name, "JoinGroup", **self.joining(self.id))

    def joined(self, label):
        response = self.wire.collect(self.name, "JoinGroup", f"{self.name} {label}")
        self.generation = response["generationId"]
        self.protocol = response["protocolName"]
        leads = {"leads": response["leader"] == self.id}
        self.wire.note("JoinGroup", f"whether {self.name} leads {label}", leads)

    def sync(self, *members):
        shares = [
            {"member_id": each.id, "assignment": text(each.name.encode())}
            for each in members
        ]
        kind = {"protocol_type": "own", "protocol_name": self.protocol}
        self.wire.post(self.name, "SyncGroup", **self.me(), **kind, assignments=shares)

    def synced(self, label):
        self.wire.collect(self.name, "SyncGroup", f"{self.name} {label}")

    def act(self, label, topic):
        label = f"{self.name} {label}"
        self.wire.call("Heartbeat", label, **self.me())
        offsets = self.wire.offsets(topic, 1)
        commit(self.wire, label, self.group, offsets, self.id, self.generation)


def await_state(wire, group, wanted):
    def state():
        return wire.send("DescribeGroups", groups=[group])["groups"][0]["groupState"]

    eventually(state, wanted, "the group's state")


@script
def classic_rebalances(wire, name):
    topic = wire.create(name)
    one = Member(wire, name, "one", ("first", "second"))
    one.join()
    one.joined("alone")
    one.sync(one)
    one.synced("alone")

    two = Member(wire, name, "two", ("second",))
    two.join()
    await_state(wire, name, "PreparingRebalance")
    one.act("while preparing", topic)
    one.sync(one)
    one.synced("while preparing")
    one.join()
    one.joined("together")
    two.joined("together")
    one.act("while completing", topic)
    two.sync()
    one.sync(one)
    one.synced("together")
    two.synced("left out")
    wire.call("DescribeGroups", "together", groups=[name])

    two.join()
    two.joined("as it was")
    one.act("after a follower's rejoin", topic)
    stranger = one.joining("") | {"protocols": [{"name": "third"}]}
    wire.call("JoinGroup", "no protocol in common", **stranger)

    one.join()
    await_state(wire, name, "PreparingRebalance")
    two.act("after the leader's rejoin", topic)
    two.join()
    one.joined("again")
    two.joined("again")
    leaving = {"member_id": one.id, "members": [{"member_id": one.id}]}
    wire.call("LeaveGroup", "the leader", group_id=name, **leaving)
    two.sync()
    two.synced("without its leader")
    two.join()
    two.joined("alone")
    one.act("after leaving", topic)


@script
def consumer_rebalances(wire, name):
    def beat(label, member, owned=None, **fields):
        own = {
            "group_id": name,
            "member_id": member,
            "member_epoch": epochs.get(member, 0),
        }
        if owned is not None:
            own["topic_partitions"] = [
                {"topic_id": wire.id_of(topic), "partitions": owned}
            ]
        response = wire.call(
            "ConsumerGroupHeartbeat", f"{member} {label}", **own | fields
        )
        if response["errorCode"] == 0:
            epochs[member] = response["memberEpoch"]

    topic, epochs = wire.create(name, 4), {}
    first = {"rebalance_timeout_ms": 30000, "topic_partitions": []}
    first |= {"subscribed_topic_names": [topic], "server_assignor": "range"}
    beat("joins", "a", **first)
    beat("confirms", "a", [0, 1, 2, 3])
    beat("joins", "b", **first, instance_id="static")
    beat("must revoke", "a")
    beat("still owns all", "a", [0, 1, 2, 3])
    beat("waits", "b")
    wire.call("ConsumerGroupDescribe", "revoking", group_ids=[name])
    old = epochs["a"]
    beat("has revoked", "a", [0, 1])
    beat("lost a reply", "a", [0, 1], member_epoch=old)
    beat("claims too much", "a", [0, 1, 2], member_epoch=old)
    beat("takes over", "b")
    beat("confirms", "b", [2, 3])
    wire.call("ConsumerGroupDescribe", "stable", group_ids=[name])
    beat("takes an instance in use", "c", **first, instance_id="static")
    beat("leaves for a while", "b", member_epoch=-2, instance_id="static")
    beat("is undisturbed", "a")
    beat("stands in", "c", **first, instance_id="static")
    beat("was replaced", "b", member_epoch=old + 1, instance_id="static")
    beat("leaves", "a", member_epoch=-1)
    beat("takes all", "c")


@script
@once
def subscriptions_by_pattern(wire, name):
    def assigned():
        [group] = wire.send("ConsumerGroupDescribe", group_ids=[name])["groups"]
        wire.send(
            "ConsumerGroupHeartbeat",
            **me,
            member_epoch=group["members"][0]["memberEpoch"],
        )
        return [
            each["topicName"]
            for each in group["members"][0]["assignment"]["topicPartitions"]
        ]

    topic = wire.create(f"{name}-7")
    wire.create(f"{name}-77")
    me = {"group_id": name, "member_id": "me"}
    first = me | {"rebalance_timeout_ms": 30000, "topic_partitions": []}
    wire.call(
        "ConsumerGroupHeartbeat", "not RE2", **first, subscribed_topic_regex="(?=a)"
    )
    wire.send("ConsumerGroupHeartbeat", **first, subscribed_topic_regex=rf"{name}-\d")
    eventually(assigned, [topic], "the topics that match as a whole")
