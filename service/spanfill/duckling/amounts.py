"""The dimensions `number`, `ordinal`, `duration` and `amount-of-money`."""

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from typing import Any

from pydantic import JsonValue

from spanfill.duckling.candidates import Candidate
from spanfill.normalize import Context
from spanfill.normalize.amounts import Money
from spanfill.normalize.durations import SECONDS, Length, so_many
from spanfill.normalize.numbers import Number, plain
from spanfill.normalize.phrase import Phrase
from spanfill.normalize.rules import Rules
from spanfill.normalize.spreads import Kind, Spread, share_scale

rules = Rules()
rule, alias, phrases = rules.rule, rules.alias, rules.phrases

SYMBOLS = {
    "number_mention": "number",
    "ordinal_mention": "ordinal",
    "duration_mention": "duration",
    "money_mention": "amount-of-money",
}
_MINUS = re.compile(r"[\s(=:][-−]")  # and not the dash of "5-7"
FEW = 3  # as in Duckling
_FINER = {"year": "month", "month": "day", "week": "day", "day": "hour", "hour": "minute"}
# Duckling leaves "$" and "£" as they are, and does not guess whose dollars they are.
_UNITS = {
    "dollar": "$",
    "cent": "$",
    "GBP": "£",
    "rupee": "INR",
    "peso": "unknown",
    None: "unknown",
}
_COINS = frozenset(["p", "pence", "penny", "pennies", "c", "¢", "cent", "cents"])

alias("number_mention", "<number:it>")
alias("ordinal_mention", "<ordinal:it>", "<large_ordinal:it>")
alias("duration_mention", "[<about>] <rough_length:it>")
alias("rough_length", "<length:it>")


@rule("rough_length", "[a] few [more] <unit>")
def a_few(unit: tuple[int, str]) -> Length:
    """'a few minutes'"""
    return so_many(FEW, unit)


@rule("number_mention", "(minus|negative) <number>")
def negative(number: Number) -> Number:
    """'minus five'"""
    return -number


def number_value(number: Number) -> dict[str, JsonValue]:
    return {"type": "value", "value": plain(number)}


def duration_value(length: Length) -> dict[str, JsonValue]:
    """A whole number of the largest unit that allows one: an hour and a half is 90 minutes."""
    unit = length.unit.replace("night", "day")

    def in_unit(unit: str) -> Fraction:
        sizes = {**SECONDS, "year": 12 * SECONDS["month"]} if unit == "month" else SECONDS
        return Fraction(sum(amount * sizes[name] for amount, name in length.parts), sizes[unit])

    while in_unit(unit) % 1 and unit != "second":
        unit = _FINER.get(unit, "second")
    count = plain(in_unit(unit))
    normalized: JsonValue = {"value": plain(in_unit(unit) * SECONDS[unit]), "unit": "second"}
    return {"type": "value", "value": count, "unit": unit, unit: count, "normalized": normalized}


phrases("money_before", {"over|above|(more|greater) than|at least|(no|not) less than": "from"})
phrases(
    "money_before", {"under|below|(less|lower|cheaper) than|at most|up to|(no|not) more than": "to"}
)
phrases("money_after", {"or (more|over|above)": "from", "or (less|under|below)": "to"})


@rule("money_mention", "[<about>] <money>")
def one_sum(money: Money) -> Spread[Money]:
    """'about $20'"""
    return Spread("one", (money,))


@rule("money_mention", "[from|<about>] <money:low> (to|-) <money:high>")
@rule("money_mention", "between <money:low> (and|to|-) <money:high>")
def between_sums(low: Money, high: Money) -> Spread[Money] | None:
    """'10 to 20 dollars'"""
    named = {low.currency, high.currency} - {None}
    return Spread("range", (low, high)) if len(named) == 1 and low.amount < high.amount else None


@rule("money_mention", "<money_before:kind> <money>", "<money> <money_after:kind>")
def bounded_sum(kind: Kind, money: Money) -> Spread[Money] | None:
    """'under £50'"""
    return Spread(kind, (money,)) if money.currency else None


def money_value(sums: Spread[Money], keys: Sequence[str]) -> dict[str, JsonValue]:
    currency = next((money.currency for money in sums.items if money.currency), None)
    amounts = share_scale([money.amount for money in sums.items])
    unit = _UNITS.get(currency, currency)
    if "gbp" in keys:
        unit = "GBP"
    elif "buck" in keys or "bucks" in keys:
        unit = "unknown"
    elif keys[-1] in _COINS and (currency == "cent" or amounts[-1] < 1):
        unit, amounts = "cent", [amount * 100 for amount in amounts]
    ends: list[dict[str, Any]] = [{"value": plain(amount), "unit": unit} for amount in amounts]
    if sums.kind == "one":
        return {"type": "value", **ends[0]}
    names = ["from", "to"] if sums.kind == "range" else [sums.kind]
    return {"type": "interval", **dict(zip(names, ends, strict=True))}


def candidate(dim: str, phrase: Phrase, said: Any, context: Context) -> Candidate | None:
    """What a match of one of `SYMBOLS` offers, or None where it is only ordinary words."""
    false_amounts = context.language.module("false_amounts")
    start, end = phrase.start, phrase.end
    if dim == "duration":
        value = partial(duration_value, said)
        return None if false_amounts.is_no_duration(phrase) else Candidate(start, end, dim, value)
    if dim == "amount-of-money":
        is_bare = not any(money.currency for money in said.items)
        if false_amounts.is_no_money(phrase) or (is_bare and false_amounts.is_no_number(phrase)):
            return None
        return Candidate(start, end, dim, partial(money_value, said, phrase.keys), is_bare)
    if dim == "ordinal" and false_amounts.is_no_ordinal(phrase):
        return None
    if dim == "number":
        if false_amounts.is_no_number(phrase):
            return None
        if _MINUS.fullmatch(phrase.text[max(start - 2, 0) : start].rjust(2)):
            start, said = start - 1, -said
    return Candidate(start, end, dim, partial(number_value, said))
