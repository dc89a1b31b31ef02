"""Apache Kafka itself. Broker 1 is the only controller too."""

import signal
import socket
from contextlib import ExitStack
from pathlib import Path

from harness import eventually
from harness.processes import Background, java, run

CLUSTER_ID = "A" * 21 + "w"


def free_ports(count):
    with ExitStack() as stack:
        servers = [socket.create_server(("127.0.0.1", 0)) for _ in range(count)]
        return [stack.enter_context(each).getsockname()[1] for each in servers]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class ApacheKafka:
    def __init__(self, directory, settings, brokers=1, guarded=(), racks=()):
        """Each broker also listens in each of the `guarded` security protocols."""
        self.quorum, *ports = free_ports(1 + brokers * (1 + len(guarded)))
        self.guarded = {
            name: {broker + 1: ports.pop() for broker in range(brokers)}
            for name in guarded
        }
        self.ports = dict(enumerate(ports, 1))
        self.bootstrap = ",".join(f"127.0.0.1:{port}" for port in ports)
        self._directory, self._settings = Path(directory), settings
        self._racks = dict(enumerate(racks, 1))
        self._running = {}

    def __enter__(self):
        with ExitStack() as self._stack:
            for broker in self.ports:
                self._format(broker)
                self.act("start", broker)
            for port in self.ports.values():
                eventually(lambda port=port: is_listening(port), True, "listening")
            self._stack = self._stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    def _file(self, broker):
        return self._directory / f"kafka-{broker}.properties"

    def _format(self, broker):
        own = {
            "node.id": broker,
            "process.roles": "broker",
            "listeners": f"PLAINTEXT://127.0.0.1:{self.ports[broker]}",
            "controller.listener.names": "CONTROLLER",
            "controller.quorum.voters": f"1@127.0.0.1:{self.quorum}",
            "log.dirs": self._directory / f"kafka-{broker}",
        }
        for name, ports in self.guarded.items():
            own["listeners"] += f",{name}://localhost:{ports[broker]}"
        if broker in self._racks:
            own["broker.rack"] = self._racks[broker]
        if broker == 1:
            own["process.roles"] += ",controller"
            own["listeners"] += f",CONTROLLER://127.0.0.1:{self.quorum}"
        file = self._file(broker)
        settings = own | self._settings
        file.write_text("".join(f"{key}={value}\n" for key, value in settings.items()))
        run(java("kafka.tools.StorageTool", "format", "-t", CLUSTER_ID, "-c", file))

    def act(self, verb, broker):
        """As the vitrinectl command of that name, but without waiting."""
        if verb == "start":
            if broker in self._running:
                self._running[broker].await_end()
            process = Background(java("kafka.Kafka", self._file(broker)), parse=str)
            self._running[broker] = self._stack.enter_context(process)
        elif verb == "stop":
            self._running[broker].signal(signal.SIGTERM)
        else:
            signals = {"kill": "SIGKILL", "freeze": "SIGSTOP", "thaw": "SIGCONT"}
            self._running[broker].signal(signal.Signals[signals[verb]])
