import pytest
from sqlalchemy import Engine, event

from kingscorner.game.cards import CARDS
from kingscorner.services import demo
from kingscorner.teaching.puzzles.lessons import LESSONS
from tests.visitor import Visitor

POSITION = "rules=full&n=8H,7S&e=4D&s=JC&ne=KS&hand=6H,2C&bot=AD,5H&stock=9C,3D"
CLASS = "/demo/class?rules=easy&n=7S&e=4D&s=JC&w=2H&hand=6H,6S,9D&bot=3C,QH&stock=9C,3D,AH"


@pytest.fixture
def teacher(app):
    return Visitor(app)


def link(page, action):
    return page.one(f"a[data-action={action}]")["href"]


def cards(page):
    return page.piles, page.hand, page.find(r'data-stock="(\d+)"'), page.caption


def click_through(teacher, url):
    pages = [teacher.get(url)]
    while link(pages[-1], "forward") != link(pages[-1], "menu"):
        assert len(pages) < 300
        pages.append(teacher.get(link(pages[-1], "forward"), headers={"HX-Request": "true"}))
    return pages


def test_every_choice_of_the_menus_opens(teacher):
    for menu in ("", "/lessons?rules=full", f"/menu?{POSITION}", f"/settings?{POSITION}"):
        choices = teacher.get(f"/demo{menu}").all("[data-choice]")
        assert len(choices) >= 4
        assert {teacher.get(choice["href"]).status for choice in choices} == {200}


def test_the_menu_is_six_shows_a_game_and_one_button_for_the_rest(teacher):
    menu = teacher.get("/demo")
    shows, games = (
        ["rules", "lessons", "game", "auto", "class", "today"],
        ["little", "easy", "full"],
    )
    assert [way["data-choice"] for way in menu.all("[data-choice]")] == [*shows, *games, "settings"]
    assert not menu.one("[name=deal_number]")
    assert teacher.get(menu.one("[data-choice=settings]")["href"]).one("[name=deal_number]")


@pytest.mark.parametrize("show", ["rules", "lessons/kings", "game", "class"])
def test_going_back_shows_what_going_forward_showed(teacher, show):
    *earlier, page = click_through(teacher, f"/demo/{show}")
    assert page.one(".ending")
    for expected in reversed(earlier):
        page = teacher.get(link(page, "back"), headers={"HX-Request": "true"})
        assert cards(page) == cards(expected)
    assert link(page, "back") == link(page, "menu")


@pytest.mark.parametrize("show", ["rules", "lessons/red-and-black", "game", "class"])
def test_standard_cards_last_through_a_show(teacher, show):
    pages = click_through(teacher, f"/demo/{show}?cards=standard")
    for page in pages:
        assert page.all(".standard[data-face]") == page.all("[data-face]")
        assert "square" not in page.caption
        assert all("cards=standard" in way["href"] for way in page.all("a[href^='/demo']"))
        assert "cards=standard" in page.one("[data-table]")["action"]
    assert pages[0].one(".standard")


@pytest.mark.parametrize("menu", ["menu?", "lessons?", "settings?", f"settings?{POSITION}&"])
def test_every_link_of_a_menu_keeps_the_cards_but_the_one_that_changes_them(teacher, menu):
    links = teacher.get(f"/demo/{menu}cards=standard").all("a[href^='/demo']")
    changing = [way["data-choice"] for way in links if "cards=standard" not in way["href"]]
    assert changing == (["ours"] if "settings" in menu else [])


def test_pairing_keeps_the_cards(teacher):
    form = teacher.get("/demo/pair?cards=standard").one("form.sheet")
    assert form["action"] == "/demo/pair?cards=standard"
    assert teacher.get("/demo/join?cards=standard").one("[data-choice=game][href$=standard]")
    # A paired projector knows that the room has caught up when these two agree.
    action = teacher.get("/demo/game?cards=standard&step=2").one("[data-table]")["action"]
    query = action.partition("?")[2]
    assert demo.asking_at(query).slide == query


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.id)
def test_no_lesson_asks_a_class_to_tap(lesson):
    for step in range(1, demo.show_lesson(lesson.id, {}).length + 1):
        said = demo.show_lesson(lesson.id, {"step": [str(step)]}).slide.scene.steps
        assert not [each.line for each in said if "tap " in each.line.lower()]


def test_a_deal_or_a_count_waits_for_the_class_only_at_its_start():
    def waits(lesson, *steps):
        return [demo.show_lesson(lesson, {"step": [str(step)]}).slide.waits for step in steps]

    assert waits("rocket", 5, 6, 7) == waits("be-the-dealer", 8, 9, 10) == [True, False, False]


def test_the_demo_never_touches_the_database(teacher):
    teacher.csrf_token  # noqa: B018 (fetching it visits a child's page)
    begun = []

    def note(connection):
        begun.append(connection)

    event.listen(Engine, "begin", note)
    try:
        for url in ("/demo", "/demo/rules", "/demo/lessons/kings", "/demo/game?step=29", CLASS):
            assert not teacher.get(url).one("[data-child]")
        assert teacher.move("6H", "n").piles["n"] == "7S 6H"
        assert begun == []
        teacher.get("/")
        assert begun
    finally:
        event.remove(Engine, "begin", note)


def test_a_set_up_link_opens_on_its_position_with_only_the_hand_in_play(teacher):
    page = teacher.get(f"/demo?{POSITION}")
    assert (page.piles["n"], page.piles["ne"], page.hand) == ("8H 7S", "KS", ["6H", "2C"])
    assert page.one("[data-stock='2']")
    assert not page.one("[data-face=AD]")
    turtles = teacher.get("/demo/game?rules=easy&n=7S&e=AH&s=AS&w=AC&hand=9H,9D&bot=6H,QC&step=4")
    assert turtles.hand == ["QC", "6H"]
    assert "Turtle’s cards" in turtles.text


def test_a_hand_of_nearly_the_whole_deck_is_shown(teacher):
    one, *rest = map(str, CARDS)
    assert len(teacher.get(f"/demo/game?hand={','.join(rest)}&bot={one}").hand) == 51


def test_the_address_gives_the_question_and_only_the_next_slide_its_answer(teacher):
    question = demo.asking_at(f"{POSITION}&step=2").question
    asking = teacher.get(f"/demo/game?{POSITION}&step=2")
    assert [c["data-answer"] for c in asking.all("[data-answer]")] == [
        choice.id for choice in question.choices
    ]
    assert "Count down with me. Nine, eight, seven." in asking.caption
    assert not asking.one("[data-right]")
    reveal = teacher.get(link(asking, "forward"))
    assert reveal.one("[data-right]")["data-answer"] == question.answer == "6H"


def test_a_class_game_survives_a_reload_and_hides_the_bots_cards(teacher):
    assert teacher.get(CLASS).glowing == []
    assert "Both cards are black" in teacher.move("6S", "n").caption
    teacher.move("6H", "n")
    page = teacher.tap(do="draw")
    assert (page.piles["n"], page.piles["e"]) == ("7S 6H", "4D 3C")
    assert not page.one("[data-face=QH]")
    assert cards(teacher.get(page.response.headers["HX-Replace-Url"])) == cards(page)


def test_the_same_tap_sent_twice_has_one_effect(teacher):
    table = teacher.get(f"{CLASS}&taps=6H-n")
    assert cards(teacher.tap(table, do="draw")) == cards(teacher.tap(table, do="draw"))
    assert len(teacher.page.hand) == 3


def test_a_link_from_a_childs_screen_loads_the_whole_projector_page(teacher):
    page = teacher.get("/demo?rules=easy", headers={"HX-Request": "true", "HX-Current-URL": "/"})
    assert page.response.headers["HX-Redirect"] == "/demo?rules=easy"


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("?deal_number=0", "from 1 to 999999"),
        ("?deal_number=1000000", "from 1 to 999999"),
        ("/class?deal_number=seven", "not “seven”"),
        ("?deal_number=1&deal_number=2", "more than once"),
        ("?rules=poker", "little, easy or full"),
        ("?rules=little&runs=1", "only to the full game"),
        ("?rules=easy&target=10", "one hand"),
        (f"?{POSITION}&deal_number=3", "not both"),
        ("?n=6H&hand=6H&bot=2C", "twice"),
        ("?hand=6H", "bot’s hand is empty"),
        ("/game?step=30", "from 1 to 29"),
        ("/rules?step=-1", "step is a whole number"),
        ("/lessons/kings?step=%FF", "step is a whole number"),
        ("/game?cards=tarot", "ours or standard, not “tarot”"),
        ("/pair?cards=tarot", "ours or standard"),
        ("?cards=ours&cards=standard", "more than once"),
        ("/game?auto=fast", "1 for on"),
        ("/class?taps=dance", "A tap is a move"),
        ("/class?taps=6H-up", "not a pile"),
        pytest.param("/class?taps=" + "hint," * 1001, "up to 1000 taps", id="too many taps"),
    ],
)
def test_a_bad_value_is_refused_with_its_cause(teacher, address, cause):
    page = teacher.get(f"/demo{address}")
    assert page.status == 400
    assert cause in page.text


def test_an_unknown_lesson_is_not_found(teacher):
    assert teacher.get("/demo/lessons/juggling").status == 404
