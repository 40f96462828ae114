import hashlib

import pytest

from skillpilot.importing.limits import MIB, Limits
from tests.importing.anki.packages import ANSWER, CLOZE, PICTURE, Kind, Note, Result, package


def back(html, before="", preamble="", **options):
    kind = Kind(((before + "{{Front}}", ANSWER + "{{Back}}"),), preamble=preamble)
    result = Result(package(Note(("q", html), kind), **options), Limits(unpacked_bytes=10 * MIB))
    [(front, shown)] = result.sides
    assert front == "q"
    return [shown, *result.remarks]


@pytest.mark.parametrize(
    ("latex", "expected"),
    [
        (r"A \emph{b} {\bf c} \texttt{d\_e}", "A _b_ **c** `d_e`"),
        (r"Caf\'e, gro\ss{}, 5\,\% -- ``a''~\$3 \& \ldots % no", "Café, groß, 5 % – “a” $3 & …"),
        (r"a\\<div>b</div><div>c</div><br><br>d", "a\nb c\n\nd"),
        (r"If $a&lt;b$, $$c$$ or \(d\)", r"If \(a<b\), \[c\] or \(d\)"),
        (r"\begin{enumerate}\item $a$ \item[x] b\end{enumerate}", "1. \\(a\\)\n2. **x** b"),
        (r"\begin{enumerate}[a)]\item x \item y\end{enumerate}", "- a) x\n- b) y"),
        (r"\begin{enumerate}[label=(\Roman*)]\item x\item y\end{enumerate}", "- I) x\n- II) y"),
        (r'<ol type="A"><li>$a$ b</li><li>c</li></ol>', "- A) \\(a\\) b\n- B) c"),
        (r"<ul><li>$a$ b</li><li>c</li></ul>", "- \\(a\\) b\n- c"),
        (
            r"\begin{tabular}{ll}a&b\\\hline c&d\\\end{tabular}",
            "| a | b |\n| --- | --- |\n| c | d |",
        ),
        (r"So \begin{align*}a&=b\end{align*}", r"So \[\begin{align*}a&=b\end{align*}\]"),
        (r"\begin{equation}a\end{equation}", r"\[a\]"),
        (r"\glqq{}a\grqq{} $b$\\", r"„a“ \(b\)"),
        (r"{\em a set} {\bf of it}", "_a set_ **of it**"),
        (r"\frac{a}{b}", r"\[\frac{a}{b}\]"),
        (r"m\textsuperscript{2} is \textcolor{red}{area}", "m² is **area**"),
        (r"\textbf{Is $a$} \verb|x_y|", r"**Is \(a\)** `x_y`"),
    ],
)
def test_latex_is_prose_with_formulas(latex, expected):
    assert back(f"[latex]{latex}[/latex]") == [expected]


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ("[$]a^2[/$] [$$]b<br>c[/$$]", r"\(a^2\) \[b c\]"),
        (r"\begin{cases}a\\b\end{cases}", r"\[\begin{cases}a\\b\end{cases}\]"),
        (r"\(\def\a{x}\)\(\a\)", r"\(x\)"),
        (
            "<math><mfrac><mi>a</mi><msup><mi>b</mi><mn>2</mn></msup></mfrac></math>",
            r"\(\frac{a}{{b}^{2}}\)",
        ),
    ],
)
def test_other_ways_to_write_a_formula(html, expected):
    assert back(html) == [expected]


def test_colours_in_latex_that_cannot_be_told_apart_are_reported():
    shown = back(r"[latex]\textcolor{red}{a} or {\color{mine}b} {\color{black}c}[/latex]")
    assert shown == ["**a** or **b** c", "colours"]


def test_a_gap_may_be_in_latex():
    result = Result(package(Note(("[latex]Sum {{c1::of}} $a+{{c1::b}}$[/latex]", ""), CLOZE)))
    assert result.sides == [(r"Sum **[...]** \(a+[...]\)", r"Sum **of** \(a+b\)")]


@pytest.mark.parametrize("around", [r"<div style='display:none'>\(%s\)</div>", r"\[%s\]"])
@pytest.mark.parametrize(
    ("definitions", "tex", "expected"),
    [
        (r"\newcommand{\abs}[1]{|#1|}", r"\abs{\abs x}", "||x||"),
        (r"\newcommand\R{\mathbb{R}}<br>\def\f#1#2{#2\to#1}", r"\f{y}\R", r"\mathbb{R}\to y"),
        (r"\newcommand{\p}[2][2]{ #2^#1 }", r"\p a\p[3]b", "a^2 b^3"),
        ("% mine\n" + r"\def\m#1{[ <#1> ]}", r"\m a", "[ <a> ]"),
        (r"\DeclareMathOperator*{\am}{am}", r"\am x", r"\operatorname*{am} x"),
        (r"\let\old\vec\renewcommand{\vec}[1]{\old{#1}'}", r"\vec a", r"\vec{a}'"),
        (r"\DeclarePairedDelimiter\n{\lVert}{\rVert}", r"\n x", r"\left\lVert x\right\rVert"),
    ],
)
def test_the_macros_of_a_template_apply(around, definitions, tex, expected):
    assert back(rf"\({tex}\)", around % definitions) == [rf"\({expected}\)"]


@pytest.mark.parametrize("is_current", [True, False])
def test_the_macros_of_the_preamble_apply(is_current):
    preamble = "\\def\\N{\\mathbb{N}} % \\def\\N{x}\n\\newcommand{\\term}[1]{\\emph{#1}}"
    shown = back(r"[latex]A \term{set}[/latex] [$]\N[/$]", "", preamble, is_current=is_current)
    assert shown == [r"A _set_ \(\mathbb{N}\)"]
    assert back(r"[latex]\Gr acts[/latex]", "", r"\def\Gr{Galois}") == ["Galois acts"]


def test_a_script_can_configure_macros_and_dollar_signs():
    script = r"""<script>MathJax = {tex: {inlineMath: [['$', '$']],
        macros: {R: "\\mathbb{R}", 'sq': ['#1^2', 1]}}}</script>"""
    assert back(r"$\sq\R$", script) == [r"\(\mathbb{R}^2\)", "type_script"]


@pytest.mark.parametrize(
    "definitions",
    [
        r"\def\a{\a}",
        r"\def\a{\a\a}",
        r"\def\a{\b x}\def\b#1{\b{#1#1#1#1} }",
        "".join(
            rf"\def\{a}{{ \{b}\{b}\{b} }}"
            for a, b in zip("abcdefghijklmnop", "bcdefghijklmnopq", strict=True)
        ),
    ],
)
def test_a_macro_without_end_costs_little_and_is_reported(definitions):
    """The budget of this import would be spent if each use cost as much as the first."""
    assert back(r"\(\a\)" * 100, preamble=definitions) == [r"\(\a\)" * 100, "tex"]


@pytest.mark.parametrize(
    "html",
    [
        r"\(\nosuch\) and \(\neither\)",
        r"\(\frac{a}{b} and on",
        r"[latex]The \nosuch{word} here[/latex]",
        r"[latex]It is $h\nu and on[/latex]",
        r"[latex]Then \textbf{this[/latex]",
        r"[latex]\begin{tikzpicture}\draw (0,0);\end{tikzpicture}[/latex]",
    ],
)
def test_a_card_whose_tex_shows_as_source_is_reported(html):
    shown, *remarks = back(html)
    assert ("\\" in shown, remarks) == (True, ["tex"])


def test_latex_that_cannot_be_typeset_is_shown_as_ankis_picture():
    digest = hashlib.sha1(rb"$\nosuch$").hexdigest()
    media = {f"latex-{digest}.png": PICTURE}
    shown, *remarks = back(r"[$]\nosuch[/$]", media=media)
    assert (shown.startswith("![nosuch](/assets/"), remarks) == (True, ["tex_picture"])
