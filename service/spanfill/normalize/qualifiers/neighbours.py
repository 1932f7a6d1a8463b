"""Which words can stand side by side in a cue. Most spans have no such word beside them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence, Set

from spanfill.normalize.grammar import Grammar
from spanfill.normalize.patterns import Node


class Neighbours:
    """The pairs of words in some symbols, and the words that are one of them alone."""

    def __init__(self, grammar: Grammar, symbols: Iterable[str]) -> None:
        self._roots = grammar.roots
        self._followers: dict[str, set[str]] = defaultdict(set)
        self._edges: dict[str, tuple[set[str], set[str], set[str]]] = {}
        self._alone = {word for symbol in symbols for word in self._edges_of(symbol)[2]}

    def joins(self, keys: Sequence[str], at: int) -> bool:
        """Whether a cue may hold both the word `at` and the one before it."""
        return 0 < at < len(keys) and keys[at] in self._followers.get(keys[at - 1], ())

    def may_hold(self, keys: Sequence[str], at: int) -> bool:
        """Whether a cue may hold the word `at`."""
        return keys[at] in self._alone or self.joins(keys, at) or self.joins(keys, at + 1)

    def _edges_of(self, symbol: str) -> tuple[set[str], set[str], set[str]]:
        """The words that a symbol can start with, end with, and consist of."""
        if symbol not in self._edges:
            self._edges[symbol] = first, last, alone = set(), set(), set()
            for starts, ends, whole, then in self._steps(self._roots.get(symbol, Node())):
                first |= starts
                alone |= whole if then.rules else set()
                self._walk(then, ends, last)
        return self._edges[symbol]

    def _steps(self, node: Node) -> list[tuple[Set[str], Set[str], Set[str], Node]]:
        words = [({word}, {word}, {word}, then) for word, then in node.words.items()]
        return [*words, *((*self._edges_of(name), then) for name, then in node.symbols.items())]

    def _walk(self, node: Node, before: Set[str], last: set[str]) -> None:
        if node.rules:
            last |= before
        for starts, ends, _, then in self._steps(node):
            for word in before:
                self._followers[word] |= starts
            self._walk(then, ends, last)
