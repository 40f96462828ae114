"""What a teacher does on their page, and what they read there."""

import csv
import io

from playwright.sync_api import expect

from tests.browser.mishaps import settle
from tests.browser.pages import dialog, downloaded, press


def log_in_teacher(page, teacher):
    page.goto(f"{teacher.server.address}/teacher#enter={teacher.key}")
    expect(page.get_by_role("navigation")).to_be_attached()
    settle(page)


def open_class(page, school_class, screen="help"):
    log_in_teacher(page, school_class.teacher)
    page.evaluate("(hash) => location.hash = hash", f"{screen}?class={school_class.id}")
    expect(page.locator(".class-tabs")).to_be_visible()


def turn_to(page, tab):
    """One of the page's tabs, or of the class's."""
    link = page.get_by_role("navigation").get_by_role("link", name=tab, exact=True)
    link.click()
    expect(link).to_have_attribute("aria-current", "page")


def control(page, name):
    """A button of the open dialog, or else of the page."""
    place = dialog(page) if page.get_by_role("dialog").count() else page
    return place.get_by_role("button", name=name, exact=True)


def upload(place, label, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    place.get_by_label(label).set_input_files(file)


def open_topic(page, title):
    press(page.get_by_role("table"), title)
    expect(page.get_by_role("heading", name=title, exact=True)).to_be_focused()


def heat_map(page):
    """What a screen reader finds in the pupils' rows, by nickname."""
    spoken = """(rows) => rows.map((row) =>
      [...row.cells].map((cell) => (cell.querySelector(".unseen") ?? cell).textContent))"""
    expect(page.get_by_role("table")).to_be_visible()
    rows = page.locator("tbody tr:not(.whole-class)").evaluate_all(spoken)
    return {nickname: cells for nickname, *cells in rows}


def saved_table(page, button, separator=","):
    text = downloaded(page, button).read_text(encoding="utf-8-sig")
    return list(csv.DictReader(io.StringIO(text), delimiter=separator))
