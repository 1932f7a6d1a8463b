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
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple, TypeVar

from spanfill.normalize import spelling
from spanfill.normalize.tokens import JOINT, Tokens, split

# The parser's work is bounded by this, so a span costs one pass over its characters and no more.
MAX_TOKENS = 64

_Action = TypeVar("_Action", bound=Callable[..., Any])
_Matches = dict[int, tuple[int, Any]]  # where a match ends -> its rule's rank, and its value


class _Rule(NamedTuple):
    rank: int
    action: Callable[..., Any] | None  # None for a phrase, whose value is `constant`
    arguments: tuple[tuple[str, int], ...]  # parameter -> index among the matched values
    constant: Any = None


@dataclass(slots=True)
class _Node:
    """A symbol's patterns share their beginnings in a trie, so each token is looked up once."""

    words: dict[str, "_Node"] = field(default_factory=dict)
    symbols: dict[str, "_Node"] = field(default_factory=dict)
    rules: list[_Rule] = field(default_factory=list)


_ROOTS: dict[str, _Node] = {}
_RANKS: dict[str, int] = {}


def rule(symbol: str, *patterns: str) -> Callable[[_Action], _Action]:
    """Declare the decorated function as a rule of `symbol`."""

    def declare(action: _Action) -> _Action:
        parameters = inspect.signature(action).parameters
        rank = _next_rank(symbol)
        for pattern in patterns:
            for steps in _expand(pattern):
                node, names = _insert(symbol, steps)
                wanted = tuple((name, at) for at, name in enumerate(names) if name in parameters)
                node.rules.append(_Rule(rank, action, wanted))
        return action

    return declare


def alias(symbol: str, *patterns: str) -> None:
    """Declare patterns whose value is that of their part named `it`."""
    rule(symbol, *patterns)(lambda it: it)


def phrases(symbol: str, values: Mapping[str, Any] | str) -> None:
    """Declare patterns with fixed values, or one pattern whose value does not matter."""
    rank = _next_rank(symbol)
    for pattern, value in ({values: True} if isinstance(values, str) else values).items():
        for steps in _expand(pattern):
            _insert(symbol, steps)[0].rules.append(_Rule(rank, None, (), value))


def parse(symbol: str, text: str) -> Any:
    """The value of `symbol` over the whole of `text`, or None."""
    tokens = split(text, MAX_TOKENS)
    if tokens is None:
        return None
    keys, vocabulary = tokens.keys, _vocabulary(symbol)
    jointed = False
    for at, key in enumerate(keys):
        if key == JOINT:
            jointed = True
        elif key not in vocabulary:
            mended = spelling.mend(key, vocabulary)
            if mended is None:
                return None
            keys[at] = mended
    if not jointed:
        return _parse(symbol, tokens)
    kept = [at for at, key in enumerate(keys) if key != JOINT]
    joined = _parse(symbol, Tokens([keys[at] for at in kept], [tokens.texts[at] for at in kept]))
    if joined is not None:
        return joined
    return _parse(symbol, Tokens(["-" if key == JOINT else key for key in keys], tokens.texts))


def _parse(goal: str, tokens: Tokens) -> Any:
    keys = [*tokens.keys, ""]
    whole = _match(goal, 0, keys, tokens.texts, {}, _starters()).get(len(tokens.keys))
    return None if whole is None else whole[1]


def _match(
    symbol: str,
    start: int,
    keys: list[str],
    texts: list[str],
    seen: dict[tuple[str, int], _Matches],
    starters: Mapping[str, frozenset[str]],
) -> _Matches:
    """Every stretch from `start` that is a `symbol`."""
    matches: _Matches = {}
    paths: list[tuple[_Node, int, tuple[Any, ...]]] = [(_ROOTS[symbol], start, ())]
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
            if value is not None:
                matches[at] = rank, value
        key = keys[at]
        if key in node.words:
            paths.append((node.words[key], at + 1, (*values, texts[at]) if "#" in key else values))
        for part in node.symbols:
            if key in starters[part]:
                found = seen.get((part, at))
                if found is None:
                    found = seen[part, at] = _match(part, at, keys, texts, seen, starters)
                # The longest is popped first, so within one rule each part takes all it can.
                for end in sorted(found) if len(found) > 1 else found:
                    paths.append((node.symbols[part], end, (*values, found[end][1])))
    return matches


@cache
def _starters() -> dict[str, frozenset[str]]:
    """The tokens that each symbol can start with. Parsing begins after every rule is declared."""

    @cache
    def of(symbol: str) -> frozenset[str]:
        root = _ROOTS[symbol]
        return frozenset(root.words).union(*map(of, root.symbols))

    return {symbol: of(symbol) for symbol in _ROOTS}


@cache
def _vocabulary(goal: str) -> frozenset[str]:
    """Every token that can occur in `goal`. Any other refuses a span without parsing it."""
    words: set[str] = set()
    reached = {goal}
    nodes = [_ROOTS[goal]]
    while nodes:
        node = nodes.pop()
        words.update(node.words)
        nodes += [*node.words.values(), *node.symbols.values()]
        nodes += [_ROOTS[symbol] for symbol in node.symbols.keys() - reached]
        reached.update(node.symbols)
    return frozenset(words)


def _next_rank(symbol: str) -> int:
    _RANKS[symbol] = _RANKS.get(symbol, 0) + 1
    return _RANKS[symbol]


def _insert(symbol: str, steps: tuple[str, ...]) -> tuple[_Node, list[str]]:
    """The node at the end of `steps`, and the names of the values met on the way."""
    node = _ROOTS.setdefault(symbol, _Node())
    names = []
    for step in steps:
        if step.startswith("<") and step.endswith(">"):
            part, _, name = step[1:-1].partition(":")
            names.append(name or part)
            node = node.symbols.setdefault(part, _Node())
        else:
            if step.startswith("#"):
                names.append("text")
            node = node.words.setdefault(step, _Node())
    return node, names


def _expand(pattern: str) -> list[tuple[str, ...]]:
    """Every sequence of steps that `pattern` allows, but for the empty one."""
    return [steps for steps in _choices(iter(re.findall(r"[][()|]|[^][()|\s]+", pattern))) if steps]


def _choices(pieces: Iterator[str]) -> list[tuple[str, ...]]:
    done: list[tuple[str, ...]] = []
    growing: list[tuple[str, ...]] = [()]
    for piece in pieces:
        if piece in ")]":
            break
        if piece == "|":
            done += growing
            growing = [()]
            continue
        endings = _choices(pieces) if piece in "([" else [(piece,)]
        if piece == "[":
            endings.append(())
        growing = [steps + ending for steps in growing for ending in endings]
    return done + growing
