"""The names that grown-ups type: their own, a group's, and a child's nickname."""

import re
import unicodedata
from collections.abc import Iterable

from kingscorner.language.text import _
from kingscorner.records import Player
from kingscorner.services.errors import Refused

LONGEST = 40
_DIRECTION_OVERRIDES = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
# Unicode does not take these apart into a letter and an accent.
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}  # noqa: RUF001
)

_BLANK = re.compile(r"[\u115f\u1160\u2800\u3164\uffa0\U0001d159]")  # these look like a space
_EMOJI = r"[\u2190-\u2bff\U0001f000-\U0001faff]"
_INVISIBLE = re.compile(
    rf"""(?P<needed>
        [\u0620-\u17b3\u17b6-\u180a\u1810-\u1cff][\u200c\u200d\u180b-\u180f]  # Arabic, Indic...
      | {_EMOJI}[\ufe0e\ufe0f]?(?:\u200d(?={_EMOJI})|[\U000e0020-\U000e007f]+)?  # families, flags
      | [\u3400-\u9fff][\ufe00-\ufe0f\U000e0100-\U000e01ef]  # one form of a Han character
      | \ufe0f\u20e3  # a keycap
    )
    | [\xad\u034f\u061c\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u2060-\u2065\u206a-\u206f]
    | [\ufe00-\ufe0f\ufeff\ufff0-\ufffb\U0001bca0-\U0001bca3\U0001d173-\U0001d17a]
    | [\U000e0000-\U000e0fff]""",
    re.VERBOSE,
)


def clean(typed: str, what: str) -> str:
    """In any script, on one line, with single spaces. `what` is the object of "Please type"."""
    name = visible(typed)
    if not any(unicodedata.category(letter)[0] in "LNPS" for letter in name):
        raise Refused(_("Please type %(what)s.", what=what))
    if len(name) > LONGEST:
        raise Refused(_("Please keep %(what)s to %(most)s characters.", what=what, most=LONGEST))
    if any(map(_cannot_be_shown, name)):
        raise Refused(
            _("Please type %(what)s again: it holds a character that cannot be shown.", what=what)
        )
    return name


def visible(text: str) -> str:
    """Without invisible characters, but for those that shape a script or an emoji."""
    text = _INVISIBLE.sub(r"\g<needed>", _BLANK.sub(" ", text))
    return unicodedata.normalize("NFC", " ".join(text.split()))


def key(name: str) -> str:
    """Two names with the same key are the same name."""
    return exact_key(visible(name))


def exact_key(name: str) -> str:
    """Counts invisible characters, which the stored key of an older account may hold."""
    shown = "".join(letter for letter in " ".join(name.split()) if not _cannot_be_shown(letter))
    return unicodedata.normalize("NFKC", shown).casefold()


def in_order(children: Iterable[Player]) -> list[Player]:
    return sorted(children, key=lambda child: alphabetical(child.nickname or ""))


def alphabetical(name: str) -> tuple[str, str]:
    """A sort key: Émile is between Eli and Emma, and O'Neil between Omar and Oscar."""
    same = key(name)
    letters = unicodedata.normalize("NFKD", same).translate(_PLAIN_LETTERS).replace("-", " ")
    return "".join(each for each in letters if each.isalnum() or each == " "), same


def _cannot_be_shown(letter: str) -> bool:
    is_control = unicodedata.category(letter) in ("Cc", "Cs")
    return is_control or unicodedata.bidirectional(letter) in _DIRECTION_OVERRIDES
