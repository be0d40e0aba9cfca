"""The committed recordings. When one of these fails, run `python3 scripts/voice.py`."""

import hashlib
from itertools import pairwise

import pytest

from kingscorner.language.catalogs import languages
from kingscorner.speech.catalog import every_line
from kingscorner.speech.clips import clip_for
from studio.hearing import Verdict, judge
from studio.parts import every_part
from studio.phrasing import beats, sentences
from studio.setting import setting_of
from voice import CLIPS, library_of

BYTES_A_SECOND = 40_000 / 8


@pytest.fixture(scope="module", params=languages())
def language(request):
    return request.param


@pytest.fixture(scope="module")
def entries(language):
    return library_of(language).entries


def test_every_line_has_a_clip_of_its_present_words_in_its_present_voice(language):
    library = library_of(language)
    silent = [part.words for part in every_part(setting_of(language)) if not library.has(part)]
    assert silent == [], "run python3 scripts/voice.py"


def test_every_clip_has_a_line(entries):
    assert entries.keys() - every_line() == set(), "run python3 scripts/voice.py"


def test_a_line_that_was_never_recorded_has_no_clip(language):
    assert clip_for("Turtle plays the purple banana.", language) is None


def test_the_folder_holds_exactly_the_clips_of_the_manifest(language, entries):
    assert set((CLIPS / language).iterdir()) == {CLIPS / e["file"] for e in entries.values()}


def test_a_language_has_under_1800_clips_and_25_megabytes(language, entries):
    assert 0 < len(entries) < 1800
    assert sum(path.stat().st_size for path in (CLIPS / language).iterdir()) < 25_000_000


def test_each_file_is_named_for_its_content_and_lasts_as_long_as_the_manifest_says(entries):
    for line, entry in entries.items():
        mp3 = (CLIPS / entry["file"]).read_bytes()
        assert entry["file"].endswith(f"/{hashlib.sha256(mp3).hexdigest()[:12]}.mp3"), line
        assert len(mp3) / BYTES_A_SECOND == pytest.approx(entry["seconds"], abs=0.03), line


def test_every_number_rank_suit_and_color_was_heard_right_and_in_order(language, entries):
    misheard = {
        entry["said"]: entry["heard"]
        for entry in entries.values()
        if judge(entry["said"], entry["heard"], setting_of(language)) == Verdict.MISHEARD
    }
    assert misheard == {}


def test_each_word_has_a_start_time_and_the_times_rise_within_the_clip(language):
    for line in every_line():
        clip = clip_for(line, language)
        assert len(clip.starts) == len(line.aloud(language).split()), line
        assert all(a < b for a, b in pairwise([0, *clip.starts, clip.seconds])), line


def test_a_bots_own_words_are_as_many_as_those_of_its_line():
    """A script may pair an English clip's `starts` with `line.split()`."""
    for line in every_line():
        assert len(line.aloud("en").split()) == len(line.split()), line


def test_counts_are_even_and_slow_enough_to_say_along(language, entries):
    counts = 0
    for entry in entries.values():
        starts = entry["starts"]
        for words in sentences(entry["said"]):
            if places := beats(words, setting_of(language)):
                gaps = [starts[b] - starts[a] for a, b in pairwise([0, *places])]
                assert min(gaps) > 0.75, entry
                assert max(gaps) - min(gaps) < 0.03, entry
                counts += 1
            starts = starts[len(words) :]
    assert counts > 60


def test_each_bot_names_its_card_in_its_own_voice_in_about_two_seconds(entries):
    assert max(e["seconds"] for line, e in entries.items() if " plays the " in line) < 2.5
    lines = [f"{bot} plays the red six." for bot in ("Turtle", "Bear", "Fox")]
    assert len({entries[line]["voice"].split()[0] for line in [*lines, "Your turn."]}) == 4
