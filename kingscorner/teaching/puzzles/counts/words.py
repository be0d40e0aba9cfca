"""What Owl says in a count."""

from dataclasses import replace

from kingscorner.game.cards import Rank
from kingscorner.speech.lines import counting as say
from kingscorner.speech.lines import lessons, names
from kingscorner.speech.lines.hints import WHAT_COMES_NEXT
from kingscorner.speech.words import number_word
from kingscorner.teaching.puzzles.counts.count import RULES, Count, Counting
from kingscorner.teaching.steps import OWL, Sound, Step, number_place, on_the_ladder, pip_place
from kingscorner.teaching.turn import Ask, asking


def task(count: Count) -> Step:
    match count.kind:
        case Counting.PIPS:
            return Step(say.COUNT_THE_SHAPES)
        case Counting.GAP:
            return Step(say.WHICH_IS_HIDING)
    return Step(say.COUNT_DOWN_FROM(number=len(count.asks)))


def shown(count: Count) -> list[Step]:
    """Owl does the first puzzle of a lesson aloud."""
    ask = count.asks[0]
    return [Step(lessons.WATCH_ME), *count_with_her(count, ask), point_at(ask)]


def count_with_her(count: Count, ask: Ask) -> list[Step]:
    if count.kind is Counting.PIPS:
        numbers = tuple(range(1, ask.answer + 1))
        cues = {number_word(number): pip_place(number) for number in numbers}
        return [Step(say.COUNT_WITH_ME), Step(say.UP_TO(numbers=numbers), cues=cues)]
    if count.kind is Counting.ROCKET and not count.answered(ask):
        return [on_the_ladder(say.START_WITH(number=int(ask.answer)), ask.answer)]
    return _count_on(count, ask)


def one_by_one(count: Count) -> tuple[Step, ...]:
    """What a card's shapes say as she taps them."""
    if count.kind is not Counting.PIPS:
        return ()
    return tuple(Step(names.number(Rank(n))) for n in range(1, count.cards[0].rank + 1))


def _count_on(count: Count, ask: Ask) -> list[Step]:
    """Only through numbers that she can see: a count from ten has no jack in it."""
    top = count.cards[0].rank if count.cards else count.asks[0].answer
    ranks = tuple(Rank(n) for n in range(min(top, ask.answer + 3), ask.answer, -1))
    counted = say.COUNT_ON(numbers=tuple(map(int, ranks)))
    return [on_the_ladder(counted, *ranks), Step(WHAT_COMES_NEXT, ask=ask.answer)]


def point_at(ask: Ask) -> Step:
    return Step(say.TAP_THIS_NUMBER, gesture=(number_place(ask.answer), number_place(ask.answer)))


def yes(count: Count, ask: Ask) -> list[Step]:
    match count.kind:
        case Counting.PIPS:
            step = on_the_ladder(say.THIS_IS(number=int(ask.answer)), ask.answer)
            return [replace(step, sound=Sound.RIGHT, cheers=(OWL,))]
        case Counting.GAP:
            return [asking.yes(RULES, ask)]
    launch = [Step(say.BLAST_OFF, is_awaited=True, sound=Sound.LAUNCH, cheers=(OWL,))] * (
        ask.answer is Rank.ACE
    )
    return [on_the_ladder(names.number(ask.answer), ask.answer), *launch]


def no(count: Count, ask: Ask, rank: Rank) -> list[Step]:
    """She learns the name of the number that she chose, too."""
    return [Step(say.THAT_IS(number=int(rank))), *count_with_her(count, ask)]
