"""Gather the candidates of every dimension, and let the longest win."""

import re
from collections.abc import Callable, Collection, Generator, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import islice
from typing import Any, NamedTuple

from pydantic import JsonValue
from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from spanfill.duckling import amounts, clock_rules, day_parts, offers, ordinary, seasons, time_rules
from spanfill.duckling.clock_rules import Sure
from spanfill.duckling.contacts import find_emails, find_phones
from spanfill.duckling.occurrences import EARLIEST, Setting
from spanfill.duckling.offers import Offers
from spanfill.duckling.stretches import as_json
from spanfill.duckling.time_rules import Time
from spanfill.duckling.words import Mention, find_mentions
from spanfill.normalize import Context
from spanfill.normalize.dates.days import View
from spanfill.normalize.grammar import Grammar
from spanfill.normalize.language import load_language
from spanfill.normalize.parser import Parser
from spanfill.normalize.reading import NoValueError
from spanfill.normalize.times.parts import PARTS

_SYMBOLS = {
    "time_mention": "time",
    "offers": "time",
    "number_mention": "number",
    "ordinal_mention": "ordinal",
    "duration_mention": "duration",
    "money_mention": "amount-of-money",
}
DIMENSIONS = (*dict.fromkeys(_SYMBOLS.values()), "phone-number", "email")

_MEAL = re.compile(r"\b(?:breakfast|brunch|lunch|dinner|supper)\b", re.ASCII | re.IGNORECASE)
_MATCHES_PER_STEP = 100
_MEAL_REACH = 40  # characters before a time
_MINUS = re.compile(r"[\s(=:][-−]")  # and not the dash of "5-7"


class Entity(TypedDict):
    """One mention. `start` and `end` count code points, and `value` is shaped by `dim`."""

    body: str
    start: int
    end: int
    dim: str
    latent: bool
    value: dict[str, JsonValue]


class _Candidate(NamedTuple):
    start: int
    end: int
    dim: str
    value: Callable[[], dict[str, JsonValue]]
    latent: bool = False
    support: int = 0  # the characters that its value rests on, where they are more than its own


def find_entities(
    text: str, context: Context, dims: Collection[str] = DIMENSIONS, *, latent: bool = False
) -> list[Entity]:
    """The mentions of `dims`, in order. Two overlap only where they are the very same words."""
    return _longest(text, list(_candidates(text, context, dims)), latent)


def find_entities_in_steps(
    text: str, context: Context, dims: Collection[str], *, latent: bool
) -> Generator[None, None, list[Entity]]:
    """`find_entities`, pausing so that a long text full of numbers holds up no other request."""
    found: list[_Candidate | None] = []
    search = _candidates(text, context, dims)
    while step := list(islice(search, _MATCHES_PER_STEP)):
        found += step
        yield
    return _longest(text, found, latent)


def _longest(text: str, found: list[_Candidate | None], latent: bool) -> list[Entity]:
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


def _candidates(text: str, context: Context, dims: Collection[str]) -> Iterator[_Candidate | None]:
    """One for each match of a rule: None where it is only ordinary words."""
    contacts = {"phone-number": find_phones(text, context), "email": find_emails(text, context)}
    for dim, found in contacts.items():
        for start, end, value in found if dim in dims else ():
            yield _Candidate(start, end, dim, partial(_contact_value, value))
    symbols = [symbol for symbol, dim in _SYMBOLS.items() if dim in dims]
    for symbol, mention, said in find_mentions(text, symbols, _parser()):
        if ordinary.is_cut_from_a_word(mention):
            continue
        if symbol == "offers":
            yield from _offers(mention, said, context)
        elif symbol == "time_mention":
            sure = ordinary.sureness(mention, said)
            yield None if sure is None else _time(mention, said, context, sure == Sure.LATENT)
        else:
            yield _amount(_SYMBOLS[symbol], mention, said)


@cache
def _parser() -> Parser:
    english, none = load_language("en"), frozenset[str]()
    own = [
        module.rules for module in (amounts, clock_rules, day_parts, seasons, time_rules, offers)
    ]
    lexicon = replace(english.lexicon, fillers=none, hedges_before=none, hedges_after=none)
    return Parser(Grammar([*english.rules, *own]), lexicon, english.marks)


def _contact_value(value: str) -> dict[str, JsonValue]:
    return {"type": "value", "value": value}


def _offers(mention: Mention, offers: Offers, context: Context) -> Iterator[_Candidate]:
    if ordinary.sureness(mention, offers[1]) == Sure.CERTAIN:
        for side, time in zip(mention.sides(), offers, strict=True):
            yield _time(side, time, context, False)._replace(support=len(mention.body))


def _time(mention: Mention, time: Time, context: Context, latent: bool) -> _Candidate:
    starts_with_a_clock = time.hours is not None and mention.inside[0].is_number
    if mention.before.key == "the" and not starts_with_a_clock and mention.keys[0] != "#clock":
        mention = mention.with_word_before()

    def value() -> dict[str, JsonValue]:
        today = context.now.date()
        meals = _MEAL.findall(mention.text, max(mention.start - _MEAL_REACH, 0), mention.start)
        earliest = PARTS[meals[-1].lower()].earliest if meals else EARLIEST
        looks_back = mention.keys[0] == "since"
        view = View(context, today, today, -1 if looks_back else 1)
        return as_json(time.resolve(Setting(view, mention.body, earliest)))

    return _Candidate(mention.start, mention.end, "time", value, latent)


def _amount(dim: str, mention: Mention, said: Any) -> _Candidate | None:
    start, end = mention.start, mention.end
    if dim == "duration":
        value = partial(amounts.duration_value, said)
        return None if ordinary.is_no_duration(mention) else _Candidate(start, end, dim, value)
    if dim == "amount-of-money":
        is_bare = not any(money.currency for money in said.items)
        if ordinary.is_no_money(mention) or (is_bare and ordinary.is_no_number(mention)):
            return None
        return _Candidate(
            start, end, dim, partial(amounts.money_value, said, mention.keys), is_bare
        )
    if dim == "ordinal" and ordinary.is_no_ordinal(mention):
        return None
    if dim == "number":
        if ordinary.is_no_number(mention):
            return None
        if _MINUS.fullmatch(mention.text[max(start - 2, 0) : start].rjust(2)):
            start, said = start - 1, -said
    return _Candidate(start, end, dim, partial(amounts.number_value, said))
