"""A newcomer's one form: her child, and with the child a family and a code for its tablet."""

from kingscorner.records import BadgeColor, Face, Group, GroupKind, Grownup
from kingscorner.services import languages
from kingscorner.services.play import progress
from kingscorner.services.roster import children, groups
from kingscorner.services.tablets import joining
from kingscorner.store.database import Database
from kingscorner.store.people.groups import groups_of


def add_with_a_family(
    db: Database,
    grownup: Grownup,
    nickname: str,
    face: Face | None,
    color: BadgeColor | None,
    *,
    language: str | None,
    plays_cards: bool,
    time_zone: str,
) -> Group:
    """All or nothing. Sent again after Back, it adds a sibling, and no second family."""
    language = languages.checked(language) if language else grownup.language
    with db.writing() as tx:
        hers = (group for group in groups_of(tx, grownup.id) if group.kind is GroupKind.FAMILY)
        family = next(hers, None) or groups.add(tx, grownup, "", GroupKind.FAMILY, time_zone)
        child = children.add(tx, family, nickname, face, color, language=language)
        progress.set_plays_cards(tx, child, plays_cards)
        joining.new_code(tx, family)
    return family
