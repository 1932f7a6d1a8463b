"""Mend the misspellings that cannot be mistaken for another word."""

# ruff: noqa: SIM905  (word lists read better as text)

from collections.abc import Set

from rapidfuzz import process
from rapidfuzz.distance import OSA

_VARIANTS = {
    "tomorrow": """tmrw tmr tmw tmro tmoro tmrow tmrrw tmoz tomo tomoz tomoro tomm tomrw tomoroz
        2moro 2morro 2morrow 2mrw""",
    "tonight": "tonite tnite tonigt 2nite 2night",
    "today": "tday todya toady tody 2day todays",
    "yesterday": "yday",
    "night": "nite",
    "nights": "nites nts",
    "midnight": "midnite",
    "fortnight": "fortnite",
    "next": "nxt nex nextt nexr",
    "this": "ths thsi",
    "week": "wek weeek",
    "hours": "huors hous houres",
    "past": "pass",
    "wednesday": "wensday wendsday wendesday wedensday",
    "tuesday": "tusday teusday",
    "thursday": "thrusday thurday thirsday",
    "february": "febuary feburary febrary",
    "april": "apirl aprill arpil aprl aprile apil",
    "march": "mrach marhc mrch marh marchh",
    "june": "juen",
    "july": "jully juli jluy",
    "three": "thre thrree",
    "seven": "sevn seveb sevem",
    "weekend": "wknd wkend",
    "forty": "fourty",
    "ninety": "ninty",
    "fifteen": "fiveteen",
    "eighteen": "eightteen",
    "twelve": "twelf tweleve",
    "eight": "eigth eigt",
    "fourth": "forth",
    "fifth": "fith",
    "ninth": "nineth",
    "twelfth": "twelth twelveth",
    "twentieth": "twentyth twentith",
    "quarter": "qtr",
    "between": "btw btwn",
    "people": "ppl",
    "and": "& n",
    "at": "@",
}
_MEANT = {variant: word for word, variants in _VARIANTS.items() for variant in variants.split()}
# Only long words: one letter turns "match" into a month and "weight" into a number.
_MENDABLE = """monday tuesday wednesday thursday friday saturday sunday january february august
    september october november december tomorrow tonight yesterday weekend fortnight morning
    afternoon evening midnight midday quarter minutes between christmas halloween thanksgiving
    valentines people adults children friends husband daughter brother colleagues myself including
    hundred thousand dollars guests eleven twelve thirteen fourteen fifteen sixteen seventeen
    eighteen nineteen twenty thirty""".split()
_BY_INITIAL = {word[0]: [w for w in _MENDABLE if w[0] == word[0]] for word in _MENDABLE}
_OTHER_WORDS = frozenset(
    """sundae sundry augusta auguste moaning mourning mooring morphing eventing evoking midway
    quartet quarters minuets bother brothel fiends weakened weekender frida inducing intruding
    hundreds thousands mondays tuesdays wednesdays thursdays fridays saturdays sundays weekends
    fortnights fortnightly mornings afternoons evenings christian christina christine
    gusts elven elevens twelves thirsty thirties seventies eighties nineties
    """.split()
)


def mend(word: str, vocabulary: Set[str]) -> str | None:
    """The word of `vocabulary` that `word` stands for, if there is exactly one."""
    meant = _MEANT.get(word) or word.removesuffix("ish")
    if meant in vocabulary:
        return meant
    if not 5 <= len(word) <= 14 or word in _OTHER_WORDS or word[0] not in _BY_INITIAL:
        return None
    near = process.extract(
        word, _BY_INITIAL[word[0]], scorer=OSA.distance, score_cutoff=1 + (len(word) >= 8), limit=2
    )
    if not near or (len(near) == 2 and near[0][1] == near[1][1]):
        return None
    return near[0][0] if near[0][0] in vocabulary else None
