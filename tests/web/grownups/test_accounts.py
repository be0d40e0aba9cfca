import pytest
from click.testing import CliRunner
from sqlalchemy import Engine, event

from kingscorner.cli import main
from kingscorner.services.grownups import invitations, passwords
from kingscorner.web.grownup_cookie import NAME as COOKIE
from tests.parent import PASSWORD, Parent
from tests.visitor import Visitor

pytestmark = pytest.mark.usefixtures("wait")


def is_let_in(visitor):
    return visitor.get("/grownups/account").path == "/grownups/account"


def sign_in(app, name="Robin", password=PASSWORD, address="127.0.0.1", query=""):
    visitor = Visitor(app)
    visitor.client.environ_base["REMOTE_ADDR"] = address
    app.config["NEEDS_HTTPS"] = False
    return visitor.post(f"/grownups/sign-in{query}", name=name, password=password)


def test_the_first_link_works_once_and_ends_the_links_of_earlier_starts(app, db, child):
    earlier, link = (
        f"/grownups/welcome/{invitations.invite_from_the_command_line(db)}" for _ in "ab"
    )
    refused = child.post(link, name="Robin", password="short")
    assert (refused.status, refused.one("[name=name]")["value"]) == (400, "Robin")
    assert child.post(link, name="Robin", password=PASSWORD).path == "/grownups/first-child"
    for used in (link, earlier):
        assert Visitor(app).post(used, name="Late", password=PASSWORD).status == 404


def test_an_invitation_shares_one_group_once_within_a_week(app, parent, wait):
    group = f"/grownups/groups/{parent.group.id}"
    first, late = (parent.post(f"{group}/invite").one("[readonly]")["value"] for _ in "ab")
    partner = Visitor(app)
    assert "already signs in" in partner.post(first, name="ROBIN", password=PASSWORD).text
    assert "Robin's family" in partner.post(first, name="Sam", password=PASSWORD).text
    assert Visitor(app).get(first).status == 404
    wait(days=7)
    assert Visitor(app).get(late).status == 404


def test_a_plain_invitation_shares_nothing(app, parent):
    link = parent.post("/grownups/invite").one("[readonly]")["value"]
    assert Visitor(app).post(link, name="Sam", password=PASSWORD).path == "/grownups/first-child"


def test_a_grownup_with_an_account_can_accept_and_be_removed(app, parent):
    group, sam = f"/grownups/groups/{parent.group.id}", Parent(app, "Sam")
    link = parent.post(f"{group}/invite").one("[readonly]")["value"]
    sam.submit("form[action$=accept]", sam.get(link))
    spare = sam.post(f"{group}/invite").one("[readonly]")["value"]
    parent.post(f"{group}/members/{sam.grownup.id}/remove")
    assert (sam.get(group).status, sam.get(spare).status) == (404, 404)
    assert parent.post(f"{group}/members/{parent.grownup.id}/remove").status == 400


@pytest.mark.only_on("sqlite")
def test_neither_passwords_nor_tokens_are_stored(app, tmp_path, monkeypatch):
    monkeypatch.setattr(passwords, "METHOD", "scrypt")
    parent = Parent(app)
    link = parent.post("/grownups/invite").one("[readonly]")["value"]
    stored = b"".join(file.read_bytes() for file in tmp_path.glob("*.sqlite3*"))
    assert b"scrypt:" in stored
    for secret in (PASSWORD, link.split("/")[-1], parent.client.get_cookie(COOKIE).value):
        assert secret.encode() not in stored


def test_five_wrong_passwords_shut_that_device_out_for_ten_minutes(app, parent, wait):
    assert [sign_in(app, password="wrong").status for _ in range(6)] == [400] * 5 + [429]
    assert sign_in(app).status == 429
    assert sign_in(app, address="127.0.0.2").path == "/grownups/"
    wait(minutes=10)
    assert sign_in(app, name=" robin ").path == "/grownups/"


def test_guesses_from_many_devices_add_up(app, parent):
    for number in range(20):
        assert sign_in(app, password="wrong", address=f"127.0.1.{number}").status == 400
    assert sign_in(app).status == 429


@pytest.mark.parametrize(
    ("wanted", "reached"),
    [("/grownups/account", "/grownups/account"), ("//elsewhere.test/grownups/", "/grownups/")],
)
def test_signing_in_leads_on_only_to_our_own_pages(app, parent, wanted, reached):
    assert sign_in(app, query=f"?next={wanted}").path == reached


@pytest.mark.parametrize("screen", ["/", "/play", "/learn", "/rules"])
def test_going_back_to_play_locks_that_browser_only(app, parent, screen):
    phone = Visitor(app)
    phone.post("/grownups/sign-in", name="Robin", password=PASSWORD)
    parent.get(screen)
    assert (is_let_in(parent), is_let_in(phone)) == (False, True)
    assert parent.page.one("[name=name]")["value"] == "Robin"
    assert parent.sign_in().path == "/grownups/"


def test_ten_idle_minutes_lock_it(parent, wait):
    for _ in range(2):
        wait(minutes=9, seconds=59)
        assert is_let_in(parent)
    wait(minutes=10)
    assert not is_let_in(parent)


def test_signing_out_ends_the_session_even_while_locked(parent):
    token = parent.client.get_cookie(COOKIE).value
    parent.get("/")
    parent.post("/grownups/sign-out")
    parent.client.set_cookie(COOKIE, token)
    assert parent.get("/grownups/").one("[name=name]")["value"] == ""


def test_a_tap_without_a_grownups_cookie_is_one_transaction(child):
    child.start()
    begun = []

    def note(connection):
        begun.append(connection)

    event.listen(Engine, "begin", note)
    child.tap(do="hint")
    event.remove(Engine, "begin", note)
    assert len(begun) == 1


def test_a_new_password_signs_her_other_devices_out(app, parent):
    phone = Visitor(app)
    phone.post("/grownups/sign-in", name="Robin", password=PASSWORD)
    assert parent.post("/grownups/account", old="wrong", password="a new one!").status == 400
    parent.post("/grownups/account", old=PASSWORD, password="a new one!")
    assert (is_let_in(parent), is_let_in(phone)) == (True, False)
    assert sign_in(app, password="a new one!").path == "/grownups/"


def test_the_command_line_resets_a_password_and_invites(app, parent, tmp_path):
    run = CliRunner(env={"KINGSCORNER_DATA": str(tmp_path)}).invoke
    unknown = run(main, ["reset-password", "Robbin"])
    assert (unknown.exit_code, "The accounts are: Robin." in unknown.output) == (1, True)
    for _ in range(5):
        sign_in(app, password="forgotten")
    assert run(main, ["reset-password"], input="robin\na new one!\na new one!\n").exit_code == 0
    assert not is_let_in(parent)
    assert sign_in(app, password="a new one!").path == "/grownups/"
    link = run(main, ["invite", "--address", "http://localhost"]).output.strip()
    assert Visitor(app).get(link).one("[type=password]")
