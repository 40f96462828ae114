"""From a login to the first screen, in a browser whose cache is empty."""

from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.browser.conftest import launch
from tests.browser.mishaps import settle


def first_screens(stage):
    school = stage.school
    with sync_playwright() as playwright:
        browser = launch(playwright)
        with _page(stage, browser, "learner, first visit") as page:
            _enter(stage, page, "/", learner := school.learner())
        stage.server.population.make_cold()
        with _page(stage, browser, "learner") as page:
            _enter(stage, page, "/", learner)
        with _page(stage, browser, "teacher") as page:
            _enter(stage, page, "/teacher", school.teacher.key)


@contextmanager
def _page(stage, browser, name):
    """On a first visit, the page also tells the server its time zone."""
    page = browser.new_page(locale="en-GB", timezone_id="Europe/Berlin")
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable", {"timeDomain": "threadTicks"})
    with stage.timing(f"page of the {name}"):
        yield page
    metrics = {e["name"]: e["value"] for e in tools.send("Performance.getMetrics")["metrics"]}
    stage.seconds[f"page of the {name}, in the browser"].append(metrics["TaskDuration"])
    page.close()


def _enter(stage, page, path, key):
    page.goto(f"{stage.server.address}{path}#enter={key}")
    expect(page.locator("nav")).to_be_attached(timeout=120_000)
    settle(page)


SCRIPTS = [first_screens]
