from itertools import chain, repeat

from studio.hearing import Verdict
from studio.parts import Part
from studio.setting import setting_of
from studio.takes import MANNERS, PATIENCE, Take, best_take

ENGLISH = setting_of("en")
LINE = "Turtle plays the red two."


def record_hearing(*transcripts, line=LINE):
    """The best take and the number made, when takes are heard so (the last one ever after)."""
    heard, made = chain(transcripts, repeat(transcripts[-1])), []

    def record(part, manner):
        assert manner == MANNERS[len(made)]
        made.append(Take(part, b"", 1.0, (), next(heard)))
        return made[-1]

    return best_take(Part(line, line, ENGLISH.speakers["owl"]), ENGLISH, record), len(made)


def test_a_line_is_retaken_until_it_is_heard_word_for_word():
    take, made = record_hearing("Turtle plays the red tube.", "Turtle plays the red too.", LINE)
    assert (take.heard, made) == (LINE, 3)


def test_the_closest_take_with_the_right_key_words_is_kept_after_a_few_tries():
    take, made = record_hearing("Turtle play the red two.", "Churchill place the red two.")
    assert (take.heard, made) == ("Turtle play the red two.", PATIENCE[Verdict.KEY_WORDS])


def test_a_homophone_is_a_last_resort():
    take, made = record_hearing("Turtle plays the red too.")
    assert take.verdict(ENGLISH) == Verdict.HOMOPHONE
    assert made == PATIENCE[Verdict.HOMOPHONE] > PATIENCE[Verdict.KEY_WORDS]


def test_a_line_that_is_always_misheard_fails():
    take, made = record_hearing("Turtle plays the red tube.")
    assert (take.verdict(ENGLISH), made) == (Verdict.MISHEARD, len(MANNERS))


def test_a_garbled_line_fails_even_with_no_key_words():
    take, _ = record_hearing("Thanks for watching.", line="Well done!")
    assert take.verdict(ENGLISH) == Verdict.MISHEARD


def test_a_take_in_which_a_word_takes_no_time_is_misheard():
    part = Part(LINE, LINE, ENGLISH.speakers["fox"])
    take = Take(part, b"", 1.0, (0.05, 0.05, 0.25, 0.35, 0.7), LINE)
    assert take.verdict(ENGLISH) == Verdict.MISHEARD
