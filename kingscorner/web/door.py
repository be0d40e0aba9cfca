"""What a grown-up who is not signed in meets: a sign-in form, or a welcome if none could work."""

from urllib.parse import urlsplit

from flask import current_app, render_template, request, url_for

from kingscorner.services.grownups import accounts
from kingscorner.web import https, links, own_browser
from kingscorner.web.context import db

_SIGNING_IN = "grownups.entry.check_password"


def page() -> str:
    has_accounts = accounts.are_there_any(db())  # if only an older release's sample account
    wants_to_sign_in = "sign-in" in request.args or request.endpoint == _SIGNING_IN
    if (
        accounts.is_set_up(db())
        or not own_browser.is_asking()
        or (has_accounts and wants_to_sign_in)
    ):
        return render_template("grownups/account/sign_in.html") if has_accounts else not_set_up()
    own_browser.remember()
    address = links.for_another_device(url_for("child.home.show"))
    return render_template(
        "grownups/account/first_start.html",
        address=address,
        qr_code=links.qr_code(address),
        is_out_of_reach=https.is_this_computer(urlsplit(address).hostname),
        has_a_sample_account=has_accounts,
    )


def not_set_up() -> str:
    """In place of a form that needs somebody to have an account."""
    listens_on = current_app.config.get("LISTENS_ON")
    sign_in = url_for("grownups.entry.sign_in", _external=True)
    return render_template(
        "grownups/account/not_set_up.html",
        welcome_page=listens_on and own_browser.welcome_page(*listens_on),
        is_too_late=own_browser.is_too_late(),
        open_minutes=own_browser.OPEN_MINUTES,
        sign_in=https.as_a_link(sign_in, https.ports()),
    )
