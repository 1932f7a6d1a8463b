import pytest


@pytest.mark.parametrize(
    ("text", "dim", "value"),
    [
        ("twenty-two", "number", 22),
        ("two hundred and five", "number", 205),
        ("1,250.5", "number", 1250.5),
        ("-5", "number", -5),
        ("a dozen", "number", 12),
        ("2 dozens", "number", 24),
        ("-4.5M", "number", -4_500_000),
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
        ("$4 and 5 cents", 4.05, "$"),
        ("80 Kenyan shillings", 80, "KES"),
        ("seven dinars", 7, "dinar"),
    ],
)
def test_money_has_ducklings_name_for_its_unit(find, text, amount, unit):
    [entity] = find(text, "amount-of-money")
    assert entity["body"] == text
    assert entity["value"] == {"type": "value", "value": amount, "unit": unit}


def test_a_range_of_money_leaves_out_an_open_end(find):
    low, high = {"value": 15, "unit": "$"}, {"value": 30, "unit": "$"}
    assert [entity["value"] for entity in find("15 to 30 dollars, or under $30")] == [
        {"type": "interval", "from": low, "to": high},
        {"type": "interval", "to": high},
    ]


@pytest.mark.parametrize(
    ("text", "dim", "value"),
    [
        ("12 kilometres", "distance", {"value": 12, "unit": "kilometre"}),
        ("six feet two inches", "distance", {"value": 74, "unit": "inch"}),
        ("half a mile", "distance", {"value": 0.5, "unit": "mile"}),
        ("330ml", "volume", {"value": 330, "unit": "millilitre"}),
        ("about 2 gallons", "volume", {"value": 2, "unit": "gallon"}),
        ("-4°C", "temperature", {"value": -4, "unit": "celsius"}),
        ("ten degrees below zero", "temperature", {"value": -10, "unit": "degree"}),
        ("1.5 kg", "quantity", {"value": 1500, "unit": "gram"}),
        ("three cups of rice", "quantity", {"value": 3, "unit": "cup", "product": "rice"}),
    ],
)
def test_a_measure_has_ducklings_dimension_and_unit(find, text, dim, value):
    [entity] = find(f"it was {text}, thanks")
    assert (entity["body"], entity["dim"]) == (text, dim)
    assert entity["value"] == {"type": "value", **value}


@pytest.mark.parametrize(
    ("text", "ends"),
    [
        ("max $50", {"to": (50, "$")}),
        ("£20 or more", {"from": (20, "£")}),
        ("10 to 20 cents", {"from": (10, "cent"), "to": (20, "cent")}),
        ("between 3 and 5 km", {"from": (3, "kilometre"), "to": (5, "kilometre")}),
        ("under 20 degrees", {"to": (20, "degree")}),
    ],
)
def test_a_bound_or_range_is_an_interval(find, text, ends):
    [entity] = find(text)
    expected = {end: {"value": value, "unit": unit} for end, (value, unit) in ends.items()}
    assert (entity["body"], entity["value"]) == (text, {"type": "interval", **expected})


@pytest.mark.parametrize(
    ("text", "issuer"),
    [
        ("4242 4242 4242 4242", "visa"),
        ("5105-1051-0510-5100", "mastercard"),
        ("3782 822463 10005", "amex"),
        ("6011000990139424", "discover"),
    ],
)
def test_a_card_number_has_its_issuer(find, text, issuer):
    [entity] = find(f"card {text} 123", "credit-card-number")
    digits = "".join(filter(str.isdigit, text))
    assert (entity["body"], entity["value"]) == (text, {"value": digits, "issuer": issuer})


@pytest.mark.parametrize(
    "text",
    [
        "4242 4242 4242 4243",
        "at 6 a.m.",
        "5 in the evening",
        "a degree in law",
        "seat 12F",
        "try 50 times",
        "the top 10",
        "2 real friends",
        "5 gold rings",
        "we won 3",
    ],
)
def test_ordinary_words_are_no_measure(find, text):
    dims = "amount-of-money distance volume quantity temperature credit-card-number"
    assert find(text, *dims.split()) == []


@pytest.mark.parametrize(
    ("text", "dim", "value"),
    [
        ("none", "number", 0),
        ("a few", "number", 3),
        ("- 40", "number", -40),
        ("30s", "duration", 30),
    ],
)
def test_a_doubtful_amount_counts_only_as_the_whole_text(find, text, dim, value):
    assert [entity["value"]["value"] for entity in find(text, dim)] == [value]
    assert value not in [entity["value"]["value"] for entity in find(f"{text} of them", dim)]
