"""Whole numbers below a hundred as words and ordinals."""

_UNITS = (  # noqa: SIM905
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
).split()
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_IRREGULAR_ORDINALS = {
    "one": "first",
    "two": "second",
    "three": "third",
    "five": "fifth",
    "eight": "eighth",
    "nine": "ninth",
    "twelve": "twelfth",
    "twenty": "twentieth",
    "thirty": "thirtieth",
}


def spell(number: int, style: str) -> str:
    """`number` as "3" (no style), "three" (w), "3rd" (o) or "third" (wo, up to 39)."""
    if not style:
        return str(number)
    tens, units = divmod(number, 10)
    if style == "o":
        suffix = "th" if tens == 1 else {1: "st", 2: "nd", 3: "rd"}.get(units, "th")
        return f"{number}{suffix}"
    words = [_UNITS[number]] if tens < 2 else [_TENS[tens - 2]]
    if tens >= 2 and units:
        words.append(_UNITS[units])
    if style == "wo":
        words[-1] = _IRREGULAR_ORDINALS.get(words[-1], words[-1] + "th")
    return " ".join(words)
