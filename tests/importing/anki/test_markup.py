import re
from html import escape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from selectolax.lexbor import LexborHTMLParser

from skillpilot.importing.limits import DEFAULT_LIMITS
from skillpilot.importing.markup.context import Context
from skillpilot.importing.markup.elements import as_markdown
from skillpilot.importing.notices import Notices
from skillpilot.importing.readers.anki.reading import Reading
from skillpilot.typesetting.document import parse
from skillpilot.typesetting.page import as_html


def markdown(html):
    reading = Reading("deck", Notices(), DEFAULT_LIMITS)
    return as_markdown(
        html, Context(reading.spend, lambda name: f"/assets/{name}", lambda *_: None)
    )


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ("<b>la casa </b><i>(f)</i>", "**la casa** _(f)_"),
        ("<b>one<br>two</b>", "**one**\n**two**"),
        ("habl<u>o</u>, habl<i>as</i>", "habl**o**, habl**as**"),
        ('<span style="font-weight: 700">a</span> <s>b</s>', "**a** ~~b~~"),
        ("a<div>b</div><div><br></div><div>c<br></div><div>d</div>", "a\nb\n\nc\nd"),
        ("<p>a</p><h1>b</h1>", "a\n\n**b**"),
        ("a\n b&nbsp;&amp;&#x1F600;", "a b &😀"),
        ("H<sub>2</sub>O, m<sup>-1</sup>, x<sup>y</sup>", "H₂O, m⁻¹, x^(y)"),
        ("<ruby>日<rp>(</rp><rt>ひ</rt></ruby>", "日(ひ)"),
        ("<ul><li>a</li><ul><li>b</li><li>c</li></ul></ul>", "- a\n\n  - b\n  - c"),
        ("<ol start=3><li>a<br>b<li>c</ol>", "3. a\n   b\n4. c"),
        ("<table><tr><th>a<th>b|c<tr><td>d</table>", "| a | b\\|c |\n| --- | --- |\n| d |  |"),
        ("<table><tr><td>a<td>b</table>", "a\nb"),
        ("<blockquote>a<br>b</blockquote>", "> a\n> b"),
        ("<code>a*b</code><pre>if a:<br>  $b$</pre>", "`a*b`\n\n```\nif a:\n  $b$\n```"),
        ('<a href="https://example.org/a (b)">c</a>', "[c](https://example.org/a%20%28b%29)"),
        ('<a href="javascript:go()">c</a>', "c"),
        ('Look!<img src="a.png" alt="a [leaf]">', "Look\\!![a leaf](/assets/a.png)"),
        ('a<span style="display: none">b</span><style>c</style><!-- d -->', "a"),
        ("$5, not $10", "$5, not $10"),
        ("$x$ and 2*3*4, a_b, a ___ b", "\\$x\\$ and 2*3*4, a_b, a ___ b"),
        ("<code>a</code><code>b</code>", "`ab`"),
        ("1. May", "1. May"),
        ("1. a<br>2. b<br># c", "1\\. a\n2\\. b\n\\# c"),
        (r"\(a_1 &lt; <b>b</b>*c\)", r"\(a_1 < b*c\)"),
        (r"\[a\\[2pt]<br>b\]", r"\[a\\[2pt] b\]"),
        ('<anki-mathjax block="true">a</anki-mathjax>', r"\[a\]"),
    ],
)
def test_html_becomes_markdown(html, expected):
    assert markdown(html) == expected


SIGNS = [
    *"ab1 *_~`$\\[]()<>&#!|-+=:.;\"'ä日@^{}",
    *("**", "__", "~~", "```", "$$", "](", "]: /a", "&amp;", "&#35;", "1. ", "---", "- ", "# "),
    *("<https://a.b>", "<a@b.c>", "IMAGE_PATH: a", "![a](b)", "<b>", "    ", "https://a.b"),
]
TEXT = st.lists(st.sampled_from(SIGNS), max_size=5).map("".join).map(escape)
AROUND = [
    *(f"<{tag}>%s</{tag}>" for tag in ("b", "i", "s", "div", "p", "code", "blockquote", "pre")),
    "%s<br>",
    '<a href="https://example.org">%s</a>',
    "<ul><li>y</li><li>%s</li><li>z</li></ul>",
    "<table><tr><td>%s<td>y<tr><td>z</table>",
]


@st.composite
def formatted(draw, depth=2):
    if not depth:
        return draw(TEXT)
    arounds = draw(st.lists(st.sampled_from(["%s", "%s", *AROUND]), min_size=1, max_size=3))
    return "".join(around % draw(formatted(depth - 1)) for around in arounds)


def letters(html):
    return "".join(LexborHTMLParser(f"<body>{html}").body.text().split())


@settings(max_examples=100, deadline=None)
@given(formatted())
def test_the_learner_sees_the_text_that_anki_shows(html):
    if not re.search(r"\\[(\[].*\\[)\]]|\[\$", letters(html)):
        assert letters(as_html(markdown(html), ())) == letters(html)


@settings(max_examples=100, deadline=None)
@given(TEXT, TEXT, st.sampled_from([each for each in AROUND if not re.search("code|pre", each)]))
def test_a_formula_stays_one_whatever_stands_around_it(before, after, around):
    before, after = before.replace("\\", ""), after.replace("\\", "")
    document = parse(markdown(before + around % r"\(a_1*b|c\)" + after))
    assert [formula.tex for formula in document.formulas] == ["a_1*b|c"]
