"""Train the Rasa project in this folder and hold a conversation. Runs under Rasa's own Python."""

import asyncio
import json
import sys
from pathlib import Path

import rasa
from rasa.core.agent import Agent


async def converse(agent, turns):
    log = []
    for turn in turns:
        replies = await agent.handle_text(turn, sender_id="caller")
        tracker = await agent.tracker_store.retrieve("caller")
        entities = tracker.latest_message.entities
        log.append({"replies": [reply["text"] for reply in replies], "entities": entities})
    return log


if __name__ == "__main__":
    sys.path.insert(0, "")  # as the rasa command does, to find the component
    model = rasa.train("domain.yml", "config.yml", "data").model
    log = asyncio.run(converse(Agent.load(model), sys.argv[1:]))
    Path("conversation.json").write_text(json.dumps(log))
