"""The pages that the server renders itself."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.browser.looks import check_screen, large_text_on_a_phone
from tests.browser.pages import press, sees


def consent_of(server, **changes):
    query = urlencode(server.authorization_request() | changes)
    return f"{server.address}{server.oauth_path('authorize')}?{query}"


def test_the_consent_follows_the_start_pages_language_with_its_buttons_in_view(page, live):
    page.goto(live.address)
    press(page, "Deutsch")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    page.goto(consent_of(live))
    check_screen(page)
    with large_text_on_a_phone(page):
        for name in ("Verbinden", "Abbrechen"):
            expect(page.get_by_role("button", name=name)).to_be_in_viewport(ratio=1)

    page.goto(live.address)
    press(page, "English")
    expect(page.get_by_role("button", name="Deutsch")).to_be_visible()
    assert not page.context.cookies()


@pytest.mark.parametrize(
    ("address", "says"),
    [
        (lambda server: consent_of(server, client_id="unknown"), "Geh zurück zu deiner Chat-App"),
        (lambda server: f"{server.address}/dcos", "Diese Seite gibt es nicht"),
    ],
)
def test_an_error_page_leads_on(new_page, live, address, says):
    page = new_page(locale="de-DE")
    page.goto(address(live))
    sees(page, says)
    check_screen(page)
    press(page, "Zur Startseite")
    expect(page).to_have_url(f"{live.address}/")


def test_an_operation_can_be_read_on_a_phone(page, live):
    page.goto(f"{live.address}/docs")
    page.get_by_role("link", name="POST /api/ui/me/round/undo").click()
    expect(page.get_by_role("heading", name="POST /api/ui/me/round/undo")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_contents_lead_to_each_contract(page, live):
    page.goto(f"{live.address}/docs")
    check_screen(page)
    contents = page.get_by_role("navigation").get_by_role("link").all_inner_texts()
    assert contents == page.locator("main > h2").all_inner_texts()
    page.get_by_role("navigation").get_by_role("link").last.click()
    expect(page.get_by_role("heading", name=contents[-1])).to_be_in_viewport()
