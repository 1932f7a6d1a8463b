"""Run a call through a Pipecat pipeline with `FormFiller` in it. Start `spanfill serve` first.

Each argument is a turn of the caller's: a sentence, or with --whisper a recording.
"""

import argparse
import asyncio
import json
import sys
import wave

from form_filler import FormFiller
from loguru import logger
from pipecat.frames.frames import (
    EndFrame,
    InputAudioRawFrame,
    TranscriptionFrame,
    TTSSpeakFrame,
    VADUserStartedSpeakingFrame,
    VADUserStoppedSpeakingFrame,
)
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineWorker
from pipecat.processors.aggregators.llm_context import LLMContext
from pipecat.processors.aggregators.llm_response_universal import (
    LLMUserAggregator,
    LLMUserAggregatorParams,
)
from pipecat.processors.frame_processor import FrameProcessor
from pipecat.turns.user_stop import SpeechTimeoutUserTurnStopStrategy
from pipecat.turns.user_turn_strategies import UserTurnStrategies
from pipecat.workers.runner import WorkerRunner

SAMPLE_RATE = 16_000
PATIENCE = 120  # seconds


class Printer(FrameProcessor):
    """Prints the text of one kind of frame, in the place of a loudspeaker."""

    def __init__(self, speaker, kind):
        super().__init__()
        self._speaker, self._kind = speaker, kind
        self.lines = asyncio.Queue()

    async def process_frame(self, frame, direction):
        await super().process_frame(frame, direction)
        await self.push_frame(frame, direction)
        if isinstance(frame, self._kind):
            print(f"{self._speaker}: {frame.text.strip()}", flush=True)
            self.lines.put_nowait(frame.text)


def sentence(text):
    return TranscriptionFrame(text, user_id="caller", timestamp="", finalized=True)


def recording(path):
    with wave.open(path) as file:
        if file.getparams()[:3] != (1, 2, SAMPLE_RATE):
            sys.exit(f"{path} must be a 16-bit mono WAV file at {SAMPLE_RATE} Hz.")
        return InputAudioRawFrame(file.readframes(file.getnframes()), SAMPLE_RATE, 1)


def recognizer(model):
    from pipecat.services.whisper.stt import WhisperSTTService

    return WhisperSTTService(compute_type="int8", settings=WhisperSTTService.Settings(model=model))


async def call(options, turns):
    form = FormFiller(options.url.rstrip("/"), locale=options.locale)
    form.add_event_handler("on_form_filled", lambda _, values: print(json.dumps(values)))
    strategies = UserTurnStrategies(stop=[SpeechTimeoutUserTurnStopStrategy(user_speech_timeout=0)])
    aggregator = LLMUserAggregator(
        LLMContext(),
        params=LLMUserAggregatorParams(
            user_turn_strategies=strategies, user_turn_stop_timeout=PATIENCE
        ),
    )
    bot = Printer("bot", TTSSpeakFrame)
    stt = [recognizer(options.whisper)] if options.whisper else []
    pipeline = Pipeline([*stt, Printer("caller", TranscriptionFrame), aggregator, form, bot])
    worker = PipelineWorker(pipeline, enable_rtvi=False)

    async def speak():
        """Do what a transport and its voice detector would, each time that the bot has spoken."""
        said = await bot.lines.get()
        for turn in turns:
            if not said.endswith("?"):
                break
            frames = [VADUserStartedSpeakingFrame(), turn, VADUserStoppedSpeakingFrame()]
            await worker.queue_frames(frames)
            said = await asyncio.wait_for(bot.lines.get(), PATIENCE)
        await worker.queue_frame(EndFrame())

    runner = WorkerRunner()
    await runner.add_workers(worker)
    await asyncio.gather(runner.run(), speak())


def main():
    parser = argparse.ArgumentParser(description="Identify a caller through a spanfill server.")
    parser.add_argument("turns", nargs="+", metavar="TURN")
    parser.add_argument("--url", default="http://127.0.0.1:8000")
    parser.add_argument("--locale", default="en-GB")
    parser.add_argument("--whisper", metavar="MODEL", help="a faster-whisper model, such as base")
    options = parser.parse_args()
    # Pipecat's debug log holds all that the caller says.
    logger.remove()
    logger.add(sys.stderr, level="ERROR")
    asyncio.run(call(options, [*map(recording if options.whisper else sentence, options.turns)]))


if __name__ == "__main__":
    main()
