"""The page's files."""

import hashlib
import mimetypes
from http import HTTPStatus
from pathlib import Path

from fastapi import APIRouter, Request, Response

from passgo.server.refusals import NotFound, Unavailable

BUILT = Path(__file__).parent.with_name("static")

# Python's own table only, since the Windows registry often calls a script plain text.
_TYPES = mimetypes.MimeTypes()
_TYPES.add_type("font/woff2", ".woff2")
_TYPES.add_type("text/javascript", ".js")

router = APIRouter(include_in_schema=False)


@router.api_route("/", methods=["GET", "HEAD"])
@router.api_route("/g/{game}", methods=["GET", "HEAD"])
def index(request: Request) -> Response:
    try:
        return static(request, "index.html")
    except NotFound:
        raise Unavailable.of("page_not_built") from None


@router.api_route("/static/{name:path}", methods=["GET", "HEAD"])
def static(request: Request, name: str) -> Response:
    """Tagged by its contents and revalidated at each use, so that an upgrade is never stale."""
    folder: Path = request.app.state.page
    # Looked up among the files there are, so that no name can lead out of the folder.
    files = {path.relative_to(folder).as_posix(): path for path in folder.rglob("[!.]*")}
    try:
        content = files[name].read_bytes()
    except (KeyError, OSError):
        raise NotFound.of("no_such_route") from None
    tag = f'"{hashlib.sha256(content).hexdigest()[:32]}"'
    headers = {"ETag": f"W/{tag}", "Cache-Control": "no-cache"}
    if tag in request.headers.get("if-none-match", ""):
        return Response(status_code=HTTPStatus.NOT_MODIFIED, headers=headers)
    kind = _TYPES.guess_type(name)[0] or "application/octet-stream"
    return Response(content, headers=headers, media_type=kind)
