"""Tokens with a tag each, as CoNLL and ATIS have them, turned into labels."""

import re
from collections.abc import Sequence

from spanfill.data.labels import RawLabel
from spanfill.data.problems import UnreadableError, counted, quoted
from spanfill.turns import Span

# BIO and IOB1, with the ends and single tokens of BIOES and BILOU.
TAG = re.compile(r"O|(?P<place>[BIESLU])[-_](?P<slot>.+)", re.IGNORECASE)


def tagged_labels(utterance: str, tokens: Sequence[str], tags: Sequence[str]) -> list[RawLabel]:
    """The labels that the tags draw in the utterance, which the tokens spell."""
    if len(tokens) != len(tags):
        raise UnreadableError(
            "bad_row",
            f"there are {counted(len(tags), 'tag')} for {counted(len(tokens), 'word')}. Give each "
            "word one tag.",
        )
    labels: list[RawLabel] = []
    open_slot = None
    for written, span in zip(tags, _token_spans(utterance, tokens), strict=True):
        tag = TAG.fullmatch(written)
        if tag is None:
            raise not_a_tag(written)
        slot, place = tag["slot"], (tag["place"] or "O").upper()
        if place in "IEL" and slot == open_slot:
            labels[-1] = RawLabel(slot, labels[-1].start, span.end)
        elif slot:
            labels.append(RawLabel(slot, *span))
        open_slot = slot if place in "BI" else None
    return labels


def not_a_tag(written: str) -> UnreadableError:
    return UnreadableError("bad_row", f"{quoted(written)} is not a tag. Use O, B-slot or I-slot.")


def _token_spans(utterance: str, tokens: Sequence[str]) -> list[Span]:
    spans, end = [], 0
    for token in tokens:
        start = utterance.find(token, end)
        if start < 0 or utterance[end:start].strip():
            raise UnreadableError(
                "bad_row",
                f'the token {quoted(token)} does not come next in the "# text" line above. '
                "Mend that line, or remove it.",
            )
        end = start + len(token)
        spans.append(Span(start, end))
    return spans
