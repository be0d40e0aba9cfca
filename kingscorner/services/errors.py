"""What a use case can answer besides its result. Messages are for grown-ups."""


class NotFound(Exception):
    """There is no such thing, or it is someone else's; the two look alike from outside."""


class Refused(Exception):
    """The request makes no sense, and nothing was changed."""


class Outdated(Refused):
    """The request may have made sense when its screen was drawn, but things have changed."""


class TooManyGuesses(Refused):
    """Wrong passwords or codes came too fast, so this one was not even checked."""
