"""An outline is a course, however it is typed."""

import pytest

from skillpilot.importing.draft import Upload
from skillpilot.importing.limits import Limits
from tests.support.importing import Course
from tests.support.sheets import Reading

CLEAN = (
    "# Biology\n\n## Cells\n\n- Name parts, and draw them\n- Use a lens\n\n## Plants\n\n- Water\n"
)
TREE = [{"Cells": ["Name parts, and draw them", "Use a lens"]}, {"Plants": ["Water"]}]
FORM = "{}Biology\n{}Cells\n{}Name parts, and draw them\n{}Use a lens\n{}Plants\n{}Water"
WAYS = {
    "Windows": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "no empty lines": CLEAN.replace("\n\n", "\n"),
    "from a chat": f"Here is the outline:\n\n```markdown\n{CLEAN}```\n\nShall I go on?",
    "front matter": f"---\nlayout: page\n---\n<!-- a\nnote -->\n{CLEAN}\n---\n",
    "underlined": CLEAN.replace("# Biology", "Biology\n===").replace("## Cells", "Cells\n---"),
    "bold": CLEAN.replace("## Cells", "**Cells**").replace("## Plants", "**Plants:**"),
    "markup": CLEAN.replace("a lens", "a **[lens](https://example.org)**"),
    "wrapped": CLEAN.replace(", and", ",\n  and"),
    "a lead-in": CLEAN.replace("- Water", "At the end, you will be able to:\n- Water"),
    "tasks": CLEAN.replace("- ", "* [ ] "),
    "one level": FORM.format("# ", "# ", "1. ", "2. ", "# ", "1) "),
    "nested items": FORM.format("# ", "- ", "  - ", "  - ", "- ", "    + "),
    "tabs": FORM.format("", "", "\t", "\t", "", "\t"),
    "spaces": FORM.format("", "  ", "    ", "    ", "  ", "    "),
    "Word": FORM.format("", "1.\t", "•\t", "•\t", "2.\t", "•\t"),
    "plain topics": FORM.format("", "", "- ", "- ", "", "- "),
    "decimal": FORM.format("", "1. ", "1.1 ", "1.2 ", "2. ", "2.1 "),
    "letters": FORM.format("", "I. ", "   a) ", "   b) ", "II. ", "   a) "),
}


def course(text):
    return Course(Upload("plan.md", text.encode() if isinstance(text, str) else text))


def test_headings_are_topics_and_items_are_goals():
    clean = course(CLEAN)
    assert (clean.imported.title, clean.tree(), clean.remarks) == ("Biology", TREE, [])


@pytest.mark.parametrize("text", WAYS.values(), ids=WAYS)
def test_every_way_of_typing_gives_the_same_files(text):
    assert course(text).imported.files == course(CLEAN).imported.files


def test_prose_and_a_heading_without_goals_are_reported():
    result = course(f"{CLEAN}\n## Homework\n\nRead page 4.\nThen rest.\n\n```sh\n- no goal\n```\n")
    assert result.tree() == TREE
    assert result.remarks == [
        "plan.md, row 14: “Read page 4. Then rest.” is neither a heading nor a list item, and is "
        "left out.",
        "plan.md, row 18: “- no goal” is neither a heading nor a list item, and is left out.",
        "plan.md, row 12: The topic “Homework” is left out, because it has no goals.",
    ]


def test_a_list_after_prose_is_not_part_of_the_item_before():
    assert course("## A\n1. a\n\nAnd at home:\n- b\n## B\n- c").tree()[0] == {"A": ["a", "b"]}


def test_without_items_the_innermost_headings_are_goals():
    assert course("# T\n## A\n### a\n### b").tree() == [{"A": ["a", "b"]}]


def test_a_title_keeps_its_formulas_and_names():
    goals = [r"Expand $a_1 * b_1$", "Call __init__", "Multiply 2*3*4", "Use C#", "Solve x - 1 = 2"]
    assert course("\n".join(f"- {goal}" for goal in goals)).tree() == goals


def test_an_item_too_long_for_a_title_is_kept_as_the_description():
    [goal] = course("- " + "word " * 200).goals
    assert (len(goal.title.base), goal.description.base.count("word")) == (500, 200)


def test_a_table_among_headings_and_items_is_still_a_table():
    text = "# Words\n- Learn these\n- by Friday\n\n| Front | Back |\n|---|---|\n| a | b |"
    assert Reading(text).cards == [("a", "b")]


def test_prose_alone_is_no_course():
    assert Reading("# Notes\n\nWe met at noon.\n\n## Later\n\nWe left.").faults


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("- a\n" * 500, "files.too_many_rows"),
        ("".join(f"{'  ' * depth}- a\n" for depth in range(40)), "build.too_deep"),
    ],
    ids=["long", "deep"],
)
def test_an_outline_beyond_the_limits_is_refused(text, key):
    assert [it for it, _ in Reading(text, Limits(goals=50, cards=50)).faults] == [key]


def test_a_label_in_italics_keeps_its_list_apart():
    tree = course("# T\n## A\n*Objectives*\n* Plot f(x,y)\n\n*Reading*\n* b").tree()
    assert tree == [{"A": [{"Objectives": ["Plot f(x,y)"]}, {"Reading": ["b"]}]}]


def test_empty_headings_are_no_course():
    assert Reading("# #\n# #").entries == []


@pytest.mark.parametrize("label", ["## Homework", "**Prerequisites:**", "Hausaufgaben:"])
def test_items_that_are_rarely_goals_are_pointed_out(label):
    remarks = course(f"{CLEAN}\n{label}\n- Read page 4\n").remarks
    assert f"row 12: The items under “{label.strip('#*: ')}” become goals" in "".join(remarks)
