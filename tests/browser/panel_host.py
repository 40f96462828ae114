"""A chat host that shows the panel, and misbehaves in the ways that real ones are reported to."""

import subprocess
from functools import cache

from playwright.sync_api import expect

from tests.browser.pages import HERE, NODE_MODULES
from tests.support.panel import ACT

NARROW = {"viewport": {"width": 320, "height": 900}}


@cache
def _bridge():
    command = [NODE_MODULES / ".bin/esbuild", HERE / "panel-host.js", "--bundle"]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


class Host:
    """`chat` is the model's side. The panel's calls take the same way to the server."""

    strips_results = False
    takes_messages = True
    sandbox = "allow-scripts"
    images = "data:"

    def __init__(self, page, site, chat, html):
        self.page, self.chat, self._html = page, chat, html
        self.calls = []
        self.refuses = lambda name: False
        self.loses_replies = 0
        self.context = {"theme": "light"}
        page.expose_function("forward", self._forward)
        page.goto(site.url)
        page.add_style_tag(content="body { margin: 0 }")
        page.add_script_tag(content=_bridge())

    def show(self, result=None, *, notifies=True):
        """Renders a panel for this result, by default that of a new context read."""
        result = result or self.chat.raw("context")
        session = {"learningSessionId": self.chat.session} if self.chat.session else {}
        given = {"html": self._html, "sandbox": self.sandbox, "images": self.images}
        given["hostContext"] = self.context
        if notifies:
            passed_on = {"content": result["content"]} if self.strips_results else result
            given |= {"input": session, "result": passed_on}
        self.page.evaluate("given => mount(given)", given | {"takesMessages": self.takes_messages})
        return self.frame.content_frame

    def finish(self, result):
        """Tells the last panel of its call's result, long after it has appeared."""
        self.page.evaluate("result => finish(result)", result)

    @property
    def frame(self):
        return self.page.locator("iframe").nth(self.page.locator("iframe").count() - 1)

    @property
    def writes(self):
        return [arguments["action"] for name, arguments in self.calls if name == ACT]

    def heard(self, what):
        self.page.evaluate("tearDown()")
        return self.page.evaluate("heard")[what]

    def takes_no_room(self):
        """Waits until the panel has had the reply to its first call."""
        while not self.calls:
            self.page.wait_for_timeout(20)
        self.page.evaluate("tearDown()")
        expect(self.frame.content_frame.locator("main")).to_be_empty()
        expect(self.frame).to_have_attribute("height", "0")

    def _forward(self, name, arguments):
        self.calls.append((name, arguments))
        if self.refuses(name):
            return None
        result = self.chat.send(name, arguments)
        if name == ACT and self.loses_replies:
            self.loses_replies -= 1
            return None
        return result
