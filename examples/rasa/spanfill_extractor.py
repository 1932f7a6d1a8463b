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


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.ENTITY_EXTRACTOR, is_trainable=False)
class SpanfillExtractor(GraphComponent, EntityExtractorMixin):
    """Adds one entity per filled slot, named as the slot is."""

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
        self._url = (os.environ.get("SPANFILL_URL") or config["url"]).rstrip("/") + "/extract"
        self._timeout = config["timeout"]
        fields = ("domain", "timezone", "locale", "min_confidence")
        self._fields = {field: config[field] for field in fields if config[field] is not None}

    # Rasa passes the conversation to a parameter that is named `tracker`.
    def process(self, messages: list[Message], tracker: DialogueStateTracker) -> list[Message]:
        for message in messages:
            found = [
                {
                    "entity": name,
                    "start": slot["start"],
                    "end": slot["end"],
                    "text": slot["text"],
                    "value": slot["value"],
                    "confidence_entity": slot["confidence"],
                    "additional_info": slot,
                }
                for name, slot in self._extract(message.get(TEXT), tracker).items()
                # A range or a problem has no value, and the form should ask again.
                if slot["value"] is not None
            ]
            entities = message.get(ENTITIES, []) + self.add_extractor_name(found)
            message.set(ENTITIES, entities, add_to_output=True)
        return messages

    def _extract(self, utterance: str, tracker: DialogueStateTracker) -> dict[str, Any]:
        requested = tracker.get_slot(REQUESTED_SLOT) if tracker.active_loop_name else None
        turn = {
            "utterance": utterance,
            "requested_slots": [requested] if requested else [],
            "known_values": _known_values(tracker),
            **self._fields,
        }
        try:
            response = self._session.post(self._url, json=turn, timeout=self._timeout)
        except requests.RequestException as error:
            logger.error("spanfill gave no answer: %s", error)
            return {}
        if not response.ok:
            logger.error("spanfill answered %s: %s", response.status_code, response.text)
            return {}
        return response.json()["slots"]


def _known_values(tracker: DialogueStateTracker) -> dict[str, Any]:
    """What this component found earlier and the bot still holds. No other slot leaves Rasa."""
    found = {
        entity["entity"]
        for event in tracker.events
        for entity in getattr(event, "entities", None) or []
        if entity.get("extractor") == SpanfillExtractor.__name__
    }
    values = tracker.current_slot_values()
    return {name: values[name] for name in found if values.get(name) is not None}
