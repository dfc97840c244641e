"""One catalogue per language, and the formatter that turns codes into sentences."""

from passgo.locales.wording import LANGUAGES, Wording, catalogue, fill

__all__ = ["LANGUAGES", "Wording", "catalogue", "fill"]
