"""No text takes long, makes a large reply or ends the process, wherever it is shown or checked."""

import random

import pytest

from tests.fuzz.budget import EXAMPLES, seed_for
from tests.support.typesetter import Typesetter, drawn

TABLE = "|a" * 255 + "\n" + "|-" * 255 + "\na" * 255
KNOWN = {
    "open brackets": "$x\newcommand " + r"(\hat)" * 50 + "$",
    "doubling macro": r"$\def\a#1{\a{#1#1}}\a x$",
    "repeated macro": r"$\def\a{" + "x" * 2500 + "}" + r"\a" * 900 + "$",
    "renamed definition": r"$\let\d\def\d\a#1{\a{#1#1}}\a x$",
    "nested groups": "$" + "{" * 4990 + "$",
    "nested accents": "$" + r"\hat" * 1200 + " x$",
    "nested lines": "$" + r"\overline{" * 60 + "ab" + "}" * 60 + "$",
    "rules in each row": r"$\begin{array}{c" + "|" * 2400 + "c}" + r"&\\" * 800 + r"\end{array}$",
    "nested arrows": r"$\ce{" + "->[" * 800 + "]" * 800 + "}$",
    "short rows": TABLE,
    "many tables": f"{TABLE}\n\n" * 20,
    "repeated address": f"[a]: /{'b' * 20_000}\n\n" + "[a] " * 5000,
    "repeated title": f"[a]: /b '{'c' * 20_000}'\n\n" + "[a] " * 5000,
    "lazy quotation": ">" * 39 + "ä\n" * 20_000,
    "nested emphasis": "*" * 20_000 + "ä" + "*" * 20_000,
    "forged formula": "<http://a/%EF%B7%907%EF%B7%90> ![](%EF%B7%907%EF%B7%90)",
    "very long": "a\n\n" * 300_000,
}


@pytest.fixture(scope="module")
def typesetter():
    started = Typesetter()
    yield started
    started.close()


def assert_in_proportion(typesetter, text):
    """The time allowed is several times the worst that was seen, and only stops a blow-up."""
    cost = typesetter.cost_of(text)
    assert cost["seconds"] < 0.5 + 0.0002 * min(len(text), 20_000), repr(text)
    assert cost["size"] < 1000 + 100 * len(text), repr(text)
    assert cost["is_reported"] == cost["is_refused"], repr(text)


@pytest.mark.parametrize("name", KNOWN)
def test_a_text_that_multiplies_itself_costs_no_more_than_its_length(typesetter, name):
    assert_in_proportion(typesetter, KNOWN[name])


def test_a_random_text_costs_no_more_than_its_length(typesetter):
    dice = random.Random(seed_for("typesetting"))
    for _ in range(25 * EXAMPLES):
        assert_in_proportion(typesetter, drawn(dice))
