"""Record every line of the catalog that has no clip, and remove clips that have no line.

Installs the speech models into .venv-voice. See docs/voice.md.
"""

from __future__ import annotations

import argparse
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from environment import ROOT, become, prepare, require_recent_python

if TYPE_CHECKING:
    from studio.library import Library

ENVIRONMENT = ROOT / ".venv-voice"
TRANSLATIONS = ROOT / "kingscorner" / "translations"
CLIPS = ROOT / "static" / "voice"


def main() -> None:
    languages = sorted(file.parent.name for file in TRANSLATIONS.glob("*/voice.toml"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", choices=languages, help="only this one; else each in turn")
    parser.add_argument("--counts", action="store_true", help="print the figures; change nothing")
    parser.add_argument(
        "--retake",
        metavar="TEXT",
        nargs="+",
        default=[],
        help="also record again each line that holds TEXT, unless its clip was heard better",
    )
    parser.add_argument(
        "--second-opinion",
        action="store_true",
        help="have another model listen for the key words; change nothing",
    )
    options = parser.parse_args()
    require_recent_python()
    sys.path.append(str(ROOT))
    if not options.counts and Path(sys.prefix).resolve() != ENVIRONMENT.resolve():
        python = prepare(ENVIRONMENT, ROOT / "requirements-voice.txt")
        os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
        become([str(python), __file__, *sys.argv[1:]])
    failures = []
    for language in [options.language] if options.language else languages:
        print(f"== {language}", flush=True)
        if options.counts:
            print(library_of(language).report())
        elif options.second_opinion:
            ask_second_opinion(language)
        else:
            failures += record_alone(language, options.retake)
    if failures:
        advice = "These were never heard right. Reword them, or give a word other sounds:"
        sys.exit("\n".join([advice, *failures]))


def library_of(language: str) -> Library:
    from studio.library import Library
    from studio.setting import setting_of

    return Library(TRANSLATIONS / language / "clips.json", CLIPS, setting_of(language))


def record_alone(language: str, retake: list[str]) -> list[str]:
    from filelock import FileLock, Timeout

    lock = FileLock(ENVIRONMENT / f"recording-{language}.lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        print("Another run is recording. Waiting for it to finish ...", flush=True)
        lock.acquire()
    try:
        return record(language, retake)
    finally:
        lock.release()


def record(language: str, retake: list[str]) -> list[str]:
    """Returns the lines that failed."""
    # Imported only now, so that a run that waited its turn reads the newest catalog.
    from studio.parts import every_part
    from studio.setting import setting_of
    from studio.takes import best_take

    setting, library = setting_of(language), library_of(language)
    parts = every_part(setting)
    wanted = [p for p in parts if not library.has(p) or any(text in p.words for text in retake)]
    failures = []
    if wanted:
        from studio.recorder import Recorder

        recorder = Recorder(ENVIRONMENT, setting)
        for number, part in enumerate(wanted, start=1):
            take = best_take(part, setting, recorder.record)
            if verdict := take.verdict(setting):
                library.add(take)
            else:
                failures.append(f"  {part.words}  ->  {take.heard}")
            heard = f"{part.words}  ->  {take.heard}"
            print(f"{number}/{len(wanted)}  {verdict.name.lower():9}  {heard}", flush=True)
    removed = library.keep_only(parts)
    print(f"Recorded {len(wanted) - len(failures)} and removed {removed}.")
    return failures


def ask_second_opinion(language: str) -> None:
    """Takes are chosen to please one listener. This one had no say in the choice."""
    from studio.hearing import Verdict, judge
    from studio.listener import Listener
    from studio.setting import setting_of

    setting, library = setting_of(language), library_of(language)
    listener = Listener(ENVIRONMENT, language, setting.second_opinion)
    entries = [entry for entry in library.entries.values() if library.key_words_of(entry)]
    right = 0
    for entry in entries:
        heard, _ = listener.hear((CLIPS / entry["file"]).read_bytes())
        verdict = judge(entry["said"], heard, setting)
        if verdict >= Verdict.KEY_WORDS:
            right += 1
        else:
            print(f"{verdict.name.lower():9}  {entry['said']}  ->  {heard}", flush=True)
    print(f"{setting.second_opinion} heard the key words in {right} of {len(entries)} clips.")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit("\nStopped. The clips so far are saved.")
