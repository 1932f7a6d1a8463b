"""Tell a mention from ordinary words that look like one: 'may I', 'the second floor'."""

import re
from itertools import pairwise

from spanfill.duckling.clock_rules import ZONE_MARKS, Sure
from spanfill.duckling.time_rules import Time
from spanfill.duckling.words import MONTHS, SHORT_NAMES, WEEKDAYS, Mention, Word


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# What may follow a time that has little else to show for itself.
_SMALL_WORDS = _set(
    """, ; - and or but so then if for on in at with under to please pls thanks thank is was would
    will works suits sounds instead maybe perhaps ok okay as i we today tomorrow tonight sharp from
    because when that which it you there not should can could might too also though until after
    before around near by again now only"""
)
_COUNTED = _set(
    """people ppl pax person persons adult adults child children kid kids guest guests seat seats
    ticket tickets room rooms night nights day days week weeks month months year years hour hours
    minute minutes mins % percent per km miles kg degrees more dollars bucks pounds quid euros"""
)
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


def is_cut_from_a_word(mention: Mention) -> bool:
    """'B12', '4x4', '10.0.0.1'. A number may still run into its unit: '10kg'."""
    before, after = mention.before, mention.after
    if _DOTTED.match(mention.text, mention.end) or _DOTTED.match(mention.text, mention.start - 1):
        return True
    if before.end == mention.start and _is_alphanumeric(before):
        return True
    if after.start != mention.end or not _is_alphanumeric(after):
        return False
    rest = mention.text[after.end : after.end + 1]
    return not (len(mention.inside) == 1 and mention.inside[0].is_number) or rest.isdigit()


def _is_alphanumeric(word: Word) -> bool:
    return word.text.isascii() and (word.text[:1].isalnum() or word.text == "_")


def counts_what_follows(mention: Mention) -> bool:
    """The '4' of 'an hour and 4 people' is not minutes."""
    return mention.inside[-1].is_number and mention.after.key in _COUNTED


def sureness(mention: Mention, time: Time) -> Sure | None:
    """CERTAIN or LATENT, given the words around it, or None where it is no time at all."""
    if counts_what_follows(mention) or _is_no_time(mention, time) or _is_a_verb_or_name(mention):
        return None
    sure = min(time.sure, _sureness_of_date(mention)) if time.hours is None else time.sure
    if sure in (Sure.LATENT, Sure.CERTAIN):
        return sure
    first, last, after = mention.inside[0], mention.inside[-1], mention.after
    before = mention.before.key
    if sure == Sure.SHAPED:
        is_alone = all(word.is_number for word in mention.inside)
        if is_alone and before not in ("", "for", "or", "say", "it", "maybe"):
            return Sure.LATENT
    elif first.is_number and before in ("for", "of", "are"):
        return None  # "a table for 2 tonight"
    if sure == Sure.HINTED and time.hours and _is_arithmetic(mention):
        return None
    counted = _RANGE_OF.match(mention.text, mention.end)
    if last.is_number and counted and counted[2].lower() in _COUNTED:
        # "from 2 to 4 people", but not "change the table at 7 to 4 people"
        return Sure.CERTAIN if sure == Sure.LIKELY and counted[1].lower() == "to" else None
    if last.is_number and after.key in _NOT_HOURS:
        return None
    is_open = last.is_number or last.key == "#slashed" or _ORDINAL.fullmatch(last.key)
    if not is_open or not after.key or after.key in _SMALL_WORDS or not after.text.isascii():
        return Sure.CERTAIN
    is_noun = after.key.endswith("s") or (mention.text[after.start].isupper() and after.key != "i")
    return Sure.CERTAIN if sure == Sure.LIKELY and not is_noun else None


def _is_arithmetic(mention: Mention) -> bool:
    """'divided by four', 'from zero to five', 'between 100 and 200'"""
    if {mention.before.key, mention.before_that.key} & _SUMS and mention.keys[0] in ("by", "from"):
        return True
    if mention.keys[:2] == ["up", "to"] and len(mention.keys) == 3:
        return True
    if mention.keys[0] == "by" and mention.before.is_number:
        return True
    amounts = [word for word in mention.inside if re.fullmatch(r"zero|0|[1-9]\d?00", word.text)]
    return bool(amounts) and all(word.is_number or word.key in _LINKS for word in mention.inside)


def _is_no_time(mention: Mention, time: Time) -> bool:
    """Wording that the normalizer takes for a date only because it was told to find one."""
    keys, words = mention.keys, mention.inside
    core = [key for key in keys if key not in _LEADS]
    if keys[-1] in _DANGLING and tuple(keys[-2:]) not in _WHOLE_ENDINGS and "or" not in keys:
        return True  # "Friday after", of "Friday after work"
    if not core or (core[0] in _UNITS and not _set("a an after before of within") & set(keys)):
        return True  # "in the week"
    if core[0] in ("that", "same") and core[1:] in (["day"], ["date"]):
        return True  # it points back to a day that is not in the text
    if keys[-2:] == ["#digits", "d"] or (keys[0] in _GREETED and mention.before.key == "good"):
        return True  # "in 3D", "good morning"
    if keys[-1] == "#digits" and mention.text[words[-1].start - 1 : words[-1].start] in ("'", "’"):
        return True  # "from '18"
    if keys[-1] == "quarter" and mention.after.key == "of":
        return True  # "the last quarter of the game"
    if " ".join(keys) in _DESCRIBERS:
        return mention.before.key not in ("", "the", "for", "or") or _describes(mention)
    if keys == ["now"] and not mention.before.key and mention.after.key == ",":
        return True
    if _bounds_what_follows(mention):
        return True
    if _is_in_a_compound(mention) or (mention.before.key == "for" and _is_a_stay(keys)):
        return True
    for word, following in pairwise(words):
        if following.key in ("night", "nights") and (word.is_number or word.key in ("a", "to")):
            return True
        if (word.text, following.key) == ("2", "day"):
            return True
    if time.hours and time.hours.zone and ZONE_MARKS.isdisjoint(keys):
        return True
    return mention.body == "24/7" or (keys[-1] == "p" and len(keys) == 2 and keys[0] == "#digits")


def _describes(mention: Mention) -> bool:
    """'spring rolls', 'the weekend rate'"""
    return mention.after.key not in _SMALL_WORDS | {""}


def _is_in_a_compound(mention: Mention) -> bool:
    return mention.keys[-2:-1] in (["a"], ["an"]) and mention.next_word.key in _COMPOUNDS


def _bounds_what_follows(mention: Mention) -> bool:
    """'$30 or under $20', 'at 6 or after 9'"""
    after = mention.after
    is_next = after.is_number or after.key in ("#clock", "than", "$", "£", "€", "noon")
    return is_next and mention.keys[-2:-1] == ["or"] and mention.keys[-1] in _BOUNDS


def _is_a_stay(keys: list[str]) -> bool:
    """'For 10 days from 18 May' starts on the 18th, where 'for 10 days from now' is a date."""
    return keys[1:3] == ["days", "from"] and keys[3] not in ("now", "today")


def _is_a_verb_or_name(mention: Mention) -> bool:
    keys, before, after = mention.keys, mention.before.key, mention.after.key
    if keys[-1] == "may" and after in _AFTER_THE_VERB and "of" not in keys and keys[0] != "in":
        return True
    if keys[0] in _VERBS and before in _SUBJECTS and mention.before_that.key != "see":
        return True
    if len(keys) > 1:
        return False
    if keys[0] in _NAMES and _NAME_CUES.search(
        mention.text[max(mention.start - 12, 0) : mention.start]
    ):
        return True
    is_offered = before in ("for", "or", "and", "do", "about", "you") or after == "or"
    return keys[0] in _VERBS and bool(before or after) and not is_offered


def _sureness_of_date(mention: Mention) -> Sure:
    core = [word for word in mention.inside if word.key not in _LEADS]
    keys = {word.key for word in core}
    if keys & (MONTHS | WEEKDAYS | SHORT_NAMES):
        return Sure.CERTAIN
    has_lead = len(core) < len(mention.inside)
    if all(
        word.is_number or word.key in ("thousand", "hundred", "and", "-", "to") for word in core
    ):
        is_written = all(word.key == "#digits" or word.key in _LINKS for word in core)
        return Sure.HINTED if has_lead and is_written else Sure.LATENT  # years
    if all(word.is_number or _ORDINAL.fullmatch(word.key) for word in core):
        if mention.keys[0] == "in":
            return Sure.CERTAIN  # "in a second"
        # "I'll take the second" picks from a list.
        is_picked = len(core) == 1 and core[0].key in ("first", "second", "third")
        is_dated = has_lead or (mention.before.key == "the" and not is_picked)
        return Sure.HINTED if is_dated else Sure.LATENT
    return Sure.HINTED if keys == {"#slashed"} and not has_lead else Sure.CERTAIN


def is_no_number(mention: Mention) -> bool:
    """'no one', 'a grand hotel', 'the couple', 'a quarter'"""
    keys = mention.keys
    if keys == ["one"]:
        is_picked = (
            mention.before_that.key in ("the", "that", "this")
            and mention.before.key not in _SMALL_WORDS
        )
        return is_picked or mention.before.key in _POINTERS or mention.after.key == "point"
    if keys == ["#slashed"]:
        return mention.body.startswith("0")
    if keys[0] in ("couple", "pair", "oh", "half") or keys in (["a", "grand"], ["a", "k"]):
        return "dozen" not in keys and "million" not in keys
    return keys[-1] in ("half", "quarter", "third") and "and" not in keys


def is_no_ordinal(mention: Mention) -> bool:
    """'my first name', 'at first', 'third party'"""
    key = "_".join(mention.keys)
    if key == "first" and mention.before.key == "at":
        return True
    if key in ("first", "second") and mention.before.key == "a" and not _describes(mention):
        return True
    return mention.before.key != "the" and f"{key}_{mention.next_word.key}" in _SAYINGS


def is_no_duration(mention: Mention) -> bool:
    """'have a nice day', 'wait a second', 'twice a day', 'the 80s', '5m of cable'"""
    keys, before = mention.keys, mention.before
    if len(keys) == 1:
        return keys != ["fortnight"]
    if keys[0] in ("a", "an") and (before.is_number or before.key in _RATES):
        return True
    if keys[0] == "a" and keys[1] in _MOMENTS and before.key in ("wait", "on", "just"):
        return True
    if keys[0] == "a" and (
        before.key == "what" or mention.text.endswith("call it ", 0, mention.start)
    ):
        return True  # "what a night", "call it a day"
    if keys[0] in ("a", "an") and mention.inside[1].is_number:
        return True  # the article of "a 3-day pass" belongs to the pass
    if _is_in_a_compound(mention) or (keys == ["a", "second"] and _describes(mention)):
        return True
    return counts_what_follows(mention) or (keys[-1] in ("s", "m", "d") and "h" not in keys)


def is_no_money(mention: Mention) -> bool:
    """'give us $5' and 'a $5 bill' are plain dollars, and '2 $10 tickets' are not $2.10."""
    body = mention.body.lower()
    if re.search(r"(?:\b(?:a|c|s|us)|\d) +[$£€]\d|\d +[cp]$", body):
        return True
    if _is_in_a_compound(mention) or _bounds_what_follows(mention):
        return True
    return counts_what_follows(mention) and not re.match(r".*[$£€] ?[\d,.]+$", body)
