from harness import Record, as_lines
from harness.processes import java, run

NAME = "Java"


def producer_command(cluster, topic, *settings):
    return java("Produce", topic, f"bootstrap.servers={cluster.bootstrap}", *settings)


def consumer_command(cluster, topic, group, *settings, count=2**62, commits="auto"):
    common = [f"bootstrap.servers={cluster.bootstrap}", f"group.id={group}"]
    common.append("auto.offset.reset=earliest")
    return java("Consume", topic, str(count), commits, *common, *settings)


def produce(cluster, topic, pairs, codec=None):
    settings = [f"compression.type={codec}"] if codec else []
    output = run(producer_command(cluster, topic, *settings), as_lines(pairs))
    return [Record.parse(line) for line in output.splitlines()]


def consume(cluster, topic, group, count):
    output = run(consumer_command(cluster, topic, group, count=count))
    return [Record.parse(line) for line in output.splitlines()]
