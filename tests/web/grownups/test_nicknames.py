import csv
import io

import pytest

from kingscorner.services.csv_files import write_csv
from tests.web.household import Household
from tests.web.routes import Access, access_to


def read_csv(content):
    assert content.startswith(b"\xef\xbb\xbf")  # or Excel garbles every accent
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))


@pytest.mark.parametrize("nickname", ["Zoë", "李明", "O'Neil", "<b>Al</b>", "=1+1", '"><i id=x>'])
def test_a_nickname_stays_plain_text_in_every_page_and_export(app, nickname):
    home = Household(app, "Robin", nickname)
    pages = {
        rule.endpoint: home.send(home.parent, rule)
        for rule in app.url_map.iter_rules()
        if "GET" in rule.methods
        and access_to(rule.endpoint) in (Access.UNLOCKED, Access.THEIR_GROUP)
        and "export" not in rule.endpoint
    }
    pages |= {path: home.tablet.get(path) for path in ("/", "/who", "/rest")}
    pages["/together"] = home.parent.tablet(home.sibling).get("/together")
    for name, page in pages.items():
        assert page.status == 200, name
        assert "<b>Al" not in page.html, name
        assert "<i id=x>" not in page.html, name
        assert "&amp;" not in page.text, name
    showing = ("groups.index", "groups.show", "children.settings", "reports.show", "tablets.show")
    for name in (*(f"grownups.{name}" for name in showing), "/", "/who", "/together"):
        assert nickname in pages[name].text, name
    assert pages["grownups.children.settings"].one("[name=nickname]")["value"] == nickname

    export = f"/grownups/children/{home.child.id}/export"
    everything = home.parent.get(f"{export}/everything.json").response.json
    assert everything["children"][0]["nickname"] == nickname
    for file in ("games.csv", "attempts.csv"):
        rows = read_csv(home.parent.get(f"{export}/{file}").response.data)
        assert {row[0] for row in rows[1:]} == {"'=1+1" if nickname == "=1+1" else nickname}


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1"])
def test_no_cell_begins_a_formula(text):
    assert read_csv(write_csv([[text, -1]])) == [[f"'{text}", "-1"]]
