import pytest

from kingscorner.services import clock
from kingscorner.services.grownups.sessions import IDLE_SECONDS
from tests.tablet_edition.owner import ROOT


def is_closed(owner):
    return bool(owner.open("/grownups/").one("[name=sum]"))


def test_the_right_answer_leads_to_the_page_that_she_wanted(owner):
    assert owner.pass_the_gate("/grownups/groups/1/settings").one("h1").text == "Family settings"


@pytest.mark.parametrize(
    ("name", "answer"), [("13x7", "90"), ("13x7", ""), ("1x1", "1"), ("", ""), ("13x7", "9" * 999)]
)
def test_a_wrong_answer_gets_another_sum(owner, name, answer):
    page = owner.post(f"{ROOT}/grownups/sign-in", sum=name, answer=answer)
    assert page.status == 400
    assert page.one("[name=sum]")["value"] != name
    assert is_closed(owner)


def test_every_grownups_route_is_behind_it(owner):
    owner.launch.add_the_other_pages()
    app = owner.launch.app
    values = {"group_id": 1, "child_id": 1, "game_id": "a", "file": "games.csv", "switch": "on"}
    rules = [rule for rule in app.url_map.iter_rules() if rule.rule.startswith("/grownups")]
    for rule in rules:
        path = rule.build({name: values.get(name, 1) for name in rule.arguments})[1]
        page = owner.open(path) if "GET" in rule.methods else owner.post(ROOT + path)
        assert page.one("[name=sum]"), rule
    assert len(rules) > 20


def test_a_childs_screen_closes_it(owner):
    owner.pass_the_gate()
    owner.open("/guide")
    assert not is_closed(owner)
    owner.open("/")
    assert is_closed(owner)


@pytest.mark.parametrize("seconds", [IDLE_SECONDS, -IDLE_SECONDS])
def test_it_closes_by_itself_and_when_the_clock_is_set_back(owner, monkeypatch, seconds):
    owner.pass_the_gate()
    then = clock.now() + seconds
    monkeypatch.setattr(clock, "now", lambda: then)
    assert is_closed(owner)


def test_it_stays_open_when_the_worker_is_stopped_while_she_picks_a_file(unpack):
    first = unpack()
    first.pass_the_gate()
    assert not is_closed(unpack(cookies=first.cookies))


def test_passing_it_and_saving_a_backup_store_nothing(owner):
    def stored():
        return {file.name: file.read_bytes() for file in owner.folder.glob("*sqlite3*")}

    before = stored()
    owner.pass_the_gate()
    assert owner.save_backup().startswith(b"SQLite")
    assert {name for name, now in stored().items() if now != before[name]} <= {
        "kingscorner.sqlite3-shm"
    }
