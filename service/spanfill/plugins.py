"""Modules of the user's own, imported so that the types they register exist in this process."""

import importlib
import os

from spanfill.errors import SpanfillError

VARIABLE = "SPANFILL_PLUGINS"


def import_plugins(modules: str | None = None) -> None:
    """Import the comma-separated `modules`, or else those that $SPANFILL_PLUGINS names."""
    names = os.environ.get(VARIABLE, "") if modules is None else modules
    for name in names.replace(",", " ").split():
        try:
            importlib.import_module(name)
        except Exception as error:
            raise SpanfillError(
                "bad_plugin",
                f'The plugin "{name}" cannot be imported ({type(error).__name__}: {error}). '
                "Name a module, without .py, that is installed or on PYTHONPATH.",
            ) from error
