"""Serves a generated route table. No route is declared anywhere else."""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, Protocol, TypeVar

from starlette import routing
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from skillpilot.coach.wording import Wording
from skillpilot.limits import MAX_BODY_BYTES
from skillpilot.serving.inputs import BodyTooLarge, InputSchema, parse_json, read_body
from skillpilot_generated.wire import Json, Route, WireModel

HandlersT = TypeVar("HandlersT")
PRIVATE_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}


@dataclass(frozen=True)
class Operation:
    """A route with its schemas compiled."""

    route: Route[Any]
    parameters: InputSchema
    body: InputSchema | None


@dataclass
class Call:
    request: Request
    operation: Operation
    wording: Wording
    raw_body: bytes | BodyTooLarge = b""

    @property
    def route(self) -> Route[Any]:
        return self.operation.route

    @property
    def bearer(self) -> str:
        return bearer_of(self.request)

    @cached_property
    def inputs(self) -> tuple[Json, Json]:
        """The parameters and the body. Raises unless both satisfy the contract."""
        if isinstance(self.raw_body, BodyTooLarge):
            raise self.raw_body
        parameters = {**self.request.query_params, **self.request.path_params}
        self.operation.parameters.check(parameters)
        if self.operation.body is None:
            return parameters, {}
        body = parse_json(self.raw_body) if self.raw_body else {}
        self.operation.body.check(body)
        return parameters, body


class Surface(Protocol):
    """What a surface adds to its handlers."""

    def wording(self, request: Request) -> Wording: ...

    def enter(self, call: Call) -> AbstractContextManager[Any]:
        """Identifies the caller that the handler gets. The response is built inside the block."""

    def explain(self, error: Exception, call: Call) -> tuple[int, WireModel]: ...

    def serialize(self, model: WireModel) -> str: ...


def bearer_of(request: Request) -> str:
    scheme, _, credential = request.headers.get("authorization", "").partition(" ")
    return credential.strip() if scheme.lower() == "bearer" else ""


def bind(
    routes: Sequence[Route[HandlersT]], document: Json, handlers: HandlersT, surface: Surface
) -> list[routing.Route]:
    by_path: dict[str, dict[str, Operation]] = {}
    for route in routes:
        by_path.setdefault(route.path, {})[route.method] = _compile(route, document)
    return [
        routing.Route(path, _Endpoint(methods, handlers, surface).respond, methods=list(methods))
        for path, methods in by_path.items()
    ]


def _compile(route: Route[Any], document: Json) -> Operation:
    body = None
    if route.body_schema:
        components = {"schemas": document["components"]["schemas"]}
        body = InputSchema(
            {"components": components, "$ref": f"#/components/schemas/{route.body_schema}"}
        )
    return Operation(route, InputSchema(route.parameters), body)


@dataclass(frozen=True)
class _Endpoint(Generic[HandlersT]):
    methods: Mapping[str, Operation]
    handlers: HandlersT
    surface: Surface

    async def respond(self, request: Request) -> Response:
        operation = self.methods["GET" if request.method == "HEAD" else request.method]
        call = Call(request, operation, self.surface.wording(request))
        try:
            call.raw_body = await read_body(request, call.route.max_body_bytes or MAX_BODY_BYTES)
        except BodyTooLarge as error:
            call.raw_body = error
        except ClientDisconnect:
            return Response(status_code=400)
        status, content = await run_in_threadpool(self._answer, call)
        challenge = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
        return Response(content, status, PRIVATE_HEADERS | challenge, "application/json")

    def _answer(self, call: Call) -> tuple[int, str]:
        route, surface = call.route, self.surface
        try:
            with surface.enter(call) if route.has_caller else nullcontext() as caller:
                return 200, surface.serialize(route.invoke(self.handlers, caller, *call.inputs))
        except Exception as error:
            status, model = surface.explain(error, call)
            return status, surface.serialize(model)
