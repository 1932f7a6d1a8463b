"""Which domain a command means, when it is not told."""

from collections.abc import Collection

from spanfill.data.labels import name_key
from spanfill.data.problems import listed
from spanfill.errors import SpanfillError
from spanfill.model import shipped_models
from spanfill.model.manifest import read_manifest
from spanfill.pipeline import Extractor


def likeliest_domain(extractor: Extractor, labelled_slots: Collection[str] = ()) -> str:
    """The domain with most of the labelled slots; then a user's own; then the default one."""
    wanted = set(map(name_key, labelled_slots))
    shipped = read_manifest(shipped_models()).domains
    rank = {
        name: (
            len(wanted.intersection(map(name_key, trained.domain.slots))),
            name not in shipped,
            name == extractor.domain,
        )
        for name, trained in extractor.models.domains.items()
    }
    top = max(rank.values(), default=None)
    best = [name for name in rank if rank[name] == top]
    if len(best) > 1:
        raise SpanfillError(
            "unknown_domain", f"Say which domain with --domain. These fit: {listed(best)}."
        )
    return best[0] if best else extractor.domain
