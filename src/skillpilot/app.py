"""Assembles the server."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from fastapi import FastAPI
from starlette.routing import BaseRoute

from skillpilot.access.oauth.server import OAuthServer
from skillpilot.coach.service import Coach
from skillpilot.curriculum.catalogue import Catalogue
from skillpilot.curriculum.diagnostics import Severity
from skillpilot.curriculum.loader import DEMO_FOLDER, load_catalogue
from skillpilot.deployment import deployment_of
from skillpilot.logs import log, silence_access_log
from skillpilot.settings import Settings
from skillpilot.store.migrate import open_database
from skillpilot.surfaces.cockpit.surface import CockpitSurface
from skillpilot.surfaces.mcp.server import McpSurface
from skillpilot.surfaces.oauth.discovery import discovery_routes
from skillpilot.surfaces.oauth.endpoints import OAuthEndpoints
from skillpilot.surfaces.site.contracts import contract_routes
from skillpilot.surfaces.site.files import file_routes
from skillpilot.surfaces.site.health import health_routes
from skillpilot.surfaces.start_code.surface import StartCodeSurface
from skillpilot.surfaces.visible.surface import VisibleSurface


def create_app(settings: Settings | None = None) -> FastAPI:
    """The ASGI app, with its curricula loaded and its database migrated.

    Without settings, they are read from the environment. The app needs its lifespan to be run, and
    can run it once.
    """
    deployment = deployment_of(settings or Settings())
    silence_access_log()
    catalogue = _load_curricula(deployment.settings)
    coach = Coach(deployment, catalogue, open_database(deployment.database_url))
    issuers = [
        OAuthServer(host, coach.signer, coach.database) for host in deployment.hosts.values()
    ]
    mcp_surfaces = [McpSurface(coach, issuer) for issuer in issuers]

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            stack.callback(coach.database.close)
            for surface in mcp_surfaces:
                await stack.enter_async_context(surface.running())
            yield

    routes: list[BaseRoute] = [
        *(route for surface in mcp_surfaces for route in surface.routes()),
        *VisibleSurface(coach).routes(),
        *StartCodeSurface(coach).routes(),
        *CockpitSurface(coach).routes(),
        *(route for issuer in issuers for route in OAuthEndpoints(deployment, issuer).routes()),
        *(route for issuer in issuers for route in discovery_routes(issuer.host)),
        *health_routes(coach),
        *contract_routes(deployment),
        *file_routes(catalogue.assets),
    ]
    # The contracts are published as written, so FastAPI derives no document of its own.
    return FastAPI(routes=routes, lifespan=lifespan, openapi_url=None, redirect_slashes=False)


def _load_curricula(settings: Settings) -> Catalogue:
    catalogue = load_catalogue(settings.curricula or DEMO_FOLDER)
    errors = [each for each in catalogue.findings if each.fault.severity is Severity.ERROR]
    for each in errors:
        log.error("curriculum_error", file=each.file, pointer=each.pointer, cause=each.message)
    warnings = len(catalogue.findings) - len(errors)
    log.info(
        "curricula_loaded",
        curricula=len(catalogue.curricula),
        errors=len(errors),
        warnings=warnings,
    )
    return catalogue
