"""A source of random text in one language."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from spanfill.training.synthetic.grammar import Source, expand, listed
from spanfill.turns import LabelledTurn


@dataclass(frozen=True)
class Speaker:
    """Expands the rules of `phrases/LANGUAGE/`."""

    rng: Random
    language: str = "en"

    def expand(self, rule: str, sources: Mapping[str, Source] | None = None) -> LabelledTurn:
        """One random text of `rule`, with its labels."""
        return expand(rule, self.rng, self.language, sources)

    def say(self, rule: str) -> str:
        """One random text of `rule`.

        That of a label is exactly a span: no leading "at" or "on", no title, no closing
        punctuation. Units and nouns belong to it ("4 people"), and so does the "in" of "in 3 days".
        """
        return self.expand(rule).utterance

    def say_next(self, rule: str) -> str:
        """A text of `rule` to append to other words: after a space, unless punctuation opens it."""
        text = self.say(rule)
        return text if text[0] in ",." else f" {text}"

    def listed(self, rule: str) -> list[str]:
        """Every alternative of a rule that is a list of words."""
        return listed(rule, self.language)

    def chance(self, share: float) -> bool:
        """True that often."""
        return self.rng.random() < share
