"""Everything that is wrong with a domain file and its labelled turns, taken together."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from spanfill.data.choices import unused_word_lists, with_word_lists
from spanfill.data.dataset import Dataset
from spanfill.data.domain_file import DomainFile
from spanfill.data.formats import read_files
from spanfill.data.problems import Problem, counted, quoted
from spanfill.domain import Domain
from spanfill.turns import LabelledTurn

MIN_EXAMPLES = 10


@dataclass(frozen=True, slots=True)
class Checked:
    """What was read. `domain` is None if there is no domain file, or it has an error."""

    domain: Domain | None
    turns: list[LabelledTurn]
    problems: list[Problem]


def check(domain_path: Path | None, data_paths: Sequence[Path]) -> Checked:
    """Read the files to their ends, whatever is wrong with them."""
    file = DomainFile(domain_path) if domain_path else None
    domain = file.domain if file else None
    dataset = read_files(data_paths, Dataset(domain.slots if domain else None))
    problems = [*(file.problems if file else ()), *dataset.problems]
    problems += labelled_two_ways(dataset.turns)
    if file and domain:
        domain = with_word_lists(domain, dataset)
        problems += unused_word_lists(domain, dataset)
        problems += _choice_problems(domain, file, dataset.turns)
        if dataset.turns:
            problems += _too_few_examples(domain, file, dataset.turns)
    return Checked(domain, dataset.turns, problems)


def labelled_two_ways(turns: Iterable[LabelledTurn]) -> Iterator[Problem]:
    """The same words may fairly differ by what was requested: "7" is a time or a party."""
    first_seen: dict[tuple[str, frozenset[str]], LabelledTurn] = {}
    for turn in turns:
        first = first_seen.setdefault((turn.utterance, frozenset(turn.requested_slots)), turn)
        if first.spans != turn.spans:
            slot = min(slot for slot, _ in first.spans.items() ^ turn.spans.items())
            here, there = (
                quoted(t.text_of(slot)) if slot in t.spans else "absent" for t in (turn, first)
            )
            yield Problem(
                turn.origin,
                "labelled_two_ways",
                f"{quoted(turn.utterance)} is labelled two ways: slot {quoted(slot)} is {here} "
                f"here and {there} at {first.origin}. Mend one, or give each its requested slots.",
                "warning",
            )


def _too_few_examples(
    domain: Domain, file: DomainFile, turns: Sequence[LabelledTurn]
) -> Iterator[Problem]:
    examples = Counter(slot for turn in turns for slot in turn.spans)
    for name in domain.slots:
        if examples[name] < MIN_EXAMPLES:
            yield Problem(
                file.origin(name),
                "too_few_examples",
                f"slot {quoted(name)} has too few examples: {counted(examples[name], 'turn')}. "
                f"Label at least {MIN_EXAMPLES}.",
                "warning",
            )


def _choice_problems(
    domain: Domain, file: DomainFile, turns: Sequence[LabelledTurn]
) -> Iterator[Problem]:
    # Imported late, because the normalizer is slow to load and readers of turns do without.
    from spanfill.normalize import Context, normalize

    context = Context.create(datetime.now(UTC), "UTC", "en-US")
    choices = {name: slot for name, slot in domain.slots.items() if slot.type == "choice"}
    for name, slot in choices.items():
        if not slot.values:
            message = f'the choice {quoted(name)} has no entries. List them under "values".'
            yield Problem(file.origin(name), "bad_domain", message)
    seen = {
        (name, word.casefold())
        for name, slot in choices.items()
        for entry, synonyms in slot.values.items()
        for word in (entry, *synonyms)
    }
    for turn in turns:
        for name in turn.spans:
            text = turn.text_of(name)
            if name in choices and (name, text.casefold()) not in seen:
                seen.add((name, text.casefold()))
                if normalize(text, "choice", context, choices[name]).problem:
                    yield Problem(
                        turn.origin,
                        "unknown_entry",
                        f"{quoted(text)} matches no entry of the choice {quoted(name)}, so it "
                        'would get no value. Add it under "values", as an entry or a synonym.',
                        "warning",
                    )
