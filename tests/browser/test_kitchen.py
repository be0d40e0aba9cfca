"""The helper for real cards, on the smallest tablet."""

FITS = "(menu) => menu.scrollHeight <= menu.clientHeight && menu.scrollWidth <= menu.clientWidth"


def test_a_family_asks_the_ladder_and_keeps_its_score(open_tablet):
    tablet = open_tablet(size=(962, 530), is_brisk=True)
    page = tablet.page

    def tap(selector, times=1):
        old = page.wait_for_selector("#screen:not(.guarded) > *")
        page.click(selector, click_count=times)
        old.wait_for_element_state("hidden")
        assert page.eval_on_selector(".menu", FITS)

    def totals():
        page.wait_for_selector("[data-total]")
        return tablet.values("data-total")

    page.goto("/kitchen/ladder?rules=easy&players=cat,dog&last=7")
    for selector in ("[data-color=red]", "[data-answer='6']"):
        tap(selector)
    tablet.wait_for_caption("A black six will fit.")

    page.goto("/kitchen/count?rules=easy&players=cat,dog&target=5&left=0")
    for selector in ("[data-left='3']", ".big"):
        tap(selector, times=2)
    assert totals() == ["0", "3"]
    tap("[data-action=ladder]")
    page.go_back()
    assert totals() == ["0", "3"]
    page.reload()
    assert totals() == ["0", "3"]

    page.goto("/")  # the app is opened again, another day
    tablet.pass_the_gate()
    for selector in ("a[href='/kitchen']", ".kept"):
        tap(selector)
    assert totals() == ["0", "3"]
    page.goto("/kitchen")
    assert page.wait_for_selector(".kept").inner_text().split() == ["5", "0", "3"]
