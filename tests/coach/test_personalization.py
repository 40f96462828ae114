"""The personalization flow, on ids and labels that mean nothing."""

import pytest

from tests.support.chat import frontier_of, pick, state_of
from tests.support.curricula import flow, goal, group, landscape

VALUES = [{"value": each, "label": f"Value {each}"} for each in ("v1", "v2")]
REGION = group("g0", 1, 1, "landscapeFilters", landscapeId="r")
VARIANT = group("g2", 1, 1, "filtersForSelectedLandscapes", selectedLandscapesFromGroupId="g1")
LEVEL = group("g3", 0, 1, "scopeValues", landscapeId="r", scopeKey="k", values=VALUES)


def parts(least=1, most=3, ids=("x", "y", "z")):
    return group("g1", least, most, "landscapes", landscapeIds=list(ids))


def world(*groups, contained=("x-top", "y-top", "z-top")):
    def part(id_, filters):
        goals = [goal(f"{id_}-{each}", tags=[each]) for each in filters]
        goals.append(goal(f"{id_}-all", applicability={"k": ["v1"]} if id_ == "x" else {}))
        return landscape(
            id_, goal(f"{id_}-top", *(g["id"] for g in goals)), *goals, filters=filters
        )

    root = landscape("r", goal("top", *contained, tags=["root"]), filters=["r1", "r2"])
    if groups:
        root["personalizationFlow"] = flow(*groups)
    return root, part("x", ["f1", "f2"]), part("y", ["f1", "f3"]), part("z", [])


def labels(options):
    return [each.get("action") or each["label"] for each in options]


def everything(chat):
    return frontier_of(chat.call("scope", goalIds=["top"]))


def reopen(chat, question):
    [option] = [each for each in chat.options("personalization") if question in each["label"]]
    return chat.call("personalization", optionId=option["id"])


def test_root_stage_landscape_and_local_filter_lead_to_the_scope(open_chat):
    chat = open_chat(*world(REGION, parts(1, 1), VARIANT))
    first = chat.context()
    assert [each["question"] for each in first["orientation"]["openQuestions"]] == [
        "Question g0",
        "Question g1",
        "Question g2",
    ]
    assert first["frontier"] == []

    context = chat.choose("r2", "Title of y")
    assert context["decision"] == {
        "stageLabel": "Stage",
        "groupLabel": "Question g2",
        "groupInstance": "Title of y",
        "minSelections": 1,
        "maxSelections": 1,
        "selectedCount": 0,
    }
    assert labels(context["options"]) == ["Title of y – Label of f1", "Title of y – Label of f3"]
    assert chat.choose("f3")["requiredAction"] == "setScope"
    assert everything(chat) == ["y-f3", "y-all"]


@pytest.mark.parametrize(
    ("least", "most", "chosen", "offered"),
    [
        (0, 2, [], ["Title of x", "Title of y", "Title of z", "COMPLETE_GROUP"]),
        (2, 3, ["x"], ["Title of y", "Title of z"]),
        (2, 3, ["x", "z"], ["Title of y", "COMPLETE_GROUP"]),
    ],
)
def test_a_group_can_be_completed_from_its_minimum(open_chat, least, most, chosen, offered):
    chat = open_chat(*world(parts(least, most), VARIANT))
    for each in chosen:
        chat.choose(f"Title of {each}")
    assert labels(chat.context()["options"]) == offered


def test_a_full_group_ends_by_itself_and_a_landscape_without_filters_asks_nothing(open_chat):
    chat = open_chat(*world(parts(1, 1), VARIANT))
    assert chat.choose("Title of z")["requiredAction"] == "setScope"


def test_parallel_landscapes_keep_their_own_filters(open_chat):
    chat = open_chat(*world(parts(), VARIANT))
    context = chat.choose(
        "Title of y", "Title of x", "COMPLETE_GROUP", "x – Label of f2", "y – Label of f1"
    )
    assert everything(chat) == ["x-f2", "y-f1", "x-all", "y-all"]
    assert (
        "Title of x – Label of f2; Title of y – Label of f1"
        in context["orientation"]["establishedContext"]
    )


def test_an_older_partial_configuration_resumes_at_what_is_open(open_chat):
    chat = open_chat(*world(REGION))
    chat.choose("r1")
    context = open_chat(*world(REGION, parts(), VARIANT), resume=chat).context()
    assert context["decision"]["groupLabel"] == "Question g1"
    assert "Label of r1" in context["orientation"]["establishedContext"]


def test_stale_raw_excess_and_foreign_options_are_refused_without_a_change(open_chat):
    other = open_chat(*world(parts(1, 1), VARIANT))
    foreign_filter = pick(other.choose("Title of y")["options"], "f1")["id"]
    chat = open_chat(*world(parts(1, 1), VARIANT))
    offered = chat.context()["options"]
    before = chat.choose("Title of x")

    raw = '{"x": {"selected": true, "filterId": "f1"}}'
    for option_id in [offered[0]["id"], offered[1]["id"], foreign_filter, "f1", raw]:
        chat.refused("INVALID_INPUT", "personalization", optionId=option_id)
    assert state_of(chat.context()) == state_of(before)


def test_nothing_is_derived_from_tags_and_without_a_flow_filters_are_optional(open_chat):
    chat = open_chat(*world())
    assert chat.context()["requiredAction"] == "setScope"
    chat.call("scope", goalIds=["x-top"])
    options = chat.options("personalization")
    assert [each["label"][-2:] for each in options] == ["r1", "r2", "f1", "f2"]

    assert frontier_of(chat.call("personalization", optionId=options[3]["id"])) == ["x-f2", "x-all"]
    assert frontier_of(chat.call("personalization", optionId=options[2]["id"])) == ["x-f1", "x-all"]
    assert frontier_of(reopen(chat, "Change")) == ["x-f1", "x-f2", "x-all"]


def test_reopening_clears_the_answer_and_its_dependants_and_nothing_else(open_chat):
    chat = open_chat(*world(REGION, parts(1, 1), VARIANT, LEVEL))
    chat.choose("r1", "Title of x", "f1", "Value v1")
    chat.call("scope", goalIds=["top"])
    chat.call("activate", goalId="x-all")

    settled = reopen(chat, "Question g1")["orientation"]["establishedContext"]
    assert settled == "Curriculum: Title of r. Chosen: Label of r1; Value v1."
    assert chat.choose("Title of x")["decision"]["groupLabel"] == "Question g2"
    assert chat.choose("f2")["activeGoal"]["goalId"] == "x-all"


def test_an_answer_that_no_longer_fits_is_asked_again_with_its_dependants(open_chat):
    chat = open_chat(*world(parts(), VARIANT))
    chat.choose("Title of x", "Title of y", "COMPLETE_GROUP", "f2", "f3")
    context = open_chat(*world(parts(1, 2, ["y", "z"]), VARIANT), resume=chat).context()
    assert labels(context["options"]) == ["Title of z", "COMPLETE_GROUP"]
    assert "Label of f2" not in context["orientation"]["establishedContext"]


def test_a_landscape_outside_the_top_goal_joins_only_once_it_is_selected(open_chat):
    chat = open_chat(*world(parts(0, 1), contained=["z-top"]))
    chat.choose("COMPLETE_GROUP")
    assert everything(chat) == ["z-all"]
    reopen(chat, "Question g1")
    chat.choose("Title of y")
    assert everything(chat) == ["y-f1", "y-f3", "y-all"]


def test_nothing_is_taught_while_a_question_is_open(open_chat):
    chat = open_chat(*world(REGION))
    chat.refused("STATE_CONFLICT", "scope", goalIds=["top"])
    chat.refused("STATE_CONFLICT", "activate", goalId="z-all", redirect=True)
    assert chat.options("scope") == chat.options("goal") == []


def test_an_invalid_flow_fails_closed_names_its_cause_and_lets_the_learner_switch(open_chat):
    broken = group("g", 1, 1, "landscapes", landscapeIds=["absent"])
    chat = open_chat(*world(broken), landscape("other", goal("o")))
    context = chat.context()
    assert (context["requiredAction"], context["options"]) == ("setPersonalization", [])
    assert '"absent"' in context["instruction"]
    assert context["nextAllowedTools"][2:] == ["set_skillpilot_curriculum"]
    chat.refused("STATE_CONFLICT", "scope", goalIds=["top"])
    assert chat.call("curriculum", curriculumId="other")["requiredAction"] == "setScope"


def test_switching_back_restores_personalization_scope_and_mastery(open_chat):
    chat = open_chat(*world(parts(1, 1), VARIANT), landscape("other", goal("o")))
    chat.choose("Title of x", "f1")
    chat.call("scope", goalIds=["x-top"])
    before = chat.master("x-f1")
    chat.call("curriculum", curriculumId="other")
    assert state_of(chat.call("curriculum", curriculumId="r")) == state_of(before)


def test_a_later_questions_answers_are_named_only_if_they_are_the_same_for_every_landscape(
    open_chat,
):
    def later_answers(ids):
        return open_chat(*world(parts(1, 1, ids), VARIANT)).context()["orientation"][
            "openQuestions"
        ][1]["answers"]

    assert (later_answers(["x", "z"]), later_answers(["x", "y"])) == (
        ["Label of f1", "Label of f2"],
        [],
    )
