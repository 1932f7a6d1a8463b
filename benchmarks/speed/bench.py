"""What every section is given."""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

import spanfill
from spanfill.data import read_turns
from spanfill.evaluation.scores import score
from spanfill.turns import LabelledTurn, Span

ROOT = Path(__file__).resolve().parents[2]


@dataclass(frozen=True)
class Bench:
    data: Path
    cache: Path
    checkpoint: str | None
    smoke: bool
    spare_cores: frozenset[int]  # for the load generator

    def size(self, full: int, smoke: int) -> int:
        return smoke if self.smoke else full

    @cached_property
    def extractor(self) -> spanfill.Extractor:
        extractor = spanfill.load()
        extractor.warm_up()
        return extractor

    @cached_property
    def turns(self) -> list[LabelledTurn]:
        """The test turns, shuffled so that any stretch of them is a fair sample."""
        turns = read_turns(self.data / "restaurants-8k/test.json")
        random.Random(0).shuffle(turns)
        return turns[: self.size(len(turns), 60)]

    def training_turns(self) -> list[LabelledTurn]:
        return read_turns(self.data / f"restaurants-8k/train_{7 if self.smoke else 0}.json")

    def f1(self, predicted: Sequence[Mapping[str, Span]]) -> float:
        """Mean exact-span F1 of one prediction for each of `turns`."""
        return score(self.turns, predicted, self.extractor.trained().domain.slots).mean_f1

    def cached(self, name: str, make: Callable[[Path], None]) -> Path:
        """A folder of the cache, which `make` fills the first time."""
        folder = self.cache / name
        if not folder.exists():
            self.cache.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(dir=self.cache, prefix=".partial-") as scratch:
                draft = Path(scratch, name)
                draft.mkdir()
                make(draft)
                if not folder.exists():  # another run may have finished first
                    draft.rename(folder)
        return folder
