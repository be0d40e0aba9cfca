"""A sample family and class. Their children are simulated, and really play through the tutor."""

from dataclasses import dataclass, replace
from datetime import timedelta
from random import Random

from kingscorner.game.cards import Rank
from kingscorner.game.rules import Variant
from kingscorner.records import Group, GroupKind, Grownup, Player
from kingscorner.services import active_time, clock
from kingscorner.services.play import card_styles, progress
from kingscorner.services.roster import children
from kingscorner.store.database import Database, Transaction
from kingscorner.store.people import groups, players
from kingscorner.teaching.progress.record import Record
from kingscorner.teaching.simulation.career import Career
from kingscorner.teaching.simulation.pupils import GlowFollower, Pupil, Tapper
from scripts.samples import simulated_play, unit

TIME_ZONE = "UTC"
WEEKS = 3


@dataclass(frozen=True)
class Story:
    """A simulated child: how she plays once she has settled in, and how often."""

    nickname: str
    pupil: Tapper
    days_a_week: float = 2
    weeks: int = WEEKS
    early_slips: float = 0.15  # on top of her usual ones
    early_waits: float = 0.6  # for the glow
    game: Variant | None = None  # fixed by her grown-up

    def pupil_after(self, share_of_the_weeks: float) -> Tapper:
        """At first she slips more, and leans on glows and hints."""
        if not isinstance(self.pupil, Pupil):
            return self.pupil
        new = max(0, 1 - 1.4 * share_of_the_weeks)
        slips, asks = self.pupil.slips + self.early_slips * new, 0.03 + 0.2 * new
        return replace(self.pupil, slips=slips, asks=asks, waits=self.early_waits * new)


_STEADY, _COUNTS_UP, _CLASHES = Pupil(slips=0.03), Pupil(counts_up=0.5), Pupil(ignores_color=1)
_HASTY = Pupil(stops_early=0.5)

FAMILY = (
    Story("Maya", Pupil(slips=0.02, weak_step=Rank.SEVEN), 5, weeks=6, early_waits=0),
    Story("Theo", _COUNTS_UP, days_a_week=3),
    Story("Pip", _STEADY, days_a_week=3, weeks=1, early_slips=0, early_waits=0),
)
CLASS = (
    Story("Amara", _STEADY, days_a_week=4, weeks=3, early_slips=0.45, game=Variant.EASY),
    *(Story(name, _STEADY) for name in ("Ben", "Chloé", "Dev", "Elif", "Finn", "Gus")),
    *(Story(name, _COUNTS_UP) for name in ("Hana", "Idris", "Jun", "Kofi")),
    *(Story(name, _CLASHES) for name in ("Lucía", "Milo", "Nia")),
    *(Story(name, _HASTY) for name in ("Omar", "Priya", "Quinn", "Rosa")),
    *(Story(name, Pupil(weak_step=Rank.FOUR), days_a_week=3) for name in ("Sami", "Tess")),
    Story("Uma", GlowFollower(is_patient=False)),
    Story("Vik", Pupil(counts_up=0.8), days_a_week=4),
    Story("Wren", GlowFollower()),
    Story("Zoë", _STEADY, weeks=1),
)
_NAMES = {GroupKind.FAMILY: "Maya, Theo & Pip", GroupKind.CLASS: "1B"}  # alike in every language


def add_group(db: Database, grownup: Grownup, kind: GroupKind, rng: Random) -> Group:
    """Never into real data: it holds the write lock for seconds."""
    stories = CLASS if kind is GroupKind.CLASS else FAMILY
    with db.writing() as tx:
        group = groups.add_group(tx, _NAMES[kind], kind, TIME_ZONE, True, clock.now())
        groups.add_member(tx, group.id, grownup.id)
        for story in stories:
            add_child(tx, group, story, rng)
        if kind is GroupKind.CLASS:
            unit.teach(tx, group, {x.nickname: x.pupil for x in stories}, rng)
    return group


def add_child(tx: Transaction, group: Group, story: Story, rng: Random) -> Player:
    """She follows the big button, a few steps a day, on days up to yesterday."""
    child = children.add(tx, group, story.nickname)
    assert child.face
    career = Career(rng, child.face)
    if story.game:
        career.record = Record(story.game, game_is_fixed=True)
        players.save_profile(tx, child := replace(child, variant_is_fixed=True))
    today, days = active_time.day_of(clock.now(), group.time_zone), 7 * story.weeks
    days_played = sorted(rng.sample(range(days), round(story.days_a_week * story.weeks)))
    for number, day in enumerate(days_played, 1):
        pupil = story.pupil_after(day / days)
        now = active_time.midnight(today - timedelta(days - day), group.time_zone)
        now += rng.randint(14 * 3600, 18 * 3600)
        for _ in range(rng.randint(2, 4)):
            played = simulated_play.keep(tx, [child], career.follow(pupil), now, rng)
            now = played.ended_at + rng.randint(10, 40)
        if number % 7 == 0:  # before the tries that won them are too old to be read
            progress.keep_her_gains(tx, child.id)
    players.save_learning(
        tx, replace(child, variant=career.record.game, fading=career.fading, dials=career.dials)
    )
    card_styles.follow_her_lessons(tx, child)
    return child
