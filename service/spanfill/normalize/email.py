"""The type `email`: an address, written or spelled out."""

# ruff: noqa: SIM905  (word lists read better as text)

import re

from spanfill.normalize.context import Scene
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
_TWO_WORD_SIGNS = {
    "at sign": "at",
    "at symbol": "at",
    "full stop": "dot",
    "under score": "underscore",
}
_HESITATIONS = frozenset(["um", "uh", "er", "erm"])
# An address has no spaces, so spoken words are run together. These show that some are not its own.
_NOT_ADDRESS = frozenset("is it's its or not no sorry address please with as and".split())


def read_email(text: str, scene: Scene) -> Reading:
    """The address, with its domain in lower case."""
    address = text.strip().strip('<>().,;:!?"').removeprefix("mailto:")
    if len(address.split()) > 1:
        address = _spoken(address)
    if len(address) > _MAX_ADDRESS or not _ADDRESS.fullmatch(address):
        return UNREADABLE
    name, _, domain = address.partition("@")
    return Reading(f"{name}@{domain.lower()}")


def _spoken(text: str) -> str:
    text = " ".join(re.sub(r"[][(),]", " ", text.lower()).split())
    for words, word in _TWO_WORD_SIGNS.items():
        text = text.replace(words, word)
    words_said = [word for word in text.split() if word not in _HESITATIONS]
    if len(words_said) > _MAX_ADDRESS or not _NOT_ADDRESS.isdisjoint(words_said):
        return ""
    pieces = []
    at = 0
    while at < len(words_said):
        piece, used = _piece(words_said[at : at + 2])
        pieces.append(piece)
        at += used
    return "".join(pieces)


def _piece(words: list[str]) -> tuple[str, int]:
    """What the next one or two words add to the address, and how many that took."""
    if len(words) == 2 and words[0] == "double":
        doubled, _ = _piece(words[1:])
        if len(doubled) == 1:
            return doubled * 2, 2
    for used in len(words), 1:
        number = SPELLED.get(" ".join(words[:used]))
        if number is not None:
            return str(number), used
    return _SIGNS.get(words[0], words[0]), 1
