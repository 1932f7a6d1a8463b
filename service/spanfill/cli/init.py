"""`spanfill init`."""

import re
import sys
from pathlib import Path
from typing import Annotated

import typer

from spanfill.errors import SpanfillError


def init(
    data: Annotated[
        list[Path], typer.Option(metavar="FILE...", help="Labelled turns, in any format.")
    ],
    name: Annotated[
        str | None,
        typer.Option(help="The domain's name. Default: that of --out, or of the first file."),
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Where to write it. Default: stdout.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace --out if it exists.")] = False,
) -> None:
    """Propose a domain file for labelled turns, with types guessed from the values."""
    from spanfill.data.dataset import Dataset
    from spanfill.data.files import refuse_existing, write_text
    from spanfill.data.formats import read_files
    from spanfill.data.problems import briefly, quoted, settle
    from spanfill.data.proposal import propose
    from spanfill.domain import DOMAIN_NAME_PATTERN

    if out and not force:
        refuse_existing(out)
    if name is None:
        stem = (out or data[0]).stem
        name = re.sub(r"[^A-Za-z0-9-]+", "_", stem).strip("_-")[:64] or "domain"
    if not re.fullmatch(DOMAIN_NAME_PATTERN, name):
        raise SpanfillError(
            "bad_domain",
            f'--name {quoted(name)}: use up to 64 ASCII letters, digits, "_" and "-", starting '
            "with a letter or a digit.",
        )
    dataset = read_files(data, Dataset())
    labelled = any(turn.labels for turn in dataset.turns)
    # A few bad rows do not change which slots there are, and `check` comes next.
    for line in briefly(dataset.problems) if labelled else settle(dataset.problems):
        print(line, file=sys.stderr)
    if not labelled:
        raise SpanfillError("no_labels", "No turn labels a slot. Label some spans first.")
    proposal = propose(name, dataset)
    if out is None:
        print(proposal, end="")
    else:
        write_text(out, proposal)
        print(f"Wrote {out}. Look over its types, then run `spanfill check`.", file=sys.stderr)
