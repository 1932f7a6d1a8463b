"""Shares of turns that are right and silently wrong, for the files under tests/cases/."""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.fewshot.runner import copy_encoder
from benchmarks.markdown import markdown_table

import spanfill
from spanfill.data import load_checked
from spanfill.evaluation.run import judge_row
from spanfill.evaluation.verdicts import overall
from spanfill.model import shipped_models
from spanfill.training.train import train_domain

CASES = Path(__file__).resolve().parents[1] / "tests/cases"
WHEN = {"reference_time": "2025-03-12T14:00:00", "timezone": "Europe/London", "locale": "en-GB"}
SHIPPED = ("meaning", "own/en", "own/en-final", "languages", "own/es", "own/fr", "own/de")
TRAINED = ("travel", "shop")


def figures(extractor: spanfill.Extractor, path: Path) -> list[list[object]]:
    """A table row for each domain that the file's rows name."""
    rows = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    table = []
    for domain in dict.fromkeys(row.get("domain") for row in rows):
        own = [row for row in rows if row.get("domain") == domain]
        tally = overall(judge_row(extractor, row, **WHEN) for row in own)
        shares = (f"{tally.share(verdict):.1%}" for verdict in ("right", "silently_wrong"))
        name = f"`{path.relative_to(CASES)}`"
        table.append([name, f"`{domain or extractor.domain}`", len(own), *shares])
    return table


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.meaning", description=__doc__)
    parser.add_argument("--models", type=Path, default=shipped_models())
    models = parser.parse_args().models
    shipped = spanfill.load(models)
    table = [row for name in SHIPPED for row in figures(shipped, CASES / f"{name}.jsonl")]
    subprocess.run([sys.executable, CASES / "own/shop/make_products.py"], check=True)
    for folder in (CASES / "own" / name for name in TRAINED):
        domain, turns, _ = load_checked(folder / "domain.yaml", [folder / "train.jsonl"])
        with tempfile.TemporaryDirectory() as scratch:
            copy_encoder(models, Path(scratch))
            train_domain(domain, turns, Path(scratch))
            table += figures(spanfill.load(scratch, domain=domain.name), folder / "test.jsonl")
    print(markdown_table(["file", "domain", "turns", "right", "silently wrong"], table))


if __name__ == "__main__":
    main()
