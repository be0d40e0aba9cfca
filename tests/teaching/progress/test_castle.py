from itertools import combinations, pairwise
from random import Random

import pytest

from kingscorner.records import Castle
from kingscorner.teaching.progress import castle
from kingscorner.teaching.progress.castle import LANDS, PAINTS, PIECES

SITTING = 3


def life(seed, choose=None, finishes=60 * SITTING):
    """Her castle after each finish, and what she was offered then."""
    hers, castles, offers = Castle(), [Castle()], {}
    for finished in range(1, finishes + 1):
        hers = castle.grown(hers, finished, seed)
        if offered := castle.offer(hers, seed):
            offers[finished] = offered
            hers = castle.with_piece(hers, choose(offered)) if choose else hers
        castles.append(hers)
    return castles, offers


TASTES = {"first": lambda some: some[0], "last": lambda some: some[-1], "short": min}


@pytest.mark.parametrize("taste", TASTES)
@pytest.mark.parametrize("seed", range(5))
def test_each_of_sixty_sittings_has_a_pick_and_there_is_more_to_come(seed, taste):
    castles, offers = life(seed, TASTES[taste])
    assert list(offers) == [1, 2, *range(4, 60 * SITTING, SITTING)]
    assert {len(set(map(castle.kind_of, some))) for some in offers.values()} <= {2, 3}
    assert [len(set(offers[day * SITTING - 2]) & set(LANDS)) for day in (20, 40, 60)] == [3, 2, 1]
    assert len(castles[-1].pieces) < 0.8 * len(PIECES)


@pytest.mark.parametrize("choose", [None, min])
def test_every_finish_adds_something_and_takes_nothing(choose):
    castles, offers = life(1, choose)
    for finished, (before, after) in enumerate(pairwise(castles), start=1):
        assert after.pieces[: len(before.pieces)] == before.pieces
        growth = len(after.pieces) - len(before.pieces) + after.flowers - before.flowers
        assert growth == 1 or (finished, growth, finished in offers) == (1, 0, True)


@pytest.mark.parametrize("taste", TASTES)
def test_what_she_passes_over_comes_again_and_nothing_hangs_in_the_air(taste):
    pieces = life(7, TASTES[taste], finishes=SITTING * len(PIECES))[0][-1].pieces
    assert sorted(pieces) == sorted(PIECES)
    assert all(set(PIECES[piece].pieces) <= set(pieces[:n]) for n, piece in enumerate(pieces))


def test_owl_picks_for_a_child_who_never_does_but_paints_nothing():
    hers = castle.grown(Castle(), 61 * SITTING, seed=3)
    assert hers == life(3, finishes=61 * SITTING)[0][-1]
    assert (len(hers.pieces), set(LANDS) <= set(hers.pieces)) == (62, True)
    at_last = castle.grown(hers, 1000, seed=3)
    assert PIECES.keys() - at_last.pieces == set(PAINTS)
    assert not castle.offer(castle.with_piece(at_last, PAINTS[0]), seed=3)


def test_a_late_pick_does_not_put_off_the_next():
    late = castle.grown(Castle(), 6, seed=1)
    late = castle.with_piece(late, castle.offer(late, 1)[0])
    assert not castle.offer(late, 1)
    assert castle.offer(castle.grown(late, 7, 1), 1)


@pytest.mark.parametrize("day", [7, 20, 40, 60])
def test_two_childrens_castles_differ(day):
    castles = [life(seed, Random(seed).choice, day * SITTING)[0][-1] for seed in range(6)]
    assert min(len({*a.pieces} ^ {*b.pieces}) for a, b in combinations(castles, 2)) >= 4
