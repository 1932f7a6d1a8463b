import json
import os
import shutil
import subprocess

import httpx
import pytest
from tests.servers import PATIENCE, running_server, suspended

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
    return page.locator(f"#mentions [data-slot={slot}]")


def answer_of(mentions, domain="restaurants"):
    stated = {each["slot"]: each for each in reversed(mentions) if each["stance"] == "stated"}
    return {"domain": domain, "warnings": [], "slots": stated, "mentions": mentions}


def answer_with(page, *mentions):
    """Made-up answers keep a test of the page apart from what the shipped models find."""
    page.route("**/extract", lambda route: route.fulfill(json=answer_of(mentions)))


def with_domains(page, **domains):
    """Stand in for a server of these domains, which finds nothing."""
    listed = [{"name": name, "slots": slots} for name, slots in domains.items()]
    listing = {"default": listed[0]["name"], "domains": listed}
    page.route("**/domains", lambda route: route.fulfill(json=listing))
    page.route(
        "**/extract",
        lambda route: route.fulfill(json=answer_of([], route.request.post_data_json["domain"])),
    )


def span(utterance, slot, text, stance="stated", **fields):
    start = utterance.index(text)
    offsets = {"start": start, "end": start + len(text)}
    read = {"confidence": 0.5, "type": "text", "value": text}
    return {"slot": slot, "stance": stance, "text": text, **offsets, **read, **fields}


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
    with_domains(page, a={"one": {}}, b={MARKUP: {}})
    page.goto(server.url)
    page.get_by_label("Domain").select_option("b")
    expect(page.locator("#requested label")).to_have_text([MARKUP])
    expect(page.locator("#json")).to_contain_text('"domain": "b"')


def test_emoji_do_not_shift_the_highlights(playground):
    say(playground, "🎉👨‍👩‍👧 I'd like a table 🍝 for tomorrow at 8pm please")
    assert marked(playground, "date") == "tomorrow"
    assert marked(playground, "time") == "8pm"


def test_markup_stays_text_everywhere(playground):
    answer_with(playground, span(MARKUP, "last_name", MARKUP, other_values=[MARKUP]))
    say(playground, MARKUP)
    expect(card(playground, "last_name").locator(".value")).to_have_text(MARKUP)
    assert playground.locator("main img, main b").count() == 0


def test_overlapping_spans_are_each_marked_whole(playground):
    utterance = "😀 the 7th at seven of us"
    texts = {"date": "the 7th at seven", "time": "at seven of", "people": "seven of us"}
    answer_with(playground, *(span(utterance, name, text) for name, text in texts.items()))
    say(playground, utterance)
    assert {name: marked(playground, name) for name in texts} == texts
    underlines = playground.locator("mark", has_text="seven").evaluate_all(
        "marks => marks.map(mark => mark.getBoundingClientRect().bottom)"
    )
    assert len(set(underlines)) == 3


def test_ranges_and_problems_are_shown_in_place_of_a_value(playground):
    utterance = "31 April after 7"
    date = span(utterance, "date", "31 April", value=None, problem="no_such_date")
    time = span(utterance, "time", "after 7", value=None, range={"from": "19:00", "to": None})
    answer_with(playground, date, time)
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


@pytest.mark.parametrize("size", [(320, 568), (390, 664)])
def test_a_phone_shows_the_answer_on_its_first_screen_without_sideways_scrolling(
    page, server, size
):
    width, height = size
    page.set_viewport_size({"width": width, "height": height})
    page.goto(server.url)
    enter_key(page, KEY)
    expect(page.locator("#spans")).to_be_in_viewport(ratio=0.7)
    say(page, "a table for tomorrow at 7:30 " + "w" * 120)
    for summary in page.locator("summary").all():
        summary.click()
    assert page.evaluate("document.documentElement.scrollWidth") == width


def test_stances_and_warning_signs_are_shown(playground):
    utterance = "from 7 to 8, any day but Friday, for Bolton"
    answer_with(
        playground,
        span(utterance, "time", "7", "replaced"),
        span(utterance, "time", "8", confidence=0.3),
        span(utterance, "date", "any day", "any", value=None),
        span(utterance, "date", "Friday", "rejected"),
        span(utterance, "last_name", "Bolton", value="Boston", ambiguity="near_match"),
    )
    say(playground, utterance)
    expect(playground.locator(".stance")).to_have_text(["replaced", "any", "rejected"])
    values = playground.locator(".value")
    expect(values).to_have_text(["7", "8", "no preference", "Friday", "Boston"])
    struck = values.evaluate_all("all => all.map(one => getComputedStyle(one).textDecorationLine)")
    assert [line == "line-through" for line in struck] == [True, False, False, True, False]
    signs = ["Confirm: low confidence", "Confirm: only a near match"]
    expect(playground.locator(".sign")).to_have_text(signs)


def test_each_item_of_a_group_has_its_own_mentions(playground):
    utterance = "large with ham and a small one, for Ada"
    answer_with(
        playground,
        span(utterance, "size", "large", group=0),
        span(utterance, "topping", "ham", group=0),
        span(utterance, "size", "small", group=1),
        span(utterance, "first_name", "Ada"),
    )
    say(playground, utterance)
    items = playground.locator(".item").all()
    assert [item.locator(".value").all_text_contents() for item in items] == [
        ["large", "ham"],
        ["small"],
    ]


def test_the_dialogue_is_sent_typed_and_a_mention_is_marked_in_its_own_transcript(playground):
    answer_with(playground, span("for two", "people", "two", alternative=1))
    playground.get_by_text("Known values, offers").click()
    playground.get_by_label("Known people").fill("4")
    playground.get_by_label("Known last_name").fill("007")
    playground.get_by_label("Offered time").fill("18:30; 19:00;")
    playground.get_by_label("Other transcripts").fill("fort who\n\nfor two")
    say(playground, "four to")
    with playground.expect_request("**/extract") as sent:
        playground.keyboard.press("Enter")
    request = sent.value.post_data_json
    assert request["known_values"] == {"people": 4, "last_name": "007"}
    assert request["offered"] == {"time": ["18:30", "19:00"]}
    assert request["alternatives"] == ["fort who", "for two"]
    expect(playground.locator("#other-transcripts mark")).to_have_text(["two"])
    expect(playground.locator("#spans mark")).to_have_count(0)


def test_examples_are_offered_only_for_the_domains_being_served(page, server):
    with_domains(page, cafes={}, caller={"confirmed": {}}, restaurants_de={})
    page.goto(server.url)
    page.get_by_label("Examples").select_option(label="no, that's right")
    groups = page.locator("optgroup").evaluate_all("all => all.map(group => group.label)")
    assert groups == ["caller", "restaurants_de"]
    expect(page.locator("#json")).to_contain_text('"domain": "caller"')
    expect(page.get_by_role("checkbox", name="confirmed")).to_be_checked()


def test_back_keeps_the_domain_the_slots_and_the_text(page, server):
    with_domains(page, a={"one": {}}, b={"two": {}, "three": {}})
    page.goto(server.url)
    page.get_by_label("Domain").select_option("b")
    page.get_by_role("checkbox", name="three").check()
    say(page, "hello")
    page.goto(f"{server.url}/healthz")
    page.go_back()
    expect(page.locator("#spans")).to_have_text("hello")
    expect(page.get_by_label("Domain")).to_have_value("b")
    expect(page.get_by_role("checkbox", name="three")).to_be_checked()


def test_a_stopped_server_is_named_as_the_cause(playground):
    playground.evaluate("() => { fetch = () => Promise.reject(new TypeError('Failed to fetch')) }")
    playground.keyboard.press("Enter")
    expect(playground.get_by_role("alert")).to_contain_text("Cannot reach the server at 127.0.0.1")
    expect(playground.locator("#answer")).to_be_hidden()


def test_a_proxys_answer_is_told_from_the_servers(playground):
    for status, body in [(502, "<h1>Bad</h1>"), (504, '{"message": "late"}'), (200, "Sign in")]:
        playground.route("**/extract", lambda route: route.fulfill(status=status, body=body))  # noqa: B023
        playground.keyboard.press("Enter")
        expect(playground.get_by_role("alert")).to_contain_text(f"place with status {status}")


def test_a_server_that_hangs_takes_the_old_answer_down_and_is_given_up_on(playground, server):
    playground.clock.install()
    with suspended(server.workers[0]):
        playground.keyboard.press("Enter")
        expect(playground.get_by_text("Waiting for the server")).to_be_visible()
        expect(playground.locator("#answer")).to_be_hidden()
        playground.clock.fast_forward(20_000)
        expect(playground.get_by_role("alert")).to_contain_text("no answer in 20 seconds")
    say(playground, "at 7pm")
    expect(playground.locator("#answer")).to_be_visible()


def test_a_half_filled_clock_is_refused_until_it_is_cleared(playground):
    playground.get_by_label("Clock").press_sequentially("1")
    expect(playground.get_by_role("alert")).to_contain_text("clock is only partly filled in")
    expect(playground.locator("#answer")).to_be_hidden()
    playground.keyboard.press("Backspace")
    expect(playground.locator("#answer")).to_be_visible()


def test_a_click_on_copy_counts_though_the_page_moves_under_it(playground):
    playground.context.grant_permissions(["clipboard-read", "clipboard-write"])
    playground.get_by_label("Time zone").fill("Mars/Olympus")
    playground.get_by_role("button", name="Copy").hover()
    playground.mouse.down()
    expect(playground.get_by_role("alert")).to_contain_text("Mars/Olympus")
    playground.mouse.up()
    expect(playground.locator("#copy")).to_have_text("Copied")
    assert "Mars/Olympus" in playground.evaluate("navigator.clipboard.readText()")


def test_utc_is_among_the_zones(playground):
    assert playground.locator("#zones option").all_text_contents().count("UTC") == 1


def test_the_api_reference_works_with_nothing_from_outside(page, server):
    page.goto(f"{server.url}/docs")
    page.get_by_text("/healthz", exact=True).click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text('"status": "ok"')
