"""Serves the route table that is generated from a contract."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar, Generic, Protocol, TypeVar
from urllib.parse import quote

from pydantic import ValidationError
from starlette import routing
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from skillpilot.access.permits import Permit, UnknownLearner
from skillpilot.access.throttle import Limit, Throttled
from skillpilot.bounds.limits import MAX_BODY_BYTES
from skillpilot.coach.runtime.service import Coach
from skillpilot.coach.texts.wording import Wording
from skillpilot.monitoring.metrics import OK, record_call
from skillpilot.serving.bulk import Spool, body_limit, in_turn, is_bulk, spool_body
from skillpilot.serving.inputs import (
    Complaint,
    InputSchema,
    InvalidInput,
    parse_json,
    read_body,
)
from skillpilot.serving.peers import throttled_response
from skillpilot.serving.problems import PRIVATE_HEADERS, Denied, Problem, problem_of
from skillpilot.serving.quotas import count_if_guessed, within
from skillpilot.serving.threads import run
from skillpilot_generated.wire import Download, HttpError, Json, Route, WireModel, require_handlers

HandlersT = TypeVar("HandlersT")


@dataclass(frozen=True)
class Operation:
    """A route with its schemas compiled."""

    route: Route[Any]
    parameters: InputSchema
    body: InputSchema | None
    quotas: Sequence[Limit]


@dataclass
class Call:
    request: Request
    operation: Operation
    wording: Wording
    raw_body: bytes | Spool | Exception
    session: Permit | Exception | None = None
    """The result of the session's lookup, kept so that the rate limit counts it once."""
    response: Response | None = None
    """This is set if the handler gives a file, and not a model to serialize."""
    _inputs: tuple[Json, Json] | None = None

    @property
    def route(self) -> Route[Any]:
        return self.operation.route

    @property
    def bearer(self) -> str:
        return bearer_of(self.request)

    @property
    def body_size(self) -> int:
        if isinstance(self.raw_body, Exception):
            return 0
        return self.raw_body.size if isinstance(self.raw_body, Spool) else len(self.raw_body)

    @property
    def inputs(self) -> tuple[Json, Json]:
        """The parameters and the body. Raises unless both satisfy the contract."""
        # In Python 3.11, `cached_property` has one lock for all calls, which an import would hold.
        self._inputs = self._inputs or self._read_inputs()
        return self._inputs

    def _read_inputs(self) -> tuple[Json, Json]:
        if isinstance(self.raw_body, Exception):
            raise self.raw_body
        parameters = {**self.request.query_params, **self.request.path_params}
        self.operation.parameters.check(parameters)
        if self.operation.body is None:
            return parameters, {}
        raw = self.raw_body.read() if isinstance(self.raw_body, Spool) else self.raw_body
        body = parse_json(raw) if raw else {}
        # If the body is missing, this names the fields that it needs.
        self.operation.body.check(body)
        if self.route.body_required and not raw:
            raise InvalidInput(Complaint("not_json"))
        return parameters, body


class Surface(Protocol):
    """What a surface adds to its handlers."""

    name: ClassVar[str]
    """The surface's name in metrics and logs."""

    @property
    def coach(self) -> Coach: ...

    def wording(self, request: Request) -> Wording: ...

    def identify(self, key: str) -> object:
        """Raises unless the key is that of someone who may send a large body."""

    def answers_inline(self, call: Call) -> bool:
        """Whether the call is too brief to be worth a thread."""

    def serve(self, call: Call, work: Callable[[Any], str]) -> str:
        """Identifies the caller, and lets `work` build the response for them."""

    def explain(self, problem: Problem, error: HttpError, call: Call) -> WireModel: ...

    def serialize(self, model: WireModel) -> str: ...


def bearer_of(request: Request) -> str:
    scheme, _, credential = request.headers.get("authorization", "").partition(" ")
    return credential.strip() if scheme.lower() == "bearer" else ""


def bind(
    routes: Sequence[Route[HandlersT]], document: Json, handlers: HandlersT, surface: Surface
) -> list[routing.Route]:
    require_handlers(handlers, (route.handler for route in routes))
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
    return Operation(route, InputSchema(route.parameters), body, list(map(Limit, route.quotas)))


@dataclass(frozen=True)
class _Endpoint(Generic[HandlersT]):
    methods: Mapping[str, Operation]
    handlers: HandlersT
    surface: Surface

    async def respond(self, request: Request) -> Response:
        operation = self.methods["GET" if request.method == "HEAD" else request.method]
        route, started = operation.route, time.perf_counter()
        try:
            identify = partial(self.surface.identify, bearer_of(request))
            limit = await body_limit(self.surface.coach, route, identify)
            body = await (spool_body if limit > MAX_BODY_BYTES else read_body)(request, limit)
        except ClientDisconnect:
            return Response(status_code=400)
        call = Call(request, operation, self.surface.wording(request), body)
        outcome, response = await self._run(call)
        seconds = time.perf_counter() - started
        record_call(
            self.surface.name,
            route.operation_id,
            outcome,
            response.status_code,
            seconds,
            writes=route.writes,
        )
        return response

    async def _run(self, call: Call) -> tuple[str, Response]:
        try:
            if is_bulk(call.route, call.raw_body):
                return await in_turn(partial(self._answer, call))
            return await run(self._answer, call, inline=self.surface.answers_inline(call))
        finally:
            if isinstance(call.raw_body, Spool):
                call.raw_body.close()

    def _answer(self, call: Call) -> tuple[str, Response]:
        try:
            content = self._invoke(call)
            return OK, call.response or _json(200, content)
        except Exception as error:
            return self._refuse(error, call)

    def _invoke(self, call: Call) -> str:
        work = partial(self._handle, call)
        throttle = self.surface.coach.throttle
        with within(call.operation.quotas, throttle, call.request.scope, call.body_size):
            return self.surface.serve(call, work) if call.route.has_caller else work(None)

    def _handle(self, call: Call, caller: object) -> str:
        route, surface = call.route, self.surface
        try:
            model = route.invoke(self.handlers, caller, *call.inputs)
        except ValidationError as error:
            # To a schema, 1e30 is an integer. The body's model has no room for it.
            if error.title == route.body_schema:
                raise InvalidInput(Complaint("no_variant")) from None
            raise
        if isinstance(model, Download):
            call.response = _attachment(model)
        return "" if call.response else surface.serialize(model)

    def _refuse(self, cause: Exception, call: Call) -> tuple[str, Response]:
        if isinstance(cause, Throttled):
            return "rate_limited", throttled_response(cause, call.wording)
        if isinstance(cause, UnknownLearner) and call.session:
            cause = Denied("invalid_chat_session")  # The session has ended during the request.
        problem = problem_of(cause, call.wording, call.route.operation_id)
        error = problem.among(call.route.errors)
        try:
            count_if_guessed(problem.causes[0], self.surface.coach.throttle, call.request.scope)
            model = self.surface.explain(problem, error, call)
        except Exception as second_cause:
            return self._refuse(second_cause, call)
        return error.code, _json(error.status, self.surface.serialize(model))


def _attachment(file: Download) -> Response:
    named = {"Content-Disposition": f'attachment; filename="{quote(file.file_name)}"'}
    return Response(file.content, 200, PRIVATE_HEADERS | named, file.media_type)


def _json(status: int, content: str) -> Response:
    if len(content) > MAX_BODY_BYTES:
        return Spool(content.encode()).as_response()
    challenge = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
    return Response(content, status, PRIVATE_HEADERS | challenge, "application/json")
