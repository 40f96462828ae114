"""A failed tool call, in the terms of the error catalogue."""

from dataclasses import dataclass

from mcp_types import CallToolResult, TextContent

from skillpilot.serving.problems import Problem
from skillpilot_generated.mcp_v1 import errors, models
from skillpilot_generated.wire import Json

ERROR_KEY = "skillpilot/error"
KINDS_BY_STATUS = {
    400: errors.INVALID_INPUT,
    401: errors.SESSION_REQUIRED,
    403: errors.INSUFFICIENT_SCOPE,
    409: errors.STATE_CONFLICT,
    500: errors.INTERNAL_ERROR,
    503: errors.SERVICE_UNAVAILABLE,
}


@dataclass(frozen=True)
class Failures:
    start_url: str

    def of_problem(self, problem: Problem) -> CallToolResult:
        kind = KINDS_BY_STATUS.get(problem.status, errors.INVALID_INPUT)
        message = kind.message if kind is errors.INTERNAL_ERROR else problem.message
        return self.of_kind(kind, message, problem.reference)

    def of_kind(
        self, kind: errors.ErrorKind, message: str | None = None, reference: str | None = None
    ) -> CallToolResult:
        error = models.ToolError(
            code=kind.code,
            status=kind.status,
            category=kind.category,
            retryable=kind.retryable,
            state_changed=False,
            recovery=kind.recovery,
            message=message or kind.message,
            start_url=self.start_url if kind is errors.SESSION_REQUIRED else None,
            reference=reference,
        )
        meta: Json = {ERROR_KEY: error.model_dump(exclude_none=True)}
        remedy = kind.remedy.format(startUrl=self.start_url, reference=reference)
        text = f"{kind.code}: {error.message} {remedy}"
        return CallToolResult(content=[TextContent(text=text)], is_error=True, _meta=meta)

    def of_missing_scope(self, challenge: str) -> CallToolResult:
        result = self.of_kind(errors.INSUFFICIENT_SCOPE)
        result.meta = {**(result.meta or {}), "mcp/www_authenticate": [challenge]}
        return result
