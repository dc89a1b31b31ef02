"""Every client, with the safest settings that it has, while each broker dies in turn.

The checks of Kafka Streams, Kafka Connect, MirrorMaker and Spring Kafka are `healthy` too.
"""

import tempfile

from clients import java_client, kcat
from harness import as_lines, check, eventually, expect, sample_pairs
from harness.doctor import healthy
from harness.processes import Background, java
from harness.puppet import PUPPETS, Puppet


@healthy
def rides_out_kills(cluster, name):
    def pass_on(value):
        client.do(f"send orders {value}")
        expect(client.read(1, sent), [value], "values")
        client.ask("save")  # It may be refused while the coordinator moves.
        sent.append(value)

    sent = []
    cluster.create_topic("orders", 1)
    with Puppet(cluster, name) as client:
        if name != "aiokafka":
            client.do("set enable.idempotence true")
        client.do("open", "join orders")
        for broker in cluster.ports:
            pass_on(f"before-{broker}")
            cluster.ctl("kill", broker)
            pass_on(f"during-{broker}")
            cluster.ctl("start", broker)
            cluster.await_full_isrs()
    expect(kcat.values(cluster, "orders"), sent, "the log")
    writers = cluster.json("ledger")["clients"].values()
    expect(sum(each["acknowledged"] for each in writers), len(sent), "acknowledged")


@check("Doctor, Kafka Streams: silent while it commits every 30 s", beside=True)
@healthy
def commits_rarely(cluster):
    """That is its default. The lag grows all the time between two commits."""

    def count_commits():
        application.records()
        producer.write(as_lines(sample_pairs("word", 20)))
        for group in cluster.status()["groups"]:
            words = [each for each in group["partitions"] if each["topic"] == "words"]
            commits.add(sum(each["committed"] or 0 for each in words))
        return len(commits - {0})

    commits = set()
    for topic in ("words", "counts"):
        cluster.create_topic(topic, 3)
    settings = [f"bootstrap.servers={cluster.bootstrap}", "application.id=counter"]
    with (
        tempfile.TemporaryDirectory(prefix="vitrine-streams-") as state_dir,
        Background(
            java("Count", "words", "counts", *settings, f"state.dir={state_dir}")
        ) as application,
        Background(java_client.producer_command(cluster, "words")) as producer,
    ):
        eventually(lambda: count_commits() >= 1, True, "a commit")
        eventually(lambda: count_commits() >= 2, True, "another commit")


for each in PUPPETS:
    name = f"Doctor, {each}: silent while each broker is killed"
    check(name, each, beside=True)(rides_out_kills)
