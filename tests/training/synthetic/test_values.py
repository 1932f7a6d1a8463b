from random import Random

import pytest

from spanfill.training.synthetic.numerals import spell
from spanfill.training.synthetic.values import KINDS, random_value


@pytest.mark.parametrize("kind", KINDS)
def test_values_are_varied_and_are_exactly_a_span(kind):
    rng = Random(0)
    values = {random_value(kind, rng) for _ in range(1000)}
    assert len(values) > 100
    for value in values:
        assert value == " ".join(value.split())
        assert value.split()[0] not in ("at", "on", "for", "around", "by", "Mr")
        assert value[-1] not in ",?!"
        assert not set(value) & set("<>{}[]|*")


def test_an_unknown_kind_is_refused_with_the_known_ones():
    with pytest.raises(ValueError, match="party_size"):
        random_value("weekday", Random(0))


@pytest.mark.parametrize(
    ("number", "style", "expected"),
    [
        (7, "", "7"),
        (40, "w", "forty"),
        (45, "w", "forty five"),
        (11, "o", "11th"),
        (22, "o", "22nd"),
        (12, "wo", "twelfth"),
        (30, "wo", "thirtieth"),
        (31, "wo", "thirty first"),
    ],
)
def test_numbers_are_spelled(number, style, expected):
    assert spell(number, style) == expected
