"""Settling which slot gets words that the heads of several claim."""

from collections.abc import Collection, Mapping, Sequence

from spanfill.model import FoundMention
from spanfill.slots import Slot

# Types that may lie on the same words whatever the labels showed: "Ada" in "Ada Byron".
_NESTED = {("family_name", "person_name"), ("given_name", "person_name")}
# Where it is not known how slots were labelled, only these are sure to exclude each other.
_NUMERIC = {"date", "time", "party_size", "number", "money", "duration", "phone"}


def settle(
    found: Sequence[FoundMention],
    slots: Mapping[str, Slot],
    sharing: Collection[tuple[str, str]] | None,
    requested: Collection[str],
) -> list[FoundMention]:
    """Of rival mentions, keep the likelier, and let the other lower its confidence.

    `sharing` has the pairs of slots that were labelled on the same words, which are no rivals.
    """

    def are_rivals(one: FoundMention, other: FoundMention) -> bool:
        if one.stance == other.stance == "any":  # "I don't mind" answers all that was asked
            return False
        first, second = sorted((slots[one.slot].type, slots[other.slot].type))
        if (first, second) in _NESTED or "yes_no" in (first, second):
            return False
        if (first, second) == ("date", "time") and one.span != other.span:  # "8 tonight"
            return False
        if sharing is None:
            return first != second and {first, second} <= _NUMERIC
        return (one.slot, other.slot) not in sharing

    kept: list[FoundMention] = []
    for cluster in _clusters(found):
        winners: list[FoundMention] = []
        # Between two that are sure, the bot's question decides.
        cluster.sort(key=lambda each: -each.confidence - 0.1 * (each.slot in requested))
        for mention in cluster:
            for i, winner in enumerate(winners):
                if winner.span.overlaps(mention.span) and are_rivals(winner, mention):
                    lowered = contested(winner.confidence, mention.confidence)
                    winners[i] = winner._replace(confidence=lowered)
                    break
            else:
                winners.append(mention)
        kept += sorted(winners, key=lambda each: each.span.start)
    return kept


def contested(confidence: float, rival: float) -> float:
    """What is left of a confidence beside a rival's: under a half where the two are level."""
    return confidence * confidence / (confidence + rival)


def _clusters(found: Sequence[FoundMention]) -> list[list[FoundMention]]:
    """Runs of mentions that overlap. `found` is in the order spoken."""
    clusters: list[list[FoundMention]] = []
    end = -1
    for mention in found:
        if mention.span.start >= end:
            clusters.append([])
        clusters[-1].append(mention)
        end = max(end, mention.span.end)
    return clusters
