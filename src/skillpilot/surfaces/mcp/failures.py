"""A failed tool call, in the terms of the error catalogue."""

from mcp_types import CallToolResult, TextContent

from skillpilot.coach.wording import Wording
from skillpilot.serving.problems import Problem
from skillpilot_generated.mcp_v1 import errors, models
from skillpilot_generated.wire import Json

ERROR_KEY = "skillpilot/error"


def failure(
    problem: Problem, wording: Wording, start_url: str, challenge: str | None = None
) -> CallToolResult:
    kind = problem.among(errors.BY_CAUSE)
    # The contract's words are English. Another language has its own, so that no error mixes two.
    translated = wording.sections.get("tool_error", {}).get(kind.code, {})
    error = models.ToolError(
        code=kind.code,
        status=kind.status,
        category=kind.category,
        retryable=kind.retryable,
        state_changed=False,
        recovery=kind.recovery,
        message=problem.message
        if kind.names_its_cause
        else translated.get("message", kind.message),
        start_url=start_url if kind is errors.SESSION_REQUIRED else None,
        reference=problem.reference,
    )
    meta: Json = {ERROR_KEY: error.model_dump(exclude_none=True)}
    if kind is errors.INSUFFICIENT_SCOPE:
        meta["mcp/www_authenticate"] = [challenge]
    remedy = translated.get("remedy", kind.remedy).format(
        startUrl=start_url, reference=problem.reference
    )
    text = f"{kind.code}: {error.message} {remedy}"
    return CallToolResult(content=[TextContent(text=text)], is_error=True, _meta=meta)
