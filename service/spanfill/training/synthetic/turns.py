"""Random labelled turns, composed from the fragments in `phrases/`."""

import re
from random import Random
from typing import NamedTuple

from spanfill.training.synthetic.edits import join, recase, surround
from spanfill.training.synthetic.grammar import expand, say, say_next
from spanfill.training.synthetic.held_out import is_held_out
from spanfill.training.synthetic.noise import corrected
from spanfill.training.synthetic.values import KINDS, random_value
from spanfill.turns import LabelledTurn, Span

ROLES = {
    "origin": "place",
    "destination": "place",
    "start_date": "date",
    "end_date": "date",
    "start_time": "time",
    "end_time": "time",
}
LABELS = (*KINDS, *ROLES)
_NAMES = ("given_name", "family_name", "person_name")
_QUESTION = re.compile(
    r"(can|could|may|would|will|do|did|does|is|are|am|have you|what|when|where|which|who|why|how)\b"
)


class _Scenario(NamedTuple):
    weight: int
    details: dict[str, float]  # rules of details.yaml, each with its chance of being given


_WHEN = {"when": 0.2, "date": 0.4, "time": 0.4}
_STAY = {"dates": 0.3, "start_date": 0.25, "end_date": 0.2, "duration": 0.25}
_ROUTE = {"route": 0.4, "origin": 0.25, "destination": 0.45}
_HOURS = {"times": 0.4, "start_time": 0.25, "end_time": 0.2, "duration": 0.2}
# By the rule of requests.yaml that opens them.
_SCENARIOS = {
    "table": _Scenario(22, {"party": 0.6, **_WHEN, "name": 0.17, "phone": 0.03, "place": 0.03}),
    "availability": _Scenario(8, {"party": 0.45, **_WHEN}),
    "existing": _Scenario(8, {"name": 0.5, **_WHEN, "party": 0.2, "email": 0.04}),
    "change": _Scenario(7, {"name": 0.15}),
    "hotel": _Scenario(8, {"place": 0.4, "party": 0.3, **_STAY, "budget": 0.12, "name": 0.08}),
    "hire": _Scenario(5, {"place": 0.3, **_STAY, "time": 0.15, "budget": 0.1}),
    "taxi": _Scenario(5, {**_ROUTE, "time": 0.45, "date": 0.2, "party": 0.2, "phone": 0.08}),
    "trip": _Scenario(8, {**_ROUTE, **_WHEN, "party": 0.2, "budget": 0.06}),
    "appointment": _Scenario(7, {**_WHEN, "name": 0.2, "phone": 0.12, "place": 0.1}),
    "meeting": _Scenario(5, {**_HOURS, "date": 0.45, "party": 0.15}),
    "tickets": _Scenario(4, {"place": 0.4, **_WHEN, "budget": 0.12, "email": 0.08}),
    "delivery": _Scenario(4, {**_WHEN, "name": 0.12, "phone": 0.12}),
    "transfer": _Scenario(5, {"date": 0.25}),
    "support": _Scenario(4, {"name": 0.45, "phone": 0.4, "email": 0.4}),
}
_SCENARIO_WEIGHTS = [scenario.weight for scenario in _SCENARIOS.values()]


class _Question(NamedTuple):
    weight: int
    detail: str | None  # the rule of details.yaml that answers it in a whole sentence


_QUESTIONS = {
    "date": _Question(10, "date"),
    "time": _Question(14, "time"),
    "party_size": _Question(13, "party"),
    "number": _Question(5, None),
    "duration": _Question(3, "duration"),
    "money": _Question(3, "budget"),
    "phone": _Question(3, "phone"),
    "email": _Question(3, "email"),
    "given_name": _Question(8, None),
    "family_name": _Question(8, None),
    "person_name": _Question(11, "name"),
    "place": _Question(4, "place"),
    **{role: _Question(2, role) for role in ROLES},
}
_QUESTION_WEIGHTS = [question.weight for question in _QUESTIONS.values()]


def random_turn(rng: Random) -> LabelledTurn:
    """A cleanly written turn, labelled with `LABELS`. `noise.roughen` makes it less clean.

    A label that the turn lacks is absent from its words, unless `unknown_labels` names it.
    """
    while True:
        compose = rng.choices((_request, _answer, _other_answer, _nothing), (49, 24, 4, 23))[0]
        turn = compose(rng)
        if not is_held_out(turn.utterance):
            return _with_plain_kinds(turn)


def unknown_labels(turn: LabelledTurn) -> frozenset[str]:
    """Labels that are neither present nor absent, and so must not be trained on.

    "From Leeds to York" has two places, so which is *the* place is unknown. So is the person's name
    where the given and family names stand apart.
    """
    kinds = {ROLES[label] for label in turn.spans if label in ROLES}
    if "given_name" in turn.spans or "family_name" in turn.spans:
        kinds.add("person_name")
    return frozenset(kinds - turn.spans.keys())


def _with_plain_kinds(turn: LabelledTurn) -> LabelledTurn:
    spans = dict(turn.spans)
    for kind in ("place", "date", "time"):
        roles = [label for label in turn.spans if ROLES.get(label) == kind]
        if len(roles) == 1:
            spans[kind] = spans[roles[0]]
    return LabelledTurn.of(turn.utterance, spans, turn.requested_slots)


def _request(rng: Random) -> LabelledTurn:
    """A request with some of its details: attached to it, in sentences of their own, or alone."""
    name = rng.choices(list(_SCENARIOS), _SCENARIO_WEIGHTS)[0]
    details = [key for key, chance in _SCENARIOS[name].details.items() if rng.random() < chance]
    if rng.random() < 0.5:
        rng.shuffle(details)
    style = rng.random()
    if style < 0.14 and details:
        turn = expand(f"{details[0]}.phrase", rng)
        connector = rng.choice((" ", " ", ", "))
        for detail in details[1:]:
            turn = _extended(turn, connector, expand(f"{detail}.phrase", rng))
        return _asked_at_times(_finished(turn, rng), rng)

    attached = len(details) if style < 0.72 else rng.randint(0, len(details))
    turn = expand(name, rng)
    for detail in details[:attached]:
        connector = ", " if rng.random() < 0.08 else " "
        turn = _extended(turn, connector, expand(f"{detail}.phrase", rng))
    turn = _corrected_at_times(turn, 0.05, rng)
    if rng.random() < 0.15:
        turn = join(turn, rng.choice((" ", ", ")), expand("closer", rng))
    sentences = [expand(f"{detail}.sentence", rng) for detail in details[attached:]]
    asides = rng.choices((0, 1, 2, 4), (82, 12, 4, 2))[0]
    sentences += [_aside(rng) for _ in range(asides)]
    rng.shuffle(sentences)
    sentences.insert(0 if rng.random() < 0.75 else rng.randint(0, len(sentences)), turn)
    if rng.random() < 0.06:
        sentences.insert(0, expand("introduction", rng))
    elif rng.random() < 0.22:
        sentences[0] = surround(f"{say('opener', rng)}{rng.choice((', ', ' '))}", sentences[0])
    return _asked_at_times(_paragraph(sentences, rng), rng)


def _answer(rng: Random) -> LabelledTurn:
    """An answer to the slot that was requested, at times with more besides."""
    label = _random_question(rng)
    detail = _QUESTIONS[label].detail
    if detail and rng.random() < 0.17:
        turn = expand(f"{detail}.sentence", rng)
    else:
        turn = _corrected_at_times(expand(f"{label}.answer", rng), 0.09, rng)
        prefix = "name_" if label in (*_NAMES, "phone", "email") else ""
        # Words of its own before the value ("at", "I'm") seldom follow a lead-in well.
        bare = any(span.start == 0 for span in turn.spans.values())
        if rng.random() < (0.3 if bare else 0.08):
            turn = surround(f"{say(f'{prefix}lead_in', rng)} ", turn)
        if rng.random() < 0.17:
            turn = surround("", turn, say_next(f"{prefix}tail", rng))
    more = rng.random()
    if more < 0.1:
        extra = rng.choice(("date", "time", "party", "when", "name"))
        turn = _extended(turn, rng.choice((", ", " ")), expand(f"{extra}.phrase", rng))
    turn = _paragraph([turn, _aside(rng)], rng) if more > 0.95 else _finished(turn, rng)
    return _asked(turn, label, rng)


def _other_answer(rng: Random) -> LabelledTurn:
    """A value whose own words show its kind, whatever was requested."""
    detail = rng.choice(("date", "time", "party", "when", "name", "phone", "email", "place"))
    unmistakable = {"date": "date", "time": "clock", "party": "counted_people"}
    if detail in unmistakable and rng.random() < 0.5:
        text = say(unmistakable[detail], rng)
        label = "party_size" if detail == "party" else detail
        turn = LabelledTurn.of(text, {label: Span(0, len(text))})
    else:
        turn = expand(f"{detail}.sentence", rng)
    turn = _finished(_corrected_at_times(turn, 0.08, rng), rng)
    label = _random_question(rng)
    # Asked for an origin, "I'm in Leeds" would give one.
    return turn if ROLES.get(label) in turn.spans else _asked(turn, label, rng)


def _nothing(rng: Random) -> LabelledTurn:
    asked = rng.random() < 0.4
    if asked and rng.random() < 0.3:
        sentences = [expand("non_answer", rng)]
    else:
        rules = rng.choices(
            ("empty", "venue_talk", "remark"), (7, 2, 1), k=rng.choice((1, 1, 1, 2))
        )
        sentences = [expand(rule, rng) for rule in rules]
    if rng.random() < 0.15:
        sentences[0] = surround(f"{say('opener', rng)}, ", sentences[0])
    turn = _paragraph(sentences, rng)
    return _asked(turn, _random_question(rng), rng) if asked else turn


def _aside(rng: Random) -> LabelledTurn:
    return expand(rng.choice(("remark", "remark", "venue_talk", "distractor", "distractor")), rng)


def _random_question(rng: Random) -> str:
    return rng.choices(list(_QUESTIONS), _QUESTION_WEIGHTS)[0]


def _asked(turn: LabelledTurn, label: str, rng: Random) -> LabelledTurn:
    """The turn after a request for `label`, which is also one for its kind or its parts."""
    requested: tuple[str, ...] = (label,)
    if label in ROLES:
        requested = (label, ROLES[label])
    elif label == "person_name":
        requested = _NAMES
    elif label in ("date", "time") and {"date", "time"} <= turn.spans.keys() and rng.random() < 0.5:
        requested = ("date", "time")
    return LabelledTurn.of(turn.utterance, turn.spans, requested)


def _asked_at_times(turn: LabelledTurn, rng: Random) -> LabelledTurn:
    if turn.spans and rng.random() < 0.15:
        return _asked(turn, rng.choice(list(turn.spans)), rng)
    return turn


def _corrected_at_times(turn: LabelledTurn, chance: float, rng: Random) -> LabelledTurn:
    if not turn.spans or rng.random() >= chance:
        return turn
    label = rng.choice(list(turn.spans))
    if label in _NAMES and {"given_name", "family_name"} <= turn.spans.keys():
        if "person_name" not in turn.spans:
            return turn
        label = "person_name"
    kind = ROLES.get(label, label)
    # People mostly correct a value with one of the same form: "6, no, 7" or "6pm, no, 7pm".
    right = turn.text_of(label)
    candidates = [random_value(kind, rng) for _ in range(rng.choice((1, 6, 6)))]
    wrong = min(candidates, key=lambda text: abs(len(text) - len(right)))
    return corrected(turn, label, wrong, rng)


def _clashes(first: LabelledTurn, second: LabelledTurn) -> bool:
    """Whether together they would give a label twice, or a plain kind beside one of its roles."""
    return any(
        one == other or ROLES.get(one) == other or one == ROLES.get(other)
        for one in first.spans
        for other in second.spans
    )


def _extended(turn: LabelledTurn, connector: str, more: LabelledTurn) -> LabelledTurn:
    return turn if _clashes(turn, more) else join(turn, connector, more)


def _paragraph(sentences: list[LabelledTurn], rng: Random) -> LabelledTurn:
    if rng.random() < 0.4:
        turn = sentences[0]
        for sentence in sentences[1:]:
            turn = _extended(turn, rng.choice((", ", ", ", " and ", ", and ", " ")), sentence)
        return _sentence(turn)
    turn = _sentence(sentences[0])
    for sentence in sentences[1:]:
        turn = _extended(turn, " ", _sentence(sentence))
    return turn


def _finished(turn: LabelledTurn, rng: Random) -> LabelledTurn:
    """A short turn, which is typed as a sentence less often than a long one."""
    return _sentence(turn) if rng.random() < 0.45 else turn


def _sentence(turn: LabelledTurn) -> LabelledTurn:
    stop = "?" if _QUESTION.match(turn.utterance) else "" if turn.utterance[-1] == "." else "."
    return surround("", recase(turn, upper=True, end=1), stop)
