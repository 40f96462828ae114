"""The metadata from which a host learns how to sign in."""

from functools import partial

from starlette.responses import PlainTextResponse
from starlette.routing import Route

from skillpilot.access.oauth.client import GRANT_TYPES, supported_scopes
from skillpilot.config.deployment import HostApp
from skillpilot.config.providers import Provider
from skillpilot.config.settings import Settings
from skillpilot.serving.public import publish
from skillpilot_generated.wire import Json


def discovery_routes(host: HostApp, settings: Settings) -> list[Route]:
    issuer_path = host.profile.issuer_path
    resource_paths = [
        host.metadata_path,
        f"{host.profile.internal_path}/protected-resource-metadata",
    ]
    if host.provider is Provider.OPENAI:
        resource_paths.append("/.well-known/oauth-protected-resource")  # ChatGPT probes it.
    # The root server document is left out: it could describe only one of the issuers.
    server_paths = [
        f"/.well-known/oauth-authorization-server{issuer_path}",
        f"/.well-known/openid-configuration{issuer_path}",
        f"{issuer_path}/.well-known/openid-configuration",
    ]
    return [
        *(publish(path, partial(_resource_metadata, host)) for path in resource_paths),
        *(publish(path, partial(_server_metadata, host)) for path in server_paths),
        *_domain_challenge(host, settings),
    ]


def _domain_challenge(host: HostApp, settings: Settings) -> list[Route]:
    """OpenAI fetches this token to check that whoever submits the app controls its host."""
    token = settings.openai_coach_v1_openai_apps_challenge
    if host.provider is not Provider.OPENAI or not token:
        return []

    async def respond(request: object) -> PlainTextResponse:
        return PlainTextResponse(token)

    folders = ("/.well-known", host.profile.internal_path)
    return [Route(f"{folder}/openai-apps-challenge", respond) for folder in folders]


def _resource_metadata(host: HostApp) -> Json:
    return {
        "resource": host.mcp_url,
        "authorization_servers": [host.issuer],
        "scopes_supported": [host.read_scope, host.write_scope],
        "bearer_methods_supported": ["header"],
    }


def _server_metadata(host: HostApp) -> Json:
    methods = host.profile.client_auth_methods
    self_service = {
        "registration_endpoint": f"{host.issuer}/oauth2/register",
        "client_id_metadata_document_supported": True,
    }
    return {
        "issuer": host.issuer,
        "authorization_endpoint": f"{host.issuer}/oauth2/authorize",
        "token_endpoint": f"{host.issuer}/oauth2/token",
        "revocation_endpoint": f"{host.issuer}/oauth2/revoke",
        "introspection_endpoint": f"{host.issuer}/oauth2/introspect",
        "response_types_supported": ["code"],
        "grant_types_supported": GRANT_TYPES,
        "token_endpoint_auth_methods_supported": methods,
        "revocation_endpoint_auth_methods_supported": methods,
        "introspection_endpoint_auth_methods_supported": methods,
        "code_challenge_methods_supported": ["S256"],
        "scopes_supported": supported_scopes(host),
        "authorization_response_iss_parameter_supported": True,
        **(self_service if host.is_open else {}),
    }
