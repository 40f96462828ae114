from tests.support.chat import frontier_of, state_of
from tests.support.curricula import exam_goal, goal, landscape


def ids(options):
    return [each["id"] for each in options]


def areas(**sizes):
    clusters = [goal(name, *(f"{name}{n}" for n in range(size))) for name, size in sizes.items()]
    leaves = [goal(id_) for cluster in clusters for id_ in cluster["contains"]]
    return landscape("l", goal("top", *sizes), *clusters, *leaves)


def test_scope_options_put_unfinished_areas_first_and_the_top_goal_last(open_chat):
    chat = open_chat(areas(a=1, b=1, c=1))
    assert ids(chat.context()["options"]) == ["a", "b", "c", "top"]
    chat.call("scope", goalIds=["a"])
    context = chat.master("a0")
    assert (context["requiredAction"], ids(context["options"])) == ("setScope", ["b", "c", "top"])
    assert context["completion"] == {"scopeComplete": True, "curriculumComplete": False}
    assert context["progress"]["personalized"] == {"masteredAtomic": 1, "totalAtomic": 3}


def test_at_most_fifty_scopes_are_offered_and_the_top_goal_is_among_them(open_chat):
    options = open_chat(areas(**{f"t{n}-": 1 for n in range(70)})).context()["options"]
    assert (len(options), options[-1]["id"]) == (50, "top")


def test_the_outline_starts_in_the_scope_names_parents_and_keeps_a_way_out(open_chat):
    topics = [goal(f"t{n}", f"g{n}") for n in range(150)]
    leaves = [goal(f"g{n}") for n in range(150)]
    big = goal("big", *(each["id"] for each in topics))
    chat = open_chat(
        landscape(
            "l", goal("top", "small", "big"), goal("small", "s"), goal("s"), big, *topics, *leaves
        ),
        scope=["big"],
    )
    options = chat.options("scope")
    assert len(options) == 100
    assert options[1]["label"] == "Title of t0 (in Title of big)"
    assert (ids(options)[0], ids(options)[-2:]) == ("big", ["top", "small"])


def test_twenty_goals_are_listed_in_turn_and_an_unlisted_one_can_be_activated(open_chat):
    chat = open_chat(areas(a=30, b=2), scope=["a", "b"])
    context = chat.context()
    assert frontier_of(context)[:6] == ["a0", "b0", "a1", "b1", "a2", "a3"]
    assert (len(context["frontier"]), context["frontierOmitted"]) == (20, 12)
    assert chat.call("activate", goalId="a29")["activeGoal"]["parentTopics"] == [
        "Title of top",
        "Title of a",
    ]


def test_leaving_a_goal_takes_a_redirect_and_repeating_the_activation_is_harmless(open_chat):
    chat = open_chat(areas(a=2), scope=["top"])
    first = chat.call("activate", goalId="a0")
    assert state_of(chat.call("activate", goalId="a0")) == state_of(first)
    assert "redirect" in chat.refused("STATE_CONFLICT", "activate", goalId="a1")
    chat.refused("STATE_CONFLICT", "activate", goalId="a", redirect=True)
    assert chat.call("activate", goalId="a1", redirect=True)["activeGoal"]["goalId"] == "a1"


def test_an_active_goal_that_left_the_scope_does_not_come_back(open_chat):
    chat = open_chat(areas(a=1, b=1), scope=["a"])
    chat.call("activate", goalId="a0")
    assert "activeGoal" not in chat.call("scope", goalIds=["b"])
    assert "activeGoal" not in chat.call("scope", goalIds=["a"])


def test_a_curriculum_with_nothing_visible_says_why_and_offers_to_switch(open_chat):
    draft = exam_goal("e", examData={"reviewStatus": "draft"})
    context = open_chat(landscape("l", draft), landscape("other", goal("o"))).context()
    assert (context["requiredAction"], ids(context["options"])) == ("setCurriculum", ["other"])
    assert "No goal is visible" in context["instruction"]
    assert not context["completion"]["curriculumComplete"]


def test_one_id_in_two_landscapes_is_two_goals(open_chat):
    chat = open_chat(landscape("one", goal("same")), landscape("two", goal("same")), scope=["same"])
    chat.master("same")
    assert chat.call("curriculum", curriculumId="two")["progress"]["masteredAtomic"] == 0


def test_a_goal_that_cannot_be_started_is_told_its_own_reason(open_chat):
    goals = [
        goal("late", requires=["mid", "early"]),
        goal("mid", requires=["early"]),
        goal("early"),
    ]
    chat = open_chat(
        landscape(
            "l",
            goal("top", "area", "away"),
            goal("area", "late", "mid", "early"),
            goal("away"),
            *goals,
        ),
        scope=["area"],
    )
    for goal_id, reason in {
        "late": "waits for: Title of early; Title of mid",
        "area": "whole topic",
        "away": "outside",
    }.items():
        assert reason in chat.refused("STATE_CONFLICT", "activate", goalId=goal_id)
    chat.master("early")
    assert chat.call("navigation", target="goal")["lockedGoals"] == [
        {"title": "Title of late", "waitsFor": "Title of mid"}
    ]
