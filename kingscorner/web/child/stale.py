"""A screen can outlast what its buttons lead to. A tap on one then leads on, not to an error."""

from flask import Response, redirect, request, url_for
from flask.typing import ResponseReturnValue

from kingscorner.services.errors import NotFound, Outdated
from kingscorner.web import errors
from kingscorner.web.child.start import to_the_table


def lead_on(error: NotFound | Outdated) -> ResponseReturnValue:
    """To her table as it now stands, or else home. A typed address still gets its cause."""
    is_gone = isinstance(error, NotFound)
    if "HX-Current-URL" not in request.headers:
        return errors.page(404 if is_gone else 400, str(error))
    if not is_gone and (game_id := (request.view_args or {}).get("game_id")):
        return to_the_table(game_id)
    return redirect(url_for("child.home.show", gone=1), 303)


def forget_the_address(response: Response) -> Response:
    """Or a reload would ask for it again."""
    if "gone" in request.args:
        response.headers["HX-Replace-Url"] = url_for("child.home.show")
    return response
