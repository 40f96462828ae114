"""Assembles the server."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime, tzinfo

import anyio
from fastapi import FastAPI
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.routing import BaseRoute
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from skillpilot.access.housekeeping import clean_up
from skillpilot.access.idleness import Idleness
from skillpilot.access.oauth.server import OAuthServer
from skillpilot.coach.runtime.losses import take_stock
from skillpilot.coach.runtime.reloading import Reloader, log_loading
from skillpilot.coach.runtime.service import Coach
from skillpilot.config.deployment import deployment_of
from skillpilot.config.settings import Settings
from skillpilot.curriculum.loader import DEMO_FOLDER, load_catalogue
from skillpilot.curriculum.watching import WatchedFolder
from skillpilot.monitoring.logs import log, report_failure, silence_what_logs_secrets
from skillpilot.serving.cross_origin import CrossOrigin
from skillpilot.serving.peers import PeerLimits
from skillpilot.store.database import Database, DatabaseUnavailable
from skillpilot.store.migrate import open_database
from skillpilot.surfaces.classroom.surface import ClassroomSurface
from skillpilot.surfaces.cockpit.panel.handlers import PanelSurface
from skillpilot.surfaces.cockpit.surface import CockpitSurface
from skillpilot.surfaces.mcp.http import McpSurface
from skillpilot.surfaces.oauth.discovery import discovery_routes
from skillpilot.surfaces.oauth.endpoints import OAuthEndpoints
from skillpilot.surfaces.site.contracts import contract_routes
from skillpilot.surfaces.site.files import file_routes
from skillpilot.surfaces.site.health import Health
from skillpilot.surfaces.site.not_found import not_found
from skillpilot.surfaces.start_code.surface import StartCodeSurface
from skillpilot.surfaces.visible.surface import VisibleSurface

_CLEAN_UP_SECONDS = 3600
_IDLE_ROUND_SECONDS = 60


def create_app(settings: Settings | None = None) -> FastAPI:
    """The ASGI app, with its curricula loaded and its database migrated.

    Without settings, they are read from the environment. The app needs its lifespan to be run, and
    can run it once.
    """
    settings = settings or Settings()
    deployment = deployment_of(settings)
    silence_what_logs_secrets()
    folder = settings.curricula or DEMO_FOLDER
    watched = WatchedFolder(folder) if settings.reload else None
    catalogue = watched.load().catalogue if watched else load_catalogue(folder)
    log_loading("curricula_loaded", catalogue, folder)
    coach = Coach(deployment, catalogue, open_database(deployment.database_url))
    issuers = [
        OAuthServer(host, coach.signer, coach.database) for host in deployment.hosts.values()
    ]
    mcp_surfaces = [McpSurface(coach, issuer, PanelSurface(coach)) for issuer in issuers]
    mcp_routes = [route for surface in mcp_surfaces for route in surface.routes()]
    health = Health(coach, _losses_of(coach))

    def note_losses(outdated: list[str]) -> None:
        health.losses = [*outdated, *_losses_of(coach)]

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            stack.callback(coach.database.close)
            stack.callback(_save_who_came, coach.idleness)
            if watched:
                stack.enter_context(Reloader(coach, watched, note_losses).running())
            for surface in mcp_surfaces:
                await stack.enter_async_context(surface.running())
            chores = await stack.enter_async_context(anyio.create_task_group())
            stack.callback(chores.cancel_scope.cancel)
            chores.start_soon(_keep_clean, coach.database, settings.time_zone)
            chores.start_soon(_keep_deleting_idle, coach.idleness)
            health.surfaces_are_running = True
            yield
            health.surfaces_are_running = False

    routes: list[BaseRoute] = [
        *mcp_routes,
        *VisibleSurface(coach).routes(),
        *StartCodeSurface(coach).routes(),
        *CockpitSurface(coach).routes(),
        *ClassroomSurface(coach).routes(),
        *(route for issuer in issuers for route in OAuthEndpoints(coach, issuer).routes()),
        *(route for issuer in issuers for route in discovery_routes(issuer.host, settings)),
        *health.routes(),
        *contract_routes(deployment),
        *file_routes(coach.library),
    ]
    middleware = [
        Middleware(ProxyHeadersMiddleware, [str(each) for each in settings.trusted_proxies]),
        Middleware(CrossOrigin, deployment.base_url, _origins_by_path(mcp_surfaces)),
        Middleware(PeerLimits, coach.throttle, frozenset(route.path for route in mcp_routes)),
    ]
    # The contracts are published as written, so FastAPI derives no document of its own.
    return FastAPI(
        routes=routes,
        middleware=middleware,
        exception_handlers={404: not_found(deployment)},
        lifespan=lifespan,
        # Its OpenTelemetry spans would carry the paths, and with them IDs and tokens.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        openapi_url=None,
        redirect_slashes=False,
    )


def _origins_by_path(surfaces: list[McpSurface]) -> dict[str, list[str]]:
    """Of two endpoints with the same path on different hosts, the router takes the first."""
    return {
        route.path: each.allowed_origins for each in reversed(surfaces) for route in each.routes()
    }


def _losses_of(coach: Coach) -> list[str]:
    withdrawn = coach.deployment.settings.withdrawn_curricula
    if losses := take_stock(coach.edition.catalogue, coach.database, withdrawn):
        log.warning("curricula_incomplete", losses=losses)
    return losses


async def _keep_clean(database: Database, zone: tzinfo) -> None:
    def once() -> None:
        with database.write(is_long=True) as connection:
            clean_up(connection, datetime.now(UTC))
        database.finish_purges(datetime.now(zone))

    while True:
        try:
            await run_in_threadpool(once)
        except Exception as error:
            report_failure(error, operation="clean_up")
        await run_in_threadpool(database.watch.search_for_damage)
        await anyio.sleep(_CLEAN_UP_SECONDS)


async def _keep_deleting_idle(idleness: Idleness) -> None:
    while True:
        try:
            await run_in_threadpool(idleness.run, datetime.now(UTC))
        except Exception as error:
            report_failure(error, operation="delete_idle")
        if not idleness.is_on:  # With the setting off, one round is enough to forget who was noted.
            return
        await anyio.sleep(_IDLE_ROUND_SECONDS)


def _save_who_came(idleness: Idleness) -> None:
    try:
        idleness.save(datetime.now(UTC))
    except DatabaseUnavailable as error:
        report_failure(error, operation="delete_idle")
