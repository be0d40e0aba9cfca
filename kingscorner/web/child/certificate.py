"""Her certificate: on the tablet, with Owl, and as a page to print."""

from flask import Blueprint, render_template

from kingscorner.services.play.home import open_home
from kingscorner.services.reports import certificates
from kingscorner.speech.lines import real_cards as say
from kingscorner.teaching.progress import greetings
from kingscorner.teaching.steps import OWL, Sound, Step
from kingscorner.web.context import db, tablet

blueprint = Blueprint("certificate", __name__, url_prefix="/certificate")


@blueprint.get("")
def show() -> str:
    is_time_for_goodbye = open_home(db(), tablet()).is_time_for_goodbye
    return render_template(
        "child/certificate.html",
        certificate=certificates.open_her_own(db(), tablet()),
        is_time_for_goodbye=is_time_for_goodbye,
        steps=[
            Step(say.YOUR_CERTIFICATE, sound=Sound.WIN, cheers=(OWL,)),
            Step(say.I_CAN_HELP_AT_THE_TABLE),
            *([greetings.if_she_is_done()] if is_time_for_goodbye else []),
        ],
    )


@blueprint.get("/print")
def to_print() -> str:
    certificate = certificates.open_her_own(db(), tablet())
    return render_template("grownups/certificate.html", certificate=certificate)
