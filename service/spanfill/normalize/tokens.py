"""Split a span into the words, numerals and signs that rules match."""

# ruff: noqa: SIM905  (word lists read better as text)

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
# A numeral's shape is its key in patterns: "#digits", "#clock" and so on.
_TOKEN = re.compile(
    rf"""
      (?P<written>(?:\d\d?(?P<gap>[-/.]?){_MONTH}(?P=gap)|{_MONTH}[-/.]\d\d?[-/.])(?:\d\d){{1,2}}$
        | \d{{4}}[-/.]?{_MONTH}[-/.]?\d\d?$)
    """
    r"""
    | (?P<word>[a-z]+(?:'[a-z]+)*|2(?:day|morr?ow?|mrw|nite|night)$)
    | (?P<ordinal>\d+'?(?:st|nd|rd|th)(?![a-z]))
    | (?P<clock>\d+[:;]\d+(?::\d\d(?:\.\d+)?)?)
    | (?P<iso>\d{4}-\d\d-\d\dt\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?(?:z|[-+]\d\d:?\d\d)?$)
    | (?P<date>\d+/\d+/\d+|\d+\.\d+\.\d+(?!\.?\d)|\d+-\d+-\d+)
    | (?P<slashed>\d+/\d+(?![:\d]))
    | (?P<grouped>\d{1,3}(?:,\d\d){0,6}(?:,\d{3}){1,6}(?:\.\d+)?(?!\d))
    | (?P<decimal>\d+\.\d+|(?<![\w.])\.\d+)
    | (?P<digits>\d+)
    | (?P<joint>(?<=[a-z0-9])-(?=[a-z])(?![a-z]{3,6}day))
    | (?P<sign>[^._!?"'()\[\]])
    """.replace("$", r"(?![\w:])"),
    re.VERBOSE | re.ASCII,
)
_SIGNS = {
    **dict.fromkeys("‐‑‒–—―−", "-"),
    **dict.fromkeys("‘’ʼ´`", "'"),
    **dict.fromkeys("“”", '"'),
    **dict.fromkeys("\u200b\u200e\u200f\ufeff…", " "),
    "½": " 1/2",
    "¼": " 1/4",
    "¾": " 3/4",
}
# Words that change no value, wherever they stand.
_ASIDES = frozenset(
    """the um umm uh uhh er erm hmm ah please pls plz thanks about around round approximately approx
    roughly circa like exactly precisely sharp ish sometime somewhere preferably ideally ~
    shortly slightly kindly
    """.split()
)
UNITS = "one two three four five six seven eight nine".split()
TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split()
TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_NUMBER_WORDS = frozenset([*UNITS, *TEENS, *TENS])


class Tokens(NamedTuple):
    """A span's tokens, in two parallel lists."""

    keys: list[str]  # what patterns match: the word or sign itself, or a numeral's shape
    texts: list[str]


JOINT = "#joint"  # a hyphen before a word: it joins in "twenty-two" and spans in "mon-fri"


def fold(text: str) -> str:
    """Lower case, with accents dropped and digits, dashes and quotes made ASCII."""
    if text.isascii():
        return text.lower()
    return "".join(map(_fold_character, unicodedata.normalize("NFD", text.lower())))


def _fold_character(character: str) -> str:
    if character in _SIGNS:
        return _SIGNS[character]
    if character.isdecimal():
        return str(unicodedata.decimal(character))
    # NFKC on everything would turn "10²" into "102", so only full-width letters get it.
    if "！" <= character <= "～":
        return unicodedata.normalize("NFKC", character)
    return "" if unicodedata.combining(character) else character


def split(text: str, limit: int) -> Tokens | None:
    """The tokens of `text`, or None where there are more than `limit`."""
    keys: list[str] = []
    texts: list[str] = []
    comma = False
    for shape, token in _pieces(fold(text).replace("(", " , ")):
        if shape == "word" or shape == "sign":
            if token in _ASIDES:
                continue
            if token == "," or token == ";":
                comma = True
                continue
            key = token = token.replace("'", "")
        else:
            key = f"#{shape}"
        # A comma counts only where it keeps two numbers apart ("7, 10" is not ten past seven), or
        # ends what is refused ("not Friday, Saturday").
        if comma and keys and (keys[0] == "not" or (_is_number(keys[-1]) and _is_number(key))):
            keys.append(",")
            texts.append(",")
        comma = False
        keys.append(key)
        texts.append(token)
        if len(keys) > limit:
            return None
    return Tokens(keys, texts)


def _pieces(text: str) -> Iterator[tuple[str | None, str]]:
    for chunk in text.split():
        if chunk.isalpha():
            yield "word", chunk
        elif chunk.isdecimal():
            yield "digits", chunk
        else:
            for found in _TOKEN.finditer(chunk):
                # "#" marks a numeral's shape, so the sign itself goes by its name.
                token = "number" if found[0] == "#" else found[0]
                yield found.lastgroup, "-" if token == "~" and found.start() else token


def _is_number(key: str) -> bool:
    return key[0] == "#" or key in _NUMBER_WORDS
