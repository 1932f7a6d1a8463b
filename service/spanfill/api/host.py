"""What the server takes from its host: a port, open files and a temporary directory."""

import socket
import tempfile
from contextlib import suppress

from spanfill.errors import SpanfillError

_OPEN_FILES = 10_240


def listen(host: str, port: int) -> socket.socket:
    """The socket that all workers accept from."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server(
            (host, port), family=family, backlog=2048, dualstack_ipv6=host == "::"
        )
    except (OSError, ValueError, TypeError) as error:
        reason = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise SpanfillError(
            "cannot_listen",
            f"Cannot listen on {host}, port {port}: {reason}. Choose another --host or --port.",
        ) from None


def url_of(listener: socket.socket) -> str:
    """Where a client finds the server."""
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def allow_more_connections() -> None:
    """Under the usual soft limit of 1,024 open files, a burst would get resets instead of 503s."""
    with suppress(ImportError, ValueError):  # Windows has no such limit; macOS has a hidden one
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        if 0 < soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def shared_directory() -> tempfile.TemporaryDirectory[str]:
    """For the workers' metrics and notes."""
    try:
        return tempfile.TemporaryDirectory(prefix="spanfill-metrics-")
    except OSError as error:
        raise SpanfillError(
            "no_temporary_directory",
            f"The workers share their metrics through a temporary directory: {error.strerror}. "
            "Mount a writable /tmp, or set TMPDIR.",
        ) from None
