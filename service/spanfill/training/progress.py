"""Progress bars, on stderr."""

from collections.abc import Iterable
from typing import TypeVar

import rich.progress
from rich.console import Console

_Item = TypeVar("_Item")


def track(items: Iterable[_Item], label: str, total: int | None = None) -> Iterable[_Item]:
    """Show a bar while `items` are consumed. Off a terminal, one line when they are done."""
    return rich.progress.track(items, label, total, console=Console(stderr=True))
