"""A body that is read in pieces gets the verdict that it would get whole."""

import io
import json
import re
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skillpilot.serving import binding, pieces
from skillpilot.serving.inputs import InputSchema, InvalidInput, parse_json
from skillpilot_generated.wire import document
from tests.support.cockpit import Cockpit
from tests.support.learner_exports import ANSWER, CARD, EMPTY, ENROLLMENT, LOG, MASTERY, REVIEW

SCHEMA = InputSchema(
    {
        "components": document("cockpit-v1")["components"],
        "$ref": "#/components/schemas/LearnerImport",
    }
)
AWKWARD = ['"],{', "\\", "ä😀", ""]
EXPORT = EMPTY | {
    "enrollments": [ENROLLMENT | {"scope": AWKWARD * 4, "answers": [ANSWER | {"values": AWKWARD}]}],
    "masteries": [MASTERY] * 3,
    "cards": [CARD] * 2,
    "reviewLogs": [LOG | {"reviews": [REVIEW] * 4}, LOG],
}


def whole(body):
    SCHEMA.check(parsed := parse_json(body))
    return parsed


def in_pieces(body):
    return json.loads(json.dumps(pieces.read_in_pieces(io.BytesIO(body), SCHEMA), default=list))


def verdict(read, body):
    try:
        return read(body)
    except InvalidInput:
        return "refused"


@settings(max_examples=1500)
@given(
    size=st.integers(40, 400),
    indent=st.sampled_from([None, 1, 30]),
    where=st.floats(0, 1),
    cut=st.sampled_from([0, 0, 1, 2, 9999]),
    put=st.sampled_from(
        [b"", b" " * 500, b"{}", b'"x":1,', b"\xff", *(bytes([c]) for c in b',:[]{}"\\0\f')]
    ),
)
def test_any_edit_gets_the_same_verdict_at_any_size_of_piece(size, indent, where, cut, put):
    body = json.dumps(EXPORT, indent=indent).encode()
    at = int(where * len(body))
    body = body[:at] + put + body[at + cut :]
    # A text must fit into a piece, as every text that the contract allows does at the real size.
    size += len(put) * (len(re.sub(rb"\\.", b"", body[:at]).split(b'"')) % 2 == 0)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pieces, "_PIECE_BYTES", size)
        assert verdict(in_pieces, body) == verdict(whole, body)


def test_the_export_uses_only_keywords_that_can_be_checked_in_pieces():
    known = {
        "type",
        "description",
        "properties",
        "required",
        "additionalProperties",
        "items",
        "maxItems",
    }

    def check(rule):
        if rule.keywords["type"] in {"array", "object"}:
            assert rule.keywords.keys() <= known, rule.place
            assert "items" in rule.keywords or rule.keywords["additionalProperties"] is False
            for step in rule.keywords.get("properties", [0]):
                check(rule.part(step))

    check(SCHEMA.rule)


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
        ({"curriculumId": "x" * 300_000}, "curriculumId holds a text that is too long"),
        (with_scope(["ab"] * 70_000), "enrollments.0.scope may have at most 65536 items"),
        (
            {"enrollments": [ENROLLMENT | {"answers": [ANSWER | {"values": [""] * 60_000}] * 5}]},
            "more than 250000 values",
        ),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_large_faulty_export_is_refused_with_the_place_of_the_fault(server, change, complaint):
    response = Cockpit(server).send("POST", "import", EMPTY | change)
    assert response.status_code == 400
    assert complaint in response.json()["message"]
    assert "secret" not in response.text


def test_the_largest_scopes_come_back_whole(server):
    scope = [f"goal-{n}" for n in range(65_536)]
    enrollments = [ENROLLMENT | {"curriculumId": name, "scope": scope} for name in "abcde"]
    cockpit = Cockpit(server)
    cockpit.call("POST", "import", EMPTY | {"enrollments": enrollments})
    assert cockpit.export()["enrollments"] == enrollments


def test_reading_holds_only_a_piece_in_memory():
    file = io.BytesIO(json.dumps(EMPTY | {"masteries": [MASTERY] * 50_000}).encode())
    tracemalloc.start()
    try:
        assert sum(1 for _ in pieces.read_in_pieces(file, SCHEMA)["masteries"]) == 50_000
        assert tracemalloc.get_traced_memory()[1] < 2_000_000
    finally:
        tracemalloc.stop()


def test_a_small_body_full_of_faults_names_the_first(server):
    response = Cockpit(server).send("PUT", "scope", {"goalIds": [0] * 60_000})
    assert response.status_code == 400
    assert "goalIds.0 must be a string" in response.json()["message"]


def test_others_are_served_while_a_large_body_is_read(server, monkeypatch):
    other, answers = Cockpit(server), []

    def read_beside_a_request(*arguments):
        answers.append(pool.submit(other.get).result(timeout=30)["phase"])
        return pieces.read_in_pieces(*arguments)

    monkeypatch.setattr(binding, "read_in_pieces", read_beside_a_request)
    with ThreadPoolExecutor() as pool:
        Cockpit(server).call("POST", "import", EMPTY | {"masteries": [MASTERY] * 5000})
    assert answers == ["choosing_curriculum"]
