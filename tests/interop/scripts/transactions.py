from harness import eventually
from harness.wire import batch
from scripts import script


class Producer:
    def __init__(self, wire, name, topic=None):
        self.wire, self.name, self.topic = wire, name, topic or wire.create(name, 2)
        self.id = self.epoch = -1
        for key_type in (0, 1):
            wire.send("FindCoordinator", 3, key=name, key_type=key_type)

    def call(self, api, label, **fields):
        own = {"producer_id": self.id, "producer_epoch": self.epoch}
        own["transactional_id"] = self.name
        response = self.wire.call(api, label, **own | fields)
        if response.get("producerId", -1) >= 0 and response["errorCode"] == 0:
            self.id, self.epoch = response["producerId"], response["producerEpoch"]

    def init(self, label, **fields):
        fresh = {"producer_id": -1, "producer_epoch": -1}
        self.call(
            "InitProducerId",
            label,
            **fresh | {"transaction_timeout_ms": 60000} | fields,
        )

    def add(self, label, partitions=(0,), **fields):
        own = {"producer_id": self.id, "producer_epoch": self.epoch}
        own["transactional_id"] = self.name
        own["topics"] = [{"name": self.topic, "partitions": partitions}]
        own |= fields
        old = {f"v3_and_below_{key}": value for key, value in own.items()}
        self.wire.call("AddPartitionsToTxn", label, transactions=[own], **old)

    def write(self, label, sequence, partition=0, epoch=None):
        producer = (self.id, self.epoch if epoch is None else epoch)
        records = batch(producer=producer, sequence=sequence, txn=True)
        self.wire.produce(
            label, self.topic, records, partition, transactional_id=self.name
        )

    def commit_offset(self, label, offset, **fields):
        topics = self.wire.offsets(self.topic, offset)
        self.call(
            "TxnOffsetCommit",
            label,
            **{"group_id": self.name, "topics": topics} | fields,
        )

    def end(self, label, commit, **fields):
        def is_ending():
            found = self.wire.send(
                "DescribeTransactions", transactional_ids=[self.name]
            )
            return "Prepare" in found["transactionStates"][0]["transactionState"]

        self.call("EndTxn", label, committed=commit, **fields)
        eventually(is_ending, False, "markers pending")

    def look(self, label):
        wire, topic = self.wire, self.topic
        wire.call("DescribeTransactions", label, transactional_ids=[self.name])
        wire.call("ListTransactions", label, producer_id_filters=[self.id])
        wire.call(
            "DescribeProducers",
            label,
            topics=[{"name": topic, "partition_indexes": [0]}],
        )
        wire.fetch(label, topic, 0, isolation_level=1)
        wire.list_offset(label, topic, -1, isolation_level=1)
        wire.fetch_offsets(label, self.name, topic, require_stable=True)


def cap(wire, **highest):
    for api, version in highest.items():
        wire.versions[api] = min(wire.versions[api], version)


@script
def transactions_that_enrol(wire, name):
    cap(wire, Produce=11, EndTxn=4, TxnOffsetCommit=4)
    it = Producer(wire, name)
    it.add("unknown id", producer_id=1, producer_epoch=0)
    it.end("unknown id", True)
    it.init("empty id", transactional_id="")
    it.init("long timeout", transaction_timeout_ms=2**30)
    it.init("no timeout", transaction_timeout_ms=0)
    it.init("first")
    it.init("second")
    it.look("fresh")
    it.end("commit of nothing", True)
    it.end("abort of nothing", False)
    it.write("not added", 0)
    it.commit_offset("not added", 1)
    it.add("unknown partition", [0, 5])
    it.add("wrong producer", producer_id=it.id + 1)
    it.add("old epoch", producer_epoch=0)
    it.add("future epoch", producer_epoch=9)
    it.add("first")
    it.write("old epoch", 0, epoch=0)
    it.write("first", 0)
    it.write("other partition", 0, 1)
    wire.produce("outside", it.topic, batch(producer=(it.id, it.epoch), sequence=1))
    it.call("AddOffsetsToTxn", "old epoch", group_id=name, producer_epoch=0)
    it.call("AddOffsetsToTxn", "first", group_id=name)
    it.commit_offset("old epoch", 1, producer_epoch=0)
    it.commit_offset(
        "unknown member", 1, member_id="nobody", generation_id_or_member_epoch=3
    )
    it.commit_offset("unknown topic", 1, topics=wire.offsets("absent", 1))
    it.commit_offset("first", 1)
    it.look("open")
    it.end("old epoch", True, producer_epoch=0)
    it.end("commit", True)
    it.end("commit again", True)
    it.end("abort after commit", False)
    it.write("late", 1)
    it.look("committed")
    it.add("second")
    it.write("second", 1)
    it.end("abort", False)
    it.end("commit after abort", True)
    it.look("aborted")
    it.add("third")
    it.write("third", 2)
    old = it.epoch
    it.init("fencing, at first", patient=False)
    it.init("fencing")
    it.write("fenced", 3, epoch=old)
    it.end("fenced commit", True, producer_epoch=old)
    it.end("fenced abort", False, producer_epoch=old)
    it.look("fenced")


@script
def transactions_that_bump(wire, name):
    wire.versions |= {"EndTxn": 5, "TxnOffsetCommit": 5}
    wire.versions["Produce"] = max(wire.versions["Produce"], 12)
    it = Producer(wire, name)
    it.init("first")
    it.end("commit of nothing", True)
    it.end("abort of nothing", False)
    it.write("first", 0)
    it.commit_offset("first", 1)
    it.look("open")
    old = it.epoch
    it.end("commit", True)
    it.end("commit again", True, producer_epoch=old)
    it.end("abort after commit", False, producer_epoch=old)
    it.end("commit of nothing more", True)
    it.write("late", 1, epoch=old)
    it.commit_offset("late", 2, producer_epoch=old)
    it.look("committed")
    it.write("sequence goes on", 1)
    it.write("second", 0)
    it.write("new partition, not from 0", 4, 1)
    it.commit_offset("second", 2)
    old = it.epoch
    it.end("abort", False)
    it.end("abort again", False, producer_epoch=old)
    it.end("commit after abort", True, producer_epoch=old)
    it.look("aborted")
    it.write("third", 0)
    old = it.epoch
    it.init("fencing, at first", patient=False)
    it.init("fencing")
    it.write("fenced", 1, epoch=old)
    it.end("fenced", True, producer_epoch=old)
    it.look("fenced")


@script
def epoch_recovery(wire, name):
    wire.versions["InitProducerId"] = max(wire.versions["InitProducerId"], 3)
    it = Producer(wire, name)
    it.init("first")
    for label, epoch in [
        ("bump", 0),
        ("retry", 0),
        ("again", 1),
        ("stale", 0),
        ("future", 9),
    ]:
        it.init(label, producer_id=it.id, producer_epoch=epoch)
    it.init("wrong producer", producer_id=it.id + 1, producer_epoch=it.epoch)
    it.init("no epoch", producer_id=it.id)
    it.add("first")
    it.init("while open", producer_id=it.id, producer_epoch=it.epoch)
    wire.call("DescribeTransactions", "unknown", transactional_ids=["absent", ""])
    states = ["Nonsense", "Dead", "PrepareEpochFence"]
    wire.call("ListTransactions", "states", state_filters=states)
    wire.call(
        "ListTransactions",
        "pattern",
        producer_id_filters=[it.id],
        transactional_id_pattern="x.*",
    )
    wire.call(
        "ListTransactions",
        "matching pattern",
        producer_id_filters=[it.id],
        transactional_id_pattern="epoch.*",
    )
    wire.call(
        "ListTransactions",
        "bad pattern",
        producer_id_filters=[it.id],
        transactional_id_pattern="(",
    )
    for label, topic in [("known", it.topic), ("unknown", "absent")]:
        topics = [{"name": topic, "partition_indexes": [1]}]
        marker = {"producer_id": it.id, "producer_epoch": it.epoch, "topics": topics}
        wire.call("WriteTxnMarkers", label, markers=[marker])


@script
def interleaved_aborts(wire, name):
    cap(wire, Produce=11, EndTxn=4)
    first = Producer(wire, name)
    second = Producer(wire, f"{name}-2", first.topic)
    for label, it in {"first": first, "second": second}.items():
        it.init(label)
        it.add(label)
        it.write(label, 0)
    second.end("second", False)
    wire.fetch("behind an open one", first.topic, 0, isolation_level=1)
    wire.list_offset("behind an open one", first.topic, 0, isolation_level=1)
    first.end("first", False)
    for offset in (0, 2, 3):
        wire.fetch(f"from {offset}", first.topic, offset, isolation_level=1)
