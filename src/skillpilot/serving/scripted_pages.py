"""The pages that the browser's modules draw: the cockpit and the teacher's page."""

from importlib.resources import files

from starlette.requests import Request
from starlette.responses import HTMLResponse
from starlette.routing import Route

from skillpilot.coach.texts.wording import WORDINGS, Wording
from skillpilot.serving.pages import PAGE_HEADERS

_HEADERS = PAGE_HEADERS | {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types server-html"
    ),
}


def scripted_page(path: str, file_name: str) -> Route:
    html = (files("skillpilot") / "web" / file_name).read_text(encoding="utf-8")

    async def page(request: Request) -> HTMLResponse:
        return HTMLResponse(html, headers=_HEADERS)

    return Route(path, page)


def language_names() -> dict[str, str]:
    return {code: each("cockpit", "language_name") for code, each in WORDINGS.items()}


def cockpit_texts(wording: Wording) -> dict[str, str]:
    links = {f"link_{name}": label for name, label in wording.sections["links"].items()}
    return {**wording.sections["cockpit"], **links}
