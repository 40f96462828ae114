"""The package's static files, and the curricula's images."""

from importlib.resources import files
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from skillpilot.curriculum.assets import IMAGE_TYPES, Assets

# An SVG can hold a script, which must not run with this site's origin.
_IMAGE_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; sandbox",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "cross-origin",
    "Cache-Control": "public, max-age=3600",
}


class _Revalidated(StaticFiles):
    """Otherwise a browser could mix the modules of two releases."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update({"Cache-Control": "no-cache", "X-Content-Type-Options": "nosniff"})
        return response


def file_routes(assets: Assets) -> list[BaseRoute]:
    def image(request: Request) -> Response:
        path = assets.get(f"/assets/{request.path_params['path']}")
        # Resolved again, in case the file has become a link since the start.
        if not isinstance(path, Path) or not path.is_file() or path.resolve() != path:
            raise HTTPException(404)
        return FileResponse(
            path, headers=_IMAGE_HEADERS, media_type=IMAGE_TYPES[path.suffix.lower()]
        )

    static = _Revalidated(directory=str(files("skillpilot") / "web" / "static"))
    return [Route("/assets/{path:path}", image), Mount("/static", static)]
