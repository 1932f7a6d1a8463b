"""`spanfill evaluate`."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from spanfill.errors import SpanfillError


def evaluate(
    data: Annotated[
        list[Path], typer.Option(metavar="FILE...", help="Labelled turns, in any format.")
    ],
    domain: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Default: the one that has the slots of the data."),
    ] = None,
    models: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Default: the shipped models.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not a table.")] = False,
    min_f1: Annotated[
        float | None, typer.Option(min=0, max=1, help="Exit 1 if the mean F1 is below this.")
    ] = None,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write an HTML page with every error.")
    ] = None,
) -> None:
    """Score a domain on labelled turns that it was not trained on."""
    from spanfill.data.check import labelled_two_ways
    from spanfill.data.dataset import Dataset
    from spanfill.data.files import write_text
    from spanfill.data.formats import read_files
    from spanfill.data.problems import settle
    from spanfill.evaluation.domains import likeliest_domain
    from spanfill.evaluation.report import html_report, json_report, text_report
    from spanfill.evaluation.run import evaluate_turns
    from spanfill.pipeline import load
    from spanfill.training.progress import track

    if report and report.resolve() in {path.resolve() for path in data}:
        raise SpanfillError("file_exists", f"--report would replace {report}. Name another file.")
    extractor = load(models, domain=domain)
    if domain is None:
        # A pipe can be read only once, so it has no say.
        first_look = read_files(filter(Path.is_file, data), Dataset())
        domain = likeliest_domain(extractor, {s for turn in first_look.turns for s in turn.spans})
    dataset = read_files(data, Dataset(extractor.trained(domain).domain.slots))
    for warning in settle([*dataset.problems, *labelled_two_ways(dataset.turns)]):
        print(f"warning: {warning}", file=sys.stderr)
    if not any(turn.spans for turn in dataset.turns):
        raise SpanfillError("no_labels", "No turn labels a slot. Label some spans first.")

    evaluation = evaluate_turns(extractor, domain, track(dataset.turns, "Evaluating"))
    print(json.dumps(json_report(evaluation), indent=2) if as_json else text_report(evaluation))
    if report:
        write_text(report, html_report(evaluation, [path.name for path in data]))
        print(f"Wrote {report}.", file=sys.stderr)
    mean_f1 = evaluation.scores.mean_f1
    if min_f1 is not None and not mean_f1 >= min_f1:
        print(f"The mean F1, {mean_f1:.4f}, is below --min-f1 {min_f1}.", file=sys.stderr)
        raise typer.Exit(1)
