"""The confidence of a mention that a rule makes. A rule has no probability to give."""


def rule_confidence(*, knows_every_word: bool) -> float:
    return 0.98 if knows_every_word else 0.85
