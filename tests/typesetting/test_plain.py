import pytest

from skillpilot.serving.lines import line_of
from skillpilot.typesetting.plain import with_plain_formulas


@pytest.mark.parametrize(
    ("tex", "plain"),
    [
        (r"\frac{f(a+h)-f(a)}{h}", "(f(a+h)−f(a))/h"),
        (r"f'(x)=\lim_{h\to0} x^{n+1}", "f′(x) = lim_(h→0) xⁿ⁺¹"),
        (r"\sin x + \sin(2x) - 3{,}5\,\text{m}", "sin x + sin(2x) − 3,5 m"),
        (r"(e^{kx})^2", "(e^(kx))²"),
        (r"\sqrt[3]{x}\cdot\vec{v}", "³√x ⋅ v\u20d7"),
        (r"\ddot s + \bar x + \overrightarrow{AB}", "s\u0308 + x\u0304 + A\u20d7B\u20d7"),
        (r"\overline{AB} < 90^\circ", "A\u0305B\u0305 < 90°"),
        (r"\overline{\bar A B}", "(A\u0304B)\u0305"),
        (r"2\sin^2 x + \log_2 8", "2 sin²x + log₂8"),
        (r"\begin{pmatrix}1&2\\3&4\end{pmatrix}", "(1 2; 3 4)"),
        # Each of these would mean something else without its brackets or small digits.
        (r"\frac12 x", "(1/2)x"),
        (r"\frac{1}{2a}", "1/(2a)"),
        (r"\frac{1}{2}(a+b)", "(1/2)(a + b)"),
        (r"a:\frac{1}{2}", "a:(1/2)"),
        (r"{\frac12}^2", "(1/2)²"),
        (r"2\frac12", "2¹⁄₂"),
        (r"\sqrt{2}x", "√(2)x"),
        (r"\binom{n}{k}", "(n; k)"),
        (r"\frac{1}{2", r"\frac{1}{2"),
    ],
)
def test_a_formula_is_written_out_in_a_title_and_in_a_line(tex, plain):
    assert with_plain_formulas(f"*Use* ${tex}$") == f"*Use* {plain}"
    assert line_of(f"*Use* ${tex}$") == f"Use {plain}"


def test_money_is_no_formula():
    assert with_plain_formulas("From $5 to $10") == "From $5 to $10"


def test_a_formula_of_any_depth_gives_a_line():
    assert line_of(f"${'x^{' * 1200}2{'}' * 1200}$").startswith("x^")
