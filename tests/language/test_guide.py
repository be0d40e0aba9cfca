import pytest

from tests.web.grownups.teacher import Teacher
from translating.extracting import written

SPANISH = {"Accept-Language": "es"}


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("/guide", "Un 7 negro pide un 6 rojo."),
        ("/guide/lesson-plan", "La traducción de los estándares es nuestra."),
        ("/guide/unit", "Días 1, 2, 4, 9, 10"),
        ("/guide/unit/4", "Si a seis le quito uno, quedan cinco."),
        ("/guide/unit/4", "es una traducción nuestra, no oficial."),
        ("/guide/unit/7/stations", "Toca el animal de tu pareja."),
        ("/guide/deck", "Imprima por un solo lado, al 100%, y recorte"),
        ("/guide/worksheet?cards=standard", "pregunte: “¿Roja o negra?”."),
        ("/guide/worksheet?sheet=0", "un entero del 1 al 9999, no “0”."),
    ],
)
def test_a_page_is_in_spanish_and_keeps_its_links(child, path, words):
    english, spanish = child.get(path), child.get(path, headers=SPANISH)
    assert words in spanish.text
    assert [a["href"] for a in spanish.all("main a")] == [a["href"] for a in english.all("main a")]


def test_a_screen_reader_hears_the_diagrams_in_spanish(child):
    page = child.get("/guide", headers=SPANISH)
    assert page.all(".ladder")[-1]["aria-label"] == "cinco, cuatro, tres, dos, as"
    assert page.all(".tries .fan")[0]["aria-label"] == "siete negro de picas"


def test_the_button_that_assigns_a_day_keeps_the_name_of_the_class(app):
    page = Teacher(app).get("/guide/unit/3", headers=SPANISH)
    assert page.one(".assign button").text == "Asignar el día 3 a Robin's class"


def test_the_words_of_the_toml_files_are_extracted_and_their_ids_are_not():
    messages = written()
    assert all(words in messages for words in ("Four; eight.", "Card snake", "Start with a 10."))
    assert not any(id_ in messages for id_ in ("one_less", "pairs-little", "K.2F", "/demo/game"))
