"""Transcribes an MP3 with Whisper. It gets one clip at a time, and is never told the line."""

import io
import math
from pathlib import Path

import numpy as np
from faster_whisper import WhisperModel, decode_audio
from faster_whisper.tokenizer import Tokenizer

from studio import models

RATE = 16000
FRAMES_A_SECOND = 100
# Whisper's time goes into its 30-second window, mostly silence here. A third of it is several
# times as fast. Much less makes it repeat itself.
SHORTEST_WINDOW, LONGEST_WINDOW = 10, 30
MOST_TOKENS = 160


class Listener:
    def __init__(self, cache: Path, language: str, model: str) -> None:
        folder = models.whisper(cache, model)
        self._model = WhisperModel(str(folder), "cpu", compute_type="int8", cpu_threads=1)
        self._tokenizer = Tokenizer(self._model.hf_tokenizer, True, "transcribe", language)
        # Numbers must come as words, or "nine, eight, seven" could be "987".
        self._barred = [
            token
            for token in range(self._tokenizer.eot)
            if any(map(str.isdigit, self._tokenizer.decode([token])))
        ]

    def hear(self, mp3: bytes) -> tuple[str, float]:
        """What the clip says, and how many seconds it lasts."""
        samples = decode_audio(io.BytesIO(mp3), RATE)
        seconds = len(samples) / RATE
        window = min(max(SHORTEST_WINDOW, math.ceil(seconds * 2)), LONGEST_WINDOW)
        # Without a moment of quiet first, it loses the first sound.
        padded = np.pad(samples, (RATE // 2, max(window * RATE - len(samples), 0)))
        features = self._model.feature_extractor(padded)[:, : window * FRAMES_A_SECOND]
        # With timestamps, which are then dropped. Without, it may stop at the first pause.
        start = self._tokenizer.sot_sequence
        [result] = self._model.model.generate(
            self._model.encode(features),
            [start],
            beam_size=1,
            max_length=MOST_TOKENS,
            suppress_tokens=[-1, *self._barred],
        )
        return self._tokenizer.decode(result.sequences_ids[0]).strip(), seconds
