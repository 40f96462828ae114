"""The start page, and what it is told about the deployment."""

from importlib.resources import files

from starlette.requests import Request
from starlette.responses import HTMLResponse

from skillpilot.coach.wording import WORDINGS, Wording
from skillpilot.config.deployment import Deployment
from skillpilot.surfaces.cockpit.chat_apps import chat_apps
from skillpilot_generated.cockpit_v1 import models as m

_HTML = (files("skillpilot") / "web" / "index.html").read_text(encoding="utf-8")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'; trusted-types server-html"
    ),
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


async def start_page(request: Request) -> HTMLResponse:
    return HTMLResponse(_HTML, headers=_HEADERS)


def site_of(deployment: Deployment, wording: Wording) -> m.Site:
    links = {f"link_{name}": label for name, label in wording.sections["links"].items()}
    return m.Site(
        language=wording.language,
        languages={code: each("cockpit", "language_name") for code, each in WORDINGS.items()},
        texts={**wording.sections["cockpit"], **links},
        variant=deployment.settings.coach_variant,
        is_loopback=deployment.is_loopback,
        hosts=[
            m.ChatHost(provider=host.provider, name=host.profile.name, app_url=host.app_url)
            for host in deployment.hosts.values()
            if not host.is_open
        ],
        chat_apps=chat_apps(deployment, wording),
        links=deployment.operator_links(),
    )
