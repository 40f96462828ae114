from tests.support.curricula import goal, landscape, write


def test_the_contracts_are_published_with_this_deployments_address(server):
    assert "get_skillpilot_context" in server.http.get("/docs").text
    assert server.http.get("/docs/cockpit-v2.json").json()["servers"] == [{"url": server.url}]
    assert server.http.get("/openapi.json").status_code == 404


def test_only_images_inside_assets_are_published_and_they_are_sandboxed(start, tmp_path):
    assets = write(tmp_path / "curricula", landscape("l", goal("g"))) / "assets"
    assets.mkdir()
    for path in (assets / "a.svg", assets / "notes.txt", tmp_path / "outside.svg"):
        path.write_text("<svg/>")
    (assets / "link.svg").symlink_to(tmp_path / "outside.svg")
    http = start(curricula=assets.parent).http

    image = http.get("/assets/a.svg")
    assert (image.headers["content-type"], image.headers["x-content-type-options"]) == (
        "image/svg+xml",
        "nosniff",
    )
    assert "sandbox" in image.headers["content-security-policy"]
    for path in ("notes.txt", "link.svg", "%2e%2e/00.json", "%2e%2e/%2e%2e/outside.svg", "%00"):
        assert http.get(f"/assets/{path}").status_code == 404


def test_static_files_are_revalidated_so_that_releases_do_not_mix(server):
    first = server.http.get("/static/page.css")
    again = server.http.get("/static/page.css", headers={"If-None-Match": first.headers["etag"]})
    assert (first.headers["cache-control"], again.status_code) == ("no-cache", 304)
