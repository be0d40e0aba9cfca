"""What Owl says in a count. Here the lowest number is one, and never the ace."""

from dataclasses import replace

from kingscorner.game.cards import Rank
from kingscorner.speech.lines import counting as say
from kingscorner.speech.lines import lessons, names
from kingscorner.speech.lines.hints import WHAT_COMES_NEXT
from kingscorner.speech.words import number_word
from kingscorner.teaching.puzzles.counts.count import Count, Counting, down_from
from kingscorner.teaching.steps import OWL, Sound, Step, number_place, on_the_ladder, pip_place
from kingscorner.teaching.turn import Ask

# Places that act when Owl points at them.
WHOLE, TAKEN = "whole", "taken"  # a card has all its shapes; one flies off
FINISH = "finish"  # the rocket blasts off, or Duck dives in

ONE_IS_TAKEN = Step(say.ONE_FLIES_AWAY, spots=(TAKEN,))
WHAT_IS_LEFT = Step(say.HOW_MANY_ARE_LEFT)


def task(count: Count) -> Step:
    top = count.top
    match count.kind:
        case Counting.PIPS:
            return Step(say.HOW_MANY_SHAPES)
        case Counting.TAKE_ONE:
            return replace(on_the_ladder(say.TAKE_ONE_AWAY(number=int(top)), top), spots=(WHOLE,))
        case Counting.FEWER:
            return Step(say.WHICH_TRAIN(number=int(top)))
        case Counting.STAIRS:
            return on_the_ladder(say.DUCK_IS_ON(number=int(top)), top)
        case Counting.ROCKET:
            return Step(say.COUNT_DOWN_FROM(number=int(top)))
        case Counting.GAP:
            return Step(say.WHICH_IS_HIDING)


def reminder(count: Count, ask: Ask) -> Step:
    """What to tap is said only when she waits."""
    if count.kind is Counting.PIPS:
        return Step(say.TAP_TO_COUNT)
    return Step(say.TAP_THE_NEXT_NUMBER) if count.answered(ask) else task(count)


def shown(count: Count) -> list[Step]:
    """Owl does the first puzzle of a lesson aloud."""
    ask = count.asks[0]
    taken = [ONE_IS_TAKEN] if count.kind is Counting.TAKE_ONE else []
    return [Step(lessons.WATCH_ME), *taken, *teach(count, ask), point_at(count, ask)]


def teach(count: Count, ask: Ask) -> list[Step]:
    """What the question means, in this count's own way."""
    match count.kind:
        case Counting.PIPS:
            return [Step(say.COUNT_WITH_ME), _count_up(ask.answer)]
        case Counting.TAKE_ONE:
            return [Step(say.COUNT_WHAT_IS_LEFT, spots=(TAKEN,)), _count_up(ask.answer)]
        case Counting.FEWER:
            return [Step(say.JUST_ONE_MISSING, spots=(pip_place(count.top),))]
        case Counting.STAIRS:
            return [Step(say.COUNT_THE_BLOCKS), _count_up(ask.answer)]
        case Counting.ROCKET | Counting.GAP:
            return count_with_her(count, ask)


def count_with_her(count: Count, ask: Ask) -> list[Step]:
    """Down to the question, and only through numbers that she can see."""
    if ask.answer is count.top:
        return [on_the_ladder(say.START_WITH(number=int(ask.answer)), ask.answer)]
    ranks = down_from(count.top)[: -ask.answer][-3:]
    counted = say.COUNT_ON(numbers=tuple(map(int, ranks)))
    return [on_the_ladder(counted, *ranks), Step(WHAT_COMES_NEXT, ask=ask.answer)]


def one_by_one(count: Count) -> tuple[Step, ...]:
    """What a card's shapes say as she taps them."""
    if count.kind not in (Counting.PIPS, Counting.TAKE_ONE):
        return ()
    return tuple(Step(names.number(rank)) for rank in reversed(down_from(count.asks[0].answer)))


def point_at(count: Count, ask: Ask) -> Step:
    line = say.TAP_THIS_TRAIN if count.kind is Counting.FEWER else say.TAP_THIS_NUMBER
    return Step(line, gesture=(number_place(ask.answer), number_place(ask.answer)))


def yes(count: Count, ask: Ask) -> list[Step]:
    answer = ask.answer
    named = on_the_ladder(names.number(answer), answer)
    is_her_last = answer is count.asks[-1].answer
    match count.kind:
        case Counting.PIPS:
            step = on_the_ladder(say.THIS_IS(number=int(answer)), answer)
            return [replace(step, sound=Sound.RIGHT, cheers=(OWL,), is_awaited=True)]
        case Counting.TAKE_ONE | Counting.FEWER | Counting.GAP:
            sound = Sound.TOOT if count.kind is Counting.FEWER else Sound.RIGHT
            return [replace(one_fewer(answer), sound=sound, cheers=(OWL,), is_awaited=True)]
        case Counting.STAIRS:
            hop = replace(named, sound=Sound.HOP)
            if is_her_last:
                return [hop, *_to_the_end(count, say.SPLASH, Sound.SPLASH)]
            return [hop, Step(WHAT_COMES_NEXT)]
        case Counting.ROCKET:
            return [
                named,
                *(_to_the_end(count, say.BLAST_OFF, Sound.LAUNCH) if is_her_last else []),
            ]


def no(count: Count, ask: Ask, rank: Rank) -> list[Step]:
    """She learns what she chose. Then Owl teaches, and after that, tells and shows."""
    chosen = [Step(say.THAT_IS(number=int(rank)))]
    if count.kind is Counting.FEWER:
        said = (say.THAT_TRAIN_HAS(number=int(rank)), say.COMPARED[rank - count.top])
        chosen = [Step(line, spots=(number_place(rank),)) for line in said]
    if not ask.wrong_tries:
        return [*chosen, *teach(count, ask)]
    told = [] if ask.answer is count.top else [replace(one_fewer(ask.answer), spots=(TAKEN,))]
    return [chosen[0], *told, point_at(count, ask)]


def _count_up(last: Rank) -> Step:
    numbers = tuple(range(1, last + 1))
    line = say.UP_TO(numbers=numbers) if last > 1 else names.number(last)
    return Step(line, cues={number_word(number): pip_place(number) for number in numbers})


def one_fewer(answer: Rank) -> Step:
    return on_the_ladder(say.IS_ONE_FEWER(step=(answer + 1, int(answer))), Rank(answer + 1), answer)


def _to_the_end(count: Count, line: str, sound: Sound) -> list[Step]:
    """Owl counts the rest with her."""
    ending = Step(line, spots=(FINISH,), is_awaited=True, sound=sound, cheers=(OWL,))
    if not (rest := count.rest):
        return [ending]
    counted = say.DOWN_TO_ONE(numbers=tuple(map(int, rest))) if rest[1:] else names.number(rest[0])
    return [on_the_ladder(counted, *rest), ending]
