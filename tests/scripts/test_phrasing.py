from studio.phrasing import beats, find_words, sentences
from studio.setting import setting_of

ENGLISH = setting_of("en")


def test_a_line_is_spoken_a_sentence_at_a_time():
    assert sentences("Nothing fits. Take one!") == [["Nothing", "fits."], ["Take", "one!"]]


def test_a_lone_word_runs_on_into_the_next_sentence():
    assert sentences("Yes! Well done.") == [["Yes!", "Well", "done."]]


def test_only_a_number_or_rank_that_follows_another_keeps_the_beat():
    assert beats(["Queen,", "jack,", "ten."], ENGLISH) == [1, 2]
    assert beats(["Twenty-one,", "twenty-two", "cards."], ENGLISH) == [1]
    assert beats(["Look,", "six,", "then", "five."], ENGLISH) == []


def test_a_number_of_several_words_has_one_beat():
    assert beats(["Treinta", "y", "una,", "treinta", "y", "dos", "cartas."], setting_of("es")) == [
        3
    ]


def test_words_are_found_when_they_sound_different_in_a_sentence():
    assert find_words("tek a kad", ["tek", "ei", "kad"]) == [0, 4, 6]


def test_words_are_found_when_the_phonemizer_runs_them_together():
    assert find_words("goz inda kona", ["goz", "'in", "d'a", "kona"]) == [0, 4, 6, 9]
