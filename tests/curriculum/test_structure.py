"""Rules 2 to 5: ids, references, top goals and curricula."""

import pytest

from tests.curriculum.findings import found, only
from tests.support.curricula import flow, goal, group, landscape, load


def simple(id_):
    return landscape(id_, goal(f"{id_}-top", f"{id_}-a"), goal(f"{id_}-a"))


def test_the_first_of_two_goals_with_one_id_wins(tmp_path):
    goals = goal("top", "a"), goal("a", title="First"), goal("a", title="Second")
    catalogue = load(tmp_path, landscape("L", *goals))
    assert catalogue.curricula["L"].goals["a"].title.base == "First"
    assert found(catalogue) == [("duplicate-id", "00.json/goals/2")]


def test_a_reference_resolves_at_home_and_then_in_the_first_landscape(tmp_path):
    first, second = (landscape(id_, goal("x"), goal("y")) for id_ in "AB")
    catalogue = load(tmp_path, first, second, landscape("C", goal("top", "x", "y"), goal("y")))
    goals = catalogue.curricula["C"].goals
    assert (goals["x"].landscape_id, goals["y"].landscape_id) == ("A", "C")


@pytest.mark.parametrize(
    ("reference", "expected"),
    [("B:x", ("B", "x")), ("old:x", ("A", "x")), ("z", ("B", "p:q:z")), ("q:z", ("B", "p:q:z"))],
)
def test_older_spellings_of_a_reference_resolve(tmp_path, reference, expected):
    others = landscape("A", goal("x")), landscape("B", goal("x"), goal("p:q:z"))
    catalogue = load(tmp_path, *others, landscape("C", goal("top", reference)))
    _, child = catalogue.curricula["C"].goals.values()
    assert (child.landscape_id, child.id) == expected


def test_a_dangling_or_blank_reference_is_ignored_and_a_cluster_stays_one(tmp_path):
    goals = goal("top", "a", "empty"), goal("a", requires=["", "gone"]), goal("empty", "gone")
    catalogue = load(tmp_path, landscape("L", *goals))
    assert catalogue.curricula["L"].tree.children == {"empty": (), "top": ("a", "empty")}
    assert found(catalogue) == [
        ("dangling-reference", f"00.json/goals/{place}")
        for place in ["1/requires/0", "1/requires/1", "2/contains/0"]
    ]


@pytest.mark.parametrize(
    ("goals", "top", "children"),
    [
        ([goal("c", "a"), goal("r", "b", tags=["root"]), goal("a"), goal("b")], "r", ("b", "c")),
        ([goal("a"), goal("inner", "b"), goal("c", "inner"), goal("b")], "c", ("inner", "a")),
        ([goal("a"), goal("b")], "L:top", ("a", "b")),
        ([goal("L:top"), goal("b")], "L:top'", ("L:top", "b")),
        ([goal("t", "a"), goal("a"), goal("x", "y"), goal("y", "x")], "t", ("a", "x")),
    ],
)
def test_every_goal_ends_up_below_one_top_goal(tmp_path, goals, top, children):
    catalogue = load(tmp_path, landscape("L", *goals))
    curriculum = catalogue.curricula["L"]
    assert (curriculum.top_id, curriculum.tree.children[top]) == (top, children)
    assert curriculum.goals.keys() >= {each["id"] for each in goals}
    assert "uncontained-goal" in dict(found(catalogue))


def test_the_entry_that_closes_a_contains_circle_is_ignored(tmp_path):
    goals = goal("top", "mid", tags=["root"]), goal("mid", "a", "top", "mid"), goal("a")
    catalogue = load(tmp_path, landscape("L", *goals))
    assert catalogue.curricula["L"].tree.children == {"mid": ("a",), "top": ("mid",)}
    assert found(catalogue) == [
        ("contains-circle", "00.json/goals/1/contains/1"),
        ("contains-circle", "00.json/goals/1/contains/2"),
    ]


def test_landscapes_that_contain_each_other_are_still_served(tmp_path):
    one = landscape("A", goal("A-top", "a", "B-top"), goal("a"))
    other = landscape("B", goal("B-top", "b", "A-top"), goal("b"))
    catalogue = load(tmp_path, one, other)
    assert {id_: list(each.goals) for id_, each in catalogue.curricula.items()} == {
        "A": ["A-top", "a", "B-top", "b"]
    }
    assert found(catalogue) == [("contains-circle", "01.json/goals/0/contains/1")]


def test_parts_of_others_are_no_curricula(tmp_path):
    offer = flow(group("g", 1, 1, "landscapes", landscapeIds=["B"]))
    root = landscape("R", goal("top", "A-top"), personalizationFlow=offer)
    catalogue = load(tmp_path, simple("A"), simple("B"), simple("C"), root)
    assert list(catalogue.curricula) == ["C", "R"]
    assert list(catalogue.curricula["R"].goals) == ["top", "A-top", "A-a", "B-top", "B-a"]


def test_a_landscape_that_only_lends_a_goal_stays_a_curriculum(tmp_path):
    lender = landscape("A", goal("A-top", "a", "b"), goal("a"), goal("b"))
    assert list(load(tmp_path, lender, landscape("R", goal("top", "a"))).curricula) == ["R", "A"]


def test_the_manifest_decides_the_curricula_and_their_order(tmp_path):
    entries = ["D", {"id": "B"}, "gone", {"curriculumId": "A"}, {"landscapeId": "D"}]
    catalogue = load(tmp_path, *map(simple, "ABCD"), curriculum_manifest={"curricula": entries})
    assert list(catalogue.curricula) == ["D", "B", "A"]
    assert found(catalogue) == [("dangling-reference", "curriculum_manifest.json/curricula/2")]


@pytest.mark.parametrize("manifest", [["A"], {"curricula": "A"}, {}])
def test_an_invalid_manifest_is_an_error(tmp_path, manifest):
    catalogue = load(tmp_path, simple("A"), curriculum_manifest=manifest)
    assert only(catalogue, "schema-violation").file == "curriculum_manifest.json"
    assert list(catalogue.curricula) == ["A"]


def test_within_a_curriculum_an_id_names_the_first_goal_in_depth(tmp_path):
    first, second = (landscape(id_, goal(f"{id_}-top", "x"), goal("x")) for id_ in "AB")
    catalogue = load(tmp_path, first, second, landscape("R", goal("top", "B-top", "A-top")))
    assert catalogue.curricula["R"].goals["x"].landscape_id == "B"
    assert found(catalogue) == [("shadowed-goal", "00.json/goals/1")]
    assert not catalogue.is_unique("x")


def test_nesting_ten_thousand_deep_loads(tmp_path):
    goals = [goal(n, n + 1) for n in range(10_000)]
    curriculum = load(tmp_path, landscape("L", *goals, goal(10_000))).curricula["L"]
    assert list(curriculum.goals) == [str(n) for n in range(10_001)]


def test_a_chain_ten_thousand_long_loads(tmp_path):
    goals = [goal(n + 1, requires=[n]) for n in range(10_000)]
    catalogue = load(tmp_path, landscape("L", goal("top", *range(10_001)), goal(0), *goals))
    assert catalogue.curricula["L"].tree.requires == {str(n + 1): (str(n),) for n in range(10_000)}
