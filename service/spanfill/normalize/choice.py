"""The type `choice`: one of a slot's entries, by its name, a synonym or a small typo."""

import re
import weakref

from rapidfuzz import process
from rapidfuzz.distance import OSA

from spanfill.normalize.context import SlotContext
from spanfill.normalize.numbers import SPELLED
from spanfill.normalize.reading import UNREADABLE, Reading, best_of
from spanfill.normalize.spreads import MAX_OFFERS
from spanfill.normalize.tokens import fold
from spanfill.slots import SlotOptions

_Index = dict[str, list[str]]  # a name's key -> the entries that go by it
_WORD = re.compile(r"[^\W_]+|[+#&]")
_BEFORE = frozenset(
    ["a", "an", "the", "some", "um", "uh", "just", "maybe", "in", "for", "by", "on"]
)
_KINDS = frozenset(["size", "sized", "room", "option", "type", "class", "style"])
_AFTER = frozenset(["ones", "1", "please", "thanks", *_KINDS])
_OR = re.compile(r"\bor\b|[,/]")
_NOT = re.compile(r"\b(?:not|instead of|rather than)\b")
_RATHER = re.compile(r"\b(?:no|sorry|i mean|actually|make (?:it|that))\b")
# Letters that a finger or an ear swaps.
_CONFUSED = ["qwertyuiop", "asdfghjkl", "zxcvbnm", "ck", "cs", "sz", "gj", "iy"]
_NEGATIONS = ("non", "un", "in", "no", "de")

# One index for each slot, for as long as the slot lives: a list may have thousands of entries.
_indexes: dict[int, _Index] = {}


def read_choice(text: str, slot: SlotContext) -> Reading:
    """The entry meant, or all that are offered or equally near."""
    index, text = _index_of(slot.options), fold(text)
    entries = _entries(_words(text), index) or _corrected(text, index) or _offered(text, index)
    return best_of(entries, "choice") if entries else UNREADABLE


def _each(parts: list[str], index: _Index) -> list[list[str]]:
    """The entries of every part, or nothing unless all are entries."""
    named = [words for part in parts if (words := _words(part))]
    found = [_entries(words, index) for words in named] if 1 < len(named) <= MAX_OFFERS else []
    return found if all(found) else []


def _corrected(text: str, index: _Index) -> list[str]:
    """'large, not small', 'not small but large', 'small, sorry, large'"""
    if text.startswith("not "):
        found, meant = _each(re.split(r"\bbut\b|,", text[4:]), index), 1
    elif _NOT.search(text):
        found, meant = _each(_NOT.split(text), index), 0
    else:
        found, meant = _each(_RATHER.split(text), index), 1
    return found[meant] if len(found) == 2 else []


def _offered(text: str, index: _Index) -> list[str]:
    """'small, medium or large'"""
    found = _each(_OR.split(text.removeprefix("either ")), index)
    return [entry for entries in found for entry in entries]


def _words(text: str) -> list[str]:
    words = _WORD.findall(fold(text).replace("'", ""))
    return ["and" if word == "&" else str(SPELLED.get(word, word)) for word in words]


def _key(words: list[str]) -> str:
    """The words run together, so that "wi-fi" is "wifi", but "1.5" is not "15"."""
    return re.sub(r"(?<!\d) | (?!\d)", "", " ".join(words))


def _index_of(options: SlotOptions) -> _Index:
    index = _indexes.get(id(options))
    if index is None:
        index = {}
        names = [(entry, entry) for entry in options.values]
        names += [(name, entry) for entry, synonyms in options.values.items() for name in synonyms]
        for name, entry in names:
            index.setdefault(_key(_words(name)) or name, []).append(entry)
        shortened: _Index = {}  # "double" for "double room"
        for name, entry in names:
            *words, last = _words(name) or [""]
            if words and last in _KINDS:
                shortened.setdefault(_key(words), []).append(entry)
        index = _indexes[id(options)] = shortened | index
        weakref.finalize(options, _indexes.pop, id(options), None)
    return index


def _entries(words: list[str], index: _Index) -> list[str]:
    start, end = 0, len(words)
    keys = [_key(words)]
    while end - start > 1 and len(keys) < 6:
        if words[start] in _BEFORE:
            start += 1
        elif words[end - 1] in _AFTER:
            end -= 1
        else:
            break
        keys.append(_key(words[start:end]))
    for key in keys:
        if key in index:
            return index[key]
    return _near(keys[-1], index)


def _near(key: str, index: _Index) -> list[str]:
    """Entries one slip away, or two in a long name. Digits and short names allow none."""
    if len(key) < 4:
        return index.get(key.removesuffix("s"), [])
    near = process.extract(
        key, index.keys(), scorer=OSA.distance, score_cutoff=1 + (len(key) >= 9), limit=MAX_OFFERS
    )
    slips = [(distance, name) for name, distance, _ in near if _is_slip(key, name)]
    return [entry for distance, name in slips if distance == slips[0][0] for entry in index[name]]


def _is_slip(said: str, name: str) -> bool:
    """Whether `said` is a typo of `name`, and not a word of its own, as "unsweetened" is."""
    if re.findall(r"\d+", said) != re.findall(r"\d+", name):
        return False
    if any(said == prefix + name or name == prefix + said for prefix in _NEGATIONS):
        return False
    if said in (name + "s", name + name[-1]) or sorted(said) == sorted(name):
        return True
    if len(name) == len(said) == 5:  # "smsll", but not "smell"
        pair = next(a + b for a, b in zip(said, name, strict=True) if a != b)
        if not any(pair in row or pair[::-1] in row for row in _CONFUSED):
            return False
    # Among short words, a changed letter makes another word: "mild" and "milk".
    return said[0] == name[0] and len(name) >= 5
