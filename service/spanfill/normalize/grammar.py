"""Named rules, and the parser that composes them.

A rule gives a symbol a pattern and a function that makes its value:

    @rule("clock", "<minutes> (past|after) <clock> [sharp]")
    def minutes_past(minutes, clock): ...

`(a|b)` is a choice and `[a]` is optional. `<symbol>` or `<symbol:name>` matches another symbol and
`#shape` a numeral; the function gets them by name (a numeral as `text`) if it has that parameter.
It returns None to decline. Where two rules match the same tokens, the one declared first wins.
No pattern may start with its own symbol.
"""

import inspect
from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cache
from itertools import count
from typing import Any, TypeVar

from spanfill.normalize import spelling
from spanfill.normalize.patterns import Node, Rule, expand, insert, link, reach
from spanfill.normalize.tokens import JOINT, Tokens, split

# The parser's work is bounded by this, so a span costs one pass over its characters and no more.
MAX_TOKENS = 64

_Action = TypeVar("_Action", bound=Callable[..., Any])
_Matches = dict[int, tuple[int, Any]]  # where a match ends -> its rule's rank, and its value
_Seen = dict[tuple[Node, int], _Matches]
# For each token: its key, its text, its bit, and the bits of the tokens from it and after it.
_Table = list[tuple[str, str, int, int, int]]

_ROOTS: dict[str, Node] = defaultdict(Node)
_ranks = count()


def rule(symbol: str, *patterns: str) -> Callable[[_Action], _Action]:
    """Declare the decorated function as a rule of `symbol`."""

    def declare(action: _Action) -> _Action:
        _declare(symbol, patterns, action, set(inspect.signature(action).parameters))
        return action

    return declare


def alias(symbol: str, *patterns: str) -> None:
    """Declare patterns whose value is that of their part named `it`."""
    _declare(symbol, patterns, None, {"it"})


def phrases(symbol: str, values: Mapping[str, Any] | str) -> None:
    """Declare patterns with fixed values, or one pattern whose value is just True."""
    for pattern, value in ({values: True} if isinstance(values, str) else values).items():
        _declare(symbol, (pattern,), None, set(), value)


def _declare(
    symbol: str,
    patterns: tuple[str, ...],
    action: Callable[..., Any] | None,
    parameters: set[str],
    constant: Any = None,
) -> None:
    rank = next(_ranks)
    for pattern in patterns:
        for steps in expand(pattern):
            node, names = insert(_ROOTS[symbol], steps, rank)
            arguments = tuple((name, at) for at, name in enumerate(names) if name in parameters)
            node.rules.append(Rule(rank, action, arguments, constant))
    _bits.cache_clear()
    _vocabulary.cache_clear()


@cache
def _bits() -> dict[str, int]:
    return link(dict(_ROOTS))


@cache
def _vocabulary(goal: str) -> frozenset[str]:
    """Every token that can occur in `goal`. Any other refuses a span without parsing it."""
    roots = dict(_ROOTS)
    return frozenset(word for node in reach(roots[goal], roots) for word in node.words)


def is_word_of(symbol: str, word: str) -> bool:
    """Whether `word` can occur in `symbol`."""
    return word in _vocabulary(symbol)


def parse(symbol: str, text: str) -> Any:
    """The value of `symbol` over the whole of `text`, or None."""
    tokens = split(text, MAX_TOKENS)
    if tokens is None:
        return None
    keys, texts = tokens
    vocabulary = _vocabulary(symbol)
    if vocabulary.issuperset(keys):
        return _parse(symbol, tokens)
    for at, key in enumerate(keys):
        if key not in vocabulary and key != JOINT:
            mended = spelling.mend(key, vocabulary)
            if mended is None:
                return None
            keys[at] = mended
    kept = [at for at, key in enumerate(keys) if key != JOINT]
    joined = _parse(symbol, Tokens([keys[at] for at in kept], [texts[at] for at in kept]))
    if joined is not None or len(kept) == len(keys):
        return joined
    return _parse(symbol, Tokens(["-" if key == JOINT else key for key in keys], texts))


def _parse(goal: str, tokens: Tokens) -> Any:
    bit_of = _bits()
    keys, texts = tokens
    rest = 1  # a bit that no token has, so that -1 is satisfied at the end too
    table: _Table = [("", "", 0, rest, rest)] * (len(keys) + 1)
    for at in reversed(range(len(keys))):
        bit = bit_of[keys[at]]
        table[at] = keys[at], texts[at], bit, rest | bit, rest
        rest |= bit
    return _whole(_ROOTS[goal], table, {})


def _whole(root: Node, table: _Table, seen: _Seen) -> Any:
    """The value of a symbol over all the tokens.

    Most spans are one plain thing under several symbols that could have been more: a date that
    could have been a range. If the best rule that may apply has one part, try that part alone.
    """
    key, _, bit, onward, rest = table[0]
    for first, inside, beyond, part, then in () if key in root.words else root.edges:
        if first & bit and inside & onward and beyond & rest:
            if then.rules and then.rules[0].rank == then.best:
                _, action, arguments, constant = then.rules[0]
                value = _whole(part, table, seen)
                if value is not None and action is not None:
                    value = action(**{name: value for name, _ in arguments})
                elif value is not None and not arguments:
                    value = constant
                if value is not None:
                    return value
            break
    matches = seen[root, 0] = _match(root, 0, table, seen)
    return matches[len(table) - 1][1] if len(table) - 1 in matches else None


def _match(root: Node, start: int, table: _Table, seen: _Seen) -> _Matches:
    """Every stretch from `start` that is the symbol of `root`."""
    matches: _Matches = {}
    paths: list[tuple[Node, int, tuple[Any, ...]]] = [(root, start, ())]
    while paths:
        node, at, values = paths.pop()
        for rank, action, arguments, value in node.rules:
            if at in matches and matches[at][0] <= rank:
                break
            if action is not None:
                named = {}
                for name, index in arguments:
                    named[name] = values[index]
                value = action(**named)
            elif arguments:
                value = values[arguments[0][1]]
            if value is not None:
                matches[at] = rank, value
        key, text, bit, onward, rest = table[at]
        if not bit:
            continue
        if key in node.words:
            paths.append((node.words[key], at + 1, (*values, text) if key[0] == "#" else values))
        for first, inside, beyond, part, then in node.edges:
            if first & bit and inside & onward and beyond & rest:
                found = seen.get((part, at))
                if found is None:
                    found = seen[part, at] = _match(part, at, table, seen)
                # The longest is popped first, so within one rule each part takes all it can.
                for end in sorted(found) if len(found) > 1 else found:
                    paths.append((then, end, (*values, found[end][1])))
    return matches
