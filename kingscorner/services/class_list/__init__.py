"""Class lists as teachers bring them. Nothing here stores anything.

children = read_class_list(upload)
new = [entry.nickname for entry in name_children(children, in_class) if entry.is_new]
"""

from kingscorner.services.class_list.limits import MAX_BYTES, MAX_CHILDREN, MAX_NICKNAME
from kingscorner.services.class_list.names import Child
from kingscorner.services.class_list.nicknames import Entry, name_children
from kingscorner.services.class_list.reader import read_class_list

__all__ = [
    "MAX_BYTES",
    "MAX_CHILDREN",
    "MAX_NICKNAME",
    "Child",
    "Entry",
    "limits",
    "name_children",
    "read_class_list",
]
