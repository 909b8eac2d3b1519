"""The one exception for input that we refuse, as opposed to a fault of our own."""


class BadInputError(ValueError):
    """A move, address, replay or save that cannot be used. The message names the cause."""
