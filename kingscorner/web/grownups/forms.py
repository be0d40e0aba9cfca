"""Reading the forms of the grown-up side, and showing one again when it is refused."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from functools import wraps
from typing import ParamSpec, TypeVar

from flask import g, redirect, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response
from werkzeug.datastructures import ImmutableMultiDict

from kingscorner.language.text import _
from kingscorner.services.errors import Refused, TooManyGuesses

Choice = TypeVar("Choice", bound=StrEnum)
Arguments = ParamSpec("Arguments")

# Our own pages cannot send a wrong value in any other field, so those go by their form's names.
_TYPED_NUMBERS = {"daily_limit": _("daily limit")}


def text(name: str) -> str:
    return request.form.get(name, "")


def number(name: str) -> int | None:
    """None when left blank."""
    if not (typed := text(name).strip()):
        return None
    if not (typed.isascii() and typed.isdigit() and len(typed) < 10):
        field = _TYPED_NUMBERS.get(name, name.replace("_", " "))
        raise Refused(_("The %(field)s must be a whole number.", field=field))
    return int(typed)


def children(name: str) -> list[int]:
    """Their ids, from any number of fields of that name."""
    return ids_in(",".join(filter(None, request.form.getlist(name))))


def ids_in(between_commas: str) -> list[int]:
    typed = between_commas.split(",") if between_commas else []
    if not all(part.isascii() and part.isdigit() and len(part) < 10 for part in typed):
        raise Refused(_("Please choose the children from the list."))
    return list(dict.fromkeys(map(int, typed)))


def choice(name: str, kind: type[Choice]) -> Choice | None:
    """None when left blank."""
    return required_choice(name, kind) if text(name) else None


def required_choice(name: str, kind: type[Choice]) -> Choice:
    if text(name) not in tuple(kind):
        raise Refused(_("Please choose the %(field)s from the list.", field=name))
    return kind(text(name))


def catch_up(stored: Mapping[str, str]) -> None:
    """A field that she left out, or left as it was shown, takes the value that it has now.

    Another grown-up may have changed it since her page was drawn.
    """
    form = request.form.copy()
    for name, value in stored.items():
        if name not in form or form.get(f"shown_{name}") == form[name]:
            form[name] = form[f"shown_{name}"] = value
    request.form = ImmutableMultiDict(form)


def go_to(endpoint: str, **values: int | str | None) -> Response:
    return redirect(url_for(f"grownups.{endpoint}", **values), 303)  # type: ignore[arg-type]


def or_show_again(
    page: Callable[Arguments, str],
) -> Callable[[Callable[Arguments, Response]], Callable[Arguments, ResponseReturnValue]]:
    """If the post is refused, draw this page with the reason, and with what was typed."""

    def decorate(post: Callable[Arguments, Response]) -> Callable[Arguments, ResponseReturnValue]:
        @wraps(post)
        def view(*args: Arguments.args, **kwargs: Arguments.kwargs) -> ResponseReturnValue:
            try:
                return post(*args, **kwargs)
            except Refused as refusal:
                g.problem = str(refusal)
                return page(*args, **kwargs), 429 if isinstance(refusal, TooManyGuesses) else 400

        return view

    return decorate
