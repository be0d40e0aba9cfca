"""One take from end to end: speak it, encode it, and listen to the MP3 that would ship."""

from pathlib import Path

from studio import sound
from studio.listener import Listener
from studio.parts import Part
from studio.setting import Setting
from studio.speaker import Speaker
from studio.takes import Manner, Take


class Recorder:
    def __init__(self, cache: Path, setting: Setting) -> None:
        self._speaker = Speaker(cache, setting)
        self._listener = Listener(cache, setting.language, setting.listener)

    def record(self, part: Part, manner: Manner) -> Take:
        speech = self._speaker.say(part.words, part.voice, manner)
        mp3 = sound.to_mp3(speech)
        heard, seconds = self._listener.hear(mp3)
        starts = tuple(start + sound.ENCODER_DELAY for start in speech.starts)
        return Take(part, mp3, seconds, starts, heard)
