import json

import pytest

from skillpilot.importing.draft import Upload
from tests.support.importing import Course, faults, item, package


def test_siblings_follow_the_sequence_number_then_the_enumeration_then_the_file():
    items = ["t", "u", "v", "a", "b", "e", "f"]
    items += [item("c", listEnumInSource="10"), item("d", listEnumInSource="9.")]
    links = [
        ("a", "isChildOf", "t", {"sequenceNumber": 10}),
        ("b", "isChildOf", "t", {"sequenceNumber": "0"}),
        *((child, "isChildOf", parent) for child, parent in ["cu", "du", "fv", "ev"]),
    ]
    tree = Course(package(items, links)).tree()
    assert tree == [{"t": ["b", "a"]}, {"u": ["d", "c"]}, {"v": ["e", "f"]}]


def test_precedes_is_a_prerequisite_and_other_associations_are_reported():
    links = [("A", "precedes", "b"), ("a", "exemplar", "b"), ("elsewhere", "precedes", "a")]
    course = Course(package("ab", links))
    assert (course.requires("a"), course.requires("b")) == ([], ["a"])
    assert [remark.partition(": ")[2] for remark in course.remarks] == [
        "An association “precedes” is ignored, because one of its ends is not in the package.",
        "1 association “exemplar” is ignored.",
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_identifiers_codes_and_credit_are_kept(encoding):
    statement = "Add **rational** numbers such as $a_1 * b_1$.\r\n\r\nAlso on a line."
    content = json.loads(
        package(
            [item("id-1", fullStatement=statement, humanCodingScheme="7.NS.1", notes="Signs!")],
            caseVersion="1.1",
            creator="A Board",
            officialSourceURL="https://example.org/s",
            licenseURI={"identifier": "l", "title": "Licence"},
            language="en-US",
            extensions={"x": [1]},
        ).content
    )
    terms = {"identifier": "l", "title": "CC BY 4.0", "licenseText": "Name the source."}
    content["CFDefinitions"] = {"CFLicenses": [terms]}
    course = Course(Upload("s.json", json.dumps(content).encode(encoding)))
    top, goal = course.document["goals"]
    assert (course.landscape.id, goal["id"], goal["shortKey"]) == ("doc", "id-1", "7.NS.1")
    assert goal["title"] == "Add rational numbers such as $a_1 * b_1$."
    assert (goal["description"], goal["teachingNotes"]) == (statement.replace("\r", ""), "Signs!")
    assert course.landscape.description.base == "Source: A Board, https://example.org/s, CC BY 4.0"
    assert top["extendedData"]["provenance"]["credit"][0]["license_text"] == "Name the source."
    assert course.document["locale"] == "en-US"


def test_what_a_teacher_cannot_mend_is_reported_and_imported():
    links = [(a, "isChildOf", b) for a, b in ["ab", "ba", "ca", "cb", "dd"]]
    links += [("e", "precedes", "f"), ("f", "precedes", "e")]
    course = Course(package("abcdeff", links), findings=["prerequisite-circle"])
    assert course.tree() == [{"a": ["b", "c"]}, "d", "e", "f"]
    assert [remark.key for remark in course.imported.remarks] == [
        *("case.same_identifier", "case.second_parent"),
        *("case.own_ancestor", "case.own_ancestor", "build.circle"),
    ]


def test_items_with_one_statement_stay_apart():
    course = Course(package([item(id_, fullStatement="Read") for id_ in "ab"]))
    assert [goal.id for goal in course.goals] == ["a", "b"]


@pytest.mark.parametrize(
    ("items", "expected"),
    [
        (["a", {"fullStatement": "B"}], "“B”: Item 2 of the package has no identifier."),
        (["a", item("a", fullStatement="B")], "“B”: An earlier item has the identifier “a” too."),
    ],
)
def test_an_item_that_would_be_lost_is_a_fault(items, expected):
    assert faults(package(items)) == [f"standards.json, {expected}"]
