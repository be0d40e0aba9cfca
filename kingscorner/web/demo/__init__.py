"""The projector. It needs no sign-in, and stores nothing unless it is paired with a class."""

from urllib.parse import urlsplit

from flask import Blueprint, Response, request, url_for

from kingscorner.web.classroom import projector
from kingscorner.web.context import is_htmx
from kingscorner.web.demo import menu, shows, today, together
from kingscorner.web.demo.addresses import address, keeping_cards

blueprint = Blueprint("demo", __name__, url_prefix="/demo")
blueprint.add_app_template_global(address, "demo_address")
blueprint.add_app_template_global(keeping_cards)
for part in (menu, shows, today, together, projector):
    blueprint.register_blueprint(part.blueprint)


@blueprint.before_request
def load_the_whole_page() -> Response | None:
    """A child's screen lacks the projector's stylesheet and clicker, so it cannot swap one in."""
    demo = url_for("demo.menu.enter")
    came_from = urlsplit(request.headers.get("HX-Current-URL", demo)).path
    if is_htmx() and request.method == "GET" and not came_from.startswith(demo):
        return Response(headers={"HX-Redirect": request.script_root + request.full_path})
    return None
