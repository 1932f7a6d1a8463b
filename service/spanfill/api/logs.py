"""Logs: one JSON object per line on stderr. No line holds anything from a request's body."""

import json
import logging
import os
import sys
import traceback
from datetime import UTC, datetime
from typing import Any

_logger = logging.getLogger("spanfill")


def configure_logging(level: str) -> None:
    """Send every logger of this process, uvicorn's included, through the JSON format."""
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(_JsonFormatter())
    logging.basicConfig(level=level.upper(), handlers=[handler], force=True)
    logging.captureWarnings(True)
    # The supervisor tells of starts and stops, once for all workers.
    logging.getLogger("uvicorn.error").setLevel(max(logging.WARNING, logging.root.level))


def log(level: int, event: str, *, error: BaseException | None = None, **fields: Any) -> None:
    """Write one event."""
    _logger.log(level, event, exc_info=error, extra={"fields": fields})


def log_request(request_id: str, method: str, route: str, status: int, seconds: float) -> None:
    """Write the access line. No argument may need escaping.

    It runs on every turn, and a pass through `logging` would cost several times as much.
    """
    sys.stderr.write(
        f'{{"time":"{_now()}","level":"info","event":"request","pid":{os.getpid()},'
        f'"request_id":"{request_id}","method":"{method}","route":"{route}",'
        f'"status":{status},"duration_ms":{seconds * 1000:.2f}}}\n'
    )


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")


class _JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        ours = hasattr(record, "fields")
        line = {
            "time": _now(),
            "level": record.levelname.lower(),
            "event": record.msg if ours else record.name,
            "pid": record.process,
            **getattr(record, "fields", {"message": record.getMessage().strip()}),
        }
        if record.exc_info and record.exc_info[0]:
            # The exception's message is left out: it often quotes the text that caused it.
            kind, _, trace = record.exc_info
            line["error"] = kind.__name__
            line["traceback"] = [
                f"{frame.filename}:{frame.lineno} in {frame.name}"
                for frame in traceback.extract_tb(trace)
            ]
        return json.dumps(line, separators=(",", ":"), default=str)
