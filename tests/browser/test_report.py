from pathlib import Path

import pytest

from spanfill.data.files import write_text
from spanfill.evaluation.page import html_report
from spanfill.evaluation.run import Answer, Evaluation
from spanfill.turns import LabelledTurn, Span

MARKUP = "👨‍👩‍👧 <img src=x onerror=alert(1)> {{ 7*7 }} at 7 & </bdi><script>alert(2)</script>"


def answer(utterance, labelled, predicted, confidence):
    def span(text):
        return text and Span(utterance.rindex(text), utterance.rindex(text) + len(text))

    spans = {"time": span(labelled)} if labelled else {}
    turn = LabelledTurn.of(utterance, spans, ("<b>time</b>",), "<i>turns</i>.jsonl, line 3")
    return Answer(turn, "time", span(labelled), span(predicted), confidence)


def open_report(page, folder, answers):
    evaluation = Evaluation("hotel", "0123abcd", ["time", "date"], [], answers)
    write_text(folder / "report.html", html_report(evaluation, [Path("<i>turns.jsonl")]))
    page.goto((folder / "report.html").as_uri())
    return page


@pytest.fixture
def report(page, tmp_path):
    answers = [
        *[answer("at 7", "7", "7", 0.95)] * 6,
        answer(MARKUP, "7", "7 & </bdi>", 0.6),
        answer("🙂🙂 noon \ud83d " + "x" * 300, "noon", None, 0),
        answer("🙂 for 2", None, "2", 0.7),
        answer("not 6, 8", "8", "6", 0.5),
    ]
    return open_report(page, tmp_path, answers)


def test_each_kind_of_error_shows_its_spans_in_place_after_emoji(report):
    marks = {
        kind: report.locator(f"#{kind} mark").all_text_contents()
        for kind in ("missed", "spurious", "no_overlap", "overlap")
    }
    assert marks == {
        "missed": ["noon"],
        "spurious": ["2"],
        "no_overlap": ["8", "6"],
        "overlap": ["7", "7 & </bdi>"],
    }


def test_markup_in_a_turn_stays_text(report):
    assert report.locator("#overlap .utterance").all_text_contents() == [MARKUP, MARKUP]
    assert report.locator("img, script, i").count() == 0


def test_it_shows_the_scores_the_curve_and_the_threshold(report):
    cells = report.locator("#scores tbody tr > *").all_text_contents()
    assert cells == ["time", "0.667", "0.667", "0.667", "9", "1", "1", "1", "1", "0.71"]
    assert report.locator("#thresholds .best > *").all_text_contents() == [
        "0.71 (suggested)",
        "6",
        "1.000",
        "0.667",
    ]
    assert report.locator("svg circle.best").is_visible()
    assert "Too few labelled spans" in report.locator(".caveat").first.text_content()


def test_it_fits_a_phone(report):
    report.set_viewport_size({"width": 360, "height": 700})
    assert report.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_model_that_finds_nothing_still_gets_a_page(page, tmp_path):
    open_report(page, tmp_path, [answer("at 7", "7", None, 0)])
    assert page.locator("#mean-f1").text_content() == "0.000"
