import re
from urllib.parse import urldefrag, urljoin

import pytest

from kingscorner.services import clock
from tests.tablet_edition.owner import ROOT

# In what a page shows or says, and not within a tag.
NOT_FOR_A_FAMILY = (
    r"(?i)>[^<>]*\b(servers?|teachers?|class(?:es)?|projector|sign[- ]in|any tablet)\b[^<>]*<"
)


def test_a_game_is_played_to_its_end_under_a_sub_path(owner):
    owner.start(rules="little")
    assert owner.play_to_the_end().winner


def test_the_next_launch_has_her_game_and_takes_a_tap_from_a_page_of_the_last(unpack):
    first = unpack()
    first.start(rules="little")
    table = first.take_a_step()
    first.launch.close()
    second = unpack(cookies=first.cookies)
    assert second.get(table.path).hand == table.hand
    second.page, second.csrf_token = table, table.csrf_token
    assert second.take_a_step().revision == table.revision + 1


@pytest.mark.slow
def test_every_link_stays_under_the_root_and_leads_to_a_page(owner):
    owner.start(rules="little")
    owner.play_to_the_end()
    owner.pass_the_gate()
    guest = owner.open("/grownups/groups/1/children/new").one("[name=tablet]:not([value=''])")
    owner.add_child("Mia", tablet=guest["value"])
    owner.add_child("Leo")
    routes = owner.launch.app.url_map.bind("localhost", ROOT)
    to_see, seen = [f"{ROOT}/grownups/", f"{ROOT}/", f"{ROOT}/play", f"{ROOT}/kitchen"], set()
    for address in to_see:
        kind = re.sub(r"=[^&]*|\d+", "", address)
        if kind in seen or address.endswith("licenses.txt"):
            continue
        seen.add(kind)
        reply = owner.client.get(address, follow_redirects=True)
        assert reply.status_code == 200, address
        if reply.mimetype != "text/html":
            continue
        page = owner.get(address)
        if page.one("[name=sum]"):
            page = owner.pass_the_gate(address.removeprefix(ROOT))
        assert not page.find(NOT_FOR_A_FAMILY), address
        assert not page.find(rf"""["'(;](/(?!{ROOT[1:]}/)[a-z][^"' <]*)"""), address
        to_see += [urldefrag(urljoin(page.path, a["href"])).url for a in page.all("a[href]")]
        for form in page.all("form[method=post][action]:not([data-table])"):
            assert routes.test(form["action"].removeprefix(ROOT).split("?")[0], "POST"), address
    assert len(seen) > 50


@pytest.mark.parametrize(
    "address",
    [
        "/join",
        "/room/orders",
        "/demo/board",
        "/report/abc",
        "/grownups/account",
        "/grownups/groups/new",
        "/grownups/groups/1/tablets",
        "/grownups/groups/1/lesson",
        "/grownups/groups/1/delete",
    ],
)
def test_what_needs_a_server_is_absent(owner, built_app, address):
    assert built_app.url_map.bind("").test(address, "GET")
    owner.pass_the_gate()
    assert owner.open(address).status == 404


@pytest.mark.parametrize(
    ("typed", "page"),
    [
        ("/guide/", "/guide"),
        ("/demo/?cards=standard", "/demo?cards=standard"),
        ("/guide/deck/index.html", "/guide/deck"),
        ("/grownups/index.html", "/grownups/"),
    ],
)
def test_the_address_of_a_folder_on_the_host_leads_to_its_page(owner, typed, page):
    assert owner.client.get(ROOT + typed).location == ROOT + page


def test_the_address_of_any_other_folder_is_not_found(owner):
    assert [owner.open(typed).status for typed in ("/nothing/", "/join/")] == [404, 404]


def test_each_child_has_her_own_game(owner):
    owner.pass_the_gate()
    for name in ("Mia", "Leo"):
        owner.add_child(name)
    who = owner.open("/")
    mia, leo = (each["value"] for each in who.all("button[name=child]:not([value=''])"))
    owner.post(f"{ROOT}/who", child=mia)
    hers = owner.start(rules="little").path
    owner.post(f"{ROOT}/who", child=leo)
    assert owner.get(hers).status == 404


def test_a_new_family_has_the_browsers_time_zone_and_language(unpack):
    owner = unpack(time_zone="America/Bogota", languages="es-CO,en")
    owner.pass_the_gate()
    settings = owner.open("/grownups/groups/1/settings")
    assert settings.one("[name=name]")["value"] == "Nuestra familia"
    assert settings.one("[selected]").text == "America/Bogota"


def test_only_a_spoken_screen_names_the_voice_to_fetch(owner):
    spanish = {"Accept-Language": "es"}
    named = [
        owner.get(ROOT + page, headers=spanish).response.headers.get("Content-Language")
        for page in ("/", "/demo", "/guide")
    ]
    assert named == ["es", "es", None]


def test_the_worker_is_told_the_voice_of_everyone_who_plays_here(owner):
    def in_use():
        return owner.open("/privacy").response.headers["Voices-In-Use"]

    assert in_use() == "en"
    owner.pass_the_gate()
    owner.add_child("Mía", language="es")
    assert in_use() == "en,es"


@pytest.mark.parametrize(
    ("out_of_reach", "offered"), [("", ["en", "es"]), ("es", ["en"]), ("en,es", ["en"])]
)
def test_a_language_whose_voice_cannot_be_had_is_not_offered(owner, out_of_reach, offered):
    page = owner.get(f"{ROOT}/language", headers={"Voices-Out-Of-Reach": out_of_reach})
    assert [each["value"] for each in page.all("[name=language]:not([hidden])")] == offered
    assert ("español" in page.one("[data-steps]")["data-steps"]) == ("es" in offered)


def test_with_storage_full_a_tap_is_refused(owner):
    table = owner.start(rules="little")
    owner.is_full = True
    refusal = owner.tap(do="draw")
    assert (refusal.status, "tablet’s storage" in refusal.text) == (503, True)
    owner.is_full = False
    assert owner.get(table.path).revision == table.revision


def test_a_guest_keeps_her_game_however_long_she_is_away(unpack, monkeypatch):
    first = unpack()
    table = first.start(rules="little")
    first.launch.close()
    later = clock.now() + 900 * clock.DAY
    monkeypatch.setattr(clock, "now", lambda: later)
    assert unpack().get(table.path).hand == table.hand


def test_only_what_works_on_one_tablet_is_offered(owner):
    page = owner.get(f"{ROOT}/together/where?opponents=grownup")
    assert [each["data-where"] for each in page.all("[data-where]")] == ["beside", "passing"]
    assert not owner.press("[data-where=passing]").one("[data-watch]")
    assert owner.take_a_step().hand
    assert "one tablet" in owner.start(opponents="elsewhere").text
    assert owner.get(f"{ROOT}/seat").status == 404
