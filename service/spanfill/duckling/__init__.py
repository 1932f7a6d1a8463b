"""Find every mention of a time, number or amount in a text, and shape it as Duckling does.

The normalizer reads a span that a model has already picked, so it can be lenient. Here nothing
has been picked: the same rules run under stricter ones, and `ordinary` throws out what is left.
"""

from spanfill.duckling.entities import DIMENSIONS, Entity, find_entities, find_entities_in_steps

__all__ = ["DIMENSIONS", "Entity", "find_entities", "find_entities_in_steps"]
