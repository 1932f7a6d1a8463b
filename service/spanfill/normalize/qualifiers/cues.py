"""Find the stretches of an utterance that a language's `qualifiers.py` names.

They have a grammar of their own, since a cue only proposes: the type's reader decides what the
words mean. Its patterns see no articles, fillers or hedges. They see every comma, "^" at the start
and "." at the end of each sentence. A language gives rules to these symbols, where TYPE is a slot
type, and FAMILY is `time`, `date`, or `amount` for all the other types:

    TYPE_piece          a value, or words that belong together in one: "half past seven"
    TYPE_last_piece     the same, but only before a `pause`: "4 and my wife"
    date_offset         the same, but not in a slot that is the start or end of something
    not_TYPE            words that belong to something else: "7 pm" is no party size
    or, to, and         what joins two values into a choice or a range; `and` needs a `between`
    list                the middle of a longer choice, from its comma: ", 7:30 or"
    from, between       what opens a range
    but                 what joins two bounds: "after 6 but before 9"
    correction          "sorry, I mean"
    FAMILY_before       a `Qualifier` that stands before a value; TYPE_before adds to it
    FAMILY_after        one that stands after it; TYPE_after adds to it
    shift_before, shift_after    a `Qualifier` beside a length of time that moves a date or time
    change_verb         "more", "less" or "either"; the next `to` or weak bound gives a plain value
    total               what announces a whole amount, and so no weak change: "a table for"
    negation, not_negation, refusal    "can't"; "can't wait"; "is no good", after a bounded value
    negated_verb        what may follow the verb between a negation and a bound: get "there" until 7
    clause_end, pause   what ends a clause; what may follow a whole phrase
    part, not_part, past_part    a part of the day by its name; a greeting; "this morning"
    slot_name           a word of a slot's name, with the kinds of bound that the name implies
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from functools import cache
from typing import Any, Literal, NamedTuple

from spanfill.normalize.context import Context
from spanfill.normalize.grammar import Grammar
from spanfill.normalize.language import Language
from spanfill.normalize.qualifiers.neighbours import Neighbours
from spanfill.normalize.tokens import JOINT, Token
from spanfill.turns import Span

Bound = Literal["from", "above", "to", "below"]
_REACH = 10  # words to each side of a place, so that the work does not grow with the utterance


class Qualifier(NamedTuple):
    """What a cue does to the value beside it. "either" is a change whose direction is unclear."""

    kind: Bound | Literal["more", "less", "either"]
    # A weak bound ("from", "by") may be the slot's own preposition, and a weak change ("add") is
    # one only if something is known.
    weak: bool = False
    before_pause: bool = False  # "4 max", but not "4, max 2 hours"
    after_change_verb: bool = False  # "move it an hour back", but not "an hour back"


class Cue(NamedTuple):
    """The words from `first` up to `last`."""

    first: int
    last: int
    value: Any = None


@cache
def cue_grammar(language: Language) -> Grammar:
    """The language's qualifiers, compiled on first use."""
    return Grammar([language.module("qualifiers").rules])


@cache
def _neighbours(grammar: Grammar, type: str) -> tuple[Neighbours, Neighbours]:
    """Those within a type's pieces, and those within its qualifiers and joins."""
    pieces = [f"{type}_piece", f"{type}_last_piece", f"{type}_offset"]
    others = ["or", "to", "and", "correction", "from", "between"]
    others += [f"{type}_before", f"{type}_after"]
    if type not in ("date", "time"):
        others += ["amount_before", "amount_after"]
    return Neighbours(grammar, pieces), Neighbours(grammar, others)


def prepare(language: Language, types: Iterable[str]) -> None:
    """Build the tables that reading these types needs, so that no turn waits for them."""
    for type in types:
        _neighbours(cue_grammar(language), type)


class Cues:
    """An utterance as words. It is searched only where a question about it is asked."""

    def __init__(self, utterance: str, context: Context) -> None:
        self.utterance = utterance
        self._grammar = cue_grammar(context.language)
        self._units = _units_of_time(context.language)
        words = _words(utterance, context)
        self.keys, self._texts, self.starts, self.ends, _ = zip(*words, strict=True)
        self._found: dict[tuple[str, int, int], list[Cue]] = {}

    def within(self, span: Span) -> Cue:
        """The words that `span` touches."""
        first = bisect_right(self.ends, span.start)
        return Cue(first, max(bisect_left(self.starts, span.end), first))

    def is_quiet(self, words: Cue, type: str) -> bool:
        """Whether it is plain, without a search, that no cue for `type` touches `words`."""
        keys, (first, last, _) = self.keys, words
        pieces, others = _neighbours(self._grammar, type)
        if pieces.joins(keys, first) or pieces.joins(keys, last):
            return False
        if keys[last] == "," and self.starting("list", last):
            return False
        if type in ("date", "time") and self.has_length(words):
            return False
        places = [first - 1, first, last - 1, last]
        if type == "number" and last + 1 < len(keys):
            places.append(last + 1)  # "2 bedrooms or more"
        return not any(others.may_hold(keys, at) for at in places)

    def has_length(self, words: Cue) -> bool:
        """Whether a unit of time is in `words` or near them, so that they may be a shift."""
        return not self._units.isdisjoint(self.keys[max(words.first - 3, 0) : words.last + 4])

    def over(self, symbol: str, at: int) -> list[Cue]:
        """The cues of `symbol` that take in the word `at`, longest first."""
        keys, known = self.keys, self._grammar.vocabulary(symbol)
        if not 0 <= at < len(keys) or keys[at] not in known:
            return []
        low, high = at, at + 1
        while low > max(at - _REACH, 0) and keys[low - 1] in known:
            low -= 1
        while high < min(at + _REACH, len(keys)) and keys[high] in known:
            high += 1
        found = self._found.get((symbol, low, high))
        if found is None:
            run = keys[low:high], self._texts[low:high]
            matches = self._grammar.expressions([symbol], *run, range(high - low))
            found = [Cue(low + first, low + last, value) for _, first, last, value in matches]
            found.sort(key=lambda cue: cue.first - cue.last)
            self._found[symbol, low, high] = found
        return [cue for cue in found if cue.first <= at < cue.last]

    def starting(self, symbol: str, at: int) -> list[Cue]:
        """Those whose first word is `at`."""
        return [cue for cue in self.over(symbol, at) if cue.first == at]

    def ending(self, symbol: str, at: int) -> list[Cue]:
        """Those that end just before the word `at`."""
        return [cue for cue in self.over(symbol, at - 1) if cue.last == at]

    def all(self, symbol: str) -> list[Cue]:
        """Every cue of `symbol` in the utterance."""
        if (whole := (symbol, -1, -1)) not in self._found:
            known = self._grammar.vocabulary(symbol)
            places = (at for at, key in enumerate(self.keys) if key in known)
            self._found[whole] = [cue for at in places for cue in self.starting(symbol, at)]
        return self._found[whole]

    def change_before(self, at: int) -> str | None:
        """The direction of a change that has not named its new value before the word `at`."""
        for before in range(at - 1, max(at - 2 * _REACH, -1), -1):
            if self.keys[before] == "." or self.starting("to", before):
                break
            for verb in self.over("change_verb", before):
                return str(verb.value)
        return None


def _words(utterance: str, context: Context) -> list[Token]:
    lexicon, unseen = context.language.lexicon, _unseen(context.language)
    words = [Token("^", "", 0, 0, False)]
    hesitating = False
    for token in context.parser.tokens(utterance):
        last, key = words[-1], token.key
        if token.after_stop and last.key not in "^.":
            words.append(Token(".", "", last.end, last.end, False))
        if key == "," and hesitating:  # "before, um, 7"
            words.pop()
        elif key not in unseen:
            words.append(token._replace(key="-") if key == JOINT else token)
        hesitating = key in lexicon.fillers and words[-1].key == ","
    return [*words, Token(".", "", len(utterance), len(utterance), False)]


@cache
def _units_of_time(language: Language) -> frozenset[str]:
    vocabulary = language.grammar.vocabulary
    return vocabulary("length_part") - vocabulary("count") | vocabulary("unit")


@cache
def _unseen(language: Language) -> frozenset[str]:
    lexicon = language.lexicon
    return lexicon.articles | lexicon.fillers | lexicon.hedges_before | lexicon.hedges_after
