"""A proxy on loopback in front of one broker, which can lose a reply."""

import socket
import struct
import threading
from contextlib import contextmanager, suppress

from harness import PATIENCE_SECONDS, expect

PRODUCE, OFFSET_COMMIT, END_TXN = 0, 8, 26


def frames(connection):
    """Each with its length in front, until the connection ends."""
    with suppress(OSError), connection.makefile("rb") as stream:
        while len(length := stream.read(4)) == 4:
            yield length + stream.read(int.from_bytes(length, "big"))


def hang_up(*connections):
    for each in connections:
        with suppress(OSError):
            each.shutdown(socket.SHUT_RDWR)


def in_background(function, *arguments):
    threading.Thread(target=function, args=arguments, daemon=True).start()


class Proxy:
    """Listens for the length of a `with` block. The broker must advertise its `port`."""

    def __init__(self, spared_client):
        """The requests with that client id are never struck."""
        self._spared = spared_client.encode()
        self._server = socket.create_server(("127.0.0.1", 0))
        self.port = self._server.getsockname()[1]
        self._wanted = {}
        self._held, self._ended = threading.Event(), threading.Event()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        hang_up(self._server)
        self._server.close()

    def forward_to(self, port):
        in_background(self._accept, port)

    @contextmanager
    def losing_reply(self, api, provoke):
        """Once. The block runs when the broker has answered the next request of that API.

        Its client never gets the answer: after the block, the connection closes.
        """
        self._wanted[api] = True
        try:
            provoke()
            expect(self._held.wait(PATIENCE_SECONDS), True, "a reply to lose")
            yield
        finally:
            self._ended.set()

    def _accept(self, port):
        with suppress(OSError):
            while True:
                in_background(self._serve, self._server.accept()[0], port)

    def _serve(self, client, port):
        doomed = set()
        with (
            suppress(OSError),
            client,
            socket.create_connection(("127.0.0.1", port)) as broker,
        ):
            in_background(self._pass_requests, client, broker, doomed)
            for reply in frames(broker):
                if struct.unpack_from(">i", reply, 4)[0] in doomed:
                    self._held.set()
                    self._ended.wait()
                    break
                client.sendall(reply)
            hang_up(client, broker)

    def _pass_requests(self, client, broker, doomed):
        with suppress(OSError):
            for request in frames(client):
                api, correlation, length = struct.unpack_from(">h2xih", request, 4)
                is_spared = request[14 : 14 + length] == self._spared
                if not is_spared and self._wanted.pop(api, False):
                    doomed.add(correlation)
                broker.sendall(request)
        hang_up(broker)
