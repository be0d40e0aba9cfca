"""Several devices at one game, each doing what its browser would."""

import re
from urllib.parse import urlsplit

from kingscorner.store.play import games
from kingscorner.teaching import serialization
from kingscorner.teaching.tutor.game import Game
from tests.visitor import Visitor

CARD = re.compile(r"\b(?:[2-9AJQK]|10)[SHDC]\b")


def link_on(page):
    return urlsplit(page.one("a[data-seat-link]")["href"]).path


def visit(app, link, **fields):
    visitor = Visitor(app)
    visitor.submit("form[data-start]", visitor.get(link), **fields)
    return visitor


def poll(device):
    return device.client.get(device.page.find(r'data-watch="(.*?)"')[0])


def catch_up(device):
    """Returns whether there was news."""
    [seen] = device.page.find(r'data-events="(\d+)"')
    if is_behind := poll(device).json["events"] > int(seen):
        device.get(f"{device.page.path}?seen={seen}", headers={"HX-Request": "true"})
    return is_behind


def is_waiting(device):
    return bool(device.page.find('class="table is-waiting'))


def play_a_turn(device):
    catch_up(device)
    while not (is_waiting(device) or device.page.winner):
        device.take_a_step()
    return device.page


def play_it_out(*devices):
    for _ in range(200):
        pages = [play_a_turn(device) for device in devices]
        if all(page.winner for page in pages):
            return
    raise AssertionError("It never ended.")


def stored(db, path):
    with db.reading() as tx:
        return serialization.load(games.find_game(tx, path.split("/")[-1]).state, Game)


def said(page):
    return [step["line"]["text"] for step in page.steps if "line" in step]


def flights(page):
    return [tuple(flight.values()) for step in page.steps for flight in step.get("flights", ())]
