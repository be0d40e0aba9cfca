import pytest

from studio.library import Library
from studio.parts import Part
from studio.setting import Voice, setting_of
from studio.takes import Take

OWL = Voice(("af_heart",), 0.8)


@pytest.fixture
def open_library(tmp_path):
    return lambda: Library(tmp_path / "clips.json", tmp_path / "voice", setting_of("en"))


def part(line):
    return Part(line, line, OWL)


def take(line, heard=None):
    return Take(part(line), line.encode(), 1.0, (0.05, 0.5), heard or line)


def test_each_take_is_saved_at_once_on_its_own_sorted_line(open_library, tmp_path):
    library = open_library()
    library.add(take("Your turn."))
    library.add(take("Well done!"))
    assert open_library().has(part("Well done!"))
    rows = (tmp_path / "clips.json").read_text().splitlines()
    assert [row.split(":")[0] for row in rows] == ["{", '"Well done!"', '"Your turn."', "}"]


def test_a_clip_with_no_line_is_removed_and_other_files_stay(open_library, tmp_path):
    library = open_library()
    library.add(take("Your turn."))
    library.add(take("Well done!"))
    (tmp_path / "voice" / "en" / "credits.txt").touch()
    assert library.keep_only([part("Your turn."), part("Not recorded.")]) == 1
    [entry] = open_library().entries.values()
    left = {f"en/{path.name}" for path in (tmp_path / "voice" / "en").iterdir()}
    assert left == {entry["file"], "en/credits.txt"}


def test_a_retake_replaces_a_clip_unless_it_was_heard_worse(open_library):
    library = open_library()
    library.add(take("Your turn."))
    library.add(take("Your turn.", heard="your turn"))
    library.add(take("Your turn.", heard="Your term."))
    assert library.entries["Your turn."]["heard"] == "your turn"


def test_a_line_whose_file_is_lost_needs_recording_again(open_library, tmp_path):
    library = open_library()
    library.add(take("Your turn."))
    (tmp_path / "voice" / library.entries["Your turn."]["file"]).unlink()
    assert not library.has(part("Your turn."))


def test_the_report_counts_key_words_and_names_each_exception(open_library):
    library = open_library()
    library.add(take("Red six."))
    library.add(take("Black two.", heard="Black too."))
    report = library.report()
    assert "Key words in them: 4" in report
    assert "Heard word for word: 1" in report
    assert "homophone  Black two.  ->  Black too." in report


def test_a_line_needs_recording_again_once_its_words_or_its_voice_change(open_library):
    library = open_library()
    library.add(take("Your turn."))
    assert not library.has(Part("Your turn.", "It is your turn.", OWL))
    assert not library.has(Part("Your turn.", "Your turn.", Voice(("af_bella",), 0.8)))
