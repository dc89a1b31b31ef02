"""Groups of several members, each on a connection of its own."""

from harness import eventually
from harness.wire import text
from scripts import once, script
from scripts.groups import commit, configure_group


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


class Consumer:
    """A member under the consumer protocol, of a group that is named as its topic."""

    def __init__(self, wire, group, name):
        self.wire, self.group, self.name, self.epoch = wire, group, name, 0

    def beat(self, label, owned=None, **fields):
        own = {"group_id": self.group, "member_id": self.name}
        own["member_epoch"] = self.epoch
        if owned is not None:
            topic_id = self.wire.id_of(self.group)
            own["topic_partitions"] = [{"topic_id": topic_id, "partitions": owned}]
        label = f"{self.name} {label}"
        response = self.wire.call("ConsumerGroupHeartbeat", label, **own | fields)
        if response["errorCode"] == 0:
            self.epoch = max(response["memberEpoch"], 0)

    def join(self, **fields):
        first = {"rebalance_timeout_ms": 30000, "topic_partitions": []}
        first |= {"subscribed_topic_names": [self.group], "server_assignor": "range"}
        self.beat("joins", **first | fields)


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
    described = wire.send("DescribeGroups", groups=[name])
    described["groups"][0]["members"].sort(key=lambda each: each["memberAssignment"])
    for member in described["groups"][0]["members"]:
        del member["memberId"]
    wire.note("DescribeGroups", "completing", described)
    leaving = {"member_id": one.id, "members": [{"member_id": one.id}]}
    wire.call("LeaveGroup", "the leader", group_id=name, **leaving)
    two.sync()
    two.synced("without its leader")
    two.join()
    two.joined("alone")
    one.act("after leaving", topic)


@script
def consumer_rebalances(wire, name):
    wire.create(name, 4)
    a, b, c = (Consumer(wire, name, each) for each in "abc")
    a.join()
    a.beat("confirms", [0, 1, 2, 3])
    b.join(instance_id="static")
    a.beat("must revoke")
    a.beat("still owns all", [0, 1, 2, 3])
    b.beat("waits")
    described = wire.send("ConsumerGroupDescribe", group_ids=[name])
    for member in described["groups"][0]["members"]:
        for topic in member["assignment"]["topicPartitions"]:
            topic["partitions"].sort()
    wire.note("ConsumerGroupDescribe", "revoking", described)
    old = a.epoch
    a.beat("has revoked", [2, 3])
    a.beat("lost a reply", [2, 3], member_epoch=old)
    a.beat("claims too much", [1, 2, 3], member_epoch=old)
    b.beat("takes over")
    b.beat("confirms", [0, 1])
    wire.call("ConsumerGroupDescribe", "stable", group_ids=[name])
    Consumer(wire, name, "early").join(instance_id="static")
    b.beat("leaves for a while", member_epoch=-2, instance_id="static")
    a.beat("is undisturbed")
    c.join(instance_id="static")
    b.beat("was replaced", member_epoch=old + 1, instance_id="static")
    a.beat("leaves", member_epoch=-1)
    c.beat("takes all")


@script
def assignment_epochs(wire, name):
    def commit_both_ways(label, member, epoch, partition, group=name, topic=name):
        topics = wire.offsets(topic, 1, partition_index=partition)
        commit(wire, label, group, topics, member, epoch)
        who = {"member_id": member, "generation_id_or_member_epoch": epoch}
        wire.call("TxnOffsetCommit", label, group_id=group, topics=topics, **who, **own)

    wire.versions["TxnOffsetCommit"] = max(wire.versions["TxnOffsetCommit"], 5)
    wire.versions["OffsetCommit"] = max(wire.versions["OffsetCommit"], 9)
    wire.create(name, 2)
    for key_type in (0, 1):
        wire.send("FindCoordinator", 3, key=name, key_type=key_type)
    own = {"transactional_id": name}
    producer = wire.send("InitProducerId", 5, transaction_timeout_ms=60000, **own)
    own |= {"producer_id": producer["producerId"]}
    own |= {"producer_epoch": producer["producerEpoch"]}
    a, b = Consumer(wire, name, "a"), Consumer(wire, name, "b")
    a.join()
    first = a.epoch
    b.join()
    a.beat("must revoke")
    a.beat("has revoked", [0])
    commit_both_ways("kept", "a", first, 0)
    commit_both_ways("given up", "a", first, 1)
    b.beat("leaves", member_epoch=-1)
    a.beat("gets it back")
    commit_both_ways("got back", "a", a.epoch - 1, 1)
    commit_both_ways("current", "a", a.epoch, 1)
    commit_both_ways("ahead", "a", a.epoch + 1, 0)
    commit_both_ways("unknown member", "b", a.epoch, 0)
    commit_both_ways("unknown group", "a", a.epoch, 0, group=f"{name}-absent")
    commit_both_ways("unknown partition", "a", a.epoch, 5)
    commit_both_ways("unknown topic", "a", a.epoch, 0, topic="absent")
    wire.send("EndTxn", 5, committed=False, **own)


@script
@once
def assignment_intervals(wire, name):
    wire.create(name, 2)
    configure_group(wire, name, {"consumer.assignment.interval.ms": 15000})
    idle, a, b, c = (Consumer(wire, name, each) for each in ("idle", *"abc"))
    idle.join(subscribed_topic_names=[], server_assignor=None)
    a.join()
    b.join()
    a.beat("is undisturbed", [0, 1])
    wire.call("ConsumerGroupDescribe", "waiting", group_ids=[name])
    a.beat("unsubscribes", [0, 1], subscribed_topic_names=[])
    a.beat("has revoked", [])
    leavers = [{"member_id": each} for each in ("idle", "a", "b")]
    wire.call("LeaveGroup", "all at once", group_id=name, members=leavers)
    wire.call("ConsumerGroupDescribe", "empty", group_ids=[name])
    c.join()
    configure_group(wire, name, {"consumer.assignment.interval.ms": 0})
    c.beat("changes the assignor", server_assignor="uniform")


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
