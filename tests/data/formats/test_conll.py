import pytest
from tests.data.reading import found, read, texts


@pytest.mark.parametrize(
    "content",
    [
        "# O\nNew B-city\nYork I-city\n2 B-people\n",
        "token\ttag\n#\tO\nNew York\tB-city\n2\tB-people\n",
        "# O\nNew I-city\nYork I-city\n2 I-people\n",
        "# O\nNew B-city\nYork E-city\n2 S-people\n",
        "# O\nNew B-CITY\nYork L-CITY\n2 U-PEOPLE\n",
        "O\t#\nB-city\tNew\nI-city\tYork\nB-people\t2\n",
        "# a comment\n1 # O\n2 New B-city\n3 York I-city\n4 2 B-people\n",
        "-DOCSTART- -X- O\n# -X- _ O\nNew -X- _ B-city\nYork -X- _ I-city\n2 -X- _ B-people\n",
    ],
)
def test_the_usual_layouts_and_tag_schemes_read_alike(tmp_path, content):
    assert texts(read(tmp_path, "a.conll", content, ["city", "people"])) == [
        ("# New York 2", {"city": "New York", "people": "2"})
    ]


def test_a_text_line_gives_the_utterance_its_own_spacing(tmp_path):
    content = "# text = at 7:30!\nat O\n7 B-time\n: I-time\n30 I-time\n! O\n"
    assert texts(read(tmp_path, "a.conll", content)) == [("at 7:30!", {"time": "7:30"})]


def test_each_bad_line_is_named(tmp_path):
    turns = [
        "to O\nNew York B-city",
        "to O\nRome city",
        "to\nRome B-city",
        "Rome B-city\nOslo B-city",
        "# text = to Oslo\nto O\nRome B-city",
    ]
    assert found(read(tmp_path, "a.conll", "\n\n".join(turns))) == [
        ("line 2", "bad_row"),
        ("line 5", "bad_row"),
        ("line 7", "bad_row"),
        ("line 14", "bad_row"),
    ]
