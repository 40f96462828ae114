"""The check that the other tests rely on can fail."""

import pytest

from tests.browser.looks import check_screen

PAGE = '<!doctype html><html lang="en"><title>Test</title><style>{}</style><main><p>Hello</main>'


@pytest.mark.parametrize(
    ("style", "complaint"),
    [
        ("@media (prefers-color-scheme: dark) { p { color: #ddd } }", "dark theme"),
        ("@media (prefers-color-scheme: light) { p { color: #ddd } }", "light theme"),
        ("p { width: 20rem }", "sideways"),
        ("@media (min-width: 1000px) { p { width: 200vw } }", "sideways"),
    ],
)
def test_a_fault_is_found(page, style, complaint):
    page.set_content(PAGE.format(style))
    with pytest.raises(AssertionError, match=complaint):
        check_screen(page)


def test_a_sound_page_passes_and_is_left_as_it_was(page):
    page.set_content(PAGE.format(""))
    measure = "[innerWidth, getComputedStyle(document.body).fontSize]"
    before = page.evaluate(measure)
    check_screen(page)
    assert page.evaluate(measure) == before
