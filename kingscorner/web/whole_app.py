"""The child's app, with every other audience's pages added."""

from random import Random

from flask import Flask

from kingscorner.services.operations.samples import KINDS
from kingscorner.services.operations.startup import open_database
from kingscorner.services.operations.upkeep import keep_up
from kingscorner.store.database import Database
from kingscorner.web import create_app, create_childs_app, demo, guide, public, sample
from kingscorner.web.edition import Edition
from kingscorner.web.grownups import routes as grownups
from kingscorner.web.sample.showcase import Showcase


def create(database: Database | None, rng: Random | None, edition: Edition) -> Flask:
    if database is None:  # `flask --app app`, or another WSGI server
        database = open_database()
        keep_up(database)
    app = create_childs_app(database, rng, edition)
    app.extensions["samples"] = {name: Showcase(name, edition, create_app) for name in KINDS}
    for audience in (grownups, public, demo, guide, sample):
        app.register_blueprint(audience.blueprint)
    return app
