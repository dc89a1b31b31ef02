"""Small applications on clusters of their own, and what the doctor says of them."""

import atexit
import functools
import json
import os
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from typing import NamedTuple

from harness import PATIENCE_SECONDS, Failure, check, eventually, expect, expect_in
from harness.cluster import Cluster
from harness.puppet import Puppet


class Library(NamedTuple):
    name: str
    puppet: str
    # Its name and version, and the end of its command, as `vitrinectl clients` has them.
    listed: str
    command: str


JAVA = Library("Java", "Java", "apache-kafka-java 4.4.0", "java Puppet")
RDKAFKA = Library(
    "librdkafka",
    "confluent-kafka",
    "confluent-kafka-python 2.16.2",
    "confluent_puppet.py",
)
FRANZ = Library("franz-go", "franz-go", "kgo v1.20.5", "go-puppet")
SARAMA = Library("sarama", "sarama", "sarama", "go-puppet")
KAFKAJS = Library("KafkaJS", "KafkaJS", "kafkajs", "kafkajs_puppet.js")
PYTHON = Library(
    "kafka-python", "kafka-python", "kafka-python", "kafka_python_puppet.py"
)
MAIN = (JAVA, RDKAFKA)
ALL = (*MAIN, FRANZ, SARAMA, KAFKAJS, PYTHON)

SAFE = {
    "acks": "all",
    "enable.idempotence": "true",
    "enable.auto.commit": "false",
    "group.id": "billing",
    "heartbeat.interval.ms": 300,
}
SMALL = (
    "--controllers=1",
    "--set=offsets.topic.num.partitions=3",
    "--set=transaction.state.log.num.partitions=3",
    "--set=group.min.session.timeout.ms=1000",
)

_idle_jvms = []
_jvms = ExitStack()
atexit.register(_jvms.close)


@contextmanager
def own_cluster(bin_dir, *flags):
    with (
        tempfile.TemporaryDirectory(prefix="vitrine-interop-") as directory,
        Cluster(bin_dir, directory, *flags) as cluster,
    ):
        yield cluster


def expect_none(findings, what):
    if findings:
        raise Failure(f"{what}:\n{json.dumps(findings, indent=2, ensure_ascii=False)}")


def accusations(findings):
    return [each for each in findings if each["severity"] != "hint"]


def healthy(function):
    """Gives a check a cluster of its own, of which the doctor must never speak ill."""

    def watch(cluster, ended):
        while True:
            is_last = ended.wait(1)
            expect_none(accusations(cluster.findings()), "a healthy run was accused")
            if is_last:
                return

    @functools.wraps(function)
    def watched(shared, *arguments):
        ended = threading.Event()
        with own_cluster(shared.bin_dir) as cluster, ThreadPoolExecutor() as pool:
            watching = pool.submit(watch, cluster, ended)
            try:
                function(cluster, *arguments)
            finally:
                ended.set()
            watching.result()
            writers = cluster.json("ledger")["clients"].values()
            expect(
                any(each["acknowledged"] for each in writers), True, "writes were seen"
            )

    return watched


class Case(ExitStack):
    """One run of an application, whose topic is `orders` and whose group `billing`."""

    def __init__(self, bin_dir, library):
        super().__init__()
        self.library = library
        self._pool = self.enter_context(ThreadPoolExecutor())
        self.cluster = self.enter_context(own_cluster(bin_dir, *SMALL))
        self._clients = {}
        self._busy = set()

    def topic(self, name="orders", partitions=1, replicas=3, settings=()):
        """Returns the first partition's leader."""
        shape = ["--partitions", partitions, "--replicas", replicas]
        chosen = [f"--set={each}" for each in settings]
        self.cluster.ctl("topics", "create", name, *shape, *chosen)
        return self.partitions(name)[0]["leader"]

    def partitions(self, topic="orders"):
        return self.cluster.json("topics", "describe", topic)["partitions"]

    def group(self):
        found = [
            each
            for each in self.cluster.status()["groups"]
            if each["name"] == "billing"
        ]
        return found[0] if found else {"members": 0, "state": None, "generation": 0}

    def client(self, client_id, settings=None, library=None):
        """A process of its own, with safe settings but for those that are given."""
        library = library or self.library
        settings = SAFE | {"client.id": client_id} | (settings or {})
        if settings.get("group.protocol") == "consumer":
            del settings["heartbeat.interval.ms"]  # The broker sets it.
        if library is JAVA:
            puppet = self.enter_context(self._jvm())
            settings = {"bootstrap.servers": self.cluster.bootstrap} | settings
        else:
            puppet = self.enter_context(Puppet(self.cluster, library.puppet))
        puppet.do(*(f"set {name} {value}" for name, value in settings.items()))
        self._clients[puppet] = client_id, library
        return puppet

    def producer(self, settings=None, client_id="checkout", library=None):
        puppet = self.client(client_id, settings, library)
        puppet.do("open")
        return puppet

    def consumer(self, settings=None, client_id="biller", topic="orders"):
        puppet = self.client(client_id, settings)
        puppet.do(f"join {topic}")
        return puppet

    @contextmanager
    def _jvm(self):
        """A JVM is slow to start, so one that ends a case in good order is kept."""
        try:
            puppet = _idle_jvms.pop()
        except IndexError:
            puppet = _jvms.enter_context(Puppet(self.cluster, JAVA.puppet))
        with ExitStack() as ending:
            ending.callback(puppet.kill)
            yield puppet
            with suppress(Failure, BrokenPipeError):
                if puppet not in self._busy:
                    puppet.do("close", "forget")
                    _idle_jvms.append(puppet)
                    ending.pop_all()

    def begin(self, puppet, *commands):
        """Does them in the background, and returns the future."""
        self._busy.add(puppet)
        future = self._pool.submit(puppet.do, *commands)
        future.add_done_callback(lambda _: self._busy.discard(puppet))
        return future

    def expect_seen(self, puppet, settings=None):
        """That the brokers know it by its process, its library and these settings."""
        client_id, library = self._clients[puppet]
        listed = self.cluster.json("clients")["clients"]
        found = [
            each
            for each in listed
            if (each["client"], each["pid"]) == (client_id, puppet.pid)
        ]
        expect(
            len(found), 1, f"clients {client_id} in process {puppet.pid}, of {listed}"
        )
        [seen] = found
        expect_in(library.listed, f"{seen['library']} {seen['library_version']}")
        expect_in(library.command, seen["command"])
        expect(self.cluster.bootstrap in seen["command"], False, "arguments are shown")
        expect_fields(seen["settings"], settings or {}, f"the settings of {client_id}")
        return seen

    def expect_ledger(self, part, name, **counts):
        def listed():
            found = self.cluster.json("ledger")[part].get(name, {})
            return {count: found.get(count) for count in counts}

        eventually(listed, counts, f"the ledger of {name}")

    def journeys(self, offset):
        return self.cluster.json("trace", "orders:0", offset)["records"]


class Patient(Case):
    """The run that must get a finding, or without `sick` its twin, which must not."""

    def __init__(self, bin_dir, library, code, severity, sibling=None):
        super().__init__(bin_dir, library)
        self.sick = sibling is None
        self._code, self._severity, self._sibling = code, severity, sibling
        self.seconds = None

    def diagnosis(self, step=lambda: None, cure=None, saying=(), besides=(), **fields):
        """Repeats `step` until the doctor finds it. The twin repeats it for as long.

        `cure` has each library's spelling, and `besides` the other codes that are true.
        """
        start = time.monotonic()
        limit = PATIENCE_SECONDS if self.sick else self._sibling.seconds
        while True:
            is_last = time.monotonic() - start > limit
            step()
            findings = self.cluster.findings()
            own = [each for each in findings if each["code"] == self._code]
            others = [each for each in accusations(findings) if each not in own]
            expect_none(
                [each for each in others if each["code"] not in besides],
                "false findings",
            )
            if not self.sick:
                expect_none(own, "the healthy twin was accused")
            if is_last or any(each["severity"] == self._severity for each in own):
                break
        self.seconds = time.monotonic() - start
        if self.sick:
            self._expect_finding(own, findings, cure, saying, fields)
        else:
            for puppet in self._clients:
                self.expect_seen(puppet)

    def _expect_finding(self, own, findings, cure, saying, fields):
        expect(
            [each["severity"] for each in own],
            [self._severity],
            f"the finding, in {findings}",
        )
        [found] = own
        if os.environ.get("VITRINE_FINDINGS"):
            print(self.library.name, json.dumps(found, ensure_ascii=False))
        expect_fields(found, fields, "the finding")
        for words in saying:
            expect_in(words, f"{found['what']} {found['why']} {found['cure']}")
        if cure:
            expect_in(cure[self.library], found["cure"])
        for name in fields.keys() & {"client", "group", "topic"}:
            narrowed = self.cluster.findings(f"--{name}={fields[name]}")
            expect(self._code in [each["code"] for each in narrowed], True, f"--{name}")
        expect(self.cluster.findings("--client=nobody"), [], "a stranger's findings")


def expect_fields(actual, expected, what):
    expect({name: actual.get(name) for name in expected}, expected, f"{what}, {actual}")


def expect_steps(journey, *wanted):
    """Each of `wanted` is a step's type, and some of its fields. They come in this order."""
    steps = iter(journey["steps"])
    for kind, fields in wanted:
        if not any(each.items() >= (fields | {"type": kind}).items() for each in steps):
            raise Failure(f"no step {kind} {fields} in {json.dumps(journey, indent=2)}")


def symptom(code, severity, libraries=MAIN, how=""):
    """Registers an application, which is run sick and then healthy with each library."""

    def run_both(cluster, application, library):
        with Patient(cluster.bin_dir, library, code, severity) as sick:
            application(sick)
        with Patient(cluster.bin_dir, library, code, severity, sick) as twin:
            application(twin)

    def register(application):
        for library in libraries:
            name = f"Doctor, {library.name}: {code} {how}".strip()
            check(name, application, library, beside=True)(run_both)
        return application

    return register
