"""A failed tool call or request, in the terms of the error catalogue."""

from contextlib import suppress

from mcp_types import INTERNAL_ERROR, INVALID_REQUEST, PARSE_ERROR, CallToolResult, TextContent
from starlette.responses import JSONResponse, Response

from skillpilot.coach.texts.wording import Wording
from skillpilot.serving.inputs import BodyTooLarge, InvalidInput, parse_json
from skillpilot.serving.problems import PRIVATE_HEADERS, Problem
from skillpilot_generated.mcp_v1 import errors, models
from skillpilot_generated.wire import Json

ERROR_KEY = "skillpilot/error"
_JSON_RPC_CODES = {400: PARSE_ERROR, 413: INVALID_REQUEST}


def failure(
    problem: Problem, wording: Wording, start_url: str, challenge: str | None = None
) -> CallToolResult:
    kind = problem.among(errors.BY_CAUSE)
    # The contract's messages are English. Other languages have their own, so no error mixes two.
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


def json_rpc_failure(body: bytes | BodyTooLarge, result: Json, status: int) -> Response:
    """A tool call fails as a result, which the model reads. Anything else is a protocol error."""
    message = None
    with suppress(InvalidInput):
        message = parse_json(body) if isinstance(body, bytes) else None
    request = message if isinstance(message, dict) else {}
    id_ = request["id"] if isinstance(request.get("id"), str | int) else None
    if request.get("method") == "tools/call" and id_ is not None:
        return JSONResponse({"jsonrpc": "2.0", "id": id_, "result": result}, 200, PRIVATE_HEADERS)
    fault = {
        "code": _JSON_RPC_CODES.get(status, INTERNAL_ERROR),
        "message": result["content"][0]["text"],
        "data": result["_meta"][ERROR_KEY],
    }
    return JSONResponse({"jsonrpc": "2.0", "id": id_, "error": fault}, status, PRIVATE_HEADERS)
