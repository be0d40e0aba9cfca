"""Five children, two tablets, and a teacher with a phone who runs no lesson."""

import json
from random import Random

import pytest

from kingscorner.services import clock
from kingscorner.services.tablets import joining
from tests.browser.follower import Follower
from tests.browser.test_grownups import sign_in
from tests.web.grownups.teacher import Teacher


def plan_the_day(phone, home):
    sign_in(phone)
    phone.goto(home)
    phone.tap(".tabs >> text=Assign")
    for name, task in (("Ada", "one-lower"), ("Ben", "check-before")):
        phone.select_option("#assign select", label=name)
        phone.tap(f"#assign [value={task}]")
        phone.wait_for_selector(f"#assign [selected]:text-is('{name}')", state="attached")
    phone.get_by_label("One child").select_option(label="Cleo")
    phone.get_by_label("The other").select_option(label="Dov")
    phone.tap("[action$=pair] [value=pairs-little]")
    phone.wait_for_selector("[data-assignment=pairs-little]")
    phone.tap(".tabs >> text=Today")
    phone.tap("text=Stations")
    phone.tap("[name=minutes][value='10']")
    phone.wait_for_selector("text=Still waiting: 5")


def come_when_called(child, name):
    """She taps her badge, and then her big button."""
    child.page.wait_for_selector(f".called:has-text('{name}')")
    for _ in range(2):
        child.do_the_right_thing(child.look())


def finish(child):
    for _ in range(300):
        screen = child.look()
        if child.page.query_selector(".ending"):
            return screen
        child.do_the_right_thing(screen)
    raise AssertionError("It never ended.")


@pytest.mark.full_only
def test_a_station_day_leaves_each_child_her_own_record(app, open_tablet, monkeypatch):
    now = [1_800_014_400]
    monkeypatch.setattr(clock, "now", lambda: now[0])
    teacher = Teacher(app)
    children = {name: teacher.add_child(name) for name in ("Ada", "Ben", "Cleo", "Dov", "Eve")}
    phone = open_tablet(size=(390, 750)).page
    plan_the_day(phone, teacher.home)

    first, second = Follower(open_tablet), Follower(open_tablet)
    # A follower's time runs so fast that this tablet would seem left alone between her taps.
    first.page.route("**/room/orders?*alone*", lambda asked: asked.fulfill(status=204))
    code = joining.make_code(teacher.db, teacher.grownup, teacher.group.id).code
    for child in (first, second):
        child.page.goto(f"/join?code={code}")
        child.page.tap("text='Join'")
        child.page.wait_for_selector(".called")
    phone.wait_for_selector("[name=away]:has-text('Ben'):has-text('Called to tablet 2')")

    come_when_called(first, "Ada")
    assert first.look()["title"].startswith("One lower")
    now[0] += 11 * 60
    come_when_called(second, "Ben")
    finish(second)
    ending = finish(first)
    assert "a friend's turn" in ending["lines"][-1]
    first.do_the_right_thing(ending)

    app.extensions["rng"] = Random(1)  # a deal in which both have a card to play
    come_when_called(first, "Cleo")
    first.page.wait_for_selector("[data-action=go]:has-text('Dov')")
    finish(first)
    assert first.tablet.values("data-open-hand") == ["0", "1"]
    now[0] += 11 * 60
    second.page.wait_for_selector(".called:has-text('Eve')")  # Ben has walked off

    teacher.sign_in()
    assert [x.text for x in teacher.get(f"{teacher.home}/stations").all("#waiting bdi")] == ["Eve"]
    done = teacher.get(f"{teacher.home}/assignments").all("[data-state=done] bdi")
    assert sorted(name.text for name in done) == ["Ada", "Ben", "Cleo", "Dov"]
    result = f"[data-child='{children['Ben'].id}'] [data-check=check-before]"
    assert "10 of 10" in teacher.get(f"{teacher.home}/results").one(result).text
    export = json.loads(teacher.get(f"{teacher.home}/export/everything.json").html)
    records = {child["nickname"]: child for child in export["children"]}
    assert {name: [x["topic"] for x in hers["games"]] for name, hers in records.items()} == {
        "Ada": ["one-lower"],
        "Ben": ["check-before"],
        "Cleo": ["little"],
        "Dov": ["little"],
        "Eve": [],
    }
    assert [name for name, hers in records.items() if hers["attempts"]] == ["Ada", "Cleo", "Dov"]
