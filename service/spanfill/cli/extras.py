"""A clear message where a command needs packages that serving does without."""

from collections.abc import Iterator
from contextlib import contextmanager

from spanfill.errors import SpanfillError


@contextmanager
def train_extra() -> Iterator[None]:
    """Wrap the imports of a command that trains."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise SpanfillError(
            "missing_extra",
            f'This command needs the "train" extra, and {error.name} is not installed. '
            "In the spanfill checkout, run: pip install '.[train]'",
        ) from None
