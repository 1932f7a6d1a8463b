"""The offers that a reply picks or turns down: "the second one", "not the earliest", "neither"."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from spanfill.normalize.context import Context
from spanfill.normalize.reading import Reading, Value, best_of
from spanfill.normalize.replies.offer_matching import DATE_TYPES, NUMBER_TYPES, matching_offer
from spanfill.normalize.replies.phrasebook import Phrase, phrases_in, with_calendar
from spanfill.turns import Span, Stance

_PLACES = {"first": 0, "last": -1, "before_last": -2}
_REFERENCES = *_PLACES, "ordinal", "middle", "other", "earliest", "latest", "least", "most"
_WHOLE_LIST = "none", "any", "all"
_OF_VALUES = frozenset(
    "weekday month cardinal ordinal quarter half past to on_the_hour ending value".split()  # noqa: SIM905
)


class Offers(NamedTuple):
    """What the bot offered for one slot, in the order that it said them."""

    values: Sequence[Value]
    type: str
    read: Callable[[str], Reading]  # words as a value of the slot
    many: bool = False


class Pick(NamedTuple):
    """Words that stand for an offer."""

    span: Span
    stance: Stance
    reading: Reading | None  # None where any will do, and for "the other one" until it is known
    is_plain: bool  # its clause has no word that is not understood
    is_named: bool = False  # by its value, and not by its place


def picks_in(reply: str, offers: Offers, context: Context) -> list[Pick]:
    """Each reference to an offer, in the order spoken."""
    phrases = with_calendar(phrases_in(reply, "offers", context), context)
    picks: list[Pick] = []
    for part in _parts(phrases):
        found = list(_by_place(part, offers)) or list(_by_value(reply, part, offers, context))
        picks += _with_stances(part, found, offers)
    return picks


def _parts(phrases: Sequence[Phrase]) -> Iterator[list[Phrase]]:
    """Clauses, cut again at "but", and each up to where it starts to ask about an offer."""
    for _, clause in groupby(phrases, lambda phrase: phrase.clause):
        for is_cut, part in groupby(clause, lambda phrase: phrase.means("but")):
            if not is_cut and (said := list(takewhile(lambda p: not p.means("question"), part))):
                yield said


def _by_place(part: Sequence[Phrase], offers: Offers) -> Iterator[Pick]:
    is_plain = all(phrase.meanings for phrase in part)
    for at, phrase in enumerate(part):
        before, after = part[:at], part[at + 1 :]
        has_article = bool(before) and before[-1].means("the")
        nouns = list(takewhile(lambda it: it.means("one"), after))
        span = Span(before[-1].start if has_article else phrase.start, [phrase, *nouns][-1].end)
        is_closed = not after or not _is_of_value(after[0]) or bool(nouns)
        if phrase.means("cardinal") and before and before[-1].means("numbered"):
            if is_plain and 1 <= phrase.number <= len(offers.values):
                numbered = Reading(offers.values[phrase.number - 1])
                yield Pick(Span(before[-1].start, phrase.end), "stated", numbered, True)
        elif phrase.means(*_WHOLE_LIST):
            opens = all(it.means("filler", "not") for it in before)
            if is_closed and (opens or nouns) and (is_plain or phrase.means("none")):
                yield from _whole_list(phrase, span, offers, after)
        elif phrase.means(*_REFERENCES) and is_closed:
            if not (has_article or nouns or all(not _is_of_value(it) for it in before)):
                continue
            is_dated = any(it.means("on") for it in before[-2:]) and phrase.means("ordinal")
            if is_dated and not nouns:
                continue
            if phrase.means("other"):
                if has_article:
                    yield Pick(span, "stated", None, is_plain)
            elif reading := _referred(phrase, offers, has_article or bool(nouns), bool(nouns)):
                yield Pick(span, "stated", reading, is_plain)


def _whole_list(
    phrase: Phrase, span: Span, offers: Offers, after: Sequence[Phrase]
) -> Iterator[Pick]:
    if phrase.means("none") or any(it.means("bad") for it in after):
        yield from (Pick(span, "rejected", Reading(value), True) for value in offers.values)
    elif phrase.means("all") and offers.many:
        yield from (Pick(span, "stated", Reading(value), True) for value in offers.values)
    elif len(offers.values) > 1 and not any(it.means("the") for it in after):
        yield Pick(span, "any", None, True)


def _referred(phrase: Phrase, offers: Offers, is_definite: bool, has_noun: bool) -> Reading | None:
    values = offers.values
    if phrase.means("middle"):
        middle = values[(len(values) - 1) // 2 : len(values) // 2 + 1]
        return best_of(middle, "near_match") if len(values) > 2 else None
    place = next((at for meaning, at in _PLACES.items() if phrase.means(meaning)), None)
    if place is None and phrase.means("ordinal"):
        place = phrase.number - 1
    if place is not None:
        found = [values[place]] if -len(values) <= place < len(values) else []
        if offers.type in DATE_TYPES and phrase.means("ordinal") and not has_noun:
            # "The second" is sooner the offer that falls on the 2nd.
            found[:0] = [day for day in values if int(str(day)[8:]) == phrase.number]
        return best_of(found, "which_day") if found else None
    is_timed = offers.type == "time" or offers.type in DATE_TYPES
    if not (is_timed if phrase.means("earliest", "latest") else offers.type in NUMBER_TYPES):
        return None
    is_comparative = phrase.means("comparative")
    if is_comparative and len(values) != 2 and (not is_definite or len(values) == 1):
        return None  # "later" asks for another offer
    ranked = sorted(values, key=str if is_timed else float)
    if offers.type == "time" and str(values[0]) >= "18" and str(values[-1]) < "05":
        ranked.sort(key=lambda time: str(time) < "05")  # the list runs on past midnight
    if phrase.means("latest", "most"):
        ranked.reverse()
    return best_of(
        ranked[: len(values) // 2 + len(values) % 2 if is_comparative else 1], "near_match"
    )


def _by_value(
    reply: str, part: Sequence[Phrase], offers: Offers, context: Context
) -> Iterator[Pick]:
    """The offers that are named, provided that the part says nothing else."""
    picks = []
    at = 0
    for is_value, group in groupby(part, lambda phrase: _is_of_value(phrase, offers)):
        run = list(group)
        at += len(run)
        if not is_value:
            continue
        words = reply[run[0].start : run[-1].end]
        reading = matching_offer(words, offers.read(words), offers.values, offers.type, context)
        *value, last = phrases_in(words, "offers", context) or run
        if reading is None and value and last.means("one"):  # "the seven thirty one" is not 7:31
            words = words[: value[-1].end]
            reading = matching_offer(words, offers.read(words), offers.values, offers.type, context)
        if reading is None:
            return
        nouns = list(takewhile(lambda it: it.means("one"), part[at:]))
        span = Span(run[0].start, [*run, *nouns][-1].end)
        picks.append(Pick(span, "stated", reading, is_plain=True, is_named=True))
    yield from picks


def _is_of_value(phrase: Phrase, offers: Offers | None = None) -> bool:
    """Whether it is no word of choosing. Among texts, "large" and "first" may be part of one."""
    if offers is not None and phrase.means(*_REFERENCES):
        return True
    return phrase.meanings <= _OF_VALUES


def _with_stances(part: Sequence[Phrase], picks: Sequence[Pick], offers: Offers) -> list[Pick]:
    """`picks`, rejected where the words beside them say so, and as one where "or" joins them."""
    done: list[Pick] = []
    for at, pick in enumerate(picks):
        low = picks[at - 1].span.end if at else 0
        high = picks[at + 1].span.start if at + 1 < len(picks) else part[-1].end
        before = [phrase for phrase in part if low <= phrase.start < pick.span.start]
        after = [phrase for phrase in part if pick.span.end <= phrase.start < high]
        is_joined = bool(done) and any(phrase.means("or", "and") for phrase in before)
        if pick.stance == "stated" and (
            any(phrase.means("not") for phrase in before)
            or any(phrase.means("bad") for phrase in after)
            or (
                any(phrase.means("or") for phrase in before)
                and at
                and done[-1].stance == "rejected"
            )
        ):
            if is_joined and not any(phrase.means("not") for phrase in before):
                done[-1] = done[-1]._replace(stance="rejected")  # "the first and last are no good"
            pick = pick._replace(stance="rejected")
        is_choice = is_joined and (not offers.many or any(it.means("or") for it in before))
        if is_choice and pick.stance == done[-1].stance == "stated":
            earlier = done.pop()
            readings = [it for it in (earlier.reading, pick.reading) if it is not None]
            values = [v for it in readings for v in (it.value, *it.other_values) if v is not None]
            span = Span(earlier.span.start, pick.span.end)
            pick = pick._replace(span=span, reading=best_of(values, "choice") if values else None)
        done.append(pick)
    return done
