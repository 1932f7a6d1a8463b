"""The acceptance cases of `tests/cases/turns.jsonl`, which generated data must never hold."""

import hashlib
import re

# Digests, so that the cases' own words stay out of the package. A test keeps them in step.
_DIGESTS = """
    06c44131ca09 121abc75957b 27bbb083936f 284f9929e727 301af40e2c4f 34ebe3a4e731 5ca67968aab4
    62318a4ebee7 641208e7e63a 69e73a87cd25 7426a8dbebca 7902699be42c 886c3c7c918e 97eb857bfce7
    a378cf5d0d9a ab066f29facd ad6289c8c874 be5819a479c5 cb4f929b7ef2 d68c6238798b e004570ba2e0
    e3b0c44298fc e48bc526c7e8
"""
_HELD_OUT = frozenset(_DIGESTS.split())


def is_held_out(utterance: str) -> bool:
    """Whether this is one of the cases, whatever its capitals, spacing and punctuation."""
    words = " ".join(re.findall(r"\w+", utterance.casefold()))
    return hashlib.sha256(words.encode(errors="replace")).hexdigest()[:12] in _HELD_OUT
