"""Where every reader puts what it finds, so that all formats get the same checks."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager

from spanfill.data.labels import Label, cuts_a_word, locate, name_key, trimmed
from spanfill.data.problems import (
    Problem,
    Severity,
    UnreadableError,
    listed,
    origin_of,
    quoted,
)
from spanfill.turns import MAX_UTTERANCE_CHARS, LabelledTurn, Span

MAX_ERRORS_PER_FILE = 10_000


class _TooManyErrorsError(Exception):
    """Ends the reading of a file that is plainly not what its name says."""


class Dataset:
    """The turns of some files, with their word lists and problems.

    Given a domain's `slots`, labels take the domain's spelling and any other label is an error.
    """

    def __init__(self, slots: Collection[str] | None = None, *, unlabelled: bool = False) -> None:
        self.unlabelled = unlabelled  # the turns are yet to be labelled, so labels are not read
        self.turns: list[LabelledTurn] = []
        self.problems: list[Problem] = []
        self.synonyms: dict[str, list[str]] = defaultdict(list)  # by the value that they mean
        self.lookups: dict[str, list[str]] = defaultdict(list)  # by entity
        self.entity_of: dict[str, str] = {}  # for the slots that are an entity's role
        self.list_origins: list[tuple[str, str, str]] = []  # ("synonym" or "lookup", name, origin)
        self.file = ""  # the one being read
        self._errors_in_file = 0
        self._row_name = ""
        self._slots = slots
        self._slot_by_key = {name_key(slot): slot for slot in slots or ()}
        self._slot_names = listed(slots or ())
        self._reported: set[tuple[str, str, str]] = set()

    @contextmanager
    def reading_file(self, name: str) -> Iterator[None]:
        """Take in one file, which must give something: turns, word lists or errors."""
        self.file, self._errors_in_file = name, 0
        before = len(self.turns), len(self.list_origins)
        try:
            with self.reading():
                yield
        except _TooManyErrorsError:
            message = f"reading stops at {MAX_ERRORS_PER_FILE:,} errors. Mend those first."
            self.report(None, "too_many_errors", message)
        if not self._errors_in_file and before == (len(self.turns), len(self.list_origins)):
            self.report(None, "no_turns", "the file holds no turns.")

    def origin(self, line: int | None) -> str:
        return origin_of(self.file, line) + (f", {self._row_name}" if self._row_name else "")

    @contextmanager
    def within(self, row_name: str) -> Iterator[None]:
        """Name the row in origins, where its line would not be enough to find it."""
        self._row_name = row_name
        try:
            yield
        finally:
            self._row_name = ""

    def report(
        self, line: int | None, kind: str, message: str, severity: Severity = "error"
    ) -> None:
        self.problems.append(Problem(self.origin(line), kind, message, severity))
        self._errors_in_file += severity == "error"
        if self._errors_in_file == MAX_ERRORS_PER_FILE:
            self._errors_in_file += 1
            raise _TooManyErrorsError

    def warn_once(self, line: int, kind: str, message: str) -> None:
        """Warn at the first row of a file that has something which many rows may have."""
        if (self.file, kind, message) not in self._reported:
            self._reported.add((self.file, kind, message))
            self.report(line, kind, message, "warning")

    @contextmanager
    def reading(self, line: int | None = None) -> Iterator[None]:
        """Record an UnreadableError as a problem, and go on."""
        try:
            yield
        except UnreadableError as error:
            self.report(error.line or line, error.kind, error.message)

    def declared(self, name: str) -> str | None:
        """The domain's slot of that name, whatever the case and punctuation."""
        if self._slots is not None and name in self._slots:
            return name
        return self._slot_by_key.get(name_key(name))

    def add(
        self,
        line: int,
        utterance: str,
        labels: Iterable[Label],
        requested_slots: Iterable[str] = (),
        *,
        trim: bool = True,
    ) -> None:
        """Check one turn and keep it, less any label that has an error."""
        labels = [] if self.unlabelled else list(labels)
        if len(utterance) > MAX_UTTERANCE_CHARS:
            self.report(
                line,
                "utterance_too_long",
                f"the utterance has {len(utterance):,} characters, and the limit is "
                f"{MAX_UTTERANCE_CHARS:,}. Split it into turns.",
                "left_out" if self.unlabelled else "error",
            )
            return
        if not utterance.strip():
            if labels:
                self.report(line, "empty_utterance", "there are labels, but no utterance.")
            else:
                self.report(line, "empty_utterance", "an empty turn is left out.", "left_out")
            return
        spans: dict[str, Span] = {}
        for label in labels:
            with self.reading(line):
                slot = self._slot_of(label)
                span = self._span_of(line, utterance, label, trim)
                if spans.setdefault(slot, span) != span:
                    first, second = (quoted(utterance[a:b]) for a, b in (spans[slot], span))
                    raise UnreadableError(
                        "labelled_twice",
                        f"slot {quoted(slot)} is labelled twice, as {first} and {second}. "
                        "A slot has one span in a turn: keep one, or make two slots.",
                    )
        requested = dict.fromkeys(self._requested(line, name) for name in requested_slots)
        self.turns.append(LabelledTurn.of(utterance, spans, tuple(requested), self.origin(line)))

    def _slot_of(self, label: Label) -> str:
        slot = label.slot if self._slots is None else self.declared(label.slot)
        if slot is None:
            raise UnreadableError(
                "unknown_slot",
                f"unknown slot {quoted(label.slot)}. The domain's slots: {self._slot_names}.",
            )
        if not name_key(slot):
            raise UnreadableError("unknown_slot", f"{quoted(slot)} cannot be a slot's name.")
        return slot

    def _span_of(self, line: int, utterance: str, label: Label, trim: bool) -> Span:
        span = locate(utterance, label)
        words = trimmed(utterance, span)
        if words != span:
            kind, fault = "space_in_span", "has white space at its edge"
            fault += ", which is trimmed" if trim else ""
        elif cuts_a_word(utterance, span):
            kind, fault = "cut_word", "starts or ends inside a word, where no model's span can"
        else:
            return span
        text = quoted(utterance[span.start : span.end])
        self.report(line, kind, f"the span {text} of slot {quoted(label.slot)} {fault}.", "warning")
        return words if trim else span

    def _requested(self, line: int, name: str) -> str:
        slot = self.declared(name)
        if slot is None and self._slots is not None:
            self.warn_once(
                line,
                "unknown_requested_slot",
                f"the requested slot {quoted(name)} (first seen here) is not in the domain, "
                "so it gives no hint.",
            )
        return slot or name
