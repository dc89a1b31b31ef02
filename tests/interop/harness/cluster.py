"""The cluster that the checks share."""

import json
from contextlib import closing
from pathlib import Path

from kafka.admin import KafkaAdminClient, NewTopic

from harness import eventually
from harness.processes import java, run


class Cluster:
    def __init__(self, bin_dir, data_dir):
        self._ctl = Path(bin_dir) / "vitrinectl"
        self._data_dir = data_dir
        self.bootstrap = None

    def __enter__(self):
        status = json.loads(self.ctl("up", "--port", 0, "--detach", "--json"))
        self.bootstrap = status["bootstrap"]
        return self

    def __exit__(self, *_):
        self.ctl("down")

    def ctl(self, *arguments, status=0):
        return run([self._ctl, *arguments, "--dir", self._data_dir], status=status)

    def status(self):
        return json.loads(self.ctl("status", "--json"))

    def tool(self, name, *arguments, status=0):
        """Runs the class behind one of Apache Kafka's scripts."""
        command = java(f"org.apache.kafka.tools.{name}", "--bootstrap-server")
        return run([*command, self.bootstrap, *arguments], status=status)

    def admin(self):
        return closing(KafkaAdminClient(bootstrap_servers=self.bootstrap))

    def create_topic(self, topic, partitions):
        with self.admin() as admin:
            admin.create_topics([NewTopic(topic, partitions, 3)])
        eventually(lambda: self.isr_sizes(topic), [3] * partitions, "ISR sizes")

    def partitions(self, topic):
        with self.admin() as admin:
            [described] = admin.describe_topics([topic])
        return sorted(described["partitions"], key=lambda each: each["partition"])

    def isr_sizes(self, topic):
        return [len(partition["isr"]) for partition in self.partitions(topic)]

    def committed(self, group):
        """By partition number, for a group that reads one topic."""
        with self.admin() as admin:
            offsets = admin.list_consumer_group_offsets(group)
        return {name.partition: commit.offset for name, commit in offsets.items()}

    def files(self, node, pattern):
        [found] = [each for each in self.status()["nodes"] if each["id"] == node]
        return sorted(Path(found["log_dir"]).glob(pattern))
