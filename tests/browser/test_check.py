from kingscorner.web.context import TABLET_COOKIE
from tests.web.grownups.teacher import Teacher

ASKING = "form:not([aria-busy]) [data-useful]"


def test_a_double_tap_answers_one_question_and_the_next_comes_by_itself(app, origin, open_tablet):
    teacher, tablet = Teacher(app), open_tablet(is_brisk=True)
    hers = teacher.tablet(teacher.add_child())
    cookie = hers.client.get_cookie(TABLET_COOKIE)
    tablet.context.add_cookies([{"name": TABLET_COOKIE, "value": cookie.value, "url": origin}])
    teacher.post(f"{teacher.home}/assignments", task="check-before", to="")
    page = tablet.page
    page.goto("/")
    page.tap("[data-action=go]")
    for number in (2, 3):
        page.dblclick(ASKING)
        page.wait_for_selector(f".dots[aria-label='{number} of 10']")
    assert hers.get(page.url.removeprefix(origin)).one(".dots")["aria-label"] == "3 of 10"
    hers.play_to_the_end()
    assert teacher.get(f"{teacher.home}/results").one("td[data-check] b").text == "10"
