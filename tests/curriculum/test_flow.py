"""Rule 11: the questions of a flow, and every way in which one is invalid."""

import pytest

from tests.curriculum.findings import found
from tests.support.curricula import flow, goal, group, landscape, load

VALUES = [{"value": "x", "label": "X"}, {"value": "y", "label": "Y"}]
SUBJECTS = group("subjects", 1, 2, "landscapes", landscapeIds=["A", "B"])
STATE = group("state", 1, 1, "landscapeFilters", landscapeId="R")
COURSE = group(
    "course", 1, 1, "filtersForSelectedLandscapes", selectedLandscapesFromGroupId="subjects"
)
YEAR = group("year", 0, 1, "scopeValues", landscapeId="R", scopeKey="year", values=VALUES)
STAGE = flow(STATE)["stages"][0]
LATER_STAGE = flow(YEAR)["stages"][0] | {"id": "later", "order": 2}


def load_flow(folder, source, filters=("North", "South")):
    return load(
        folder,
        landscape("R", goal("top", "r"), goal("r"), filters=filters, personalizationFlow=source),
        landscape("A", goal("A-top", "a"), goal("a"), filters=["Basic", "Advanced"]),
        landscape("B", goal("B-top", "b"), goal("b")),
    )


def with_source(original, **fields):
    return original | {"source": original["source"] | fields}


def stages(*each):
    return {"version": "1", "stages": list(each)}


def test_questions_follow_their_order_and_not_their_position(tmp_path):
    groups = [COURSE | {"order": 9}, SUBJECTS | {"order": 3}]
    source = stages(LATER_STAGE, STAGE | {"groups": groups})
    questions = load_flow(tmp_path, source).curricula["R"].flow.questions
    assert [(q.group_id, q.landscape_id, [c.value for c in q.choices]) for q in questions] == [
        ("subjects", "", ["A", "B"]),
        ("course", "A", ["Basic", "Advanced"]),
        ("year", "R", ["x", "y"]),
    ]


def test_filter_ids_match_ignoring_case_and_take_the_landscapes_spelling(tmp_path):
    catalogue = load_flow(tmp_path, flow(with_source(STATE, filterIds=["SOUTH"])))
    [question] = catalogue.curricula["R"].flow.questions
    assert [choice.value for choice in question.choices] == ["South"]


G0, G1 = "/stages/0/groups/0", "/stages/0/groups/1"
INVALID = [
    ([], "", '"object"'),
    ({"stages": [STAGE]}, "", '"version" is a required'),
    (flow(STATE) | {"version": 1}, "/version", 'must be "1", in quotes'),
    (flow(STATE) | {"version": "2"}, "/version", 'must be "1"'),
    (stages(), "/stages", "less than 1 item"),
    (stages(STAGE | {"groups": []}), "/stages/0/groups", "less than 1 item"),
    (stages(STAGE | {"id": " "}), "/stages/0/id", "id is blank"),
    (stages(STAGE | {"label": ""}), "/stages/0/label", "text is blank"),
    (stages(STAGE | {"labelEn": " "}), "/stages/0/labelEn", "text is blank"),
    (stages(STAGE | {"order": "1"}), "/stages/0/order", '"integer"'),
    (stages(STAGE | {"order": 1.5}), "/stages/0/order", '"integer"'),
    (stages(STAGE, LATER_STAGE | {"id": "s"}), "/stages/1", 'stage id "s" is used twice'),
    (stages(STAGE, LATER_STAGE | {"order": 1}), "/stages/1", 'stage order "1" is used twice'),
    (stages(STAGE, STAGE | {"id": "t", "order": 2}), "/stages/1/groups/0", 'group id "state"'),
    (flow(STATE, YEAR | {"order": 0}), G1, 'group order "0" is used twice'),
    (flow(STATE | {"id": ""}), f"{G0}/id", "id is blank"),
    (flow(STATE | {"label": None}), G0, '"label" is a required'),
    (flow(STATE | {"labelEn": ""}), f"{G0}/labelEn", "text is blank"),
    (flow(STATE | {"source": None}), G0, '"source" is a required'),
    (flow(STATE | {"minSelections": -1}), f"{G0}/minSelections", "minimum of 0"),
    (flow(STATE | {"maxSelections": 0}), G0, "minSelections is more than maxSelections"),
    (flow(STATE | {"maxSelections": 2}), G0, "maxSelections is more than 1"),
    (flow(YEAR | {"maxSelections": 2}), G0, "maxSelections is more than 1"),
    (flow(SUBJECTS, COURSE | {"maxSelections": 2}), G1, "maxSelections is more than 1"),
    (flow(SUBJECTS | {"maxSelections": 3}), G0, "maxSelections is more than 2"),
    (flow(COURSE, SUBJECTS), f"{G0}/source", "not an earlier group"),
    (flow(STATE | {"id": "subjects"}, COURSE), f"{G1}/source", "of the kind landscapes"),
    (flow(SUBJECTS, with_source(COURSE, filterIds=["Basic"])), f"{G1}/source", '"B" has no filter'),
]
INVALID_SOURCES = [
    (STATE, {"kind": "filters"}, "/kind", '"filters" is unknown'),
    (STATE, {"kind": None}, "", '"kind" is a required'),
    (STATE, {"landscapeId": None}, "", "needs landscapeId"),
    (STATE, {"landscapeId": "gone"}, "/landscapeId", 'No landscape with the id "gone"'),
    (STATE, {"landscapeId": "B"}, "", "more than the filters"),
    (STATE, {"filterIds": []}, "/filterIds", "less than 1 item"),
    (STATE, {"filterIds": [" "]}, "/filterIds/0", "id is blank"),
    (STATE, {"filterIds": ["North", "NORTH"]}, "/filterIds/1", "used twice"),
    (STATE, {"filterIds": ["North", "West"]}, "", 'no filter "West"'),
    (STATE, {"scopeKey": "year"}, "/scopeKey", "does not belong"),
    (STATE, {"scopeBindings": []}, "/scopeBindings", "does not belong"),
    (SUBJECTS, {"landscapeIds": None}, "", "needs landscapeIds"),
    (SUBJECTS, {"landscapeIds": []}, "/landscapeIds", "less than 1 item"),
    (SUBJECTS, {"landscapeIds": ["A", "A"]}, "/landscapeIds/1", "used twice"),
    (SUBJECTS, {"landscapeIds": ["A", "gone"]}, "/landscapeIds/1", '"gone"'),
    (SUBJECTS, {"filterIds": ["Basic"]}, "/filterIds", "does not belong"),
    (COURSE, {"selectedLandscapesFromGroupId": None}, "", "needs selectedLandscapesFromGroupId"),
    (YEAR, {"scopeKey": None}, "", "needs scopeKey"),
    (YEAR, {"scopeKey": " "}, "/scopeKey", "text is blank"),
    (YEAR, {"landscapeId": "gone"}, "/landscapeId", '"gone"'),
    (YEAR, {"values": []}, "/values", "less than 1 item"),
    (YEAR, {"values": [{"value": "x"}]}, "/values/0", '"label" is a required'),
    (YEAR, {"values": [*VALUES, {"value": "X", "label": "X"}]}, "/values/2", "used twice"),
    *(
        (SUBJECTS, {"kind": kind, "scopeBindings": []}, "/kind", f'"{kind}" is not supported yet')
        for kind in [
            "offeredLandscapes",
            "offeredFiltersForSelectedLandscapes",
            "offeredScopeValues",
        ]
    ),
]
INVALID += [
    (flow(with_source(original, **fields)), f"{G0}/source{pointer}", cause)
    for original, fields, pointer, cause in INVALID_SOURCES
]


@pytest.mark.parametrize(("source", "pointer", "cause"), INVALID, ids=range(len(INVALID)))
def test_an_invalid_flow_closes_only_its_curriculum(tmp_path, source, pointer, cause):
    catalogue = load_flow(tmp_path, source)
    closed = catalogue.curricula["R"].flow
    assert found(catalogue) == [("invalid-flow", f"00.json/personalizationFlow{pointer}")]
    assert cause in closed.faults[0].message
    assert closed.questions == ()
    assert catalogue.curricula["A"].flow is None


def test_a_flow_cannot_ask_for_filters_that_are_ambiguous(tmp_path):
    catalogue = load_flow(tmp_path, flow(STATE), filters=["North", "north"])
    assert found(catalogue) == [
        ("duplicate-id", "00.json/filters/1"),
        ("invalid-flow", f"00.json/personalizationFlow{G0}/source"),
    ]
