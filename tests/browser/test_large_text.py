"""The cockpit in German, on a 360 px phone with large text."""

from playwright.sync_api import expect

from tests.browser.looks import large_text_on_a_phone
from tests.browser.pages import log_in, press
from tests.support.cockpit import demo_learner

BROKEN_NUMBERS = r"""() => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), broken = [];
  while (texts.nextNode()) {
    for (const number of texts.currentNode.data.matchAll(/\d[\d.,:\/]*\d(\s%)?/g)) {
      const range = new Range();
      range.setStart(texts.currentNode, number.index);
      range.setEnd(texts.currentNode, number.index + number[0].length);
      const lines = new Set([...range.getClientRects()].map((each) => each.top));
      if (lines.size > 1) broken.push(number[0]);
    }
  }
  return broken;
}"""


def test_the_header_fits_and_no_number_wraps(page, live):
    cockpit, _ = demo_learner(live)
    log_in(page, cockpit)
    press(page, "Deutsch")
    expect(page.get_by_role("button", name="English")).to_be_visible()
    with large_text_on_a_phone(page):
        for control in page.locator("header :is(a, button)").all():
            expect(control).to_be_in_viewport(ratio=0.99)
        for tab in page.get_by_role("navigation").get_by_role("link").all():
            page.goto(live.address + "/" + tab.get_attribute("href"))
            expect(tab).to_have_attribute("aria-current", "page")
            assert page.evaluate(BROKEN_NUMBERS) == []
            assert page.evaluate("document.documentElement.scrollWidth") == 360
