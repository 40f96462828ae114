"""The start page, as far as it can be checked without a browser."""

import re

from tests.support.scripts import texts_named_by


def test_the_page_may_load_only_from_this_server(server):
    response = server.http.get("/")
    directives = dict(
        each.split(maxsplit=1) for each in response.headers["content-security-policy"].split("; ")
    )
    assert directives["default-src"] == directives["frame-ancestors"] == "'none'"
    assert {v for name, v in directives.items() if name.endswith("-src")} == {"'none'", "'self'"}
    files = re.findall(r'(?:src|href)="([^"]+)"', response.text)
    assert {server.http.get(path).status_code for path in files} == {200}


def test_the_site_speaks_the_first_language_that_it_knows(server):
    for wishes, language in {"fr-CH,de-CH,en": "de", "fr": "en"}.items():
        assert (
            server.http.get("/api/ui/site", params={"lang": wishes}).json()["language"] == language
        )


def test_every_text_that_a_script_names_exists(server):
    named = texts_named_by("learner/main.js")
    for language in ("de", "en"):
        texts = server.http.get("/api/ui/site", params={"lang": language}).json()["texts"]
        assert named and not named - texts.keys()
