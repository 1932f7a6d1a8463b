"""`spanfill check`."""

from pathlib import Path
from typing import Annotated

import typer

from spanfill.errors import SpanfillError


def check(
    domain: Annotated[
        Path | None, typer.Argument(metavar="[DOMAIN.yaml]", help="The domain file.")
    ] = None,
    data: Annotated[
        list[Path] | None, typer.Option(metavar="FILE...", help="Labelled turns, in any format.")
    ] = None,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
) -> None:
    """List every problem in a domain file and its labelled turns."""
    from spanfill.data.check import check as check_files
    from spanfill.data.problems import counted

    if domain is None and not data:
        raise SpanfillError("nothing_to_check", "Name a domain file, files after --data, or both.")
    checked = check_files(domain, data or [])
    errors = [problem for problem in checked.problems if problem.severity == "error"]
    warnings = [problem for problem in checked.problems if problem.severity != "error"]
    # The errors come last, where a long list leaves them on the screen.
    for word, problems in (("warning", warnings), ("error", errors)):
        for problem in problems:
            print(f"{word}: {problem}")
    spans = sum(len(turn.labels) for turn in checked.turns)
    print(
        f"{counted(len(checked.turns), 'turn')} with {counted(spans, 'span')}: "
        f"{counted(len(errors), 'error')}, {counted(len(warnings), 'warning')}."
    )
    if errors or (strict and warnings):
        raise typer.Exit(2)
