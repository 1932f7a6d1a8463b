"""The `spanfill` command."""

import sys

import typer

from spanfill.errors import SpanfillError

app = typer.Typer(
    help="Slot filling for chat and voice bots.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


def main() -> None:
    """Run a command. A mistake by the user exits 2 with one message."""
    try:
        app()
    except SpanfillError as error:
        print(error.detail, file=sys.stderr)
        sys.exit(2)
