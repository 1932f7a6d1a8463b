"""English."""

from spanfill.normalize.language import Language
from spanfill.normalize.languages.en import contacts, durations, numbers, party, people, spreads
from spanfill.normalize.languages.en.lexicon import LEXICON
from spanfill.normalize.shared_rules import SHARED_RULES
from spanfill.normalize.tokens import Marks

LANGUAGE = Language(
    code="en",
    region="US",
    lexicon=LEXICON,
    rules=[
        spreads.rules,
        numbers.rules,
        durations.rules,
        people.rules,
        party.rules,
        contacts.rules,
        *SHARED_RULES,
    ],
    marks=Marks(decimal=".", groups=","),
    month_first=frozenset(["US", "CA", "PH", "PR", "GU", "AS", "VI", "MP", "UM", "FM", "MH"]),
)
