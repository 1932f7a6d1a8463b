import runpy
import subprocess
import sys

import pytest
from tests.servers import PATIENCE, environment

FIRST = "I'd like a table for 4 people on 5 May 2031"


@pytest.fixture
def talk(examples, keyed_server, api_key):
    def talk(*turns, url=keyed_server.url, key=api_key):
        return subprocess.run(
            # Without site-packages: the example needs only the standard library.
            [sys.executable, "-S", examples / "booking_bot.py", "--url", url],
            input="".join(f"{turn}\n" for turn in turns),
            env=environment({"SPANFILL_API_KEY": key}),
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )

    return talk


def test_it_asks_only_for_what_is_missing_and_sends_its_hints(talk):
    said = talk(FIRST, "7pm", "my last name is Smith", "yes").stdout
    assert '"requested_slots": ["time"]' in said
    assert '"date": "2031-05-05"' in said
    assert "Which day?" not in said
    assert "do you mean" not in said
    assert said.endswith("Booked a table for 4 on 2031-05-05 at 19:00, under Smith.\n")


def test_it_confirms_an_ambiguous_time_and_a_change_stays_in_that_half_of_the_day(talk):
    turns = "at 8", "no", "yes", "my last name is Smith", "make it 9 o'clock", "yes", "yes"
    said = talk(FIRST, *turns).stdout
    assert said.index("do you mean 20:00?") < said.index("do you mean 08:00?")
    assert said.endswith("Booked a table for 4 on 2031-05-05 at 09:00, under Smith.\n")


@pytest.mark.parametrize(
    ("replies", "time"),
    [(["the last one"], "20:00"), (["quarter past"], "19:15"), (["neither", "9pm"], "21:00")],
)
def test_it_offers_other_times_for_one_that_is_full(talk, replies, time):
    said = talk(FIRST, "7:30pm", *replies, "my last name is Smith", "go on then").stdout
    assert '"offered": {"time": ["18:45", "19:15", "20:00"]}' in said
    assert said.endswith(f"Booked a table for 4 on 2031-05-05 at {time}, under Smith.\n")


def test_a_yes_with_a_change_in_it_is_read_back_again(talk):
    said = talk(FIRST, "7pm", "my last name is Smith", "yes, for 6 people", "yes").stdout
    assert said.count("Shall I book") == 2
    assert said.endswith("Booked a table for 6 on 2031-05-05 at 19:00, under Smith.\n")


def test_it_asks_again_after_an_impossible_date(talk):
    said = talk("I'd like a table on the 31st of April").stdout
    assert "(no_such_date).\nbot: Which day?" in said
    assert said.endswith("Nothing was booked.\n")


def test_the_same_words_fill_only_the_likelier_slot(examples):
    choose = runpy.run_path(str(examples / "booking_bot.py"))["one_slot_per_span"]
    slots = {
        "time": {"start": 8, "end": 9, "confidence": 0.9},
        "people": {"start": 8, "end": 9, "confidence": 0.6},
        "date": {"start": 10, "end": 15, "confidence": 0.5},
    }
    assert set(choose(slots)) == {"time", "date"}


def test_a_refusal_or_a_missing_server_ends_it_with_the_cause(talk, dead_url):
    refused, unanswered = talk("hello", key="guess"), talk("hello", url=dead_url)
    assert (refused.returncode, unanswered.returncode) == (1, 1)
    assert refused.stderr.startswith("The server answered 401")
    assert unanswered.stderr.startswith(f"No answer from {dead_url}")
