"""The page stays in its curriculum, whatever a chat or another tab chooses (rule 13)."""

import pytest
from playwright.sync_api import expect

from tests.browser.mishaps import settle
from tests.browser.pages import (
    add_app,
    come_back,
    dialog,
    go_to,
    log_in,
    message_in,
    open_chat,
    press,
    public_server,
    sees,
    session_in,
)
from tests.support.cockpit import Cockpit
from tests.support.curricula import goal, landscape, write


@pytest.fixture(scope="module")
def server(new_storage, tmp_path_factory):
    """Two curricula that use the same ids."""
    both = (
        landscape(name, goal("top", "one"), goal("one", title=f"{name} drill"), title=name)
        for name in ("English", "French")
    )
    folder = write(tmp_path_factory.mktemp("curricula"), *both)
    with public_server(**new_storage(), curricula=folder) as process:
        yield process


@pytest.fixture
def cockpit(page, server):
    """The page shows English, and French has since been chosen elsewhere."""
    cockpit = Cockpit(server).choose("English", "top")
    log_in(page, cockpit)
    sees(page, "English drill")
    cockpit.choose("French", "top")
    come_back(page)
    settle(page)
    return cockpit


def test_the_page_reads_and_writes_in_its_own_curriculum(page, cockpit):
    go_to(page, "Goals")
    press(page, "English drill", "Make it my current goal")
    expect(dialog(page).get_by_role("button", name="Make it my current goal")).to_have_count(0)
    assert cockpit.get(curriculumId="English")["activeGoal"]["title"] == "English drill"
    assert cockpit.get()["curriculum"]["title"] == "French" and "activeGoal" not in cockpit.get()


def test_a_chat_starts_in_the_curriculum_of_the_page(page, cockpit):
    press(page, "Start learning")
    add_app(page)
    chat = cockpit.server.chat()
    chat.session = session_in(message_in(open_chat(page).url))
    assert "English drill" in str(chat.context())


def test_the_page_follows_its_own_choice_and_another_tab_stays(page, cockpit):
    other = page.context.new_page()
    other.goto(page.url)
    shows(other, "French")
    switch(other, "English")
    switch(page, "French")
    come_back(other)
    settle(other)
    shows(other, "English")


def switch(page, title):
    go_to(page, "Course")
    press(page, "Switch curriculum", title)
    shows(page, title)


def shows(page, title):
    """Today covers all curricula, and the goals are those of one."""
    go_to(page, "Goals")
    sees(page, f"{title} drill")
