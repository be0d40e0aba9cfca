import pytest

from kingscorner.game.notation import read_fields
from kingscorner.services import demo
from kingscorner.store.tables import attempts
from tests.visitor import Visitor
from tests.web.grownups.teacher import answer, board, held_screen, hold_on, orders

DEAL = "rules=little&deal_number=136"


@pytest.fixture
def tablets(teacher):
    return [teacher.tablet(teacher.add_child(name)) for name in ("Mia", "Ben")]


@pytest.fixture
def projector(teacher, tablets):
    teacher.begin()
    return teacher.projector()


def show(projector, step, deal=DEAL):
    return projector.post("/demo/slide", slide=f"{deal}&step={step}")


def test_pairing_gives_the_join_code_and_nothing_of_the_children(app, teacher, projector):
    page = projector.get("/demo/join")
    assert page.one("svg.qr")
    assert "Mia" not in page.html + str(board(projector)) + projector.get("/who").html
    assert projector.get(teacher.controls).one("[type=password]")
    assert "Mia" in Visitor(app).post("/join", code=board(projector)["join_code"]).text


def test_a_projector_code_works_once_and_ends_with_the_lesson(app, teacher):
    code = teacher.begin().one("[data-pairing-code]")["data-pairing-code"]
    first, second = Visitor(app), Visitor(app)
    assert first.post("/demo/pair", code=code).path == "/demo/join"
    assert [second.post("/demo/pair", code=typed).status for typed in (code, "", "\0")] == [400] * 3
    teacher.say("end")
    assert board(first).keys() == {"tag", "is_paired"}


def test_an_unpaired_projector_is_told_nothing_and_tells_nothing(teacher, tablets, projector):
    teacher.say("ask")
    teacher.say("unpair")
    show(projector, 2)
    assert (board(projector)["is_paired"], hold_on(tablets[0])) == (False, "waiting")


def test_the_projector_alone_cannot_take_over_the_tablets(tablets, projector):
    show(projector, 2)
    assert hold_on(tablets[0]) == ""


def test_each_tablet_counts_once_and_only_until_the_reveal(db, teacher, tablets, projector):
    teacher.say("ask")
    show(projector, 2)
    late = held_screen(tablets[1])
    assert not late.one("[data-right]")
    answer(tablets[0], "3H")
    answer(tablets[0], "4C")
    assert answer(tablets[1], "KS\0").status == 400
    show(projector, 3)
    assert answer(tablets[1], "4C", late).one("[data-right]")["value"] == "4C"
    assert board(projector)["answers"] == {"4C": 1}
    show(projector, 4)
    assert board(projector)["answers"] == {}
    with db.reading() as tx:
        assert tx.execute(attempts.select()).all() == []


def test_every_kind_of_question_can_be_drawn_on_a_tablet(teacher, tablets, projector):
    teacher.say("ask")
    deal, kinds = "rules=full&deal_number=1", set()
    for step in range(1, demo.show_game(read_fields(deal)).length):
        question = demo.asking_at(f"{deal}&step={step}").question
        if question and question.line not in kinds:
            kinds.add(question.line)
            show(projector, step, deal)
            offered = [button["value"] for button in held_screen(tablets[0]).all(".ballot button")]
            assert offered == [choice.id for choice in question.choices]
            assert len(teacher.get(teacher.controls).all(".tally li")) == len(offered)
    assert len(kinds) >= 4


def test_the_sound_check_shows_the_teacher_who_heard(teacher, tablets, projector):
    teacher.say("mute")
    teacher.say("check-sound")
    assert [orders(tablet)["is_muted"] for tablet in tablets] == [False, False]
    assert answer(tablets[0], "fish").caption.startswith("You can hear me")
    assert answer(tablets[1], "sun").caption.endswith("tap the fish.")
    desks = teacher.get(teacher.controls).all(".desks small")
    assert [desk.text.strip() for desk in desks] == ["Sound works", "Not heard yet"]


def test_the_first_ask_takes_the_projector_all_the_way_to_a_question(teacher, projector):
    teacher.say("ask")
    for step, goes_on in ((1, True), (2, False)):
        show(projector, step)
        assert board(projector)["wants_next_slide"] is goes_on


def follow(projector, step, deal=DEAL):
    """Go forward for as long as the room wants it, as the projector's script does."""
    while board(projector)["wants_next_slide"]:
        show(projector, step := step + 1, deal)
    return step


def test_asking_again_after_a_reveal_brings_a_new_question(teacher, tablets, projector):
    teacher.say("ask")
    step = follow(projector, 0)
    for _ in range(5):
        teacher.say("next-slide")
        step = follow(projector, step)
        assert hold_on(tablets[0]).startswith("revealed")
        teacher.say("play-on")
        teacher.say("ask")
        assert hold_on(tablets[0]) == "waiting"
        step = follow(projector, step)
        assert hold_on(tablets[0]).startswith("question")
        assert not held_screen(tablets[0]).one("[data-right], [aria-pressed=true]")


@pytest.mark.parametrize("slide", [f"{DEAL}&step={demo.show_game(read_fields(DEAL)).length}", ""])
def test_asking_ends_when_no_question_is_coming(teacher, tablets, projector, slide):
    teacher.say("ask")
    follow(projector, 0)
    projector.post("/demo/slide", slide=slide)
    assert hold_on(tablets[0]) == ""
    assert teacher.get(teacher.controls).one("[value=ask]")


def test_the_room_is_asked_about_the_classs_own_game(teacher, tablets, projector):
    def go_to(address):
        page = projector.get(address)
        projector.post("/demo/slide", slide=page.one("[data-class-game]")["data-class-game"])
        return page

    page = go_to(f"/demo/class?{DEAL}")
    teacher.say("ask")
    assert not board(projector)["wants_next_slide"]
    offered = [button["value"] for button in held_screen(tablets[0]).all(".ballot button")]
    assert offered == [choice["data-answer"] for choice in page.all(".poll [data-answer]")]
    answer(tablets[0], "4C")
    page = go_to(f"/demo/class?{DEAL}&taps=hint")
    assert (board(projector)["answers"], board(projector)["revealed"]) == ({"4C": 1}, "")
    teacher.say("next-slide")
    assert (board(projector)["wants_next_slide"], board(projector)["revealed"]) == (False, "4C")
    assert "You found it" in held_screen(tablets[0]).caption
    teacher.say("next-slide")
    assert board(projector)["wants_next_slide"]
    assert "4C" not in go_to(page.one("#answered")["href"]).hand
    assert hold_on(tablets[0]).startswith("question")
    assert board(projector)["answers"] == {}


def test_the_teacher_sends_the_projector_to_todays_puzzle_once(teacher, projector):
    show(projector, 2)
    teacher.say("ask")
    teacher.say("todays-puzzle")
    assert board(projector)["wants_todays_puzzle"]
    projector.post("/demo/slide", slide="")
    assert not board(projector)["wants_todays_puzzle"]
    assert not board(projector)["is_asking"]
