"""Apache Kafka and Vitrine, behind one interface."""

import json
import os
import re
import resource
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from confluent_kafka import KafkaException
from confluent_kafka.admin import AdminClient, NewTopic

BIN = Path(os.environ["VITRINE_BIN"])
# With these, librdkafka's own timers are not what is timed.
EAGER = {
    "topic.metadata.refresh.interval.ms": 10,
    "topic.metadata.refresh.fast.interval.ms": 10,
    "metadata.max.age.ms": 60000,
    "reconnect.backoff.ms": 10,
    "reconnect.backoff.max.ms": 10,
    "log_level": 0,
}


def until(holds, pause=0.05, patience=300):
    deadline = time.monotonic() + patience
    while not holds():
        if time.monotonic() > deadline:
            raise TimeoutError(f"{holds} never held")
        time.sleep(pause)


def free_ports(count):
    """Neighbours, and below the ports that the kernel gives to outgoing connections."""
    for first in range(21000, 30000, count):
        try:
            with ExitStack() as stack:
                for port in range(first, first + count):
                    stack.enter_context(socket.create_server(("127.0.0.1", port)))
            return list(range(first, first + count))
        except OSError:
            continue
    raise OSError("no ports are free")


def load_command(name, **arguments):
    return [BIN / "vitrine-load", f"load={name}", *(f"{key}={value}" for key, value in arguments.items())]


def load(name, **arguments):
    return json.loads(subprocess.check_output(load_command(name, **arguments)))


def memory_of(pid):
    """In MB, with shared pages divided among those that share them."""
    return int(re.search(r"Pss: *(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text())[1]) * 1024 / 1e6


def cpu_of(pid):
    """In seconds. The number is the id of the process's CPU clock, as clock_getcpuclockid makes it."""
    return time.clock_gettime((~pid << 3) | 2)


class Cluster:
    """Lives for a `with` block, in a directory of its own. `launch` starts it, and does not wait."""

    def __init__(self, brokers=3):
        self.ports = dict(enumerate(free_ports(2 * brokers)[:brokers], 1))
        self.bootstrap = ",".join(f"127.0.0.1:{port}" for port in self.ports.values())
        self.directory = Path(tempfile.mkdtemp(prefix="vitrine-bench-"))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.end()
        shutil.rmtree(self.directory)
        os.sync()

    def memory(self):
        return sum(map(memory_of, self.pids()))

    def cpu_seconds(self):
        return sum(map(cpu_of, self.pids()))

    def load(self, name, **arguments):
        """Adds the cluster's CPU time to the figures."""
        before = self.cpu_seconds()
        figures = load(name, bootstrap=self.bootstrap, **arguments)
        return figures | {"cpu": self.cpu_seconds() - before}

    def admin(self):
        return AdminClient({"bootstrap.servers": self.bootstrap, "log_level": 0})

    def create(self, topics, partitions, replicas=3):
        admin = self.admin()
        for topic in topics:
            asked = admin.create_topics([NewTopic(topic, partitions, replicas)], operation_timeout=60)
            asked[topic].result()
        self.settle(topics)

    def delete(self, topic):
        admin = self.admin()
        admin.delete_topics([topic], operation_timeout=60)[topic].result()

    def settle(self, topics=()):
        """Waits until all brokers serve, and every partition has its preferred replicas in sync."""
        admin = self.admin()

        def is_whole():
            try:
                seen = admin.list_topics(timeout=5)
            except KafkaException:
                return False
            partitions = [each for topic in seen.topics.values() for each in topic.partitions.values()]
            return (
                len(seen.brokers) == len(self.ports)
                and set(topics) <= set(seen.topics)
                and all(len(each.isrs) == len(each.replicas) for each in partitions)
            )

        until(is_whole, pause=0.01)

    def active_controller(self):
        states = [json.loads(each.read_text()) for each in self.directory.glob("*/__cluster_metadata-0/quorum-state")]
        return max(states, key=lambda state: (state["leaderEpoch"], state["leaderId"]))["leaderId"]


class Kafka(Cluster):
    """Three combined nodes, with the heap and collector of kafka-server-start.sh."""

    name = "Kafka"
    JAVA = (
        "java",
        "-server",
        "-Xms1G",
        "-Xmx1G",
        "-XX:+UseG1GC",
        "-XX:MaxGCPauseMillis=20",
        "-XX:InitiatingHeapOccupancyPercent=35",
        "-XX:+ExplicitGCInvokesConcurrent",
        "-XX:MaxInlineLevel=15",
    )

    def __init__(self):
        super().__init__()
        self._processes = {}
        voters = ",".join(f"{node}@127.0.0.1:{port + 3}" for node, port in self.ports.items())
        for node, port in self.ports.items():
            settings = {
                "node.id": node,
                "process.roles": "broker,controller",
                "listeners": f"PLAINTEXT://127.0.0.1:{port},CONTROLLER://127.0.0.1:{port + 3}",
                "controller.listener.names": "CONTROLLER",
                "controller.quorum.voters": voters,
                "log.dirs": self.directory / f"node-{node}",
                # Vitrine's defaults for three brokers.
                "default.replication.factor": 3,
                "min.insync.replicas": 2,
                # A minute's worth of deleted topics would fill the disk.
                "log.segment.delete.delay.ms": 1000,
            }
            self._file(node).write_text("".join(f"{key}={value}\n" for key, value in settings.items()))
        # Formatting is off the clock.
        format_ = ["java", "-XX:TieredStopAtLevel=1", "kafka.tools.StorageTool", "format", "-t", "A" * 21 + "w"]
        for formatting in [self._spawn([*format_, "-c", self._file(node)]) for node in self.ports]:
            if formatting.wait() != 0:
                raise OSError("Kafka could not format its directory")

    def _file(self, node):
        return self.directory / f"{node}.properties"

    @staticmethod
    def _spawn(command):
        return subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    def launch(self):
        for node in self.ports:
            self.start(node)

    def start(self, node):
        if node in self._processes:
            self._processes[node].wait()
        self._processes[node] = self._spawn([*self.JAVA, "kafka.Kafka", self._file(node)])

    def pid(self, node):
        return self._processes[node].pid

    def pids(self):
        return [each.pid for each in self._processes.values()]

    def end(self):
        for each in self._processes.values():
            each.kill()
            each.wait()


class Vitrine(Cluster):
    """Its default shape, with at most `descriptors` for each process."""

    name = "Vitrine"

    def __init__(self, *flags, brokers=3, descriptors=None, programs=BIN):
        super().__init__(brokers)
        self._flags = ["--brokers", brokers, "--port", self.ports[1], *flags]
        self._descriptors = descriptors
        self._programs = programs
        self._supervisor = None

    def _command(self, *words):
        return [self._programs / "vitrinectl", *map(str, words), "--dir", self.directory, "--json"]

    def _limit(self):
        resource.setrlimit(resource.RLIMIT_NOFILE, (self._descriptors, self._descriptors))

    def launch(self):
        limit = self._limit if self._descriptors else None
        self._supervisor = subprocess.Popen(
            self._command("up", *self._flags),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            preexec_fn=limit,  # noqa: PLW1509
        )

    def ctl(self, *words):
        return subprocess.check_output(self._command(*words))

    def status(self):
        return json.loads(self.ctl("status"))

    def events(self):
        return [json.loads(line) for line in self.ctl("events", "--all").splitlines()]

    def start(self, node):
        self.ctl("start", node)

    def pid(self, node):
        return next(each["pid"] for each in self.status()["nodes"] if each["id"] == node)

    def pids(self):
        supervisor = self._supervisor.pid
        tasks = Path(f"/proc/{supervisor}/task").iterdir()
        return [supervisor, *(int(pid) for task in tasks for pid in (task / "children").read_text().split())]

    def stop(self):
        self._supervisor.terminate()
        self._supervisor.wait()

    def end(self):
        if self._supervisor and self._supervisor.poll() is None:
            nodes = self.pids()[1:]
            self._supervisor.send_signal(signal.SIGKILL)
            self._supervisor.wait()
            until(lambda: not any(Path(f"/proc/{pid}/cwd").exists() for pid in nodes))
