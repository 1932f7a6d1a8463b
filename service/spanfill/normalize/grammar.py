"""A language's rules, compiled. Its one operation finds every expression in a row of tokens."""

import inspect
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count
from typing import Any

from spanfill.normalize.patterns import Node, Rule, expand, insert, link, reach
from spanfill.normalize.rules import Rules
from spanfill.normalize.tokens import fold

_Matches = dict[int, tuple[int, Any]]  # where a match ends -> its rule's rank, and its value
_Seen = dict[tuple[Node, int], _Matches]
# For each token: its key, its text, its bit, and the bits of the tokens from it and after it.
_Table = list[tuple[str, str, int, int, int]]


class Grammar:
    """Lists of rules in a stated order: where two match the same tokens, the earlier wins."""

    def __init__(self, rules: Iterable[Rules]) -> None:
        roots: dict[str, Node] = defaultdict(Node)
        self.accented: set[str] = set()  # the words that folding changed, as the rules spell them
        ranks = count()
        for symbol, patterns, action, constant in chain.from_iterable(rules):
            parameters = inspect.signature(action).parameters if action else ["it"]
            for pattern, rank in zip(patterns, ranks, strict=False):
                if not pattern.isascii():
                    self.accented.update(w for steps in expand(pattern) for w in steps)
                for steps in expand(fold(pattern).replace("'", "")):
                    node, names = insert(roots[symbol], steps, rank)
                    named = tuple((name, at) for at, name in enumerate(names) if name in parameters)
                    node.rules.append(Rule(rank, action, named, constant))
        defined = set(roots)
        self._bits = link(roots)
        self.roots = dict(roots)
        self.undefined = frozenset(roots.keys() - defined)  # symbols that are used and have no rule
        self.words = self._bits.keys()
        self._vocabularies: dict[str, frozenset[str]] = {}

    def vocabulary(self, symbol: str) -> frozenset[str]:
        """Every token that can occur in `symbol`."""
        if symbol not in self._vocabularies:
            nodes = reach(self.roots[symbol], self.roots) if symbol in self.roots else []
            self._vocabularies[symbol] = frozenset(word for node in nodes for word in node.words)
        return self._vocabularies[symbol]

    def expressions(
        self,
        symbols: Sequence[str],
        keys: Sequence[str],
        texts: Sequence[str],
        starts: Iterable[int],
    ) -> Iterator[tuple[str, int, int, Any]]:
        """Each stretch from one of `starts` that is one of `symbols`: its symbol, ends and value.

        Every key must be among `words`.
        """
        rest = 1  # a bit that no token has, so that -1 is satisfied at the end too
        table: _Table = [("", "", 0, rest, rest)] * (len(keys) + 1)
        for at in reversed(range(len(keys))):
            bit = self._bits[keys[at]]
            table[at] = keys[at], texts[at], bit, rest | bit, rest
            rest |= bit
        seen: _Seen = {}
        for start in starts:
            for symbol in symbols:
                if root := self.roots.get(symbol):
                    for end, (_, value) in _match(root, start, table, seen).items():
                        yield symbol, start, end, value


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
