"""The page and the chat agree on what is a formula."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillpilot.coach.markup import with_chat_math
from skillpilot.typesetting.document import parse, survey
from skillpilot.typesetting.page import as_html


@pytest.mark.parametrize(
    ("text", "in_chat"),
    [
        ("$ a^2 $", r"\(a^2\)"),
        ("$ x $ or $ 2x + 1$", r"\(x\) or \(2x + 1\)"),
        ("$ F = ma $.", r"\(F = ma\)."),
        ("CO$_2$ and 10$^3$", r"CO\(_2\) and 10\(^3\)"),
        ("$5 and $x$", r"$5 and \(x\)"),
        ("5 $ for $x$", r"5 $ for \(x\)"),
        ("$a +\nb$", "\\(a +\nb\\)"),
        (r"$\$5$", r"\(\$5\)"),
        (r"\(5\)0", r"\(5\)0"),
    ],
)
def test_a_formula_is_one_in_both(text, in_chat):
    assert with_chat_math(text) == in_chat
    assert as_html(text, ()).count("<math") == in_chat.count(r"\(")


@pytest.mark.parametrize(
    "text",
    [
        *("$5 and $6", "$5-$6", "$5 + $6 = $11", "5$ and 6$", "5$/6$", "5 $ + 6 $", "$ 5 + $ 6"),
        *(
            "$5 or $ 6",
            "$$$$$$",
            "in $ or in $",
            "price ($) and tax ($)",
            "$ ___ and $ ___",
            "$5\n\n6$",
        ),
        *("`$a$`", "``$a$``", "```\n$a$\n```", "Code:\n\n    $a$", r"\$a\$"),
        *("[a](https://example.org/$a$)", "<https://example.org/$a$>", "![$a$](a.png)"),
    ],
)
def test_money_code_and_addresses_are_none_in_either(text):
    assert with_chat_math(text) == text
    html = as_html(text, ())
    assert "<math" not in html
    assert html.count("$") >= text.count("$")


PIECES = [*"$$$`\\[]()<>|*_-#!{}^ \n\n\ufdd0א", "x", "1", "1.", "    ", "$x$", "](a)", "|-|"]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_every_formula_is_typeset_or_refused(text):
    html = as_html(text, ())
    assert html.count("<math") + len(survey(text).refused_formulas) == len(parse(text).formulas)
    assert "\ufdd0" not in html
