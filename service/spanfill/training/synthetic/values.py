"""Random values of each kind, as people write and say them (see `phrases/values.yaml`).

A value is exactly a span: no leading "at" or "on", no title, no closing punctuation. Units and
nouns belong to it ("4 people"), and so does the "in" of a relative form ("in 3 days").
"""

from random import Random

from spanfill.training.synthetic.grammar import say

KINDS = (
    "date",
    "time",
    "party_size",
    "number",
    "duration",
    "money",
    "phone",
    "email",
    "given_name",
    "family_name",
    "person_name",
    "place",
)


def random_value(kind: str, rng: Random) -> str:
    """The text of one value of `kind`, plain forms being the most frequent."""
    if kind not in KINDS:
        raise ValueError(f'Unknown kind of value "{kind}". The kinds: {", ".join(KINDS)}.')
    return say(kind, rng)
