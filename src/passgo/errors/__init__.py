"""The errors that passgo raises on purpose."""

from passgo.errors.kinds import IllegalAction, InvalidSetup, PassgoError, shown

__all__ = ["IllegalAction", "InvalidSetup", "PassgoError", "shown"]
