"""What a person reads who has opened the server by a name that it does not answer to."""

import re
from html import escape

from starlette.datastructures import Headers
from starlette.responses import HTMLResponse

from passgo.errors import PassgoError
from passgo.locales import LANGUAGES, Wording
from passgo.server.answers import UNCACHED
from passgo.server.statuses import status_of

# It has no style sheet or script, since those would be refused as well.
_PAGE = """<!doctype html>
<html lang="{language}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>passgo</title>
<main><h1>{cause}</h1><p>{for_guests}</p><p>{for_owner}</p></main>
</html>
"""


def refusal_page(error: PassgoError, headers: Headers) -> HTMLResponse:
    wanted = re.findall(r"(?:^|,)\s*([a-z]+)", headers.get("accept-language", "").lower())
    language = next((each for each in wanted if each in LANGUAGES), LANGUAGES[0])
    say = Wording(language).say
    page = _PAGE.format(
        language=language,
        cause=escape(say(f"refusal.{error.code}", error.params)),
        for_guests=escape(say("wrong_name.for_guests")),
        for_owner=escape(say("wrong_name.for_owner")),
    )
    return HTMLResponse(page, status_of(error), UNCACHED)
