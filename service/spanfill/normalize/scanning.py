"""Find a symbol anywhere in running text, where `grammar.parse` reads one whole span."""

from collections.abc import Iterator, Sequence
from typing import Any

from spanfill.normalize.grammar import _ROOTS, _bits, _match, _Seen, _Table
from spanfill.normalize.tokens import _TOKEN, Tokens

# Each window is searched by itself, which keeps the time linear and the recursion shallow.
_LONGEST = 20  # tokens; a longer stretch may be missed


def pieces(folded: str) -> Iterator[tuple[str, int, int]]:
    """The shape and place of each word, numeral and sign of a folded text."""
    for found in _TOKEN.finditer(folded):
        if not found[0].isspace():
            yield str(found.lastgroup), found.start(), found.end()


def is_known(key: str) -> bool:
    """Whether any rule has this token."""
    return key in _bits()


def scan(symbols: Sequence[str], tokens: Tokens) -> Iterator[tuple[str, int, int, Any]]:
    """Every stretch of known tokens that is one of `symbols`, with its value."""
    for offset in range(0, len(tokens.keys), _LONGEST):
        window = slice(offset, offset + 2 * _LONGEST)
        table = _table(tokens.keys[window], tokens.texts[window])
        seen: _Seen = {}
        for start in range(min(_LONGEST, len(table) - 1)):
            for symbol in symbols:
                for end, (_, value) in _match(_ROOTS[symbol], start, table, seen).items():
                    yield symbol, offset + start, offset + end, value


def _table(keys: list[str], texts: list[str]) -> _Table:
    bit_of = _bits()
    rest = 1
    table: _Table = [("", "", 0, rest, rest)]
    for key, text in zip(reversed(keys), reversed(texts), strict=True):
        table.append((key, text, bit_of[key], rest | bit_of[key], rest))
        rest |= bit_of[key]
    return table[::-1]
