"""A text as tokens that know their place, and the stretches of it that rules match."""

# ruff: noqa: SIM905  (word lists read better as text)

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from spanfill.normalize.numbers import TEENS, TENS, UNITS
from spanfill.normalize.parser import Parser
from spanfill.normalize.tokens import JOINT

WEEKDAYS = frozenset(["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"])
MONTHS = frozenset(
    "january february march april may june july august september october november december".split()
)
SHORT_NAMES = frozenset(
    [*(name[:3] for name in WEEKDAYS | MONTHS), "tues", "thur", "thurs", "sept"]
)
NUMBER_WORDS = frozenset([*UNITS, *TEENS, *TENS])


class Word(NamedTuple):
    """One token."""

    key: str  # what rules match: the word or sign itself, or a numeral's shape
    text: str  # folded
    start: int  # in code points of the text as it was sent
    end: int
    after_stop: bool  # the end of a sentence, or a bracket, comes before it

    @property
    def is_number(self) -> bool:
        return self.key in ("#digits", "#decimal", "#grouped") or self.key in NUMBER_WORDS


_NOTHING = Word("", "", 0, 0, True)


@dataclass(frozen=True, slots=True)
class Mention:
    """A stretch of `words`, from `first` up to `last`, with the words around it."""

    text: str
    words: Sequence[Word]
    first: int
    last: int

    @property
    def start(self) -> int:
        return self.words[self.first].start

    @property
    def end(self) -> int:
        end = self.words[self.last].end
        return end + (self.text[end - 2 : end + 1].lower() == ".m.")  # the last dot of "p.m."

    @property
    def body(self) -> str:
        return self.text[self.start : self.end]

    @property
    def inside(self) -> list[Word]:
        """Its words, but for articles and hyphens."""
        words = self.words[self.first : self.last + 1]
        return [word for word in words if word.key not in ("the", JOINT)]

    @property
    def keys(self) -> list[str]:
        return [word.key for word in self.inside]

    @property
    def before(self) -> Word:
        """The word before it in its sentence. Its key is empty if there is none."""
        return _NOTHING if self.words[self.first].after_stop else self.words[self.first - 1]

    @property
    def after(self) -> Word:
        """The word after it in its sentence. Its key is empty if there is none."""
        following = self.words[self.last + 1] if self.last + 1 < len(self.words) else _NOTHING
        return _NOTHING if following.after_stop else following

    @property
    def next_word(self) -> Word:
        """`after`, or the word that a hyphen joins to it."""
        return replace(self, last=self.last + 1).after if self.after.key == JOINT else self.after

    @property
    def before_that(self) -> Word:
        """The word two before it in its sentence. Its key is empty if there is none."""
        return self.with_word_before().before if self.before.key else _NOTHING

    def sides(self) -> tuple["Mention", "Mention"]:
        """What stands before its "or", or else its "and", and what stands after."""
        places = [at for at in range(self.first, self.last + 1) if self.words[at].key != ","]
        keys = [self.words[at].key for at in places]
        joint = keys.index("or" if "or" in keys else "and")
        return replace(self, last=places[joint - 1]), replace(self, first=places[joint + 1])

    def with_word_before(self) -> "Mention":
        return replace(self, first=self.first - 1)


def find_mentions(
    text: str, symbols: Sequence[str], parser: Parser
) -> Iterator[tuple[str, Mention, Any]]:
    """Every stretch of `text` that is one of `symbols`, with the value that its rule gave."""
    tokens = parser.tokens(text)
    words = [Word(*token) for token in tokens]
    for match in parser.scan(symbols, tokens):
        yield match.symbol, Mention(text, words, match.first, match.last), match.value
