import pytest

from studio.hearing import Verdict, judge
from studio.setting import setting_of

ENGLISH, SPANISH = setting_of("en"), setting_of("es")


@pytest.mark.parametrize(
    ("line", "heard"),
    [
        ("Turtle plays the red six.", "turtle plays the red six"),
        ("Count down with me. Nine, eight, seven.", "Countdown with me, nine-eight-seven."),
        ("Twenty-nine, thirty cards.", "Twenty nine, thirty cards."),
        ("Let's find the sixes.", "Let’s find the sixes."),
        ("Okay, it goes back.", "OK, it goes back."),
    ],
)
def test_punctuation_and_spelling_make_no_difference(line, heard):
    assert judge(line, heard, ENGLISH) == Verdict.EXACT


@pytest.mark.parametrize(
    ("line", "heard"),
    [
        ("You need a red five.", "You need a red fine."),
        ("You need a red five.", "You need a rent five."),
        ("You need the two of hearts.", "You need the two of parts."),
        ("Three, two, ace.", "Three, two, one."),
        ("Nine, eight, seven.", "Nine, seven, eight."),
        ("Nine, eight, seven.", "Nine, eight, seven, six."),
        ("Nine, eight, seven.", "987"),
        ("Fourteen cards.", "Four teen cards."),
        ("Take a card.", "Take eight card."),
        ("Well done!", ""),
    ],
)
def test_a_key_word_that_is_changed_lost_added_or_moved_is_misheard(line, heard):
    assert judge(line, heard, ENGLISH) == Verdict.MISHEARD


def test_another_word_may_differ():
    assert judge("Move the red pile.", "Move the red tile.", ENGLISH) == Verdict.KEY_WORDS


@pytest.mark.parametrize("heard", ["Play the red too.", "Play the read two."])
def test_a_homophone_is_never_counted_as_heard_right(heard):
    assert judge("Play the red two.", heard, ENGLISH) == Verdict.HOMOPHONE


@pytest.mark.parametrize(
    ("heard", "verdict"),
    [
        ("aqui esta el as rojo", Verdict.EXACT),
        ("Aquí está el asrojo.", Verdict.EXACT),
        ("Aquí está el haz rojo.", Verdict.HOMOPHONE),
        ("Aquí está el as roja.", Verdict.MISHEARD),
    ],
)
def test_spanish_is_judged_by_its_own_words(heard, verdict):
    assert judge("Aquí está el as rojo.", heard, SPANISH) == verdict
