"""Importing what only one of the package's extras installs."""

from importlib import import_module
from types import ModuleType

from passgo.errors.kinds import PassgoError


def require(extra: str, module: str) -> ModuleType:
    """The module, or else an error with the command that installs its extra."""
    try:
        return import_module(module)
    except ModuleNotFoundError as error:
        raise PassgoError.of("missing_extra", extra=extra, module=error.name or module) from error
