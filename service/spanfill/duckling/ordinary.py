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
    will works suits sounds instead maybe perhaps ok okay as i we today tomorrow tonight sharp"""
)
_COUNTED = _set(
    """people ppl pax person persons adult adults child children kid kids guest guests seat seats
    ticket tickets room rooms night nights day days week weeks month months year years hour hours
    minute minutes mins % percent per km miles kg degrees more dollars bucks pounds quid euros"""
)
_LEADS = _set("on a in at during over from since after before until till til through by between")
_UNITS = _set("hour day week wk fortnight month year")
_DANGLING = _set(
    "after before on next last following gone coming out away ahead back later earlier"
)
_WHOLE_ENDINGS = {("after", "next"), ("before", "last"), ("after", "that")}
_VERBS = _set("sat wed may march mar sun mon jan dec sep")  # or a star, a name, a typing slip
_AFTER_THE_VERB = _set(
    "be not have need want come go get take also well i we you he she they it as"
)
_SUBJECTS = _set("i we you he she they it who was were been be get got the")
_NAMES = _set("april may june august jan")
_NAME_CUES = re.compile(r"\b(?:name(?: is|'s)?|i am|i'm|this is|called|under|m[rs]s?\.?) $", re.I)
_ORDINAL = re.compile(r"#ordinal|first|second|third|[a-z]+(?<!mon)th")
_POINTERS = _set("no this that which the any every another last next other first second third")
_RATES = _set("once twice times $ £ € dollars pounds euros")


def is_cut_from_a_word(mention: Mention) -> bool:
    """'B12', '4x4'. A number may still run into its unit: '10kg'."""
    before, after = mention.before, mention.after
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
    if first.is_number and mention.before.key in ("for", "of", "are"):
        return None  # "a table for 2 tonight"
    is_open = last.is_number or last.key == "#slashed" or _ORDINAL.fullmatch(last.key)
    if not is_open or not after.key or after.key in _SMALL_WORDS or not after.text.isascii():
        return Sure.CERTAIN
    is_noun = after.key.endswith("s") or (mention.text[after.start].isupper() and after.key != "i")
    return Sure.CERTAIN if sure == Sure.LIKELY and not is_noun else None


def _is_no_time(mention: Mention, time: Time) -> bool:
    """Wording that the normalizer takes for a date only because it was told to find one."""
    keys, words = mention.keys, mention.inside
    core = [key for key in keys if key not in _LEADS]
    if keys[-1] in _DANGLING and tuple(keys[-2:]) not in _WHOLE_ENDINGS and "or" not in keys:
        return True  # "Friday after", of "Friday after work"
    if not core or (core[0] in _UNITS and not _set("a an after before of within") & set(keys)):
        return True  # "in the week"
    for word, following in pairwise(words):
        if following.key in ("night", "nights") and (word.is_number or word.key in ("a", "to")):
            return True
        if (word.text, following.key) == ("2", "day"):
            return True
    if time.hours and time.hours.zone and ZONE_MARKS.isdisjoint(keys):
        return True
    return mention.body == "24/7" or (keys[-1] == "p" and len(keys) == 2 and keys[0] == "#digits")


def _is_a_verb_or_name(mention: Mention) -> bool:
    keys, before, after = mention.keys, mention.before.key, mention.after.key
    if keys[-1] == "may" and after in _AFTER_THE_VERB and "of" not in keys and keys[0] != "in":
        return True
    if keys[0] in _VERBS and before in _SUBJECTS:
        return True
    if len(keys) > 1:
        return False
    if keys[0] in _NAMES and _NAME_CUES.search(
        mention.text[max(mention.start - 12, 0) : mention.start]
    ):
        return True
    return keys[0] in _VERBS and bool(before or after) and before not in ("for", "or", "and")


def _sureness_of_date(mention: Mention) -> Sure:
    core = [word for word in mention.inside if word.key not in _LEADS]
    keys = {word.key for word in core}
    if keys & (MONTHS | WEEKDAYS | SHORT_NAMES):
        return Sure.CERTAIN
    has_lead = len(core) < len(mention.inside)
    if all(
        word.is_number or word.key in ("thousand", "hundred", "and", "-", "to") for word in core
    ):
        return Sure.HINTED if has_lead and len(core) == 1 else Sure.LATENT  # a year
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
        return mention.before.key in _POINTERS
    if keys == ["#slashed"]:
        return mention.body.startswith("0")
    if keys[0] in ("couple", "pair", "oh", "half") or keys in (["a", "grand"], ["a", "k"]):
        return "dozen" not in keys and "million" not in keys
    return keys[-1] in ("half", "quarter", "third") and "and" not in keys


def is_no_duration(mention: Mention) -> bool:
    """'have a nice day', 'twice a day', 'the 80s', '5m of cable'"""
    keys, before = mention.keys, mention.before
    if len(keys) == 1:
        return keys != ["fortnight"]
    if keys[0] in ("a", "an") and (before.is_number or before.key in _RATES):
        return True
    if keys == ["a", "second"] and mention.after.key not in _SMALL_WORDS | {""}:
        return True
    return counts_what_follows(mention) or (keys[-1] in ("s", "m", "d") and "h" not in keys)


def is_no_money(mention: Mention) -> bool:
    """'give us $5' and 'a $5 bill' are plain dollars, and '2 $10 tickets' are not $2.10."""
    body = mention.body.lower()
    if re.search(r"(?:\b(?:a|c|s|us)|\d) +[$£€]\d|\d +[cp]$", body):
        return True
    return counts_what_follows(mention) and not re.match(r".*[$£€] ?[\d,.]+$", body)
