"""The `spanfill` command."""

import sys

import typer

from spanfill.cli.check import check
from spanfill.cli.download import data
from spanfill.cli.encoder import encoder
from spanfill.cli.evaluate import evaluate
from spanfill.cli.extract import extract
from spanfill.cli.init import init
from spanfill.cli.serve import serve
from spanfill.cli.several_files import SeveralFiles
from spanfill.cli.suggest import suggest
from spanfill.cli.train import train
from spanfill.errors import SpanfillError
from spanfill.plugins import import_plugins

app = typer.Typer(
    help="Slot filling for chat and voice bots.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(serve)
app.command()(extract)
app.command(cls=SeveralFiles)(train)
app.add_typer(encoder, name="encoder")
app.command(cls=SeveralFiles)(init)
app.command(cls=SeveralFiles)(check)
app.command(cls=SeveralFiles)(evaluate)
app.command(cls=SeveralFiles)(suggest)
app.add_typer(data, name="data")


def main() -> None:
    """Run a command. A mistake by the user exits 2 with one message."""
    try:
        import_plugins()
        app()
    except SpanfillError as error:
        print(error.detail, file=sys.stderr)
        sys.exit(2)
