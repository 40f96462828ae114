"""What a learner does on the page, in the page's own words."""

import re
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.support.server import Process

HERE = Path(__file__).parent
NODE_MODULES = HERE / "node_modules"
CHATS = re.compile(r"https://(chatgpt\.com|claude\.ai)/")
PHONE = {"viewport": {"width": 360, "height": 740}}
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


@contextmanager
def public_server(**values):
    """Believes that it has a public address, and is reached on loopback as behind a proxy."""
    secrets = {"signing_secret": "s" * 32, "openai_coach_v1_oauth_client_secret": "o" * 32}
    with Process(public_base_url="https://coach.example.org", **secrets, **values) as server:
        server.http.headers["Host"] = "coach.example.org"
        yield server


def press(place, *names):
    """Clicks buttons or links, each named by the start of its text."""
    for name in names:
        named = {"name": re.compile("^" + re.escape(name).replace("/", r"\/"))}
        place.get_by_role("button", **named).or_(place.get_by_role("link", **named)).click()


def go_to(page, tab):
    press(page.get_by_role("navigation"), tab)


def dialog(page):
    return page.get_by_role("dialog").last


def sees(place, text):
    expect(place.get_by_text(text).first).to_be_visible()


def type_id(page, typed):
    press(page, "Log in with my key")
    page.get_by_label("Your key").fill(typed)
    page.keyboard.press("Enter")


def log_in(page, cockpit, path="/"):
    page.goto(cockpit.server.address + path)
    type_id(page, cockpit.learner)
    expect(page.locator("nav")).to_be_attached()


def save_login(page, name, password):
    go_to(page, "Account")
    press(page, "Save or show my key", "Login with a password")
    page.get_by_label("Name for this login").fill(name)
    choose_password(page, password)
    press(page, "Save login")


def choose_password(place, password):
    place.get_by_label("Password (at least").fill(password)
    place.get_by_label("Repeat the password").fill(password)


def unlock(page, password):
    page.get_by_label("Password", exact=True).fill(password)
    page.keyboard.press("Enter")


def open_goal(page, title):
    go_to(page, "Goals")
    page.get_by_role("searchbox").fill(title)
    press(page, title)
    expect(dialog(page).get_by_role("heading", name=title)).to_be_visible()


def downloaded(page, button):
    with page.expect_download() as started:
        press(page, button)
    return Path(started.value.path())


def choose_file(page, label, content):
    file = {"name": "file", "mimeType": "text/plain", "buffer": content}
    page.get_by_label(label, exact=True).set_input_files(file)


def copied(page, button):
    press(page, button)
    sees(page, "Copied")
    return page.evaluate("navigator.clipboard.readText()")


def is_in_course(page):
    """Whether somebody is logged in who has finished the setup."""
    expect(page.locator("nav [href='#map']")).to_be_attached()


def chat_button(page):
    return page.locator("main [data-key=start]").first


def ask_for_chat(page, *presses):
    chat_button(page).click()
    press(page, *presses)


def confirm_age(page):
    dialog(page).get_by_role("checkbox").check()


def add_app(page, name="ChatGPT"):
    """From the question about the app to the button that opens it."""
    press(dialog(page), name)
    press(page, "I have added the app")
    confirm_age(page)


def open_chat(page, name="ChatGPT"):
    """Returns the new tab once it has reached the chat."""
    page.context.route(CHATS, lambda route: route.fulfill(body="A chat"))
    with page.expect_popup() as popup:
        press(dialog(page), f"Open {name}")
    popup.value.wait_for_url(re.compile("^https://"))
    return popup.value


def message_in(url, parameter="prompt"):
    [message] = parse_qs(urlsplit(url).query)[parameter]
    return message


def session_in(message):
    [session] = re.findall(r"sps_[\w-]{43}", message)
    return session


def come_back(page):
    """A headless page never loses the focus, so it has to be told."""
    page.evaluate("dispatchEvent(new Event('focus'))")


def join_as_new(page, link, nickname):
    """From a class's link to the first screen of its course. Returns the new key."""
    page.goto(link)
    page.get_by_label("Your nickname").fill(nickname)
    page.keyboard.press("Enter")
    is_in_course(page)
    return own_key(page)


def own_key(page):
    return page.evaluate("JSON.parse(sessionStorage.getItem('skillpilot.identity')).id")
