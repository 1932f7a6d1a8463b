"""Tell a mention from ordinary words that look like one: 'may I', 'the second floor'."""

import re
from itertools import pairwise

from spanfill.duckling.clock_rules import ZONE_MARKS, Sure
from spanfill.duckling.time_rules import Time
from spanfill.normalize.languages.en.lexicon import MONTHS, WEEKDAYS
from spanfill.normalize.languages.en.neighbours import (
    COUNTED,
    SMALL_WORDS,
    bounds_what_follows,
    counts_what_follows,
    describes,
    is_in_a_compound,
)
from spanfill.normalize.phrase import Phrase


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_LEADS = _set("on a in at during over from since after before until till til through by between")
_LINKS = _LEADS | _set("to and - up about around roughly approximately exactly")
_UNITS = _set("hour day week wk fortnight month year")
_DANGLING = _set(
    "after before on next last following gone coming out away ahead back later earlier"
)
_WHOLE_ENDINGS = {("after", "next"), ("before", "last"), ("after", "that")}
_VERBS = _set("sat wed may march mar sun mon jan dec sep")  # or a star, a name, a typing slip
_AFTER_THE_VERB = _set(
    "be not have need want come go get take also well i we you he she they it as"
)
_SUBJECTS = _set("i we you he she they who was were been got")
_NAMES = _set("april may june august jan")
_NAME_CUES = re.compile(
    r"\b(?:name(?: is|'s)?|i am|i'm|this is|called|under|m[rs]s?\.?|an|hi|hello|dear|thanks"
    r"|(?:speak|talk) to|with|tell|ask|call|email|text) $",
    re.IGNORECASE,
)
_ORDINAL = re.compile(r"#ordinal|first|second|third|[a-z]+(?<!mon)th")
_DOTTED = re.compile(r"(?<=\d)\.\d")
_RANGE_OF = re.compile(r" ?(to|or|-) ?\w{1,20} (\w{1,20})", re.IGNORECASE)
_POINTERS = _set("no this that which the any every another last next other first second third")
_BOUNDS = _set("more over above less under below later after earlier before sooner")
_GREETED = _set("morning afternoon evening night")
_MOMENTS = _set("sec second min minute")
_DESCRIBERS = _set("spring summer fall autumn winter weekend") | {"q #digits", "late night"}
_SUMS = _set("divided divide multiplied multiply times scale rate rating count")
_NOT_HOURS = _set("of point time stage go end place")  # "at one point"
# Nouns that a unit only describes: "a night club", "a dollar store".
_COMPOUNDS = _set("club spa shift store shop trip pass ticket bus train light owl round long care")
_SAYINGS = _set("first_name first_of first_aid second_hand second_thought second_to third_party")
_RATES = _set("once twice times $ £ € dollars pounds euros")


def sureness(phrase: Phrase, time: Time) -> Sure | None:
    """CERTAIN or LATENT, given the words around it, or None where it is no time at all."""
    if counts_what_follows(phrase) or _is_no_time(phrase, time) or _is_a_verb_or_name(phrase):
        return None
    sure = min(time.sure, _sureness_of_date(phrase)) if time.hours is None else time.sure
    if sure in (Sure.LATENT, Sure.CERTAIN):
        return sure
    first, last, after = phrase.inside[0], phrase.inside[-1], phrase.after
    before = phrase.before.key
    if sure == Sure.SHAPED:
        is_alone = all(word.is_number for word in phrase.inside)
        if is_alone and before not in ("", "for", "or", "say", "it", "maybe"):
            return Sure.LATENT
    elif first.is_number and before in ("for", "of", "are"):
        return None  # "a table for 2 tonight"
    if sure == Sure.HINTED and time.hours and _is_arithmetic(phrase):
        return None
    counted = _RANGE_OF.match(phrase.text, phrase.end)
    if last.is_number and counted and counted[2].lower() in COUNTED:
        # "from 2 to 4 people", but not "change the table at 7 to 4 people"
        return Sure.CERTAIN if sure == Sure.LIKELY and counted[1].lower() == "to" else None
    if last.is_number and after.key in _NOT_HOURS:
        return None
    is_open = last.is_number or last.key == "#slashed" or _ORDINAL.fullmatch(last.key)
    if not is_open or not after.key or after.key in SMALL_WORDS or not after.text.isascii():
        return Sure.CERTAIN
    is_noun = after.key.endswith("s") or (phrase.text[after.start].isupper() and after.key != "i")
    return Sure.CERTAIN if sure == Sure.LIKELY and not is_noun else None


def _is_arithmetic(phrase: Phrase) -> bool:
    """'divided by four', 'from zero to five', 'between 100 and 200'"""
    if {phrase.before.key, phrase.before_that.key} & _SUMS and phrase.keys[0] in ("by", "from"):
        return True
    if phrase.keys[:2] == ["up", "to"] and len(phrase.keys) == 3:
        return True
    if phrase.keys[0] == "by" and phrase.before.is_number:
        return True
    amounts = [word for word in phrase.inside if re.fullmatch(r"zero|0|[1-9]\d?00", word.text)]
    return bool(amounts) and all(word.is_number or word.key in _LINKS for word in phrase.inside)


def _is_no_time(phrase: Phrase, time: Time) -> bool:
    """Wording that the normalizer takes for a date only because it was told to find one."""
    keys, words = phrase.keys, phrase.inside
    core = [key for key in keys if key not in _LEADS]
    if keys[-1] in _DANGLING and tuple(keys[-2:]) not in _WHOLE_ENDINGS and "or" not in keys:
        return True  # "Friday after", of "Friday after work"
    if not core or (core[0] in _UNITS and not _set("a an after before of within") & set(keys)):
        return True  # "in the week"
    if core[0] in ("that", "same") and core[1:] in (["day"], ["date"]):
        return True  # it points back to a day that is not in the text
    if keys[-2:] == ["#digits", "d"] or (keys[0] in _GREETED and phrase.before.key == "good"):
        return True  # "in 3D", "good morning"
    if keys[-1] == "#digits" and phrase.text[words[-1].start - 1 : words[-1].start] in ("'", "’"):
        return True  # "from '18"
    if keys[-1] == "quarter" and phrase.after.key == "of":
        return True  # "the last quarter of the game"
    if " ".join(keys) in _DESCRIBERS:
        return phrase.before.key not in ("", "the", "for", "or") or describes(phrase)
    if keys == ["now"] and not phrase.before.key and phrase.after.key == ",":
        return True
    if bounds_what_follows(phrase):
        return True
    if is_in_a_compound(phrase) or (phrase.before.key == "for" and _is_a_stay(keys)):
        return True
    for word, following in pairwise(words):
        if following.key in ("night", "nights") and (word.is_number or word.key in ("a", "to")):
            return True
        if (word.text, following.key) == ("2", "day"):
            return True
    if time.hours and time.hours.zone and ZONE_MARKS.isdisjoint(keys):
        return True
    return phrase.body == "24/7" or (keys[-1] == "p" and len(keys) == 2 and keys[0] == "#digits")


def _is_a_stay(keys: list[str]) -> bool:
    """'For 10 days from 18 May' starts on the 18th, where 'for 10 days from now' is a date."""
    return keys[1:3] == ["days", "from"] and keys[3] not in ("now", "today")


def _is_a_verb_or_name(phrase: Phrase) -> bool:
    keys, before, after = phrase.keys, phrase.before.key, phrase.after.key
    if keys[-1] == "may" and after in _AFTER_THE_VERB and "of" not in keys and keys[0] != "in":
        return True
    if keys[0] in _VERBS and before in _SUBJECTS and phrase.before_that.key != "see":
        return True
    if len(keys) > 1:
        return False
    if keys[0] in _NAMES and _NAME_CUES.search(
        phrase.text[max(phrase.start - 12, 0) : phrase.start]
    ):
        return True
    is_offered = before in ("for", "or", "and", "do", "about", "you") or after == "or"
    return keys[0] in _VERBS and bool(before or after) and not is_offered


def _sureness_of_date(phrase: Phrase) -> Sure:
    core = [word for word in phrase.inside if word.key not in _LEADS]
    keys = {word.key for word in core}
    if keys & set("|".join(MONTHS + WEEKDAYS).split("|")):
        return Sure.CERTAIN
    has_lead = len(core) < len(phrase.inside)
    if all(
        word.is_number or word.key in ("thousand", "hundred", "and", "-", "to") for word in core
    ):
        is_written = all(word.key == "#digits" or word.key in _LINKS for word in core)
        return Sure.HINTED if has_lead and is_written else Sure.LATENT  # years
    if all(word.is_number or _ORDINAL.fullmatch(word.key) for word in core):
        if phrase.keys[0] == "in":
            return Sure.CERTAIN  # "in a second"
        # "I'll take the second" picks from a list.
        is_picked = len(core) == 1 and core[0].key in ("first", "second", "third")
        is_dated = has_lead or (phrase.before.key == "the" and not is_picked)
        return Sure.HINTED if is_dated else Sure.LATENT
    return Sure.HINTED if keys == {"#slashed"} and not has_lead else Sure.CERTAIN
