"""A Rasa 3.6 component that fills a form's slots from spanfill's `/extract`.

Copy this file into a Rasa project. It needs nothing that Rasa does not install.
"""

import logging
import os
from typing import Any

import requests
from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.extractors.extractor import EntityExtractorMixin
from rasa.shared.core.constants import REQUESTED_SLOT
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import ENTITIES, TEXT
from rasa.shared.nlu.training_data.message import Message

logger = logging.getLogger(__name__)

Json = dict[str, Any]


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.ENTITY_EXTRACTOR, is_trainable=False)
class SpanfillExtractor(GraphComponent, EntityExtractorMixin):
    """Adds an entity per mention. Only a stated value is named as its slot is."""

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {
            "url": "http://127.0.0.1:8000",
            "timeout": 3,
            # These go to /extract as they are; None leaves the choice to the server.
            "domain": None,
            "timezone": None,
            "locale": None,
            "min_confidence": None,
        }

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "SpanfillExtractor":
        return cls(config)

    def __init__(self, config: dict[str, Any]) -> None:
        # Rasa writes the config into the trained model, so the key comes from the environment.
        self._session = requests.Session()
        if key := os.environ.get("SPANFILL_API_KEY"):
            self._session.headers["Authorization"] = f"Bearer {key}"
        self._url = (os.environ.get("SPANFILL_URL") or config["url"]).rstrip("/")
        self._timeout = config["timeout"]
        fields = ("domain", "timezone", "locale", "min_confidence")
        self._fields = {field: config[field] for field in fields if config[field] is not None}
        self._domain: Json = {}  # its entry in /domains

    # Rasa passes the conversation to a parameter that is named `tracker`.
    def process(self, messages: list[Message], tracker: DialogueStateTracker) -> list[Message]:
        for message in messages:
            try:
                found = self._find(message.get(TEXT), tracker)
            except requests.HTTPError as error:
                answer = error.response
                logger.error("spanfill answered %s: %s", answer.status_code, answer.text)
                found = []
            except requests.RequestException as error:
                logger.error("spanfill gave no answer: %s", error)
                found = []
            entities = message.get(ENTITIES, []) + self.add_extractor_name(found)
            message.set(ENTITIES, entities, add_to_output=True)
        return messages

    def _find(self, utterance: str, tracker: DialogueStateTracker) -> list[Json]:
        if not self._domain:
            self._read_domain()
        slots = self._domain.get("slots", {})
        asked = tracker.get_slot(REQUESTED_SLOT) if tracker.active_loop_name else None
        in_asked_group = [name for name, slot in slots.items() if slot.get("group") == asked]
        known = _known_values(tracker, slots)
        turn = {
            "utterance": utterance,
            "requested_slots": (in_asked_group or [asked]) if asked else [],
            "known_values": known,
            **self._fields,
        }
        answer = self._call("POST", "/extract", turn)
        if answer["model_version"] != self._domain.get("model_version"):  # it has been retrained
            self._read_domain()
        return entities_of(answer["mentions"], self._domain["slots"], known)

    def _read_domain(self) -> None:
        listing = self._call("GET", "/domains")
        name = self._fields.get("domain", listing["default"])
        self._domain = next((each for each in listing["domains"] if each["name"] == name), {})

    def _call(self, method: str, route: str, body: Json | None = None) -> Json:
        response = self._session.request(
            method, self._url + route, json=body, timeout=self._timeout
        )
        response.raise_for_status()
        return response.json()


def entities_of(mentions: list[Json], slots: dict[str, Json], known: Json) -> list[Json]:
    """Rasa's entities for a turn's mentions, given the domain's slots and the values held."""
    # A range or a problem has no value, and the form should ask again: for the whole of a list or
    # a group too, since a part of it would pass for all.
    unread = {
        slots[each["slot"]].get("group") or each["slot"]
        for each in mentions
        if each["stance"] == "stated" and each["value"] is None
    }
    entities: list[Json] = []
    items: dict[tuple[str, int], Json] = {}
    given = set()
    for mention in mentions:
        slot, stated = slots[mention["slot"]], mention["stance"] == "stated"
        name = mention["slot"] if stated else f"{mention['slot']}_{mention['stance']}"
        value = True if mention["stance"] == "any" else mention["value"]
        group, number = slot.get("group"), mention.get("group", 0)
        repeats = slot.get("many") if stated else mention["stance"] != "any"
        if value is None or ((name, number) in given and not repeats):
            continue
        if (group or name) in unread:
            continue
        given.add((name, number))
        entities.append(_entity(name, value, mention) | ({"group": str(number)} if group else {}))
        if group:
            item = items.setdefault((group, number), _entity(group, {}, mention))
            item["end"] = mention["end"]
            item["confidence_entity"] = min(item["confidence_entity"], mention["confidence"])
            item["value"][name] = [*item["value"].get(name, []), value] if repeats else value

    for item in items.values():
        del item["text"], item["additional_info"]  # those are of its first mention alone
    # Rasa empties a slot whose entity has the value None.
    withdrawn = {
        each["slot"]: _entity(each["slot"], None, each)
        for each in mentions
        if each["stance"] in ("rejected", "replaced")
        and each["slot"] in known
        and known[each["slot"]] in [each["value"], *each.get("other_values", [])]
        and (each["slot"], 0) not in given
    }
    return [*entities, *items.values(), *withdrawn.values()]


def _entity(name: str, value: Any, mention: Json) -> Json:
    return {
        "entity": name,
        "start": mention["start"],
        "end": mention["end"],
        "text": mention["text"],
        "value": value,
        "confidence_entity": mention["confidence"],
        "additional_info": mention,
    }


def _known_values(tracker: DialogueStateTracker, slots: dict[str, Json]) -> Json:
    """What this component found earlier and the bot still holds. No other slot leaves Rasa."""
    found = {
        entity["entity"]
        for event in tracker.events
        for entity in getattr(event, "entities", None) or []
        if entity.get("extractor") == SpanfillExtractor.__name__
    }
    return {
        name: value
        for name, value in tracker.current_slot_values().items()
        if name in found and name in slots and isinstance(value, str | int | float)
    }
