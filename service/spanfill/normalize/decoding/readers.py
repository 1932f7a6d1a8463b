"""Codes, names and entries from the same words in one or more transcripts.

Each function takes one item for each transcript, best first. An empty one says nothing.
"""

from collections.abc import Sequence

from spanfill.normalize.context import Context, SlotContext
from spanfill.normalize.decoding.catalogue import catalogue_of, characters_of, terms_of
from spanfill.normalize.decoding.codes import hear_characters, hear_code, shape_of
from spanfill.normalize.decoding.entries import (
    CHOICE,
    CODE,
    NAME,
    NO_ENTRY,
    PLACE,
    Query,
    find_entry,
    queries_of,
)
from spanfill.normalize.decoding.evidence import Decoded, verdict
from spanfill.normalize.decoding.lattice import MAX_WORDS, Lattice
from spanfill.normalize.decoding.names import Name, NameSpan, hear_names, unfamiliarity
from spanfill.normalize.decoding.speech import Speech, speech_of
from spanfill.normalize.decoding.words import Phrases, Word, split_words
from spanfill.normalize.reading import UNREADABLE, Reading, best_of
from spanfill.slots import SlotOptions

_MAX_OFFERS = 7
_INCOMPLETE = Reading(problem="incomplete")


def decode_code(
    lattices: Sequence[Lattice | None], type: str, options: SlotOptions, context: Context
) -> Decoded:
    """A code or postcode. A whole one in any transcript beats a part of one in a better."""
    shape = shape_of(type, options, context)
    heard = {at: hear_code(each, shape) for at, each in enumerate(lattices) if each is not None}
    partial = next((at for at, each in heard.items() if each.is_partial), None)
    decoded = verdict([heard[at].codes if at in heard else {} for at in range(len(lattices))])
    if options.values:
        queries = []
        for at, each in enumerate(lattices):
            if each is not None:
                costs = {characters_of(code): cost for code, cost in heard[at].codes.items()}
                if not costs or min(costs.values()) > 1:
                    costs = {
                        text.lower(): cost for text, cost in hear_characters(each).items()
                    } | costs
                least = min(costs.values(), default=0)
                best = sorted(costs.items(), key=lambda item: item[1])[:4]
                queries += [Query(key, at, (cost - least) / 2, True) for key, cost in best]
        catalogue = catalogue_of(options, speech_of(context), is_code=True)
        decoded = find_entry(queries, catalogue, CODE)
        if decoded is NO_ENTRY:
            decoded = None
    if decoded is not None:
        return decoded
    if partial is not None and not any(each.codes for each in heard.values()):
        return Decoded(_INCOMPLETE, 1, partial)
    return Decoded(UNREADABLE, 1, next(iter(heard), 0))


def decode_name(
    names: Sequence[Name | None], type: str, options: SlotOptions, context: Context
) -> Decoded:
    """A name, spoken or spelled. Among transcripts, a common name counts for more."""
    speech = speech_of(context)
    if options.values:
        queries = []
        for at, name in enumerate(names):
            for value, cost in (
                sorted(name.values.items(), key=lambda item: item[1])[:3] if name else ()
            ):
                if name and name.is_spelled:
                    queries.append(Query(" ".join(terms_of(value, speech)), at, cost / 3, True))
                else:
                    queries += queries_of(value, at, speech)
        return find_entry(queries, catalogue_of(options, speech), NAME)
    several = sum(name is not None for name in names) > 1
    written: dict[str, str] = {}  # case is no difference between transcripts
    costs: list[dict[str, float]] = []
    for name in names:
        costs.append({})
        for value, cost in name.values.items() if name else ():
            costs[-1][written.setdefault(value.casefold(), value)] = cost
    priors = (
        {value: unfamiliarity(value, type, speech) for value in written.values()}
        if several
        else None
    )
    return verdict(costs, priors=priors) or Decoded(UNREADABLE)


def decode_entry(
    texts: Sequence[str], type: str, options: SlotOptions, context: Context
) -> Decoded:
    """An entry of a choice or of a catalogue of places."""
    speech = speech_of(context)
    catalogue, strictness = catalogue_of(options, speech), CHOICE if type == "choice" else PLACE
    queries = [query for at, text in enumerate(texts) for query in queries_of(text, at, speech)]
    decoded = find_entry(queries, catalogue, strictness)
    if decoded.reading.value is not None and decoded.reading.ambiguity != "near_match":
        return decoded

    def entries(parts: Sequence[str]) -> list[Decoded]:
        """The entry of every part, or nothing unless all have one."""
        if not 1 < len(parts) <= _MAX_OFFERS:
            return []
        found = [find_entry(queries_of(part, 0, speech), catalogue, strictness) for part in parts]
        return [] if any(each is NO_ENTRY for each in found) else found

    text = texts[0]
    words = split_words(text)
    keys = [word.key for word in words]
    if lead := speech.denials.end(keys, 0):  # "not small but large"
        found, meant = entries(_parts(text, words[lead:], speech.contrasts, pauses=True)), 1
    elif len(parts := _parts(text, words, speech.denials)) > 1:  # "large, not small"
        found, meant = entries(parts), 0
    else:  # "small, sorry, large"
        found, meant = entries(_parts(text, words, speech.repairs)), 1
    if len(found) == 2:
        return found[meant]
    offered = [] if lead else entries(_parts(text, words, speech.alternatives, pauses=True))
    is_list = any(key in speech.alternatives for key in keys)
    if offered and (is_list or all(each.reading.ambiguity is None for each in offered)):
        values = [each.reading.value for each in offered if each.reading.value is not None]
        return Decoded(best_of(values, "choice"), min(each.certainty for each in offered))
    return decoded


def _parts(
    text: str, words: Sequence[Word], between: Phrases[bool], *, pauses: bool = False
) -> list[str]:
    """The stretches of `words` between those phrases, and if asked, between commas and slashes."""
    keys = [word.key for word in words]
    parts: list[list[Word]] = [[]]
    skip = 0
    for at, word in enumerate(words):
        skip = max(skip, between.end(keys, at))
        if at < skip or (pauses and (word.after_pause or text[word.start - 1] == "/")):
            parts.append([])
        if at >= skip:
            parts[-1].append(word)
    return [text[part[0].start : part[-1].end] for part in parts if part]


def read_code(type: str, text: str, slot: SlotContext) -> Reading:
    """A span of the type `code` or `postcode`."""
    lattice = lattice_of(split_words(text), speech_of(slot.context))
    return decode_code([lattice], type, slot.options, slot.context).reading


def read_name(type: str, text: str, slot: SlotContext) -> Reading:
    """A span of one of the name types."""
    names = hear_names(text, [NameSpan(0, len(text), type)], speech_of(slot.context), len(text))
    return decode_name(names, type, slot.options, slot.context).reading


def read_entry(type: str, text: str, slot: SlotContext) -> Reading:
    """A span of the type `choice` or `place`. A place with no catalogue stays as it is written."""
    if type == "place" and not slot.options.values:
        return Reading(text)
    return decode_entry([text], type, slot.options, slot.context).reading


def lattice_of(words: Sequence[Word], speech: Speech) -> Lattice | None:
    """None if there are no words, or more than any code takes."""
    return Lattice(words, speech) if 0 < len(words) <= MAX_WORDS else None
