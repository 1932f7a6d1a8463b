import pytest

from spanfill.data.labels import RawLabel, locate
from spanfill.data.problems import UnreadableError


@pytest.mark.parametrize(
    ("utterance", "text", "span"),
    [
        ("at 20:00 for 2", "2", (13, 14)),
        ("may I come in May", "May", (14, 17)),
        ("on friday", "Friday", (3, 9)),
        ("İİ on friday", "Friday", (6, 12)),
        ("7 at 7pm", "7 #2", (5, 6)),
        ("room #2, room", "room #2", (0, 7)),
        ("it’s O’Neil", "O'Neil", (5, 11)),
        ("Zoe\u0308 here", "Zoë", (0, 4)),
        ("3\u00a0 May", " 3 May", (0, 6)),
        ("a+b (c)", "(c)", (4, 7)),
    ],
)
def test_a_text_finds_its_span(utterance, text, span):
    assert locate(utterance, RawLabel("x", text=text)) == span


@pytest.mark.parametrize(
    ("label", "kind"),
    [
        (RawLabel("x", text="7"), "ambiguous_span"),
        (RawLabel("x", text="7 #3"), "missing_span"),
        (RawLabel("x", text=" "), "missing_span"),
        *[
            (RawLabel("x", start, end), "bad_offsets")
            for start, end in [
                (-1, 1),
                (2, 2),
                (3, 2),
                (0, 9),
                (1, 2),
                (0, 1.5),
                (0, True),
                (0, None),
            ]
        ],
        (RawLabel("x", 0, 1, "at"), "bad_offsets"),
    ],
)
def test_a_label_that_names_no_one_span_is_refused(label, kind):
    with pytest.raises(UnreadableError) as error:
        locate("7 at 7pm", label)
    assert error.value.kind == kind
