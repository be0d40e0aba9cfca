"""A projector, a teacher's phone and three tablets."""

import pytest

from kingscorner.records import GroupKind
from kingscorner.services.roster import class_import, mixups
from kingscorner.services.tablets import picture_passwords
from tests.browser.tablet import HOST
from tests.browser.test_grownups import sign_in
from tests.parent import Parent
from tests.stored import every_row

NAMES = ("Ada", "Ben", "Cleo")
LONG_NAMES = ("Christopher", "Oluwadamilola", "Mohammed")

CUT_OR_BROKEN = """(names) => names
  .filter((name) => name.scrollWidth > name.clientWidth + 1 || name.getClientRects().length > 1)
  .map((name) => name.textContent)"""


@pytest.fixture
def teacher(app):
    return Parent(app, kind=GroupKind.CLASS)


def start_a_lesson(phone, teacher):
    sign_in(phone)
    phone.goto(f"/grownups/groups/{teacher.group.id}/lesson")
    phone.tap("text=Start the lesson")
    return phone.get_attribute("[data-code]", "data-code")


def join(tablet, code):
    tablet.page.goto(f"/join?code={code}")
    tablet.page.tap("text='Join'")
    tablet.page.wait_for_selector(".who")


def hears(tablet, words):
    tablet.page.wait_for_function("w => heard.some(line => line.caption.includes(w))", arg=words)


@pytest.mark.slow
def test_a_class_joins_answers_a_question_plays_and_is_paused(open_tablet, teacher):
    for name in NAMES:
        teacher.add_child(name)
    phone = open_tablet(size=(390, 750)).page
    projector = open_tablet(size=(1280, 720), is_brisk=True).page
    tablets = [open_tablet(is_brisk=True) for _ in NAMES]

    start_a_lesson(phone, teacher)
    projector.goto("/demo")
    projector.click("text=Pair a class")
    projector.fill("[name=code]", phone.inner_text("[data-pairing-code]").lower())
    projector.click("text='Pair'")
    for tablet, name in zip(tablets, NAMES, strict=True):
        join(tablet, projector.get_attribute("[data-code]", "data-code"))
        tablet.page.tap(f"text={name}")
    projector.wait_for_selector("[data-tablets]:text-is('3')")

    phone.tap("[value=ask]")
    projector.wait_for_selector("[data-question]")
    for tablet, answer in zip(tablets, ("4C", "4C", "3H"), strict=True):
        tablet.page.tap(f".ballot [value='{answer}']")
    projector.wait_for_selector("text=3 of 3 answered")
    assert projector.locator(".votes").all_inner_texts() == ["2", "0", "1", "0"]
    assert not any(screen.query_selector("[data-right]") for screen in (projector, tablets[0].page))
    assert not any(name in projector.content() for name in NAMES)

    phone.tap("text=Reveal")
    projector.wait_for_selector("[data-answer='4C'][data-right] [data-votes='2']")
    hears(tablets[0], "You found it")
    hears(tablets[2], "here is the answer")

    phone.tap("[value=todays-puzzle]")
    projector.click("[data-choice=easier]")
    projector.wait_for_url("**/demo/today/easier?*day=*")

    phone.tap("[name=send][value=little]")
    for tablet in tablets:
        tablet.wait()
    tablets[0].take_a_step()
    hands = [tablet.values("data-card") for tablet in tablets]
    phone.wait_for_selector(".desks li:has-text('Cleo'):has-text('Little game')")

    phone.tap("text=Eyes up")
    for tablet in tablets:
        hears(tablet, "Eyes up!")
        assert tablet.values("data-card") == []
    phone.click("text=Resume")  # a tap so soon, in the same place, would be a double tap
    for tablet in tablets:
        tablet.wait()
    assert [tablet.values("data-card") for tablet in tablets] == hands
    # What it heard earlier is still there, so the page was never loaded again.
    assert "You found it" in str(tablets[0].heard)


@pytest.mark.full_only
def test_a_tablet_that_slept_catches_up_and_the_next_child_follows(open_tablet, teacher, db):
    theirs = (db, teacher.grownup, teacher.group.id)
    class_import.add_children(*theirs, [*LONG_NAMES, *(f"Child {number}" for number in range(20))])
    picture_passwords.set_for_a_group(*theirs, is_on=True)
    zoe = teacher.add_child("Zoë")
    phone, tablet = open_tablet(size=(390, 750)).page, open_tablet(size=(962, 530), is_brisk=True)
    page = tablet.page
    join(tablet, start_a_lesson(phone, teacher))
    assert page.evaluate("(m => m.scrollHeight <= m.clientHeight)(document.querySelector('.menu'))")
    cards = phone.context.new_page()
    cards.goto(f"/grownups/groups/{teacher.group.id}/cards")
    for each in (page, cards):
        each.evaluate("document.fonts.ready.then(() => {})")
        assert each.eval_on_selector_all("[data-ems]", CUT_OR_BROKEN) == []
    cards.close()
    page.tap("text=Guest")
    page.wait_for_selector(".home")

    page.evaluate("Object.defineProperty(document, 'hidden', {value: true, configurable: true})")
    phone.tap("[value=pause]")
    phone.wait_for_selector("[value=resume]")
    phone.hover("[value=mute]")
    phone.mouse.down()  # and the news of another command comes while her finger is on it
    with phone.expect_response(lambda reply: "/news" in reply.url and reply.status == 200):
        phone.dispatch_event("[value=kings]", "click")
    phone.mouse.up()
    phone.wait_for_selector("[value=unmute]")
    assert page.query_selector(".home")
    page.evaluate("delete document.hidden; document.dispatchEvent(new Event('visibilitychange'))")
    tablet.wait()
    assert page.title().startswith("Kings in the corners")
    assert page.evaluate("voice.muted")

    guests_lesson = page.url
    page.tap("#screen .next-child")
    page.tap("text=Zoë")
    for stars, picture in enumerate(zoe.secret.split()):
        page.wait_for_selector(f"[aria-label='{stars} of 2 tapped']")
        page.tap(f".keys [value={picture}]")
    tablet.wait()
    assert page.title().startswith("Kings in the corners")
    assert page.url != guests_lesson
    assert page.query_selector(f"#screen .next-child [aria-label='{zoe.color} {zoe.face}']")

    phone.tap("[value=pause]")
    page.wait_for_selector("[data-hold=paused]")
    phone.tap("text=End the lesson")
    tablet.wait()
    assert not page.evaluate("voice.muted")


@pytest.mark.full_only
def test_two_lessons_in_a_row_on_open_tablets(open_tablet, teacher, db):
    ada, ben, cleo = (teacher.add_child(name) for name in NAMES)
    picture_passwords.set_for_a_child(db, teacher.grownup, cleo.id, is_on=True)
    phone = open_tablet(size=(390, 750)).page
    projector = open_tablet(size=(1280, 720), is_brisk=True).page
    first, second = tablets = [open_tablet(is_brisk=True) for _ in range(2)]
    code = start_a_lesson(phone, teacher)
    phone.tap("[name=send][value=little]")
    for tablet, name in zip(tablets, NAMES, strict=False):
        join(tablet, code)
        tablet.tap(f"text={name}")
    first.take_a_step()

    phone.tap("text=End the lesson")
    phone.dblclick("text=Start the lesson")
    for tablet in tablets:
        tablet.page.wait_for_selector(".who")
    first.page.go_back()
    first.page.tap("text=Ben")
    second.page.tap("text=Cleo")
    for _ in range(picture_passwords.TRIES):
        for stars in range(2):
            second.page.wait_for_selector(f"[aria-label='{stars} of 2 tapped']")
            second.page.tap(".keys [value=sun]")
    phone.wait_for_selector("text=Let Cleo in")
    second.page.tap("[aria-label=Back]")
    second.page.wait_for_selector(".who")
    phone.tap("text=Let Cleo in")
    second.page.wait_for_selector(".home .player:has-text('Cleo')")

    projector.goto(
        "/demo/pair?code=" + phone.get_attribute("[data-pairing-code]", "data-pairing-code")
    )
    projector.click("text='Pair'")
    projector.click("text=Begin")
    projector.click("text=Settings")
    projector.fill("[name=deal_number]", "42")
    projector.click("text=Back to the menu")
    projector.click("text=Us against Turtle")
    projector.wait_for_selector("text=Little game, deal 42")
    phone.tap("[value=ask]")
    first.page.tap(".ballot button")
    projector.wait_for_selector("text=1 of 2 answered")
    phone.tap("text=Reveal")
    projector.wait_for_selector(".poll [data-right]")
    phone.click("text=Stop asking")
    phone.click("[value=ask]")
    projector.wait_for_url("**/demo/class?*deal_number=42&taps=*")
    for tablet in tablets:
        tablet.page.wait_for_selector(".ballot:not(.revealed)")
    phone.wait_for_selector("text=Reveal")

    phone.tap("[name=send][value=little]")
    first.wait()
    first.take_a_step()
    games = [len(mixups.list_games_to_move(db, teacher.grownup, c.id).played) for c in (ada, ben)]
    assert games == [1, 2]


@pytest.fixture
def lesson(open_tablet, teacher):
    """The teacher's phone, and a tablet with Ada at her home."""
    teacher.add_child("Ada")
    phone, tablet = open_tablet(size=(390, 750)), open_tablet(is_brisk=True)
    join(tablet, start_a_lesson(phone.page, teacher))
    tablet.page.tap("text=Ada")
    tablet.page.wait_for_selector(".home")
    return phone.page, tablet


def test_her_last_tap_wins_when_an_earlier_one_is_slow(lesson):
    (phone, tablet), slow = lesson, []
    phone.route("**/lesson", lambda request: slow.append(request), times=1)
    with phone.expect_request("**/lesson"):
        phone.tap("[name=send][value=kings]")
    phone.tap("text=Eyes up")
    slow[0].continue_()
    phone.wait_for_selector("[value=kings][aria-current]")
    phone.wait_for_selector("[value=resume]")
    tablet.page.wait_for_selector("[data-hold=paused]")
    phone.click("text=Resume")
    tablet.wait()
    assert tablet.page.title().startswith("Kings in the corners")


def test_a_command_that_meets_a_busy_server_is_sent_again(open_tablet, teacher):
    phone = open_tablet(size=(390, 750))
    start_a_lesson(phone.page, teacher)
    phone.page.route("**/lesson", lambda request: request.fulfill(status=503), times=1)
    phone.page.tap("text=Eyes up")
    phone.page.wait_for_selector("[value=resume]")
    phone.page.wait_for_selector("#offline", state="hidden")
    assert "503" in phone.errors.pop()


def test_a_tablet_whose_errand_fails_on_the_way_still_gets_there(lesson, db):
    phone, tablet = lesson

    def begin_it_but_lose_the_reply(request):
        address = request.request.url.replace(HOST, "127.0.0.1")
        request.fetch(url=address, headers=request.request.all_headers(), max_redirects=0)
        request.fulfill(status=503)

    tablet.page.route("**/room/follow", begin_it_but_lose_the_reply, times=1)
    phone.tap("[name=send][value=little]")
    tablet.wait()
    phone.wait_for_selector(".desks li:has-text('Ada'):has-text('Little game')")
    assert len(every_row(db)["games"]) == 1
    assert "503" in tablet.errors.pop()
