import pytest

from kingscorner.services.tablets.picture_passwords import MINUTES, TRIES


@pytest.fixture
def mia(teacher):
    for nickname in ("Mia", "Ben", "Cleo"):
        teacher.add_child(nickname)
    teacher.post(f"{teacher.home}/pictures/on")
    return teacher.children[0]


def tap(tablet, child, pictures):
    for picture in pictures:
        fields = {}
        for field in tablet.page.all(".keypad [type=hidden]"):
            fields.setdefault(field["name"], []).append(field["value"])
        fields.setdefault(f"pictures-{child.id}", []).append(picture)
        tablet.post(tablet.page.one(".keypad")["action"], **fields)
    return tablet.page


def sign_in(tablet, child, pictures):
    tablet.post("/who", child=child.id)
    return tap(tablet, child, pictures)


def test_she_signs_in_with_the_pictures_on_her_card_in_their_order(teacher, mia):
    card = teacher.get(f"{teacher.home}/cards").one(".sign-in-card")
    pictures, tablet = [picture["alt"] for picture in card.select(".secret img")], teacher.tablet()
    assert sign_in(tablet, mia, pictures[::-1]).caption.startswith("Not quite")
    assert tablet.get("/").path == "/who"
    assert "Mia" in sign_in(tablet, mia, pictures).one(".player").text


def test_guessing_earns_a_short_break_on_that_tablet_alone(teacher, mia, wait):
    guesser, right = teacher.tablet(), mia.secret.split()
    for _ in range(TRIES):
        sign_in(guesser, mia, ["sun", "a\0b"])
    assert "little break" in sign_in(guesser, mia, right).caption
    assert sign_in(teacher.tablet(), mia, right).path == "/"
    wait(minutes=MINUTES)
    assert sign_in(guesser, mia, right).path == "/"


@pytest.mark.parametrize("form", ["/play", "/together"])
def test_each_child_who_is_given_a_seat_taps_her_own_pictures(teacher, mia, form):
    tablet, (_, ben, cleo) = teacher.tablet(mia), teacher.children
    seats = [f"child-{ben.id}", f"child-{cleo.id}"]
    tablet.post(form, rules="easy", opponents=seats)
    assert "Ben" in tap(tablet, ben, mia.secret.split()).one(".whose").text
    assert "Cleo" in tap(tablet, ben, ben.secret.split()).one(".whose").text
    assert len(tap(tablet, cleo, cleo.secret.split()).all("[data-seat]")) == 2


def test_a_newcomer_gets_her_own_and_printed_cards_stay_right(teacher, mia):
    assert teacher.add_child("Dev").secret
    teacher.post(f"{teacher.home}/pictures/on")
    assert teacher.children[0].secret == mia.secret
    assert len({child.secret for child in teacher.children}) == 4


def test_without_them_her_animal_is_enough(teacher, mia):
    teacher.post(f"/grownups/children/{mia.id}/pictures/off")
    assert teacher.tablet().post("/who", child=mia.id).path == "/"
