"""The one reader of numbers, in digits or words, that every other rule builds on.

Symbols: `small` (0 to 99 in words), `integer`, `ordinal`, and `number` for any amount not below 0.
"""

# ruff: noqa: SIM905  (word lists read better as text)

from fractions import Fraction

from spanfill.normalize.reading import NoValueError
from spanfill.normalize.rules import Rules

rules = Rules()
rule, alias, phrases = rules.rule, rules.alias, rules.phrases

Number = int | Fraction
UNITS = "one two three four five six seven eight nine".split()
TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split()
TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()

# JSON readers hold numbers as doubles, which are exact only below about 9e15.
_TOO_LARGE = 10**15
# Every rule that makes a list has a limit. Without one, the stretches it matches grow as a square.
MAX_DIGITS = 20
_IRREGULAR_ORDINALS = {
    "one": "first",
    "two": "second",
    "three": "third",
    "five": "fifth",
    "eight": "eighth",
    "nine": "ninth",
    "twelve": "twelfth",
    "ty": "tieth",
}


class Scaled(int):
    """A number that ended in a word like "thousand", which "2 to 3 thousand" lends to the 2."""

    scale: int


def plain(number: Number) -> int | float:
    """`number` as JSON holds it."""
    if not -_TOO_LARGE < number < _TOO_LARGE:
        raise NoValueError("out_of_range")
    return int(number) if number.denominator == 1 else float(number)


def _ordinal_words(words: str) -> str:
    for cardinal, ordinal in _IRREGULAR_ORDINALS.items():
        if words.endswith(cardinal):
            return words.removesuffix(cardinal) + ordinal
    return words + "th"


def _spelled() -> dict[str, int]:
    values = {word: value for value, word in enumerate(["zero", *UNITS, *TEENS])}
    for tens, word in enumerate(TENS, 2):
        values[word] = tens * 10
        for unit, last in enumerate(UNITS, 1):
            values[f"{word} {last}"] = values[word + last] = tens * 10 + unit
    return values


SPELLED = _spelled()
phrases("small", SPELLED | {"nought": 0})
phrases(
    "small_ordinal", {_ordinal_words(words): value for words, value in SPELLED.items() if value}
)
phrases("digit", {"zero|oh|o|nought": 0} | {word: value for value, word in enumerate(UNITS, 1)})
phrases("scale", {"thousand|k|grand": 10**3, "million|mil|mn": 10**6, "billion|bn": 10**9})
phrases("scale", {"trillion": 10**12, "lakh|lakhs": 10**5, "crore|crores": 10**7})
phrases(
    "fraction",
    {
        "[a|one] half": Fraction(1, 2),
        "[a|one] quarter": Fraction(1, 4),
        "three (quarters|quarter|fourths)": Fraction(3, 4),
        "(a|one) third": Fraction(1, 3),
        "two thirds": Fraction(2, 3),
        "(an|one) eighth": Fraction(1, 8),
    },
)
phrases("parts_of_one", {"fifths": 5, "sixths": 6, "eighths": 8, "tenths": 10})


@rule("fraction", "<small> <parts_of_one>")
def spoken_fraction(small: int, parts_of_one: int) -> Fraction:
    """'two fifths'"""
    return Fraction(small, parts_of_one)


@rule("numeral", "#digits")
def digits(text: str) -> int:
    """'25'. A long run is cut short: it is out of range either way, and `int` has a limit."""
    return int(text if len(text) < 20 else text.lstrip("0")[:20] or "0")


@rule("decimal", "#decimal", "#grouped")
def decimal(text: str) -> Number:
    """'12.50', '1,250'"""
    whole, _, part = text.replace(",", "").partition(".")
    part = part[:20]
    return digits(whole or "0") + (Fraction(int(part), 10 ** len(part)) if part else 0)


@rule("hundreds", "[<small:count>|<numeral:count>|a] hundred [[and] <small:rest>]")
@rule("hundreds", "<numeral:count> hundred [and] <numeral:rest>")
def hundreds(count: int = 1, rest: int | None = None) -> int | None:
    """'two hundred and five', 'fifteen hundred'"""
    if (rest or 0) >= 100:
        return None
    return _scaled(count, 100) if rest is None else count * 100 + rest


alias("integer", "<numeral:it>", "<small:it>", "<hundreds:it>")


@rule("integer", "#grouped")
def grouped(text: str) -> int | None:
    """'1,250'"""
    return None if "." in text else int(decimal(text))


@rule(
    "integer",
    "(<numeral:count>|<small:count>|<hundreds:count>|a) <scale> [[and] <integer:rest>]",
    "(<decimal:count>|<mixed:count>|<fraction:count> [of] [a]) <scale>",
)
def thousands(scale: int, count: Number = 1, rest: int | None = None) -> int | None:
    """'three thousand and one', '1.5k', 'half a million'"""
    if (count * scale).denominator != 1 or (rest or 0) >= scale:
        return None
    return _scaled(count, scale) if rest is None else int(count * scale) + rest


def _scaled(count: Number, scale: int) -> Scaled:
    number = Scaled(count * scale)
    number.scale = scale
    return number


phrases(
    "integer", {"thousand": 1000, "million": 10**6, "[a] half [a] dozen": 6, "[a] bakers dozen": 13}
)


@rule("integer", "[a] couple [of] <round:scale>")
def a_couple_of(scale: int) -> int:
    """'a couple hundred'"""
    return 2 * scale


phrases("round", {"dozen": 12, "hundred": 100})
alias("round", "<scale:it>")


@rule("integer", "(a|one) <round:scale> and a half")
def and_a_half(scale: int) -> int:
    """'a million and a half'"""
    return scale * 3 // 2


@rule("integer", "[<small:count>|<numeral:count>|<mixed:count>|a] dozen")
def dozens(count: Number = 1) -> int | None:
    """'two dozen'"""
    return None if 12 * count % 1 else _scaled(count, 12)


@rule("decimals", "<digit> [<decimals>]")
def spoken_digits(digit: int, decimals: str = "") -> str | None:
    """'one four', after 'point'"""
    return f"{digit}{decimals}" if len(decimals) < MAX_DIGITS else None


@rule("decimals", "<small>", "#digits")
def digits_together(small: int = 0, text: str = "") -> str:
    """'twenty five', after 'point'"""
    return text or str(small)


@rule("mixed", "[<small:whole>|<numeral:whole>|<hundreds:whole>|oh] point <decimals>")
def point(decimals: str, whole: int = 0) -> Number:
    """'three point one four'"""
    return decimal(f"{whole}.{decimals}")


@rule("fraction", "#slashed")
def slashed(text: str) -> Fraction | None:
    """'3/4'"""
    above, below = map(digits, text.split("/"))
    return Fraction(above, below) if 0 < above < below <= 16 else None


@rule(
    "mixed",
    "(<small:whole>|<numeral:whole>|<hundreds:whole>) and <fraction>",
    "<numeral:whole> <fraction>",
)
def and_a_fraction(whole: int, fraction: Fraction) -> Number:
    """'two and a half', '1 1/2'"""
    return whole + fraction


alias("number", "<integer:it>", "<decimal:it>", "<mixed:it>", "<fraction:it>")
phrases("number", {"[a] (couple|pair) [of]": 2})


@rule("number", "<integer> point <decimals>")
def large_point(integer: int, decimals: str) -> Number:
    """'two thousand and one point five'"""
    return point(decimals, integer)


alias("ordinal", "<small_ordinal:it>")


@rule("ordinal", "#ordinal")
def written_ordinal(text: str) -> int:
    """'21st'"""
    return digits(text[:-2].rstrip("'"))


alias("ordinal", "<numeral:it> (st|nd|rd|th)")


@rule("ordinal", "<small> [-] #ordinal")
def half_written_ordinal(small: int, text: str) -> int | None:
    """'twenty 1st', as recognizers write it"""
    unit = written_ordinal(text)
    return small + unit if small >= 20 and small % 10 == 0 and 0 < unit < 10 else None


@rule("large_ordinal", "<integer> [and] <small_ordinal>")
def past_a_hundred(integer: int, small_ordinal: int) -> int | None:
    """'a hundred and first'"""
    return integer + small_ordinal if integer and integer % 100 == 0 else None


phrases("scale_ordinal", {"hundredth": 100, "thousandth": 10**3, "millionth": 10**6})


@rule("large_ordinal", "[<integer>] <scale_ordinal>")
def round_ordinal(scale_ordinal: int, integer: int = 1) -> int:
    """'two hundredth', 'one thousand two hundredth'"""
    last = integer % 100 if scale_ordinal == 100 else integer
    return integer - last + last * scale_ordinal
