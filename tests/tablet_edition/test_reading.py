from tests.tablet_edition.owner import ROOT


def languages_of_the_pages(owner, browser="en"):
    """Of the gate, the family's page, the guide, privacy and the demo."""
    owner.pass_the_gate()
    pages = ("/grownups/sign-in", "/grownups/", "/guide", "/privacy", "/demo")
    opened = (owner.get(ROOT + page, headers={"Accept-Language": browser}) for page in pages)
    return [page.one("html")["lang"] for page in opened]


def test_they_follow_the_language_that_is_played_in(owner):
    owner.post(f"{ROOT}/language", language="es")
    assert languages_of_the_pages(owner) == ["es"] * 5
    assert owner.open("/grownups/").one("h1").text == "Nuestra familia"


def test_a_child_who_plays_in_english_leaves_her_parents_their_spanish(owner):
    owner.post(f"{ROOT}/language", language="en")
    assert languages_of_the_pages(owner, browser="es-MX") == ["es", "es", "es", "es", "en"]


def test_a_grownups_one_pick_holds_for_all_of_them_and_after_a_launch(unpack):
    first = unpack()
    first.post(f"{ROOT}/language", language="es")
    first.open("/guide?lang=en")
    assert languages_of_the_pages(unpack(cookies=first.cookies)) == ["en"] * 5


def test_a_pick_in_the_demo_is_only_for_the_demo(owner):
    owner.open("/demo?lang=es")
    assert languages_of_the_pages(owner) == ["en", "en", "en", "en", "es"]
