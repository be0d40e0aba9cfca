"""A check, from the teacher's button to the class table."""

import csv
from dataclasses import replace
from random import Random

import pytest
from sqlalchemy import event

from kingscorner.records import GroupKind
from kingscorner.services.reports import child_report, class_figures
from kingscorner.speech.lines.castle import PICK_ONE
from kingscorner.store.play import attempts, games
from scripts.samples import stories
from tests.parent import Parent


@pytest.fixture
def mia(teacher):
    return teacher.add_child("Mia")


def assign(teacher, topic, to=""):
    page = teacher.get(f"/grownups/groups/{teacher.group.id}/results")
    assert page.one(f".about-checks button[name=task][value={topic}]")
    teacher.submit(".about-checks form", task=topic, to=to)


def begin(tablet):
    tablet.get("/")
    return tablet.submit(f"#{tablet.page.one('[data-action=go]')['form']}")


def answer(tablet, rightly):
    tablet.tap(do="next")
    button = tablet.page.one(f".hand button{'[data-useful]' if rightly else ':not([data-useful])'}")
    return tablet.tap(**{button["name"]: button["value"]})


def take(teacher, tablet, topic, right, to=""):
    assign(teacher, topic, to)
    begin(tablet)
    return [answer(tablet, number < right) for number in range(10)][-1]


def cells(teacher, child):
    page = teacher.get(f"/grownups/groups/{teacher.group.id}/results")
    return [" ".join(td.text.split()) for td in page.all(f"tr[data-child='{child.id}'] td")]


def test_a_check_starts_only_while_it_is_assigned(teacher, mia, child):
    tablet = teacher.tablet(mia)
    assert tablet.post("/learn", lesson="check-before").status == 404
    assign(teacher, "check-before")
    assert cells(teacher, mia) == ["0", "0", "–Never", "Assigned", "–Not taken"]
    assert tablet.post("/learn", lesson="check-after").status == 404
    assert child.post("/learn", lesson="check-before").status == 404
    take(teacher, tablet, "check-before", right=5)
    assert tablet.post("/learn", lesson="check-before").status == 404


def test_her_first_answer_stands_on_any_tablet(teacher, mia):
    assign(teacher, "check-before")
    first, second = teacher.tablet(mia), teacher.tablet(mia)
    address = begin(first).path
    assert begin(second).path == address
    asked = first.tap(do="next")
    assert not asked.all(".ladder, [data-action=hint], [data-glow-after], [data-counting]")
    assert first.tap(do="hint").html == asked.html
    first.tap(answer=asked.one(".hand button:not([data-useful])")["value"])
    assert not first.page.one(".hand [data-useful]")
    next_one = first.tap(do="next")
    first.tap(asked, answer=asked.one("[data-useful]")["value"])
    for page in (first.page, second.post("/learn", lesson="check-before")):
        assert (page.path, page.one(".hand")) == (address, next_one.one(".hand"))
    second.play_to_the_end()
    assert cells(teacher, mia)[3] == "9 of 10 Jan 15"


@pytest.mark.parametrize("how", ["taken back", "dropped"])
@pytest.mark.both_databases
def test_one_that_is_no_longer_assigned_cannot_replace_her_baseline(teacher, mia, wait, how):
    tablet = teacher.tablet(mia)
    take(teacher, tablet, "check-before", right=3)
    assign(teacher, "check-before", to=mia.id)
    address = begin(tablet).path
    for _ in range(9):
        answer(tablet, rightly=True)
    last_question = tablet.tap(do="next")
    if how == "taken back":
        teacher.post(f"{teacher.home}/assignments/take-back", task="check-before", to="")
    else:
        wait(days=1)
        teacher.sign_in()
        assign(teacher, "check-after")
    right = last_question.one(".hand [data-useful]")
    assert tablet.tap(last_question, **{right["name"]: right["value"]}).path == "/"
    assert tablet.get(address).path == "/"
    assert address not in tablet.page.html
    assert tablet.post("/learn", lesson="check-before").status == 404
    assert cells(teacher, mia)[3] == "3 of 10 Jan 15"
    assign(teacher, "check-before", to=mia.id)
    assert begin(tablet).revision == 0


def test_it_ends_alike_for_every_score_and_earns_no_stars(db, teacher, mia):
    ben = teacher.add_child("Ben")
    hers = take(teacher, teacher.tablet(mia), "check-before", right=10)
    his = take(teacher, teacher.tablet(ben), "check-before", right=0)
    for page in (hers, his):  # each has her own animal, and her own pieces to pick from
        page.one(".walker").extract()
        assert len(page.one(".pick-one").extract().select("button")) == 3
    assert hers.one(".ending") == his.one(".ending")
    assert hers.caption.partition(PICK_ONE)[0] == his.caption.partition(PICK_ONE)[0]
    assert hers.one(".ending .button.big[data-action=go]")
    assert not hers.all(".stars, .crown, [data-action=again]")
    with db.reading() as tx:
        assert games.best_stars(tx, mia.id) == {}
        assert attempts.latest_attempts(tx, mia.id, 10) == []


@pytest.mark.both_databases
def test_the_table_has_her_latest_results_dated_in_the_zone_of_the_class(app, wait):
    teacher = Parent(app, kind=GroupKind.CLASS, time_zone="Pacific/Auckland")  # it is 1 a.m.
    mia, ben = teacher.add_child("Mia"), teacher.add_child("Ben")
    tablet = teacher.tablet(mia)
    take(teacher, teacher.tablet(ben), "check-before", right=1)
    take(teacher, tablet, "check-before", right=4)
    for right in (9, 7):
        wait(days=7)
        teacher.sign_in()
        take(teacher, tablet, "check-after", right, to=mia.id)
    assert cells(teacher, mia) == ["0", "3", "Jan 30", "4 of 10 Jan 16", "7 of 10 Jan 30"]
    assert "from 4.0 to 7.0 , for the 1 child who took both" in teacher.page.text
    assert "not a validated test. Guessing alone scores about 3 of 10" in teacher.page.text
    text = teacher.client.get(teacher.page.one("a[href$=csv]")["href"]).data.decode("utf-8-sig")
    heading, his, hers = csv.reader(text.splitlines())
    assert dict(zip(heading[10:], hers[10:], strict=True)) == {
        "small_group": "Too early to tell",
        "lessons_finished": "0",
        "minutes_last_28_days": "3",
        "last_played": "2027-01-30",
        "check_before_right": "4",
        "check_before_out_of": "10",
        "check_before_date": "2027-01-16",
        "check_after_right": "7",
        "check_after_out_of": "10",
        "check_after_date": "2027-01-30",
    }
    assert his[-3:] == ["", "", ""]


@pytest.mark.both_databases
def test_the_figures_agree_with_each_report_and_take_four_queries(db, teacher):
    group, queries = replace(teacher.group, time_zone="Asia/Kathmandu"), []
    with db.writing() as tx:
        two = [replace(story, days_a_week=0.6) for story in stories.CLASS[:2]]
        children = [stories.add_child(tx, group, story, Random(n)) for n, story in enumerate(two)]
    with db.reading() as tx:
        built = [child_report.build(tx, child, group) for child in children]
        event.listen(tx, "before_execute", lambda *arguments: queries.append(arguments))
        figures = class_figures.figures_of(tx, group)
        assert len(queries) == 4
    for report in built:
        hers = figures[report.child.id]
        assert hers.lessons == sum(stars > 0 for _, stars in report.stars) > 0
        assert hers.minutes == report.activity.total_minutes > 0
        assert hers.last_played == max(day for day, n in report.activity.minutes.items() if n)
