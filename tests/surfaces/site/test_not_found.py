"""An unknown address."""

from urllib.parse import urljoin

import httpx2
import pytest

from tests.support.local import local_chat

BROWSER = {"Accept": "text/html,application/xhtml+xml,*/*;q=0.8", "Accept-Language": "de"}


@pytest.mark.parametrize("path", ["/dcos", "/docs/", "/static/gone.css", "/assets/gone.png"])
def test_a_person_gets_a_page_and_a_program_gets_json(server, path):
    page = server.http.get(path, headers=BROWSER)
    assert page.status_code == 404
    assert "Diese Seite gibt es nicht" in page.text
    assert server.http.get(path).json() == {"detail": "Not Found"}


@pytest.mark.parametrize(
    ("method", "path"), [("GET", "/api/gone"), ("GET", "/.well-known/gone"), ("POST", "/gone")]
)
def test_an_api_call_gets_json_whatever_it_accepts(server, method, path):
    assert server.http.request(method, path, headers=BROWSER).json() == {"detail": "Not Found"}


def test_the_cockpit_on_ones_own_computer_does_the_same(tmp_path):
    with local_chat(tmp_path) as chat:
        chat.set_up_demo()
        picture = chat.call("activate", goalId="math-derivative")["goalVisualization"]
        for path in ("/dcos", "/static/gone.css"):
            url = urljoin(picture["cockpitUrl"], path)
            assert "Diese Seite gibt es nicht" in httpx2.get(url, headers=BROWSER, timeout=60).text
            assert httpx2.get(url, timeout=60).json() == {"detail": "Not Found"}
