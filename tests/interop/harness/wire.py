"""Raw requests to brokers, and a transcript of their responses."""

import base64
import json
import re
import struct
import time

from kafka.record.default_records import DefaultRecordBatch, DefaultRecordBatchBuilder

from harness import PATIENCE_SECONDS, eventually
from harness.processes import Dialogue, java

NO_ID = "A" * 22
UNKNOWN_ID = "B" * 21 + "A"
# As `Wire.broker`, it sends requests to the listener of the controller.
CONTROLLER = "controller"
# Coordinator loading, unavailable or elsewhere, and CONCURRENT_TRANSACTIONS.
PASSING_ERRORS = {14, 15, 16, 51}
# Of these, only whether they are set is compared.
MASKED = {
    *("topicId", "clusterId", "memberId", "leader", "producerId", "sessionId"),
    *("port", "logDir", "totalBytes", "usableBytes", "finalizedFeaturesEpoch"),
    *("lastFetchTimestamp", "lastCaughtUpTimestamp", "replicaDirectoryId"),
    *("logAppendTimeMs", "transactionStartTimeMs", "lastTimestamp"),
}
WORDING = {"errorMessage", "batchIndexErrorMessage"}


def text(value):
    return base64.b64encode(value).decode()


def batch(*times, producer=(-1, -1), sequence=-1, txn=False, codec=0, **record):
    """One record for each timestamp, with the `key` and `value` given."""
    builder = DefaultRecordBatchBuilder(2, codec, txn, *producer, sequence, 2**30)
    record = {"key": b"k", "value": b"v" * 50, "headers": []} | record
    for offset, timestamp in enumerate(times or [1000]):
        builder.append(offset, timestamp, **record)
    return bytes(builder.build())


def batches_in(data):
    while data:
        offset, length, epoch, attributes = struct.unpack_from(">qii5xh", data)
        if len(data) < 12 + length:
            return
        # Markers, and topics with LogAppendTime, carry the broker's clock.
        clocked = attributes & 0x28
        records = [
            [each.offset, None if clocked else each.timestamp, each.key, each.value]
            for each in DefaultRecordBatch(data[: 12 + length])
        ]
        stamp = struct.unpack_from(">hi", data, 51)
        yield {"head": (offset, epoch, attributes, *stamp), "content": repr(records)}
        data = data[12 + length :]


def masked(value, name=None):
    """A response as a tree of dicts, without what two brokers cannot agree on."""
    if name == "records" and value:
        value = list(batches_in(base64.b64decode(value)))
    if isinstance(value, dict):
        return {
            f".{key}": masked(item, key)
            for key, item in value.items()
            if key not in WORDING
        }
    if isinstance(value, list) and all(isinstance(item, dict) for item in value):
        return {f"[{label}]": masked(item) for label, item in labelled(value)}
    return "set" if name in MASKED and value not in (None, "", -1, NO_ID) else value


def labelled(items):
    """Kafka answers in hash order, so items go by their names where those differ."""
    for key in (
        *("name", "topic", "topicName", "resourceName", "groupId", "transactionalId"),
        *("apiKey", "partitionIndex", "partition", "partitionId", "index"),
        *("nodeId", "brokerId", "replicaId", "metadata", "memberMetadata", "memberId"),
    ):
        labels = [item.get(key) for item in items]
        named_by_broker = key == "memberId" and any(
            len(each or "") > 9 for each in labels
        )
        if (
            None not in labels
            and len(set(labels)) == len(items)
            and not named_by_broker
        ):
            return zip(labels, items)
    return enumerate(items)


def errors_in(response):
    return {
        int(code) for code in re.findall(r'rrorCode": (-?\d+)', json.dumps(response))
    }


class Wire(Dialogue):
    def __init__(self, ports, nodes=None):
        """`ports` go by broker id. `nodes` can kill, start, freeze and thaw a broker."""
        super().__init__(java("Wire"))
        self.ports, self.nodes = ports, nodes
        self.broker, self.frozen = 1, set()
        self.transcript = {}
        self.versions = {}
        self.ids = {}

    def _exchange(self, via, **line):
        connection = [self.ports[self.broker], via]
        return json.loads(self.ask(json.dumps({"connection": connection} | line)))

    def post(self, via, api, **fields):
        """Sends on the connection named `via`, and leaves the response to `collect`."""
        version = self.versions[api]
        self._exchange(via, api=api, version=version, fields=fields, read=False)

    def collect(self, via, api, label):
        response = self._exchange(via, read=True)
        self.note(api, label, response)
        return response

    def send(self, api, version=None, patient=True, **fields):
        """Leaves no trace in the transcript. Repeats while the error is a passing one."""
        version = self.versions[api] if version is None else version
        deadline = time.monotonic() + (PATIENCE_SECONDS if patient else 0)
        while True:
            response = self._exchange(
                "", api=api, version=version, fields=fields, read=True
            )
            if not errors_in(response) & PASSING_ERRORS or time.monotonic() >= deadline:
                return response
            time.sleep(0.02)

    def call(self, api, label, **fields):
        response = self.send(api, **fields)
        self.note(api, label, response)
        return response

    def note(self, api, label, response):
        assert (api, label) not in self.transcript, label
        self.transcript[api, label] = masked(response)

    def advertised(self):
        """Waits for the broker, and returns each API's lowest and highest version."""
        eventually(lambda: "closed" in self.send("ApiVersions", 0), False, "starting")
        known = json.loads(self.ask("apis"))
        return {
            name: (max(oldest, each["minVersion"]), each["maxVersion"])
            for each in self.send("ApiVersions", 0)["apiKeys"]
            for name, oldest in [known[str(each["apiKey"])]]
        }

    def id_of(self, topic):
        return self.ids.get(topic, UNKNOWN_ID)

    def act(self, verb, broker):
        self.nodes.act(verb, broker)
        self.frozen = {broker} if verb == "freeze" else set()

    def create_on(self, topic, replicas, configs=None):
        placed = {"assignments": [{"broker_ids": replicas}]}
        placed |= {"num_partitions": -1, "replication_factor": -1}
        before, self.broker = self.broker, replicas[0]
        self.create(topic, 1, configs, **placed)
        self.broker = before
        known = {"topics": [{"name": topic}], "allow_auto_topic_creation": False}
        eventually(lambda: errors_in(self.send("Metadata", **known)), {0}, topic)
        return topic

    def create(self, topic, partitions=1, configs=None, **fields):
        """Returns the name, once every partition has its leader at work."""
        wanted = {"name": topic, "num_partitions": partitions, "replication_factor": 1}
        wanted |= fields
        # The records' timestamps are from 1970.
        wanted["configs"] = named({"retention.ms": "-1"} | (configs or {}))
        [made] = self.send("CreateTopics", 7, topics=[wanted])["topics"]
        self.ids[topic] = made["topicId"]
        ends = [{"partition_index": i, "timestamp": -1} for i in range(partitions)]
        query = {"replica_id": -1, "topics": [{"name": topic, "partitions": ends}]}
        eventually(lambda: errors_in(self.send("ListOffsets", 7, **query)), {0}, topic)
        return topic

    def settle(self):
        """Waits until the broker knows all that the controller has done."""
        self.create(f"settled-{len(self.ids)}")

    def producing(self, topic, records, partition=0, **fields):
        data = [{"index": partition, "records": text(records)}]
        topics = [
            {"name": topic, "topic_id": self.id_of(topic), "partition_data": data}
        ]
        plain = {"acks": -1, "timeout_ms": 30000, "transactional_id": None}
        return plain | {"topic_data": topics} | fields

    def produce(self, label, *arguments, **fields):
        return self.call("Produce", label, **self.producing(*arguments, **fields))

    def fetching(self, topic, offset, part=None):
        wanted = {"fetch_offset": offset, "partition_max_bytes": 2**20} | (part or {})
        topics = [
            {"topic": topic, "topic_id": self.id_of(topic), "partitions": [wanted]}
        ]
        return {"topics": topics}

    def fetch(self, label, *arguments, **fields):
        return self.call("Fetch", label, **self.fetching(*arguments), **fields)

    def first_offset(self, topic):
        [found] = self.send("Fetch", **self.fetching(topic, 0))["responses"]
        data = base64.b64decode(found["partitions"][0]["records"])
        return next(batches_in(data))["head"][0]

    def list_offset(self, label, topic, timestamp, part=None, **fields):
        topics = [
            {"name": topic, "partitions": [{"timestamp": timestamp} | (part or {})]}
        ]
        self.call("ListOffsets", label, replica_id=-1, topics=topics, **fields)

    def offsets(self, topic, offset, **part):
        partitions = [{"committed_offset": offset} | part]
        return [
            {"name": topic, "topic_id": self.id_of(topic), "partitions": partitions}
        ]

    def fetch_offsets(self, label, group, topic, **fields):
        topics = topic and [{"name": topic, "partition_indexes": [0, 9]}]
        if topics or self.versions["OffsetFetch"] >= 2:
            one = {"group_id": group, "topics": topics}
            by_id = topics and [topics[0] | {"topic_id": self.id_of(topic)}]
            groups = [one | {"topics": by_id}]
            self.call("OffsetFetch", label, **one, groups=groups, **fields)


def named(configs):
    return [{"name": name, "value": value} for name, value in configs.items()]
