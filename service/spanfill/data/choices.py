"""Synonyms and lookup tables from the data, as the `values` of a domain's slots."""

from collections.abc import Iterator, Sequence

from spanfill.data.dataset import Dataset
from spanfill.data.labels import name_key
from spanfill.data.problems import Problem, quoted
from spanfill.domain import Domain


def labelled_texts(dataset: Dataset) -> dict[str, list[str]]:
    """The text of every span that names a value, by slot, in the order of the files."""
    texts: dict[str, list[str]] = {}
    for turn in dataset.turns:
        for label in turn.labels:
            if label.stance != "any":
                texts.setdefault(label.slot, []).append(turn.words(label).strip())
    return texts


def lookups_of(slot: str, dataset: Dataset) -> list[str]:
    """The names of a slot's lookup tables: its own, and its entity's if it is a role."""
    keys = {name_key(slot), name_key(dataset.entity_of.get(slot, slot))}
    return [name for name in dataset.lookups if name_key(name) in keys]


def entries_from(
    declared: dict[str, list[str]], words: Sequence[str], dataset: Dataset
) -> dict[str, list[str]]:
    """`declared`, an entry for each of `words` that it lacks, and the data's synonyms of both."""
    if not declared and not words:
        return {}
    entries = {entry: list(synonyms) for entry, synonyms in declared.items()}
    entry_of = {word.casefold(): e for e, synonyms in entries.items() for word in (e, *synonyms)}
    meaning_of = meanings(dataset)
    for word in words:
        value = meaning_of.get(word.casefold(), word)
        if word.casefold() not in entry_of and value.casefold() not in entry_of:
            entries[value] = []
            entry_of[value.casefold()] = value
    for value, synonyms in dataset.synonyms.items():
        if entry := entry_of.get(value.casefold()):
            for synonym in synonyms:
                if synonym.casefold() not in entry_of:
                    entry_of[synonym.casefold()] = entry
                    entries[entry].append(synonym)
    return entries


def meanings(dataset: Dataset) -> dict[str, str]:
    """The value that each synonym, in lower case, stands for. Rasa's belong to no one entity."""
    return {
        word.casefold(): value
        for value, synonyms in dataset.synonyms.items()
        for word in (value, *synonyms)
    }


def with_word_lists(domain: Domain, dataset: Dataset) -> Domain:
    """The domain with the data's lists under `values`. What the domain file says comes first.

    A choice reads its value by them. For any slot, training swaps them into the labelled turns.
    """
    texts, meaning_of = labelled_texts(dataset), meanings(dataset)
    slots = {}
    for name, slot in domain.slots.items():
        words = [word for table in lookups_of(name, dataset) for word in dataset.lookups[table]]
        if slot.type == "choice":
            # Beside declared entries, other labelled words are more likely typos than entries.
            words += [
                t for t in texts.get(name, []) if not slot.values or t.casefold() in meaning_of
            ]
        slots[name] = slot.model_copy(update={"values": entries_from(slot.values, words, dataset)})
    return domain.model_copy(update={"slots": slots})


def unused_word_lists(domain: Domain, dataset: Dataset) -> Iterator[Problem]:
    """A warning for each lookup table that reached no slot, and each synonym that no choice has."""
    used: set[tuple[str, str]] = set()
    for name, slot in domain.slots.items():
        used.update(("lookup", table.casefold()) for table in lookups_of(name, dataset))
        for entry, synonyms in slot.values.items() if slot.type == "choice" else ():
            used.update(("synonym", word.casefold()) for word in (entry, *synonyms))
    reasons = {
        "lookup": "is not used: no slot or entity has its name",
        "synonym": "changes no value: no slot of type choice has it as an entry",
    }
    for kind, name, origin in dataset.list_origins:
        if (kind, name.casefold()) not in used:
            message = f"the {kind} {quoted(name)} {reasons[kind]}."
            yield Problem(origin, "unused_list", message, "warning")
