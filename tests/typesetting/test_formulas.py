"""The page and the chat agree on what is a formula."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillpilot.coach.texts.markup import with_chat_math, without_images
from skillpilot.typesetting.document import MARKDOWN, parse, survey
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


@pytest.mark.parametrize(("length", "count"), [(0, 0), (1, 1), (5000, 1), (5001, 0)])
def test_a_formula_between_brackets_has_a_greatest_length(length, count):
    assert len(parse(rf"\[ \({'a' * length}\)").formulas) == count


@pytest.mark.parametrize(
    "tex",
    [
        *(each * 60 for each in ("[", "(", r"\{", r"\langle ", "⟨", "{[}", r"(\hat)")),
        *("[0,1[" * 5, "(" * 40 + ")" * 40, r"\def\a{(x)}\a"),
        *(each * 40 for each in ("[0,1)", "]0,1[", r"\left[0,1\right[", r"[0,1[ \\", r"\sqrt[3]x")),
        *(
            each * 40
            for each in (r"\{a\}", r"\langle a\rangle", r"\lvert a\rvert", r"(a\leftarrow)")
        ),
    ],
)
def test_any_number_of_brackets_is_typeset(tex):
    assert as_html(f"$${tex}$$", ()).count("<math") == 1


@pytest.mark.parametrize("opener", ["[", "![", "[[a]", "[![", r"[\]"])
def test_open_brackets_in_prose_take_few_steps_and_hide_no_picture(opener, monkeypatch):
    steps, skip = [], MARKDOWN.inline.skipToken
    monkeypatch.setattr(MARKDOWN.inline, "skipToken", lambda state: steps.append(skip(state)))
    text = f"{opener * 300} ![a [b]](leaf.png)"

    assert [each.source for each in survey(text).pictures] == ["leaf.png"]
    assert 0 < len(steps) < 15 * len(text)


def test_a_chat_loses_a_picture_whole_and_keeps_what_is_none():
    assert without_images("![ ![a](leaf(1).png)![b](") == ("![ ![b](", True)


PIECES = [*"$$$`\\[]()<>|*_-#!{}^ \n\n\ufdd0א", "x", "1", "1.", "    ", "$x$", "](a)", "|-|"]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_every_formula_is_typeset_or_refused(text):
    html = as_html(text, ())
    assert html.count("<math") + len(survey(text).refused_formulas) == len(parse(text).formulas)
    assert "\ufdd0" not in html


@pytest.mark.parametrize(
    ("tex", "written_out"),
    [
        (r"\def\a{[}\a\a", "[["),
        (r"\def\f#1#2{#2^#1}\f2{\alpha}x", r"\alpha^2x"),
        (r"\newcommand{\abs}[1]{\left|#1\right|} \abs{\abs x}", r"\left|\left|x\right|\right|"),
        (r"\newcommand*\r[2][3]{\sqrt[#1]{#2}}\r x\r[4]y", r"\sqrt[3]{x}\sqrt[4]{y}"),
        (r"\renewcommand{\vec}[1]{\mathbf{#1}}\vec v", r"\mathbf{v}"),
        (r"\def\a{x}\providecommand\a{y}\let\b=\a\def\a{z}\b\a", "xz"),
        (r"\DeclareMathOperator*{\amax}{amax}\amax_x", r"\operatorname*{amax}_x"),
    ],
)
def test_a_formulas_own_macros_apply(tex, written_out):
    assert as_html(f"$${tex}$$", ()) == as_html(f"$${written_out}$$", ())
    assert not survey(f"$${tex}$$").refused_formulas


@pytest.mark.parametrize("tex", [r"\def\a{\a}\a", r"\def\a#1{#1#1}" + r"\a{" * 12 + "x" + "}" * 12])
def test_macros_that_multiply_a_formula_are_refused(tex):
    [refused] = survey(f"$${tex}$$").refused_formulas
    assert refused.reason == "Its macros make it too long, or never end."
