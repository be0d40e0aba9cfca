from kingscorner.services.grownups import invitations
from kingscorner.web import grownup_cookie
from tests.parent import PASSWORD
from tests.stored import every_row
from tests.visitor import Visitor

NEW = "queen of spades"


def code_on(page):
    return page.one("[data-recovery-code]").text


def recover(app, code, name="Robin", password=NEW):
    return Visitor(app).post("/grownups/recover", name=name, code=code, password=password)


def test_the_code_of_a_new_account_sets_a_forgotten_password_once(app, db):
    phone, link = Visitor(app), f"/grownups/welcome/{invitations.invite_from_the_command_line(db)}"
    page = phone.submit("form.sheet, .sheet form", phone.get(link), name="Robin", password=PASSWORD)
    code, address = code_on(page), page.response.request.url
    assert (page.path, code_on(phone.get(address))) == ("/grownups/first-child", code)
    assert phone.client.get_cookie(grownup_cookie.NAME).value not in address
    phone.submit("form.sheet", phone.get("/grownups/sign-in"), name="Robin", password=PASSWORD)
    assert not phone.get(address).one("[data-recovery-code]")
    assert code.replace(" ", "") not in str(every_row(db))
    tablet = Visitor(app)
    for _ in range(6):
        page = tablet.post("/grownups/sign-in", name="Robin", password="forgotten")
    assert page.status == 429

    assert recover(app, code, password="short").status == 400
    assert code_on(recover(app, f" {code.lower()} ", name="robin")) != code
    assert phone.get("/grownups/account").one("[href$=recover]")
    assert tablet.post("/grownups/sign-in", name="Robin", password=NEW).status == 200
    assert recover(app, code).status == 400


def test_a_new_code_needs_her_password_and_ends_the_last(app, parent):
    assert "make a recovery code" in parent.get("/grownups/").text
    assert parent.post("/grownups/account/code", old="wrong").status == 400
    first, second = (code_on(parent.post("/grownups/account/code", old=PASSWORD)) for _ in range(2))
    assert "make a recovery code" not in parent.get("/grownups/").text
    assert [recover(app, code).status for code in (first, second)] == [400, 200]


def test_guessing_codes_is_slowed_and_an_account_without_one_takes_none(app, parent):
    guesses = ["", *["BBBB" * 4] * 10]
    assert [recover(app, guess).status for guess in guesses] == [400] * 10 + [429]
