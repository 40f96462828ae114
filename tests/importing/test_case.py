import json

import pytest

from skillpilot.importing.draft import Upload
from skillpilot.importing.markup.mixed import without_html
from tests.support.importing import Course, faults, item, package


def test_siblings_follow_the_sequence_number_then_the_enumeration_then_the_file():
    items = ["t", "u", "v", "a", "b", "e", "f"]
    items += [item("c", listEnumeration="10"), item("d", listEnumeration="9.")]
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


@pytest.mark.parametrize(
    "labels", ["a. b. i. v.", "I II IV V IX X", "(1) 2a 2b 2.10 10", "K 1 2", "1.9 1.10 2"]
)
def test_an_enumeration_may_have_letters_and_numerals(labels):
    items = [item(f"i{n}", listEnumeration=label) for n, label in enumerate(labels.split())]
    assert Course(package(items[::-1])).tree() == [each["identifier"] for each in items]


@pytest.mark.parametrize(
    ("statement", "title", "description"),
    [
        ("2<sup>3</sup> × 2<SUP>x+y</SUP>, H<sub>2</sub>O", "2³ × 2^(x+y), H₂O", None),
        ("Use <i>if</i> and **else**", "Use if and else", "Use _if_ and **else**"),
        ("<p>Name:</p><ul><li>a<li>b</ul>", "Name:", "Name:\n\n- a\n- b"),
        ("one<br>two &amp; 2*3*4", "one two & 2*3*4", "one\ntwo & 2*3*4"),
        ("If a<b and b>c, x<y>z", "If a<b and b>c, x<y>z", None),
        ("If a<b and b>c, <b>then</b>", "If a<b and b>c, then", "If a<b and b>c, **then**"),
        ("Use <p> and `<b></b>`", "Use <p> and <b></b>", "Use <p> and `<b></b>`"),
        (r"<b>Solve</b> $a_1<b_1$", r"Solve \(a_1<b_1\)", r"**Solve** \(a_1<b_1\)"),
        (r"Solve \(a_1 * \{b\}\)", r"Solve \(a_1 * \{b\}\)", None),
    ],
)
def test_html_in_a_statement_keeps_its_meaning(statement, title, description):
    course = Course(package([item("a", fullStatement=statement, notes=statement)]))
    goal = course.document["goals"][-1]
    assert (goal["title"], goal["teachingNotes"]) == (title, description or title)
    assert course.remarks == []


@pytest.mark.parametrize(
    ("fields", "keys"),
    [
        ({"statusEndDate": "2019-06-30"}, ["case.status_ended"]),
        ({"statusEndDate": "9999-12-31"}, []),
        ({"fullStatement": 'Read <img src="a.png">'}, ["case.not_shown"]),
        ({"fullStatement": "<b>" * 100 + "Read</b>"}, ["case.too_intricate"]),
    ],
)
def test_an_item_in_doubt_is_kept_and_reported(fields, keys):
    course = Course(package([item("a", **fields)]))
    assert [goal.id for goal in course.goals] == ["a"]
    assert [remark.key for remark in course.imported.remarks] == keys
    assert all(remark.text("de") != remark.text("en") for remark in course.imported.remarks)


def test_html_around_markdown_that_unfolds_is_kept_as_written_and_reported():
    table = "<b>x</b>\n\n" + "|a" * 200 + "\n" + "|-" * 200 + "\n" + "b\n" * 200
    left_out = []
    assert without_html(table, lambda kind, _: left_out.append(kind)) == table
    assert left_out == ["too_intricate"]
