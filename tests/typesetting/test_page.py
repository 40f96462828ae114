"""Markdown and TeX, as the cockpit renders them."""

import pytest

from skillpilot.typesetting.document import Picture, survey
from skillpilot.typesetting.page import as_html

ASSETS = {"/assets/exams/Tür 1.png"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("**bold**", "<strong>bold</strong>"),
        ("$x^2$", "<math><msup><mi>x</mi><mn>2</mn></msup></math>"),
        (r"\( x \)", "<math><mi>x</mi></math>"),
        ("so $$x$$ holds", '<math display="block">'),
        ("\\[\nx\n\\]", '<math display="block">'),
        ("$a<b$", "<mo>&lt;</mo>"),
        ("from $5 to $6", "from $5 to $6"),
        (r"`\(x\)`", r"<code>\(x\)</code>"),
        (r"$\frac{$", r"<code>\frac{</code>"),
        (r"$\begin{aligned}a&=b\\c&=d\end{aligned}$", "</mtr><mtr>"),
        (r"$\cancel{x}$", '<menclose notation="updiagonalstrike">'),
        (r"$2\sin x$", 'rspace="0.1667em">sin</mo>'),
        (r"$\mathrm{s}$", '<mi mathvariant="normal">s</mi>'),
        (r"$\begin{array}{c|c}a&b\end{array}$", 'data-style="border-right'),
        (r"$$x=1\\y=2$$", "</mtr><mtr>"),
        (r"$\text{a \textbf{b}}$", "<b>b</b>"),
        ("$50% + x$", "<code>50% + x</code>"),
        ("| a |\n|--:|\n| $|x|$ |", '<td data-style="text-align:right"><math>'),
        ("$$\na\n- b\n$$\nThen", "<mi>b</mi></math>Then"),
        ("> $$\n> a\n> $$", '<math display="block"><mi>a</mi></math>'),
        ("*so* and (*so*), *so*.", "<em>so</em> and (<em>so</em>), <em>so</em>."),
        ("1. a\n1. b", "<ol>\n<li>a</li>\n<li>b</li>"),
        ("1. Person\n3. Person", '<li value="3">Person'),
        ("[a][b]\n\n[b]: https://example.org", 'href="https://example.org"'),
        ("IMAGE_PATH: assets/gone.png", "<code>assets/gone.png</code>"),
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


@pytest.mark.parametrize(
    "text",
    [
        *("1.", "1)", "1990.", "3. Oktober", "1. 2. 3.", "- 5", "-", "+", "*", "#", "> 5", "___"),
        *("2*3*4", "(a+b)*c*(d+e)", "Schüler*innen und Lehrer*innen"),
        *("3. Oktober\nFeiertag", "Platz\n\n2.", "[m]: Meter\n[s]: Sekunde"),
    ],
)
def test_an_answer_that_only_looks_like_markdown_stays_as_written(text):
    shown = text.replace(">", "&gt;").replace("\n\n", "</p><p>").replace("\n", "<br>")
    assert as_html(text, ASSETS).replace("\n", "") == f"<p>{shown}</p>"


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("מה זה photosynthesis?", '<p dir="rtl">'),
        ("DNA הוא קיצור של מה?", '<p dir="rtl">'),
        ("ما معنى cat؟", '<p dir="rtl">'),
        ("שלום means what?", "<p>"),
        ("- אחת\n- two\n- שלוש", '<ul dir="rtl">\n<li>אחת</li>\n<li dir="ltr">'),
    ],
)
def test_a_block_runs_the_way_of_most_of_its_words(text, start):
    assert as_html(text, ASSETS).startswith(start)


def test_a_survey_lists_the_refused_formulas_and_the_pictures():
    found = survey(
        "IMAGE_PATH: ./assets/Tür 1.png\n"
        r"$x$, $\nope$ and `$\code$` ![a](https://example.org/a.png)"
    )
    [refused] = found.refused_formulas
    assert (refused.tex, refused.reason) == (r"\nope", r'Unknown command "\nope".')
    assert found.pictures == [
        Picture("./assets/Tür 1.png", "/assets/Tür 1.png"),
        Picture("https://example.org/a.png", None),
    ]


def test_deeply_nested_emphasis_is_shown():
    assert "ä" in as_html(f"{'*' * 3000}ä{'*' * 3000}", ASSETS)


def test_a_table_of_mostly_missing_cells_is_shown_as_written():
    text = "|<" * 255 + "\n" + "|-" * 255 + "\na" * 255
    shown = text.replace("<", "&lt;").replace("\n", "<br>")
    assert as_html(text, ASSETS) == f'<p dir="auto">{shown}</p>\n'


@pytest.mark.parametrize("row", ["|1|", "|||||||", "|$x$|*a*|[0,1[|[a]|"])
def test_a_table_to_be_filled_in_is_a_table(row):
    text = "[a]: https://example.org\n\n" + "|Name" * 6 + "\n" + "|---" * 6 + f"\n{row}" * 30
    assert as_html(text, ASSETS).count("<td") == 180


def test_nothing_in_a_deep_list_is_lost():
    assert "end" in as_html("- " * 200 + "end\n- a", ASSETS)
