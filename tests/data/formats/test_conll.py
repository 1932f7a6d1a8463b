import pytest
from tests.data.reading import found, labels, read, texts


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
        "s1\t#\tO\ns1\tNew York\tB-city\ns1\t2\tB-people\n",
        "2-1 # O\n2-2 New B-city\n2-3 York I-city\n2-4 2 B-people\n",
        "doc id word pos tag\nchat 0 # X O\nchat 1 New N B-city\nchat 2 York N I-city\n"
        "chat 3 2 CD B-people\n",
        "1 # O\n2 New B-city\n2.1 is O\n3 York I-city\n4 2 B-people\n",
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


@pytest.mark.parametrize("ids", ["s1 s1 s2 s2", "1-1 1-2 2-1 2-2", "1 2 1 2", "7 7 8 8"])
def test_ids_part_the_turns_of_a_file_without_empty_lines(tmp_path, ids):
    rows = zip(ids.split(), ["to O", "Rome B-city", "from O", "Oslo B-city"], strict=True)
    assert texts(read(tmp_path, "a.conll", "\n".join(map(" ".join, rows)))) == [
        ("to Rome", {"city": "Rome"}),
        ("from Oslo", {"city": "Oslo"}),
    ]


def test_an_id_before_a_turn_of_one_token_is_no_token(tmp_path):
    assert texts(read(tmp_path, "a.conll", "s1\tParis\tB-city\n")) == [("Paris", {"city": "Paris"})]


def test_a_written_word_that_is_split_into_tokens_is_read_once(tmp_path):
    content = "1-2 Rome's _\n1 Rome B-city\n2 's O\n3-4 du O\n3 de O\n4 le O\n5 Oslo B-city\n"
    dataset = read(tmp_path, "a.conll", content)
    assert dataset.turns[0].utterance == "Rome's du Oslo"
    assert [words for _, words, *_ in labels(dataset)] == ["Rome", "Oslo"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.iob", "BOS new york or oslo EOS\tO B-to.city I-to.city O B-to.city atis_flight\n"),
        ("a.txt", "\nBOS new york or oslo EOS O B-to.city I-to.city O B-to.city O flight\n"),
        ("a.conll", "new B-to.city\nyork I-to.city\nor O\noslo B-to.city\n"),
        ("a.json", '[{"text": "new york or oslo", "slots": "B-to.city I-to.city O B-to.city"}]'),
        (
            "a.jsonl",
            '{"tokens": ["new york", "or", "oslo"], "tags": ["B-to.city","O","B-to.city"]}',
        ),
    ],
)
def test_the_forms_of_atis_are_read_with_their_repeated_slots(tmp_path, name, content):
    assert [label[:2] for label in labels(read(tmp_path, name, content))] == [
        ("to.city", "new york"),
        ("to.city", "oslo"),
    ]


def test_tags_that_do_not_match_their_words_are_an_error(tmp_path):
    [problem] = read(tmp_path, "a.iob", "BOS to new york EOS\tO O B-city flight").problems
    assert "line 1: there are 2 tags for 3 words" in str(problem)
