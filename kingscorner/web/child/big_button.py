"""The big button, on home and on every ending: where it leads, and what Owl says of that."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from flask import request, url_for

from kingscorner.game.rules import Variant
from kingscorner.language.text import _, pgettext
from kingscorner.records import ROUNDS, SavedGame
from kingscorner.services.play.home import Home, open_home
from kingscorner.services.play.picked import Destination, FetchAPartner
from kingscorner.speech import labels
from kingscorner.speech.lines import classroom, company, menus, real_cards
from kingscorner.speech.lines.chains import ABOUT_CHAINS
from kingscorner.speech.lines.home import A_CROWN_BY_PLAY, CROWNS_BY_PLAY
from kingscorner.teaching import tasks
from kingscorner.teaching.directions import Direction
from kingscorner.teaching.progress import greetings
from kingscorner.teaching.progress.path import LastGame, NextRound, Practice
from kingscorner.teaching.progress.variety import Chains, Review, Visit
from kingscorner.teaching.puzzles import chains
from kingscorner.teaching.puzzles.lessons import Lesson
from kingscorner.teaching.puzzles.walkthrough import known_before
from kingscorner.teaching.scenes.scene import AnyScene
from kingscorner.teaching.steps import Step
from kingscorner.teaching.tutor.game import BOT_FACE
from kingscorner.web.child.castle import news as castle_news
from kingscorner.web.child.stones import Stones, stones_of
from kingscorner.web.context import db, tablet

_PLAY = {
    Variant.LITTLE: _("Play the little game"),
    Variant.EASY: _("Play the easy game"),
    Variant.FULL: _("Play the full game"),
}


@dataclass(frozen=True)
class Way:
    """A link, or else a choice in one of the forms of child/ways.html."""

    href: str = ""
    choice: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class BigButton:
    way: Way
    label: str
    picture: str  # its tag
    lines: tuple[str, ...]
    castle: castle_news.News | None = None  # shown beside it, on an ending
    crowns: Sequence[str] = ()  # likewise, those that her play has just won
    visit: Visit | None = None  # to which it is a friend's invitation
    stones: Stones | None = None
    is_quiet: bool = False  # her sitting is over, so a flag is the big button

    @property
    def steps(self) -> list[Step]:
        return [Step(line) for line in self.lines if line]


def big_button(home: Home) -> BigButton:
    step = home.next_step
    if home.direction is Direction.CALL:
        way = Way(url_for("child.station.call"))
        return BigButton(
            way, _("Call the next child"), "icons/person", (classroom.YOUR_TURN_IS_OVER,)
        )
    if home.direction is Direction.REST:
        return BigButton(
            Way(url_for("child.who.rest")),
            pgettext("stop playing", "Rest"),
            "secrets/moon",
            (menus.ENOUGH_FOR_TODAY,),
        )
    if home.assigned:
        task = home.assigned.task
        way = Way(choice={"form": "assigned", "name": "task", "value": task.id})
        line = menus.FROM_YOUR_TEACHER if home.assigned.is_from_a_teacher else menus.FROM_HOME
        return BigButton(way, task.title, task.picture, (line,))
    match step:
        case SavedGame() if step.kind in ROUNDS:
            picture = tasks.of_a_topic(step.topic).picture
            return BigButton(
                Way(address_of(step)), _("Go on with your puzzle"), picture, (menus.RESUME_LESSON,)
            )
        case SavedGame() if home.is_awaited:
            way, label = Way(address_of(step)), _("Join the game")
            return BigButton(way, label, "icons/pair", (company.A_GAME_WAITS,))
        case SavedGame():
            return BigButton(
                Way(address_of(step)),
                _("Go on with your game"),
                f"games/{step.topic}",
                (menus.RESUME,),
            )
        case Lesson():
            lines: tuple[str, ...] = (step.invitation, menus.NEXT_LESSON)
            return BigButton(
                _into_a_round(step),
                _("Lesson: %(title)s", title=step.title),
                f"lessons/{step.id}",
                lines,
            )
        case Practice():
            return BigButton(
                _into_a_round(step), _("Practice"), "icons/practice", (menus.NEXT_PRACTICE,)
            )
        case Review():
            label, lines = _("Review: %(title)s", title=step.lesson.title), (menus.NEXT_REVIEW,)
            return BigButton(_into_a_round(step), label, f"lessons/{step.id}", lines)
        case Chains():
            lines = (ABOUT_CHAINS, menus.TAP_THE_BIG_BUTTON)
            return BigButton(_into_a_round(step), chains.TITLE, chains.PICTURE, lines)
        case Visit():
            return _to_a_visit(step)
        case LastGame():
            way, lines = Way(choice={"form": "last-game"}), (real_cards.ABOUT_THE_LAST_GAME,)
            return BigButton(way, _("Play the big game"), "lessons/last-game", lines)
    line = menus.NEXT_GAME_OF(game=step) if step in home.played else menus.NEW_GAME
    return BigButton(into_a_game(home, step), _PLAY[step], f"games/{step}", (line,))


def at_an_ending(
    scene: AnyScene, instead: Step | None = None, *, may_part: bool = True
) -> tuple[BigButton, AnyScene]:
    """The button, and the scene with Owl's word about it, or about the ending's own `instead`."""
    home = open_home(db(), tablet())
    button, news = replace(big_button(home), stones=stones_of(home)), []
    hop = []
    # The button leads past her home, so an ending shows what it has brought.
    if home.last_finished in (request.view_args or {}).values():
        if home.sitting.finished and home.sitting.finished[-1].id == home.last_finished:
            hop = greetings.on_a_stone(home.sitting)
        castle = castle_news.on_an_ending(home)
        button, news = replace(button, castle=castle, crowns=home.just_proved), castle.steps
        if castle.arrival:  # she has heard the rest
            scene, hop = replace(scene, steps=[]), []
        elif crowns := home.just_proved:
            line = CROWNS_BY_PLAY if crowns[1:] else A_CROWN_BY_PLAY
            news = [Step(line, spots=("crown",)), *news]
    if home.is_time_for_goodbye and may_part:
        flag = greetings.to_the_flag(home.sitting)
        return replace(button, is_quiet=True), closing_with(scene, [*hop, *news, flag])
    return button, closing_with(scene, [*hop, *news, *([instead] if instead else button.steps)])


def closing_with(scene: AnyScene, steps: list[Step]) -> AnyScene:
    return replace(scene, steps=[*scene.steps, *steps], idle_prompts=steps[-1:])


def into_a_game(home: Home, variant: Variant) -> Way:
    """A game that is new to her begins with its rules, or with those that are new."""
    if variant in home.played:
        return Way(choice={"form": "deal", "name": "rules", "value": variant})
    return Way(url_for("child.rules.show", rules=variant, after=known_before(variant, home.played)))


def _to_a_visit(visit: Visit) -> BigButton:
    friend = BOT_FACE[visit.bot]
    way = Way(choice={"form": "visit", "name": "opponents", "value": visit.bot})
    name = labels.word(friend)
    label = {
        Variant.LITTLE: _("Play the little game with %(name)s", name=name),
        Variant.EASY: _("Play the easy game with %(name)s", name=name),
        Variant.FULL: _("Play the full game with %(name)s", name=name),
    }[visit.game]
    lines = (menus.COME_AND_PLAY(bot=friend), menus.TAP_THE_BIG_BUTTON)
    return BigButton(way, label, friend, lines, visit=visit)


def _into_a_round(puzzles: NextRound) -> Way:
    return Way(choice={"form": "lesson", "name": "lesson", "value": puzzles.id})


def address_of(place: SavedGame | Destination) -> str:
    if place is None:
        return url_for("child.home.show")
    if isinstance(place, FetchAPartner):
        fields: dict[str, Any] = {"rules": place.game, "with": place.partner_id}
        return url_for("child.together.fetch", **fields)
    if place.kind in ROUNDS:
        return url_for("child.learn.show", round_id=place.id)
    return url_for("child.play.show", game_id=place.id)
