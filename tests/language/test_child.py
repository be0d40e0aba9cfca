"""The child's screens and the demo, for a browser that asks for Spanish."""

import pytest

from kingscorner.services.tablets.picture_passwords import PICTURES
from tests.visitor import Visitor

POSITION = "rules=full&n=7S&e=4D&hand=6H,2C&bot=AD&stock=9C&target=25"


@pytest.fixture
def child(app):
    visitor = Visitor(app)
    visitor.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = "es"
    return visitor


def names(page):
    return {thing["aria-label"] for thing in page.all("[aria-label]")}


def test_home_and_the_path(child):
    home = child.get("/")
    assert {"Tu castillo.", "Jugar el juego pequeño"} <= names(home)
    assert home.one("[data-latch='83'] p").text == "Para entrar, toque el ocho y luego el tres."
    assert child.get("/learn").one("[data-lesson=one-lower] .name").text == "Uno menos"


def test_remembered_pieces_of_the_table_keep_to_their_language(app, child):
    english = {"Card table", "Your cards", "Take a card. 1 left", "Turtle has 1 card"}
    spanish = {"Mesa de juego", "Tus cartas", "Tomar una carta. Queda 1", "Tortuga tiene 1 carta"}
    assert english <= names(Visitor(app).set_up(POSITION))
    assert spanish <= names(child.set_up(POSITION))
    assert {"Inicio", "Puntos, en un torneo a 25", "seis rojo de corazones"} <= names(child.page)


def test_a_pair_of_animals(child):
    table = child.post("/together", opponents="person", where="beside")
    assert {"Las cartas de Gato", "gato"} <= names(table)


def test_the_kitchen_helper_joins_two_cards_with_or(child):
    page = child.get("/kitchen/ladder?last=5")
    assert {"Rojo", "cinco negro de picas o cinco negro de tréboles"} <= names(page)


def test_the_demo_hands_its_scripts_their_words(child):
    page = child.get("/demo/game?step=2")
    assert "Juego pequeño, reparto 136" in page.text
    assert page.one("[data-question]")["aria-label"].startswith("¿")
    assert page.one("#speed")["data-fast"] == "Rápida"
    assert page.one("[data-turnout]")["data-turnout"] == "Respuestas: {answers} de {tablets}"


@pytest.mark.parametrize(
    ("address", "problem"),
    [
        ("/try?hand=<b>", "“<b>” no es una carta."),
        ("/try?deal=6", "Se reparten 4, 5 o 7 cartas, no 6."),
        ("/demo?cards=x", "cards puede ser ours o standard, no “x”."),
        ("/kitchen/ladder?color=x", "color lleva uno de estos valores: red, black, no “x”."),
    ],
)
def test_a_bad_link_says_why(child, address, problem):
    assert child.get(address).one("#screen .problem").text.startswith(problem)


def test_every_picture_has_a_name(app):
    parts = app.jinja_env.get_template("parts.html").module
    with app.test_request_context():
        assert tuple(map(parts.picture_name, PICTURES)) == PICTURES
