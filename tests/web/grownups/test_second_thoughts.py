"""What a grown-up meets the second time: a stale page, the lock, a tap that she regrets."""

import pytest

from kingscorner.services.grownups import sessions
from kingscorner.services.roster import children, groups
from tests.parent import PASSWORD
from tests.stored import every_row
from tests.visitor import Visitor
from tests.web.grownups.teacher import Teacher, orders
from tests.web.household import Household


def as_shown(page, form):
    """Every field, as the browser would send it untouched."""
    fields = page.all(f"{form} input:is(:not([type=radio]), [checked])")
    chosen = page.all(f"{form} option[selected]")
    return {f["name"]: f["value"] for f in fields} | {o.parent["name"]: o["value"] for o in chosen}


@pytest.mark.parametrize(
    ("page", "words"),
    [
        ("settings", "Leave"),
        ("settings", "Remove"),
        ("tablets", "Remove"),
        ("results", "Turn them all off"),
        ("cards", "Remove picture passwords"),
    ],
)
def test_what_cannot_be_undone_asks_first(app, db, page, words):
    parent = Household(app, "Quillfeather").parent
    home = f"/grownups/groups/{parent.group.id}"
    parent.post(f"{home}/links")
    parent.post(f"{home}/pictures/on")
    [link] = [a for a in parent.get(f"{home}/{page}").all("a.action") if a.text == words]

    def stored():
        return every_row(db) | {"sessions": [], "sent_forms": []}

    before = stored()
    question = parent.get(link["href"])
    assert question.one("h1").text.endswith("?")
    assert question.one(".actions a")["href"] == f"{home}/{page}"
    assert stored() == before
    assert parent.submit("form.sheet").status == 200
    assert stored() != before


def test_a_tablet_keeps_its_number_when_another_is_removed(db, parent):
    for _ in range(3):
        parent.tablet()
    address = f"/grownups/groups/{parent.group.id}/tablets"
    parent.post(parent.get(address).one("a[href$=revoke]")["href"])
    parent.tablet()
    assert [b.text for b in parent.get(address).all(".rows b")] == [
        f"Tablet {n}" for n in (2, 3, 4)
    ]


def test_a_stale_form_changes_only_what_she_changed(db, parent):
    mia = parent.add_child()
    settings, home = f"/grownups/children/{mia.id}/settings", f"/grownups/groups/{parent.group.id}"
    rename = f"/grownups/children/{mia.id}/name"
    stale = {
        settings: as_shown(parent.get(settings), "form[action$=settings]"),
        rename: as_shown(parent.page, "form[action$=settings]"),
        f"{home}/settings": as_shown(parent.get(f"{home}/settings"), "form.sheet"),
    }
    others = ({"daily_limit": "20"}, {"nickname": "Mimi"}, {"time_zone": "Asia/Tokyo"})
    hers = ({"sound": "off"}, {"animal": "koala"}, {"name": "Home"})
    for (address, form), first, second in zip(stale.items(), others, hers, strict=True):
        parent.post(address, **form | first | {"ticket": "another's"})
        assert parent.post(address, **form | second).status == 200
    mia = children.open_child(db, parent.grownup, mia.id)
    assert (mia.daily_minutes, mia.has_sound, mia.nickname, mia.face) == (
        20,
        False,
        "Mimi",
        "koala",
    )
    group = groups.open_group(db, parent.grownup, parent.group.id).group
    assert (group.name, group.time_zone) == ("Home", "Asia/Tokyo")
    parent.post(settings, **as_shown(parent.get(settings), "[data-child]") | {"daily_limit": ""})
    assert children.open_child(db, parent.grownup, mia.id).daily_minutes is None


def test_signing_in_after_the_lock_leads_to_a_page_from_every_address(app, wait):
    ours = Household(app, "Quillfeather")
    for rule in app.url_map.iter_rules():
        if (
            rule.rule.startswith("/grownups")
            and "POST" in rule.methods
            and "token" not in rule.rule
        ):
            sign_in = f"/grownups/sign-in?next={ours.address(rule)}"
            page = ours.parent.post(sign_in, name="Quillfeather", password=PASSWORD)
            assert (page.status, page.path[:10]) == (200, "/grownups/"), rule
    invitation = ours.parent.post("/grownups/invite")
    wait(seconds=sessions.IDLE_SECONDS)
    locked = ours.parent.get(invitation.response.request.url).response.request.url
    again = ours.parent.post(locked, name="Quillfeather", password=PASSWORD)
    assert again.one("[readonly]")["value"] == invitation.one("[readonly]")["value"]


def test_a_grownups_wrong_address_is_not_the_childs_error_page(parent):
    for address, status in (("/grownups/invite", 405), ("/grownups/nowhere", 404)):
        page = parent.get(address)
        assert (page.status, bool(page.one("body.grownups"))) == (status, True)


def test_a_wrong_current_password_is_called_that(parent):
    page = parent.post("/grownups/account", old="not this one", password="another password")
    assert page.one(".problem").text.startswith("That is not your current password.")


def test_a_child_at_her_limit_cannot_play_on_as_the_guest_until_it_is_raised(parent, wait):
    parent.sign_in()
    mia = parent.add_child()
    settings, tablet = f"/grownups/children/{mia.id}/settings", parent.tablet(mia)
    parent.post(settings, daily_limit="5")
    tablet.start()
    for _ in range(6):
        wait(seconds=60)
        tablet.tap(do="hint")
    assert tablet.start().path == "/rest"
    assert tablet.post("/who", child="").path == "/rest"
    tablet = parent.tablet()
    assert "Guest rests too" in tablet.start().text
    assert tablet.start().path == tablet.post("/learn", lesson="kings").path == "/rest"
    assert Visitor(parent.app).start().hand
    parent.post(settings, daily_limit="30")
    assert tablet.get("/rest").path == "/who"
    assert tablet.start().hand


def test_in_a_class_one_childs_limit_stops_no_other_tablets_guest(teacher, wait):
    mia = teacher.add_child()
    teacher.post(f"/grownups/children/{mia.id}/settings", daily_limit="5")
    teacher.begin()
    hers, other = teacher.tablet(mia), teacher.tablet()
    hers.start()
    for _ in range(6):
        wait(seconds=60)
        hers.tap(do="hint")
    assert hers.post("/who", child="").path == hers.set_up("hand=6H&bot=2C").path == "/rest"
    orders(hers)
    assert teacher.get(teacher.controls).one("[data-status=resting]")
    other.post("/who", child="")
    assert other.start().hand


def test_a_form_that_met_the_lock_is_said_not_to_have_been_done(parent):
    parent.get("/")
    locked = parent.post(f"/grownups/children/{parent.add_child().id}/link").response.request.url
    page = parent.post(locked, name="Robin", password=PASSWORD)
    assert "was not done" in page.one(".problem").text


def test_a_new_child_gets_a_picture_password_only_when_the_form_says_so(app, db, parent):
    for grownup, is_offered in ((parent, "off"), (Teacher(app, "Sam"), "on")):
        home = f"/grownups/groups/{grownup.group.id}"
        grownup.add_child()
        grownup.post(f"{home}/pictures/on")
        assert (
            grownup.get(f"{home}/children/new").one("[name=pictures][checked]")["value"]
            == is_offered
        )
        pages = [
            grownup.post(f"{home}/children/new", nickname=name, pictures=name)
            for name in ("on", "off")
        ]
        assert ["picture password" in page.text for page in pages] == [True, False]
        added = groups.open_group(db, grownup.grownup, grownup.group.id).children[1:]
        assert [bool(child.secret) for child in added] == [True, False]
    assert not parent.add_child("Leo").secret


def test_games_to_move_can_be_told_apart(parent, wait):
    parent.sign_in()
    mia, _ = parent.add_child(), parent.add_child("Leo")
    tablet = parent.tablet(mia)
    for _ in range(2):
        tablet.start()
    tablet.take_a_step()
    rows = parent.get(f"/grownups/children/{mia.id}/move").all(".played")
    assert [" ".join(row.text.split()) for row in rows] == [
        f"Little game with Turtle Fri, Jan 15, 12:00 PM ({nth} of 2 that day). Unfinished, {rest}"
        for nth, rest in ((2, "1 tap. Watch it"), (1, "0 taps."))
    ]
    assert parent.get(rows[0].a["href"]).one("[data-told]")


def test_her_games_go_on_with_her_own_animal(db, parent):
    tablet = parent.tablet()
    game = tablet.start(opponents="person").path
    assert "Cat" in tablet.get(game).caption
    tablet_id = groups.open_group(db, parent.grownup, parent.group.id).tablets[0].id
    new_child = f"/grownups/groups/{parent.group.id}/children/new"
    parent.post(new_child, nickname="Mia", animal="koala", tablet=tablet_id)
    assert "Koala" in tablet.get(game).caption
    [mia] = groups.open_group(db, parent.grownup, parent.group.id).children
    parent.post(f"/grownups/children/{mia.id}/name", nickname="Mia", animal="dog")
    assert "Dog" in tablet.get(game).caption
    assert "koala" in tablet.tap(do="ready").one("[data-seat] img")["src"]  # the visitor's, now


def test_names_with_accents_are_in_their_place(teacher):
    for name in ("Zora", "Émile", "Emma", "eli"):
        teacher.add_child(name)
    in_order = ["eli", "Émile", "Emma", "Zora"]
    assert [
        name.text for name in teacher.get(f"{teacher.home}/results").all("tbody bdi")
    ] == in_order
    rows = teacher.get(f"{teacher.home}/skills.csv").html.splitlines()[1:]
    assert [row.split(",")[0].strip('"') for row in rows] == in_order


def test_a_first_report_shows_what_she_did_with_help(parent):
    mia = parent.add_child()
    tablet = parent.tablet(mia)
    tablet.start()
    tablet.play_to_the_end()
    report = parent.get(f"/grownups/children/{mia.id}")
    steps = [step.text for step in report.all("[data-step] [data-helped]")]
    assert steps
    assert all(step.endswith(" with help") for step in steps)
    assert "listed below" not in report.text
    assert {verdict["data-verdict"] for verdict in report.all("[data-verdict]")} == {"new"}
