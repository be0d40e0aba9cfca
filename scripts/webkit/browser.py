"""The browser that driver.py drives. WebKit's own MiniBrowser keeps nothing when driven.

It runs in Debian's Python, which has `gi`. Its one argument is the folder of its storage.
"""

import sys
from typing import Any

import gi

gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import Gtk, WebKit2  # noqa: E402


def open_a_window(_session: Any) -> Any:
    view = WebKit2.WebView(web_context=context, is_controlled_by_automation=True)
    window = Gtk.Window(child=view)
    view.connect("close", lambda _view: window.destroy())
    view.connect("decide-policy", save_what_cannot_be_shown)
    window.show_all()
    return view


def save_what_cannot_be_shown(_view: Any, decision: Any, kind: Any) -> bool:
    is_a_file = (
        kind == WebKit2.PolicyDecisionType.RESPONSE and not decision.is_mime_type_supported()
    )
    if is_a_file:
        decision.download()
    return bool(is_a_file)


def choose_a_place(download: Any, name: str) -> bool:
    download.set_destination(f"file://{folder}/{name}")
    return True


def be_driven(_context: Any, session: Any) -> None:
    session.set_application_info(WebKit2.ApplicationInfo())
    session.connect("create-web-view", open_a_window)
    session.connect("will-close", Gtk.main_quit)


folder = sys.argv[1]
storage = WebKit2.WebsiteDataManager(
    base_data_directory=f"{folder}/data", base_cache_directory=f"{folder}/cache"
)
context = WebKit2.WebContext(website_data_manager=storage)
context.set_automation_allowed(True)
context.connect("automation-started", be_driven)
context.connect("download-started", lambda _, it: it.connect("decide-destination", choose_a_place))
Gtk.main()
