import pytest

from kingscorner.game.rules import Variant
from kingscorner.speech.lines import rules as say
from kingscorner.teaching.puzzles import puzzle, walkthrough
from kingscorner.teaching.turn import Tap

LITTLE, EASY, FULL = Variant


@pytest.mark.parametrize(
    ("variant", "played", "news"),
    [
        (LITTLE, [EASY], {say.AROUND_THE_DECK}),
        (EASY, [], {say.AROUND_THE_DECK, say.QUEEN_ON_A_KING}),
        (EASY, [LITTLE], {say.QUEEN_ON_A_KING}),
        (FULL, [LITTLE], {say.QUEEN_ON_A_KING, say.PILES_MOVE}),
        (FULL, [LITTLE, EASY], {say.PILES_MOVE}),
    ],
)
def test_the_rules_of_a_bigger_game_tell_only_what_is_new_to_her(variant, played, news):
    pages = walkthrough.pages(variant, walkthrough.known_before(variant, played))
    said = {step.line for page in pages for step in page.intro + page.outro}
    assert said & {say.AROUND_THE_DECK, say.QUEEN_ON_A_KING, say.PILES_MOVE} == news
    assert pages[-1].outro[-1].line == say.READY
    for page in pages:
        solving = puzzle.begin(page)
        for _ in range(8):
            solving = puzzle.act(solving, Tap(solving.right_action)).state
        assert solving.is_solved
