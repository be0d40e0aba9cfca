"""A child's badge: an animal in a colored ring, which she can find without reading."""

from collections import Counter
from collections.abc import Sequence
from itertools import product

from kingscorner.language.text import _
from kingscorner.records import CHILD_FACES, BadgeColor, Face, Player
from kingscorner.services.errors import Refused
from kingscorner.speech import labels

BADGES = tuple(product(CHILD_FACES, BadgeColor))


def pick(
    others: Sequence[Player], face: Face | None = None, color: BadgeColor | None = None
) -> tuple[Face, BadgeColor]:
    """Fills in what was not asked for, as unlike the others' badges as it can.

    Badges repeat only in a group that has used every one.
    """
    if face not in (None, *CHILD_FACES):
        raise Refused(_("That animal plays against the children. Please choose another."))
    worn = Counter((other.face, other.color) for other in others)
    faces, colors = Counter(o.face for o in others), Counter(o.color for o in others)
    wanted = [badge for badge in BADGES if face in (None, badge[0]) and color in (None, badge[1])]
    best = min(wanted, key=lambda badge: (worn[badge], faces[badge[0]], colors[badge[1]]))
    if worn[best] and len(worn) < len(BADGES):
        taken = labels.badge(best[1], best[0])
        raise Refused(
            _("Another child is the %(badge)s. Please choose another badge.", badge=taken)
        )
    return best
