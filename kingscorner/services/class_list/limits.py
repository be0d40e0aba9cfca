"""How much a class list may hold."""

from kingscorner.services.names import LONGEST

_MB = 1024 * 1024

MAX_BYTES = _MB
MAX_UNPACKED_BYTES = 20 * _MB
MAX_CHILDREN = 200
MAX_NICKNAME = LONGEST
MAX_ROWS = 10 * MAX_CHILDREN  # an export may have a row for each parent, too
MAX_COLUMNS = 200  # later ones are not looked at

TOO_BIG = "This list is larger than 1 MB. Save only the names of one class, or paste them."
TOO_MANY = f"This list has more than {MAX_CHILDREN} children. Import one class at a time."
TOO_LONG = (
    f"This list has more than {MAX_ROWS:,} rows, and a class has at most {MAX_CHILDREN} children. "
    "Import one class at a time."
)
