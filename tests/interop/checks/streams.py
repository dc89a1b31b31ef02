"""Kafka Streams with exactly-once processing, while brokers and instances die."""

import signal
import tempfile
from collections import Counter, defaultdict
from contextlib import ExitStack

from checks.tools import rows_of
from clients import java_client, kcat
from harness import as_lines, check, eventually, expect, expect_in
from harness.doctor import accusations, healthy, own_cluster
from harness.processes import Background, java

REPARTITION = "counter-KSTREAM-AGGREGATE-STATE-STORE-0000000002-repartition"
CHANGELOG = "counter-KSTREAM-AGGREGATE-STATE-STORE-0000000002-changelog"


class Counting(ExitStack):
    """Instances of java/Count.java, a producer of their words, and their counts."""

    def __init__(self, cluster, *settings):
        super().__init__()
        self.cluster, self._settings = cluster, settings
        self._sent, self._instances = Counter(), {}

    def __enter__(self):
        super().__enter__()
        self.cluster.create_topic("words", 3)
        self.cluster.create_topic("counts", 3)
        state = tempfile.TemporaryDirectory(prefix="vitrine-streams-")
        self._state_dir = self.enter_context(state)
        producer = java_client.producer_command(self.cluster, "words")
        self._producer = self.enter_context(Background(producer))
        self._reader = self.enter_context(kcat.follower(self.cluster, "counts"))
        return self

    def start(self, name):
        command = java(
            "Count",
            "words",
            "counts",
            f"bootstrap.servers={self.cluster.bootstrap}",
            "application.id=counter",
            f"client.id={name}",
            "processing.guarantee=exactly_once_v2",
            "statestore.cache.max.bytes=0",
            f"state.dir={self._state_dir}/{name}",
            *self._settings,
        )
        self._instances[name] = self.enter_context(Background(command))

    def kill(self, name):
        self._instances.pop(name).signal(signal.SIGKILL)

    def _counted(self):
        for instance in self._instances.values():
            instance.records()
        return len(self._reader.records())

    def feed(self):
        pairs = [(number, f"word-{number % 23}") for number in range(100)]
        self._sent.update(word for _, word in pairs)
        self._producer.write(as_lines(pairs))

    def feed_until_more_is_counted(self):
        target = self._sent.total() + 300
        eventually(lambda: self.feed() or self._counted() >= target, True, "progress")

    def survive_the_death_of(self, broker):
        self.feed_until_more_is_counted()
        self.feed()
        self.cluster.ctl("kill", broker)
        self.feed_until_more_is_counted()
        self.cluster.ctl("start", broker)
        self.cluster.await_full_isrs()

    def expect_exact_counts(self):
        self._producer.finish()
        eventually(lambda: self._counted() >= self._sent.total(), True, "all counted")
        # Without a cache every step is written, so one lost or repeated shows.
        steps = defaultdict(list)
        for record in self._reader.records():
            steps[record.key].append(int(record.value))
        for word, count in self._sent.items():
            expect(steps[word], list(range(1, count + 1)), f"the counts of {word}")


@check("Kafka Streams: exact counts while each broker is killed")
@healthy
def counts_exactly(cluster):
    with Counting(cluster) as counting:
        counting.start("only")
        for broker in (1, 2, 3):
            counting.survive_the_death_of(broker)
        counting.expect_exact_counts()


def tasks_of(cluster):
    """The rows of the last table in `vitrinectl groups describe`."""
    described = cluster.ctl("groups", "describe", "counter")
    _, _, table = described.partition("\nTASK ")
    return [line.split(maxsplit=3) for line in table.splitlines()[1:] if line]


def await_tasks(cluster, instances, standbys):
    def shape():
        rows = tasks_of(cluster)
        roles = Counter(row[2] for row in rows)
        return {row[1] for row in rows}, roles["active"], roles["standby"]

    eventually(shape, (instances, 6, standbys), "instances, active and standby tasks")


def groups_tool(cluster, *arguments):
    return cluster.tool("streams.StreamsGroupCommand", *arguments)


def describes_the_running_group(cluster):
    group = ["--describe", "--group", "counter"]
    listed = rows_of(groups_tool(cluster, "--list", "--state"))
    expect(listed, [{"GROUP": "counter", "STATE": "Stable"}], "the list")
    members = groups_tool(cluster, *group, "--members")
    for part in ("first-StreamThread-1", "second-StreamThread-1", "ACTIVE", "STANDBY"):
        expect_in(part, members)
    offsets = rows_of(groups_tool(cluster, *group, "--offsets"))
    lags = [(row["TOPIC"], int(row["OFFSET-LAG"])) for row in offsets]
    expect(sorted(lags)[3:], [("words", 0)] * 3, "the lags in the source topic")
    expect([topic for topic, _ in sorted(lags)[:3]], [REPARTITION] * 3, "the others")


def resets_and_deletes_the_stopped_group(cluster):
    group = ["--group", "counter"]
    reset = ["--reset-offsets", "--all-input-topics", "--to-earliest", "--execute"]
    groups_tool(cluster, *group, *reset)
    with cluster.admin() as admin:
        offsets = admin.list_consumer_group_offsets("counter")
    committed = [each.offset for name, each in offsets.items() if name.topic == "words"]
    expect(committed, [0] * 3, "the offsets after the reset")
    deleted = groups_tool(cluster, "--delete", *group, "--delete-all-internal-topics")
    expect_in("streams groups ('counter') was successful", deleted)

    def left():
        with cluster.admin() as admin:
            return {REPARTITION, CHANGELOG} & set(admin.list_topics())

    eventually(left, set(), "the internal topics that are left")


@check("Kafka Streams, group.protocol=streams: exact counts through kills; its tool")
def counts_exactly_in_a_streams_group(shared):
    flags = [
        "--set=group.streams.num.standby.replicas=1",
        "--set=group.streams.min.session.timeout.ms=8000",
        "--set=group.streams.session.timeout.ms=8000",
    ]
    with (
        own_cluster(shared.bin_dir, *flags) as cluster,
        Counting(cluster, "group.protocol=streams") as counting,
    ):
        counting.start("first")
        counting.start("second")
        counting.feed_until_more_is_counted()
        await_tasks(cluster, {"first", "second"}, 3)
        counting.feed_until_more_is_counted()
        expect(accusations(cluster.findings()), [], "a healthy run was accused")

        counting.survive_the_death_of(
            cluster.coordinator("__consumer_offsets", "counter")
        )
        counting.feed()
        counting.kill("first")
        counting.feed_until_more_is_counted()
        await_tasks(cluster, {"second"}, 0)
        counting.start("first")
        await_tasks(cluster, {"first", "second"}, 3)
        counting.survive_the_death_of(cluster.partitions(CHANGELOG)[0]["leader"])
        counting.expect_exact_counts()

        def standby_lags():
            return [row[3] for row in tasks_of(cluster) if row[2] == "standby"]

        eventually(standby_lags, ["0"] * 3, "the lags that the brokers have seen")
        describes_the_running_group(cluster)
        counting.kill("first")
        counting.kill("second")
        eventually(lambda: tasks_of(cluster), [], "the tasks of dead instances")
        resets_and_deletes_the_stopped_group(cluster)
