"""The counts whose pictures act in the browser, in time with her taps and Owl's words."""

import pytest

from kingscorner.speech.lines import counting, lessons


@pytest.fixture
def lesson(open_tablet):
    def begin(id_):
        tablet = open_tablet(size=(962, 530), is_brisk=True)
        tablet.page.goto("/learn")
        tablet.tap(f"[name=lesson][value={id_}]")
        return tablet

    return begin


def shapes(tablet):
    return tablet.page.locator(".shape:visible").count()


def test_a_shape_that_she_took_stays_away_until_owl_asks_afresh(lesson):
    tablet = lesson("take-one")
    page = tablet.page
    page.wait_for_selector(".bare-card:not(.whole)")  # Owl takes the first
    page.tap("[data-useful]")
    page.wait_for_selector("form:not([aria-busy]) .whole")
    whole = shapes(tablet)
    page.tap(".shape")
    tablet.wait_for_caption(counting.HOW_MANY_ARE_LEFT)
    page.tap(".bare-card:not(.settling) .shape")
    assert (shapes(tablet), tablet.values("data-counted")) == (whole - 1, ["1"])
    tablet.tap("[data-answer]:not([data-useful])")
    assert shapes(tablet) == whole - 1
    page.reload()
    tablet.wait()
    assert shapes(tablet) == whole
    assert page.get_attribute("[data-useful]", "aria-label") == str(whole - 1)


def test_duck_hops_down_the_rest_of_the_stairs_as_owl_counts(lesson):
    page = lesson("stairs").page
    page.evaluate("""() => {
      window.stands = [];
      addEventListener("pointedat", ({ target }) => target.dataset.stand && stands.push(
        [target.dataset.place, document.querySelector(".duck").getAttribute("transform")
          === target.dataset.stand]));
    }""")
    answer = int(page.get_attribute("[data-useful]", "aria-label"))
    page.tap("[data-useful]")
    page.wait_for_function("() => stands.at(-1)?.[0] === 'finish'")
    below = [f"rung-{number}" for number in range(answer - 1, 0, -1)]
    assert page.evaluate("stands") == [[place, True] for place in (*below, "finish")]


def test_a_puzzle_gives_way_to_an_easier_one_only_once_owl_has_spoken(lesson):
    tablet = lesson("stairs")
    tablet.page.tap("[data-useful]")
    tablet.wait_for_caption("one step down")
    tablet.page.wait_for_selector("form[data-glow-after='8']:not([aria-busy])")
    tablet.tap("[data-answer]:not([data-useful])")
    tablet.page.tap("[data-answer]:not([data-useful], .tried)")
    tablet.wait_for_caption(lessons.NOT_QUITE)
    tablet.wait_for_caption(lessons.ANOTHER_LOOK)
    assert tablet.values("data-activity") == ["fewer"]
