"""Everything that is wrong with a domain file and its labelled turns, taken together."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from spanfill.data.choices import unused_word_lists, with_word_lists
from spanfill.data.dataset import Dataset
from spanfill.data.domain_file import DomainFile
from spanfill.data.formats import read_files
from spanfill.data.problems import Problem, counted, quoted
from spanfill.domain import Domain
from spanfill.slots import Slot
from spanfill.turns import Label, LabelledTurn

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
        problems += repeated_labels(domain.slots, dataset.turns)
        problems += _choice_problems(domain, file, dataset.turns)
        if dataset.turns:
            problems += _too_few_examples(domain, file, dataset.turns)
    return Checked(domain, dataset.turns, problems)


def labelled_two_ways(turns: Iterable[LabelledTurn]) -> Iterator[Problem]:
    """The same words may fairly differ by what was requested: "7" is a time or a party."""
    first_seen: dict[tuple[str, frozenset[str]], LabelledTurn] = {}
    for turn in turns:
        first = first_seen.setdefault((turn.utterance, frozenset(turn.requested_slots)), turn)
        if differing := set(map(_said, first.labels)) ^ set(map(_said, turn.labels)):
            slot = min(label.slot for label in differing)
            here, there = (
                " and ".join(_shown(t, label) for label in t.labels if label.slot == slot)
                or "absent"
                for t in (turn, first)
            )
            yield Problem(
                turn.origin,
                "labelled_two_ways",
                f"{quoted(turn.utterance)} is labelled two ways: slot {quoted(slot)} is {here} "
                f"here and {there} at {first.origin}. Mend one, or give each its requested slots.",
                "warning",
            )


def _said(label: Label) -> Label:
    return label._replace(stance=label.stance or "stated", value=None)


def _shown(turn: LabelledTurn, label: Label) -> str:
    notes = [str(label.stance)] * (not label.is_stated) + [f"group {label.group}"] * bool(
        label.group
    )
    return quoted(turn.words(label)) + (f" ({', '.join(notes)})" if notes else "")


def repeated_labels(slots: Mapping[str, Slot], turns: Iterable[LabelledTurn]) -> Iterator[Problem]:
    """One warning for each slot whose labels need a `many` or a `group` that it lacks."""
    repeats: dict[str, list[LabelledTurn]] = defaultdict(list)
    ungrouped: dict[str, list[LabelledTurn]] = defaultdict(list)
    for turn in turns:
        stated = Counter((x.slot, x.group) for x in turn.labels if x.is_stated)
        for name in {name for (name, _), count in stated.items() if count > 1}:
            if not slots[name].many:
                repeats[name].append(turn)
        for name in {label.slot for label in turn.labels if label.group}:
            if slots[name].group is None:
                ungrouped[name].append(turn)
    for name, [first, *rest] in sorted(repeats.items()):
        stated_words = [
            quoted(first.words(x)) for x in first.labels if x.slot == name and x.is_stated
        ]
        other_item = 'If they describe two items, give each label its "group". '
        yield Problem(
            first.origin,
            "repeated_label",
            f"slot {quoted(name)} is stated more than once, as {' and '.join(stated_words[:3])}"
            f"{_elsewhere(rest)}, but it answers with one value. "
            f'{other_item if slots[name].group else ""}If they are a list, give the slot "many: '
            'true" in the domain file. If one is ruled out or changed, give that label a stance.',
            "warning",
        )
    for name, [first, *rest] in sorted(ungrouped.items()):
        yield Problem(
            first.origin,
            "ungrouped_slot",
            f"a label of slot {quoted(name)} belongs to a later item{_elsewhere(rest)}, but the "
            'slot is in no group. Give it and the item\'s other slots "group: item" in the domain '
            "file.",
            "warning",
        )


def _elsewhere(turns: Sequence[LabelledTurn]) -> str:
    return f" (and in {counted(len(turns), 'other turn')})" if turns else ""


def _too_few_examples(
    domain: Domain, file: DomainFile, turns: Sequence[LabelledTurn]
) -> Iterator[Problem]:
    examples = Counter(slot for turn in turns for slot in turn.slots)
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
        for label in turn.labels:
            name, text = label.slot, turn.words(label)
            if label.stance != "any" and name in choices and (name, text.casefold()) not in seen:
                seen.add((name, text.casefold()))
                if normalize(text, "choice", context, choices[name]).problem:
                    yield Problem(
                        turn.origin,
                        "unknown_entry",
                        f"{quoted(text)} matches no entry of the choice {quoted(name)}, so it "
                        'would get no value. Add it under "values", as an entry or a synonym.',
                        "warning",
                    )
