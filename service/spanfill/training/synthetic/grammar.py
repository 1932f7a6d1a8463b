"""The small grammar in which `phrases/*.yaml` is written.

A rule is a block of lines, one alternative each, weighted by an optional leading `3*`:

    [a|b|]            one of these
    <rule>            another rule, or a pool of names
    <1-12>            a number in digits; <01-12> padded; <w1-12> in words; <o1-12> as "3rd";
                      <wo1-12> as "third"
    {label}           the rule of that name, labelled as a span
    {label:pattern}   any pattern, labelled as a span
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, partial
from importlib.resources import files
from itertools import accumulate
from random import Random

import yaml

from spanfill.training.synthetic.numerals import spell
from spanfill.training.synthetic.pools import POOLS
from spanfill.turns import LabelledTurn, Span

_TOKEN = re.compile(r"<[^>]+>|\{\w+[:}]|[\[\]|}]|[^<{}\[\]|]+")
_RANGE = re.compile(r"(wo|w|o|)(\d+)-(\d+)")
_WEIGHTED = re.compile(r"(?:([\d.]+)\* )?(.*)")


@dataclass(slots=True)
class _Draft:
    rng: Random
    text: str = ""
    spans: dict[str, Span] = field(default_factory=dict)


_Writer = Callable[[_Draft], None]


def expand(rule: str, rng: Random) -> LabelledTurn:
    """One random text of `rule`, with the spans that it labels."""
    draft = _Draft(rng)
    _rules()[rule](draft)
    return LabelledTurn(draft.text.rstrip(), draft.spans)


def say(rule: str, rng: Random) -> str:
    """One random text of `rule`."""
    return expand(rule, rng).utterance


def say_next(rule: str, rng: Random) -> str:
    """A text of `rule` to append to other words: after a space, unless punctuation opens it."""
    text = say(rule, rng)
    return text if text[0] in ",." else f" {text}"


@cache
def _rules() -> dict[str, _Writer]:
    rules: dict[str, _Writer] = {name: partial(_draw, pool) for name, pool in POOLS.items()}
    for file in files(__package__).joinpath("phrases").iterdir():
        for name, block in yaml.safe_load(file.read_text(encoding="utf-8")).items():
            lines = [_WEIGHTED.findall(line)[0] for line in block.splitlines()]
            weights = list(accumulate(float(weight or 1) for weight, _ in lines))
            options = [_parse(_TOKEN.findall(pattern)[::-1]) for _, pattern in lines]
            rules[name] = partial(_choose, options, weights)
    return rules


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
        elif token[0] == "<":
            writers.append(_reference(token[1:-1]))
        elif token[0] == "{" and token[-1] == "}":
            writers.append(partial(_label, token[1:-1], _reference(token[1:-1])))
        elif token[0] == "{":
            writers.append(partial(_label, token[1:-1], _parse(tokens)))
            tokens.pop()
        else:
            writers.append(partial(_write, token))
    return writers[0] if len(writers) == 1 else partial(_write_all, writers)


def _reference(name: str) -> _Writer:
    if numbers := _RANGE.fullmatch(name):
        style, low, high = numbers.groups()
        return lambda draft: _write(
            spell(draft.rng.randint(int(low), int(high)), style).zfill(0 if style else len(low)),
            draft,
        )
    return lambda draft: _rules()[name](draft)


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


def _label(label: str, writer: _Writer, draft: _Draft) -> None:
    start = len(draft.text)
    writer(draft)
    draft.spans[label] = Span(start, len(draft.text.rstrip()))
