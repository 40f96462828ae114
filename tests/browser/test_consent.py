"""The OAuth consent page, in a browser that enforces its policy."""

from urllib.parse import parse_qsl, urlencode, urlsplit

import pytest

from tests.browser.looks import check_screen
from tests.browser.pages import press
from tests.support.oauth import PublicApp
from tests.support.server import Process


@pytest.fixture(scope="module")
def issuer(new_storage, other_site):
    with Process(**new_storage(), openai_coach_v1_oauth_redirect_uris=other_site.url) as server:
        yield server


def ask(page, issuer):
    query = urlencode(issuer.authorization_request())
    page.goto(f"{issuer.address}{issuer.oauth_path('authorize')}?{query}")


def answer(page, other_site, button):
    press(page, button)
    page.wait_for_url(lambda url: url.startswith(other_site.url))
    return dict(parse_qsl(urlsplit(page.url).query))


def test_consent_reaches_the_callback_without_javascript(new_page, issuer, other_site):
    page = new_page(java_script_enabled=False)
    ask(page, issuer)
    callback = answer(page, other_site, "Connect")
    assert (callback["state"], callback["iss"]) == ("the state", issuer.host().issuer)
    assert issuer.exchange(callback["code"]).json()["access_token"]


def test_cancelling_reaches_the_callback_without_a_code(page, issuer, other_site):
    ask(page, issuer)
    check_screen(page)
    callback = answer(page, other_site, "Cancel")
    assert callback["error"] == "access_denied"
    assert "code" not in callback


def test_an_unknown_apps_consent_fits_a_phone_and_keeps_its_name_as_text(page, issuer, other_site):
    name = "<img src=x>" + "W" * 89
    app = PublicApp.registered(issuer, other_site.url, client_name=name)
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(str(app.ask().url))
    assert page.locator("dd").all_inner_texts() == [name, urlsplit(other_site.url).netloc]
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    check_screen(page)
    assert app.exchange(answer(page, other_site, "Connect")["code"]).json()["access_token"]


def test_a_page_of_another_origin_reads_the_challenge_and_registers(new_page, issuer, other_site):
    page = new_page()
    page.goto(other_site.url)
    challenge, registration = page.evaluate(
        """async ([mcp, register]) => {
          const headers = { "Content-Type": "application/json", "MCP-Protocol-Version": "1" };
          const body = JSON.stringify({ redirect_uris: [location.href] });
          const post = (url) => fetch(url, { method: "POST", headers, body });
          const challenge = (await post(mcp)).headers.get("WWW-Authenticate");
          return [challenge, await (await post(register)).json()];
        }""",
        [issuer.host("open").mcp_url, issuer.address + issuer.oauth_path("register", "open")],
    )
    assert "resource_metadata" in challenge and registration["client_id"]
