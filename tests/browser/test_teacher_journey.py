"""From an invitation to a class that learns, with nothing but browsers and an MCP client."""

from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

from anyio.from_thread import start_blocking_portal
from playwright.sync_api import expect

from skillpilot.client.connection import connect
from tests.browser.looks import check_screen
from tests.browser.pages import (
    PHONE,
    add_app,
    come_back,
    dialog,
    downloaded,
    go_to,
    join_as_new,
    press,
    sees,
    session_in,
)
from tests.browser.teachers import heat_map, open_topic, saved_table, turn_to, upload
from tests.support.chat import Chat
from tests.support.classroom import invite

TOPIC = "Understanding fractions"
READ, EXPAND, SIMPLIFY = (
    "Read a fraction from a picture",
    "Expand a fraction",
    "Simplify a fraction",
)
UNTRIED = "Not tried"


@contextmanager
def official_client(server):
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(connect(server.host("open"))) as connection,
    ):

        def send(tool, arguments):
            result = portal.call(connection.client.call_tool, tool, arguments)
            return result.model_dump(by_alias=True, exclude_none=True)

        yield send


def start_chat(phone, send):
    press(phone, "Start learning")
    add_app(phone, "Codex")
    press(phone, "Create start message")
    sees(dialog(phone), "Your start message")
    message = (
        dialog(phone).locator("textarea, code").first.evaluate("(e) => e.value ?? e.innerText")
    )
    press(dialog(phone), "Close")
    return Chat(send, session_in(message))


def learn(chat, outcomes):
    for title, outcome in outcomes.items():
        [goal] = [each for each in chat.context()["frontier"] if each["title"] == title]
        chat.call("activate", goalId=goal["goalId"], redirect=True)
        chat.call("mastery", goalId=goal["goalId"], outcome=outcome)


def prepare_class(page, live, due):
    """Returns the link for joining."""
    page.goto(f"{live.address}/teacher#{invite(live)}")
    sees(page, "Create my key")
    check_screen(page)
    press(page, "Create my key", "Later")
    turn_to(page, "Material")
    workbook = downloaded(page, "Download the template").read_bytes()
    upload(page, "Upload files", "fractions.xlsx", workbook)
    sees(dialog(page), "7 goals · 3 cards · 1 exam · 4 exercises")
    check_screen(page)
    press(page, "Publish", "Open a class with it")
    page.get_by_label("Name of the class").fill("Maths 6a")
    check_screen(page)
    page.keyboard.press("Enter")
    link = page.locator("code.copyable").inner_text()
    press(page, "Assign topics", "New assignment")
    press(dialog(page), TOPIC, "Continue")
    page.get_by_label("Due date").fill(due)
    press(dialog(page), "Save")
    sees(page, "The assignment is saved.")
    return link


def test_a_teacher_sees_exactly_what_three_pupils_have_learnt_until_one_leaves(new_page, live):
    page, due = new_page(), str(datetime.now(UTC).date() + timedelta(days=7))
    link = prepare_class(page, live, due)
    lessons = {
        "Otter": {READ: "mastered", EXPAND: "mastered", SIMPLIFY: "mastered"},
        "Owl": {READ: "mastered", EXPAND: "not_yet"},
        "=Fox": {READ: "not_yet"},
    }
    phones = {nickname: new_page(**PHONE) for nickname in lessons}
    with official_client(live) as send:
        for nickname, phone in phones.items():
            join_as_new(phone, link, nickname)
            phone.get_by_role("list", name="Deadlines").get_by_role("button").click()
            sees(phone, "Assigned in Maths 6a")
            press(dialog(phone), "Close")
            chat = start_chat(phone, send)
            assert [each["dueDate"] for each in chat.context()["deadlines"]] == [due]
            learn(chat, lessons[nickname])

    turn_to(page, "Overview")
    difficulties = page.locator(".difficult .rows > li")
    expect(difficulties.get_by_role("link")).to_have_text([READ, EXPAND])
    expect(difficulties.get_by_role("button")).to_have_text(["=Fox", "Owl"])
    turn_to(page, "Progress")
    sees(page, "It is no grade.")
    assert {name: cells[:2] for name, cells in heat_map(page).items()} == {
        "=Fox": ["0 of 4 shown. Not yet: 1", "0 of 3 shown"],
        "Otter": ["3 of 4 shown", "0 of 3 shown"],
        "Owl": ["1 of 4 shown. Not yet: 1", "0 of 3 shown"],
    }
    open_topic(page, TOPIC)
    expected = {
        "=Fox": ["Not yet", UNTRIED, UNTRIED, UNTRIED, "0", "0", "0", "1"],
        "Otter": ["Shown", "Shown", "Shown", UNTRIED, "3", "0", "0", "0"],
        "Owl": ["Shown", "Not yet", UNTRIED, UNTRIED, "1", "0", "0", "1"],
    }
    assert heat_map(page) == expected == saved_as_on_screen(page)

    go_to(phones["Owl"], "Account")
    press(phones["Owl"], "Leave")
    press(dialog(phones["Owl"]), "Leave the class")
    sees(phones["Owl"], "You have left Maths 6a")
    come_back(page)
    expect(page.get_by_text("Owl")).to_have_count(0)
    del expected["Owl"]
    assert heat_map(page) == expected == saved_as_on_screen(page)
    turn_to(page, "Pupils")
    expect(page.locator(".rows strong")).to_have_text(["=Fox", "Otter"])


def saved_as_on_screen(page):
    """The CSV, in the words of the heat map."""
    kinds = ("shown", "assumed", "imported", "not yet")
    goals = page.locator("thead a").all_inner_texts()

    def cell(row, goal):
        return next((k.capitalize() for k in kinds if row[f"{goal}: {k}"] == "1"), UNTRIED)

    rows = saved_table(page, "CSV")
    assert rows[0]["Nickname"] == "'=Fox"
    return {
        row["Nickname"].removeprefix("'"): [
            *(cell(row, goal) for goal in goals),
            *(row[f"{TOPIC} (total): {kind}"] for kind in kinds),
        ]
        for row in rows
    }
