"""The results as Markdown tables."""

from collections.abc import Mapping, Sequence
from statistics import fmean, stdev

from benchmarks.fewshot.datasets import DATASETS
from benchmarks.fewshot.grid import ABLATED, ABLATIONS, SEEDED_SIZES, SEEDS
from benchmarks.fewshot.results import Result, Run
from benchmarks.markdown import markdown_table

from spanfill.evaluation.scores import ERROR_KINDS

Results = Mapping[Run, Result]

TITLES = {
    "typed": "spanfill, typed",
    "plain": "spanfill, plain",
    "span-bert": "Span-BERT, rerun",
    "v-cnn-crf": "V-CNN-CRF, rerun",
}
DSTC8 = [name for name in DATASETS if name != "restaurants"]
NOT_RUN = "not run"
_IDEAS = "What each idea is worth (typed, smallest size, seed 0)"
_SHARES = ("1/16", "1/8", "1/4", "1/2", "all")


def cell(results: Results, system: str, dataset: str, size: int) -> list[Result]:
    """The finished runs of one cell, one for each seed."""
    runs = (Run(system, dataset, size, seed) for seed in range(SEEDS))
    return [results[run] for run in runs if run in results]


def render(results: Results) -> str:
    sections = {
        "restaurants-8k, by training turns": _curve(results, "restaurants"),
        "DSTC8, mean of the four domains, by share of the training turns": _dstc8_mean(results),
        **{f"{DATASETS[name].title}, by training turns": _curve(results, name) for name in DSTC8},
        "With no examples (restaurants-8k, typed)": _no_examples(results),
        "Calibration and lower case (typed)": _calibration_and_case(results),
        _IDEAS: _ablations(results),
        "F1 by slot": _by_slot(results),
        "Errors by kind (seed 0, summed over slots)": _errors(results),
    }
    if not any(run.system in ABLATIONS for run in results):
        del sections[_IDEAS]
    return "\n\n".join(f"### {title}\n\n{table}" for title, table in sections.items())


def _figure(value: float | None, digits: int = 3) -> str:
    return NOT_RUN if value is None else f"{value:.{digits}f}".removeprefix("0")


def _mean(values: Sequence[float]) -> float | None:
    return fmean(values) if values else None


def _with_spread(runs: Sequence[Result], wanted: int) -> str:
    scores = [run.mean_f1 for run in runs]
    text = _figure(_mean(scores))
    if len(scores) > 1:
        text += f" ± {_figure(stdev(scores))}"
    return f"{text} ({len(runs)} of {wanted} seeds)" if 0 < len(runs) < wanted else text


def _curve(results: Results, name: str) -> str:
    dataset = DATASETS[name]
    rows = [
        [
            title,
            *(
                _with_spread(cell(results, system, name, size), SEEDS if i < SEEDED_SIZES else 1)
                for i, size in enumerate(dataset.sizes)
            ),
        ]
        for system, title in TITLES.items()
    ]
    for title, scores in dataset.published.items():
        rows.append([f"{title}, published", *(_figure(score, 2) for score in scores)])
    return markdown_table(["system", *dataset.sizes], rows)


def _dstc8_mean(results: Results) -> str:
    def over_domains(system: str, index: int) -> str:
        cells = [cell(results, system, name, DATASETS[name].sizes[index]) for name in DSTC8]
        if not all(cells):
            return NOT_RUN
        return _figure(fmean(fmean(run.mean_f1 for run in runs) for runs in cells))

    rows = [
        [title, *(over_domains(system, index) for index in range(len(_SHARES)))]
        for system, title in TITLES.items()
    ]
    published = zip(*(DATASETS[name].published["Span-ConveRT"] for name in DSTC8), strict=True)
    rows.append(["Span-ConveRT, published", *(_figure(fmean(each), 2) for each in published)])
    return markdown_table(["system", *_SHARES], rows)


def _no_examples(results: Results) -> str:
    result = results.get(Run("typed", "restaurants", 0, 0))
    if result is None:
        return markdown_table(["mean F1"], [[NOT_RUN]])
    scores = [result.mean_f1, *(slot["f1"] for slot in result.slots.values())]
    return markdown_table(["mean F1", *result.slots], [list(map(_figure, scores))])


def _calibration_and_case(results: Results) -> str:
    rows = []
    for name, dataset in DATASETS.items():
        few, every = (cell(results, "typed", name, dataset.sizes[i]) for i in (0, -1))
        errors = [_mean([run.calibration_error for run in runs]) for runs in (few, every)]
        changes = [f"{run.lowered_f1 - run.mean_f1:+.3f}" for run in every] or [NOT_RUN]
        rows.append([dataset.title, *map(_figure, errors), changes[0]])
    header = ["data", "calibration error, fewest turns", "all turns", "F1 change in lower case"]
    return markdown_table(header, rows)


def _ablations(results: Results) -> str:
    def row(system: str) -> list[str]:
        cells = []
        for name in ABLATED:
            size = DATASETS[name].sizes[0]
            own, whole = (results.get(Run(s, name, size, 0)) for s in (system, "typed"))
            cells.append(_figure(own and own.mean_f1))
            if own and whole and own is not whole:
                cells[-1] += f" ({own.mean_f1 - whole.mean_f1:+.3f})"
        return cells

    rows = [["nothing", *row("typed")]]
    rows += [[idea, *row(system)] for system, (idea, _) in ABLATIONS.items()]
    return markdown_table(["left out", *(DATASETS[name].title for name in ABLATED)], rows)


def _by_slot(results: Results) -> str:
    rows = []
    for name, dataset in DATASETS.items():
        slots = {slot for r in results.values() if r.dataset == name for slot in r.slots}
        for slot in sorted(slots):
            for size in (dataset.sizes[0], dataset.sizes[-1]):
                cells = (cell(results, system, name, size) for system in TITLES)
                scores = (_mean([run.slots[slot]["f1"] for run in runs]) for runs in cells)
                rows.append([dataset.title, f"`{slot}`", size, *map(_figure, scores)])
    return markdown_table(["data", "slot", "turns", *TITLES.values()], rows)


def _errors(results: Results) -> str:
    rows = []
    for data, names in (("restaurants-8k", ["restaurants"]), ("DSTC8", DSTC8)):
        for turns, index in (("fewest", 0), ("all", -1)):
            for system, title in TITLES.items():
                runs = [Run(system, name, DATASETS[name].sizes[index], 0) for name in names]
                counts: list[object] = [NOT_RUN] * len(ERROR_KINDS)
                if all(run in results for run in runs):
                    slots = [slot for run in runs for slot in results[run].slots.values()]
                    counts = [sum(slot["errors"][kind] for slot in slots) for kind in ERROR_KINDS]
                rows.append([data, turns, title, *counts])
    kinds = ["missed", "spurious", "wrong, no overlap", "wrong, with overlap"]
    return markdown_table(["data", "turns", "system", *kinds], rows)
