"""A compacted topic, as clients and kafka-dump-log see it."""

import re

from clients import java_client
from harness import as_lines, check, eventually, expect, sample_pairs
from harness.processes import run

from checks.files import dump

EAGER = {
    "cleanup.policy": "compact",
    "segment.ms": "100",
    "min.cleanable.dirty.ratio": "0",
}


@check("compaction: keeps each key's last committed value")
def compacts(cluster):
    kcat = ["kcat", "-b", cluster.bootstrap, "-t", "compacted", "-K", "\t", "-Z"]

    def write(pairs, *options):
        run([*kcat, "-P", *options], as_lines(pairs))

    def kept():
        # Only a segment that has been closed is cleaned.
        write([("filler", "filler")])
        lines = run([*kcat, "-C", "-e"]).splitlines()
        return [tuple(line.split("\t")) for line in lines if "filler" not in line]

    cluster.create_topic("compacted", 1, EAGER)
    write(sample_pairs("old", 200), "-z", "lz4")
    pairs = sample_pairs("new", 170)
    write(pairs, "-z", "zstd", "-X", "transactional.id=compacted")
    write([("key-0", "")])
    expected = [*pairs[-16:], ("key-0", "NULL")]
    eventually(kept, expected, "what kcat reads")

    records = java_client.consume(cluster, "compacted", "compacted", len(expected))
    read = [(each.key, each.value) for each in records if each.key != "filler"]
    expect(read, [*pairs[-16:], ("key-0", "null")], "what Java reads")
    leader = cluster.partitions("compacted")[0]["leader"]
    first = cluster.files(leader, "compacted-0/*.log")[0]
    expect(
        re.findall("payload: old", dump([first], "--print-data-log")), [], "left over"
    )
