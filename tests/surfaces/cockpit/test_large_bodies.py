"""Bodies of very many values or faults."""

import json

import pytest

from skillpilot.bounds.validation import Rule
from tests.support.cockpit import Cockpit
from tests.support.learner_exports import EMPTY, ENROLLMENT, LOG, MASTERY, REVIEW


def with_scope(scope):
    return {"enrollments": [ENROLLMENT | {"scope": scope}]}


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"masteries": [{}] * 350_000}, "masteries.0.landscapeId is missing"),
        ({"masteries": [MASTERY] * 5000 + [0]}, "masteries.5000 must be an object"),
        (
            {"reviewLogs": [LOG, LOG | {"reviews": [REVIEW] * 5000 + [{}]}]},
            "reviewLogs.1.reviews.5000.rating is missing",
        ),
        ({"reviewLogs": [{"reviews": [REVIEW] * 5000}]}, "reviewLogs.0.cardId is missing"),
        ({"secret": [[]] * 300_000}, "has a field that is not allowed"),
        ({"curriculumId": [[]] * 300_000}, "curriculumId must be a string"),
        ({"curriculumId": "x" * 300_000}, "curriculumId may have at most 255"),
        ({"curriculumId": ["x" * 300_000]}, "curriculumId must be a string"),
        ({"secret" * 50_000: 0}, "has a field that is not allowed"),
        ({"masteries": ["x" * 300_000]}, "masteries.0 must be an object"),
        (with_scope(["ab"] * 70_000), "enrollments.0.scope may have at most 65536 items"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_large_faulty_export_is_refused_with_the_place_of_the_fault(server, change, complaint):
    response = Cockpit(server).send("POST", "import", EMPTY | change)
    assert response.status_code == 400
    assert complaint in response.json()["message"]
    assert "secret" not in response.text


@pytest.mark.parametrize("value", [b"0,", b"[", b"{"])
def test_too_many_values_are_refused_before_they_are_parsed(server, value):
    response = Cockpit(server).send("POST", "import", content=value * 5_000_001)
    assert response.status_code == 400
    assert "more than 5000000 values" in response.json()["message"]


@pytest.mark.parametrize("shape", ['"%s"', '["%s"]', '{"a": "%s"}', '{"%s": 0}'])
def test_no_error_holds_a_copy_of_a_long_text(shape):
    short = {"type": "string", "maxLength": 9}
    rule = Rule({"type": "object", "properties": {"a": short}, "additionalProperties": False})
    [violation] = rule.violations(json.loads(shape % ("x" * 1_000_000)))
    assert len(violation.error.message) < 200_000


def test_a_fault_at_the_end_of_a_long_text_is_found():
    [violation] = Rule({"pattern": "^x*$"}).violations("x" * 1_000_000 + "y")
    assert violation.schema_path == ("pattern",)


def test_the_largest_scopes_come_back_whole(server):
    scope = [f"goal-{n}" for n in range(65_536)]
    enrollments = [ENROLLMENT | {"curriculumId": name, "scope": scope} for name in "abcde"]
    cockpit = Cockpit(server)
    cockpit.call("POST", "import", EMPTY | {"enrollments": enrollments})
    assert cockpit.export()["enrollments"] == enrollments


def test_a_small_body_full_of_faults_names_the_first(server):
    response = Cockpit(server).send("PUT", "scope", {"goalIds": [0] * 60_000})
    assert response.status_code == 400
    assert "goalIds.0 must be a string" in response.json()["message"]
