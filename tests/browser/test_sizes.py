from itertools import pairwise

import pytest

from kingscorner.game.cards import CARDS
from kingscorner.teaching.puzzles.lessons import LESSONS
from kingscorner.web.child import learn

NEWCOMERS_LESSONS = [lesson for lesson in LESSONS if not lesson.follows_the_certificate]
SPARE = [code for code in CARDS if code not in ("8H", "7S", "4D", "JC", "3C", "AD", "AH", "AS")]

MEASURE = """() =>
  [...document.querySelectorAll("[data-card], [data-pile], [data-seat], [data-action]")]
  .map((thing) => {
    const { x, y, width, height } = thing.getBoundingClientRect();
    const atMiddle = document.elementFromPoint(x + width / 2, y + height / 2);
    return {
      isCard: thing.matches("[data-card], [data-pile], [data-stock]"),
      side: Math.min(width, height),
      isInView: x >= 0 && y >= 0 && x + width <= innerWidth && y + height <= innerHeight,
      isUncovered: thing.contains(atMiddle),
    };
  })"""


@pytest.mark.parametrize(
    ("size", "with_12", "with_24"),
    [((1024, 690), 96, 64), ((768, 950), 96, 64), ((962, 530), 80, 56), ((390, 750), 48, 48)],
)
@pytest.mark.short_form(size=(962, 530))
def test_the_whole_table_fits_with_big_touch_areas_and_three_opponents(
    open_tablet, size, with_12, with_24
):
    tablet = open_tablet(size=size)
    for count, least in ((12, with_12), (16, with_24), (24, with_24), (41, 28)):
        hand = ",".join(SPARE[:count])
        tablet.set_up(f"n=8H,7S&e=4D&s=JC&w=3C&hand={hand}&bot=AD&bot=AH&bot=AS")
        things = tablet.page.evaluate(MEASURE)
        assert min(thing["side"] for thing in things if thing["isCard"]) >= least
        assert all(thing["isInView"] and thing["isUncovered"] for thing in things)
        assert tablet.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    assert tablet.overflowing_lines() == []


STOPS = """() => [...document.querySelectorAll(".disc")].map((disc) => {
  const { x, y, width, bottom } = disc.getBoundingClientRect();
  const label = disc.parentElement.querySelector(".name").getBoundingClientRect();
  return { x: Math.round(x), y: Math.round(y), width, bottom: Math.max(bottom, label.bottom) };
})"""


@pytest.mark.parametrize("size", [(1024, 690), (768, 950), (962, 530), (390, 750)])
@pytest.mark.short_form(size=(390, 750))
def test_the_road_follows_from_the_number_of_lessons(open_tablet, monkeypatch, size):
    tablet = open_tablet(size=size)
    for more, language in ((0, "en"), (0, "es"), (1, "en"), (2, "en")):
        tablet.context.set_extra_http_headers({"Accept-Language": language})
        monkeypatch.setattr(learn, "LESSONS", LESSONS + LESSONS[:more])
        tablet.page.goto("/learn")
        stops = tablet.page.evaluate(STOPS)
        assert len(stops) == len(NEWCOMERS_LESSONS) + more + 3
        for one, other in pairwise(stops):
            is_beside = one["y"] == other["y"] and abs(one["x"] - other["x"]) < size[0] / 2.9
            is_below = one["x"] == other["x"] and 0 <= other["y"] - one["bottom"] < 150
            assert is_beside or is_below, (more, one, other)
        assert all(stop["width"] >= 48 and stop["bottom"] <= size[1] for stop in stops)
