"""A language that the code has never heard of. Its "Greek" is English in Greek letters, so any
Latin word that is left on a page has come by some other way than a catalog.
"""

import re
import shutil
from contextlib import closing

import pytest
from babel import Locale
from babel.messages.pofile import write_po

from kingscorner.language import catalogs
from kingscorner.store.database import Database, sqlite_url
from kingscorner.web import create_app
from tests.language.bypasses import READ_ALOUD
from tests.visitor import Page, Visitor
from tests.web.household import Household
from translating import updating

GREEK = Locale("el")
LETTERS = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "αβψδεφγηιξκλμνοπθρστυωςχυζΑΒΨΔΕΦΓΗΙΞΚΛΜΝΟΠΘΡΣΤΥΩΣΧΥΖ",
)
BLANKS_AND_MARKUP = re.compile(r"(%\(\w+\)\w|<[^>]*>|&\w+;|\{[^{}]*\})")
# Names, what the page of languages says in English, addresses, standards and codes.
NAMES = re.compile(
    r"Kings Corner|Let's play in English|English|Español|Hello!|Maya|Theo|Pip|"
    r"'s \w+|http\S+|/\S+|\bK\.[\w.]+|\b[A-Z\d]{3,}\b"
)


def in_greek(english):
    parts = BLANKS_AND_MARKUP.split(english)
    return "".join(part if n % 2 else part.translate(LETTERS) for n, part in enumerate(parts))


def latin_words(page):
    for unread in page.all("script, [name=time_zone], code"):
        unread.decompose()
    texts = [page.text, *(tag.get(name, "") for tag in page.all("*") for name in READ_ALOUD)]
    return set(re.findall("[A-Za-z]{2,}", NAMES.sub("", " ".join(texts))))


@pytest.fixture(scope="module")
def app(tmp_path_factory, empty_database):
    folder = tmp_path_factory.mktemp("translations")
    assert len(updating.update(folder, GREEK)) == 2  # one to-do for each empty catalog
    for file in folder.glob("el/LC_MESSAGES/*.po"):
        messages = updating.brought_up_to_date(file, GREEK)
        for each in filter(lambda message: message.id, messages):
            each.string = tuple(map(in_greek, each.id)) if each.pluralizable else in_greek(each.id)
        with file.open("wb") as po:
            write_po(po, messages)
    assert updating.update(folder, GREEK) == []
    with (
        pytest.MonkeyPatch.context() as patch,
        closing(Database(sqlite_url(folder / shutil.copy(empty_database, folder)))) as database,
    ):
        patch.setattr(catalogs, "FOLDER", folder)
        catalogs.languages.cache_clear()
        yield create_app(database)
    for remembered in (catalogs.languages, catalogs.catalog):
        remembered.cache_clear()


def test_no_page_keeps_a_word_of_english_even_after_an_english_reader(app):
    home, left = Household(app, "Ρόμπιν"), {}
    for rule in app.url_map.iter_rules():
        if "GET" in rule.methods:
            client = (home.parent if rule.rule.startswith("/grownups") else home.tablet).client
            for language in ("en", "el"):
                headers = {"Accept-Language": language}
                reply = client.get(home.address(rule), headers=headers, buffered=True)
            if reply.status_code not in (302, 303) and reply.mimetype == "text/html":
                left[rule.endpoint] = latin_words(Page(reply))
    assert len(left) > 50
    assert {endpoint: words for endpoint, words in left.items() if words} == {}


@pytest.mark.parametrize("start", [{"rules": "full"}, {"lesson": "be-the-dealer"}], ids=str)
def test_nor_does_any_screen_of_a_game_or_a_lesson(app, start):
    child = Visitor(app)
    child.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = "el-GR"
    page = child.post("/learn" if "lesson" in start else "/play", **start)
    assert page.one("html")["lang"] == "el"
    for _ in range(8):
        assert latin_words(child.take_a_step()) == set()
    assert latin_words(child.play_to_the_end()) == set()
