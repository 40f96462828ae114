"""What a person sees of an authorization request."""

from urllib.parse import urlsplit

from starlette.requests import Request
from starlette.responses import Response

from skillpilot.access.oauth.callbacks import Destination, destination_of
from skillpilot.access.oauth.core import Reply
from skillpilot.access.oauth.documents import names_a_document
from skillpilot.access.oauth.server import Consent
from skillpilot.config.deployment import Deployment
from skillpilot.serving.pages import page, wording_of


def consent_page(request: Request, deployment: Deployment, consent: Consent) -> Response:
    client, host = consent.client, consent.client.host
    permissions = {host.read_scope: "read", host.write_scope: "write"}
    callback = consent.parameters["redirect_uri"]
    destination, parts = destination_of(callback) or Destination.WEBSITE, urlsplit(callback)
    is_described = host.is_open and names_a_document(client.client_id)
    return page(
        "consent",
        deployment,
        wording_of(request),
        app=client.name,
        is_open=host.is_open,
        publisher=urlsplit(client.client_id).hostname if is_described else None,
        permissions=[permissions[scope] for scope in consent.scopes if scope in permissions],
        destination=destination,
        place=callback if destination is Destination.INSTALLED_APP else parts.netloc,
        action=request.url.path,
        parameters=consent.parameters,
    )


def failure_page(request: Request, deployment: Deployment, reply: Reply) -> Response:
    """The callback cannot be trusted with this error, so a person reads it here."""
    response = page(
        "consent_failed",
        deployment,
        wording_of(request),
        reply.status,
        error=reply.body,
        is_temporary=reply.status == 429 or reply.status >= 500,
    )
    response.headers.update({name: value for name, value in reply.headers if name == "Retry-After"})
    return response
