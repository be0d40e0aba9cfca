"""Seeded property tests: whatever is typed into a form, a query or an address, never a 500.

The routes come from the app, and the fields from its templates and code, so new ones are covered.
"""

import io
import re
from functools import cache
from pathlib import Path
from random import Random
from urllib.parse import urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kingscorner.game import notation
from kingscorner.game.piles import PILES
from kingscorner.game.rules import SetupError
from tests.web.typist import Typist

ROOT = Path(__file__).parents[2]

# With --full, each of these is put into each field of each form in turn.
WORST = ["", "\0", "-1", "999999999", "9" * 30, "²"]
# Without it, those that each database, or Python on the way there, is the likeliest to choke on.
VERY_WORST = {"sqlite": ["9" * 30, "²"], "postgresql": ["\0"]}
STORE_NOTHING = ("demo.", "guide.", "child.kitchen.", "child.rules.")
AWKWARD = [
    *WORST,
    *("0", "1", "2", "13", "2147483648", "9" * 5000, "1e9", "1.5", "nan", "٣", " ", "a\r\nb"),
    *("x" * 3000, "é" * 41, "\u202e", "\U0001f451", "İß", "<b>'\"&", "{{ 7 }}", "%", "%ff", "{}"),
    *("..", "../..", "/", "\\", "UTC/", "America", "tzdata.zi", "child-", "child-0", "other"),
    *("yes", "on", "off", "draw", "hint", "undo", "full", "little", "person", "6H", "KS,KS", "n"),
]
_FIELD = re.compile(r"""(?:name=|(?:args|form|forms|files)\.\w+\(|fields\)?, |query\), )"(\w+)\"""")


@cache
def field_names():
    sources = [*(ROOT / "templates").rglob("*.html"), *(ROOT / "kingscorner").rglob("*.py")]
    found = {name for file in sources for name in _FIELD.findall(file.read_text(encoding="utf-8"))}
    return sorted(
        (found | {"opponents", "pick", "to", "do", "glowed", *map(str, PILES)}) - {"csrf_token"}
    )


def anything(rng):
    if rng.random() < 0.8:
        return rng.choice(AWKWARD)
    return "".join(chr(rng.randrange(0x3000)) for _ in range(rng.randrange(12)))


def mistakes(typist, endpoint, rng, worst, tries):
    """First the worst in each field that its pages send, and then any field, filled at random."""
    rule, query, form = typist.rules[endpoint], typist.queries[endpoint], typist.forms[endpoint]
    for value in worst:
        yield from ({"query": {name: value}} for name in query)
        yield from ({"form": {name: value}} for name in form)
        for name in sorted(rule.arguments):
            is_text, is_a_number = f"<{name}>" in rule.rule, f"<int:{name}>" in rule.rule
            if (is_text and value) or (is_a_number and value.isdecimal()):
                yield {"parts": {name: value}}
    yield from ({"form": {name: (io.BytesIO(b"6H"), "a.txt")}} for name in form)
    place = "form" if "POST" in rule.methods else "query"
    for value in filter(None, worst):
        yield {place: dict.fromkeys(sorted({*field_names()} - {*query, *form}), value)}
    for _ in range(tries):
        names = [*rng.sample(field_names(), 3), rng.choice([*(form or query or field_names())])]
        typed = {name: [anything(rng) for _ in range(rng.choice((1, 1, 3)))] for name in names}
        if place == "form" and rng.random() < 0.2:
            typed[names[-1]] = (io.BytesIO(rng.randbytes(200)), rng.choice(("a.csv", "a.xlsx", "")))
        yield {place: typed, "headers": rng.choice(({}, {"HX-Request": "true"}))}


@pytest.mark.both_databases
def test_no_form_query_or_address_is_answered_with_a_500(app, backend, is_full):
    typist, rng = Typist(app), Random(1)
    assert {"position", "state", "password", "opponents"} <= set().union(*typist.forms.values())
    worst, tries = (WORST, 20) if is_full else (VERY_WORST[backend], 1)
    endpoints = list(typist.rules)
    if backend == "postgresql":
        endpoints = [name for name in endpoints if not name.startswith(STORE_NOTHING)]
    for endpoint in endpoints:
        for mistake in mistakes(typist, endpoint, rng, worst, tries):
            assert typist.send(endpoint, **mistake).status_code < 500, (endpoint, mistake)


def test_no_cookie_or_host_is_answered_with_a_500(app):
    client = app.test_client(use_cookies=False)
    for value in ("", "x", "[", "a:b:c", "\xff\xfe", '"\\000"', ".e30.x", "9" * 3000):
        cookies = "; ".join(f"kingscorner_{name}={value}" for name in ("tablet", "csrf", "grownup"))
        for header in ({"HTTP_COOKIE": cookies}, {"HTTP_HOST": value}):
            for address in ("/", "/grownups", "/grownups/sign-in", "/report/a", "/demo"):
                reply = client.get(address, environ_overrides=header)
                assert reply.status_code < 500, (address, header)


CARDS = st.sampled_from([r + s for r in ["A", "2", "5", "6", "7", "10", "Q", "K"] for s in "SHDC"])
POSITIONS = st.fixed_dictionaries(
    {place: st.lists(CARDS, min_size=1, max_size=2).map(",".join) for place in ("hand", "bot")},
    optional={
        **{place: st.lists(CARDS, max_size=2).map(",".join) for place in (*PILES[:5], "stock")},
        "rules": st.sampled_from(["little", "easy", "full"]),
        **dict.fromkeys(("numbers", "runs", "samesuit", "deal", "target"), st.sampled_from("0159")),
    },
)
TYPOS = st.dictionaries(
    st.sampled_from(field_names()), st.sampled_from(AWKWARD) | st.text(), max_size=2
)
LINKS = st.builds(lambda *parts: urlencode(parts[0] | parts[1]), POSITIONS, TYPOS) | st.text()
SEEDED = settings(derandomize=True, database=None, deadline=None)


def test_a_set_up_link_gives_a_position_that_reads_back_or_else_a_cause(is_full):
    @settings(SEEDED, max_examples=5000 if is_full else 100)
    @given(LINKS)
    def read(query):
        try:
            position = notation.read_setup(query)
        except SetupError as error:
            cause = str(error)
        else:
            assert notation.read_setup(notation.write_position(position)) == position
            return
        assert cause.endswith(".")

    read()


def test_any_position_that_try_accepts_can_be_played(child, is_full):
    played = []

    @settings(SEEDED, max_examples=1000 if is_full else 30)
    @given(POSITIONS)
    def set_up_and_play(position):
        preview = child.get(f"/try?{urlencode(position)}")
        assert preview.status in (200, 400)
        if preview.status == 200:
            played.append(child.submit("form[data-start]"))
            for button in ("hint", "undo"):
                assert child.tap(do=button).status == 200
            assert child.take_a_step().status == 200

    set_up_and_play()
    assert played
