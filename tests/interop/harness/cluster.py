"""A cluster of Vitrine."""

import json
from contextlib import closing
from ctypes import c_int32
from pathlib import Path

from kafka.admin import KafkaAdminClient, NewTopic

from harness import Failure, eventually, expect
from harness.processes import finished, java, run


class Cluster:
    def __init__(self, bin_dir, data_dir, *flags):
        self.bin_dir = bin_dir
        self._flags = flags
        self._ctl = Path(bin_dir) / "vitrinectl"
        self._data_dir = data_dir
        self.bootstrap = self.ports = None

    def __enter__(self):
        status = self.ctl("up", "--port", 0, "--detach", "--json", *self._flags)
        self.bootstrap = json.loads(status)["bootstrap"]
        ports = [int(each.split(":")[1]) for each in self.bootstrap.split(",")]
        self.ports = dict(enumerate(ports, 1))
        return self

    def __exit__(self, *_):
        self.ctl("down")

    def ctl(self, *arguments, status=0, stdin=""):
        return run([self._ctl, *arguments, "--dir", self._data_dir], stdin, status)

    def act(self, verb, node):
        self.ctl(verb, node)

    def json(self, *arguments):
        return json.loads(self.ctl(*arguments, "--json"))

    def status(self):
        return self.json("status")

    def quorum(self):
        """The controllers' ports."""
        stored = json.loads((Path(self._data_dir) / "vitrine.json").read_text())
        return stored["controller_ports"]

    def findings(self, *flags):
        result = finished(
            [self._ctl, "doctor", "--json", *flags, "--dir", self._data_dir]
        )
        if "findings" not in (answer := json.loads(result.stdout or "{}")):
            raise Failure(f"the doctor failed:\n{result.stdout}{result.stderr}")
        has_error = any(each["severity"] == "error" for each in answer["findings"])
        expect(result.returncode, int(has_error), "the doctor's exit status")
        return answer["findings"]

    def tool(self, name, *arguments, status=0):
        """Runs the class behind one of Apache Kafka's scripts."""
        command = java(f"org.apache.kafka.tools.{name}", "--bootstrap-server")
        return run([*command, self.bootstrap, *arguments], status=status)

    def admin(self):
        return closing(KafkaAdminClient(bootstrap_servers=self.bootstrap))

    def create_topic(self, topic, partitions, configs=None):
        with self.admin() as admin:
            admin.create_topics([NewTopic(topic, partitions, 3, topic_configs=configs)])
        eventually(lambda: self.isr_sizes(topic), [3] * partitions, "ISR sizes")

    def partitions(self, topic):
        with self.admin() as admin:
            [described] = admin.describe_topics([topic])
        return sorted(described["partitions"], key=lambda each: each["partition"])

    def transaction_coordinator(self, transactional_id):
        return self.coordinator("__transaction_state", transactional_id)

    def coordinator(self, internal_topic, key):
        code = 0
        for letter in key:  # Java's String.hashCode
            code = c_int32(31 * code + ord(letter)).value
        partitions = self.partitions(internal_topic)
        return partitions[abs(code) % len(partitions)]["leader"]

    def isr_sizes(self, topic):
        return [len(partition["isr"]) for partition in self.partitions(topic)]

    def await_full_isrs(self):
        def lagging():
            with self.admin() as admin:
                return [
                    (topic["topic"], each["partition"])
                    for topic in admin.describe_topics()
                    for each in topic["partitions"]
                    if len(each["isr"]) < len(each["replicas"])
                ]

        eventually(lagging, [], "under-replicated partitions")

    def committed(self, group):
        """By partition number, for a group that reads one topic."""
        with self.admin() as admin:
            offsets = admin.list_consumer_group_offsets(group)
        return {name.partition: commit.offset for name, commit in offsets.items()}

    def files(self, node, pattern):
        [found] = [each for each in self.status()["nodes"] if each["id"] == node]
        return sorted(Path(found["log_dir"]).glob(pattern))
