"""One tool call: who may make it, whether it is well-formed, and its result or its error."""

import time
from functools import partial
from typing import Any, NamedTuple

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
from skillpilot.surfaces.mcp.arguments import as_meant
from skillpilot.surfaces.mcp.failures import failure
from skillpilot.surfaces.mcp.handlers import Handlers
from skillpilot_generated.mcp_v1 import errors, models
from skillpilot_generated.mcp_v1.tools import SESSION_ARGUMENT, TOOLS, McpHandlers
from skillpilot_generated.wire import Json, Tool, WireModel

PICTURE_KEY = "skillpilot/goalVisualization"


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


class Dispatcher:
    def __init__(self, coach: Coach, offering: Offering) -> None:
        self._coach = coach
        self._offering = offering
        self._handlers: McpHandlers[CoachingVisit] = Handlers(offering.writes_enabled)
        self._schemas = {
            each["name"]: InputSchema(each["inputSchema"]) for each in offering.contract["tools"]
        }

    def call(self, name: str, arguments: Json, admission: Admission) -> Reply:
        tool, started, outcome, status = TOOLS[name], time.perf_counter(), OK, 200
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
        self, tool: Tool[McpHandlers[Any]], arguments: Json, admission: Admission, wording: Wording
    ) -> Reply:
        if admission.permit is None:
            raise UnknownLearner
        # This comes before the OAuth scope, so that no host asks for a sign-in that cannot help.
        if tool.writes and not self._offering.writes_enabled:
            raise SwitchedOff
        if tool.writes and admission.write_challenge:
            raise Denied("insufficient_scope")
        work = partial(self._answer, tool, self._checked(tool.name, arguments))
        return CoachingVisit.run(self._coach, admission.permit, wording, work, writes=tool.writes)

    def _checked(self, name: str, sent: Json) -> Json:
        schema = self._schemas[name]
        arguments: Json = as_meant(sent, schema.source)
        schema.check(arguments)
        arguments.pop(SESSION_ARGUMENT, None)
        return arguments

    def _answer(self, tool: Tool[McpHandlers[Any]], arguments: Json, visit: CoachingVisit) -> Reply:
        def work_out() -> Reply:
            try:
                return self._success(tool.invoke(self._handlers, visit, arguments), visit)
            except ValidationError as error:
                # The schema accepts a date in the year 0, but Python's dates do not.
                if error.title.endswith("Input"):
                    raise InvalidInput(Complaint("no_variant")) from None
                raise

        # A read without arguments is cached until the learner changes.
        if tool.writes or arguments:
            return work_out()
        return visit.derived((self, tool.name), work_out)

    def _success(self, result: WireModel, visit: ChatVisit) -> Reply:
        text = within_limit(result.model_dump_json(exclude_none=True), MAX_TOOL_RESULT_CHARACTERS)
        texts = [_summary(result, visit), *([text] if self._offering.needs_result_as_text else ())]
        content: list[ContentBlock] = [TextContent(text=text) for text in texts]
        return Reply(
            CallToolResult(content=content, _meta=_for_widget(result)), text, visit.curriculum_id
        )


def _summary(result: WireModel, visit: ChatVisit) -> str:
    match result:
        case models.Context():
            return visit.context().summary
        case models.Mastery():
            return f"{result.instruction} {visit.context().summary}"
    return str(getattr(result, "instruction", ""))


def _for_widget(result: WireModel) -> Json | None:
    """The picture goes into `_meta`, since some hosts give a widget no structured content."""
    if not (isinstance(result, models.Context) and (picture := result.goal_visualization)):
        return None
    shown = {"imageUrl": picture.image_url, "altText": picture.alt_text}
    return {PICTURE_KEY: shown | {"communicationLocale": result.communication_locale}}
