"""Reports, assignments and the teacher's controls, read in Spanish."""

import pytest

from kingscorner.game.cards import Rank
from kingscorner.records import GroupKind
from kingscorner.teaching.report.summary import step_name
from kingscorner.teaching.tutor.replay_text import retell
from tests.parent import Parent
from tests.web.household import Household

SPANISH = {"Accept-Language": "es"}


@pytest.fixture
def teacher(app):
    teacher = Parent(app, kind=GroupKind.CLASS)
    teacher.add_child("Mia")
    return teacher


def test_a_replay_names_each_card_with_its_own_article_and_color():
    deal = "deal:rules=full&n=7S&e=KS&s=AS&w=AD&hand=QH,8D,2C&bot=5C,2H&stock=JC,9D"
    moments = retell([deal, "tried:8D>n", "QH>e"], her_seat=0)
    assert [moment.words.into("es") for moment in moments[1:]] == [
        "intenta poner el 8 rojo sobre el 7 negro, pero eso es contar hacia adelante",
        "pone la reina roja sobre el rey negro",
    ]


def test_a_step_of_the_ladder_has_spanish_ranks():
    assert step_name(Rank.QUEEN).into("es") == "reina a jota"


def test_a_report_and_a_replay_are_in_their_readers_language(app):
    home = Household(app, "Robin", "Mia")
    address = f"/grownups/children/{home.child.id}"
    report = home.parent.get(address, headers=SPANISH)
    assert "¿Va mejorando?" in report.text
    assert report.one("[data-weeks=counting] caption").text == "Contar hacia atrás"
    replay = home.parent.get(f"{address}/games/{home.parts['game_id']}", headers=SPANISH)
    assert replay.one("[data-told]").text.strip() == "Se reparten las cartas."


def test_a_verdict_does_not_keep_the_last_readers_language(teacher):
    address = f"/grownups/groups/{teacher.group.id}/skills"
    pages = [teacher.get(address, headers=headers) for headers in (SPANISH, {}, SPANISH)]
    verdicts = [page.one(".verdict").text for page in pages]
    assert verdicts == ["Faltan datos", "Too early to tell", "Faltan datos"]


def test_the_class_table_is_exported_in_english(teacher):
    address = f"/grownups/groups/{teacher.group.id}/skills.csv"
    assert "Too early to tell" in teacher.client.get(address, headers=SPANISH).text


def test_a_suggestion_does_not_take_the_name_of_one_kept_in_spanish(teacher):
    address = f"/grownups/groups/{teacher.group.id}"
    teacher.post(
        f"{address}/small-groups", name="Faltan datos", children=teacher.add_child("Leo").id
    )
    page = teacher.get(f"{address}/small-groups", headers=SPANISH)
    assert [x.text for x in page.all("[data-small-group] h3")] == ["Faltan datos", "Faltan datos 2"]
