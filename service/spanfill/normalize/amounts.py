"""The types `number` and `money`."""

# ruff: noqa: SIM905  (word lists read better as text)

from fractions import Fraction
from typing import NamedTuple

from spanfill.normalize.context import SlotContext
from spanfill.normalize.exclusions import read_whole
from spanfill.normalize.numbers import MAX_DIGITS, Number, digits
from spanfill.normalize.reading import UNREADABLE, Reading
from spanfill.normalize.rules import Rules
from spanfill.normalize.spreads import (
    Spread,
    declare_span,
    declare_spread,
    read_amounts,
    share_scale,
)

rules = Rules()
rule, alias, phrases = rules.rule, rules.alias, rules.phrases

alias("signed", "[+|plus] <number:it>", "<ordinal:it>", "<large_ordinal:it>")
phrases("signed", {"none|nil": 0, "[a] single|once": 1, "both|twice": 2})


@rule("signed", "(-|minus|negative) <number>")
def negative(number: Number) -> Number:
    """'minus five'"""
    return -number


@rule("signed", "<digit:first> <digit:second> <decimals:rest>")
def digit_by_digit(first: int, second: int, rest: str) -> int:
    """'one two three'"""
    return digits(f"{first}{second}{rest}")


@rule("thousands_apart", "#digits [<thousands_apart:rest>]")
def thousands_apart(text: str, rest: str = "") -> str | None:
    return text + rest if len(text) == 3 and len(rest) < MAX_DIGITS else None


@rule("signed", "#digits <thousands_apart:rest>")
def spaced_thousands(text: str, rest: str) -> int | None:
    """'1 000 000'"""
    return digits(text + rest) if len(text) <= 3 else None


@rule("signed", "<digit:hundreds> <small:rest>")
def hundred_unsaid(hundreds: int, rest: int) -> int | None:
    """'three fifty'"""
    return hundreds * 100 + rest if hundreds and rest >= 10 else None


alias("signed", "<year:it>", "number <integer:it>")
declare_spread(rules, "numbers", "signed")
declare_span(rules, "number_span", "numbers")


def read_number(text: str, slot: SlotContext) -> Reading:
    """A cardinal, an ordinal, a decimal or a fraction."""
    return read_whole("number_span", text, slot, _resolve_number)


def _resolve_number(spread: Spread[Number], slot: SlotContext) -> Reading:
    return read_amounts(spread.kind, share_scale(spread.items))


class Money(NamedTuple):
    amount: Number
    currency: str | None  # an ISO 4217 code, or a name in `_BY_REGION`
    per: str | None = None


_EURO_REGIONS = "IE MT CY DE FR NL ES IT PT BE AT FI".split()
_DOLLARS = {region: region + "D" for region in "US CA AU NZ SG HK JM TT".split()}
# Names that several countries use: the locale's own currency if it has that name, else the first.
_BY_REGION = {
    "dollar": _DOLLARS,
    "cent": _DOLLARS | dict.fromkeys(_EURO_REGIONS, "EUR") | {"ZA": "ZAR"},
    "rupee": {"IN": "INR", "PK": "PKR", "LK": "LKR", "NP": "NPR"},
    "peso": {"MX": "MXN", "PH": "PHP"},
}
phrases(
    "currency",
    {
        "$|dollar|dollars|buck|bucks": "dollar",
        "£|gbp|[british] (pound|pounds) [sterling]|quid|sterling": "GBP",
        "€|eur|euro|euros": "EUR",
        "usd|(us|u s|american) ($|dollar|dollars)": "USD",
        "cad|(c|ca) $|canadian (dollar|dollars)": "CAD",
        "aud|(a|au) $|(australian|aussie) (dollar|dollars)": "AUD",
        "nzd|nz $|(nz|new zealand) (dollar|dollars)": "NZD",
        "sgd|s $|singapore (dollar|dollars)": "SGD",
        "hkd|hk $|hong kong (dollar|dollars)": "HKD",
        "¥|jpy|[japanese] yen": "JPY",
        "cny|rmb|yuan|renminbi": "CNY",
        "₹|inr|indian (rupee|rupees)": "INR",
        "rs|rupee|rupees": "rupee",
        "mxn|mexican (peso|pesos)": "MXN",
        "peso|pesos": "peso",
        "chf|[swiss] (franc|francs)": "CHF",
        "zar|rand": "ZAR",
        "aed|dirham|dirhams": "AED",
        "₦|ngn|naira": "NGN",
        "₩|krw|[korean] won": "KRW",
        "฿|thb|[thai] baht": "THB",
        "₺|turkish lira": "TRY",
        "₽|rub|rouble|roubles|ruble|rubles": "RUB",
        "₪|ils|shekel|shekels": "ILS",
        "₱|php": "PHP",
        "r $|brl|reais": "BRL",
        "sek|[swedish] kronor|swedish krona": "SEK",
        "nok|norwegian (krone|kroner)": "NOK",
        "dkk|danish (krone|kroner)": "DKK",
        "pln|zloty|zlotys": "PLN",
        "czk|koruna": "CZK",
        "huf|forint|forints": "HUF",
    },
)
phrases("coin", {"p|pee|pence|penny|pennies": "GBP", "c|¢|cent|cents": "cent"})
phrases("money", {"[a] fiver": Money(5, "GBP"), "[a] tenner": Money(10, "GBP")})


@rule("money", "<currency> <number>", "(<number> [of] [a]|a) <currency>", "<number>")
def sum_of_money(number: Number = 1, currency: str | None = None) -> Money:
    """'$12.50', 'forty quid', 'half a dollar'"""
    return Money(number, currency)


@rule("money", "<currency:sign> <number> <currency>")
def named_twice(sign: str, number: Number, currency: str) -> Money | None:
    """'$20 CAD', '£5 pounds'"""
    agree = sign == currency or currency in _BY_REGION.get(sign, {}).values()
    return Money(number, currency) if agree else None


@rule("money", "(<number>|a) <coin>")
def coins(coin: str, number: Number = 1) -> Money:
    """'50p'"""
    return Money(Fraction(number, 100), coin)


@rule("money", "(<integer>|a) <currency> [and] <integer:cents> [<coin>]")
def with_change(currency: str, cents: int, integer: int = 1, coin: str = "") -> Money | None:
    """'twelve pounds fifty', 'a dollar and ten cents'"""
    if coin and (coin == "GBP") != (currency == "GBP"):
        return None
    return Money(integer + Fraction(cents, 100), currency) if cents < 100 else None


@rule("money", "<small:whole> <small:cents> [<currency>]")
def shop_price(whole: int, cents: int, currency: str | None = None) -> Money | None:
    """'nineteen ninety nine'"""
    return Money(whole + Fraction(cents, 100), currency) if cents in (95, 99) else None


@rule("money", "<currency> <number> m", "<number> m <currency>")
def millions(currency: str, number: Number) -> Money:
    """'$1.5m'"""
    return Money(number * 10**6, currency)


@rule("euros", "#decimal")
def dotted_thousands(text: str) -> int | None:
    """'1.250', before a decimal comma"""
    whole, _, rest = text.partition(".")
    return digits(whole + rest) if len(rest) == 3 else None


alias("euros", "<numeral:it>")
phrases("euro", "€|eur|euro|euros")


@rule("money", "<euros> , <two_digits:cents> <euro>", "<euro> <euros> , <two_digits:cents>")
def decimal_comma(euros: int, cents: str) -> Money | None:
    """'12,50 €', '€1.250,50'"""
    return Money(euros + Fraction(int(cents), 100), "EUR") if len(cents) == 2 else None


@rule("money", "£ <decimal> p")
def with_pence(decimal: Number) -> Money:
    """'£12.50p'"""
    return Money(decimal, "GBP")


declare_spread(rules, "sums", "money")
phrases("per", {"each|apiece|pp|(per|a|/) (person|head)": "person"})
phrases(
    "per",
    {f"(per|a|an|/) {unit}": unit for unit in ("hour", "night", "day", "week", "month", "year")},
)
alias("price", "[[a] budget of] <sums:it> [/ -|[in] total]")


@rule("price", "(-|minus|negative) <money>")
def owed(money: Money) -> Spread[Money]:
    """'-$20'"""
    return Spread("one", (money._replace(amount=-money.amount),))


@rule("sums", "<small:whole> <small:cents> [<currency>]")
def open_price(whole: int, cents: int, currency: str | None = None) -> Spread[Money] | None:
    """'twelve fifty' is 12.50 or 1,250."""
    amounts = whole + Fraction(cents, 100), whole * 100 + cents
    offers = tuple(Money(amount, currency) for amount in amounts)
    return Spread("choice", offers) if cents >= 10 else None


@rule("price", "<sums> <per>")
def rate(sums: Spread[Money], per: str) -> Spread[Money]:
    """'£30 a head'"""
    return Spread(sums.kind, tuple(money._replace(per=per) for money in sums.items))


declare_span(rules, "money_span", "price")


def read_money(text: str, slot: SlotContext) -> Reading:
    """An amount, with its currency where the words name one."""
    return read_whole("money_span", text, slot, _resolve_money)


def _resolve_money(spread: Spread[Money], slot: SlotContext) -> Reading:
    region = slot.context.region
    codes = {_code(money.currency, region) for money in spread.items if money.currency}
    if len(codes) > 1:
        return UNREADABLE
    amounts = share_scale([money.amount for money in spread.items])
    details = {"currency": codes.pop() if codes else None, "per": spread.items[0].per}
    return read_amounts(spread.kind, amounts, {key: it for key, it in details.items() if it})


def _code(currency: str, region: str) -> str:
    codes = _BY_REGION.get(currency)
    return currency if codes is None else codes.get(region) or next(iter(codes.values()))
