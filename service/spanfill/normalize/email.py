"""The type `email`: an address, written or spelled out."""

# ruff: noqa: SIM905  (word lists read better as text)

import re
from itertools import groupby

from spanfill.normalize.context import SlotContext
from spanfill.normalize.numbers import SPELLED
from spanfill.normalize.parser import Parser
from spanfill.normalize.reading import UNREADABLE, Reading

_MAX_ADDRESS = 254
_MAX_SPOKEN = 8 * _MAX_ADDRESS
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
_LEAD = re.compile(
    r"^(?:(?:it'?s|it is|that'?s|(?:my )?e-?mail(?: address)?(?: is)?|to|on|at|um|uh|yes|ok),? )+"
    r"(?!(?:at|dot) |[@.])",
    re.IGNORECASE,
)
_TAIL = re.compile(r",? (?:please|thanks|thank you)$", re.IGNORECASE)
# What speakers say about an address while they spell it.
_ASIDE = re.compile(
    r"\b(?:um|uh|erm?|(?:all )?(?:in )?lower ?case|(?:all |as )one word|no spaces)\b"
)
_CAPITAL = re.compile(r"\b(?:capital|upper ?case) (?=[a-z]\b)")
_LETTER_AS_IN = re.compile(r"\b([a-z]) (?:as in|for|like) \1[a-z]+")
_NUMBER_HYPHEN = re.compile(r"\b([a-z]+ty)-(one|two|three|four|five|six|seven|eight|nine)\b")
# An address has no spaces, so spoken words are run together. These show that some are not its own.
_NOT_ADDRESS = frozenset("is it's its or not no sorry address please with as and to".split())
_SPELLED_OUT = re.compile(r"[a-z](?:-[a-z]){2,}")
_NUMBER_WORDS = frozenset([*SPELLED, "hundred", "thousand", "oh"])
_REPEATS = {"double": 1, "triple": 2}


def read_email(text: str, slot: SlotContext) -> Reading:
    """The address, with its domain in lower case."""
    if len(text) > _MAX_SPOKEN:
        return UNREADABLE
    address = _trimmed(_TAIL.sub("", _LEAD.sub("", _trimmed(text)))).removeprefix("mailto:")
    if not _ADDRESS.fullmatch(address[: _MAX_ADDRESS + 1]):
        address = _spoken(address, slot.context.parser)
    if len(address) > _MAX_ADDRESS or not _ADDRESS.fullmatch(address):
        return UNREADABLE
    name, _, domain = address.partition("@")
    return Reading(f"{name}@{domain.lower()}")


def _trimmed(text: str) -> str:
    return text.replace("’", "'").strip().strip('<>().,;:!?"')


def _spoken(text: str, parser: Parser) -> str:
    text = " ".join(re.sub(r"[][(),]", " ", text.lower()).split())
    for wording, word in _REWORDINGS.items():
        text = text.replace(wording, word)
    text = _NUMBER_HYPHEN.sub(r"\1 \2", _LETTER_AS_IN.sub(r"\1", _CAPITAL.sub("", text)))
    words = _ASIDE.sub("", text).split()
    if not _NOT_ADDRESS.isdisjoint(words):
        return ""
    pieces: list[str] = []
    for numeric, run in groupby(words, _NUMBER_WORDS.__contains__):
        said = list(run)
        pieces += _digits(said, parser) if numeric and said != ["oh"] else map(_piece, said)
    for at, piece in enumerate(pieces[:-1]):
        if piece in _REPEATS and len(pieces[at + 1]) == 1:
            pieces[at] = pieces[at + 1] * _REPEATS[piece]
    # "example dot com tomorrow" does not end in "comtomorrow".
    ending = " ".join(pieces).rpartition(".")[2].split()
    return "".join(pieces) if len(ending) == 1 or all(len(part) == 1 for part in ending) else ""


def _piece(word: str) -> str:
    return word.replace("-", "") if _SPELLED_OUT.fullmatch(word) else _SIGNS.get(word, word)


def _digits(words: list[str], parser: Parser) -> list[str]:
    """'nineteen ninety' is 1990 and 'two thousand five' 2005."""
    said = " ".join(words)
    number = parser.parse("integer", said)
    digits = parser.parse("digit_string", said) if number is None else str(number)
    return list(digits) if digits else ["?"]  # no address holds that
