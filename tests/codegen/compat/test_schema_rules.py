"""Each schema rule, in both directions and in every format."""

import pytest

from codegen.compat import Level, compare
from codegen.compat.rules import SCHEMA_RULES
from tests.codegen.compat.builders import (
    INTEGER,
    NULL,
    STRING,
    api,
    array,
    closed,
    compare_as,
    content,
    file_format,
    is_confirmed,
    record,
    rules,
    tagged,
)

NUMBER = {"type": "number"}
GOAL, EXAM, CARD = tagged("goal"), tagged("exam"), tagged("card")

# The rule from wide to narrow, the rule for the way back, the wide schema, the narrow one.
NARROWINGS = [
    ("type-narrowed", "type-widened", NUMBER, INTEGER),
    ("type-narrowed", "type-widened", {}, STRING),
    ("type-narrowed", "type-widened", {"type": ["string", "array"]}, STRING),
    ("null-removed", "null-added", {"type": ["string", "null"]}, STRING),
    ("null-removed", "null-added", {"anyOf": [GOAL, NULL]}, GOAL),
    ("enum-narrowed", "enum-widened", {"enum": ["de", "en"]}, {"const": "de"}),
    ("enum-narrowed", "enum-widened", {"enum": [1, True]}, {"enum": [1]}),
    ("enum-narrowed", "enum-widened", STRING, STRING | {"enum": ["a", "b"]}),
    *(
        ("bound-tightened", "bound-loosened", base | wide, base | narrow)
        for base, wide, narrow in [
            (INTEGER, {}, {"minimum": 0}),
            (INTEGER, {"maximum": 20}, {"maximum": 10}),
            (NUMBER, {"minimum": 0.25}, {"exclusiveMinimum": 0.25}),
            (NUMBER, {"exclusiveMaximum": 0.2}, {"exclusiveMaximum": 0.1}),
            (STRING, {}, {"minLength": 1}),
            (STRING | {"pattern": r"^g_(\d+\.)*\d+$"}, {"maxLength": 160}, {"maxLength": 80}),
            (array(GOAL), {}, {"minItems": 1}),
            (array(INTEGER, uniqueItems=True), {"maxItems": 50}, {"maxItems": 20}),
            (record(), {}, {"minProperties": 1}),
            (record(), {}, {"maxProperties": 2}),
        ]
    ),
    ("pattern-added", "pattern-removed", STRING, STRING | {"pattern": "^[a-z]*$"}),
    ("format-added", "format-removed", STRING, STRING | {"format": "uuid"}),
    ("unique-items-added", "unique-items-removed", array(GOAL), array(GOAL, uniqueItems=True)),
    ("required-added", "required-removed", closed(a=STRING), closed("a", a=STRING)),
    ("object-closed", "object-opened", record(a=STRING), closed(a=STRING)),
    *(
        ("alternative-removed", "alternative-added", wide, narrow)
        for wide, narrow in [
            ({"oneOf": [GOAL, EXAM, CARD]}, {"oneOf": [CARD, GOAL]}),
            ({"anyOf": [STRING, INTEGER]}, STRING),
        ]
    ),
]

BOTH = ("request", "response")
# The rule, the old schema, the new one, the directions in which it breaks.
CASES = [
    *((rule, wide, narrow, ("request",)) for rule, _, wide, narrow in NARROWINGS),
    *((rule, narrow, wide, ("response",)) for _, rule, wide, narrow in NARROWINGS),
    ("type-changed", STRING, INTEGER, BOTH),
    ("pattern-changed", STRING | {"pattern": "^a_.{9}$"}, STRING | {"pattern": "^b_"}, BOTH),
    ("format-changed", STRING | {"format": "date"}, STRING | {"format": "uuid"}, BOTH),
    ("closed-property-added", closed(), closed(a=STRING), ("response",)),
    ("open-property-added", record(), record(a=STRING), ()),
    ("property-removed", closed(a=STRING), closed(), BOTH),
    ("property-removed", record(a=STRING), record(), BOTH),
    ("property-removed", record("a", a=STRING), record(), BOTH),
    ("default-added", INTEGER, INTEGER | {"default": 1}, ()),
    ("default-changed", INTEGER | {"default": 1}, INTEGER | {"default": 2}, BOTH),
    ("default-changed", INTEGER | {"default": 1}, INTEGER, BOTH),
]


def buried(schema):
    """The schema below an optional property and a list, among strict required neighbours."""
    token = STRING | {"pattern": "^tok_[A-Za-z0-9_-]{43}$"}
    entry = closed("at", at=STRING | {"format": "date-time"}, value=schema)
    return closed("token", token=token, entries=array(entry, minItems=2, uniqueItems=True))


def test_every_schema_rule_has_a_case():
    assert {rule for rule, *_ in CASES} == set(SCHEMA_RULES)


@pytest.mark.parametrize("direction", BOTH)
@pytest.mark.parametrize(("rule", "old", "new", "breaks"), CASES, ids=[case[0] for case in CASES])
def test_a_change_gives_one_finding_and_a_break_its_payload(rule, old, new, breaks, direction):
    old, new = buried(old), buried(new)

    [finding] = compare_as(direction, old, new)

    assert finding.rule == f"{direction}-{rule}"
    assert finding.place.endswith("$.entries[*].value")
    assert finding.level is (Level.MAJOR if direction in breaks else Level.MINOR)
    if direction in breaks and rule != "default-changed":
        assert is_confirmed(finding.witness, old, new)
    else:
        assert finding.witness is None


@pytest.mark.parametrize(
    ("contract", "rule", "place"),
    [
        (file_format, "request", "$"),
        (lambda s: api(requestBody=content(s)), "request", "POST /goals, request body, $"),
        (
            lambda s: api(parameters=[{"name": "goal", "in": "query", "schema": s}]),
            "request",
            "POST /goals, query parameter goal, $",
        ),
        (
            lambda s: api(responses={"200": content(s, "text/plain")}),
            "response",
            "POST /goals, response 200, text/plain, $",
        ),
        (
            lambda s: api(responses={"429": {"headers": {"Retry-After": {"schema": s}}}}),
            "response",
            "POST /goals, response 429, header retry-after, $",
        ),
    ],
)
def test_each_position_has_its_direction(contract, rule, place):
    findings = compare(contract(NUMBER), contract(INTEGER))

    assert rules(findings) == [f"{rule}-type-narrowed"]
    assert findings[0].place == place
