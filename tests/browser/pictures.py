"""Redraws the pictures in docs/images: `python -m tests.browser.pictures`."""

import io
import subprocess
import sys
import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path
from types import SimpleNamespace

import time_machine
from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser.conftest import launch
from tests.browser.mishaps import settle
from tests.browser.pages import log_in, press, sees
from tests.browser.panel_host import Host
from tests.browser.teachers import open_topic, turn_to
from tests.support.chat import BEFORE_DEMO_EXAM
from tests.support.cockpit import demo_learner
from tests.support.exercises import demo_exercises
from tests.support.panel import Panel
from tests.support.server import in_a_thread

IMAGES = Path(__file__).parents[2] / "docs" / "images"
WINDOW = {"viewport": {"width": 1200, "height": 800}, "locale": "en-GB"}
MAX_BYTES = 150_000
MARGIN = 12


def draw_class(page):
    command = [sys.executable, "-m", "skillpilot", "demo", "--class"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as demo:
        try:
            page.goto(next(line for line in demo.stdout if "#enter=" in line))
            press(page, "Sample class")
            turn_to(page, "Progress")
            open_topic(page, "Differentiation")
            settle(page)
            save(page, "class.png", down_to=page.locator(".note", has_text="It is no grade."))
        finally:
            demo.terminate()


def draw_cockpit(page):
    now = datetime.now(UTC)
    with tempfile.TemporaryDirectory() as folder, in_a_thread(data_dir=folder) as server:
        server.address = server.url
        # Long enough ago for reviews to be due.
        with time_machine.travel(now - timedelta(days=30)):
            cockpit, chat = demo_learner(server)
            chat.master(*BEFORE_DEMO_EXAM)
        chat = server.chat(cockpit.learner, token=server.sign_in()["access_token"])
        chat.master("math-inflection-points")
        due = str(now.date() + timedelta(days=4))
        deadline = {"curriculumId": "demo", "goalIds": ["math-differentiation"], "dueOn": due}
        cockpit.call("PUT", "deadline", deadline)
        log_in(page, cockpit)
        sees(page, "Let's go")
        settle(page)
        save(page, "cockpit.png", down_to=page.locator(".today"))


def draw_panel(page):
    with tempfile.TemporaryDirectory() as folder, in_a_thread(data_dir=folder) as server:
        _, chat = demo_learner(server)
        html = server.deployment.document("mcp-openai-v1")["resources"][0]["text"]
        host = Host(page, SimpleNamespace(url="about:blank"), chat, html)
        sees(host.show(chat.raw("activate", goalId="math-derivative")), "Do the exercises")
        chat.master(*BEFORE_DEMO_EXAM[:3])
        press(host.show(), "Practise", "Show answer")
        press(panel := host.show(chat.raw("activate", goalId="math-vectors")), "Do the exercises")
        asked = Panel(chat).get()["lesson"]["exercise"]["exerciseId"]
        panel.get_by_role("textbox").fill(demo_exercises()["math-vectors"][asked].answer("en"))
        press(panel, "Check")
        sees(panel, "Right!")
        page.add_style_tag(content="body { display: flex; gap: 12px; align-items: start }")
        page.wait_for_timeout(1000)
        save(page, "panel.png", down_to=host.frame)


def save(page, name, down_to):
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement.blur(); scrollTo(0, 0)")
    box = down_to.bounding_box()
    clip = {"x": 0, "y": 0, **WINDOW["viewport"], "height": box["y"] + box["height"] + MARGIN}
    shot = page.screenshot(clip=clip, full_page=True, animations="disabled")
    Image.open(io.BytesIO(shot)).convert("RGB").quantize().save(IMAGES / name, optimize=True)
    assert (IMAGES / name).stat().st_size < MAX_BYTES, f"{name} is too large."


if __name__ == "__main__":
    with sync_playwright() as playwright:
        browser = launch(playwright)
        draw_class(browser.new_page(**WINDOW))
        draw_cockpit(browser.new_page(**WINDOW))
        draw_panel(browser.new_page(**WINDOW))
