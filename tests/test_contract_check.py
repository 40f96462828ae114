"""The check that every test's responses pass through can fail."""

import httpx2
import pytest
from jsonschema import ValidationError

from tests.support.contracts import check_response

ERROR = {"error": "service_unavailable", "message": "Try later."}


def check(method, path, status, body):
    request = httpx2.Request(method, f"http://127.0.0.1{path}")
    check_response(httpx2.Response(status, json=body, request=request))


@pytest.mark.parametrize(
    ("method", "path"),
    [
        ("GET", "/api/ui/me"),
        ("GET", "/api/ai/de/sessions/token/state"),
        ("GET", "/api/ai/fr/sessions/token/visible/state"),
    ],
    ids=["cockpit", "action", "another language"],
)
def test_a_wrong_body_or_status_fails(method, path):
    with pytest.raises(ValidationError):
        check(method, path, 200, {"invented": True})
    with pytest.raises(AssertionError, match="undeclared 418"):
        check(method, path, 418, ERROR)


@pytest.mark.parametrize(("method", "path"), [("GET", "/api/ui/new"), ("PATCH", "/api/ui/me")])
def test_an_answer_from_a_route_that_no_contract_has_fails(method, path):
    with pytest.raises(AssertionError, match="No contract has"):
        check(method, path, 200, {})
