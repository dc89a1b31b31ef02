"""`vitrinectl rewind` moves Java consumers that run on, and know nothing of it."""

from collections import Counter

from clients import java_client
from harness import check, eventually, expect, sample_pairs
from harness.processes import Background

TARGET = 20
COOPERATIVE = (
    "partition.assignment.strategy="
    "org.apache.kafka.clients.consumer.CooperativeStickyAssignor"
)


def owners(cluster, group):
    with cluster.admin() as admin:
        [described] = admin.describe_consumer_groups([group])
    if described.state != "Stable":
        return 0
    return sum(bool(each.member_assignment.assignment) for each in described.members)


@check("rewind: eager Java members", "eager", [], "auto")
@check("rewind: cooperative Java members", "cooperative", [COOPERATIVE], "auto")
@check("rewind: static Java members", "static", ["group.instance.id={}"], "auto")
@check("rewind: Java members with commits in flight", "busy", [], "async")
@check(
    "rewind: static, cooperative Java members with commits in flight",
    "everything",
    [COOPERATIVE, "group.instance.id={}"],
    "async",
)
def rewinds_a_running_group(cluster, label, settings, commits):
    topic = group = f"rewind-{label}"

    def member(name):
        own = [setting.format(name) for setting in settings]
        return Background(
            java_client.consumer_command(cluster, topic, group, *own, commits=commits)
        )

    cluster.create_topic(topic, 3)
    with member("left") as left, member("right") as right:

        def times_read():
            return Counter(left.records() + right.records())

        eventually(lambda: owners(cluster, group), 2, "members with partitions")
        written = java_client.produce(cluster, topic, sample_pairs(label, 600))
        ends = dict(Counter(record.partition for record in written))
        eventually(lambda: cluster.committed(group), ends, "committed offsets")
        eventually(lambda: sorted(times_read()), sorted(written), "the first reading")
        before = times_read()

        cluster.ctl("rewind", group, "--to-earliest", "--dry-run")
        expect(cluster.committed(group), ends, "offsets after a dry run")
        cluster.ctl("rewind", group, "--to-offset", TARGET)
        again = sorted(record for record in written if record.offset >= TARGET)
        eventually(lambda: sorted(times_read() - before), again, "the second reading")
        eventually(lambda: owners(cluster, group), 2, "members with partitions")
        eventually(lambda: cluster.committed(group), ends, "committed offsets")
        expect(sorted(times_read() - before), again, "the second reading")
