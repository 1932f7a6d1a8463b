"""The turns that a domain was taught, which stay in its folder so that later heads learn them."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import TypeAdapter

from spanfill.model import Models
from spanfill.model import manifest as layout
from spanfill.schema import encode_json
from spanfill.turns import LabelledTurn
from spanfill.validation import read_json

_LESSONS = TypeAdapter(list[LabelledTurn])


def read_lessons(models: Models, domain: str) -> list[LabelledTurn]:
    """A domain's lessons, oldest first."""
    name = f"{models.manifest.domains.get(domain)}/{layout.LESSONS}"
    if name not in models.manifest.files:
        return []
    lines = models.manifest.verify(models.path, name).read_bytes().splitlines()
    return _LESSONS.validate_python(map(read_json, lines))


def lesson_files(lessons: Sequence[LabelledTurn]) -> dict[str, bytes]:
    """What to add to the domain's folder."""
    rows = _LESSONS.dump_python([replace(turn, origin="") for turn in lessons])
    return {layout.LESSONS: "\n".join(map(encode_json, rows)).encode()} if lessons else {}
