"""A multiplication stands where a server asks for a password. It stops only a small child."""

from flask import g, redirect, render_template, request, session
from flask.typing import ResponseReturnValue

from kingscorner.language.text import _
from kingscorner.services import clock
from kingscorner.services.grownups.sessions import IDLE_SECONDS
from kingscorner.store.people.grownups import Session
from kingscorner.tablet_edition.household import household
from kingscorner.web.context import rng
from kingscorner.web.grownups import entry, forms, guard

_USED_AT = "gate_used_at"
_SUMS = {f"{tens}x{ones}": (tens, ones) for tens in range(12, 20) for ones in range(6, 10)}


def stand_guard() -> None:
    """Runs before the usual guard, and hands it the session that it would look up."""
    now = clock.now()
    is_open = 0 <= now - session.get(_USED_AT, 0) < IDLE_SECONDS
    if _USED_AT in session and (not is_open or "child" in request.blueprints):
        del session[_USED_AT]
        is_open = False
    elif is_open and request.path.startswith("/grownups/"):
        session[_USED_AT] = now
    g.grownup_session = Session(household().grownup, not is_open, now)


@guard.for_anyone
def ask() -> str:
    name = rng().choice([name for name in _SUMS if name != request.form.get("sum")])
    return render_template("tablet_edition/gate.html", name=name, factors=_SUMS[name])


@guard.for_anyone
def check() -> ResponseReturnValue:
    factors = _SUMS.get(forms.text("sum"))
    if factors is None or forms.text("answer").strip() != str(factors[0] * factors[1]):
        g.problem = str(_("That is not it. Here is another one."))
        return ask(), 400
    session[_USED_AT] = clock.now()
    return redirect(entry.page_she_wanted(), 303)
