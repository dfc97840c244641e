"""The server's own refusals, and the HTTP status of every error."""

from http import HTTPStatus

from passgo.errors import IllegalAction, PassgoError


class Refused(PassgoError):
    status = HTTPStatus.BAD_REQUEST


class Unauthorized(Refused):
    status = HTTPStatus.UNAUTHORIZED


class Forbidden(Refused):
    status = HTTPStatus.FORBIDDEN


class NotFound(Refused):
    status = HTTPStatus.NOT_FOUND


class WrongMethod(Refused):
    status = HTTPStatus.METHOD_NOT_ALLOWED


class Conflict(Refused):
    status = HTTPStatus.CONFLICT


class TooLarge(Refused):
    status = HTTPStatus(413)  # Its name differs between versions of Python.


class TooMany(Refused):
    status = HTTPStatus.TOO_MANY_REQUESTS


class TooSlow(Refused):
    status = HTTPStatus.REQUEST_TIMEOUT


class Fault(Refused):
    status = HTTPStatus.INTERNAL_SERVER_ERROR


class Unavailable(Refused):
    status = HTTPStatus.SERVICE_UNAVAILABLE


def status_of(error: PassgoError) -> HTTPStatus:
    if isinstance(error, Refused):
        return error.status
    return HTTPStatus.CONFLICT if isinstance(error, IllegalAction) else HTTPStatus.BAD_REQUEST
