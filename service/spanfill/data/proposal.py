"""A domain file that fits some labelled turns, for its user to look over."""

import re
from collections import Counter

import yaml

from spanfill.data import guess
from spanfill.data.choices import entries_from, labelled_texts, lookups_of, meanings
from spanfill.data.dataset import Dataset
from spanfill.data.labels import name_key, snake_case
from spanfill.data.problems import counted, quoted


def propose(name: str, dataset: Dataset) -> str:
    """The file's text, with a comment on what each guess rests on."""
    texts = _texts_by_slot(dataset)
    types = {slot: _type_of(slot, texts[slot], dataset) for slot in texts}
    lines = [f"name: {_yaml(name)}", "slots:"]
    for slot, slot_type in types.items():
        examples = ", ".join(quoted(text, 24) for text, _ in Counter(texts[slot]).most_common(3))
        lines.append(f"  # {counted(len(texts[slot]), 'span')}: {examples}")
        if slot_type == "choice":
            # Lookup tables stay in the data, from where `train` adds them.
            entries = entries_from({}, texts[slot], dataset)
            lines += [f"  {_yaml(slot)}:", "    type: choice", "    values:"]
            lines += [f"      {_yaml(entry)}: {_yaml(words)}" for entry, words in entries.items()]
        else:
            options = {"type": slot_type, **guess.links(slot, types)}
            lines.append(f"  {_yaml(slot)}: {_yaml(options)}")
    return "\n".join(lines) + "\n"


def _texts_by_slot(dataset: Dataset) -> dict[str, list[str]]:
    """Labels that differ only in case or punctuation are one slot, as they are for `train`."""
    names: dict[str, str] = {}
    texts: dict[str, list[str]] = {}
    for label, found in labelled_texts(dataset).items():
        name = label if re.fullmatch(r"\w[\w.-]*", label) else snake_case(label)
        texts.setdefault(names.setdefault(name_key(label), name), []).extend(found)
    return texts


def _type_of(slot: str, texts: list[str], dataset: Dataset) -> str:
    named = guess.named_type(slot)
    if named is None and (read := guess.read_type(slot, texts)):
        return read
    if not meanings(dataset).keys().isdisjoint(text.casefold() for text in texts):
        return "choice"  # no other type applies synonyms
    if named:
        return named
    return "choice" if lookups_of(slot, dataset) or guess.is_closed_set(texts) else "text"


def _yaml(value: object) -> str:
    """One line of YAML. Dumping a list of one spares a scalar the end-of-document mark."""
    dumped = yaml.safe_dump(
        [_on_one_line(value)],
        default_flow_style=True,
        sort_keys=False,
        allow_unicode=True,
        width=10**9,
    )
    return dumped.strip()[1:-1]


def _on_one_line(value: object) -> object:
    if isinstance(value, list):
        return [_on_one_line(item) for item in value]
    return " ".join(value.split()) if isinstance(value, str) else value
