"""What there is to record in a language: each line's words, and the voice that says them."""

from dataclasses import dataclass

from studio.setting import Setting, Voice


@dataclass(frozen=True)
class Part:
    line: str  # its name in the catalog
    words: str
    voice: Voice


def every_part(setting: Setting) -> list[Part]:
    from kingscorner.speech.catalog import every_line  # here, as --counts installs nothing

    return [
        Part(line, line.aloud(setting.language), setting.speakers[line.speaker])
        for line in every_line()
    ]
