"""The order of responses, and when there is none."""

import socket
import struct
import time

from harness.wire import batch
from scripts import once, script


@script
def pipelining(wire, name):
    topic = wire.create(name)
    began = time.monotonic()
    wire.post("one", "Fetch", **wire.fetching(topic, 0), max_wait_ms=200, min_bytes=1)
    wire.post("one", "Produce", **wire.producing(topic, batch(), acks=0))
    wire.post("one", "Fetch", **wire.fetching(topic, 0))
    wire.collect("one", "Fetch", "parked before the write")
    wire.note("Fetch", "parked", {"waited": time.monotonic() - began >= 0.19})
    wire.collect("one", "Fetch", "behind a write without a response")

    session = wire.send("Fetch", **wire.fetching(topic, 1), session_epoch=0)
    again = {"session_id": session.get("sessionId", 0), "session_epoch": 1}
    began = time.monotonic()
    wire.call("Fetch", "of no topics", **again, max_wait_ms=200, min_bytes=1)
    wire.note("Fetch", "incremental", {"waited": time.monotonic() - began >= 0.19})


@script
@once
def too_new_a_client(wire, _):
    request = struct.pack(">hhihb", 18, 99, 7, -1, 0)
    with socket.create_connection(("127.0.0.1", wire.ports[1])) as connection:
        connection.sendall(struct.pack(">i", len(request)) + request)
        reader = connection.makefile("rb")
        body = reader.read(int.from_bytes(reader.read(4)))
    wire.note("ApiVersions", "v99", {"bytes": body.hex()})
