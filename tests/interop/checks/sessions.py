"""Administration, groups and transactions, by every client that has a puppet."""

import re

from clients import kcat
from harness import check, eventually, expect
from harness.puppet import PUPPETS, TRANSACTIONAL, WITHOUT_OFFSET, Puppet


def topic_for(purpose, name):
    return re.sub(r"\W+", "-", f"{purpose} {name}")


def expect_fenced(why):
    if not re.search("fenced|epoch|code = 90", why, re.IGNORECASE):
        expect(why, "a word about fencing or an old epoch", "the error")


def kill(cluster, node, group, read):
    """Returns what may come again: a member that loses its coordinator may go back."""
    coordinates = cluster.coordinator("__consumer_offsets", group) == node
    cluster.ctl("kill", node)
    return read if coordinates else []


def rides_out_a_kill(cluster, name):
    topic = topic_for("ride", name)
    with Puppet(cluster, name) as client:
        client.do(f"create {topic}")
        eventually(lambda: cluster.isr_sizes(topic), [3], "ISR sizes")
        client.do("open", f"send {topic} before", f"join {topic}")
        expect(client.read(1), ["before"], "values")
        leader = cluster.partitions(topic)[0]["leader"]
        repeats = kill(cluster, leader, topic, ["before", "during"])
        client.do(f"send {topic} during")
        expect(client.read(1, repeats[:1]), ["during"], "values")
        cluster.ctl("start", leader)
        client.do(f"send {topic} after")
        expect(client.read(1, repeats), ["after"], "values")
        expect(kcat.values(cluster, topic), ["before", "during", "after"], "the log")
        client.do("leave")
        expect(cluster.committed(topic), {0: 3}, "committed offsets")
        client.do(f"delete {topic}")
        eventually(lambda: cluster.partitions(topic), [], "partitions")


def transacts(cluster, name):
    def offset(number):
        return [] if name in WITHOUT_OFFSET else [f"offset {topic} {number}"]

    topic = topic_for("transact", name)
    cluster.create_topic(topic, 1)
    with Puppet(cluster, name) as client, Puppet(cluster, name) as successor:
        client.do(f"init {topic} 60000", "begin", f"send {topic} first", "commit")
        client.do(f"join {topic}")
        expect(client.read(1), ["first"], "values")

        client.do("begin", f"send {topic} aborted", *offset(2), "abort")
        client.do("begin", f"send {topic} second")
        expect(cluster.committed(topic), {}, "offsets after an abort")
        client.do(*offset(1), "commit")
        if offset(1):
            eventually(lambda: cluster.committed(topic), {0: 1}, "committed offsets")

        client.do("begin", f"send {topic} fenced")
        successor.do(f"init {topic} 60000", "begin", f"send {topic} third")
        expect_fenced(client.refusal("commit"))

        coordinator = cluster.transaction_coordinator(topic)
        repeats = kill(cluster, coordinator, topic, ["first", "second"])
        if name == "franz-go":  # It gives a commit up when its coordinator refuses it.
            cluster.ctl("recover")
        successor.do(f"send {topic} fourth", "commit")
        committed = ["first", "second", "third", "fourth"]
        expect(client.read(1, repeats[:1]), committed[1:2], "values")
        expect(client.read(2, repeats), committed[2:], "values")
        expect(kcat.values(cluster, topic), committed, "the log")


@check("Java: a transaction times out", "Java")
@check("confluent-kafka: a transaction times out", "confluent-kafka")
def times_out(cluster, name):
    topic = topic_for("timeout", name)
    cluster.create_topic(topic, 1)
    with Puppet(cluster, name) as slow, Puppet(cluster, name) as other:
        slow.do(f"init {topic} 5000", "begin", f"send {topic} late")
        # Only the abort lets a reader past the open transaction.
        other.do("open", f"send {topic} plain", f"join {topic}")
        expect(other.read(1), ["plain"], "values")
        expect_fenced(slow.refusal("commit"))


for each in PUPPETS:
    check(f"{each}: administers, and rides out a kill", each)(rides_out_a_kill)
for each in TRANSACTIONAL:
    check(f"{each}: transacts, is fenced, loses its coordinator", each)(transacts)
