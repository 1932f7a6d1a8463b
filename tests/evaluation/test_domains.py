from types import SimpleNamespace

import pytest

from spanfill.errors import SpanfillError
from spanfill.evaluation.domains import likeliest_domain


def extractor_with(**slots):
    domains = {name: SimpleNamespace(domain=SimpleNamespace(slots=s)) for name, s in slots.items()}
    return SimpleNamespace(domain="restaurants", models=SimpleNamespace(domains=domains))


def test_the_labelled_slots_decide_and_then_a_users_own_domain_wins():
    extractor = extractor_with(restaurants=["date", "time"], hotel=["date", "check_in"])
    assert likeliest_domain(extractor, ["date", "Time"]) == "restaurants"
    assert likeliest_domain(extractor, ["date"]) == "hotel"
    assert likeliest_domain(extractor) == "hotel"


def test_two_domains_that_fit_alike_must_be_told_apart():
    extractor = extractor_with(restaurants=["date"], hotel=["date"], spa=["date"])
    with pytest.raises(SpanfillError, match="These fit: hotel, spa"):
        likeliest_domain(extractor, ["date"])
