"""What the database can answer besides a result. In every case, nothing was changed."""


class StoreUnavailable(Exception):
    """The disk is full, or the database is locked or away. Trying again may work."""


class StoreDamaged(StoreUnavailable):
    """Damage met while in use. Trying again will not work: it needs a restore."""


class Unstorable(Exception):
    """A value that the database cannot hold, such as a huge number or a null character."""


class Unusable(Exception):
    """The database cannot be used until someone acts. The message says what to do."""


class WrongContents(Unusable):
    """It is damaged, or another program's, or from a newer release."""


class TooNew(WrongContents):
    """It is from a newer release."""
