"""Two children side by side, from the first animal to the ending."""

from dataclasses import replace

import pytest

from kingscorner.game.rules import Variant
from kingscorner.records import BadgeColor, CardStyle, Face, Fading, Help
from kingscorner.services import clock
from kingscorner.services.tablets import picture_passwords
from kingscorner.store import erasing
from kingscorner.store.people import players
from kingscorner.store.play import belongings
from tests.web.grownups.teacher import Teacher


@pytest.fixture
def teacher(app):
    return Teacher(app)


@pytest.fixture
def mia(teacher):
    return teacher.add_child("Mia", Face.CAT, BadgeColor.BLUE)


@pytest.fixture
def leo(teacher):
    return teacher.add_child("Leo", Face.CAT, BadgeColor.GREEN)


@pytest.fixture
def tablet(teacher, mia, leo):
    return teacher.tablet(mia)


def named(who):
    return who if isinstance(who, str) else f"child-{who.id}"


def pair_up(tablet, partner):
    tablet.press("[data-action=pair]", tablet.get("/"))
    for button in (f"[data-partner={named(partner)}]", "[data-action=go]", "[data-where=beside]"):
        tablet.press(button)
    return tablet.page


def sent_for(tablet, rules, partner):
    return tablet.get(f"/together/pair?rules={rules}&with={partner}")


def badges(page):
    return [badge["aria-label"] for badge in page.all(".owner .badge")]


def whose_turn(page):
    return int(page.one("[data-open-hand][aria-current]")["data-open-hand"])


def end_the_turn(tablet):
    before = whose_turn(tablet.page)
    tablet.tap(do="draw")
    return tablet.tap(do="draw") if whose_turn(tablet.page) == before else tablet.page


def change(db, child, **fields):
    with db.writing() as tx:
        child = replace(players.get_player(tx, child.id), **fields)
        players.save_profile(tx, child)
        players.save_learning(tx, child)


def record(db, child):
    with db.reading() as tx:
        return belongings.games_of(tx, child.id), [
            *belongings.some_attempts(tx, child.id, None, 9999).values()
        ]


def test_two_cats_play_with_open_hands_and_each_has_her_own_record(db, tablet, mia, leo):
    dealt = pair_up(tablet, leo)
    assert badges(dealt) == ["blue cat", "green cat"]
    assert "Blue cat, it's your turn!" in dealt.caption
    assert [len(hand.select("[data-face]")) for hand in dealt.all("[data-open-hand]")] == [4, 4]
    assert len(dealt.all("[data-card]")) == 4
    his = dealt.one("[data-open-hand='1'] [data-face]")["data-face"]
    assert tablet.move(his, "ne").piles == dealt.piles

    assert "Green cat, it's your turn!" in end_the_turn(tablet).caption
    assert not record(db, leo)[1]
    hers = record(db, mia)[1]
    reloaded = tablet.get(dealt.path)
    assert (badges(reloaded), whose_turn(reloaded)) == (badges(dealt), 1)
    assert his in reloaded.hand
    assert not reloaded.one(".panel")
    while whose_turn(tablet.page) == 1:
        tablet.take_a_step()
    assert record(db, leo)[1]
    assert record(db, mia)[1] == hers

    end = tablet.play_to_the_end()
    scores = [record(db, child)[0][0].score for child in (mia, leo)]
    assert sorted(scores) == [0, 1]
    winner = badges(dealt)[scores.index(1)]
    assert f"The {winner} wins!" in end.caption
    assert end.one(".crowned .badge")["aria-label"] == winner

    again = tablet.press("[data-action=again]")
    assert again.path != dealt.path
    assert (badges(again), whose_turn(again)) == (badges(dealt), 1)
    assert tablet.press("[data-action=again]", end).path == again.path


def test_each_has_her_own_help_even_if_it_changes_while_she_waits(db, tablet, mia, leo):
    assert pair_up(tablet, leo).one("[data-glow-after='0']")
    change(db, leo, fading=Fading(Help.ON_REQUEST, is_fixed=True))
    assert not end_the_turn(tablet).one("[data-glow-after]")
    assert end_the_turn(tablet).one("[data-glow-after='0']")


def test_the_game_and_the_cards_suit_both(db, tablet, mia, leo):
    change(db, mia, variant=Variant.FULL, fixed_cards=CardStyle.STANDARD)
    change(db, leo, variant=Variant.EASY)
    assert not pair_up(tablet, leo).one(".card.standard")
    assert pair_up(tablet, "person").one(".card.standard")
    assert [game.topic for game in record(db, mia)[0]] == ["full", "easy"]


def test_an_unfinished_game_goes_on_but_never_for_hidden_hands(teacher, tablet, mia, leo):
    hidden = tablet.start(rules="little", opponents=named(leo))
    assert hidden.one(".passing")
    assert not hidden.one("[data-open-hand]")
    ours = pair_up(tablet, leo)
    assert ours.path != hidden.path
    assert tablet.start(rules="little", opponents=named(leo), reuse="1").path == hidden.path
    on_his_tablet = pair_up(teacher.tablet(leo), mia)
    assert (on_his_tablet.path, on_his_tablet.hand) == (ours.path, ours.hand)


def test_her_partner_gives_his_pictures(db, teacher, tablet, leo):
    picture_passwords.set_for_a_group(db, teacher.grownup, teacher.group.id, is_on=True)
    secret = teacher.children[1].secret.split()

    def give(pictures):
        for picture in pictures:
            tablet.press(f".keys [value={picture}]")
        return tablet.page

    sent_for(tablet, "easy", leo.id)
    assert tablet.press("[data-action=go]").caption.startswith("Green cat")
    assert "Not quite" in give(reversed(secret)).caption
    assert tablet.press("[aria-label=Back]").one(".fetching")
    tablet.press("[data-action=go]")
    assert badges(give(secret)) == ["blue cat", "green cat"]


def test_with_no_group_she_plays_beside_a_friend_or_a_grownup(child):
    first = pair_up(child, "person")
    assert badges(first) == ["cat", "dog"]
    assert "Cat, it's your turn!" in first.caption
    assert end_the_turn(child).one("[data-glow-after='0']")
    assert pair_up(child, "person").path == first.path
    assert pair_up(child, "grownup").path != first.path
    assert not end_the_turn(child).one("[data-glow-after]")
    child.play_to_the_end()
    assert badges(child.press("[data-action=again]")) == ["cat", "dog"]
    assert (whose_turn(child.page), child.page.one("[data-glow-after]")) == (1, None)


def test_a_friend_never_has_her_animal(tablet):
    assert badges(pair_up(tablet, "person")) == ["blue cat", "dog"]


def test_the_daily_limit_starts_nothing_but_lets_them_finish(db, tablet, mia, leo):
    begun = pair_up(tablet, leo)
    change(db, leo, daily_minutes=0)
    assert "resting" in tablet.get("/together").one(f"[data-partner={named(leo)}]")["data-say"]
    assert "resting" in sent_for(tablet, "easy", leo.id).caption
    for address in ("/together", "/together/pair?rules=easy"):
        assert "resting" in tablet.post(address, rules="easy", opponents=named(leo)).caption
    tablet.get(begun.path)
    assert not tablet.play_to_the_end().one("[data-action=again]")
    assert "Leo has played enough" in tablet.post(f"{begun.path}/again").text
    change(db, mia, daily_minutes=0)
    assert tablet.post("/together", opponents="person", where="beside").path == "/rest"
    assert len(record(db, mia)[0]) == 1


def test_the_teacher_sends_a_pair_and_then_something_else(db, teacher, tablet, mia, leo):
    teacher.post(f"{teacher.home}/assignments", task=["pairs-little", "one-lower"], to=mia.id)
    fetching = sent_for(tablet, "little", leo.id)
    assert fetching.one("[data-action=go] .badge")["aria-label"] == "green cat"
    dealt = tablet.press("[data-action=go]")
    assert tablet.press("[data-action=go]", fetching).path == dealt.path
    end = tablet.play_to_the_end()
    assert "Blue cat, it's your turn!" in end.caption
    assert end.one("[data-action=go]")["form"] == "assigned"
    assert end.one("[data-action=again]")


def test_when_her_friend_is_away_she_picks_another_or_turtle(db, tablet, mia, leo):
    fetching = sent_for(tablet, "full", leo.id)
    tablet.press("[data-action=others]")
    assert badges(tablet.press("[data-partner=person]"))[0] == "blue cat"
    assert tablet.press("[data-action=turtle]", fetching).one("[data-friend=turtle]")
    assert [game.topic for game in record(db, mia)[0]] == ["full", "full"]


def test_a_bad_address_or_form_deals_nothing(app, db, tablet, mia, leo):
    stranger = Teacher(app, "Sam").add_child("Zed")
    for friend in (stranger.id, mia.id, 10**30):
        page = sent_for(tablet, "easy", friend)
        assert page.one(".faces")
        assert "Zed" not in page.text
    for query in ("rules=poker", "with=leo", "with=-1"):
        assert tablet.get(f"/together/pair?{query}").status == 400
    for second in (named(mia), named(stranger), "dog", "steady", "elsewhere", ""):
        assert tablet.post("/together/pair", opponents=second).status == 400
    assert record(db, mia) == ([], [])


@pytest.mark.parametrize("how", ["moved", "deleted"])
def test_the_game_outlasts_a_partner_who_leaves(app, db, tablet, mia, leo, how):
    dealt = pair_up(tablet, leo)
    if how == "moved":
        change(db, leo, group_id=Teacher(app, "Sam").group.id)
    else:
        with db.writing() as tx:
            erasing.delete_players(tx, [leo.id])
    assert "Leo" not in tablet.get(dealt.path).text
    assert badges(tablet.page) == ["blue cat", "green cat"]
    tablet.play_to_the_end()
    assert record(db, mia)[0][0].score is not None
    assert not record(db, leo)[1]
    assert badges(tablet.press("[data-action=again]")) == ["blue cat", "dog"]


def test_at_a_station_it_is_a_turn_for_both_and_then_the_next_is_called(
    teacher, mia, leo, monkeypatch
):
    noon = 1_800_014_400
    monkeypatch.setattr(clock, "now", lambda: noon)
    teacher.add_child("Ivy")
    teacher.sign_in()
    teacher.post(f"{teacher.home}/stations", minutes=10)
    tablet = teacher.tablet(mia)
    dealt = pair_up(tablet, leo)
    monkeypatch.setattr(clock, "now", lambda: noon + 11 * 60)
    end = tablet.play_to_the_end()
    assert not end.one("[data-action=again]")
    assert "it's your turn" not in end.caption
    assert tablet.post(f"{dealt.path}/again").one(".called bdi").text == "Ivy"
