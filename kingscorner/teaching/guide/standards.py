"""The standards that the guide names, in our own words. Check a new one against its published text.

A day names one only if its activity has the children do that very thing. The Common Core has no
counting backward and no "one less" in kindergarten, so those are named by Texas's codes.
"""

from typing import NamedTuple

from kingscorner.language.text import _

COMMON_CORE, TEXAS = _("Common Core"), _("Texas")


class Standard(NamedTuple):
    source: str
    code: str
    practice: str  # the part of it that the unit practices


STANDARDS = {
    standard.code: standard
    for standard in (
        Standard(
            COMMON_CORE, "K.CC.B.4a", _("Saying one number, in order, for each thing counted")
        ),
        Standard(COMMON_CORE, "K.CC.B.4b", _("Knowing that the last number said is how many")),
        Standard(
            COMMON_CORE, "K.CC.B.5", _("Counting things, or counting some out (here, up to 10)")
        ),
        Standard(COMMON_CORE, "K.CC.C.6", _("Telling which of two groups has more")),
        Standard(COMMON_CORE, "K.CC.C.7", _("Comparing two written numerals up to 10")),
        Standard(
            COMMON_CORE, "K.OA.A.1", _("Showing subtraction with things (here, taking one away)")
        ),
        Standard(COMMON_CORE, "K.MD.B.3", _("Sorting things into groups, and counting each group")),
        Standard(COMMON_CORE, "MP3", _("Giving a reason, and judging someone else’s")),
        Standard(TEXAS, "K.2A", _("Counting backward (here, only from 10)")),
        Standard(TEXAS, "K.2F", _("Naming the number that is one less (here, within 10)")),
    )
}
