"""The type `email`: an address, written or spelled out."""

# ruff: noqa: SIM905  (word lists read better as text)

import re
from itertools import groupby

from spanfill.normalize.context import Scene
from spanfill.normalize.grammar import parse
from spanfill.normalize.numbers import SPELLED
from spanfill.normalize.reading import UNREADABLE, Reading

_MAX_ADDRESS = 254
_ADDRESS = re.compile(r"[\w%+'-]+(?:\.[\w%+'-]+)*@(?:[^\W_](?:[\w-]*[^\W_])?\.)+[^\W\d_]{2,}")
_SIGNS = {
    "at": "@",
    "dot": ".",
    "period": ".",
    "point": ".",
    "underscore": "_",
    "dash": "-",
    "hyphen": "-",
    "minus": "-",
    "plus": "+",
}
_REWORDINGS = {
    "at the rate of": "at",
    "at the rate": "at",
    "at sign": "at",
    "at symbol": "at",
    "full stop": "dot",
    "under score": "underscore",
    "dotcom": "dot com",
}
_HESITATIONS = frozenset(["um", "uh", "er", "erm"])
# An address has no spaces, so spoken words are run together. These show that some are not its own.
_NOT_ADDRESS = frozenset("is it's its or not no sorry address please with as and".split())
_SPELLED_OUT = re.compile(r"[a-z](?:-[a-z]){2,}")
_NUMBER_WORDS = frozenset([*SPELLED, "hundred", "thousand"])


def read_email(text: str, scene: Scene) -> Reading:
    """The address, with its domain in lower case."""
    address = text.strip().strip('<>().,;:!?"').removeprefix("mailto:")
    if not _ADDRESS.fullmatch(address[: _MAX_ADDRESS + 1]):
        address = _spoken(address)
    if len(address) > _MAX_ADDRESS or not _ADDRESS.fullmatch(address):
        return UNREADABLE
    name, _, domain = address.partition("@")
    return Reading(f"{name}@{domain.lower()}")


def _spoken(text: str) -> str:
    text = " ".join(re.sub(r"[][(),]", " ", text.lower()).split())
    for wording, word in _REWORDINGS.items():
        text = text.replace(wording, word)
    words = [word for word in text.split() if word not in _HESITATIONS]
    if not _NOT_ADDRESS.isdisjoint(words) or text.startswith(("my email ", "email ")):
        return ""
    pieces: list[str] = []
    for numeric, run in groupby(words, _NUMBER_WORDS.__contains__):
        said = list(run)
        pieces += _digits(said) if numeric else map(_piece, said)
    for at, piece in enumerate(pieces[:-1]):
        if piece == "double" and len(pieces[at + 1]) == 1:
            pieces[at] = pieces[at + 1]
    return "".join(pieces)


def _piece(word: str) -> str:
    return word.replace("-", "") if _SPELLED_OUT.fullmatch(word) else _SIGNS.get(word, word)


def _digits(words: list[str]) -> list[str]:
    """'nineteen ninety' is 1990 and 'two thousand five' 2005."""
    said = " ".join(words)
    number = parse("integer", said)
    digits = parse("digit_string", said) if number is None else str(number)
    return list(digits) if digits else ["?"]  # no address holds that
