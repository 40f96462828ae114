"""Prerequisite circles, and the variants in which they are looked for."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillpilot.authoring.check import check_folder
from skillpilot.authoring.variants import MAX_COMBINATIONS
from skillpilot.authoring.verdict import MAX_TRIED_ALONE
from tests.curriculum.findings import found
from tests.support.curricula import flow, goal, group, landscape, write


def flat(*goals, id_="L", **fields):
    return landscape(id_, goal(f"{id_}-top", *(each["id"] for each in goals)), *goals, **fields)


def check(folder, *landscapes):
    return check_folder(write(folder, *landscapes))


def circles(report):
    return [
        (
            f"{finding.file}{finding.pointer}",
            " ".join(f"{link.goal.id} {link.relation}" for link in circle.chain),
            circle.goals_behind,
        )
        for finding, (circle, _) in report.circles.items()
    ]


def trials(report):
    [verdict] = report.verdicts
    return [(each.variant.label, len(each.behind_circles), each.goals) for each in verdict.trials]


def test_the_entry_that_points_ahead_is_the_one_to_remove(tmp_path):
    goals = (
        goal("free"),
        goal("a", requires=["free", "c"]),
        goal("b", requires=["a"]),
        goal("c", requires=["b"]),
        goal("behind", requires=["c"]),
    )
    report = check(tmp_path, flat(*goals))
    assert circles(report) == [
        ("00.json/goals/2/requires/1", "a requires c requires b requires", 4)
    ]
    assert trials(report) == [("", 4, 5)]


def test_a_goal_that_requires_itself_or_its_topic_is_a_circle(tmp_path):
    goals = goal("a", requires=["a"]), goal("b", requires=["topic"]), goal("c")
    source = landscape("L", goal("top", "a", "topic"), goal("topic", "b", "c"), *goals)
    assert sorted(circles(check(tmp_path, source))) == [
        ("00.json/goals/2/requires/0", "a requires", 1),
        ("00.json/goals/3/requires/0", "b requires topic contains", 1),
    ]


def test_an_inherited_entry_is_removed_before_a_direct_one(tmp_path):
    goals = goal("a", requires=["b"]), goal("topic", "b", requires=["a"]), goal("b")
    report = check(tmp_path, landscape("L", goal("top", "a", "topic"), *goals))
    assert circles(report) == [
        ("00.json/goals/2/requires/0", "topic requires a requires b partOf", 2)
    ]


def test_the_shortest_chain_of_a_tangle_is_shown(tmp_path):
    ring = [goal(n, requires=[(n + 1) % 9]) for n in range(9)]
    ring[5]["requires"].append(3)
    [(_, chain, behind)] = circles(check(tmp_path, flat(*ring)))
    assert (sorted(chain.split()[::2]), behind) == (["3", "4", "5"], 9)


def test_a_circle_ten_thousand_long_is_found(tmp_path):
    ring = [goal(n, requires=[(n - 1) % 10_000]) for n in range(10_000)]
    [(place, chain, behind)] = circles(check(tmp_path, flat(*ring)))
    assert (place, chain.count("requires"), behind) == (
        "00.json/goals/1/requires/0",
        10_000,
        10_000,
    )


def test_a_circle_through_a_shadowed_goal_names_the_entry_as_written(tmp_path):
    first = flat(goal("x", requires=["y"]), id_="A")
    second = flat(goal("x"), goal("y", requires=["gone", "x"]), id_="B")
    root = landscape("R", goal("top", "y", "A-top", "B-top"))
    assert circles(check(tmp_path, first, second, root)) == [
        ("01.json/goals/2/requires/1", "y requires x requires", 2)
    ]


@pytest.mark.parametrize(("least", "expected"), [(1, 0), (0, 1)])
def test_a_circle_counts_only_if_a_learner_can_see_it(tmp_path, least, expected):
    goals = goal("a", tags=["A"], requires=["b"]), goal("b", tags=["B"], requires=["a"])
    asking = flow(group("g", least, 1, "landscapeFilters", landscapeId="L"))
    report = check(tmp_path, flat(*goals, filters="AB", personalizationFlow=asking))
    assert len(circles(report)) == expected


def test_a_circle_that_only_a_filter_brings_about_is_found(tmp_path):
    """With its core goal hidden, the topic stands for the optional one."""
    goals = (
        goal("topic", "core", "extra"),
        goal("core", tags=["A"]),
        goal("extra", tags=["A", "B"], core=False, requires=["topic"]),
    )
    report = check(tmp_path, landscape("L", *goals, filters="AB"))
    assert trials(report) == [("", 0, 2), ("Label of A", 0, 2), ("Label of B", 1, 1)]
    assert "1 goal behind it (Label of B)" in report.findings[0].message


@pytest.mark.parametrize(("most", "expected"), [(1, 0), (2, 1)])
def test_a_circle_between_subjects_needs_a_learner_who_takes_both(tmp_path, most, expected):
    offer = flow(group("g", 1, most, "landscapes", landscapeIds=["A", "B"]))
    subjects = flat(goal("a", requires=["b"]), id_="A"), flat(goal("b", requires=["a"]), id_="B")
    report = check(tmp_path, landscape("R", personalizationFlow=offer), *subjects)
    assert len(circles(report)) == len(report.verdicts[0].obstacles) == expected


def test_circles_are_found_in_more_subjects_than_are_tried_alone(tmp_path):
    ids = [f"S{n}" for n in range(MAX_TRIED_ALONE + 2)]
    offer = flow(group("g", 1, 1, "landscapes", landscapeIds=ids))
    subjects = (flat(goal(f"{id_}-a", requires=[f"{id_}-a"]), id_=id_) for id_ in ids)
    report = check(tmp_path, landscape("R", personalizationFlow=offer), *subjects)
    assert (len(circles(report)), len(trials(report))) == (len(ids), MAX_TRIED_ALONE + 1)


def test_a_circle_in_the_root_is_found_whichever_subject_is_taken(tmp_path):
    offer = flow(group("g", 1, 1, "landscapes", landscapeIds=["A", "B"]))
    root = flat(goal("r", requires=["r"]), personalizationFlow=offer)
    report = check(tmp_path, root, flat(goal("a"), id_="A"), flat(goal("b"), id_="B"))
    assert found(report) == [("prerequisite-circle", "00.json/goals/1/requires/0")]


@pytest.mark.parametrize(("questions", "expected"), [(2, 9), (20, 3)])
def test_answers_are_combined_while_that_is_cheap_and_each_is_given(tmp_path, questions, expected):
    values = [{"value": each, "label": each} for each in "xyz"]
    groups = [
        group(n, 1, 1, "scopeValues", landscapeId="L", scopeKey=f"key{n}", values=values)
        for n in range(questions)
    ]
    [verdict] = check(tmp_path, flat(goal("a"), personalizationFlow=flow(*groups))).verdicts
    given_answers = {pair for t in verdict.trials for pair in t.variant.selection.scope_values}
    assert len(verdict.trials) == expected <= MAX_COMBINATIONS
    assert len(given_answers) == 3 * questions


TOPICS = {"top": "abcdef", "s": "abc", "t": "cde"}
NAMES = st.sampled_from([*TOPICS, *TOPICS["top"]])


def never_reached(requires):
    """Learns whatever is unlocked, with every prerequisite taken as written."""
    needs = {
        id_: {
            each
            for holder, required in requires
            if id_ in TOPICS.get(holder, holder)
            for each in TOPICS.get(required, required)
        }
        for id_ in TOPICS["top"]
    }
    left = set(needs)
    while unlocked := {id_ for id_ in left if not needs[id_] & left}:
        left -= unlocked
    return left


@given(requires=st.lists(st.tuples(NAMES, NAMES), max_size=8, unique=True))
def test_following_the_advice_makes_any_curriculum_finishable(tmp_path, requires):
    while True:
        goals = [goal("top", "s", "t", "f"), goal("s", *"abc"), goal("t", *"cde")]
        goals += map(goal, "abcdef")
        for each in goals:
            each["requires"] = [to for holder, to in requires if holder == each["id"]]
        report = check(tmp_path, landscape("L", *goals))
        stranded = never_reached(requires)
        assert report.verdicts[0].trials[0].behind_circles == stranded
        assert sum(behind for *_, behind in circles(report)) == len(stranded)
        if not stranded:
            return
        for circle, _ in report.circles.values():
            requires.remove(tuple(each.id for each in circle.entry))
