import pytest

from kingscorner.cli.accounts import welcome_link
from kingscorner.store.classroom import assignments
from tests.browser.test_grownups import sign_in
from tests.parent import PASSWORD, Parent


def set_up_a_family(page, link):
    page.goto(link)
    page.fill("[name=name]", "Robin")
    page.fill("[name=password]", PASSWORD)
    page.tap("text=Make my account")
    page.fill("[name=nickname]", "Zoë")
    page.tap("text=Continue")


def glowing_move(tablet):
    for card in tablet.values("data-card", "[data-playable]"):
        return card, tablet.values("data-fits", f"[data-card='{card}']")[0].split()[0]
    return None


@pytest.mark.usefixtures("short_games")
@pytest.mark.slow
def test_from_the_first_start_to_a_report_of_the_moves_just_played(open_tablet, origin, db):
    phone = open_tablet(size=(390, 750)).page
    set_up_a_family(phone, welcome_link(db, origin))

    tablet = open_tablet(reduced_motion="reduce", voice_speed=16)
    tablet.page.goto("/join")
    tablet.page.fill("[name=code]", phone.get_attribute("[data-code]", "data-code"))
    tablet.page.press("[name=code]", "Enter")
    tablet.page.tap("button:has-text('Zoë')")
    tablet.page.wait_for_selector("[data-action=go]")
    tablet.page.goto("/play")
    tablet.tap("[data-action=start]")
    cards_played, on_a_pile, draws, has_overlooked = 0, 0, 0, False
    while not tablet.values("data-winner"):
        if not (move := glowing_move(tablet)):
            tablet.tap("[data-action=draw]")
            draws += 1
            continue
        if has_overlooked:
            on_a_pile += bool(tablet.pile(move[1]))
        else:
            tablet.tap("[data-action=draw]")  # once, so the move that follows is a second try
            has_overlooked = True
        tablet.move(*move)
        cards_played += 1
    has_won = tablet.values("data-winner") != ["other"]

    phone.goto("/grownups/")
    phone.tap(".roll >> text=Zoë")
    assert "What Zoë can do now" in phone.inner_text(".can-do")
    answers = phone.locator("#next").bounding_box()
    assert 0 < answers["y"] < answers["y"] + answers["height"] <= 750
    task = phone.get_attribute("[data-task]:has(form)", "data-task")
    phone.tap("text=Make it the next step")
    phone.wait_for_selector("[data-waiting]")
    with db.reading() as tx:
        child_id = int(phone.get_attribute(".report", "data-child"))
        assert [each.task for each in assignments.waiting_for(tx, child_id)] == [task]

    phone.wait_for_load_state()
    phone.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert phone.is_visible("[data-figure=games]")
    phone.evaluate("dispatchEvent(new Event('afterprint'))")
    assert not phone.is_visible("[data-figure=games]")
    phone.tap("text=The last four weeks")
    phone.tap("text=See the numbers")
    assert on_a_pile > 0
    assert column_sums(phone, "colors") == [0, 0, on_a_pile, 0]
    assert column_sums(phone, "counting")[3] + column_sums(phone, "planning")[3] == 1
    assert phone.inner_text("[data-figure=games]") == "1"
    assert phone.inner_text("[data-figure=wins]") == str(int(has_won))
    assert phone.evaluate("document.documentElement.scrollWidth") == 390

    phone.tap("[data-game]")
    phone.wait_for_selector("[data-told]")
    told = phone.inner_text(".moves")
    assert told.count("Zoë plays") == cards_played
    assert told.count("Zoë takes a card") + told.count("Zoë passes") == draws
    assert told.count("Zoë goes for the deck") == 1
    phone.wait_for_load_state()
    phone.keyboard.press("ArrowRight")
    phone.wait_for_selector("[data-told]:has-text('Zoë')")


def column_sums(page, skill):
    """Alone, with a hint, shown and slipped, over all the weeks."""
    cells = [int(text) for text in page.locator(f"[data-weeks={skill}] td").all_inner_texts()]
    return [sum(cells[column::4]) for column in range(4)]


def test_a_picture_password_keeps_a_typed_limit_and_a_link_copies_over_plain_http(app, tablet):
    mia, page = Parent(app).add_child(), tablet.page
    sign_in(page)
    page.tap(".roll >> text=Mia")
    page.tap("text=Settings")
    page.fill("[name=daily_limit]", "20")
    page.tap("text=Add a picture password")
    page.wait_for_selector(".secret")
    assert page.input_value("[name=daily_limit]") == "20"

    page.tap("a:text-is('Report')")
    page.tap("text=Share by a link")
    link = page.get_attribute("[data-report-link]", "href")
    assert page.evaluate("navigator.clipboard") is None
    page.tap("button:text-is('Copy')")
    page.wait_for_selector("text=Copied")
    assert not page.is_visible("button:text-is('Share')")
    page.goto(f"/grownups/children/{mia.id}/settings")
    page.fill("[name=nickname]", "")
    page.evaluate("document.querySelector('[name=nickname]').removeAttribute('maxlength')")
    page.keyboard.press("ControlOrMeta+V")
    assert page.input_value("[name=nickname]") == link
