from tests.browser.test_grownups import sign_in
from tests.web.grownups.teacher import Teacher


def test_back_after_adding_a_class_list_offers_another_list(app, open_tablet):
    teacher, page = Teacher(app), open_tablet().page
    sign_in(page)
    page.goto(f"{teacher.home}/list")
    page.fill("[name=names]", "Ivy\nKai")
    page.click("text=See the preview")
    page.click("text=Add them to the")
    page.wait_for_url("**done=imported")
    page.go_back()
    assert page.inner_text("h1") == "The class list"
