import pytest
from flask import Flask, render_template_string
from jinja2 import DictLoader, UndefinedError

from kingscorner.web import assets, drawing, language


@pytest.mark.parametrize("leak", ["request.path", "session.id", "g.tablet", "is_htmx()"])
def test_a_remembered_piece_cannot_read_the_request(leak):
    app = Flask(__name__, static_folder=None)
    macro = f"{{% macro seat() %}}{{{{ {leak} }}}}{{% endmacro %}}"
    app.jinja_loader = DictLoader({"table/pieces.html": macro})
    assets.install(app)
    language.install(app)
    drawing.install(app)
    with app.test_request_context("/demo"), pytest.raises(UndefinedError):
        render_template_string("{{ 'seat' | piece }}")
