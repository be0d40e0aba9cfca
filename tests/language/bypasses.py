"""Finds English that would reach a reader without passing through a catalog."""

import ast
import re
from html.parser import HTMLParser
from pathlib import Path

from jinja2 import Environment, nodes

ROOT = Path(__file__).parents[2]
TRANSLATORS = {"_", "gettext", "ngettext", "pgettext", "npgettext"}
READ_ALOUD = {"alt", "aria-label", "aria-description", "label", "placeholder", "title"}
# A capital and then small letters, or a sentence's end. "HX-Request" and "Kings Corner" are names.
PROSE = re.compile(r"^[^\w<]*[A-Z][a-z’']*(?:[ ,.!?…:]|(?<=[a-z]{2})$)|[a-z]{2} [a-z]+[.?!](?: |$)")
NAMES = re.compile(r"Kings Corner|^(Allow|Android|Factory|Lax|Location|Target|Vary|K\.[\w.]+)$")

# What these say is for commands, logs, exports and the store, or is in the catalog of lines.
NOT_FOR_READERS = (
    "cli/",
    "services/operations/",
    "speech/lines/",
    "store/",
    "web/hosts.py",
    "web/https.py",
    "web/logs.py",
    "web/proxy.py",
)


_FOR_PROGRAMMERS = re.compile(
    r"(?i:log(ger)?(\(.*\))?)\.\w+$|^(re\.\w+|TypeVar|ParamSpec|\w+Error(?<!SetupError))$"
)


def in_templates():
    parser = Environment(extensions=["jinja2.ext.i18n"])
    for file in sorted(ROOT.glob("templates/**/*.html")):
        for words in in_template(parser.parse(file.read_text("utf-8"))):
            yield f"{file.relative_to(ROOT)}: {words}"


def in_python():
    package = ROOT / "kingscorner"
    for file in sorted(package.rglob("*.py")):
        if not file.relative_to(package).as_posix().startswith(NOT_FOR_READERS):
            for words in in_module(ast.parse(file.read_text("utf-8"))):
                yield f"{file.relative_to(ROOT)}: {words}"


def in_template(tree):
    page = _Page()
    for node in _untranslated(tree):
        if isinstance(node, nodes.TemplateData):
            page.feed(node.data + " ")
        elif isinstance(node, nodes.Const) and _is_prose(node.value):
            yield node.value
    page.close()
    yield from (text for text in page.texts if re.search("[A-Za-z]{2}", NAMES.sub("", text)))


def in_module(node):
    if _is_for_programmers(node):
        return
    called = ast.unparse(node.func) if isinstance(node, ast.Call) else ""
    if isinstance(node, ast.Constant) and _is_prose(node.value):
        yield node.value
    elif called in TRANSLATORS:
        for child in [*node.args, *node.keywords]:
            if not isinstance(child, ast.Constant):  # an f-string is no message
                yield from in_module(child)
    else:
        types = (getattr(node, "returns", None), getattr(node, "annotation", None))
        for child in ast.iter_child_nodes(node):
            if child not in types:
                yield from in_module(child)


def _is_for_programmers(node):
    """A docstring, a list of names, a line of the log, or a fault in our own code."""
    match node:
        case ast.Expr(ast.Constant()) | ast.Assign([ast.Name("__all__")]):
            return True
        case ast.Call(func=called):
            return _FOR_PROGRAMMERS.search(ast.unparse(called))
    return False


def _is_prose(value):
    return isinstance(value, str) and PROSE.search(NAMES.sub("", value))


def _untranslated(node):
    if isinstance(node, nodes.Block) and node.name in ("kind", "stylesheets", "place"):
        return
    yield node
    is_a_message = isinstance(node, nodes.Call) and getattr(node.node, "name", "") in TRANSLATORS
    for child in node.iter_child_nodes():
        if not (is_a_message and isinstance(child, nodes.Const)):
            yield from _untranslated(child)


class _Page(HTMLParser):
    def __init__(self):
        super().__init__()
        self.texts = []

    def handle_starttag(self, tag, attrs):
        self.texts += [value for name, value in attrs if name in READ_ALOUD and value]

    def handle_data(self, data):
        is_code = self.cdata_elem in ("script", "style")
        if not is_code and '="' not in data:  # a macro that makes attributes
            self.texts.append(" ".join(data.split()))
