"""Kafka Streams with exactly-once processing, while brokers die."""

import tempfile
from collections import Counter, defaultdict

from clients import java_client, kcat
from harness import as_lines, check, eventually, expect
from harness.doctor import healthy
from harness.processes import Background, java


@check("Kafka Streams: exact counts while each broker is killed")
@healthy
def counts_exactly(cluster):
    cluster.create_topic("words", 3)
    cluster.create_topic("counts", 3)
    sent = Counter()
    with (
        tempfile.TemporaryDirectory(prefix="vitrine-streams-") as state_dir,
        Background(
            java(
                "Count",
                "words",
                "counts",
                f"bootstrap.servers={cluster.bootstrap}",
                "application.id=counter",
                "processing.guarantee=exactly_once_v2",
                "statestore.cache.max.bytes=0",
                f"state.dir={state_dir}",
            )
        ) as application,
        Background(java_client.producer_command(cluster, "words")) as producer,
        kcat.follower(cluster, "counts") as reader,
    ):

        def counted():
            application.records()
            return len(reader.records())

        def feed():
            pairs = [(number, f"word-{number % 23}") for number in range(100)]
            sent.update(word for _, word in pairs)
            producer.write(as_lines(pairs))

        def feed_until_more_is_counted():
            target = sent.total() + 300
            eventually(lambda: feed() or counted() >= target, True, "progress")

        for broker in (1, 2, 3):
            feed_until_more_is_counted()
            feed()
            cluster.ctl("kill", broker)
            feed_until_more_is_counted()
            cluster.ctl("start", broker)
            cluster.await_full_isrs()
        producer.finish()
        eventually(lambda: counted() >= sent.total(), True, "all counted")

        # Without a cache every step is written, so one lost or repeated shows.
        steps = defaultdict(list)
        for record in reader.records():
            steps[record.key].append(int(record.value))
        for word, count in sent.items():
            expect(steps[word], list(range(1, count + 1)), f"the counts of {word}")
