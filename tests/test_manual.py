"""The buttons and the answers that the manual names are those of the product."""

import re

import pytest

from skillpilot.marking import Key, Verdict, mark
from tests.support.curricula import ROOT

TEXTS = ROOT / "src" / "skillpilot" / "coach" / "texts" / "en"


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def examples_by_row(heading):
    """The code in the last column of the table of marking.md that begins with `heading`."""
    table = page("marking.md").split(f"| {heading} |")[1].split("\n\n")[0]
    rows = [row.strip("| ").split(" | ") for row in table.splitlines()[2:]]
    assert rows
    return {row[0].strip("`"): re.findall("`(.+?)`", row[-1].replace(r"\|", "|")) for row in rows}


@pytest.mark.parametrize("name", ["learners.md", "teachers.md"])
def test_what_is_bold_is_a_label_on_the_screen(name):
    texts = "".join(file.read_text(encoding="utf-8") for file in TEXTS.glob("*.toml"))
    bold = re.findall(r"\*\*([A-Z].+?)\*\*", " ".join(page(name).split()))
    labels = {label for path in bold for label in path.split(" → ")}
    assert labels
    assert {
        label for label in labels if not re.search(f'= "{re.escape(label)}[":]', texts)
    } == set()


def test_the_examples_get_their_verdicts():
    for verdict, answers in examples_by_row("Verdict").items():
        assert {mark(answer, Key("3/4")).verdict for answer in answers} == {verdict}


def test_what_is_said_to_be_read_is_right_as_its_own_key():
    for answers in examples_by_row("Kind").values():
        assert {mark(answer, Key(answer)).verdict for answer in answers} == {Verdict.RIGHT}
