"""Every page of this edition: a server's, with its own in place of some."""

from flask import Flask

from kingscorner.store.database import Database
from kingscorner.tablet_edition import backups, gate, pages
from kingscorner.web import create_app
from kingscorner.web.edition import Edition

_IN_PLACE_OF = {
    "grownups.entry.sign_in": gate.ask,
    "grownups.entry.check_password": gate.check,
    "grownups.groups.index": pages.go_to_the_family,
    "grownups.groups.show": pages.family,
    "grownups.data.delete_child": pages.delete_child,
    "public.privacy": pages.privacy,
}


def create(database: Database, edition: Edition) -> Flask:
    app = create_app(database, edition=edition)
    app.register_blueprint(backups.blueprint)
    app.view_functions.update(_IN_PLACE_OF)  # type: ignore[arg-type]
    return app
