"""Rasa's NLU training data from before version 2: Markdown, and JSON."""

import re
from typing import Any

from spanfill.data.dataset import Dataset
from spanfill.data.formats.fields import expect, optional
from spanfill.data.formats.rasa_examples import add_example, add_list, read_annotated
from spanfill.data.problems import UnreadableError, quoted

_HEADING = re.compile(r"^[ \t]*##[ \t]*(intent|synonym|lookup|regex)[ \t]*:(.+)", re.MULTILINE)
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_BULLETS = ("-", "*", "+")


def recognizes_markdown(text: str) -> bool:
    return bool(_HEADING.search(text))


def read_markdown(text: str, dataset: Dataset) -> None:
    text = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
    sections: list[tuple[int, str, str, list[tuple[int, str]]]] = []  # line, kind, name, items
    for line, content in enumerate(map(str.strip, text.split("\n")), 1):
        if heading := _HEADING.match(content):
            sections.append((line, heading[1], heading[2].strip(), []))
        elif not content or re.match(r"#(?!#)", content):
            continue
        elif sections and content.startswith(_BULLETS):
            sections[-1][3].append((line, content[1:].strip()))
        elif sections and sections[-1][1] == "lookup" and not content.startswith("#"):
            _report_lookup_file(line, content, dataset)
        else:
            dataset.report(
                line,
                "bad_row",
                'Rasa\'s Markdown has headings such as "## intent:book", and under each one '
                'example a line, starting with "- ".',
            )
    for start, kind, name, items in sections:
        if kind != "intent":
            add_list(start, kind, name, (item for _, item in items), dataset)
            continue
        for line, example in items:
            with dataset.reading(line):
                read_annotated(line, example, (), dataset)


def recognizes_row(row: dict[str, Any]) -> bool:
    return "rasa_nlu_data" in row


def read_json(line: int, row: dict[str, Any], dataset: Dataset) -> None:
    """The file is one object, so an example is named by its number."""
    data = optional(row, "rasa_nlu_data", dict)
    sections = ("common_examples", "intent_examples", "entity_examples")
    examples = [example for name in sections for example in optional(data, name, list)]
    for number, item in enumerate(examples, 1):
        with dataset.within(f"example {number}"), dataset.reading(line):
            example = expect(item, dict, "an example")
            entities = [expect(e, dict, "an entity") for e in optional(example, "entities", list)]
            add_example(line, expect(example.get("text"), str, '"text"'), entities, (), dataset)
    for kind, section, name_field, words_field in (
        ("synonym", "entity_synonyms", "value", "synonyms"),
        ("lookup", "lookup_tables", "name", "elements"),
        ("regex", "regex_features", "name", "pattern"),
    ):
        for item in optional(data, section, list):
            fields = expect(item, dict, f'an item of "{section}"')
            words = fields.get(words_field)
            if kind == "lookup" and isinstance(words, str):
                _report_lookup_file(line, words, dataset)
            elif kind != "regex" and not isinstance(words, list):
                raise UnreadableError("bad_row", f'an item of "{section}" needs "{words_field}".')
            listed = [str(word).strip() for word in words] if isinstance(words, list) else []
            add_list(line, kind, str(fields.get(name_field)), listed, dataset)


def _report_lookup_file(line: int, path: str, dataset: Dataset) -> None:
    message = f"the lookup file {quoted(path)} is not read. List its words in the lookup itself."
    dataset.report(line, "unused_list", message, "warning")
