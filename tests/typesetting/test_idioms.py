"""TeX as people write it for MathJax and KaTeX."""

import pytest
from math_core import LatexToMathML

from skillpilot.typesetting.mathml import RefusedTex, as_mathml
from skillpilot.typesetting.page import as_html
from skillpilot.typesetting.plain import with_plain_formulas
from skillpilot.typesetting.synonyms import SYNONYMS


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (r"\left< x \middle| y \right>", r"\left\langle x \middle| y \right\rangle"),
        (r"\bigl\lt x \Big{)}", r"\bigl\langle x \Big)"),
        (r"\pi*r", r"\pi * r"),
        (r"\mbox{a_b & c}", r"\text{a\_b \& c}"),
        (r"\text{if $x<1$ or \(y\).}", r"{\text{if }{x<1}{\text{ or }{y}\text{.}}}"),
        (r"\operatorname{log_2} x", r"\mathop{\mathrm{log_2}} x"),
        (r"\operatorname*{max}_x", r"\operatorname*{max}_x"),
        (r"\mathop{\lim}\limits_{x \to 0} f", r"\mathop{\underset{x \to 0}{\lim}} f"),
        (r"\sum_{\substack{a\\b}}", r"\sum_{\begin{subarray}{c}a\\b\end{subarray}}"),
        (r"\color{#f00} x", r"\color{red} x"),
        (r"\textcolor{darkgreen}{x}y", r"{\color{green}x}y"),
        (r"\color[rgb]{1,0,0} x", r"\color{red} x"),
        (r"x \tag{1} \label{a}", r"\begin{gather*}x\tag{1}\end{gather*}"),
        (r"\begin{split}a&=b\end{split}", r"\begin{aligned}a&=b\end{aligned}"),
        (r"\begin{aligned}[t]a\end{aligned}", r"\begin{aligned}a\end{aligned}"),
        (r"\begin{aligned}[a,b]\end{aligned}", r"\begin{aligned}[a,b]\end{aligned}"),
        (r"\begin{alignat*}{2}a&=b\end{alignat*}", r"\begin{aligned}a&=b\end{aligned}"),
        (r"\begin{eqnarray*}a&=&b\end{eqnarray*}", r"\begin{darray}{rcl}a&=&b\end{darray}"),
        (r"\begin{array}{@{}*{2}{r}|l}a&b&c\end{array}", r"\begin{array}{rr|l}a&b&c\end{array}"),
        (r"\pmatrix{a&b\cr c&d}", r"\begin{pmatrix}a&b\\c&d\end{pmatrix}"),
        (r"\require{cancel}\Large\cancelto{0}{x}\hspace*{1em}", r"\cancel{x}^{0}\hspace{1em}"),
        (r"\hspace{3px}", r"\hspace{3pt}"),
        (r"a ⊥ b", r"a \text{⊥} b"),
        (r"\let\old\vec\renewcommand\vec[1]{\old{\mathbf #1}}\vec v", r"\vec{\mathbf v}"),
        (r"\def\C{C^1}\C", "C^1"),
    ],
)
def test_an_idiom_is_typeset_as_it_is_meant(written, meant):
    converted = LatexToMathML().convert_with_local_state(meant, displaystyle=False)
    assert as_mathml(written, is_display=False) == converted


def test_every_synonym_is_typeset():
    for name in SYNONYMS:
        assert as_mathml(name + "{a}{b}", is_display=False).startswith("<math")


def test_a_text_inside_single_dollars_may_hold_a_formula():
    html = as_html(r"$1 \text{ if $x>0$}$ and $y$", ())
    assert html.count("<math") == 2
    assert "$" not in html


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        ("2H2 + O2 -> 2H2O", "2 H₂ + O₂ → 2 H₂O"),
        ("2H2+O2->2H2O", "2 H₂ + O₂ → 2 H₂O"),
        ("SO4^2-", "SO₄²⁻"),
        ("Na+(aq) + Cl-(aq)", "Na⁺(aq) + Cl⁻(aq)"),
        ("[Cu(NH3)4]^{2+}", "[Cu(NH₃)₄]²⁺"),
        ("^{14}_{6}C", "₆¹⁴C"),
        ("CuSO4*5H2O", "CuSO₄⋅5 H₂O"),
        ("CH3-CH=CH2", "CH₃−CH=CH₂"),
        ("N2 + 3 H2 <=> 2 NH3", "N₂ + 3 H₂ ⇌ 2 NH₃"),
        ("Fe -> Fe^3+ + 3e-", "Fe → Fe³⁺ + 3 e⁻"),
    ],
)
def test_chemistry_is_typeset(written, plain):
    assert with_plain_formulas(rf"$\ce{{{written}}}$").replace(" ", "") == plain.replace(" ", "")


@pytest.mark.parametrize("written", ["A <=>> B", r"A\bond{~}B"])
def test_chemistry_that_is_not_understood_is_not_guessed(written):
    with pytest.raises(RefusedTex, match="not supported"):
        as_mathml(rf"\ce{{{written}}}", is_display=False)
