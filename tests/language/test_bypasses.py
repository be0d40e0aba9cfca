import ast

import pytest
from jinja2 import Environment

from tests.language import bypasses


def test_no_template_holds_english_outside_the_catalog():
    assert list(bypasses.in_templates()) == []


def test_no_module_holds_english_outside_the_catalog():
    assert list(bypasses.in_python()) == []


@pytest.mark.parametrize(
    "source",
    ["<p>{{ name }} is here</p>", '<a aria-label="Home"></a>', '{{ button("Sign in") }}'],
)
def test_english_in_a_template_is_found(source):
    assert list(bypasses.in_template(Environment().parse(source)))


@pytest.mark.parametrize("source", ['raise Refused("Pick one.")', '_(f"{name} has left.")'])
def test_english_in_a_module_is_found(source):
    assert list(bypasses.in_module(ast.parse(source)))
