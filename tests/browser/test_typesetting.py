"""What authors write, as Chromium draws it under the page's own policy."""

import pytest
from playwright.sync_api import expect

from skillpilot.typesetting.page import as_html
from tests.browser.pages import PHONE


@pytest.fixture
def draw(new_page, live):
    page = new_page(**PHONE)
    page.goto(live.address)
    expect(page.get_by_role("heading", level=1)).to_be_visible()

    def draw(text):
        page.evaluate(
            """async (html) => {
              const { prose } = await import("/static/js/shared/dom.js");
              document.querySelector("main").replaceChildren(prose(html));
            }""",
            as_html(text, ()),
        )
        return page.locator(".prose")

    return draw


def test_units_are_upright_and_arrays_have_their_rules(draw):
    variable, unit = draw(r"$ s\,\mathrm{s} $").locator("mi").all()
    expect(variable).to_have_css("text-transform", "math-auto")
    expect(unit).to_have_css("text-transform", "none")
    cells = draw(r"$$\begin{array}{c|c}a&b\\\hline c&d\end{array}$$").locator("mtd")
    expect(cells.nth(0)).to_have_css("border-right-width", "1px")
    expect(cells.nth(0)).to_have_css("border-top-width", "0px")
    expect(cells.nth(3)).to_have_css("border-top-width", "1px")


def test_an_authors_own_operator_is_set_apart(draw):
    operator = draw(r"$a\operatorname{log_2}x$").locator("mpadded")
    expect(operator).not_to_have_css("padding-left", "0px")
    expect(operator).not_to_have_css("padding-right", "0px")


def test_only_a_formula_that_is_too_wide_shows_that_it_scrolls(draw):
    expect(draw("$$x$$")).to_have_css("background-image", "none")
    wide = draw(f"$${'x+' * 40}x$$")
    expect(wide).to_have_attribute("tabindex", "0")
    expect(wide).not_to_have_css("background-image", "none")


def test_a_hebrew_question_with_a_latin_word_reads_from_the_right(draw):
    first, latin, last = (
        each.bounding_box()["x"] for each in draw("*מה* *DNA* *עושה*?").locator("em").all()
    )
    assert first > latin > last
