"""A text as tokens that know their place, and the stretches of it that rules match."""

# ruff: noqa: SIM905  (word lists read better as text)

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, NamedTuple

from spanfill.normalize import spelling
from spanfill.normalize.scanning import is_known, pieces, scan
from spanfill.normalize.tokens import JOINT, TEENS, TENS, UNITS, Tokens, fold

WEEKDAYS = frozenset(["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"])
MONTHS = frozenset(
    "january february march april may june july august september october november december".split()
)
SHORT_NAMES = frozenset(
    [*(name[:3] for name in WEEKDAYS | MONTHS), "tues", "thur", "thurs", "sept"]
)
NUMBER_WORDS = frozenset([*UNITS, *TEENS, *TENS])
# A misspelling is mended only into a word that cannot be anything but part of a mention.
_MENDED_INTO = (
    WEEKDAYS | MONTHS | NUMBER_WORDS | {"today", "tomorrow", "tonight", "weekend", "next"}
)
_OWNERS = _MENDED_INTO | set("yesterday week month year morning afternoon evening night".split())
_BEFORE_A_DOT = SHORT_NAMES - {"may"} | {"a", "p", "m", "st", "rs", "approx"}
_STOP = re.compile(r"[.!?\n\r()\[\]\"]")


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


def find_mentions(text: str, symbols: Sequence[str]) -> Iterator[tuple[str, Mention, Any]]:
    """Every stretch of `text` that is one of `symbols`, with the value that its rule gave."""
    words = list(_words(text))
    for run in _runs(words):
        # A hyphen before a word joins in "twenty-two" and spans in "mon-fri".
        joined = [at for at in run if words[at].key != JOINT]
        for kept in [joined] if joined == run else [joined, run]:
            keys = ["-" if words[at].key == JOINT else words[at].key for at in kept]
            tokens = Tokens(keys, [words[at].text for at in kept])
            for symbol, start, end, value in scan(symbols, tokens):
                yield symbol, Mention(text, words, kept[start], kept[end - 1]), value


def _words(text: str) -> Iterator[Word]:
    # Folding can drop a character or make it several, so each remembers where it came from.
    parts = [fold(character) for character in text]
    origins = [at for at, part in enumerate(parts) for _ in part]
    folded = "".join(parts)
    key, done = "", 0
    for shape, start, end in _with_ish_apart(folded):
        gap, piece = folded[done:start], folded[start:end]
        abbreviated = key in _BEFORE_A_DOT and gap in (".", ". ")
        abbreviated |= (key, gap) == ("o", '"')  # o"clock
        after_stop = not key or (_STOP.search(gap) is not None and not abbreviated)
        key = _key(piece) if shape in ("word", "sign") else f"#{shape}"
        done = end
        yield Word(key, piece, origins[start], origins[end - 1] + 1, after_stop)


def _with_ish_apart(folded: str) -> Iterator[tuple[str, int, int]]:
    for shape, start, end in pieces(folded):
        stem = folded[start : end - 3]
        if folded.endswith("ish", start, end) and (stem in NUMBER_WORDS or stem == "noon"):
            yield from ((shape, start, end - 3), (shape, end - 3, end))
        else:
            yield shape, start, end


def _key(word: str) -> str:
    if word.endswith("'s") and word[:-2] in _OWNERS:  # "this week's weather"
        return word[:-2]
    if word.endswith("'d"):
        return word  # "we'd" is no Wednesday
    key = word.replace("'", "")
    return key if is_known(key) else spelling.mend(key, _MENDED_INTO) or key


def _runs(words: Sequence[Word]) -> Iterator[list[int]]:
    """The places of the words that rules know, cut wherever no mention can run on."""
    run: list[int] = []
    for at, (previous, word) in enumerate(pairwise([_NOTHING, *words])):
        # A comma after a number keeps it apart: "for 2, May 5" is not the second of May.
        skipped = word.key == "the" or (word.key == "," and not previous.is_number)
        usable = word.key == JOINT or (is_known(word.key) and word.key != "tom")
        if run and (word.after_stop or not (usable or skipped)):
            yield run
            run = []
        if usable and not skipped:
            run.append(at)
    if run:
        yield run
