"""Apache Kafka itself, as one combined node."""

import socket
from contextlib import contextmanager
from pathlib import Path

from harness.processes import Background, java, run


def free_ports():
    with (
        socket.create_server(("127.0.0.1", 0)) as one,
        socket.create_server(("127.0.0.1", 0)) as other,
    ):
        return one.getsockname()[1], other.getsockname()[1]


@contextmanager
def apache_kafka(directory, settings):
    """Yields the port on which it will soon serve."""
    port, quorum = free_ports()
    own = {
        "node.id": 1,
        "process.roles": "broker,controller",
        "listeners": f"PLAINTEXT://127.0.0.1:{port},CONTROLLER://127.0.0.1:{quorum}",
        "controller.listener.names": "CONTROLLER",
        "controller.quorum.voters": f"1@127.0.0.1:{quorum}",
        "log.dirs": f"{directory}/logs",
    }
    file = Path(directory) / "server.properties"
    lines = [f"{name}={value}\n" for name, value in (own | settings).items()]
    file.write_text("".join(lines))
    cluster_id = "A" * 21 + "w"
    run(java("kafka.tools.StorageTool", "format", "-t", cluster_id, "-c", file))
    with Background(java("kafka.Kafka", file), parse=str):
        yield port
