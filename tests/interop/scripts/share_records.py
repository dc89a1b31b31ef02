"""ShareFetch, ShareAcknowledge, and the share coordinator's five requests."""

import base64

from kafka.record.default_records import DefaultRecordBatch

from harness import eventually
from harness.wire import UNKNOWN_ID, WORDING, batch, errors_in, named
from scripts import cluster_script, once, script
from scripts.transactions import Producer

SETTINGS = {
    "group.share.min.record.lock.duration.ms": 1000,
    "errors.deadletterqueue.auto.create.topics.enable": "true",
}
WORDING.add("acknowledgeErrorMessage")
GAP, ACCEPT, RELEASE, REJECT, RENEW = range(5)
AVAILABLE, ACKNOWLEDGED, ARCHIVED = 0, 2, 4
GROUP = 32


def said(first, last, *types):
    return {"first_offset": first, "last_offset": last, "acknowledge_types": types}


def stored(first, last, state, count):
    return {
        "first_offset": first,
        "last_offset": last,
        "delivery_state": state,
        "delivery_count": count,
    }


class Queue:
    """A group with state for a topic of its name. Leaders do not ask for membership."""

    def __init__(self, wire, name, *batches, start=0, settings=None, replicas=None):
        self.wire, self.name = wire, name
        wire.create_on(name, replicas) if replicas else wire.create(name, 2)
        self.id = wire.id_of(name)
        self.add(*batches)
        if settings:
            self.configure(settings)
        if start is not None:
            self.state("Initialize", None, start_offset=start, state_epoch=1)

    def add(self, *sizes, partition=0):
        for size in sizes:
            records = batch(*[1000] * size)
            self.wire.send("Produce", **self.wire.producing(self.name, records, partition))

    def configure(self, settings):
        own = {"resource_type": GROUP, "resource_name": self.name}
        self.wire.send("IncrementalAlterConfigs", resources=[own | {"configs": named(settings)}])
        self.wire.settle()

    def state(self, verb, label, group=None, topic_id=None, **part):
        wire, asked = self.wire, self.wire.broker
        api = "ReadShareGroupStateSummary" if verb == "Summary" else f"{verb}ShareGroupState"
        key = f"{self.name}:{self.id}:0"
        found = wire.send("FindCoordinator", 6, key_type=2, coordinator_keys=[key])
        wire.broker = found["coordinators"][0]["nodeId"]
        topics = [{"topic_id": topic_id or self.id, "partitions": [part]}]
        fields = {"group_id": self.name if group is None else group, "topics": topics}
        response = wire.call(api, label, **fields) if label else wire.send(api, **fields)
        wire.broker = asked
        return response

    def await_finished(self, count):
        def finished():
            version = self.wire.versions["ReadShareGroupStateSummary"]
            self.wire.versions["ReadShareGroupStateSummary"] = 1
            [found] = self.state("Summary", None)["results"][0]["partitions"]
            self.wire.versions["ReadShareGroupStateSummary"] = version
            return found["startOffset"] + found["deliveryCompleteCount"]

        eventually(finished, count, "finished records")


class Member:
    def __init__(self, queue, name):
        self.queue, self.wire, self.name, self.epoch = queue, queue.wire, name, 0

    def _request(self, api, label, batches, topic_id=None, partition=0, **fields):
        partitions = [{"partition_index": partition, "acknowledgement_batches": batches}]
        own = {
            "group_id": self.queue.name,
            "member_id": self.name,
            "share_session_epoch": self.epoch,
            "topics": [{"topic_id": topic_id or self.queue.id, "partitions": partitions}],
        }
        self.wire.post(self.queue.name + self.name, api, **own | fields)
        response = self.wire.collect(self.queue.name + self.name, api, label)
        if response["errorCode"] == 0:
            self.epoch = (own | fields)["share_session_epoch"] + 1
        return response

    def fetch(self, label, *batches, most=100, **fields):
        """It waits long, since Kafka loads and releases in the background."""
        limits = {"max_wait_ms": 20000, "min_bytes": 1, "max_bytes": 2**20}
        limits |= {"max_records": most, "batch_size": most}
        return self._request("ShareFetch", label, batches, **limits | fields)

    def fetch_nothing(self, label, *batches, **fields):
        return self.fetch(label, *batches, **{"max_wait_ms": 200} | fields)

    def say(self, label, *batches, **fields):
        return self._request("ShareAcknowledge", label, batches, **fields)


@script
def share_states(wire, name):
    queue = Queue(wire, name, start=None)
    ask = queue.state
    for verb in ("Read", "Write", "Summary", "Delete"):
        ask(verb, "no state")
    for verb in ("Initialize", "Read", "Write", "Summary", "Delete"):
        ask(verb, "no group", group="")
        ask(verb, "negative partition", partition=-1)
        ask(verb, "unknown partition", partition=7)
        ask(verb, "unknown topic", topic_id=UNKNOWN_ID)
    ask("Initialize", "negative epoch", state_epoch=-1)
    ask("Initialize", "without a start", state_epoch=3, start_offset=-1)
    ask("Summary", "without a start")
    ask("Initialize", "fenced", state_epoch=2)
    ask("Initialize", "again", state_epoch=3, start_offset=5)
    ask("Read", "negative epoch", leader_epoch=-1)
    ask("Read", "new leader", leader_epoch=4)
    ask("Read", "old leader", leader_epoch=3)

    def write(label, start, count, *batches, **epochs):
        fields = {"start_offset": start, "delivery_complete_count": count}
        fields |= {"state_epoch": 3, "leader_epoch": 4} | epochs
        ask("Write", label, **fields, state_batches=batches)
        ask("Read", f"after {label}", leader_epoch=4)
        ask("Summary", f"after {label}")

    write("first", 5, 0, stored(0, 19, AVAILABLE, 1))
    write("overlaps", 5, 6, stored(7, 9, ACKNOWLEDGED, 1), stored(18, 25, AVAILABLE, 2))
    write("neighbours", 5, 4, stored(10, 12, ACKNOWLEDGED, 1), stored(30, 30, ARCHIVED, 5))
    write("late", 2, 9, stored(7, 19, AVAILABLE, 1))
    write("a new start", 11, 3)
    write("an old leader", 20, 0, leader_epoch=3)
    write("an old state", 20, 0, state_epoch=2)
    write("negative epochs", 20, 0, state_epoch=-1)
    write("later epochs", 12, 2, state_epoch=9, leader_epoch=9)
    ask("Initialize", "anew", state_epoch=4, start_offset=1)
    ask("Summary", "anew")
    ask("Read", "still fenced", leader_epoch=3)
    ask("Delete", "stored")
    ask("Summary", "deleted")
    ask("Initialize", "after deletion", state_epoch=0)


@script
def share_sessions(wire, name):
    queue = Queue(wire, name, 3)
    one = Member(queue, "one")
    for label, fields in {
        "no group": {"group_id": None},
        "no member": {"member_id": None},
        "empty member": {"member_id": ""},
        "long member": {"member_id": "m" * 37},
        "no session": {"share_session_epoch": 4},
        "closing none": {"share_session_epoch": -1},
    }.items():
        one.fetch_nothing(label, **fields)
        one.say(label, **fields)
    one.say("opening", said(0, 0, ACCEPT))
    one.fetch_nothing("opening with acknowledgements", said(0, 0, ACCEPT))
    one.fetch("opening")
    one.fetch_nothing("wrong epoch", share_session_epoch=7)
    one.say("wrong epoch", share_session_epoch=7)
    one.fetch_nothing("nothing new")
    one.fetch("no records wanted", most=0)
    one.say("nothing")
    one.fetch_nothing("unknown topic", said(0, 0, ACCEPT), topic_id=UNKNOWN_ID)
    gone = [{"topic_id": UNKNOWN_ID, "partitions": [0]}]
    one.fetch_nothing("unknown partition", partition=7, forgotten_topics_data=gone)
    gone = [{"topic_id": queue.id, "partitions": [7]}]
    one.fetch_nothing("no state", partition=1, forgotten_topics_data=gone, max_wait_ms=1000)
    one.say("unknown topic", said(0, 0, ACCEPT), topic_id=UNKNOWN_ID)
    one.say("unknown partition", said(0, 0, ACCEPT), partition=7)
    one.say("never fetched", said(0, 0, ACCEPT), partition=1)

    one.fetch_nothing("opening again", share_session_epoch=0)
    two = Member(queue, "two")
    two.fetch_nothing("all held")
    one.say("closing", said(0, 0, ACCEPT), share_session_epoch=-1)
    two.fetch("released by the close")
    two.fetch("closing", said(1, 1, ACCEPT), share_session_epoch=-1)
    one.fetch("what is left")


@script
def share_acknowledgements(wire, name):
    queue = Queue(wire, name, 4, 4, 4)
    one, two = Member(queue, "one"), Member(queue, "two")
    one.fetch("two batches", most=5)
    two.fetch("the third")
    for label, batches in {
        "backwards": [said(3, 1, ACCEPT)],
        "out of order": [said(4, 5, ACCEPT), said(0, 1, ACCEPT)],
        "twice": [said(0, 1, ACCEPT), said(1, 2, ACCEPT)],
        "no type": [said(0, 1)],
        "too few types": [said(0, 2, ACCEPT, ACCEPT)],
        "unknown type": [said(0, 0, 5)],
        "renewal without its flag": [said(0, 0, RENEW)],
        "another's": [said(0, 0, ACCEPT), said(8, 11, ACCEPT)],
        "past the end": [said(8, 12, ACCEPT)],
        "all past the end": [said(20, 21, ACCEPT)],
    }.items():
        one.say(label, *batches)
    one.say("each its own", said(0, 5, ACCEPT, REJECT, RELEASE, GAP, RELEASE, RELEASE))
    queue.state("Read", "each its own")
    one.say("again", said(3, 3, ACCEPT))
    one.say("before the start", said(0, 1, RELEASE))
    two.fetch("released", said(8, 11, ACCEPT))
    queue.state("Read", "released")
    queue.state("Summary", "released")
    one.fetch_nothing("not its own", said(2, 2, ACCEPT))
    if wire.versions["ShareFetch"] >= 2:
        none = {"max_wait_ms": 0, "min_bytes": 0, "max_bytes": 0, "most": 0}
        one.say("renewal", said(6, 7, RENEW), is_renew_ack=True)
        one.fetch("renewal", said(6, 7, RENEW, ACCEPT), is_renew_ack=True, **none)
        one.fetch("renewal with limits", said(6, 6, RENEW), is_renew_ack=True)
        queue.configure({"share.renew.acknowledge.enable": "false"})
        one.say("renewal turned off", said(6, 6, RENEW), is_renew_ack=True)


@script
def share_limits(wire, name):
    settings = {"share.partition.max.record.locks": "100"}
    queue = Queue(wire, name, *[4] * 9, 40, 40, 40, settings=settings)
    one = Member(queue, "one")
    one.fetch("in portions", most=14, batch_size=5)
    one.fetch("one byte", max_bytes=1)
    one.fetch("exactly", most=5, share_acquire_mode=1)
    one.fetch("the rest of a batch", most=2)
    one.fetch("fewer bytes than wanted", most=1, min_bytes=2**20, max_wait_ms=200)
    one.fetch("up to the limit of locks", most=500)
    one.fetch_nothing("full")
    one.say("some back", said(8, 15, RELEASE))
    one.fetch("while full", most=3, share_acquire_mode=1)
    one.say("the first", said(0, 7, ACCEPT))
    queue.state("Summary", "the first")


@script
def share_poison(wire, name):
    queue = Queue(wire, name, 8)
    one = Member(queue, "one")
    for delivery in range(12):
        [topic] = one.fetch(f"delivery {delivery}")["responses"]
        held = topic["partitions"][0]["acquiredRecords"]
        back = [said(each["firstOffset"], each["lastOffset"], RELEASE) for each in held]
        one.say(f"release {delivery}", *back)
    queue.state("Read", "afterwards")


@script
def share_starts(wire, name):
    for reset in ("earliest", "latest", "by_duration:PT1H"):
        settings = {"share.auto.offset.reset": reset}
        queue = Queue(wire, f"{name}-{reset[:2]}", 2, start=-1, settings=settings)
        one = Member(queue, "one")
        one.fetch_nothing(reset, max_wait_ms=1000)
        queue.state("Summary", reset)
    queue = Queue(wire, name, 4, 4, 4, start=2)
    one = Member(queue, "one")
    one.fetch("within a batch", most=1)
    cut = [{"name": name, "partitions": [{"offset": 9}]}]
    wire.send("DeleteRecords", topics=cut, timeout_ms=30000)
    # Kafka spends a fetch on finding the log's new start.
    if not one.fetch("after a deletion")["responses"]:
        del wire.transcript["ShareFetch", "after a deletion"]
        one.fetch("after a deletion")
    one.say("what the start has passed", said(2, 3, RELEASE), said(9, 11, ACCEPT))
    queue.state("Initialize", "from outside", state_epoch=2, start_offset=10)
    queue.add(1)
    one.fetch("with the old state")
    one.say("fenced", said(12, 12, ACCEPT))
    one.fetch("with the new state")


@once
@script
def share_transactions(wire, name):
    queue = Queue(wire, name, settings={"share.isolation.level": "read_committed"})
    producer = Producer(wire, name, name)
    producer.init("first")
    for turn, commit in enumerate((True, False, True, None)):
        producer.add(f"add {turn}")
        producer.write(f"write {turn}", 0)
        if commit is not None:
            producer.end(f"end {turn}", commit)
    one = Member(queue, "one")
    one.fetch("committed")
    queue.configure({"share.isolation.level": "read_uncommitted"})
    one.fetch("uncommitted")


@once
@script
def share_dead_letters(wire, name):
    letters = f"dlq.{name}"
    settings = {
        "errors.deadletterqueue.topic.name": letters,
        "errors.deadletterqueue.copy.record.enable": "true",
        "share.delivery.count.limit": "2",
        "share.record.lock.duration.ms": "2000",
    }
    queue = Queue(wire, name, 3, settings=settings)
    one = Member(queue, "one")
    one.fetch("first")
    one.say("one rejected", said(0, 1, REJECT, ACCEPT))
    one.fetch("after its lock")
    queue.await_finished(3)
    [topic] = wire.send("Fetch", 12, **wire.fetching(letters, 0))["responses"]
    data, found = base64.b64decode(topic["partitions"][0]["records"]), []
    while data:
        size = 12 + int.from_bytes(data[8:12], "big")
        found += [(each.key, each.value, each.headers) for each in DefaultRecordBatch(data[:size])]
        data = data[size:]
    for number, (key, value, headers) in enumerate(sorted(found, key=repr)):
        shown = dict(headers) | {"content": (key, value), "order": [each for each, _ in headers]}
        wire.note("Fetch", f"letter {number}", {key: repr(each) for key, each in shown.items()})
    keys = ["errors.deadletterqueue.group.enable", "message.timestamp.type"]
    wanted = {"resource_type": 2, "resource_name": letters, "configuration_keys": keys}
    wire.call("DescribeConfigs", "the topic", resources=[wanted])


@cluster_script
def share_leaders(wire, name):
    queue = Queue(wire, name, replicas=[2, 3])
    wire.broker = 3
    one = Member(queue, "one")
    one.fetch("from a follower")
    one.say("to a follower", said(0, 0, ACCEPT))
    wire.broker = 2
    queue.add(4)
    two = Member(queue, "two")
    two.fetch("from the leader")
    two.say("some", said(0, 2, ACCEPT, RELEASE, ACCEPT))
    moved = [{"name": name, "partitions": [{"replicas": [3]}]}]
    wire.send("AlterPartitionReassignments", topics=moved, timeout_ms=30000)
    wire.broker = 3
    eventually(lambda: errors_in(wire.send("Fetch", **wire.fetching(name, 0))), {0}, "moved")
    one.fetch("from the new leader")
