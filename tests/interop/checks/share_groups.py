"""Share consumers and Kafka's share tools, while brokers are killed.

A worker's group has its topic's name. It accepts each `job`, rejects each `bad` and releases
each `poison`. It prints `got VALUE DELIVERIES` for each record, and `stored VALUE 0` once the
broker has confirmed its acknowledgement.
"""

import re

from checks.files import dump, json_after
from clients import kcat
from harness import check, eventually, expect, expect_in
from harness.processes import Background, java, run
from harness.puppet import PYPI_PYTHON, SOURCES, WORK

WORKERS = {
    "Java": java("ShareWorker"),
    "confluent-kafka": [PYPI_PYTHON, SOURCES / "confluent_share_worker.py"],
    "franz-go": [WORK / "go-puppet", "franz-go-share"],
}
LIMIT = 5


def configure(cluster, group, settings):
    changes = [f"--set={name}={value}" for name, value in settings.items()]
    cluster.ctl("groups", "configure", group, *changes)


def add(cluster, topic, values):
    kcat.produce(cluster, topic, [(value, value) for value in values])


def group_tool(cluster, *arguments, status=0):
    return cluster.tool("consumer.group.ShareGroupCommand", *arguments, status=status)


def lags(cluster, group):
    """The last column of the tool's table."""
    rows = group_tool(cluster, "--describe", "--group", group).splitlines()
    return [row.split()[-1] for row in rows if row.startswith(group)]


def share_coordinator(cluster, group):
    """Of partition 0 of the topic with the group's name."""
    described = cluster.tool("TopicCommand", "--describe", "--topic", group)
    topic_id = re.search(r"TopicId: (\S+)", described)[1]
    return lambda: cluster.coordinator("__share_group_state", f"{group}:{topic_id}:0")


def works_through_kills(cluster, client):
    topic = f"queue-{client}"
    letters = f"dlq.{topic}"
    cluster.create_topic(topic, 2)
    cluster.create_topic(letters, 1, {"errors.deadletterqueue.group.enable": "true"})
    settings = {
        "share.auto.offset.reset": "earliest",
        "share.record.lock.duration.ms": 15000,
        "errors.deadletterqueue.topic.name": letters,
        "errors.deadletterqueue.copy.record.enable": "true",
    }
    configure(cluster, topic, settings)
    victims = [
        lambda: cluster.partitions(topic)[0]["leader"],
        share_coordinator(cluster, topic),
        lambda: cluster.coordinator("__consumer_offsets", topic),
    ]
    jobs = set()
    command = [*WORKERS[client], cluster.bootstrap, topic]
    with Background(command, parse=str.split) as worker:

        def feed(count):
            more = [f"job-{len(jobs) + number}" for number in range(count)]
            jobs.update(more)
            add(cluster, topic, more)

        def unseen():
            return len(jobs - {value for _, value, _ in worker.records()})

        feed(200)
        eventually(unseen, 0, "jobs that nobody got")
        for find in victims:
            victim = find()
            feed(3000)
            cluster.ctl("kill", victim)
            feed(200)
            eventually(unseen, 0, f"jobs that nobody got without broker {victim}")
            cluster.ctl("start", victim)
            cluster.await_full_isrs()
        add(cluster, topic, ["bad-0", "poison-0"])
        eventually(lambda: lags(cluster, topic), ["0", "0"], "the lag")
        lines = worker.records()

    stored = set()
    for word, value, _ in lines:
        if word == "stored" and value != "poison-0":
            stored.add(value)
        elif word == "got":
            expect(value in stored, False, f"{value} returned after it was stored")
    expect(len(stored) > len(jobs) / 2, True, "most acknowledgements were confirmed")
    poisoned = [int(count) for word, value, count in lines if (word, value) == ("got", "poison-0")]
    expect(poisoned, list(range(1, LIMIT + 1)), "the deliveries of the poison")
    dead = run(["kcat", "-b", cluster.bootstrap, "-C", "-e", "-q", "-t", letters]).split()
    expect(sorted(dead), ["bad-0", "poison-0"], "dead letters")


for name in WORKERS:
    check(f"{name}: a share group through kills of the leader and both coordinators", name)(
        works_through_kills
    )


@check("Kafka's share tools, and kafka-dump-log: --share-group-state-decoder")
def tools_work(cluster):
    topic = "shared-by-tools"
    cluster.create_topic(topic, 1)
    values = [f"job-{number}" for number in range(30)]
    add(cluster, topic, values)
    configure(cluster, topic, {"share.auto.offset.reset": "earliest"})

    def consume(count):
        flags = ["--topic", topic, "--group", topic, "--max-messages", count]
        return cluster.tool("consumer.ConsoleShareConsumer", *flags).split()

    expect(consume(30), values, "the console's records")
    cluster.ctl("kill", cluster.coordinator("__consumer_offsets", topic))
    expect_in(topic, group_tool(cluster, "--list"))
    expect(lags(cluster, topic), ["0"], "the lag")
    cluster.ctl("recover")
    cluster.await_full_isrs()

    reset = ["--reset-offsets", "--group", topic, "--topic", topic, "--execute"]
    group_tool(cluster, *reset, "--to-earliest")
    cluster.ctl("kill", share_coordinator(cluster, topic)())
    expect(lags(cluster, topic), ["30"], "the lag after a reset")
    flags = ["--topic", topic, "--group", topic, "--num-records", 30]
    header, row = cluster.tool("ShareConsumerPerformance", *flags).splitlines()[-2:]
    measured = dict(zip(header.split(", "), row.split(", ")))
    expect(measured["data.consumed.in.nMsg"], "30", "the records of the performance test")
    cluster.ctl("recover")
    cluster.await_full_isrs()

    expect_in("successful", group_tool(cluster, "--delete", "--group", topic))
    files = cluster.files(1, "__share_group_state-*/*.log")
    lines = dump(files, "--share-group-state-decoder").splitlines()
    *written, last = [line for line in lines if f'"groupId":"{topic}"' in line]
    expect_in("payload: <DELETE>", last)
    states = [json_after("payload", line)["data"] for line in written]
    expect(states[0]["startOffset"], -1, "the first snapshot's start")
    finished = {
        offset
        for state in states
        for each in state["stateBatches"]
        for offset in range(each["firstOffset"], each["lastOffset"] + 1)
        if (each["deliveryState"], each["deliveryCount"]) == (2, 1)
    }
    expect(finished, set(range(30)), "the acknowledged offsets")
