import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from kingscorner.services.class_list import MAX_NICKNAME, Child, Entry, name_children


def children(text):
    return [Child(*name.split("/")) for name in text.split(", ")]


def added(class_list, in_class=()):
    return [entry.nickname for entry in name_children(class_list, in_class) if entry.is_new]


@pytest.mark.parametrize(
    ("class_list", "names"),
    [
        ("Ivy/Ng, Luis/Vega", ["Ivy", "Luis"]),
        ("Luis/Vega, Luis/Ortiz", ["Luis V", "Luis O"]),
        ("Luis/Vega, Luis/Vidal, Luis/Ortiz", ["Luis Ve", "Luis Vi", "Luis O"]),
        ("Ivy/Lee, Ivy/Leeds", ["Ivy Lee", "Ivy Leed"]),
        ("Ivy/O'Neil, Ivy/Ortiz", ["Ivy O'N", "Ivy Or"]),
        ("Juan/de la Cruz, Juan/Ortiz", ["Juan D", "Juan O"]),
        ("Zoë/Park, Zoe/Ng", ["Zoë P", "Zoe N"]),
        ("Ivy, Ivy/Ng", ["Ivy", "Ivy N"]),
        ("Mary/Ito, Mary Jane/Ito", ["Mary", "Mary Jane"]),
        (f"{'A' * 40}/Ng, {'A' * 40}/Roe", ["A" * 38 + " N", "A" * 38 + " R"]),
    ],
)
def test_a_last_name_shows_only_as_far_as_it_tells_two_children_apart(class_list, names):
    assert added(children(class_list)) == names


@pytest.mark.parametrize(
    ("in_class", "class_list", "new"),
    [
        (["ivy", "Zoe"], "Ivy/Ng, Zoë/Park, Kai/Roe", ["Kai"]),
        (["Luis"], "Luis/Vega, Luis/Ortiz", ["Luis O"]),
        (["Luis"], "Luis V, Luis O", ["Luis O"]),
        (["Luis", "Luis O"], "Luis/Ortiz, Luis/Vega", []),
        (["Luis V", "Luis O"], "Luis/Vega", []),
        (["Luis V", "Luis O"], "Luis/Vega, Luis/Ortiz, Luis/Vidal", ["Luis Vi"]),
        (["Luis V"], "Luis/Ortiz", ["Luis O"]),
        (["Luis Ve", "Luis Vi"], "Luis V", []),
        (["Mary"], "Mary Jane/Ito", ["Mary Jane"]),
        (["Mary Jane"], "Mary/Ito", ["Mary"]),
        (["A" * 30], f"{'A' * 35}/Ng", []),
        (["Ann"], "Anna/Ito", ["Anna"]),
    ],
)
def test_only_children_who_are_not_in_the_class_are_new(in_class, class_list, new):
    assert added(children(class_list), in_class) == new


def test_the_preview_is_told_when_a_nickname_could_be_either_child():
    assert name_children(children("Luis/Vega, Luis/Ortiz"), ["Luis"]) == [
        Entry("Luis", is_new=False, could_be=("Luis V", "Luis O")),
        Entry("Luis O", is_new=True),
    ]


FIRST = ["Ivy", "Ivy Mae", "Ivy L", "Zoë", "Zoe", "Bartholomew-Alexander Maximilian"]
LAST = ["", "L", "Lee", "Leeds", "Li", "Mae", "O'Neil", "Featherstonehaugh", "Featherstoneby"]
LISTS = st.lists(st.builds(Child, st.sampled_from(FIRST), st.sampled_from(LAST)), max_size=6)


@seed(1)
@settings(max_examples=300, deadline=None, database=None)
@given(LISTS, LISTS, st.randoms())
def test_a_list_that_grows_adds_just_its_newcomers_and_then_nobody(first, newcomers, rng):
    in_class = added(first)
    assert added(first, in_class) == []
    second = rng.sample(first + newcomers, len(first + newcomers))
    in_class += added(second, in_class)
    assert len(set(in_class)) == len(in_class) == len(second)
    assert added(second, in_class) == added(first, in_class) == []
    assert all(len(nickname) <= MAX_NICKNAME for nickname in in_class)
