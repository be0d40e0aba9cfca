import pytest


def choose(tablet, *faces, **rules):
    page = tablet.page
    page.goto("/")
    page.tap("[data-action=pair]")
    for face in faces:
        page.tap(f"[data-partner={face}]")
        page.wait_for_selector(f"[data-seated={face}]")
    page.tap("[data-action=rules]")
    for name, value in rules.items():
        page.tap(f"[name={name}][value='{value}']")
    page.tap(".ways [data-action=go]")
    page.tap(".seated [data-action=go]")
    if "person" in faces:
        page.tap("[data-where=passing]")
    tablet.wait()


def test_two_people_and_two_bots_share_a_game_and_never_see_each_others_cards(open_tablet):
    tablet = open_tablet(is_brisk=True)
    choose(tablet, "person", "steady", "clever", rules="full", deal="4")
    assert tablet.values("data-face", ":is([data-hand] *)") == []
    tablet.tap("[data-action=ready]")
    while not tablet.page.is_visible(".passing"):
        tablet.take_a_step()
    tablet.page.tap("[aria-label=Home]")
    tablet.page.wait_for_selector(".home")
    tablet.page.go_back()
    for _ in ("after Back", "after a reload"):
        tablet.wait_for_caption("Pass the tablet to Dog.")
        assert tablet.values("data-face", ":is([data-hand] *)") == []
        tablet.page.reload()
    tablet.wait()
    tablet.tap("[data-action=ready]")
    assert len(tablet.values("data-card")) == 4
    assert len(tablet.values("data-seat")) == 3


@pytest.mark.usefixtures("short_games")
def test_a_match_is_counted_onto_the_scoreboard_until_it_ends(open_tablet):
    tablet = open_tablet(is_brisk=True)
    choose(tablet, "gentle", rules="little", target="5")
    tablet.play_the_hand()
    tablet.page.wait_for_selector(".leftovers :is(.lit, .spot)")
    while tablet.page.is_visible("[data-action=next]"):
        tablet.tap("[data-action=next]")
        tablet.play_the_hand()
    tablet.wait_for_caption("The match is over")
    totals = tablet.page.locator(".total").all_inner_texts()
    assert max(int(total.split("/")[0]) for total in totals) >= 5


@pytest.mark.full_only
def test_an_other_target_is_asked_for_in_plain_words_and_matters_only_when_chosen(tablet):
    page = tablet.page
    page.goto("/play/more?opponents=gentle&rules=easy")
    tablet.pass_the_gate()
    page.tap("[name=target][value=other]")
    page.tap("[data-closes]")
    page.tap("[data-action=go]")
    page.wait_for_selector("dialog[open] >> text=type how many points to play to")
    page.fill("[name=other_target]", "3")
    page.tap("[data-closes]")
    page.tap("[name=target][value='']")
    page.tap(".ways [data-action=go]")
    tablet.tap(".seated [data-action=go]")
    assert len(tablet.values("data-card")) == 7
    tablet.errors.clear()  # the browser reports the 400
