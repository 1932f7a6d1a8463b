import pytest


@pytest.mark.parametrize(
    ("text", "dim", "value"),
    [
        ("twenty-two", "number", 22),
        ("two hundred and five", "number", 205),
        ("1,250.5", "number", 1250.5),
        ("-5", "number", -5),
        ("a dozen", "number", 12),
        ("21st", "ordinal", 21),
        ("twenty first", "ordinal", 21),
        ("+44 20 7946 0958", "phone-number", "(+44) 2079460958"),
        ("+44 (0)20 7946 0958", "phone-number", "(+44) 2079460958"),
        ("four one five triple five oh one three two", "phone-number", "4155550132"),
        ("+14155550132", "phone-number", "(+1) 4155550132"),
        ("(415) 555-0132 ext. 12", "phone-number", "4155550132 ext 12"),
        ("sam.lee+bot@example.co.uk", "email", "sam.lee+bot@example.co.uk"),
        ("sam dot lee at example dot com", "email", "sam.lee@example.com"),
    ],
)
def test_a_plain_value_has_only_a_type_beside_it(find, text, dim, value):
    [entity] = find(f"it was {text}, thanks")
    assert (entity["body"], entity["dim"]) == (text, dim)
    assert entity["value"] == {"type": "value", "value": value}


@pytest.mark.parametrize(
    ("text", "count", "unit", "seconds"),
    [
        ("45 mins", 45, "minute", 2700),
        ("two and a half hours", 150, "minute", 9000),
        ("a few hours", 3, "hour", 10_800),
        ("three nights", 3, "day", 259_200),
        ("a fortnight", 2, "week", 1_209_600),
        ("1 year and 2 months", 14, "month", 36_288_000),
    ],
)
def test_a_duration_is_a_whole_number_of_one_unit(find, text, count, unit, seconds):
    [entity] = find(text)
    assert entity["value"] == {
        "type": "value",
        "value": count,
        "unit": unit,
        unit: count,
        "normalized": {"value": seconds, "unit": "second"},
    }


@pytest.mark.parametrize(
    ("text", "amount", "unit"),
    [
        ("$12.50", 12.5, "$"),
        ("about forty pounds", 40, "£"),
        ("GBP 5", 5, "GBP"),
        ("20 euros", 20, "EUR"),
        ("US$3", 3, "USD"),
        ("50p", 50, "cent"),
        ("3 bucks", 3, "unknown"),
    ],
)
def test_money_has_ducklings_name_for_its_unit(find, text, amount, unit):
    [entity] = find(text)
    assert entity["body"] == text
    assert entity["value"] == {"type": "value", "value": amount, "unit": unit}


def test_a_range_of_money_leaves_out_an_open_end(find):
    low, high = {"value": 15, "unit": "$"}, {"value": 30, "unit": "$"}
    assert [entity["value"] for entity in find("15 to 30 dollars, or under $30")] == [
        {"type": "interval", "from": low, "to": high},
        {"type": "interval", "to": high},
    ]
