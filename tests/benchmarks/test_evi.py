import json

from benchmarks import evi

import spanfill

RECORDS = "scenario_id,postcode,name,dob\nr1,LS6 2QT,Ada Marsh,1980-02-03\n"
TURNS = [  # speaker, scenario, item, attempt, transcripts
    ("4a", "r1", "postcode", 0, ["l s 6", "l s 6 2 q t"]),
    ("4a", "r1", "postcode", 1, ["l s 6 2 q p"]),
    ("4a", "r1", "postcode", 2, []),
    ("4a", "r1", "name", 2, ["a d a space m a r s h"]),
    ("4a", "r1", "dob", 0, ["4th of February 1980", "3rd of February 1980"]),
    ("4a", "unknown", "dob", 0, ["3rd of February 1980"]),
    ("0b", "r1", "dob", 0, ["3rd of February 1980"]),
]


def test_each_turn_of_the_part_is_counted_once_by_its_outcome(tmp_path):
    (tmp_path / "records.en.csv").write_text(RECORDS)
    rows = ["\t".join(map(str, [*turn[:4], json.dumps(turn[4])])) for turn in TURNS]
    header = "speaker_id\tscenario_id\titem\tattempt_num\tnbest"
    (tmp_path / "dialogues.en.tsv").write_text("\n".join([header, *rows]))
    calls = evi.read_calls(tmp_path, evi.read_records(tmp_path), "test")
    counts = evi.score(spanfill.load(domain="caller"), calls, alternatives=20)
    assert counts == {
        "postcode": {"right": 1, "silent": 1, "no value": 1},
        "spelled name": {"right": 1},
        "date of birth": {"warned": 1},
    }
    assert "| caller | right | 0.333 |  | 1.000 | 0.000 |" in evi.report({"caller": counts})
