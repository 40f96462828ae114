"""One tool call: who may make it, whether it is well-formed, and its result or its error."""

import time
from functools import partial
from typing import Any

from mcp_types import CallToolResult, ContentBlock, TextContent

from skillpilot.coach.service import Coach, SwitchedOff, UnknownLearner
from skillpilot.coach.visit import Visit
from skillpilot.coach.wording import Wording, wording_for
from skillpilot.deployment import HostApp
from skillpilot.serving.inputs import InputSchema
from skillpilot.serving.problems import problem_of
from skillpilot.surfaces.mcp.gate import Admission, challenge
from skillpilot.surfaces.mcp.handlers import Handlers
from skillpilot.telemetry import OK, record_call
from skillpilot_generated.mcp_v1 import errors, models
from skillpilot_generated.mcp_v1.tools import TOOLS, McpHandlers
from skillpilot_generated.wire import Json, Tool, WireModel

_ERROR = "skillpilot/error"
_BY_STATUS = {
    400: errors.INVALID_INPUT,
    401: errors.SESSION_REQUIRED,
    403: errors.INSUFFICIENT_SCOPE,
    409: errors.STATE_CONFLICT,
    500: errors.INTERNAL_ERROR,
    503: errors.SERVICE_UNAVAILABLE,
}
_STATUS_OF_OUTCOME = {kind.status: status for status, kind in _BY_STATUS.items()}


class Dispatcher:
    def __init__(self, coach: Coach, host: HostApp, contract: Json) -> None:
        self._coach = coach
        self._host = host
        self._handlers: McpHandlers[Visit] = Handlers(host.writes_enabled)
        self._schemas = {
            each["name"]: InputSchema(each["inputSchema"]) for each in contract["tools"]
        }

    def call(self, name: str, arguments: Json, admission: Admission) -> CallToolResult:
        tool, started = TOOLS[name], time.perf_counter()
        result = self._carry_out(tool, {k: _trimmed(v) for k, v in arguments.items()}, admission)
        outcome = result.meta[_ERROR]["status"] if result.meta else OK
        status, seconds = _STATUS_OF_OUTCOME.get(outcome, 200), time.perf_counter() - started
        record_call(self._host.surface, name, outcome, status, seconds, writes=tool.writes)
        return result

    def _carry_out(
        self, tool: Tool[McpHandlers[Any]], arguments: Json, admission: Admission
    ) -> CallToolResult:
        if admission.session is None:
            return self._failure(errors.SESSION_REQUIRED)
        learner, wording = admission.session.learner, wording_for(admission.session.language)
        try:
            # Before the scope, so that a host does not ask for a sign-in that cannot help.
            if tool.writes and not self._host.writes_enabled:
                raise SwitchedOff
            if tool.writes and self._host.write_scope not in admission.scopes:
                return self._failure(errors.INSUFFICIENT_SCOPE)
            self._schemas[tool.name].check(arguments)
            with self._coach.visit(learner, wording, writes=tool.writes) as visit:
                return self._success(tool.invoke(self._handlers, visit, arguments), visit)
        except UnknownLearner:
            return self._failure(errors.SESSION_REQUIRED)
        except Exception as error:
            return self._explain(error, wording, tool.name)

    def _success(self, result: WireModel, visit: Visit) -> CallToolResult:
        dump = partial(result.model_dump, mode="json", exclude_none=True)
        is_context = isinstance(result, models.Context)
        structured = visit.derived((self, "context"), dump) if is_context else dump()
        texts = [_summary(result, visit)]
        if self._host.profile.needs_result_as_text:
            texts.append(result.model_dump_json(exclude_none=True))
        content: list[ContentBlock] = [TextContent(text=text) for text in texts]
        return CallToolResult(content=content, structured_content=structured)

    def _explain(self, error: Exception, wording: Wording, name: str) -> CallToolResult:
        problem = problem_of(error, wording, name)
        kind = _BY_STATUS[problem.status]
        message = kind.message if kind is errors.INTERNAL_ERROR else problem.message
        return self._failure(kind, message, problem.reference)

    def _failure(
        self, kind: errors.ErrorKind, message: str | None = None, reference: str | None = None
    ) -> CallToolResult:
        start_url = self._coach.deployment.base_url
        error = models.ToolError(
            code=kind.code,
            status=kind.status,
            category=kind.category,
            retryable=kind.retryable,
            state_changed=False,
            recovery=kind.recovery,
            message=message or kind.message,
            start_url=start_url if kind is errors.SESSION_REQUIRED else None,
            reference=reference,
        )
        meta: Json = {_ERROR: error.model_dump(exclude_none=True)}
        if kind is errors.INSUFFICIENT_SCOPE:
            meta["mcp/www_authenticate"] = [challenge(self._host, "insufficient_scope")]
        remedy = kind.remedy.format(startUrl=start_url, reference=reference)
        text = f"{kind.code}: {error.message} {remedy}"
        return CallToolResult(content=[TextContent(text=text)], is_error=True, _meta=meta)


def _summary(result: WireModel, visit: Visit) -> str:
    match result:
        case models.Context():
            return visit.context().summary
        case models.Mastery():
            return f"{visit.wording('mastery', 'saved')} {visit.context().summary}"
    return str(getattr(result, "instruction", ""))


def _trimmed(value: Any) -> Any:
    if isinstance(value, list):
        return [_trimmed(item) for item in value]
    return value.strip() if isinstance(value, str) else value
