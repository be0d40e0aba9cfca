from io import BytesIO

import pytest

from kingscorner.services.class_list import MAX_BYTES


def upload(teacher, content):
    return teacher.post(f"{teacher.home}/list", file=(BytesIO(content), "class.csv"))


def boxes(page):
    return [box["value"] for box in page.all("[name=nickname]")]


def add(teacher, nicknames):
    return teacher.post(f"{teacher.home}/list/add", nickname=nicknames)


def test_a_pasted_list_is_mended_and_then_added(teacher):
    page = teacher.post(f"{teacher.home}/list", names="Luis Vega\nLuis Ortiz\nRobert Ng\nIvy Wu")
    assert (boxes(page), teacher.children) == (["Luis V", "Luis O", "Robert", "Ivy", "", ""], [])
    add(teacher, ["Luis V", "Luis O", "Bobby", "", "Zoë", ""])
    assert [child.nickname for child in teacher.children] == ["Luis V", "Luis O", "Bobby", "Zoë"]


def test_importing_twice_adds_nobody_twice(teacher):
    file = "Last name;First name\r\nPark;Zoë\r\nNg;Ivy\r\n".encode("utf-16")
    nicknames = boxes(upload(teacher, file))
    add(teacher, nicknames)
    assert "nobody was added" in add(teacher, nicknames).text
    assert boxes(upload(teacher, file)) == ["", ""]
    assert [child.nickname for child in teacher.children] == ["Zoë", "Ivy"]


def test_each_imported_child_has_a_badge_of_her_own(teacher):
    add(teacher, [f"Child {number}" for number in range(30)])
    assert len({(child.face, child.color) for child in teacher.children}) == 30


def test_a_list_may_be_larger_than_any_other_form(teacher):
    text = "First name,Notes\n" + f"Ivy,{'x' * 100}\n" + f",{' ' * 100}\n" * 1000
    assert boxes(upload(teacher, text.encode()))[0] == "Ivy"
    assert teacher.post(f"{teacher.home}/settings", name=text).status == 413


@pytest.mark.parametrize(("size", "status"), [(MAX_BYTES + 1, 400), (2 * MAX_BYTES, 413)])
def test_a_list_over_a_megabyte_is_refused_by_name(teacher, size, status):
    for page in (
        upload(teacher, b"a" * size),
        teacher.post(f"{teacher.home}/list", names="a" * size),
    ):
        assert (page.status, "larger than 1 MB" in page.text) == (status, True)


@pytest.mark.parametrize(
    ("nicknames", "cause"),
    [
        (["Ivy", "Ben", "ivy"], "on the list twice"),
        (["Ivy", "B\0en"], "cannot be shown"),
        ([f"Child {number}" for number in range(201)], "more than 200 children"),
        ([f"Child {number}" for number in range(200)], "would make 201"),
    ],
)
def test_a_refused_preview_adds_nobody_and_keeps_what_was_typed(teacher, nicknames, cause):
    teacher.add_child("Mia")
    page = add(teacher, nicknames)
    assert (page.status, cause in page.text, len(teacher.children)) == (400, True, 1)
    assert len(boxes(page)) == len(nicknames) + 2
