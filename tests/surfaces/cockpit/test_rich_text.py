"""Markdown and TeX, as the cockpit renders them."""

from pathlib import Path

import pytest

from skillpilot.surfaces.cockpit.rich_text import as_html

ASSETS = {"/assets/exams/Tür 1.png": Path()}
THIN = '<mspace width="0.167em"></mspace>'


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("**bold**", "<strong>bold</strong>"),
        ("$x^2$", '<math display="inline"><mrow><msup><mi>x</mi><mn>2</mn></msup>'),
        (r"\( x \)", '<math display="inline"><mrow><mi>x</mi>'),
        ("so $$x$$ holds", '<math display="block">'),
        ("\\[\nx\n\\]", '<math display="block">'),
        ("$a<b$", "<mo>&lt;</mo>"),
        ("from $5 to $6", "from $5 to $6"),
        (r"`\(x\)`", r"<code>\(x\)</code>"),
        (r"$\frac{$", r"<code>\frac{</code>"),
        (r"$\begin{aligned}a&=b\\c&=d\end{aligned}$", "</mtr><mtr>"),
        (r"$\cancel{x}$", '<menclose notation="updiagonalstrike">'),
        (r"$2\sin x$", f"<mn>2</mn>{THIN}<mi>sin</mi>{THIN}<mi>x</mi>"),
        (r"$\cos^2 x$", f"</msup>{THIN}<mi>x</mi>"),
        (r"$\ln(2x)$", '<mi>ln</mi><mo stretchy="false">(</mo><mn>2</mn><mi>x</mi>'),
        ("# Task", "<h3>Task</h3>"),
        (
            "![A door](</assets/exams/Tür 1.png>)",
            '<img src="/assets/exams/T%C3%BCr%201.png" alt="A door">',
        ),
        ("IMAGE_PATH: assets/exams/Tür 1.png\nTask", '<img src="/assets/exams/T%C3%BCr%201.png"'),
    ],
)
def test_an_authors_markup_is_rendered(text, expected):
    assert expected in as_html(text, ASSETS)


@pytest.mark.parametrize("text", ["<script>a</script>", r"$\text{<script>a</script>}$"])
def test_html_stays_text(text):
    assert "&lt;script&gt;a&lt;/script&gt;" in as_html(text, ASSETS)


@pytest.mark.parametrize(
    "text", ["[a](javascript:b)", r"$\href{javascript:b}{a}$", r"$\style{color:red}{a}$"]
)
def test_no_script_or_style_gets_into_an_attribute(text):
    assert not any(each in as_html(text, ASSETS) for each in ("href=", "style="))


@pytest.mark.parametrize(
    "source", ["https://example.org/a.png", "//example.org/a.png", "/health/live"]
)
def test_only_the_curriculums_own_images_are_loaded(source):
    html = as_html(f"![A door]({source})", ASSETS)
    assert "<img" not in html
    assert "A door" in html
