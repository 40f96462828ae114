"""A failed tool call, in the terms of the error catalogue."""

from dataclasses import dataclass

from mcp_types import CallToolResult, TextContent

from skillpilot.deployment import HostApp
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
CHALLENGE_ERRORS = {
    "invalid_token": "The access token is unknown, expired or revoked.",
    "insufficient_scope": "The access token lacks a scope that this call needs.",
}


@dataclass(frozen=True)
class Failures:
    host: HostApp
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
        if kind is errors.INSUFFICIENT_SCOPE:
            meta["mcp/www_authenticate"] = [self.challenge("insufficient_scope")]
        remedy = kind.remedy.format(startUrl=self.start_url, reference=reference)
        text = f"{kind.code}: {error.message} {remedy}"
        return CallToolResult(content=[TextContent(text=text)], is_error=True, _meta=meta)

    def challenge(self, error: str) -> str:
        """Names both scopes, since a host asks for exactly those that it finds here."""
        host = self.host
        fields = {
            "resource_metadata": host.mcp_origin + host.metadata_path,
            "scope": f"{host.read_scope} {host.write_scope}",
        }
        if error in CHALLENGE_ERRORS:
            fields |= {"error": error, "error_description": CHALLENGE_ERRORS[error]}
        return "Bearer " + ", ".join(f'{name}="{value}"' for name, value in fields.items())
