"""Who gets which language."""

import json

import pytest

from kingscorner.records import GroupKind
from kingscorner.services.grownups import invitations
from kingscorner.services.reports import report_links
from kingscorner.services.roster import children
from kingscorner.speech.catalog import line_named
from kingscorner.speech.clips import clip_for
from kingscorner.speech.lines import endings
from tests.parent import PASSWORD, Parent
from tests.visitor import Visitor

EXPORTS = ("export/everything.json", "skills.csv")
A_SIX_FITS = "rules=easy&n=7S&e=AS&s=AC&w=AD&hand=6H,2C,9C&bot=4C,QD&stock=JC,9D,3H"


def speaking(visitor, accepted):
    visitor.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = accepted
    return visitor


def language_of(page):
    return page.one("html")["lang"]


def set_language(parent, child, language):
    page = parent.get(f"/grownups/children/{child.id}/settings")
    return parent.submit("form[data-child]", page, language=language)


@pytest.fixture
def teacher(app):
    teacher = Parent(app, kind=GroupKind.CLASS)
    teacher.post("/grownups/account/language", language="en")
    return teacher


@pytest.fixture
def ana(teacher):
    return children.add_child(teacher.db, teacher.grownup, teacher.group.id, "Ana", language="es")


@pytest.fixture
def tom(teacher):
    return children.add_child(teacher.db, teacher.grownup, teacher.group.id, "Tom", language="en")


@pytest.mark.parametrize(
    ("accepted", "language"),
    [
        ("es-419,es;q=0.9", "es"),
        ("es-MX,en;q=0.5", "es"),
        ("fr,ES;q=0.8,en;q=0.7", "es"),
        ("en-US,es;q=0.9", "en"),
        ("es;q=0,fr", "en"),
        ("*", "en"),
        (";;q=x", "en"),
    ],
)
def test_a_new_guest_and_a_public_page_follow_the_browser(child, accepted, language):
    speaking(child, accepted)
    for address in ("/", "/guide", "/privacy", "/demo", "/grownups/sign-in", "/no-such-page"):
        assert language_of(child.get(address)) == language, address


def test_a_guest_hears_each_language_named_in_itself_and_picks_one(child):
    page = child.press("[data-action=language]", child.get("/"))
    assert page.caption == "Let's play in English! ¡Vamos a jugar en español!"
    assert [step["spots"] for step in page.steps] == [["en"], ["es"]]
    page = child.submit("form.languages", language="es")
    assert page.caption.startswith("¡Vamos a jugar en español! ¡Hola! Soy Búho.")
    assert language_of(speaking(child, "en").get("/learn")) == "es"


def test_a_language_that_is_not_offered_is_refused(child, teacher, ana):
    assert child.post("/language", language="../en").status == 400
    assert teacher.post("/grownups/account/language", language="fr").status == 400
    assert set_language(teacher, ana, "fr").status == 400
    assert language_of(teacher.tablet(ana).get("/")) == "es"


def test_a_child_her_teacher_and_her_parents_each_read_their_own(app, teacher, ana):
    assert language_of(speaking(teacher.tablet(ana), "en").get("/")) == "es"
    assert language_of(speaking(teacher, "es").get(f"/grownups/children/{ana.id}")) == "en"
    _, token = report_links.make(teacher.db, teacher.grownup, ana.id, "seed")
    father = speaking(Visitor(app), "en")
    assert language_of(father.get(f"/report/{token}")) == "es"
    assert language_of(father.get(f"/report/{token}?lang=en")) == "en"
    assert language_of(father.get(f"/report/{token}")) == "en"


def test_the_link_of_a_child_who_plays_in_english_follows_her_parents_browser(app, teacher, tom):
    _, token = report_links.make(teacher.db, teacher.grownup, tom.id, "seed")
    assert language_of(speaking(Visitor(app), "es").get(f"/report/{token}")) == "es"


def test_the_projector_keeps_a_language_of_its_own(teacher):
    assert language_of(teacher.get("/demo?lang=es")) == "es"
    assert language_of(teacher.get("/demo/game")) == "es"
    assert [language_of(teacher.get(each)) for each in ("/grownups/", "/guide")] == ["en", "en"]


def test_an_account_and_its_children_begin_in_the_language_that_it_was_made_in(app, teacher):
    token = invitations.invite(teacher.db, teacher.grownup, teacher.group.id)
    colleague = speaking(Visitor(app), "es")
    colleague.post(f"/grownups/welcome/{token}", name="Luz", password=PASSWORD)
    assert language_of(speaking(colleague, "en").get("/grownups/")) == "es"
    page = colleague.get(f"/grownups/groups/{teacher.group.id}/children/new")
    assert page.one("[name=language][checked]")["value"] == "es"


def test_a_form_with_no_language_leaves_hers_alone(teacher, ana):
    teacher.post(f"/grownups/children/{ana.id}/settings", sound="off")
    assert language_of(teacher.tablet(ana).get("/")) == "es"


def test_a_change_holds_from_her_next_tap_and_brings_the_shells_words(teacher, tom):
    tablet = teacher.tablet(tom)
    table = tablet.set_up(A_SIX_FITS)
    set_language(teacher, tom, "es")
    headers = {"HX-Request": "true", "Shell-Language": "en"}
    page = tablet.submit("form[data-table]", table, headers, pick="6H", to="n")
    said = next(step for step in page.steps if "lights" in step)
    assert said["line"]["text"] == "¡Eso es! El siete, y luego el seis."
    assert said["line"]["clip"].endswith(clip_for("Yes! Seven, then six.", "es").file)
    assert said["lights"] == {"3": "rung-7", "7": "rung-6"}
    assert page.one("[data-card='2C']")["aria-label"] == "dos negro de tréboles"
    assert page.one("#next-child a")["aria-label"] == "Cambiar quién juega"
    words = page.one("#shell-words")
    assert (words["lang"], json.loads(words["data-names"])["ranks"][5]["rung"]["text"]) == (
        "es",
        "Seis.",
    )
    headers["Shell-Language"] = "es"
    assert not tablet.submit("form[data-table]", page, headers, do="hint").one("#shell-words")


def test_a_lesson_that_was_saved_in_english_goes_on_in_spanish(child):
    lesson = child.post("/learn", lesson="count-down")
    child.post("/language", language="es")
    assert "Cuenta hacia atrás, y juega todas tus cartas." in child.get(lesson.path).caption


def test_each_of_a_pair_is_addressed_in_her_own(teacher, ana, tom):
    tablet = teacher.tablet(ana)
    page = tablet.post("/together", where="beside", opponents=f"child-{tom.id}")
    assert language_of(page) == "es"
    assert "¡Tú eres el gato azul! You are the yellow dog!" in page.caption
    while "dog, it's your turn" not in page.caption:
        assert page.one("[data-table]")["aria-label"] != "Card table"
        page = tablet.take_a_step()
    assert page.one("[data-table]")["aria-label"] == "Card table"
    assert page.steps[0]["language"] == "es"  # her card is still being taken
    assert "language" not in page.steps[-1]


def test_a_passed_tablet_asks_the_giver_and_then_the_taker(teacher, ana, tom):
    tablet = teacher.tablet(tom)
    tablet.post("/together", rules="little", where="passing", opponents=f"child-{ana.id}")
    page = tablet.take_a_step()
    while not page.onward:
        page = tablet.take_a_step()
    assert page.caption.endswith("Pass the tablet to Cat. Toca tu animal cuando quieras empezar.")
    assert tablet.take_a_step().one("[data-action=hint]")["aria-label"] == "Pista"


def test_who_won_a_passed_game_is_said_in_each_ones_language(teacher, ana, tom):
    tablet = teacher.tablet(tom)
    tablet.post("/together", rules="little", where="passing", opponents=f"child-{ana.id}")
    ending = tablet.play_to_the_end()
    results = {*endings.WENT_OUT.lines(), line_named(endings.BLOCKED)}
    heard = {each for each in ("en", "es") for line in results if line.into(each) in ending.caption}
    assert heard == {"en", "es"}


def test_a_tablet_that_nobody_has_taken_is_held_in_each_childs_language(teacher, ana, tom):
    taken, left = teacher.tablet(ana), teacher.tablet(ana)
    lesson = f"/grownups/groups/{teacher.group.id}/lesson"
    teacher.post(f"{lesson}/start")
    taken.post("/who", child=ana.id)
    left.get("/who")
    teacher.post(lesson, command="pause")
    held = [each.get("/room/screen", headers={"HX-Request": "true"}) for each in (taken, left)]
    assert [[step.get("language") for step in page.steps] for page in held] == [
        [None],
        [None, "en"],
    ]


@pytest.mark.parametrize(("picked", "chosen"), [("es", "en"), ("en", "es")])
def test_a_guest_keeps_the_language_that_she_picked_unless_the_form_was_changed(
    teacher, picked, chosen
):
    tablet = teacher.tablet()
    tablet.post("/language", language=picked)
    tablet.start()
    form = teacher.get(f"/grownups/groups/{teacher.group.id}/children/new")
    hers = form.all("[name=tablet]")[-1]["value"]
    teacher.submit("main form", form, nickname="Ana", tablet=hers, language=chosen)
    assert language_of(tablet.get("/learn")) == "es"


def test_who_is_playing_is_asked_in_each_childs_language(teacher, ana, tom):
    page = teacher.tablet().get("/who")
    assert page.caption == "¿Quién va a jugar? ¡Toca tu animal! Who is playing? Tap your animal!"


def test_an_export_is_the_same_in_any_language(teacher, ana):
    teacher.tablet(ana).start()
    addresses = [f"/grownups/groups/{teacher.group.id}/{file}" for file in EXPORTS]
    in_english = [teacher.get(address).html for address in addresses]
    teacher.post("/grownups/account/language", language="es")
    assert [teacher.get(address).html for address in addresses] == in_english
    assert all("Ana" in file for file in in_english)
