"""Yes or no, by what a whole reply means. `languages/en/yes_no.py` explains each meaning."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import takewhile
from typing import NamedTuple

from spanfill.normalize.context import Context, SlotContext
from spanfill.normalize.reading import UNREADABLE, Reading
from spanfill.normalize.replies.phrasebook import Phrase, phrases_in


class Answer(NamedTuple):
    """A reply's yes or no, and the characters that carry it."""

    reading: Reading
    start: int
    end: int
    is_whole: bool  # every word of the reply is known
    is_single: bool  # it is whole, and does not hold both a yes and a no


class _Force(IntEnum):
    ASIDE = 0  # a verdict on something that the speaker names: "Friday is fine"
    NOD = 1  # "okay"
    WORD = 2  # "no"
    STATEMENT = 3  # "that's right"


class _Vote(NamedTuple):
    value: bool
    force: _Force
    first: Phrase
    last: Phrase


def read_yes_no(text: str, slot: SlotContext) -> Reading:
    answer = answer_in(text, slot.context)
    return UNREADABLE if answer is None else answer.reading


def answer_in(reply: str, context: Context) -> Answer | None:
    """What `reply` says to a yes-or-no question, or None where it says neither."""
    phrases = phrases_in(reply, "yes_no", context)
    votes = _standing_votes(reply, phrases)
    if not votes:
        return None
    force = max(vote.force for vote in votes)
    strongest = [vote for vote in votes if vote.force == force]
    winner = strongest[0]
    for vote in strongest[1:]:  # "yeah, no" is no, but "yes, and no onions" stays yes
        between = [p for p in phrases if winner.last.end <= p.start < vote.first.start]
        if all(phrase.meanings for phrase in between):
            winner = vote
    value = winner.value
    against = [vote for vote in votes if vote.value != value and vote.force != _Force.NOD]
    later = [phrase for phrase in phrases if phrase.start >= winner.last.end]
    in_doubt = (
        force == _Force.ASIDE
        or (force == _Force.STATEMENT and any(vote.force == force for vote in against))
        or (bool(against) and winner.last.means("mild"))
        or (value and any(vote.force == _Force.ASIDE for vote in against))
        or (value and any(phrase.means("condition", "change") for phrase in later))
    )
    if value and against and winner.last.means("declining"):
        value = False
    reading = Reading(value, (not value,), "near_match") if in_doubt else Reading(value)
    is_whole = all(phrase.meanings for phrase in phrases)
    start, end = votes[0].first.start, votes[-1].last.end
    return Answer(reading, start, end, is_whole, is_whole and not against)


def _standing_votes(reply: str, phrases: Sequence[Phrase]) -> list[_Vote]:
    """The votes that are not part of a question, and that the speaker has not taken back."""
    votes: list[_Vote] = []
    muted_clause, corrected = None, False
    for at, phrase in enumerate(phrases):
        if phrase.means("but", "correction"):
            muted_clause = None
            corrected = corrected or phrase.means("correction")
        elif not phrase.meanings:
            corrected = False
        vote = None if phrase.clause == muted_clause else _vote(reply, phrases, at)
        if vote is not None:
            votes = [vote] if corrected and vote.force > _Force.NOD else [*votes, vote]
            corrected = False
        elif phrase.means("unsure", "question", "condition"):
            muted_clause = phrase.clause
            rest = [other for other in phrases[at:] if other.clause == phrase.clause]
            takes_back = phrase.means("unsure") and all(other.meanings for other in rest)
            votes = [] if takes_back else [vote for vote in votes if vote.force != _Force.NOD]
    return votes


def _vote(reply: str, phrases: Sequence[Phrase], at: int) -> _Vote | None:
    phrase = phrases[at]
    clause = [other for other in phrases if other.clause == phrase.clause]
    opens = all(other.meanings for other in clause if other.start < phrase.start)
    if phrase.means("yes", "no"):
        is_inside = not opens or (at > 0 and phrases[at - 1].means("and", "but"))
        is_no_word = phrase.means("opening") and is_inside and _runs_on(phrases, at)
        return None if is_no_word else _Vote(phrase.means("yes"), _Force.WORD, phrase, phrase)
    is_asked = reply[clause[-1].end :].lstrip().startswith("?")
    if phrase.means("agree", "refuse"):
        if not opens and _runs_on(phrases, at):
            return None
        value = phrase.means("agree")
        if value and any(other.means("not") for other in _lead(phrases, at)):
            value = False
        return _Vote(value, _force_of(value, phrases, at), phrase, phrase)
    if is_asked:
        return None
    if phrase.means("content"):
        return _Vote(False, _Force.NOD, phrase, phrase)
    if phrase.means("good", "bad"):
        lead = list(_lead(phrases, at))
        is_denied = sum(other.means("not") for other in lead) % 2 == 1
        value = phrase.means("good") != is_denied
        if any(other.means("subject", "not") for other in lead):
            return _Vote(value, _force_of(value, phrases, at), lead[-1], phrase)
        if opens and not phrase.means("nod"):
            force = _Force.ASIDE if _runs_on(phrases, at) else _force_of(value, phrases, at)
            return _Vote(value, force, phrase, phrase)
    if phrase.means("nod") and opens and not _runs_on(phrases, at):
        return _Vote(True, _Force.NOD, phrase, phrase)
    if phrase.means("lone_yes", "lone_no") and opens:
        rest = [other for other in clause if other.start > phrase.start]
        if all(other.means("filler", "yes", "no", "degree") for other in rest):
            return _Vote(phrase.means("lone_yes"), _Force.WORD, phrase, phrase)
    return None


def _force_of(value: bool, phrases: Sequence[Phrase], at: int) -> _Force:
    """After words of the speaker's own, a verdict may be on those: "no, Friday is fine"."""
    before = phrases[:at]
    if all(phrase.meanings for phrase in before):
        return _Force.STATEMENT
    objects = not value and any(phrase.means("but") for phrase in before)
    if objects or not any(phrase.means("yes", "no") for phrase in before):
        own_clause = [phrase for phrase in before if phrase.clause == phrases[at].clause]
        is_named = any(not phrase.meanings for phrase in own_clause)
        return _Force.ASIDE if value and is_named else _Force.STATEMENT
    return _Force.ASIDE


def _lead(phrases: Sequence[Phrase], at: int) -> Iterator[Phrase]:
    """The "that is not quite" before a verdict, nearest first."""
    return takewhile(
        lambda phrase: (
            phrase.clause == phrases[at].clause and phrase.means("subject", "not", "degree")
        ),
        reversed(phrases[:at]),
    )


def _runs_on(phrases: Sequence[Phrase], at: int) -> bool:
    """Whether an unknown word comes next, with no pause."""
    after = phrases[at + 1 : at + 2]
    return bool(after) and after[0].clause == phrases[at].clause and not after[0].meanings
