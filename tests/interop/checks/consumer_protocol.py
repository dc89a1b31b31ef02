"""Java consumers with group.protocol=consumer (KIP-848)."""

from collections import Counter

from checks.files import dump, json_after
from checks.tools import GROUPS, rows_of
from clients import java_client, kcat
from harness import check, eventually, expect, sample_pairs
from harness.processes import Background, java

PROTOCOL = "group.protocol=consumer"
TARGET = 20


def shown(cluster, name):
    """The group in `vitrinectl status`."""
    groups = cluster.status()["groups"]
    return next((group for group in groups if group["name"] == name), {})


def committed(cluster, name):
    """kafka-python's admin would not wait for a coordinator that is loading."""
    partitions = shown(cluster, name).get("partitions", [])
    return {each["partition"]: each["committed"] for each in partitions}


def is_stable(cluster, name, members):
    group = shown(cluster, name)
    return group.get("state") == "Stable" and group["members"] == members


@check("KIP-848: failover, rewind and kafka-consumer-groups", "plain", [], "auto")
@check(
    "KIP-848: static members with ranges, and commits in flight",
    "busy",
    ["group.instance.id={}", "group.remote.assignor=range"],
    "async",
)
def shares_fails_over_and_rewinds(cluster, label, settings, commits):
    topic = group = f"modern-{label}"

    def member(name):
        own = [each.format(name) for each in [PROTOCOL, "client.id={}", *settings]]
        return Background(
            java_client.consumer_command(cluster, topic, group, *own, commits=commits)
        )

    def settle():
        eventually(lambda: is_stable(cluster, group, 2), True, "two stable members")

    cluster.create_topic(topic, 4)
    with member("left") as left, member("right") as right:

        def times_read():
            return Counter(left.records() + right.records())

        settle()
        first = shown(cluster, group)
        cluster.ctl("kill", first["coordinator"])
        written = java_client.produce(cluster, topic, sample_pairs(label, 600))
        cluster.ctl("recover")
        ends = dict(Counter(record.partition for record in written))
        eventually(lambda: committed(cluster, group), ends, "committed offsets")
        eventually(times_read, Counter(written), "the first reading")
        expect(shown(cluster, group)["generation"], first["generation"], "the epoch")

        rows = rows_of(cluster.tool(GROUPS, "--describe", "--group", group))
        owners = Counter((row["CLIENT-ID"], row["LAG"]) for row in rows)
        expect(owners, {("left", "0"): 2, ("right", "0"): 2}, "owners and lags")

        cluster.ctl("rewind", group, "--to-offset", TARGET)
        again = sorted(record for record in written if record.offset >= TARGET)
        eventually(lambda: sorted(times_read() - Counter(written)), again, "read again")
        settle()
        eventually(lambda: committed(cluster, group), ends, "committed offsets")


@check("KIP-848: a running group migrates, and back")
def migrates_both_ways(cluster):
    topic = group = "migrating"
    written = []

    def member(*settings):
        return Background(
            java_client.consumer_command(cluster, topic, group, *settings)
        )

    def flows(kind, *members):
        """Each of them reads, and the group is of that kind."""
        eventually(lambda: is_stable(cluster, group, len(members)), True, kind)
        [listed] = rows_of(
            "\n".join(
                line
                for line in cluster.tool(GROUPS, "--list", "--type").splitlines()
                if line.split()[:1] in (["GROUP"], [group])
            )
        )
        expect(listed["TYPE"], kind, "the group's type")
        before = [len(each.records()) for each in members]
        pairs = sample_pairs(f"{kind}{len(written)}-", 100)
        kcat.produce(cluster, topic, pairs)
        written.extend(pairs)
        eventually(
            lambda: sum(each or 0 for each in committed(cluster, group).values()),
            len(written),
            "committed offsets",
        )
        news = [len(each.records()) > count for each, count in zip(members, before)]
        expect(news, [True] * len(members), "who has read")

    cluster.create_topic(topic, 4)
    sticky = "org.apache.kafka.clients.consumer.CooperativeStickyAssignor"
    brisk = "auto.commit.interval.ms=200"
    strategy = f"partition.assignment.strategy={sticky}"
    with member(brisk, strategy, "heartbeat.interval.ms=200") as old:
        flows("Classic", old)
        with member(brisk, PROTOCOL, "client.id=new") as new:
            flows("Consumer", old, new)
            cluster.ctl("kill", shown(cluster, group)["coordinator"])
            cluster.ctl("recover")
            flows("Consumer", old, new)
            read = new.records()
        cluster.ctl("expire-session", group, "new")
        flows("Classic", old)
        read += old.records()
    expect(
        sorted((each.key, each.value) for each in read), sorted(written), "each once"
    )


@check("KIP-848: a regex, and kafka-dump-log")
def follows_a_regex(cluster):
    common = [f"bootstrap.servers={cluster.bootstrap}", "auto.offset.reset=earliest"]
    command = java(
        "ConsumeMatching", r"match-\d+", PROTOCOL, "group.id=matcher", *common
    )
    expected = []
    with Background(command) as consumer:
        for topic in ("match-1", "match-1x", "match-2"):
            cluster.create_topic(topic, 2)
            pairs = sample_pairs(topic, 20)
            kcat.produce(cluster, topic, pairs)
            expected += [] if topic.endswith("x") else pairs
            eventually(
                lambda: sorted((each.key, each.value) for each in consumer.records()),
                sorted(expected),
                "records read",
            )

    output = dump(cluster.files(1, "__consumer_offsets-*/*.log"), "--offsets-decoder")
    latest = {
        json_after("key", line)["type"]: json_after("payload", line)["data"]
        for line in output.splitlines()
        if '"groupId":"matcher"' in line
    }
    expect(sorted(latest), ["3", "5", "6", "7", "8"], "kinds of record")
    expect(latest["5"]["subscribedTopicRegex"], r"match-\d+", "the subscription")
    expect(latest["5"]["classicMemberMetadata"], None, "signs of the classic protocol")
    assigned = latest["8"]["assignedPartitions"]
    expect([len(each.pop("assignmentEpochs")) for each in assigned], [2, 2], "epochs")
    expect(assigned, latest["7"]["topicPartitions"], "assigned")
    expect(latest["8"]["memberEpoch"], latest["3"]["epoch"], "the member's epoch")
