"""The type `choice`: one of a slot's entries, by its name, a synonym or a small typo."""

import re
import weakref

from rapidfuzz import process
from rapidfuzz.distance import OSA

from spanfill.normalize.context import Scene
from spanfill.normalize.numbers import SPELLED
from spanfill.normalize.reading import UNREADABLE, Reading, best_of
from spanfill.normalize.tokens import fold
from spanfill.slots import SlotOptions

_Index = dict[str, list[str]]  # a name's key -> the entries that go by it
_WORD = re.compile(r"[^\W_]+|[+#&]")
_BEFORE = frozenset(["a", "an", "the", "some", "um", "uh", "just", "maybe", "in"])
_AFTER = frozenset(["one", "ones", "1", "please", "thanks"])
_NEGATIONS = ("non", "un", "in", "no", "de")
_MAX_OFFERS = 8

# One index for each slot, for as long as the slot lives: a list may have thousands of entries.
_indexes: dict[int, _Index] = {}


def read_choice(text: str, scene: Scene) -> Reading:
    """The entry meant, or all that are offered or equally near."""
    index, words = _index_of(scene.options), _words(text)
    entries = _entries(words, index)
    if not entries and 0 < words.count("or") < _MAX_OFFERS:
        offers = " ".join(words).removeprefix("either ").split(" or ")
        found = [_entries(offer.split(), index) for offer in offers]
        entries = [entry for entries in found for entry in entries] if all(found) else []
    return best_of(entries, "choice") if entries else UNREADABLE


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
        _indexes[id(options)] = index
        weakref.finalize(options, _indexes.pop, id(options), None)
    return index


def _entries(words: list[str], index: _Index) -> list[str]:
    start, end = 0, len(words)
    keys = [_key(words)]
    while end - start > 1 and len(keys) < 6:
        if words[end - 1] in _AFTER:
            end -= 1
        elif words[start] in _BEFORE:
            start += 1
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
        key, index.keys(), scorer=OSA.distance, score_cutoff=1 + (len(key) >= 9), limit=_MAX_OFFERS
    )
    slips = [(distance, name) for name, distance, _ in near if _is_slip(key, name)]
    return [entry for distance, name in slips if distance == slips[0][0] for entry in index[name]]


def _is_slip(said: str, name: str) -> bool:
    """Whether `said` is a typo of `name`, and not a word of its own, as "unsweetened" is."""
    if re.findall(r"\d+", said) != re.findall(r"\d+", name):
        return False
    if any(said == prefix + name or name == prefix + said for prefix in _NEGATIONS):
        return False
    if said == name + "s" or sorted(said) == sorted(name):
        return True
    # Among short words, a changed letter makes another word: "mild" and "milk".
    return said[0] == name[0] and (len(name) >= 6 or (len(name) == 5 and len(said) != 5))
