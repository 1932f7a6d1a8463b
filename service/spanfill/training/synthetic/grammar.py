"""The small grammar in which `phrases/LANGUAGE/*.yaml` is written.

A rule is a block of lines, one alternative each, weighted by an optional leading `3*`:

    [a|b|]            one of these
    <rule>            another rule, or a pool of names
    <1-12>            a number in digits; <01-12> padded; <w1-12> in words; <o1-12> as "3rd";
                      <wo1-12> as "third"
    {label}           the rule of that name, labelled as a stated mention
    {label:pattern}   any pattern, labelled so
    {-label}          rejected; {~label} replaced; {*label:pattern} any. Each takes a pattern too
    <?label,label>    the bot had asked for these
    ^                 a new item of an order begins
    <spelled_name>    a name, spelled; <again> spells the last word that was labelled

In a frame, {value} and <slot_name> stand for the values and the name of whichever slot uses it.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache, partial
from importlib.resources import files
from itertools import accumulate, groupby
from random import Random
from unicodedata import normalize

import yaml

from spanfill.training.synthetic.pools import POOLS
from spanfill.turns import Label, LabelledTurn, Span, Stance

_TOKEN = re.compile(r"<[^>]+>|\{[-~*]?\w+[:}]|[\[\]|}^]|[^<{}\[\]|^]+")
_RANGE = re.compile(r"(wo|w|o|)(\d+)-(\d+)")
_WEIGHTED = re.compile(r"(?:([\d.]+)\* )?(.*)")
_STANCES: dict[str, Stance] = {"-": "rejected", "~": "replaced", "*": "any"}

Source = Callable[[], str]


@dataclass(slots=True)
class _Draft:
    rng: Random
    language: str
    sources: Mapping[str, Source]
    text: str = ""
    labels: list[Label] = field(default_factory=list)
    requested: list[str] = field(default_factory=list)
    items: int = 0


_Writer = Callable[[_Draft], None]


def expand(
    rule: str, rng: Random, language: str = "en", sources: Mapping[str, Source] | None = None
) -> LabelledTurn:
    """One random text of `rule`, with its labels. `sources` stand in for rules of their names."""
    draft = _Draft(rng, language, sources or {})
    _refer(rule, draft)
    return LabelledTurn(draft.text.rstrip(), tuple(draft.labels), tuple(draft.requested))


@cache
def listed(rule: str, language: str) -> list[str]:
    """The alternatives of a rule that is one line, "[a|b|c]"."""
    return _blocks(language)[rule].strip("[]\n").split("|")


@cache
def _blocks(language: str) -> dict[str, str]:
    blocks: dict[str, str] = {}
    folder = files(__package__).joinpath("phrases", language)
    for file in sorted(folder.iterdir(), key=lambda file: file.name):
        own = yaml.load(file.read_text(encoding="utf-8"), yaml.CBaseLoader)
        if twice := own.keys() & blocks.keys():
            raise ValueError(f"{file} defines these rules a second time: {sorted(twice)}.")
        blocks |= own
    return blocks


@cache
def _rule(name: str, language: str) -> _Writer:
    if name in POOLS:
        return partial(_draw, POOLS[name])
    if spelling := {"spelled_name": _spell_a_name, "again": _spell_again}.get(name):
        return spelling
    lines = [_WEIGHTED.findall(line)[0] for line in _blocks(language)[name].splitlines() if line]
    weights = list(accumulate(float(weight or 1) for weight, _ in lines))
    return partial(_choose, [_parse(_TOKEN.findall(line)[::-1]) for _, line in lines], weights)


def _parse(tokens: list[str]) -> _Writer:
    """Consume tokens from the end of the list, up to the one that closes the current group."""
    writers: list[_Writer] = []
    while tokens and tokens[-1] not in ("]", "|", "}"):
        token = tokens.pop()
        if token == "[":
            options = [_parse(tokens)]
            while tokens.pop() == "|":
                options.append(_parse(tokens))
            writers.append(partial(_choose, options, None))
        elif token == "^":
            writers.append(_begin_item)
        elif token.startswith("<?"):
            writers.append(partial(_request, token[2:-1].split(",")))
        elif token[0] == "<":
            writers.append(_reference(token[1:-1]))
        elif token[0] == "{" and token[-1] == "}":
            writers.append(partial(_label, token[1:-1], _reference(token[1:-1].lstrip("-~*"))))
        elif token[0] == "{":
            writers.append(partial(_label, token[1:-1], _parse(tokens)))
            tokens.pop()
        else:
            writers.append(partial(_write, token))
    return writers[0] if len(writers) == 1 else partial(_write_all, writers)


def _reference(name: str) -> _Writer:
    if numbers := _RANGE.fullmatch(name):
        style, low, high = numbers.groups()
        return partial(_count, style, low, high)
    return partial(_refer, name)


def _count(style: str, low: str, high: str, draft: _Draft) -> None:
    number = draft.rng.randint(int(low), int(high))
    words = listed(f"numerals.{style}", draft.language) if style else []
    _write(words[number] if number < len(words) else str(number).zfill(len(low)), draft)


def _refer(name: str, draft: _Draft) -> None:
    if source := draft.sources.get(name):
        _write(source(), draft)
    else:
        _rule(name, draft.language)(draft)


def _write(text: str, draft: _Draft) -> None:
    # An empty alternative must leave no double space, and no space before punctuation.
    if not draft.text or draft.text[-1] == " ":
        text = text.lstrip(" ")
        if text.startswith((",", "?", "!")):
            draft.text = draft.text.rstrip()
    draft.text += text


def _write_all(writers: list[_Writer], draft: _Draft) -> None:
    for writer in writers:
        writer(draft)


def _draw(pool: Callable[[Random], str], draft: _Draft) -> None:
    _write(pool(draft.rng), draft)


def _choose(options: list[_Writer], weights: list[float] | None, draft: _Draft) -> None:
    draft.rng.choices(options, cum_weights=weights)[0](draft)


def _label(marked: str, writer: _Writer, draft: _Draft) -> None:
    before = len(draft.text)
    writer(draft)
    end = len(draft.text.rstrip())
    start = end - len(draft.text[before:end].lstrip())
    if start < end:
        stance = _STANCES.get(marked[0], "stated")
        label = Label(marked.lstrip("-~*"), Span(start, end), stance, max(draft.items - 1, 0))
        # What a rejected name is made of is rejected too.
        draft.labels = [
            inner._replace(stance=stance) if inner.span.start >= start else inner
            for inner in draft.labels
        ] + [label]


def _request(labels: list[str], draft: _Draft) -> None:
    draft.requested += labels


def _begin_item(draft: _Draft) -> None:
    draft.items += 1


def _spell_a_name(draft: _Draft) -> None:
    rule = draft.rng.choice(("given_name", "family_name"))
    _spell(expand(rule, draft.rng, draft.language).utterance, draft)


def _spell_again(draft: _Draft) -> None:
    start, end = draft.labels[-1].span
    word = draft.text[start:end].split()[-1]
    if draft.rng.random() < 0.3:  # the name was misheard, which is why it is spelled
        at = draft.rng.randrange(len(word))
        word = word[:at] + draft.rng.choice("aeiyhck") + word[at + 1 :]
    _spell(word, draft)


def _spell(word: str, draft: _Draft) -> None:
    rng = draft.rng
    spoken = rng.choice((0, 0, 0, 0.15, 0.3, 1))  # the share of letters that are said as words
    gap = " " if spoken else rng.choice((" ", " ", " ", "-", ". ", ", "))
    case = rng.choice((str.upper, str.lower))
    said = []
    for letter, run in groupby(re.findall("[a-z]", normalize("NFKD", word.lower()))[:10] or "a"):
        count = len(list(run))
        text = case(letter)
        if rng.random() < spoken:
            text = expand(f"letter.{letter}", rng, draft.language).utterance
        if count == 2 and rng.random() < 0.5:
            said.append(f"{expand('letter.double', rng, draft.language).utterance} {text}")
        else:
            said += [text] * count
    _write(gap.join(said), draft)
