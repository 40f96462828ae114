"""What every screen owes to everyone: it passes axe in both themes, and it fits a phone."""

from contextlib import contextmanager

from tests.browser.pages import NODE_MODULES, PHONE

LARGE_TEXT, USUAL_TEXT = 24, 16
_AT_REST = """() => document.getAnimations()
  .filter((each) => each.effect.getComputedTiming().endTime !== Infinity)
  .forEach((each) => each.finish())"""
_TOO_WIDE = """() => [document.documentElement, ...document.querySelectorAll("dialog[open]")]
  .filter((box) => box.scrollWidth > box.clientWidth)
  .map((box) => [...box.querySelectorAll("*")]
    .filter((each) => each.getBoundingClientRect().right > box.getBoundingClientRect().right)
    .slice(-3).map((each) => each.outerHTML.slice(0, 120)))"""


def check_screen(page, themes=("dark", "light")):
    """Checks what the page shows now, and leaves it as it was."""
    for theme in themes:
        page.emulate_media(color_scheme=theme)
        faults = serious_faults(page)
        assert not faults, f"In the {theme} theme: {faults}"
    too_wide = page.evaluate(_TOO_WIDE)
    with large_text_on_a_phone(page):
        too_wide += page.evaluate(_TOO_WIDE)
    assert not too_wide, f"The page scrolls sideways: {too_wide}"


def serious_faults(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate((NODE_MODULES / "axe-core" / "axe.min.js").read_text(encoding="utf-8"))
    page.evaluate(_AT_REST)
    found = page.evaluate("axe.run({ preload: false, resultTypes: ['violations'] })")
    return [
        (node["html"], node["failureSummary"])
        for violation in found["violations"]
        if violation["impact"] in {"serious", "critical"}
        for node in violation["nodes"]
    ]


@contextmanager
def large_text_on_a_phone(page):
    """Through the browser's own setting, which media queries follow too."""
    size, devtools = page.viewport_size, page.context.new_cdp_session(page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": LARGE_TEXT}})
    page.set_viewport_size(PHONE["viewport"])
    page.evaluate(_AT_REST)
    try:
        yield
    finally:
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": USUAL_TEXT}})
        page.set_viewport_size(size)
