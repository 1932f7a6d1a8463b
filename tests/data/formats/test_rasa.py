import pytest
from tests.data.reading import found, read, texts


def nlu(*examples):
    return "nlu:\n- intent: book\n  examples: |\n" + "".join(f"    - {e}\n" for e in examples)


@pytest.mark.parametrize(
    ("example", "utterance", "spans"),
    [
        ("to [Rome](city) now", "to Rome now", {"city": "Rome"}),
        ("to [NYC](city:New York)", "to NYC", {"city": "NYC"}),
        ('to [Rome]{"entity": "city", "group": "1"}', "to Rome", {"city": "Rome"}),
        (
            '[Oslo]{"entity": "city", "role": "from"}-[Rome]{"entity": "city", "role": "to"}',
            "Oslo-Rome",
            {"city_from": "Oslo", "city_to": "Rome"},
        ),
        (
            '[Rome][{"entity": "city"}, {"entity": "team"}] 🙂 [2](people)',
            "Rome 🙂 2",
            {"city": "Rome", "team": "Rome", "people": "2"},
        ),
        ("[sic] room #2: [Rome](city)", "[sic] room #2: Rome", {"city": "Rome"}),
        ("no", "no", {}),
    ],
)
def test_annotations_become_spans_of_the_plain_text(tmp_path, example, utterance, spans):
    assert texts(read(tmp_path, "nlu.yml", nlu(example))) == [(utterance, spans)]


def test_a_broken_annotation_is_an_error_on_its_own_line(tmp_path):
    content = nlu(
        "[Rome](city)",
        "[Rome] (city)",
        "[Rome](city",
        "Rome](city)",
        "[Rome]{'entity': 'city'}",
        '[Rome]{"entity": "city", "rol": "to"}',
        "[Rome](city) or [Oslo](city)",
    )
    assert found(read(tmp_path, "nlu.yml", content + "    no dash\n")) == [
        *[(f"line {line}", "bad_annotation") for line in range(5, 10)],
        ("line 11", "bad_row"),
    ]


@pytest.mark.parametrize("mark", ["", ">"])
@pytest.mark.parametrize("example", ["hello", "[Rome](city) please"])
def test_examples_without_their_bar_are_refused_with_the_remedy(tmp_path, mark, example):
    [problem] = read(tmp_path, "nlu.yml", nlu(example, "hi").replace("|", mark)).problems
    assert '"examples: |"' in problem.message


def test_what_is_not_used_is_reported(tmp_path):
    content = nlu("hi") + "- regex: zip\n  examples: |\n    - \\d{5}\n- intnet: x\n  examples: y\n"
    assert found(read(tmp_path, "nlu.yml", content)) == [
        ("line 5", "unused_list"),
        ("line 8", "bad_row"),
    ]


def test_a_yaml_file_that_is_not_nlu_data_is_refused(tmp_path):
    assert found(read(tmp_path, "stories.yml", "stories: []\n")) == [("line 1", "unknown_format")]
