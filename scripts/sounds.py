"""Make the game's sounds, in static/sounds. Run: python3 scripts/sounds.py

All are in G major, like the ladder's notes, so that any two may sound together.
"""

import struct
import wave
from collections.abc import Sequence
from itertools import accumulate
from math import cos, exp, log10, pi, sin, sqrt, tau
from pathlib import Path
from random import Random

Samples = list[float]
Timbre = Sequence[tuple[float, float, float]]  # each partial's ratio, level and speed of decay

FOLDER = Path(__file__).parents[1] / "static" / "sounds"
RATE = 11025  # soft sounds have little above 5 kHz, and the files stay small
MOMENT = RATE // 20

# Semitones above the A of 440 Hz. A tablet's speaker carries little below the lowest.
D4, G4, B4, D5, FS5, G5, B5, D6, G6 = -7, -2, 2, 5, 9, 10, 14, 17, 22

WOOD: Timbre = ((1, 1, 1), (2, 0.12, 2), (4, 0.2, 4))
BELL: Timbre = ((1, 1, 1), (2, 0.3, 1.6), (3, 0.1, 2.6))
HORN: Timbre = ((1, 1, 0.3), (2, 0.55, 0.4), (3, 0.3, 0.6), (4, 0.14, 0.9), (5, 0.06, 1.2))


def times(seconds: float) -> Samples:
    return [number / RATE for number in range(round(seconds * RATE))]


def faded(samples: Samples, rise: float, fall: float) -> Samples:
    """From silence and back to it, since a sound that starts or stops at once clicks."""

    def ramp(share: float) -> float:
        return (1 - cos(pi * min(share, 1))) / 2

    last = len(samples) - 1
    return [
        sample * ramp(number / RATE / rise) * ramp((last - number) / RATE / fall)
        for number, sample in enumerate(samples)
    ]


def tone(pitch: int, seconds: float, timbre: Timbre) -> Samples:
    hertz = 440 * 2 ** (pitch / 12)
    partials = [partial for partial in timbre if partial[0] * hertz < RATE * 0.45]
    samples = [
        sum(
            level * exp(-4 * decay * time / seconds) * sin(tau * hertz * ratio * time)
            for ratio, level, decay in partials
        )
        for time in times(seconds)
    ]
    return faded(samples, 0.02 if timbre is HORN else 0.005, seconds / 3)


def sweep(start: float, end: float, seconds: float) -> Samples:
    """A frequency for each sample, from one to another at an even musical pace."""
    return [start * (end / start) ** (time / seconds) for time in times(seconds)]


def whistle(frequencies: Samples) -> Samples:
    return [sin(tau * turns / RATE) for turns in accumulate(frequencies)]


def rustle(frequencies: Samples) -> Samples:
    """Noise around a frequency, through a state-variable filter. Good up to 1.8 kHz."""
    noise, low, band, samples = Random(1), 0.0, 0.0, []
    for hertz in frequencies:
        step = 2 * sin(pi * hertz / RATE)
        low += step * band
        band += step * (noise.random() * 2 - 1 - low - 0.7 * band)
        samples.append(band)
    return samples


def mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Each part is when it starts, its level and its samples."""
    whole = [0.0] * max(round(start * RATE) + len(samples) for start, _, samples in parts)
    for start, level, samples in parts:
        for number, sample in enumerate(samples, round(start * RATE)):
            whole[number] += level * sample
    return whole


def run(pitches: Sequence[int], gap: float, ring: float, timbre: Timbre) -> Samples:
    return mix(*((n * gap, 1, tone(pitch, ring, timbre)) for n, pitch in enumerate(pitches)))


def loudness(samples: Sequence[float]) -> float:
    """The RMS of the loudest twentieth of a second, in decibels below full scale."""
    energy = [0.0, *accumulate(sample**2 for sample in samples)]
    most = max(end - start for start, end in zip(energy, energy[MOMENT:], strict=False))
    return 20 * log10(sqrt(most / MOMENT))


def every_sound() -> dict[str, tuple[float, Samples]]:
    """By name, its loudness and its shape. By the same measure, the voice is at about -12."""
    pick = faded(whistle(sweep(520, 880, 0.07)), 0.008, 0.055)
    place = mix(
        (0, 1, faded(whistle(sweep(330, 190, 0.09)), 0.004, 0.085)),
        (0, 0.9, faded(rustle(sweep(1500, 700, 0.06)), 0.004, 0.055)),
    )
    king = mix(
        (0, 0.8, run((D4, G4, B4), 0.11, 0.13, HORN)),
        (0.33, 0.8, tone(D5, 0.55, HORN)),
        (0.33, 0.35, run((G4, B4), 0, 0.55, HORN)),
    )
    win = mix(
        (0, 0.9, run((G4, B4, D5, G5), 0.11, 0.4, WOOD)),
        (0.5, 0.8, run((D5, FS5), 0.11, 0.3, WOOD)),
        (0.74, 0.45, run((G4, B4, D5, G5), 0.012, 0.9, BELL)),
        (0.92, 0.2, run((B5, D6, G6), 0.09, 0.5, BELL)),
    )
    launch = mix(
        (0, 1.5, faded(rustle(sweep(170, 520, 2.1)), 0.35, 1.2)),
        (0.4, 0.5, faded(rustle(sweep(500, 1700, 1.7)), 0.7, 0.9)),
        (0.45, 0.14, faded(whistle(sweep(294, 1568, 1.5)), 0.5, 0.5)),
        (1.78, 0.2, run((G5, B5, D6, G6), 0.09, 0.45, BELL)),
    )
    splash = mix(
        (0.35, 0.5, faded(whistle(sweep(420, 170, 0.14)), 0.006, 0.1)),
        (0.38, 1.2, faded(rustle(sweep(1750, 600, 0.7)), 0.03, 0.6)),
        *((0.7 + 0.13 * drop, 0.25, pick) for drop in range(3)),
    )
    toot = mix((0, 1, run((B4, D5, G5), 0, 0.2, HORN)), (0.26, 1, run((B4, D5, G5), 0, 0.5, HORN)))
    return {
        "pick": (-31, pick),
        "place": (-30, place),
        "draw": (-32, faded(rustle(sweep(700, 1700, 0.2)), 0.08, 0.11)),
        "note": (-25, tone(FS5, 0.5, WOOD)),  # the seven; the browser tunes it to the other rungs
        "king": (-25, king),
        "turn": (-25, run((D5, G5), 0.12, 0.42, BELL)),
        "right": (-24, run((G5, B5, D6), 0.075, 0.42, BELL)),
        "pass": (-28, run((B4, G4), 0.16, 0.3, WOOD)),
        "win": (-23, win),
        "launch": (-23, launch),
        "hop": (-28, faded(whistle(sweep(294, 784, 0.16)), 0.01, 0.1)),
        "flutter": (-28, run((G4, B4, D5, G5, B5, D6), 0.055, 0.16, WOOD)),
        "splash": (-24, splash),
        "toot": (-25, toot),
    }


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, (level, samples) in every_sound().items():
        gain = 32767 * 10 ** ((level - loudness(samples)) / 20)
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(b"".join(struct.pack("<h", round(gain * s)) for s in samples))
        print(f"{name}: {len(samples) / RATE:.2f} s at {level} dB")


if __name__ == "__main__":
    main()
