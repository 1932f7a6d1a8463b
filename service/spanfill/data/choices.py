"""Synonyms and lookup tables from the data, as the `values` of a domain's slots."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from spanfill.data.dataset import Dataset
from spanfill.data.labels import name_key
from spanfill.data.problems import Problem, quoted
from spanfill.domain import Domain

Synonyms = Mapping[str, Sequence[str]]  # by the value that they mean


def labelled_texts(dataset: Dataset) -> dict[str, list[str]]:
    """The text of every span that names a value, by slot, in the order of the files."""
    texts: dict[str, list[str]] = {}
    for turn in dataset.turns:
        for label in turn.labels:
            if label.stance != "any":
                texts.setdefault(label.slot, []).append(turn.words(label).strip())
    return texts


def entity_key(slot: str, dataset: Dataset) -> str:
    """What the roles of one entity have in common."""
    return name_key(dataset.entity_of.get(slot, slot))


def lookups_of(slot: str, dataset: Dataset) -> list[str]:
    """The names of a slot's lookup tables: its own, and its entity's if it is a role."""
    keys = {name_key(slot), entity_key(slot, dataset)}
    return [name for name in dataset.lookups if name_key(name) in keys]


def synonyms_by_entity(dataset: Dataset) -> dict[str, dict[str, list[str]]]:
    """Each entity's synonyms, by `entity_key`.

    A label's value belongs to its entity. A list of synonyms names no entity, so it goes to those
    whose labels give its value, or else to the one whose words it covers best.
    """
    words: dict[str, set[str]] = defaultdict(set)
    for slot, texts in labelled_texts(dataset).items():
        words[entity_key(slot, dataset)].update(map(str.casefold, texts))
    for name, table in dataset.lookups.items():
        words[name_key(name)].update(map(str.casefold, table))
    listed = {w.casefold() for value, some in dataset.synonyms.items() for w in (value, *some)}
    covered = {key: len(known & listed) / max(len(known), 1) for key, known in words.items()}
    owned: dict[str, dict[str, list[str]]] = defaultdict(dict)
    for key, own in dataset.own_synonyms.items():
        owned[key] = {value: list(synonyms) for value, synonyms in own.items()}
    for value, synonyms in dataset.synonyms.items():
        names = {word.casefold() for word in (value, *synonyms)}
        fits = {
            key: (value in owned[key], len(known & names), covered[key])
            for key, known in words.items()
        }
        best = max(fits.values(), default=None)
        for key, fit in fits.items():
            if fit == best and (fit[0] or fit[1]):
                owned[key].setdefault(value, []).extend(synonyms)
    return owned


def entries_from(
    declared: Synonyms, words: Sequence[str], own: Synonyms, shared: Synonyms
) -> dict[str, list[str]]:
    """`declared`, an entry for each of `words` that it lacks, and the synonyms of both.

    A word's entry is its value among the entity's `own` synonyms, or else the word itself.
    """
    entries = {entry: list(synonyms) for entry, synonyms in declared.items()}
    entry_of = {word.casefold(): e for e, synonyms in entries.items() for word in (e, *synonyms)}
    meaning_of = meanings(own)
    for word in words:
        value = meaning_of.get(word.casefold(), word)
        if word.casefold() not in entry_of and value.casefold() not in entry_of:
            entries[value] = []
            entry_of[value.casefold()] = value
    for value, synonyms in (*own.items(), *shared.items()):
        if entry := entry_of.get(value.casefold()):
            for synonym in synonyms:
                if synonym.casefold() not in entry_of:
                    entry_of[synonym.casefold()] = entry
                    entries[entry].append(synonym)
    return entries


def meanings(synonyms: Synonyms) -> dict[str, str]:
    """The value that each word, in lower case, stands for."""
    return {word.casefold(): value for value, some in synonyms.items() for word in (value, *some)}


def with_word_lists(domain: Domain, dataset: Dataset) -> Domain:
    """The domain with the data's lists. What the domain file says comes first.

    A choice, or a slot with a catalogue, reads its value by them. Any other slot stays open, and
    has its lookup tables as `examples`.
    """
    texts, owned = labelled_texts(dataset), synonyms_by_entity(dataset)
    slots = {}
    for name, slot in domain.slots.items():
        words = [word for table in lookups_of(name, dataset) for word in dataset.lookups[table]]
        if slot.type != "choice" and not slot.values:
            examples = list(dict.fromkeys([*slot.examples, *words]))
            slots[name] = slot.model_copy(update={"examples": examples}) if words else slot
            continue
        own = owned[entity_key(name, dataset)]
        known = meanings(own)
        # Beside declared entries, other labelled words are more likely typos than entries.
        words += [t for t in texts.get(name, []) if not slot.values or t.casefold() in known]
        entries = entries_from(slot.values, words, own, dataset.synonyms)
        slots[name] = slot.model_copy(update={"values": entries})
    return domain.model_copy(update={"slots": slots})


def unused_word_lists(domain: Domain, dataset: Dataset) -> Iterator[Problem]:
    """A warning for each lookup table that reached no slot, and each synonym that none has."""
    used: set[tuple[str, str]] = set()
    for name, slot in domain.slots.items():
        used.update(("lookup", table.casefold()) for table in lookups_of(name, dataset))
        for entry, synonyms in slot.values.items():
            used.update(("synonym", word.casefold()) for word in (entry, *synonyms))
    reasons = {
        "lookup": "is not used: no slot or entity has its name",
        "synonym": 'changes no value: no slot has it under "values"',
    }
    for kind, name, origin in dataset.list_origins:
        if (kind, name.casefold()) not in used:
            message = f"the {kind} {quoted(name)} {reasons[kind]}."
            yield Problem(origin, "unused_list", message, "warning")
