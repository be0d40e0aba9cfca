import pytest

from tests.visitor import Visitor

pytestmark = pytest.mark.usefixtures("wait")


def tablets(parent):
    return f"/grownups/groups/{parent.group.id}/tablets"


def new_code(parent):
    return parent.post(f"{tablets(parent)}/code").one("[data-code]").text


def test_a_tablet_joins_by_code_and_her_animal_says_its_name(parent, child):
    mia = parent.add_child("Mia")
    asked = child.post("/join", code=new_code(parent).lower())
    assert asked.caption == "Who is playing? Tap your animal!"
    home = child.post("/who", child=mia.id)
    assert home.caption.startswith("You are the blue cat! Your grown-ups can see")
    assert all("clip" in step["line"] for step in home.steps)


def test_opening_the_qr_codes_link_changes_nothing_until_the_button_is_tapped(parent, child):
    parent.add_child()
    form = child.get(f"/join?code={new_code(parent)}")
    assert child.get("/").path == "/"
    assert child.post("/join", code=form.one("[name=code]")["value"]).path == "/who"


def test_a_code_runs_out_and_a_new_one_replaces_it(parent, child, wait):
    old, new = new_code(parent), new_code(parent)
    assert child.post("/join", code=old).status == 400
    wait(minutes=15)
    assert "run out" in child.post("/join", code=new).one(".problem").text


def test_guessing_codes_is_throttled(parent, child):
    assert {child.post("/join", code="AAAAAA").status for _ in range(30)} == {400}
    assert child.post("/join", code=new_code(parent)).status == 429


def test_the_join_link_names_an_address_that_a_tablet_can_reach(app, parent):
    app.config["ADDRESS"] = "http://kitchen.test:8652/"
    new_code(parent)
    assert parent.page.one(".address").text == "http://kitchen.test:8652/join"


def test_she_stays_signed_in_however_long_she_is_away(parent, wait):
    tablet = parent.tablet(parent.add_child("Mia"))
    tablet.start()
    wait(days=90)
    assert tablet.take_a_step().revision == 1
    assert "Mia" in tablet.get("/").one("[data-action=who]").text


def test_each_child_and_the_guest_find_their_own_game_waiting(parent, child):
    guests_game = child.start().path
    mia = parent.add_child("Mia")
    parent.tablet(mia, child)
    mias_game = child.start().path
    assert child.post("/who", child="").one("[data-action=go]")["href"] == guests_game
    assert child.get(mias_game).status == 404
    assert child.post("/who", child=mia.id).one("[data-action=go]")["href"] == mias_game


def test_a_guests_play_can_be_given_to_a_new_child_even_in_mid_game(parent, child):
    game = child.start().path
    parent.tablet(visitor=child)
    form = parent.get(f"/grownups/groups/{parent.group.id}/children/new")
    parent.post(form.path, nickname="Mia", tablet=form.all("[name=tablet]")[1]["value"])
    assert child.tap(child.get(game), do="hint").revision == 1
    home = child.post("/who", child=child.get("/").one(".who button")["value"])
    assert "Your grown-ups can see" in home.caption
    assert home.one("[data-action=go]")["href"] == game
    child.post("/who", child="")
    assert child.get(game).status == 404


def test_a_revoked_tablet_is_its_own_guest_again_and_cannot_come_back(parent, child):
    guests_game, mia, code = child.start().path, parent.add_child("Mia"), new_code(parent)
    mias_game = parent.tablet(mia, child).start().path
    parent.submit("form.sheet", parent.press("a[href$=revoke]", parent.get(tablets(parent))))
    home = child.get("/who")
    assert ("Mia" in home.text, home.one("[data-action=go]")["href"]) == (False, guests_game)
    assert child.get(mias_game).status == child.post("/who", child=mia.id).status == 404
    assert child.post("/join", code=code).status == 400


def test_a_tablet_whose_child_was_deleted_plays_on(app, parent):
    mia = parent.add_child("Mia")
    tablet = parent.tablet(mia, Visitor(app))
    parent.post(f"/grownups/children/{mia.id}/delete", sure="yes")
    assert tablet.get("/").one("[data-action=go]")
    assert tablet.start().hand
