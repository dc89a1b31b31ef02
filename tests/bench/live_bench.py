"""Start, idle memory and failover of the default cluster. Usage: live_bench.py VITRINECTL"""

import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from confluent_kafka import Producer

ROUNDS = 10


def memory_of(pids, field):
    texts = [Path(f"/proc/{pid}/smaps_rollup").read_text() for pid in pids]
    return (
        sum(int(re.search(rf"{field}: *(\d+)", text)[1]) for text in texts) * 1024 / 1e6
    )


def measure(program, directory):
    def ctl(*words):
        return subprocess.check_output(
            [program, *map(str, words), "--dir", directory, "--json"]
        )

    began = time.monotonic()
    status = json.loads(ctl("up", "--detach", "--port", 0))
    figures = {"up --detach, ms": (time.monotonic() - began) * 1000}
    try:
        time.sleep(2)
        pids = [status["supervisor_pid"], *(node["pid"] for node in status["nodes"])]
        figures["Idle, resident, MB"] = memory_of(pids, "Rss")
        figures["Idle, proportional, MB"] = memory_of(pids, "Pss")
        producer = Producer({"bootstrap.servers": status["bootstrap"], "log_level": 0})
        producer.produce("t", "v")
        producer.flush()
        ctl("kill", producer.list_topics("t").topics["t"].partitions[0].leader)
        time.sleep(1)
        times = {
            event["type"]: event["time"]
            for event in map(json.loads, ctl("events").splitlines())
        }
        figures["Kill to new leader, ms"] = (
            times["leader_changed"] - times["node_killed"]
        )
    finally:
        ctl("down")
    return figures


def main(program):
    rounds = []
    for _ in range(ROUNDS):
        with tempfile.TemporaryDirectory(prefix="vitrine-bench-") as directory:
            rounds.append(measure(program, directory))
    for name in rounds[0]:
        values = [each[name] for each in rounds]
        print(
            f"{name}: {statistics.median(values):.0f} (median of {ROUNDS}, from {min(values):.0f} to {max(values):.0f})"
        )


main(*sys.argv[1:])
