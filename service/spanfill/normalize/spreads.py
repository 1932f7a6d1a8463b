"""Wording that every type shares: choices, ranges, bounds, corrections and lead-ins."""

from collections.abc import Mapping, Sequence
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from spanfill.normalize.grammar import alias, phrases, rule
from spanfill.normalize.numbers import Number, Scaled, plain
from spanfill.normalize.reading import UNREADABLE, Reading, Value, best_of

MAX_OFFERS = 7
DENIAL = "not|instead of|rather than"  # as a pattern of the grammar, and as a regular expression
_Item = TypeVar("_Item")
Kind = Literal["one", "choice", "range", "from", "above", "to", "below"]


class Spread(NamedTuple, Generic[_Item]):
    """One item, several on offer, the two ends of a range, or the one end of an open range."""

    kind: Kind
    items: tuple[_Item, ...]


phrases("until", "to|-|till|til|until|untill|through [to|until]|thru|up (to|until|till)")
phrases("or", "or [maybe|possibly|perhaps|else] [even]|maybe|possibly|perhaps|/")
phrases("or", "[or] (otherwise|if not|failing that)")
phrases("lead", "maybe|perhaps|possibly|probably|[lets] say|i (think|guess)|make (it|that)|how")
phrases("lead", "ok|okay|yes|yeah|well|so|just|only|actually|for|its|it is|thats|what")
phrases("lead", "near|nearly|close to|towards|anywhere|a (bit|little)|something|anything")
phrases("tail", "or so|or thereabouts|maybe|perhaps|probably|i (think|guess)|thank you|then|only")
phrases(
    "tail",
    "if possible|instead|give or take|odd|inclusive|or something|[would be|is] (fine|good|great)",
)
phrases("rather", "[no] (sorry|i mean|actually|wait|make (it|that))|no|or rather|sorry i mean")
phrases("amount_before", {"at least|[a] (minimum|min) [of]|(no|not) (less|fewer) than": "from"})
phrases("amount_before", {"from|starting (at|from)|upwards of": "from"})
phrases("amount_before", {"(more|greater|longer) than|over|above|>": "above"})
phrases("amount_before", {"at most|[a] (maximum|max) [of]|up to|upto|within": "to"})
phrases("amount_before", {"(no|not) (more|longer) than|not over": "to"})
phrases("amount_before", {"(less|fewer) than|under|below|<": "below"})
phrases("amount_after", {"or (more|over|above|longer)|and (up|over|above)|+|plus": "from"})
phrases("amount_after", {"minimum|min|at least": "from"})
phrases("amount_after", {"or (less|fewer|under|below)|max|maximum|tops|at most": "to"})


def declare_spread(symbol: str, item: str, bounds: str = "amount") -> None:
    """Make `symbol` a `Spread` of `item`. `bounds` names the words for an open range."""
    first, last, offers = f"<{item}:first>", f"<{item}:last>", f"{symbol}_offers"

    @rule(symbol, first)
    def one(first: Any) -> Spread[Any]:
        return Spread("one", (first,))

    @rule(offers, f"{first} <or> {last}", f"{first} [,|<or>] <{offers}:rest>")
    def offer(first: Any, last: Any = None, rest: tuple[Any, ...] = ()) -> Any:
        return (first, *(rest or [last])) if len(rest) < MAX_OFFERS else None

    @rule(symbol, f"[either] <{offers}:items>")
    def choice(items: tuple[Any, ...]) -> Spread[Any]:
        return Spread("choice", items)

    @rule(symbol, f"[from] {first} <until> {last}", f"[in] between {first} (and|to|-) {last}")
    def closed(first: Any, last: Any) -> Spread[Any]:
        return Spread("range", (first, last))

    @rule(symbol, f"<{bounds}_before:low> {first} [but|and] <{bounds}_before:high> {last}")
    def both_bounds(low: Kind, first: Any, high: Kind, last: Any) -> Spread[Any] | None:
        ends = {("from", "to"): (first, last), ("to", "from"): (last, first)}.get((low, high))
        return Spread("range", ends) if ends else None

    @rule(symbol, f"<{bounds}_before:kind> {first} <{bounds}_after:again>")
    def bound_said_twice(kind: Kind, first: Any, again: Kind) -> Spread[Any] | None:
        return Spread(kind, (first,)) if kind == again else None

    @rule(symbol, f"<{bounds}_before:kind> {first}", f"[from] {first} <{bounds}_after:kind>")
    def bounded(kind: Kind, first: Any) -> Spread[Any]:
        return Spread(kind, (first,))


def declare_span(symbol: str, core: str) -> None:
    """Make `symbol` a whole span: `core`, with the harmless words and corrections around it."""
    it, other = f"<{core}:it>", f"<{core}:other>"
    alias(symbol, f"[<lead> [<lead>]] {it} [<tail>]")
    alias(symbol, f"{it} ({DENIAL}) {other}", f"not {other} (, [but]|but) {it}")
    alias(symbol, f"{other} <rather> {it}")


def share_scale(amounts: Sequence[Number]) -> list[Number]:
    """In "2 to 3 thousand" both are thousands."""
    last = amounts[-1]
    if not isinstance(last, Scaled):
        return list(amounts)
    return [amount * last.scale if amount * last.scale < last else amount for amount in amounts]


def read_amounts(
    kind: Kind,
    amounts: Sequence[Number],
    details: Mapping[str, Value] | None = None,
) -> Reading:
    """The reading of a spread of numbers."""
    values = [plain(amount) for amount in amounts]
    if kind in ("one", "choice"):
        return best_of(values, "choice", details)
    if kind == "range" and amounts[0] > amounts[-1]:
        return UNREADABLE
    low = None if kind in ("to", "below") else values[0]
    high = None if kind in ("from", "above") else values[-1]
    return Reading(range=(low, high), details=details or {})
