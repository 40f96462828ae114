"""One tool call: who may make it, whether it is well-formed, and its result or its error."""

import time
from functools import partial
from typing import Any, NamedTuple

from mcp_types import CallToolResult, ContentBlock, TextContent

from skillpilot.coach.service import Coach, SwitchedOff, UnknownLearner
from skillpilot.coach.visit import Ticket, Visit
from skillpilot.coach.wording import wording_for
from skillpilot.serving.inputs import InputSchema
from skillpilot.serving.problems import problem_of
from skillpilot.surfaces.mcp.arguments import as_meant
from skillpilot.surfaces.mcp.failures import ERROR_KEY, KINDS_BY_STATUS, Failures
from skillpilot.surfaces.mcp.handlers import Handlers
from skillpilot.telemetry import OK, record_call
from skillpilot_generated.mcp_v1 import errors, models
from skillpilot_generated.mcp_v1.tools import SESSION_ARGUMENT, TOOLS, McpHandlers
from skillpilot_generated.wire import Json, Tool, WireModel

PICTURE_KEY = "skillpilot/goalVisualization"
_STATUS_OF_OUTCOME = {kind.status: status for status, kind in KINDS_BY_STATUS.items()}


class Variant(NamedTuple):
    """How one way in offers the tools."""

    surface: str
    """In metrics and logs."""
    contract: Json
    writes_enabled: bool = True
    needs_result_as_text: bool = True


class Admission(NamedTuple):
    ticket: Ticket | None
    write_challenge: str | None = None
    """Set if the caller may only read: how its host can ask for more."""


class Dispatcher:
    def __init__(self, coach: Coach, variant: Variant) -> None:
        self._coach = coach
        self._variant = variant
        self._failures = Failures(coach.deployment.base_url)
        self._handlers: McpHandlers[Visit] = Handlers(variant.writes_enabled)
        self._schemas = {
            each["name"]: InputSchema(each["inputSchema"]) for each in variant.contract["tools"]
        }

    def call(self, name: str, arguments: Json, admission: Admission) -> CallToolResult:
        tool, started = TOOLS[name], time.perf_counter()
        result = self._carry_out(tool, arguments, admission)
        outcome = result.meta[ERROR_KEY]["status"] if result.is_error and result.meta else OK
        status, seconds = _STATUS_OF_OUTCOME.get(outcome, 200), time.perf_counter() - started
        record_call(self._variant.surface, name, outcome, status, seconds, writes=tool.writes)
        return result

    def _carry_out(
        self, tool: Tool[McpHandlers[Any]], arguments: Json, admission: Admission
    ) -> CallToolResult:
        if (ticket := admission.ticket) is None:
            return self._failures.of_kind(errors.SESSION_REQUIRED)
        wording = wording_for(ticket.language)
        try:
            # Before the scope, so that a host does not ask for a sign-in that cannot help.
            if tool.writes and not self._variant.writes_enabled:
                raise SwitchedOff
            if tool.writes and admission.write_challenge:
                return self._failures.of_missing_scope(admission.write_challenge)
            arguments = self._checked(tool.name, arguments)
            with self._coach.visit(ticket, wording, writes=tool.writes) as visit:
                return self._success(tool.invoke(self._handlers, visit, arguments), visit)
        except UnknownLearner:
            return self._failures.of_kind(errors.SESSION_REQUIRED)
        except Exception as error:
            return self._failures.of_problem(problem_of(error, wording, tool.name))

    def _checked(self, name: str, sent: Json) -> Json:
        schema = self._schemas[name]
        arguments: Json = as_meant(sent, schema.source)
        schema.check(arguments)
        arguments.pop(SESSION_ARGUMENT, None)
        return arguments

    def _success(self, result: WireModel, visit: Visit) -> CallToolResult:
        dump = partial(result.model_dump, mode="json", exclude_none=True)
        is_context = isinstance(result, models.Context)
        structured = visit.derived((self, "context"), dump) if is_context else dump()
        texts = [_summary(result, visit)]
        if self._variant.needs_result_as_text:
            texts.append(result.model_dump_json(exclude_none=True))
        content: list[ContentBlock] = [TextContent(text=text) for text in texts]
        return CallToolResult(
            content=content, structured_content=structured, _meta=_for_widget(structured)
        )


def _summary(result: WireModel, visit: Visit) -> str:
    match result:
        case models.Context():
            return visit.context().summary
        case models.Mastery():
            return f"{visit.wording('mastery', 'saved')} {visit.context().summary}"
    return str(getattr(result, "instruction", ""))


def _for_widget(structured: Json) -> Json | None:
    """Some hosts keep the structured content from a widget. `_meta` never reaches the model."""
    if not (picture := structured.get("goalVisualization")):
        return None
    shown = {name: picture[name] for name in ("imageUrl", "altText")}
    return {PICTURE_KEY: shown | {"communicationLocale": structured["communicationLocale"]}}
