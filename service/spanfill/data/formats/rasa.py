"""Rasa's NLU training data, in YAML."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from spanfill.data.dataset import Dataset
from spanfill.data.formats.fields import expect, optional, slot_names
from spanfill.data.labels import RawLabel
from spanfill.data.problems import UnreadableError, quoted
from spanfill.data.yaml_nodes import SYNTAX_HINT, Node, parse_yaml

# [text](entity) or [text](entity:value); [text]{...}; [text][{...}, {...}]
_ANNOTATION = re.compile(r"\[(?P<text>[^\[\]]+)\](?=[({]|\[\s*\{)")
_SHORT_FORM = re.compile(r"\((?P<entity>[^:()]+)(?::(?P<value>[^)]+))?\)")
_BROKEN_ANNOTATION = re.compile(r"\]\s*(\([\w:.-]+\)|\{\s*[\"'])")
_ENTITY_FIELDS = {"entity", "role", "group", "value"}


class _Example(NamedTuple):
    line: int
    text: str
    requested_slots: list[str]


def read(text: str, dataset: Dataset) -> None:
    root = parse_yaml(text, f'{SYNTAX_HINT} A list of examples starts with "examples: |".')
    items = root.value.get("nlu") if isinstance(root.value, dict) else None
    if items is None or not isinstance(items.value, list):
        raise UnreadableError(
            "unknown_format",
            'a YAML file of turns needs Rasa\'s "nlu" key, with a list of intents under it.',
            (items or root).line,
        )
    for item in items.value:
        with dataset.reading(item.line):
            _read_item(item, dataset)


def _read_item(item: Node, dataset: Dataset) -> None:
    fields = item.value if isinstance(item.value, dict) else {}
    kinds = [kind for kind in ("intent", "synonym", "lookup", "regex") if kind in fields]
    if len(kinds) != 1 or "examples" not in fields:
        raise UnreadableError(
            "bad_row",
            'an item needs one of "intent", "synonym", "lookup", "regex", and "examples".',
        )
    [kind] = kinds
    name = expect(fields[kind].value, str, f"the {kind}'s name").strip()
    if kind == "regex":
        dataset.report(
            item.line, "unused_list", f"the regex {quoted(name)} is not used.", "warning"
        )
        return
    examples = _examples(fields["examples"], _requested(fields) or [], dataset)
    if kind == "intent":
        for example in examples:
            with dataset.reading(example.line):
                _read_example(example, dataset)
    else:
        lists = dataset.synonyms if kind == "synonym" else dataset.lookups
        lists[name] += [example.text for example in examples if example.text]
        dataset.list_origins.append((kind, name, dataset.origin(item.line)))


def _examples(node: Node, requested: list[str], dataset: Dataset) -> Iterator[_Example]:
    if isinstance(node.value, list) and all(isinstance(item.value, dict) for item in node.value):
        for item in node.value:
            with dataset.reading(item.line):
                fields = item.value if isinstance(item.value, dict) else {}
                text = fields.get("text")
                if text is None or not isinstance(text.value, str):
                    raise _not_a_block(item.line)
                line = text.line + (text.style in ("|", ">"))
                yield _Example(line, text.value.strip(), _requested(fields) or requested)
    elif isinstance(node.value, str) and node.style != ">":  # ">" would join the examples
        # A block starts on the line after its "|".
        for line, content in enumerate(node.value.split("\n"), node.line + (node.style == "|")):
            if content.strip().startswith("-"):
                yield _Example(line, content.strip()[1:].strip(), requested)
            elif content.strip().startswith("#"):
                dataset.warn_once(line, "comment", 'lines that start with "#" are not read.')
            elif content.strip():
                dataset.report(line, "bad_row", 'an example must be one line, starting with "- ".')
    else:
        raise _not_a_block(node.line)


def _not_a_block(line: int) -> UnreadableError:
    return UnreadableError(
        "bad_row", 'write "examples: |", then one example a line, each starting with "- ".', line
    )


def _requested(fields: dict[str, Node]) -> list[str] | None:
    metadata = fields.get("metadata")
    node = (
        metadata.value.get("requested_slots")
        if metadata and isinstance(metadata.value, dict)
        else None
    )
    if node is None or node.is_null:
        return None
    return slot_names([n.value for n in node.value] if isinstance(node.value, list) else node.value)


def _read_example(example: _Example, dataset: Dataset) -> None:
    utterance, labels, position = "", [], 0
    while annotation := _ANNOTATION.search(example.text, position):
        utterance += example.text[position : annotation.start()]
        words = annotation["text"]
        entities, position = _entities(example.text, annotation)
        for entity in entities:
            slot = _slot_of(entity, words, dataset)
            labels.append(RawLabel(slot, len(utterance), len(utterance) + len(words)))
        utterance += words
    utterance += example.text[position:]
    if broken := _BROKEN_ANNOTATION.search(utterance):
        raise _bad_annotation(utterance[max(broken.start() - 20, 0) : broken.end()])
    dataset.add(example.line, utterance, labels, example.requested_slots)


def _entities(text: str, annotation: re.Match[str]) -> tuple[list[object], int]:
    """What follows the bracketed words, and where it ends."""
    if short := _SHORT_FORM.match(text, annotation.end()):
        return [short.groupdict()], short.end()
    try:
        entities, end = json.JSONDecoder().raw_decode(text, annotation.end())
    except (ValueError, RecursionError):
        raise _bad_annotation(text[annotation.start() :]) from None
    return entities if isinstance(entities, list) else [entities], end


def _slot_of(entity: object, words: str, dataset: Dataset) -> str:
    """The slot that an annotation fills. Its value, if it has one, is kept as a synonym."""
    fields = expect(entity, dict, f"the annotation of {quoted(words)}")
    if unknown := sorted(fields.keys() - _ENTITY_FIELDS):
        raise UnreadableError(
            "bad_annotation",
            f"the annotation of {quoted(words)} has an unknown field {quoted(unknown[0])}. "
            "The fields: entity, group, role, value.",
        )
    slot = name = expect(fields.get("entity"), str, f'"entity" of {quoted(words)}').strip()
    if role := optional(fields, "role", str):
        slot = f"{name}_{role}"
        dataset.entity_of[dataset.declared(slot) or slot] = name
    if fields.get("value") not in (None, "", words):
        dataset.synonyms[str(fields["value"]).strip()].append(words.strip())
    return slot


def _bad_annotation(near: str) -> UnreadableError:
    return UnreadableError(
        "bad_annotation",
        f"the annotation near {quoted(near)} cannot be read. Write [words](entity) or "
        '[words]{"entity": "name"}, with no space between the brackets.',
    )
