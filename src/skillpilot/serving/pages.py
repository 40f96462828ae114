"""HTML that the server renders itself."""

from jinja2 import Environment, PackageLoader, StrictUndefined
from starlette.requests import Request
from starlette.responses import HTMLResponse

from skillpilot.coach.texts.wording import Wording, wording_for
from skillpilot.config.deployment import Deployment
from skillpilot.serving.problems import PRIVATE_HEADERS

PAGE_HEADERS = PRIVATE_HEADERS | {"Referrer-Policy": "no-referrer"}
# No `form-action`: browsers apply it to every redirect after a form, the host's callback included.
_HEADERS = PAGE_HEADERS | {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'self'; img-src 'self'; "
        "base-uri 'none'; frame-ancestors 'none'"
    ),
}
_TEMPLATES = Environment(
    loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined
)
_TEMPLATES.policies["json.dumps_kwargs"] = {}  # An example keeps the order of its fields.


def wording_of(request: Request) -> Wording:
    """The start page's language, which `language-cookie.js` notes, or else the browser's."""
    return wording_for(request.cookies.get("language"), request.headers.get("accept-language"))


def page(
    name: str, deployment: Deployment, wording: Wording, status: int = 200, **values: object
) -> HTMLResponse:
    template = _TEMPLATES.get_template(f"{name}.html")
    html = template.render(values, say=wording, links=deployment.operator_links())
    return HTMLResponse(html, status, _HEADERS)
