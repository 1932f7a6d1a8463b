"""python -m benchmarks.values --data DIR [--split dev] [--smoke] [--json FILE]"""

import argparse
import json
import os
from pathlib import Path

from benchmarks.values import measure, spans
from benchmarks.values.parsers import PARSERS


def main() -> None:
    parser = argparse.ArgumentParser(description="Compare spanfill's values with its peers'.")
    parser.add_argument(
        "--data",
        type=Path,
        default=os.environ.get("SPANFILL_DATA"),
        required="SPANFILL_DATA" not in os.environ,
        help="the folder that holds sgd/ and restaurants-8k/ (default: $SPANFILL_DATA)",
    )
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    parser.add_argument("--smoke", action="store_true", help="a few spans of the dev split")
    parser.add_argument("--json", type=Path, help="also write the figures here")
    options = parser.parse_args()

    split = "dev" if options.smoke else options.split
    labelled = (
        options.data / "restaurants-8k" / ("test.json" if split == "test" else "train_0.json")
    )
    limit = 100 if options.smoke else None
    sgd = list(spans.sgd(options.data / "sgd" / split))[:limit]
    if not sgd or not labelled.exists():
        parser.error(
            f"{options.data} lacks sgd/{split}/*.json.gz or restaurants-8k/{labelled.name}"
        )
    restaurants = list(spans.restaurants(labelled))[:limit]
    dates_and_times = [span for span in restaurants if span.type != "party_size"]
    with_truth = {"sgd": sgd, "cases": list(spans.cases())}

    figures = {
        "split": split,
        "spans": {name: len(rows) for name, rows in with_truth.items()},
        "accuracy": {
            name: {system: measure.accuracy(rows, call) for system, call in PARSERS.items()}
            for name, rows in with_truth.items()
        },
        "coverage": measure.coverage(restaurants),
        "speed": {
            name: measure.speed(rows, PARSERS, 500)
            for name, rows in {"sgd": sgd, "restaurants-8k": dates_and_times}.items()
        },
    }
    _report(figures)
    if options.json:
        options.json.write_text(json.dumps(figures, indent=2) + "\n")


def _report(figures: dict) -> None:
    for name, systems in figures["accuracy"].items():
        print(f"\n{name}, {figures['spans'][name]} spans: right, wrong, no answer, among readings")
        for system, shares in systems.items():
            print(f"  {system:18}", *(f"{share:7.2%}" for share in shares.values()))
    print("\nrestaurants-8k")
    for type, counts in figures["coverage"].items():
        print(f"  {type:18}", counts)
    unread = sum(counts.get("unreadable", 0) for counts in figures["coverage"].values())
    total = sum(sum(counts.values()) for counts in figures["coverage"].values())
    print(f"  {1 - unread / total:.2%} of {total} spans are not unreadable")
    for name, systems in figures["speed"].items():
        print(f"\n{name}, CPU time a span: median, 95th percentile, median against spanfill's")
        for system, taken in systems.items():
            ratio = taken["median_us"] / systems["spanfill"]["median_us"]
            print(
                f"  {system:18}{taken['median_us']:8.0f} µs{taken['p95_us']:8.0f} µs{ratio:8.1f}x"
            )


if __name__ == "__main__":
    main()
