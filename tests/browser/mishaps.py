"""What thumbs and bad connections do to a writing action, which must still have one effect.

    @every_mishap
    def test_ending_a_chat(page, live, mishap):
        ...
        has_one_effect(mishap, page.get_by_role("button", name="End"), count=ended_chats)

A mishap strikes the first request that is no GET. `hold_reply` is for a reply that arrives after
a cancel or a logout.
"""

import re

import pytest
from playwright.sync_api import expect

_API = re.compile("/api/")
_PROBE = "/route-probe"


def has_one_effect(mishap, control, count, retry=None):
    """`count` asks the server how often the action has happened.

    `retry` follows a lost reply. By default the control is pressed again, if it is still there.
    """
    before = count()
    mishap(control, retry)
    settle(control.page)
    effects = count() - before
    assert effects == 1, f"The action had {effects} effects."


def double_tap(control, retry=None, gap=180):
    """Two taps on one spot, `gap` milliseconds apart, whatever is there by the second."""
    control.page.mouse.click(*_spot_of(control), click_count=2, delay=gap / 2)


def lost_reply(control, retry=None):
    """The server does the work, the page never hears of it, and the user tries again."""
    reply = hold_reply(control.page)
    control.click()
    reply.lose()
    settle(control.page)
    if retry:
        retry()
    elif control.is_visible():
        control.click()


def late_reply(control, retry=None):
    """The page shows that it waits, and the user taps the spot again before the reply comes."""
    page, spot = control.page, _spot_of(control)
    reply = hold_reply(page)
    page.mouse.click(*spot)
    reply.wait()
    expect(page.locator("#wait")).to_be_visible()
    page.mouse.click(*spot)
    reply.deliver()


every_mishap = pytest.mark.parametrize("mishap", [double_tap, lost_reply, late_reply])


class HeldReply:
    """A request that has reached the server, and whose reply has not reached the page."""

    def __init__(self, page, is_meant):
        self._page, self._is_meant = page, is_meant
        self._route = self._response = None

    def intercept(self, route):
        if self._route or not self._is_meant(route.request):
            route.fallback()
        else:
            self._route = route
            self._response = route.fetch()

    def wait(self):
        """Returns the server's response once it is there."""
        for _ in range(1000):
            if self._response:
                return self._response
            self._page.wait_for_timeout(20)
        raise AssertionError("The page did not send the request.")

    def deliver(self):
        response = self.wait()
        self._route.fulfill(response=response)

    def lose(self):
        self.wait()
        self._route.abort("connectionreset")


def hold_reply(page, url=None):
    """Holds the reply to the next request that matches `url`, or else to the next write."""
    reply = HeldReply(page, lambda request: url or request.method != "GET")
    intercept(page, url or _API, reply.intercept)
    return reply


def fail_once(page, url):
    intercept(page, url, lambda route: route.abort(), times=1)


def intercept(page, url, handler, times=None):
    """Sets a route, and waits until it is in force.

    For a moment after `page.route` has returned, a loaded page's requests can still get past it.
    """
    page.route(url, handler, times=times)
    if page.url == "about:blank":
        return
    page.route(f"**{_PROBE}", lambda route: route.fulfill(body="intercepted"))
    for _ in range(1000):
        if page.evaluate("url => fetch(url).then(got => got.text())", _PROBE) == "intercepted":
            return
    raise AssertionError("The route did not come into force.")


def settle(page):
    """Waits until no request and no action runs, and a tap would reach its control."""
    unsettled = "[aria-busy], .shield, #wait[data-pending]:not([data-pending='0'])"
    expect(page.locator(unsettled)).to_have_count(0)


def _spot_of(control):
    settle(control.page)
    control.hover()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
