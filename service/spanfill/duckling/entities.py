"""Gather the candidates of every dimension, and let the longest win."""

import re
from collections.abc import Collection, Generator, Iterator
from dataclasses import replace
from functools import cache
from itertools import islice

from pydantic import JsonValue
from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from spanfill.duckling import (
    amounts,
    clock_rules,
    contacts,
    day_parts,
    measures,
    offers,
    ordinary,
    seasons,
    time_rules,
)
from spanfill.duckling.candidates import Candidate, is_cut_from_a_word
from spanfill.duckling.clock_rules import Sure
from spanfill.duckling.occurrences import EARLIEST, Setting
from spanfill.duckling.offers import Offers
from spanfill.duckling.stretches import as_json
from spanfill.duckling.time_rules import Time
from spanfill.normalize import Context
from spanfill.normalize.dates.days import View
from spanfill.normalize.grammar import Grammar
from spanfill.normalize.language import load_language
from spanfill.normalize.parser import Parser
from spanfill.normalize.phrase import Phrase, RunningText
from spanfill.normalize.reading import NoValueError
from spanfill.normalize.times.parts import PARTS

_SYMBOLS = {"time_mention": "time", "offers": "time", **amounts.SYMBOLS}
DIMENSIONS = (*dict.fromkeys(_SYMBOLS.values()), *measures.DIMENSIONS, *contacts.FINDERS)

_MEAL = re.compile(r"\b(?:breakfast|brunch|lunch|dinner|supper)\b", re.ASCII | re.IGNORECASE)
_MATCHES_PER_STEP = 100
_MEAL_REACH = 40  # characters before a time


class Entity(TypedDict):
    """One mention. `start` and `end` count code points, and `value` is shaped by `dim`."""

    body: str
    start: int
    end: int
    dim: str
    latent: bool
    value: dict[str, JsonValue]


def find_entities(
    text: str, context: Context, dims: Collection[str] = DIMENSIONS, *, latent: bool = False
) -> list[Entity]:
    """The mentions of `dims`, in order. Two overlap only where they are the very same words."""
    return _longest(text, list(_candidates(text, context, dims)), latent)


def find_entities_in_steps(
    text: str, context: Context, dims: Collection[str], *, latent: bool
) -> Generator[None, None, list[Entity]]:
    """`find_entities`, pausing so that a long text full of numbers holds up no other request."""
    found: list[Candidate | None] = []
    search = _candidates(text, context, dims)
    while step := list(islice(search, _MATCHES_PER_STEP)):
        found += step
        yield
    return _longest(text, found, latent)


def _longest(text: str, found: list[Candidate | None], latent: bool) -> list[Entity]:
    candidates = [each for each in found if each and (latent or not each.latent)]
    candidates.sort(
        key=lambda each: (each.latent, each.start - each.end, -each.support, each.start)
    )
    entities: dict[tuple[int, int, str], Entity] = {}
    taken, impossible = bytearray(len(text)), bytearray(len(text))
    spans = set()
    for start, end, dim, value, is_latent, support in candidates:
        if (start, end, dim) in entities or (1 in taken[start:end] and (start, end) not in spans):
            continue
        if dim == "time" and 1 in impossible[start:end]:
            continue
        try:
            entities[start, end, dim] = Entity(
                body=text[start:end], start=start, end=end, dim=dim, latent=is_latent, value=value()
            )
        except NoValueError as error:
            if error.reading.problem == "no_such_date":  # "31 April" must not come back as April
                impossible[start:end] = b"\1" * (end - start)
        else:
            taken[start:end] = b"\1" * (end - start)
            if not support:  # the 8 of "at 7 or 8" is no count
                spans.add((start, end))
    return [entities[key] for key in sorted(entities)]


def _candidates(text: str, context: Context, dims: Collection[str]) -> Iterator[Candidate | None]:
    """One for each match of a rule: None where it is only ordinary words."""
    for dim, find in contacts.FINDERS.items():
        yield from find(text, context) if dim in dims else ()
    yield from measures.candidates(text, context, dims)
    symbols = [symbol for symbol, dim in _SYMBOLS.items() if dim in dims]
    source = RunningText(text, _parser())
    for symbol, said, _, _, first, last in source.parser.scan(symbols, source.tokens):
        phrase = Phrase(source, first, last)
        if is_cut_from_a_word(phrase):
            continue
        if symbol == "offers":
            yield from _offers(phrase, said, context)
        elif symbol == "time_mention":
            sure = ordinary.sureness(phrase, said)
            yield None if sure is None else _time(phrase, said, context, sure == Sure.LATENT)
        else:
            yield amounts.candidate(_SYMBOLS[symbol], phrase, said, context)


@cache
def _parser() -> Parser:
    english, none = load_language("en"), frozenset[str]()
    own = [module.rules for module in (clock_rules, day_parts, seasons, time_rules, offers)]
    lexicon = replace(english.lexicon, fillers=none, hedges_before=none, hedges_after=none)
    return Parser(Grammar([*english.rules, *own]), lexicon, english.marks)


def _sides(phrase: Phrase) -> tuple[Phrase, Phrase]:
    words = phrase.source.words
    places = [at for at in range(phrase.first, phrase.last + 1) if words[at].key != ","]
    keys = [words[at].key for at in places]
    joint = keys.index("or" if "or" in keys else "and")
    return replace(phrase, last=places[joint - 1]), replace(phrase, first=places[joint + 1])


def _offers(phrase: Phrase, offers: Offers, context: Context) -> Iterator[Candidate]:
    if ordinary.sureness(phrase, offers[1]) == Sure.CERTAIN:
        for side, time in zip(_sides(phrase), offers, strict=True):
            yield _time(side, time, context, False)._replace(support=len(phrase.body))


def _time(phrase: Phrase, time: Time, context: Context, latent: bool) -> Candidate:
    starts_with_a_clock = time.hours is not None and phrase.inside[0].is_number
    if phrase.before.key == "the" and not starts_with_a_clock and phrase.keys[0] != "#clock":
        phrase = phrase.with_word_before()

    def value() -> dict[str, JsonValue]:
        today = context.now.date()
        meals = _MEAL.findall(phrase.text, max(phrase.start - _MEAL_REACH, 0), phrase.start)
        earliest = PARTS[meals[-1].lower()].earliest if meals else EARLIEST
        looks_back = phrase.keys[0] == "since"
        view = View(context, today, today, -1 if looks_back else 1)
        return as_json(time.resolve(Setting(view, phrase.body, earliest)))

    return Candidate(phrase.start, phrase.end, "time", value, latent)
