"""What is measured on Vitrine alone."""

import json
import os
import statistics
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress

from confluent_kafka import KafkaException

from bench.clusters import BIN, Vitrine, cpu_of, free_ports, load, load_command, memory_of, until
from bench.side_by_side import ROUNDS, SLOW_ROUNDS, WRITES, discard, eager_producer, new_topic, write_one
from bench.table import Figures, number, show, show_alone


@contextmanager
def running(*flags, **options):
    with Vitrine(*flags, **options) as cluster:
        cluster.launch()
        cluster.settle()
        yield cluster


@contextmanager
def beside(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def idle_load(cluster, seconds=10):
    before = cluster.cpu_seconds()
    time.sleep(seconds)
    return (cluster.cpu_seconds() - before) / seconds * 100


def limits():
    """One broker and one replica, against the same bytes without a broker."""
    figures = Figures("Limits")
    with running(brokers=1) as cluster:
        for turn in range(ROUNDS):
            for size, batch, records in [(100, 5000, 8_000_000), (10_000, 100, 80_000)]:
                topic = f"limit-{turn}-{size}"
                cluster.create([topic], 1, replicas=1)
                written = cluster.load("light-write", topic=topic, size=size, batch=batch, records=records)
                read = cluster.load("light-read", topic=topic, records=records)
                scale, unit = (records / 1e6, "million records/s") if size == 100 else (records * size / 1e6, "MB/s")
                figures.add(f"Append, {size:,} B records, {unit}", scale / written["seconds"])
                figures.add(f"Fetch, {size:,} B records, {unit}", scale / read["seconds"])
                discard(cluster, topic)
            file = cluster.directory / "bare"
            figures.add("Bare write, MB/s", 800 / load("bare-write", file=file, bytes=800_000_000)["seconds"])
            figures.add("Bare sendfile, MB/s", 800 / load("bare-sendfile", file=file)["seconds"])
            file.unlink()
    show_alone(figures)


def grow_partitions(count):
    """With the light generator, since librdkafka's own time grows with the square of the partitions."""
    with running() as cluster:
        began = time.monotonic()
        cluster.create([f"wide-{index}" for index in range(count // 100)], 100)
        cluster.load("light-touch", topics=count // 100)
        return time.monotonic() - began, cluster.memory()


def grow_data(megabytes):
    with running() as cluster:
        written = cluster.load("write", topic=new_topic(cluster), size=10_000, codec="none", records=megabytes * 100)
        return written["seconds"], cluster.memory()


def grow_clients(kind, count):
    with running(brokers=1) as cluster:
        cluster.create(["t"], 1, replicas=1)
        cluster.create(["__consumer_offsets"], 50, replicas=1)
        time.sleep(0.5)
        command = load_command(kind, bootstrap=cluster.bootstrap, topic="t", count=count)
        with beside(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as clients:
            seconds = json.loads(clients.stdout.readline())["seconds"]
            time.sleep(0.5)
            return seconds, cluster.memory()


def restart_time(megabytes):
    with running() as cluster:
        topic = new_topic(cluster)
        cluster.load("write", topic=topic, size=10_000, codec="none", records=megabytes * 100)
        for _ in range(ROUNDS):
            cluster.stop()
            began = time.monotonic()
            cluster.launch()
            write_one(eager_producer(cluster), topic)
            yield (time.monotonic() - began) * 1000


def medians(grow, count, rounds):
    return map(statistics.median, zip(*(grow(count) for _ in range(rounds))))


def growth():
    rows = []
    for name, grow, count, rounds in [
        ("Partitions", grow_partitions, 5000, 1),
        ("MB of records", grow_data, 200, SLOW_ROUNDS),
        ("Groups", lambda count: grow_clients("groups", count), 2000, ROUNDS),
        ("Connections", lambda count: grow_clients("connections", count), 1000, ROUNDS),
    ]:
        (few_s, few_mb), (many_s, many_mb) = medians(grow, count, rounds), medians(grow, 10 * count, rounds)
        cells = [number(each) for each in (few_s, many_s, many_s / few_s, few_mb, many_mb, many_mb / few_mb)]
        rows.append([f"{name}: {count:,} and {10 * count:,}", *cells])
    show(["Growth", "Seconds", "for ten times", "Factor", "MB", "for ten times", "Factor"], rows)
    figures = Figures("Growth")
    for megabytes in (600, 6000):
        with tempfile.TemporaryDirectory() as directory:
            seconds = load("bare-write", file=f"{directory}/bare", bytes=megabytes * 10**6)["seconds"]
        figures.add(f"Bare write of as much as three replicas hold, {megabytes:,} MB, s", seconds)
    for megabytes in (10, 1000):
        for milliseconds in restart_time(megabytes):
            figures.add(f"Restart to an acknowledged write, with {megabytes:,} MB stored, ms", milliseconds)
    with running() as cluster:
        time.sleep(1)
        figures.add("CPU of the idle cluster, % of a core", idle_load(cluster))
    show_alone(figures)


def metadata():
    figures = Figures("A million partitions")
    # Its one real broker stays down, and so is given no replicas.
    with running(brokers=1) as cluster:
        status = json.loads(cluster.ctl("stop", 1))
        controllers = [node for node in status["nodes"] if node["controller_port"]]
        filled = load(
            "stand-ins",
            controllers=",".join(f"127.0.0.1:{node['controller_port']}" for node in controllers),
            pids=",".join(str(node["pid"]) for node in controllers),
            cluster=status["cluster_id"],
            listen=f"127.0.0.1:{free_ports(16)[-1]}",
            brokers=9,
            partitions=1_000_000,
        )
        figures.add("Creating them, s", filled["filling"])
        figures.add("SIGKILL of the active controller to the next metadata change, ms", filled["failover"] * 1000)
        figures.add("Partitions at which a thousand more are refused", filled["most"])
        supervisor, *survivors = cluster.pids()
        figures.add("Memory of a standby controller, MB", min(map(memory_of, survivors)))
        figures.add("Memory of the active controller, MB", max(map(memory_of, survivors)))
        figures.add("Memory of the supervisor, MB", memory_of(supervisor))
        killed = next(node for node in controllers if node["pid"] not in survivors)
        snapshot = max(cluster.directory.glob(f"node-{killed['id']}/__cluster_metadata-0/*.checkpoint"))
        figures.add("Snapshot, MB", snapshot.stat().st_size / 1e6)
        figures.add("Loading the snapshot and the log after it, s", time_to_load(cluster, killed["id"]))
    show_alone(figures)


def time_to_load(cluster, node):
    """From starting a controller until it has all the metadata, and so falls idle."""
    before = set(cluster.pids())
    with beside([BIN / "vitrinectl", "start", str(node), "--dir", cluster.directory], stdout=subprocess.DEVNULL):
        until(lambda: set(cluster.pids()) - before, pause=0.001)
        began = time.monotonic()
        [pid] = set(cluster.pids()) - before
        busy_until, used = began, 0
        while time.monotonic() < busy_until + 1:
            time.sleep(0.02)
            last, used = used, cpu_of(pid)
            busy_until = time.monotonic() if used - last > 0.005 else busy_until
    return busy_until - began


def watching():
    figures = Figures("Watching")
    size, codec, records = WRITES["10 KB"]
    with running() as cluster:
        # The window would greet a first visitor with a dialog.
        settings = cluster.directory / "config"
        offscreen = os.environ | {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(settings)}
        for _ in range(2 * ROUNDS):
            for state in ("closed", "open"):
                topic = new_topic(cluster)
                with ExitStack() as stack:
                    if state == "open":
                        stack.enter_context(beside([BIN / "vitrine", "--dir", cluster.directory], env=offscreen))
                    time.sleep(1)
                    written = cluster.load("write", topic=topic, size=size, codec=codec, records=records)
                figures.add(f"Write with the window {state}, MB/s", size * records / 1e6 / written["seconds"])
                discard(cluster, topic)
    show_alone(figures)


def alarms(minutes=10):
    """Writes without a pause, beside as many busy loops as there are cores."""
    figures = Figures(f"{minutes} saturated minutes")
    with running() as cluster, ExitStack() as stack:
        for _ in range(os.cpu_count()):
            stack.enter_context(beside(["sh", "-c", "while :; do :; done"]))
        seen = {}
        calm_until = max(event["id"] for event in cluster.events())
        end = time.monotonic() + minutes * 60
        while time.monotonic() < end:
            topic = new_topic(cluster)
            cluster.load("write", topic=topic, size=10_000, codec="none", records=100_000)
            # After an election, a deletion that is sent again finds no topic. The events will tell.
            with suppress(KafkaException):
                cluster.delete(topic)
            seen |= {event["id"]: event["type"] for event in cluster.events() if event["id"] > calm_until}
        for kind in ("election_started", "broker_fenced", "leader_changed", "isr_changed"):
            figures.add(f"Events of type {kind}", list(seen.values()).count(kind))
    show_alone(figures)
