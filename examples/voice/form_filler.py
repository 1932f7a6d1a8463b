"""A Pipecat processor that fills a form through spanfill. It stands where an LLM would:

Pipeline([transport.input(), stt, user_aggregator, FormFiller(...), tts, transport.output()])
"""

import os
from datetime import date

import aiohttp
from pipecat.frames.frames import LLMContextFrame, StartFrame, TTSSpeakFrame
from pipecat.processors.frame_processor import FrameProcessor

QUESTIONS = {
    "name": "What is your full name?",
    "postcode": "What is your postcode?",
    "birth_date": "What is your date of birth?",
}


def spoken(name, value):
    """A value as a voice should read it back."""
    if name == "birth_date":
        day = date.fromisoformat(value)
        return f"{day.day} {day:%B %Y}"
    return " ".join(value.replace(" ", "")) if name == "postcode" else value


def is_doubtful(slot):
    return slot["confidence"] < 0.5 or "ambiguity" in slot


class FormFiller(FrameProcessor):
    """Asks for what is missing, confirms what is in doubt, and reads the whole form back.

    The event `on_form_filled` gets the values. With `has_llm`, a turn that answers nothing goes
    on down the pipeline, and so does every turn once the form is filled.
    """

    def __init__(self, url="http://127.0.0.1:8000", *, locale="en-GB", has_llm=False, **kwargs):
        super().__init__(**kwargs)
        self._url, self._locale, self._has_llm = url, locale, has_llm
        self._values = {}
        self._doubts = {}  # by slot, the readings that are still to be tried
        self._asked = None
        self._is_filled = False
        self._session = None
        self._register_event_handler("on_form_filled")

    async def process_frame(self, frame, direction):
        await super().process_frame(frame, direction)
        if isinstance(frame, LLMContextFrame) and not self._is_filled:
            # A speculative frame holds a turn that the caller may not have finished.
            if not frame.speculation:
                await self._take_turn(frame)
            return
        await self.push_frame(frame, direction)
        if isinstance(frame, StartFrame):
            key = os.environ.get("SPANFILL_API_KEY")
            self._session = aiohttp.ClientSession(
                headers={"Authorization": f"Bearer {key}"} if key else None,
                timeout=aiohttp.ClientTimeout(total=10),
                raise_for_status=True,
            )
            await self._ask("Hello.")

    async def cleanup(self):
        await super().cleanup()
        if self._session:
            await self._session.close()

    async def _take_turn(self, frame):
        try:
            answer = await self._extract(frame.context.get_messages()[-1]["content"])
        except (aiohttp.ClientError, TimeoutError) as error:
            await self.push_error(f"spanfill failed at {self._url}: {error}")
            await self._ask("Sorry, something went wrong.")
            return
        slots = answer["slots"]
        if not answer["mentions"]:
            await (self.push_frame(frame) if self._has_llm else self._ask("Sorry, I missed that."))
            return
        if self._asked in self._doubts and self._asked not in slots and is_refused(answer):
            self._doubts[self._asked].pop(0)
        heard = {name: slots[name] for name in QUESTIONS if name in slots}
        for name, slot in heard.items():
            self._note(name, slot)
        self._doubts = {name: readings for name, readings in self._doubts.items() if readings}
        if "confirmed" in slots and not heard and not is_doubtful(slots["confirmed"]):
            await self._conclude(slots["confirmed"]["value"])
        else:
            is_partial = any("problem" in slot for slot in heard.values())
            await self._ask("Sorry, I did not get all of that." if is_partial else "")

    async def _extract(self, utterance):
        turn = {
            "utterance": utterance,
            "domain": "caller",
            "locale": self._locale,
            "requested_slots": [self._asked],
            # With one value on offer, a yes fills the slot, a no rejects it, and a new value wins.
            "offered": {name: it[:1] for name, it in self._doubts.items() if name == self._asked},
        }
        async with self._session.post(f"{self._url}/extract", json=turn) as response:
            return await response.json()

    def _note(self, name, slot):
        self._values.pop(name, None)
        self._doubts.pop(name, None)
        if slot["value"] is not None and is_doubtful(slot):
            self._doubts[name] = [slot["value"], *slot.get("other_values", [])[:1]]
        elif slot["value"] is not None:
            self._values[name] = slot["value"]

    async def _conclude(self, is_right):
        if is_right:
            self._is_filled = True
            await self.push_frame(TTSSpeakFrame("Thank you."))
            await self._call_event_handler("on_form_filled", dict(self._values))
        else:
            self._values = {}
            await self._ask("Let us try again.")

    async def _ask(self, lead):
        missing = [name for name in QUESTIONS if name not in self._values]
        self._asked = next(iter([*self._doubts, *missing]), "confirmed")
        if self._doubts:
            question = f"Did you say {spoken(self._asked, self._doubts[self._asked][0])}?"
        elif missing:
            question = QUESTIONS[self._asked]
        else:
            form = ", ".join(spoken(name, self._values[name]) for name in QUESTIONS)
            question = f"I have {form}. Is that right?"
        await self.push_frame(TTSSpeakFrame(f"{lead} {question}".strip()))


def is_refused(answer):
    return any(mention["stance"] == "rejected" for mention in answer["mentions"])
