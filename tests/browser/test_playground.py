import json
import os
import shutil
import subprocess

import httpx
import pytest
from tests.servers import PATIENCE, running_server

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=PATIENCE * 1000)

KEY = "open-sesame"
MARKUP = "<img src=x onerror=alert(1)><b>hi</b> &amp;"
needs_curl = pytest.mark.skipif(shutil.which("curl") is None, reason="needs curl on PATH")


@pytest.fixture(scope="module")
def server():
    with running_server("--workers", "1", env={"SPANFILL_API_KEY": KEY}) as server:
        yield server


def enter_key(page, key):
    expect(page.get_by_label("API key")).to_be_focused()
    page.get_by_label("API key").fill(key)
    page.keyboard.press("Enter")


@pytest.fixture
def playground(page, server):
    page.goto(server.url)
    enter_key(page, KEY)
    expect(page.locator("#answer")).to_be_visible()
    return page


def say(page, utterance):
    page.locator("#utterance").fill(utterance)
    page.keyboard.press("Enter")
    page.wait_for_function(
        "text => document.getElementById('spans').textContent === text", arg=utterance
    )


def marked(page, slot):
    return "".join(page.locator(f"mark[data-slot={slot}]").all_text_contents())


def card(page, slot):
    return page.locator(f"#slots [data-slot={slot}]")


def answer_with(page, slots):
    """The shipped model seldom gives overlaps, so these answers are made up."""
    answer = {"domain": "restaurants", "model_version": "0", "warnings": [], "slots": slots}
    page.route("**/extract", lambda route: route.fulfill(json=answer))


def span(utterance, text, **fields):
    start = utterance.index(text)
    offsets = {"start": start, "end": start + len(text)}
    return {"text": text, **offsets, "confidence": 0.5, "type": "text", "value": text, **fields}


def test_the_page_needs_no_key_and_may_load_only_its_own_files(server):
    response = httpx.get(server.url)
    policy = response.headers["content-security-policy"]
    assert response.status_code == 200
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy


def test_a_wrong_key_is_reported_and_can_be_mended(page, server):
    page.goto(server.url)
    enter_key(page, "wrong")
    expect(page.get_by_role("alert")).to_contain_text("refused that API key")
    enter_key(page, KEY)
    expect(page.locator("#answer")).to_be_visible()
    expect(page.get_by_role("alert")).to_be_hidden()
    assert KEY not in page.content()


def test_a_server_without_a_key_answers_at_once(page):
    with running_server("--workers", "1") as server:
        page.goto(server.url)
        expect(card(page, "date")).to_be_visible()
        expect(page.get_by_label("API key")).to_be_hidden()
        expect(page.locator("#curl")).not_to_contain_text("Authorization")


def test_values_follow_the_clock_and_zone_and_show_other_readings(playground):
    playground.get_by_label("Clock").fill("2025-03-12T14:00")
    playground.get_by_label("Time zone").fill("Asia/Tokyo")
    say(playground, "a table for tomorrow at 7:30")
    expect(card(playground, "date").locator(".value")).to_have_text("2025-03-13")
    expect(card(playground, "time")).to_contain_text("or 07:30 (am_pm)")
    expect(card(playground, "time")).to_contain_text("2025-03-13T19:30:00+09:00")
    slots = json.loads(playground.locator("#json").text_content())["slots"]
    shown = card(playground, "time").locator(".confidence").text_content()
    assert float(shown.removeprefix("confidence")) == pytest.approx(
        slots["time"]["confidence"], abs=0.006
    )


def test_the_keyboard_alone_toggles_a_requested_slot(playground):
    playground.keyboard.type("7")
    people = playground.get_by_role("checkbox", name="people")
    for _ in range(8):
        if people.evaluate("box => box === document.activeElement"):
            break
        playground.keyboard.press("Tab")
    playground.keyboard.press("Space")
    expect(card(playground, "people").locator(".value")).to_have_text("7")
    expect(playground.locator("#curl")).to_contain_text('"requested_slots": ["people"]')


def test_picking_a_domain_offers_its_slots_and_asks_it(page, server):
    domains = [{"name": "a", "slots": {"one": {}}}, {"name": "b", "slots": {MARKUP: {}}}]
    listing = {"default": "a", "domains": domains}
    page.route("**/domains", lambda route: route.fulfill(json=listing))
    page.route(
        "**/extract",
        lambda route: route.fulfill(
            json={"domain": route.request.post_data_json["domain"], "slots": {}}
        ),
    )
    page.goto(server.url)
    page.get_by_label("Domain").select_option("b")
    expect(page.locator("#requested label")).to_have_text([MARKUP])
    expect(page.locator("#json")).to_contain_text('"domain": "b"')


def test_emoji_do_not_shift_the_highlights(playground):
    say(playground, "🎉👨‍👩‍👧 I'd like a table 🍝 for tomorrow at 8pm please")
    assert marked(playground, "date") == "tomorrow"
    assert marked(playground, "time") == "8pm"


def test_markup_stays_text_everywhere(playground):
    answer_with(playground, {"last_name": span(MARKUP, MARKUP, other_values=[MARKUP])})
    say(playground, MARKUP)
    expect(card(playground, "last_name").locator(".value")).to_have_text(MARKUP)
    assert playground.locator("main img, main b").count() == 0


def test_overlapping_spans_are_each_marked_whole(playground):
    utterance = "😀 the 7th at seven of us"
    texts = {"date": "the 7th at seven", "time": "at seven of", "people": "seven of us"}
    answer_with(playground, {name: span(utterance, text) for name, text in texts.items()})
    say(playground, utterance)
    assert {name: marked(playground, name) for name in texts} == texts
    underlines = playground.locator("mark", has_text="seven").evaluate_all(
        "marks => marks.map(mark => mark.getBoundingClientRect().bottom)"
    )
    assert len(set(underlines)) == 3


def test_ranges_and_problems_are_shown_in_place_of_a_value(playground):
    utterance = "31 April after 7"
    date = span(utterance, "31 April", value=None, problem="no_such_date")
    time = span(utterance, "after 7", value=None, range={"from": "19:00", "to": None})
    answer_with(playground, {"date": date, "time": time})
    say(playground, utterance)
    expect(playground.locator(".value")).to_have_text(["no such date", "from 19:00"])


def test_the_servers_error_replaces_the_answer(playground):
    playground.get_by_label("Time zone").fill("Mars/Olympus")
    playground.keyboard.press("Enter")
    expect(playground.get_by_role("alert")).to_contain_text("Mars/Olympus")
    expect(playground.locator("#answer")).to_be_hidden()


@needs_curl
def test_the_curl_command_gives_the_same_answer_in_a_real_shell(playground, tmp_path):
    playground.get_by_label("Clock").fill("2025-03-12T14:00")
    say(
        playground,
        "🎉 it's $(touch a) `touch b` '; touch c; ' \"\\ $HOME!\nI'd like tomorrow at 8pm",
    )
    shell = subprocess.run(
        ["sh", "-c", playground.locator("#curl").text_content()],
        env={**os.environ, "SPANFILL_API_KEY": KEY},
        cwd=tmp_path,
        capture_output=True,
        check=True,
    )
    shown = json.loads(playground.locator("#json").text_content())
    assert shown["slots"]
    assert json.loads(shell.stdout) == shown
    assert list(tmp_path.iterdir()) == []


def test_a_phone_needs_no_sideways_scrolling(playground):
    playground.set_viewport_size({"width": 320, "height": 640})
    say(playground, "a table for tomorrow at 7:30 " + "w" * 120)
    assert playground.evaluate("document.documentElement.scrollWidth") == 320
