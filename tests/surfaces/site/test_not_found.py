"""An unknown address."""

import pytest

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
