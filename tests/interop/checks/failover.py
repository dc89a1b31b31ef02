"""Clients with default settings, while brokers die."""

import time
from concurrent.futures import ThreadPoolExecutor

from clients import java_client, kcat
from harness import as_lines, check, eventually, expect, expect_pairs, sample_pairs
from harness.processes import Background


@check("Java: produces through the kill of a leader")
def produces_through_a_kill(cluster):
    cluster.create_topic("survivor", 3)
    leader = cluster.partitions("survivor")[0]["leader"]
    pairs = []
    command = java_client.producer_command(cluster, "survivor")
    with Background(command) as producer, ThreadPoolExecutor() as pool:

        def feed_until(condition):
            while not condition():
                more = sample_pairs(len(pairs), 50)
                pairs.extend(more)
                producer.write(as_lines(more))
                time.sleep(0.005)

        feed_until(lambda: len(producer.records()) > 2000)
        kill = pool.submit(cluster.ctl, "kill", leader)
        feed_until(kill.done)
        kill.result()
        enough = len(pairs) + 2000
        feed_until(lambda: len(pairs) > enough)
        acknowledged = producer.finish()

    expect(cluster.partitions("survivor")[0]["leader"] != leader, True, "a new leader")
    records = kcat.consume(cluster, "survivor", "survivor", len(pairs))
    expect_pairs(records, pairs, "records read")
    expect(sorted(records), sorted(acknowledged), "records at acknowledged offsets")
    cluster.ctl("start", leader)
    eventually(lambda: cluster.isr_sizes("survivor"), [3, 3, 3], "ISR sizes")


@check("kcat: rides out a kill")
def kcat_rides_out_a_kill(cluster):
    cluster.create_topic("kcat-ride", 1)
    before, during = sample_pairs("before", 50), sample_pairs("during", 50)
    with kcat.follower(cluster, "kcat-ride") as reader:
        kcat.produce(cluster, "kcat-ride", before)
        eventually(lambda: len(reader.records()), 50, "records")
        cluster.ctl("kill", cluster.partitions("kcat-ride")[0]["leader"])
        kcat.produce(cluster, "kcat-ride", during)
        eventually(lambda: len(reader.records()), 100, "records")
        expect_pairs(reader.records(), before + during, "records read")
