"""The five public sets, their sizes, and what Coope et al. (2020) scored on them."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from spanfill.data import read_turns
from spanfill.errors import SpanfillError
from spanfill.turns import LabelledTurn


@dataclass(frozen=True)
class Dataset:
    title: str
    folder: str
    sizes: tuple[int, ...]  # training turns, smallest first; the last is train_0.json
    published: dict[str, tuple[float, ...]]  # F1 at each size

    def train(self, data: Path, size: int) -> list[LabelledTurn]:
        """The official training set of that size, or no turns for size 0."""
        if size == 0:
            return []
        path = data / self.folder / f"train_{self.sizes[::-1].index(size)}.json"
        turns = _read(path)
        if len(turns) != size:
            raise SpanfillError(
                "bad_data", f"{path} has {len(turns)} turns, and the published file has {size}."
            )
        return turns

    def test(self, data: Path) -> list[LabelledTurn]:
        return _read(data / self.folder / "test.json")


DATASETS = {
    "restaurants": Dataset(
        "restaurants-8k",
        "restaurants-8k",
        (64, 128, 256, 512, 1024, 2049, 4099, 8198),
        {
            "Span-ConveRT": (0.41, 0.58, 0.64, 0.81, 0.89, 0.91, 0.94, 0.96),
            "Span-BERT": (0.30, 0.42, 0.54, 0.77, 0.85, 0.88, 0.91, 0.93),
            "V-CNN-CRF": (0.26, 0.37, 0.57, 0.74, 0.85, 0.89, 0.92, 0.94),
        },
    ),
    "buses": Dataset(
        "Buses_1",
        "dstc8/Buses_1",
        (70, 141, 283, 566, 1133),
        {"Span-ConveRT": (0.58, 0.69, 0.84, 0.89, 0.94)},
    ),
    "events": Dataset(
        "Events_1",
        "dstc8/Events_1",
        (93, 187, 374, 749, 1498),
        {"Span-ConveRT": (0.56, 0.70, 0.82, 0.87, 0.93)},
    ),
    "homes": Dataset(
        "Homes_1",
        "dstc8/Homes_1",
        (129, 258, 516, 1032, 2064),
        {"Span-ConveRT": (0.86, 0.93, 0.95, 0.96, 0.95)},
    ),
    "rental_cars": Dataset(
        "RentalCars_1",
        "dstc8/RentalCars_1",
        (54, 109, 218, 437, 874),
        {"Span-ConveRT": (0.51, 0.66, 0.83, 0.93, 0.94)},
    ),
}


def scored_slots(test: list[LabelledTurn]) -> list[str]:
    """As in the paper, the slots that the test file labels."""
    return sorted({slot for turn in test for slot in turn.spans})


@cache
def _read(path: Path) -> list[LabelledTurn]:
    if not path.is_file():
        raise SpanfillError("no_data", f"{path} is missing. `spanfill data download` fetches it.")
    return read_turns(path)
