"""Speak each sentence with Piper into N.wav, at 16 kHz. It runs in Pipecat's environment."""

import sys
import wave

import numpy as np
import soxr
from huggingface_hub import hf_hub_download
from piper import PiperVoice, SynthesisConfig

VOICE = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
RATE = 16_000

files = [hf_hub_download("rhasspy/piper-voices", name) for name in (VOICE, f"{VOICE}.json")]
voice = PiperVoice.load(*files)
steady = SynthesisConfig(noise_scale=0, noise_w_scale=0)  # the same audio on every run
for number, sentence in enumerate(sys.argv[1:]):
    audio = np.concatenate(
        [chunk.audio_int16_array for chunk in voice.synthesize(sentence, steady)]
    )
    with wave.open(f"{number}.wav", "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(soxr.resample(audio, voice.config.sample_rate, RATE).tobytes())
