import pytest


def brief(value):
    """'03-13 19:00 hour', or the two ends of an interval around '..'."""
    if value.get("type") == "interval":
        return "..".join(brief(value[end]) if end in value else "" for end in ("from", "to"))
    moment = value["value"].removeprefix("2025-")[:-13].replace("T", " ")
    return f"{moment} {value['grain']}"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("now", "03-12 14:00 second"),
        ("tomorrow", "03-13 00:00 day"),
        ("tommorow at sevenish", "03-13 19:00 hour"),
        ("tomorrow at 7pm", "03-13 19:00 hour"),
        ("7:00 p.m. on May 5", "05-05 19:00 minute"),
        ("Sat 22nd, 8pm", "03-22 20:00 hour"),
        ("Friday at half seven", "03-14 19:30 minute"),
        ("quarter to eight", "03-12 19:45 minute"),
        ("ten to six", "03-12 17:50 minute"),
        ("at 9am", "03-13 09:00 hour"),
        ("at 10", "03-12 22:00 hour"),
        ("Wednesday at 9am", "03-19 09:00 hour"),
        ("today at 9am", "03-12 09:00 hour"),
        ("8 tonight", "03-12 20:00 hour"),
        ("12 tonight", "03-13 00:00 hour"),
        ("tomorrow at 8 in the morning", "03-13 08:00 hour"),
        ("Friday at midnight", "03-15 00:00 hour"),
        ("the day after tomorrow at noon", "03-14 12:00 hour"),
        ("Christmas Eve at 6", "12-24 18:00 hour"),
        ("3pm ET", "03-12 19:00 minute"),
        ("2025-04-05T19:30:00Z", "04-05 20:30 second"),
        ("04/05", "05-04 00:00 day"),
        ("on the 3rd", "04-03 00:00 day"),
        ("next week", "03-17 00:00 week"),
        ("next month", "04-01 00:00 month"),
        ("in May", "05-01 00:00 month"),
        ("in 2026", "2026-01-01 00:00 year"),
        ("in 20 minutes", "03-12 14:20 second"),
        ("in two hours", "03-12 16:00 minute"),
        ("in 3 days", "03-15 14:00 hour"),
        ("2 weeks ago", "02-26 00:00 day"),
        ("in a few minutes", "03-12 14:03 second"),
        ("about half an hour ago", "03-12 13:30 second"),
        ("ten minutes to 8", "03-12 19:50 minute"),
        ("twenty after three", "03-12 15:20 minute"),
        ("at seven thirty", "03-12 19:30 minute"),
        ("7.30 on Friday", "03-14 19:30 minute"),
        ("morning 6:30", "03-13 06:30 minute"),
        ('11 o"clock in the morning', "03-13 11:00 hour"),
        ("01.06.2025 at 2pm", "06-01 14:00 hour"),
        ("on Mondays at 10am", "03-17 10:00 hour"),
        ("next quarter", "04-01 00:00 quarter"),
        ("Q3 2026", "2026-07-01 00:00 quarter"),
        ("in 3 days at 5pm", "03-15 17:00 hour"),
        ("at 1930", "03-12 19:30 minute"),
        ("at 1030", "03-12 22:30 minute"),
        ("at nineteen hundred", "03-12 19:00 minute"),
        ("15 minutes past noon", "03-13 12:15 minute"),
        ("ten before six", "03-12 17:50 minute"),
        ("20 till 8", "03-12 19:40 minute"),
        ("9 tomorrow", "03-13 09:00 hour"),
        ("tonight 815", "03-12 20:15 minute"),
        ("Friday at 8 GMT", "03-14 08:00 minute"),
        ("7pm roughly", "03-12 19:00 hour"),
        ("in 15", "03-12 14:15 second"),
        ("sunday from last week", "03-09 00:00 day"),
        ("Wednesday", "03-19 00:00 day"),
        ("Thu.", "03-13 00:00 day"),
        ("Tuesday the 15th", "04-15 00:00 day"),
        ("Friday the 13th", "06-13 00:00 day"),
        ("the Friday after next", "03-21 00:00 day"),
        ("3 May 26", "2026-05-03 00:00 day"),
        ("in 1930", "1930-01-01 00:00 year"),
        ("Easter 2026", "2026-04-05 00:00 day"),
        ("New Year's Eve", "12-31 00:00 day"),
        ("week 27", "06-30 00:00 week"),
        ("the first week of May", "05-05 00:00 week"),
        ("the past month", "02-01 00:00 month"),
        ("the upcoming 2 weeks", "03-24 00:00 week"),
    ],
)
def test_a_point_in_time_is_one_entity_with_its_grain(find, text, expected):
    [entity] = find(text)
    assert (entity["body"], entity["dim"], brief(entity["value"])) == (text, "time", expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("between 6 and 7pm", "03-12 18:00 hour..03-12 20:00 hour"),
        ("4:15 to 8 PM", "03-12 16:15 minute..03-12 20:01 minute"),
        ("9pm-1am on Saturday", "03-15 21:00 hour..03-16 02:00 hour"),
        ("tomorrow morning between 9 and 11", "03-13 09:00 hour..03-13 12:00 hour"),
        ("tonight", "03-12 18:00 hour..03-13 00:00 hour"),
        ("Friday afternoon", "03-14 12:00 hour..03-14 19:00 hour"),
        ("this weekend", "03-14 18:00 hour..03-17 00:00 hour"),
        ("from the 12th to the 15th of May", "05-12 00:00 day..05-16 00:00 day"),
        ("3-5 June", "06-03 00:00 day..06-06 00:00 day"),
        ("mon-fri", "03-17 00:00 day..03-22 00:00 day"),
        ("from Friday at 3pm to Sunday at noon", "03-14 15:00 hour..03-16 13:00 hour"),
        ("the next 3 days", "03-13 00:00 day..03-16 00:00 day"),
        ("within 2 hours", "03-12 14:00 second..03-12 16:00 second"),
        ("by 5pm", "03-12 14:00 second..03-12 17:00 second"),
        ("by the end of next month", "03-12 14:00 second..05-01 00:00 second"),
        ("after 6pm tomorrow", "03-13 18:00 hour.."),
        ("since 9am", "03-12 09:00 hour.."),
        ("since 6pm", "03-11 18:00 hour.."),
        ("since Monday", "03-10 00:00 day.."),
        ("since 2019", "2019-01-01 00:00 year.."),
        ("between 2020 and 2023", "2020-01-01 00:00 year..2024-01-01 00:00 year"),
        ("this summer", "06-21 00:00 day..09-24 00:00 day"),
        ("last summer", "2024-06-21 00:00 day..2024-09-24 00:00 day"),
        ("this winter", "2024-12-21 00:00 day..03-21 00:00 day"),
        ("Friday after work", "03-14 17:00 hour..03-14 21:00 hour"),
        ("late Friday evening", "03-14 21:00 hour..03-15 00:00 hour"),
        ("Friday evening next week", "03-21 18:00 hour..03-22 00:00 hour"),
        ("by EOD", "03-12 14:00 second..03-13 00:00 second"),
        ("in the last hour", "03-12 13:00 minute..03-12 14:00 minute"),
        ("in 2-3 weeks", "03-26 00:00 day..04-03 00:00 day"),
        ("before Friday", "..03-14 00:00 day"),
        ("July 13 through 15", "07-13 00:00 day..07-16 00:00 day"),
        ("tomorrow morning", "03-13 00:00 hour..03-13 12:00 hour"),
        ("end of month", "03-21 00:00 day..04-01 00:00 day"),
        ("the beginning of 2026", "2026-01-01 00:00 month..2026-04-01 00:00 month"),
        ("last four months of 2025", "09-01 00:00 month..2026-01-01 00:00 month"),
        ("the last 2 weeks", "02-24 00:00 week..03-10 00:00 week"),
        ("the next 3 hours", "03-12 15:00 hour..03-12 18:00 hour"),
        ("for 10 days from 18 May", "05-18 00:00 day..05-29 00:00 day"),
        ("4pm for 30 minutes", "03-12 16:00 minute..03-12 16:31 minute"),
        ("by end of day Friday", "03-12 14:00 second..03-15 00:00 second"),
        ("after tomorrow at 3pm", "03-13 15:00 hour.."),
        ("asap", "03-12 14:00 second.."),
    ],
)
def test_an_interval_excludes_its_to_and_leaves_out_an_open_end(find, text, expected):
    [entity] = find(text)
    assert (entity["body"], brief(entity["value"])) == (text, expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("tomorrow", ["03-13 00:00 day"]),
        ("Friday", ["03-14 00:00 day", "03-21 00:00 day", "03-28 00:00 day"]),
        ("the 31st", ["03-31 00:00 day", "05-31 00:00 day", "07-31 00:00 day"]),
        ("at 7", ["03-12 19:00 hour", "03-13 07:00 hour", "03-13 19:00 hour"]),
        ("tomorrow at 7 for breakfast", ["03-13 07:00 hour", "03-13 19:00 hour"]),
        ("tomorrow at 7", ["03-13 19:00 hour", "03-13 07:00 hour"]),
        ("breakfast tomorrow at 7", ["03-13 07:00 hour", "03-13 19:00 hour"]),
    ],
)
def test_values_lists_the_value_and_then_the_other_occurrences(find, text, expected):
    [entity] = find(text)
    *_, values = entity["value"].values()
    assert [brief(value) for value in values] == expected
    assert entity["value"] == {**values[0], "values": values}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("7 or 8am", {"7": "03-13 07:00 hour", "8am": "03-13 08:00 hour"}),
        (
            "7 or 8 or 9pm",
            {"7": "03-12 19:00 hour", "8": "03-12 20:00 hour", "9pm": "03-12 21:00 hour"},
        ),
        (
            "6, 7 or 8am",
            {"6": "03-13 06:00 hour", "7": "03-13 07:00 hour", "8am": "03-13 08:00 hour"},
        ),
        ("Friday at 7 or 8", {"Friday at 7": "03-14 19:00 hour", "8": "03-14 20:00 hour"}),
        ("the 5th or 6th of May", {"the 5th": "05-05 00:00 day", "6th of May": "05-06 00:00 day"}),
        (
            "next Thursday or Friday",
            {"next Thursday": "03-20 00:00 day", "Friday": "03-21 00:00 day"},
        ),
    ],
)
def test_two_times_on_offer_complete_each_other(find, text, expected):
    assert [(each["body"], brief(each["value"])) for each in find(text)] == list(expected.items())


@pytest.mark.parametrize(
    ("text", "name", "expected"),
    [
        ("xmas at 6pm", "Christmas", "12-25 18:00 hour"),
        ("orthodox easter 2026", "Orthodox Easter Sunday", "2026-04-12 00:00 day"),
        ("Islamic New Year", "Islamic New Year", "06-26 00:00 day"),
        ("Yom Kippur", "Yom Kippur", "10-01 00:00 day"),
        ("Rosh Hashanah", "Rosh Hashanah", "09-22 00:00 day..09-25 00:00 day"),
    ],
)
def test_a_holiday_comes_with_its_name(find, text, name, expected):
    [entity] = find(text)
    value = entity["value"]
    assert (entity["body"], value["holidayBeta"], brief(value)) == (text, name, expected)


def test_an_hour_said_before_dawn_is_the_first_to_come(find):
    [entity] = find("at 7", now="2025-03-12T04:30")
    assert brief(entity["value"]) == "03-12 07:00 hour"


def test_seconds_are_kept(find):
    [entity] = find("at 15:23:24")
    assert entity["value"]["value"] == "2025-03-12T15:23:24.000+00:00"
    assert entity["value"]["grain"] == "second"


def test_each_occurrence_has_the_offset_of_its_own_day(find):
    [entity] = find("Sunday at 7pm", now="2025-03-22T12:00")
    assert [value["value"] for value in entity["value"]["values"][:2]] == [
        "2025-03-23T19:00:00.000+00:00",
        "2025-03-30T19:00:00.000+01:00",
    ]


def test_hours_pass_across_a_change_of_the_clocks(find):
    [entity] = find("in two hours", now="2025-03-30T00:30")
    assert entity["value"]["value"] == "2025-03-30T03:30:00.000+01:00"


def test_no_part_of_an_impossible_date_comes_back_as_a_time(find):
    assert find("on 31 April", "time") == []
