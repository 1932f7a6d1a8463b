"""Turn a span's words into a value. It knows nothing of models or HTTP."""

from spanfill.normalize.context import Context
from spanfill.normalize.reading import Ambiguity, Problem, Reading
from spanfill.normalize.registry import normalize, register_type, type_names, warm_up
from spanfill.normalize.turn import Claim, Phrase, read_turn

__all__ = [
    "Ambiguity",
    "Claim",
    "Context",
    "Phrase",
    "Problem",
    "Reading",
    "normalize",
    "read_turn",
    "register_type",
    "type_names",
    "warm_up",
]
