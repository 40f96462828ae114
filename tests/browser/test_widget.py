"""The in-chat picture, inside the official MCP Apps host bridge."""

import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.pages import HERE, NODE_MODULES
from tests.support.cockpit import demo_learner


@pytest.fixture(scope="module")
def bridge(other_site):
    bundle = other_site.folder / "host.js"
    esbuild = NODE_MODULES / ".bin" / "esbuild"
    subprocess.run(
        [esbuild, HERE / "widget-host.js", "--bundle", f"--outfile={bundle}"], check=True
    )
    return other_site.url + bundle.name


@pytest.fixture
def host(page, live, other_site, bridge):
    """A page in which the widget has finished its handshake."""
    [tool, *_] = live.rpc("tools/list").json()["result"]["tools"]
    [widget] = live.rpc("resources/read", {"uri": tool["_meta"]["ui"]["resourceUri"]}).json()[
        "result"
    ]["contents"]
    page.goto(other_site.url)
    page.add_script_tag(url=bridge)
    origins = widget["_meta"]["ui"]["csp"]["resourceDomains"]
    page.evaluate("(given) => mount(...given)", [widget["text"], origins])
    return page


def result_for(server, goal_id):
    return demo_learner(server)[1].raw("activate", goalId=goal_id)


def deliver(host, result):
    host.evaluate("(result) => deliver(result)", result)


def picture(host):
    return host.frame_locator("iframe").locator("img")


@pytest.mark.parametrize("stripped", [None, "structuredContent", "_meta"])
def test_a_picture_is_shown_with_its_alt_text_and_given_room(host, live, stripped):
    result = result_for(live, "math-derivative")
    deliver(host, {name: part for name, part in result.items() if name != stripped})
    alt_text = result["structuredContent"]["goalVisualization"]["altText"]
    expect(picture(host)).to_have_attribute("alt", alt_text)
    expect(picture(host)).to_be_in_viewport(ratio=0.99)
    assert host.evaluate("heights.at(-1)") > 150


def test_a_goal_without_a_picture_takes_up_no_room(host, live):
    deliver(host, result_for(live, "math-derivative"))
    expect(picture(host)).to_be_visible()
    deliver(host, result_for(live, "math-zeros"))
    expect(picture(host)).to_have_count(0)
    expect(host.locator("iframe")).to_have_attribute("height", "0")


@pytest.mark.parametrize("answer", [{"status": 404}, {"content_type": "image/png", "body": "torn"}])
def test_a_broken_picture_never_takes_up_room(host, live, answer):
    host.route("**/assets/**", lambda route: route.fulfill(**answer))
    with host.expect_response("**/assets/**"):
        deliver(host, result_for(live, "math-derivative"))
    host.evaluate("tearDown()")
    expect(picture(host)).to_have_count(0)
    assert set(host.evaluate("heights")) == {0}
