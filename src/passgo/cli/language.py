"""The language that a command speaks: the one asked for, or else the locale's."""

import ctypes
import locale
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from passgo.editions.checking import bad_edition
from passgo.errors import InvalidSetup
from passgo.errors.choices import not_a_choice
from passgo.files.names import look_up
from passgo.locales import LANGUAGES, Wording


def language_of(asked: str | None) -> str:
    """`asked` is `sv`, or a locale's name such as `sv_SE.UTF-8`."""
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = asked or next(filter(None, settings), "") or _display_language()
    known = look_up(name.replace("-", "_").partition("_")[0].partition(".")[0], LANGUAGES)
    if asked and known is None:
        raise not_a_choice("--language", asked, LANGUAGES)
    return known or LANGUAGES[0]


def _display_language() -> str:
    """Windows sets none of those variables."""
    if sys.platform == "win32":
        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return ""


@contextmanager
def speaking(asked: str | None) -> Iterator[Wording]:
    """The language's words. A file or an edition that is refused meanwhile is refused in them."""
    words = Wording(language_of(asked))
    try:
        yield words
    except InvalidSetup as error:
        if error.code != "bad_edition":
            raise InvalidSetup.of(error.code, words, **error.params) from None
        raise bad_edition(error.params["file"], error.params["faults"], words) from None
