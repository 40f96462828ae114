"""The OAuth consent page, in a browser that enforces its policy."""

from urllib.parse import parse_qsl, urlencode, urlsplit

import pytest

from tests.browser.pages import check_accessibility, press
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
    check_accessibility(page)
    callback = answer(page, other_site, "Cancel")
    assert callback["error"] == "access_denied"
    assert "code" not in callback
