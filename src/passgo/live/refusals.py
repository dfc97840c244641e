"""A live game's own refusals, by what kind of thing went wrong."""

from passgo.errors import PassgoError
from passgo.protocol.answers import Error


class Refused(PassgoError):
    """The request makes no sense."""


class Unauthorized(Refused):
    """It has no key, or one that is not this game's."""


class Forbidden(Refused):
    """Whoever sent it may not do this."""


class NotFound(Refused):
    """It names something that is not there."""


class Conflict(Refused):
    """It cannot be done as the game now stands."""


class TooMany(Refused):
    """A limit was reached. Its `seconds` say when to try again."""


class Unavailable(Refused):
    """The host cannot store, read or think just now."""


def as_told(error: PassgoError) -> Error:
    return {"code": error.code, "params": error.params, "message": error.message}
