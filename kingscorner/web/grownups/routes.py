"""All of the grown-up side as one blueprint. One guard stands before it."""

from flask import Blueprint

from kingscorner.services.operations.command_line import command_line
from kingscorner.web.classroom import assignments, controls, small_groups, stations
from kingscorner.web.grownups import (
    account,
    cards,
    children,
    class_list,
    class_report,
    data,
    entry,
    groups,
    guard,
    guests,
    recovery,
    reports,
    tablets,
)

blueprint = Blueprint("grownups", __name__, url_prefix="/grownups")
blueprint.before_request(guard.check)
blueprint.context_processor(guard.for_every_page)
blueprint.add_app_template_global(command_line)
for part in (entry, account, groups, tablets, guests, children, reports, data):
    blueprint.register_blueprint(part.blueprint)
for part in (recovery, class_list, cards, class_report):
    blueprint.register_blueprint(part.blueprint)
for part in (controls, assignments, small_groups, stations):
    blueprint.register_blueprint(part.blueprint)
