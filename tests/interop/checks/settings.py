"""Settings: which values are accepted, reading from followers, and throttles."""

import json
import re
import tempfile
import time
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path

from clients import java_client, kcat
from harness import Failure, check, eventually, expect, expect_in, sample_pairs
from harness.apache import ApacheKafka
from harness.cluster import Cluster
from harness.processes import finished, java, run
from scripts.settings import SELECTOR

from checks.operations import plan

# Vitrine does not look into these, and so accepts more. See docs/fidelity.md.
UNCHECKED = re.compile(
    r"(node|broker)\.id|process\.roles|(cordoned\.)?log\.dirs?|.*listener.*"
    r"|controller\.quorum\.(voters|bootstrap\.servers|auto\.join\.enable)"
    r"|(ssl|sasl|security)\..*|.*\.class(\.name)?|metric\.reporters|config\.providers"
)


@contextmanager
def own_cluster(shared, *flags):
    with (
        tempfile.TemporaryDirectory(prefix="vitrine-settings-") as directory,
        Cluster(shared.bin_dir, directory, "--controllers=1", *flags) as cluster,
    ):
        yield cluster


def verdicts_of_files(cluster, cases):
    """Each case is a scenario's cluster, so that one command judges them all."""
    with tempfile.TemporaryDirectory(prefix="vitrine-settings-") as directory:
        for number, (name, value) in enumerate(cases):
            scenario = {"title": "Case", "cluster": {"settings": {name: value}}}
            scenario["steps"] = [{"wait": "1s"}]
            (Path(directory) / f"case{number}.yaml").write_text(json.dumps(scenario))
        ctl = Path(cluster.bin_dir) / "vitrinectl"
        told = finished([ctl, "course", "check", directory, "--no-play", "--json"])
    mistakes = "\n".join(json.loads(told.stdout)["mistakes"])
    refused = {int(each) for each in re.findall(r"case(\d+)\.yaml", mistakes)}
    return ["refused" if each in refused else "accepted" for each in range(len(cases))]


@check("Apache Kafka: the same verdicts on settings")
def validates_alike(shared):
    with (
        tempfile.TemporaryDirectory(prefix="vitrine-settings-") as directory,
        ApacheKafka(directory, {}) as kafka,
        own_cluster(shared, "--brokers=1", "--timing=kafka") as vitrine,
    ):
        printed = run(java("SettingCases", kafka.bootstrap, vitrine.bootstrap))
    rows = [line.split("\t") for line in printed.splitlines()]
    static = [row for row in rows if row[0] == "static"]
    for row, ours in zip(static, verdicts_of_files(shared, [x[1:3] for x in static])):
        row.append(ours)
    expect(len(rows) > 5000, True, f"enough cases in {len(rows)}")

    differing = defaultdict(list)
    for scope, name, value, theirs, ours in rows:
        is_unchecked = ours == "accepted" and UNCHECKED.fullmatch(name)
        # Kafka looks for this class only later in its start, and then fails.
        is_refused_early = (name, ours) == ("replica.selector.class", "refused")
        if theirs != ours and not is_unchecked and not is_refused_early:
            differing[f"{scope} {name}: {ours}, Kafka {theirs}"].append(value)
    if differing:
        raise Failure("\n".join(f"{key}, for {x}" for key, x in differing.items()))


def java_in_rack(cluster, count):
    settings = ["client.rack=c", "client.id=near"]
    return run(
        java_client.consumer_command(cluster, "near", "near", *settings, count=count)
    )


def kcat_in_rack(cluster, count):
    settings = ["-X", "client.rack=c", "-X", "client.id=near"]
    return run(
        ["kcat", "-b", cluster.bootstrap, "-C", "-t", "near", "-c", count, *settings]
    )


@check("Java: reads from the follower in its rack", java_in_rack)
@check("librdkafka: reads from the follower in its rack", kcat_in_rack)
def reads_nearby(shared, consume):
    def served():
        """A response without records is far smaller than a kilobyte."""
        lines = cluster.json("requests", "--client", "near")["requests"]
        fetches = [each for each in lines if each["api"] == "fetch"]
        return {x["node"] for x in fetches if x["bytes_out"] / x["count"] > 1000}

    selector = f"--set=replica.selector.class={SELECTOR}"
    with own_cluster(shared, "--racks=a,b,c", selector) as cluster:
        cluster.ctl("topics", "create", "near", "--partitions", 1, "--replicas", 1)
        for replicas in ([1], [1, 2, 3]):
            cluster.ctl(
                "topics", "reassign", "near", "--to", ",".join(map(str, replicas))
            )
            eventually(
                lambda: sorted(cluster.partitions("near")[0]["isr"]),
                replicas,
                "the ISR",
            )
        pairs = sample_pairs("near", 200)
        kcat.produce(cluster, "near", pairs)
        lines = consume(cluster, len(pairs)).splitlines()
        expect([x.split("\t")[-1] for x in lines], [x for _, x in pairs], "values")
        eventually(served, {3}, "the brokers that sent records")


@check("kafka-reassign-partitions: a throttled move")
def moves_slowly(cluster):
    def reassign(*arguments):
        tool = "reassign.ReassignPartitionsCommand"
        return cluster.tool(tool, "--reassignment-json-file", file, *arguments)

    def isr():
        return sorted(cluster.partitions("slow")[0]["isr"])

    cluster.ctl("topics", "create", "slow", "--partitions", 1, "--replicas", 1)
    [source] = isr()
    target = source % 3 + 1
    records = "".join(f"{each:01000}\n" for each in range(2000))
    small_batches = ["-X", "batch.num.messages=10"]
    run(["kcat", "-b", cluster.bootstrap, "-P", "-t", "slow", *small_batches], records)
    with plan("slow", replicas=[target]) as file:
        expect_in("was set to 1000 B/s", reassign("--execute", "--throttle", 1000))
        expect_in("slow-0 is still in progress", reassign("--verify"))
        copied = sum(x.stat().st_size for x in cluster.files(target, "slow-0/*.log"))
        expect(0 < copied < len(records) / 4, True, f"a start, in {copied} bytes")

        began = time.monotonic()
        reassign("--execute", "--additional", "--throttle", 400_000)
        eventually(isr, [target], "the ISR")
        expect(time.monotonic() - began > 3, True, "slow at the higher rate too")
        expect_in("Clearing topic-level throttles", reassign("--verify"))
    described = cluster.ctl("topics", "describe", "slow")
    expect("throttled" in described, False, "a throttle that is left")
    expect(kcat.values(cluster, "slow"), records.splitlines(), "the records")
