from harness import Record, as_lines
from harness.processes import Background, run

NAME = "kcat"


def produce(cluster, topic, pairs, codec=None):
    command = ["kcat", "-b", cluster.bootstrap, "-P", "-t", topic, "-K", "\t"]
    run(command + (["-z", codec] if codec else []), as_lines(pairs))


def consume(cluster, topic, group, count):
    command = ["kcat", "-b", cluster.bootstrap, "-X", "auto.offset.reset=earliest"]
    output = run([*command, "-c", count, "-f", "%p\t%o\t%k\t%s\n", "-G", group, topic])
    return [Record.parse(line) for line in output.splitlines()]


def values(cluster, topic):
    """All that are committed."""
    return run(["kcat", "-b", cluster.bootstrap, "-C", "-t", topic, "-e"]).splitlines()


def follower(cluster, topic):
    """Reads committed records from the start, through errors, until it is ended."""
    command = ["kcat", "-b", cluster.bootstrap, "-C", "-t", topic, "-u", "-E"]
    return Background([*command, "-f", "%p\t%o\t%k\t%s\n"])
