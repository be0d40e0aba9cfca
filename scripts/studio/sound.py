"""Cuts, spaces, levels and encodes speech, keeping track of when each word starts."""

from dataclasses import dataclass
from itertools import pairwise
from typing import TypeAlias

import lameenc
import numpy as np
from numpy.typing import NDArray

Samples: TypeAlias = NDArray[np.float32]

RATE = 24000
KILOBITS = 40
ENCODER_DELAY = 1105 / RATE  # the silence that LAME puts before the first sample
BEAT = 0.8  # seconds from one counted word to the next, slow enough to say along
SHORTEST_REST = 0.08
SENTENCE_REST = 0.35
LOUDNESS = 10 ** (-18 / 20)  # RMS of the speech, leaving out its pauses
CEILING = 10 ** (-1 / 20)
SILENCE = 10 ** (-42 / 20)  # relative to the loudest moment; low enough to keep an "f" or "th"
FRAME = RATE // 100


@dataclass(frozen=True)
class Speech:
    samples: Samples
    starts: tuple[float, ...]

    @property
    def seconds(self) -> float:
        return len(self.samples) / RATE


def trimmed(speech: Speech) -> Speech:
    """Without silence at either end, so the first word starts at once."""
    levels = _levels(speech.samples)
    loud = np.flatnonzero(levels > levels.max() * SILENCE)
    first, last = max(loud[0] - 1, 0) * FRAME, (loud[-1] + 3) * FRAME
    samples = speech.samples[first:last].copy()
    fade = np.linspace(0, 1, FRAME)
    samples[:FRAME] *= fade
    samples[-FRAME:] *= fade[::-1]
    return Speech(samples, (0.0, *(start - first / RATE for start in speech.starts[1:])))


def cut(speech: Speech, pauses: dict[int, tuple[float, float]]) -> list[Speech]:
    """`pauses` has each word that begins a new piece, and about when the pause before it is."""
    cuts = [(word, _quietest(speech.samples, *pause)) for word, pause in pauses.items()]
    edges = [(0, 0), *cuts, (len(speech.starts), len(speech.samples))]
    return [
        trimmed(Speech(speech.samples[a:b], tuple(t - a / RATE for t in speech.starts[i:j])))
        for (i, a), (j, b) in pairwise(edges)
    ]


def on_the_beat(pieces: list[Speech]) -> Speech:
    """A count, evenly spaced."""
    beat = max([BEAT, *(p.seconds + SHORTEST_REST for p in pieces[:-1])])
    whole = pieces[0]
    for number, piece in enumerate(pieces[1:], start=1):
        whole = _joined(whole, piece, at=number * beat)
    return whole


def in_turn(sentences: list[Speech]) -> Speech:
    whole = leveled(sentences[0])
    for sentence in sentences[1:]:
        whole = _joined(whole, leveled(sentence), at=whole.seconds + SENTENCE_REST)
    return whole


def leveled(speech: Speech) -> Speech:
    levels = _levels(speech.samples)
    voiced = levels[levels > levels.max() / 20]
    samples = speech.samples * (LOUDNESS / np.sqrt(np.mean(voiced**2)))
    # Round off the rare peak instead of turning the whole sentence down for it.
    knee = CEILING * 0.7
    over = np.maximum(np.abs(samples) - knee, 0)
    samples -= np.sign(samples) * (over - (CEILING - knee) * np.tanh(over / (CEILING - knee)))
    return Speech(samples, speech.starts)


def to_mp3(speech: Speech) -> bytes:
    encoder = lameenc.Encoder()
    encoder.set_channels(1)
    encoder.set_in_sample_rate(RATE)
    encoder.set_out_sample_rate(RATE)
    encoder.set_bit_rate(KILOBITS)
    encoder.set_quality(3)
    pcm = (speech.samples * 32767).astype("<i2").tobytes()
    return bytes(encoder.encode(pcm) + encoder.flush())


def _joined(first: Speech, second: Speech, at: float) -> Speech:
    rest = np.zeros(round(at * RATE) - len(first.samples), dtype=np.float32)
    samples = np.concatenate([first.samples, rest, second.samples])
    return Speech(samples, (*first.starts, *(at + start for start in second.starts)))


def _quietest(samples: Samples, start: float, end: float) -> int:
    first = round(start * RATE)
    levels = _levels(samples[first : round(end * RATE)])
    return first + int(levels.argmin()) * FRAME + FRAME // 2


def _levels(samples: Samples) -> Samples:
    """The RMS of each hundredth of a second."""
    frames = samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME)
    return np.sqrt(np.mean(frames**2, axis=1))
