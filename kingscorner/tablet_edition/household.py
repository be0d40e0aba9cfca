"""What this edition's pages can reach, beside what `web/context.py` gives."""

from pathlib import Path

from flask import current_app

from kingscorner.services.operations import own_tablet
from kingscorner.services.operations.own_tablet import Household
from kingscorner.web import language
from kingscorner.web.context import db


def household() -> Household:
    found: Household = current_app.extensions["household"]
    return found


def data_folder() -> Path:
    folder: Path = current_app.config["DATA_FOLDER"]
    return folder


def settle_in(time_zone: str = "UTC") -> None:
    """At a launch, and again when a backup has brought another family."""
    hers = language.or_the_browsers(None)
    current_app.extensions["household"] = own_tablet.settle_in(db(), time_zone, hers)
