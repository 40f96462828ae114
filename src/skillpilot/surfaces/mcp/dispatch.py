"""One tool call: who may make it, whether it is well-formed, and its result or its error."""

import time
from collections.abc import Mapping
from datetime import datetime
from functools import partial
from typing import Any, NamedTuple, Protocol

from mcp_types import CallToolResult, ContentBlock, TextContent
from pydantic import ValidationError

from skillpilot.access.permits import Permit, UnknownLearner
from skillpilot.bounds.limits import MAX_TOOL_RESULT_CHARACTERS
from skillpilot.coach.chat.coaching import CoachingVisit
from skillpilot.coach.chat.visit import ChatVisit
from skillpilot.coach.runtime.service import Coach, SwitchedOff
from skillpilot.coach.texts.wording import Wording, wording_for
from skillpilot.monitoring.metrics import OK, record_call
from skillpilot.serving.inputs import Complaint, InputSchema, InvalidInput
from skillpilot.serving.problems import Denied, problem_of
from skillpilot.serving.shortening import within_limit
from skillpilot.surfaces.mcp import lean, session_end
from skillpilot.surfaces.mcp.arguments import as_meant
from skillpilot.surfaces.mcp.failures import failure
from skillpilot.surfaces.mcp.handlers import Handlers
from skillpilot_generated.mcp_v1 import errors, models
from skillpilot_generated.mcp_v1.panel import PANEL_TOOLS, RESULT_KEY
from skillpilot_generated.mcp_v1.tools import SESSION_ARGUMENT, TOOLS, McpHandlers
from skillpilot_generated.wire import Json, Tool, WireModel, require_handlers

ALL_TOOLS: Mapping[str, Tool[Any]] = {**TOOLS, **PANEL_TOOLS}
_NOTHING_FOR_A_MODEL = "This is for the panel only. Call get_skillpilot_context."


class Panel(Protocol):
    """Answers the panel's tools, with their result and the curriculum that it is about."""

    def call(
        self, name: str, arguments: Json, permit: Permit, wording: Wording, *, may_write: bool
    ) -> tuple[WireModel, str | None]: ...


class Offering(NamedTuple):
    """How one endpoint, or the local server, offers the tools."""

    surface: str
    """Its name in metrics and logs."""
    contract: Json
    writes_enabled: bool = True
    needs_result_as_text: bool = True


class Admission(NamedTuple):
    permit: Permit | None
    write_challenge: str | None = None
    """If the caller may only read, this challenge tells its host how to ask for more."""


class Reply(NamedTuple):
    result: CallToolResult
    structured: str | None = None
    """The result's structured content as JSON, which would be costly to read and write again."""
    curriculum_id: str | None = None
    """The curriculum that a successful result is about."""
    told: lean.Told | None = None


class Dispatcher:
    def __init__(self, coach: Coach, offering: Offering, panel: Panel) -> None:
        self._coach = coach
        self._offering = offering
        self._panel = panel
        self._handlers: McpHandlers[CoachingVisit] = Handlers(offering.writes_enabled)
        require_handlers(self._handlers, TOOLS)
        self._chats = lean.Chats()
        self._schemas = {
            each["name"]: InputSchema(each["inputSchema"]) for each in offering.contract["tools"]
        }

    def call(self, name: str, arguments: Json, admission: Admission) -> Reply:
        tool, started, outcome, status = ALL_TOOLS[name], time.perf_counter(), OK, 200
        wording = wording_for(admission.permit.caller.language if admission.permit else None)
        try:
            reply = self._carry_out(tool, arguments, admission, wording)
        except Exception as error:
            problem = problem_of(error, wording, name)
            kind = problem.among(errors.BY_CAUSE)
            outcome, status = kind.status, kind.http_status
            base_url = self._coach.deployment.base_url
            reply = Reply(failure(problem, wording, base_url, admission.write_challenge))
        seconds = time.perf_counter() - started
        record_call(self._offering.surface, name, outcome, status, seconds, writes=tool.writes)
        return reply

    def _carry_out(
        self, tool: Tool[Any], arguments: Json, admission: Admission, wording: Wording
    ) -> Reply:
        if admission.permit is None:
            raise UnknownLearner
        # This comes before the OAuth scope, so that no host asks for a sign-in that cannot help.
        if tool.writes and not self._offering.writes_enabled:
            raise SwitchedOff
        if tool.writes and admission.write_challenge:
            raise Denied("insufficient_scope")
        permit, arguments = admission.permit, self._checked(tool.name, arguments)
        if tool.name in PANEL_TOOLS:
            may_write = self._offering.writes_enabled and not admission.write_challenge
            return _for_the_panel(
                *self._panel.call(tool.name, arguments, permit, wording, may_write=may_write)
            )
        chat, call = permit.caller.session_hash, hash((tool.name, repr(sorted(arguments.items()))))
        told = self._chats.told_before(chat, call)
        work = partial(self._answer, tool, arguments, told, permit.caller.ends_at)
        reply = CoachingVisit.run(self._coach, permit, wording, work, writes=tool.writes)
        if reply.told:
            self._chats.note(chat, call, reply.told)
        return reply

    def _checked(self, name: str, sent: Json) -> Json:
        schema = self._schemas[name]
        # No model writes the panel's arguments, and an exam is kept exactly as it was typed.
        arguments: Json = {**sent} if name in PANEL_TOOLS else as_meant(sent, schema.source)
        schema.check(arguments)
        arguments.pop(SESSION_ARGUMENT, None)
        return arguments

    def _answer(
        self,
        tool: Tool[McpHandlers[Any]],
        arguments: Json,
        told: lean.Told | None,
        ends_at: datetime | None,
        visit: CoachingVisit,
    ) -> Reply:
        ends_soon_at = ends_at if ends_at and session_end.is_near(ends_at, visit.now) else None
        # Another worker may have served the chat since, and what this one told it is then old.
        if told and tool.writes and told.phase != visit.phase:
            told = None

        def work_out() -> Reply:
            result = self._invoke(tool, arguments, visit)
            if tool.writes:
                result = lean.lean(result, visit, told)
            if ends_soon_at:
                url = self._coach.deployment.base_url
                result = session_end.warned(result, ends_soon_at, visit.now, visit.wording, url)
            return self._success(result, visit)

        # A read without arguments is cached until the learner changes, for all of their sessions.
        if tool.writes or arguments or ends_soon_at:
            return work_out()
        return visit.derived((self, tool.name), work_out)

    def _invoke(
        self, tool: Tool[McpHandlers[Any]], arguments: Json, visit: CoachingVisit
    ) -> WireModel:
        try:
            return tool.invoke(self._handlers, visit, arguments)
        except ValidationError as error:
            # The schema accepts a date in the year 0, but Python's dates do not.
            if error.title.endswith("Input"):
                raise InvalidInput(Complaint("no_variant")) from None
            raise

    def _success(self, result: WireModel, visit: CoachingVisit) -> Reply:
        text = within_limit(result.model_dump_json(exclude_none=True), MAX_TOOL_RESULT_CHARACTERS)
        texts = [_summary(result, visit), *([text] if self._offering.needs_result_as_text else ())]
        content: list[ContentBlock] = [TextContent(text=text) for text in texts]
        told = lean.told_by(visit.coaching()) if lean.context_in(result) else None
        return Reply(CallToolResult(content=content), text, visit.curriculum_id, told)


def _for_the_panel(result: WireModel, curriculum_id: str | None) -> Reply:
    """Some hosts show these tools to the model, but not `_meta`."""
    meta = {RESULT_KEY: result.model_dump(mode="json", exclude_none=True)}
    whole = CallToolResult(content=[TextContent(text=_NOTHING_FOR_A_MODEL)], _meta=meta)
    return Reply(whole, curriculum_id=curriculum_id)


def _summary(result: WireModel, visit: ChatVisit) -> str:
    match result:
        case models.Context():
            return visit.context().summary
        case models.Mastery():
            context = visit.context()
            return f"{result.instruction}{context.summary.removeprefix(context.established or '')}"
    return str(getattr(result, "instruction", ""))
