"""The connections that wait in the kernel for a worker to accept them."""

import asyncio
import select
import socket
from collections.abc import Callable
from contextlib import suppress


class Backlog:
    """uvloop accepts one connection per round. This tells of the rest, and takes more."""

    def __init__(self, listener: socket.socket) -> None:
        self._listener = listener
        self._connecting: set[asyncio.Task[None]] = set()
        # Each open connection, with a way to make a protocol for another like it.
        self.held: dict[asyncio.BaseTransport, Callable[[], asyncio.Protocol]] = {}

    def __bool__(self) -> bool:
        return self._listener.fileno() != -1 and bool(select.select([self._listener], [], [], 0)[0])

    def accept_more(self) -> None:
        """Take up to half as many as the worker holds, which leaves other workers their share."""
        with suppress(OSError):  # none is left, or there are no more files to open
            for protocol in list(self.held.values())[1::2]:
                task = asyncio.create_task(_connect(self._listener.accept()[0], protocol))
                self._connecting.add(task)
                task.add_done_callback(self._connecting.discard)


async def _connect(connection: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> None:
    try:
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        await asyncio.get_running_loop().connect_accepted_socket(protocol, connection)
    except OSError:  # the client has left
        connection.close()
