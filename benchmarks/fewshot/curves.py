"""The learning curves, beside the published ones."""

from pathlib import Path
from statistics import fmean

from benchmarks.fewshot.datasets import DATASETS
from benchmarks.fewshot.tables import DSTC8, TITLES, Results, cell
from matplotlib.axes import Axes
from matplotlib.figure import Figure

# The Okabe-Ito colours, with a marker each, so that no line depends on colour vision.
_STYLES = {
    "spanfill, typed": ("#0072B2", "o"),
    "spanfill, plain": ("#56B4E9", "s"),
    "Span-ConveRT": ("#000000", "D"),
    "Span-BERT": ("#D55E00", "^"),
    "V-CNN-CRF": ("#009E73", "v"),
}


def draw(results: Results, path: Path) -> None:
    figure = Figure(figsize=(12, 5.6), layout="constrained")
    layout = [["restaurants", "restaurants", *row] for row in (DSTC8[:2], DSTC8[2:])]
    panels = figure.subplot_mosaic(layout)
    for name, axes in panels.items():
        _draw_panel(axes, results, name)
    panels["restaurants"].set_ylabel("mean F1 on the test set")
    for name in ("restaurants", *DSTC8[2:]):
        panels[name].set_xlabel("training turns")
    panels["restaurants"].legend(loc="lower right", frameon=False, handlelength=3)
    path.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(path, dpi=130)


def _draw_panel(axes: Axes, results: Results, name: str) -> None:
    dataset = DATASETS[name]
    for system, title in TITLES.items():
        cells = {size: cell(results, system, name, size) for size in dataset.sizes}
        scores = {size: [run.mean_f1 for run in runs] for size, runs in cells.items() if runs}
        if not scores:
            continue
        colour, marker = _STYLES[title.removesuffix(", rerun")]
        sizes, seeds = list(scores), list(scores.values())
        width = 2.4 if title.startswith("spanfill") else 1.2
        axes.plot(
            sizes, list(map(fmean, seeds)), c=colour, marker=marker, ms=4.5, lw=width, label=title
        )
        axes.fill_between(
            sizes, list(map(min, seeds)), list(map(max, seeds)), color=colour, alpha=0.15, lw=0
        )
    for title, published in dataset.published.items():
        colour, marker = _STYLES[title]
        style = {"c": colour, "marker": marker, "ms": 4.5, "mfc": "white", "lw": 1.2, "ls": "--"}
        axes.plot(dataset.sizes, published, label=f"{title}, published", **style)
    axes.set(title=dataset.title, xscale="log")
    axes.set_ylim(min(0.2, axes.get_ylim()[0]), 1.01)
    axes.set_xticks(dataset.sizes, [f"{size:,}" for size in dataset.sizes])
    axes.minorticks_off()
    axes.grid(alpha=0.25)
    axes.spines[["top", "right"]].set_visible(False)
