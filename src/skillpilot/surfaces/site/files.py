"""The package's static files, and the curricula's images."""

from collections.abc import Callable
from pathlib import PurePath

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from skillpilot.coach.runtime.library import TICKET_PARAMETER, Library
from skillpilot.curriculum.assets import IMAGE_TYPES, image_type, is_still_there
from skillpilot.serving.binding import bearer_of
from skillpilot.store.database import DatabaseUnavailable

# Python's `mimetypes` asks the system, and a Windows registry may call a script plain text.
_STATIC_TYPES = IMAGE_TYPES | {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
}
# An SVG can hold a script, which must not run with this site's origin.
_IMAGE_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; sandbox",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "cross-origin",
    "Cache-Control": "public, max-age=3600",
}
# A class's pictures are not cached, since the next person at the computer may not be in the class.
_CLASS_IMAGE_HEADERS = _IMAGE_HEADERS | {
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class _Revalidated(StaticFiles):
    """Has browsers revalidate each file, or they could mix the modules of two releases."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update({"Cache-Control": "no-cache", "X-Content-Type-Options": "nosniff"})
        if "Content-Type" in response.headers:
            suffix = PurePath(path).suffix.lower()
            response.headers["Content-Type"] = _STATIC_TYPES.get(suffix, "application/octet-stream")
        return response


def _class_picture(library: Library, url_path: str, ticket: str, key: str | None) -> Response:
    try:
        if key and (renewed := library.renewed(ticket, key)):
            return RedirectResponse(f"?{TICKET_PARAMETER}={renewed}", headers=_CLASS_IMAGE_HEADERS)
        content = library.picture(url_path, ticket)
    except DatabaseUnavailable:
        raise HTTPException(503) from None
    if content is None:
        raise HTTPException(404)
    return Response(content, headers=_CLASS_IMAGE_HEADERS, media_type=image_type(url_path))


def file_routes(library: Library, id_for: Callable[[str], str | None] = str) -> list[BaseRoute]:
    """`id_for` is for a cockpit whose browser holds another key than the learner's ID."""

    def image(request: Request) -> Response:
        url_path = f"/assets/{request.path_params['path']}"
        if ticket := request.query_params.get(TICKET_PARAMETER):
            return _class_picture(library, url_path, ticket, id_for(bearer_of(request)))
        path = library.public.catalogue.assets.get(url_path)
        if not is_still_there(path):
            raise HTTPException(404)
        return FileResponse(
            path, headers=_IMAGE_HEADERS, media_type=IMAGE_TYPES[path.suffix.lower()]
        )

    own = ("skillpilot", "web/static")
    static = _Revalidated(packages=[own, ("skillpilot_generated", "static")])
    return [Route("/assets/{path:path}", image), Mount("/static", static)]
