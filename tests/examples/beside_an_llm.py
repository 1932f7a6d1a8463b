"""Print the turns that FormFiller passes on to an LLM. It runs in Pipecat's environment."""

import asyncio
import sys

from form_filler import FormFiller
from pipecat.frames.frames import LLMContextFrame
from pipecat.processors.aggregators.llm_context import LLMContext
from pipecat.tests.utils import run_test

url, *turns = sys.argv[1:]
frames = [LLMContextFrame(LLMContext([{"role": "user", "content": turn}])) for turn in turns]
form = FormFiller(url, has_llm=True)
passed, _ = asyncio.run(run_test(form, frames_to_send=frames, start_timeout=60))
for frame in passed:
    if isinstance(frame, LLMContextFrame):
        print(frame.context.get_messages()[-1]["content"])
