"""Finding one's way among the goals, and what the goal screens write."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.looks import check_screen
from tests.browser.mishaps import (
    every_mishap,
    fail_once,
    has_one_effect,
    hold_reply,
    intercept,
    settle,
)
from tests.browser.pages import come_back, dialog, go_to, log_in, press, sees
from tests.support.cockpit import Cockpit
from tests.support.curricula import REAL_CURRICULA, goal, landscape, needs_shared, write
from tests.support.server import Process

DRILLS = [f"drill{number}" for number in range(252)]
HESSE, ENGLISH = "bbbf39f3-4a5b-46cf-9edd-48f2c54ae0da", "d79c5e83-34d0-4fc7-8ee5-5da57083f7b8"


@pytest.fixture(scope="module")
def server(new_storage, tmp_path_factory):
    """Two curricula that use the same ids."""
    goals = [
        goal("top", "basics", "travel", title="Everything"),
        goal("basics", *DRILLS, title="Basics"),
        *(goal(id_, title="Drill", description=f"Number {n}.") for n, id_ in enumerate(DRILLS)),
        goal("travel", "hotel", "train", title="Travel", requires=["basics"]),
        goal("hotel", title="Trips", description="Can book a hotel room."),
        goal("train", title="Trips", description="Can buy a ticket."),
    ]
    both = (landscape(name, *goals, title=name) for name in ("English", "French"))
    folder = write(tmp_path_factory.mktemp("curricula"), *both)
    with Process(**new_storage(), curricula=folder) as process:
        yield process


def arrive(page, server, path, scope="top", mastered=()):
    chat = server.chat()
    cockpit = Cockpit(server, chat.learner).choose("English", scope)
    if mastered:
        chat.master(*mastered)
    log_in(page, cockpit, path)
    return cockpit, chat


def is_on(page, title):
    expect(dialog(page).get_by_role("heading", level=2)).to_have_text(title)


def button(page, name):
    return page.get_by_role("button", name=name)


def test_a_search_tells_namesakes_apart_and_leaves_its_words_in_no_address(page, server):
    addresses = []
    page.on("request", lambda request: addresses.append(request.url))
    arrive(page, server, "/#map")
    page.get_by_role("searchbox").fill("Hotles")
    expect(page.locator(".row")).to_have_text([re.compile("Trips.*hotel room.*Start with: Drill")])
    check_screen(page)
    page.get_by_role("searchbox").fill("Hotles in space")
    sees(page, "These words were not found")
    assert not [each for each in [*addresses, page.url] if "Hotles" in each]


def test_the_reply_to_an_earlier_search_never_replaces_a_later_one(page, server):
    arrive(page, server, "/#map")
    earlier = hold_reply(page, re.compile("goals/search"))
    page.get_by_role("searchbox").fill("drill")
    earlier.wait()
    page.get_by_role("searchbox").fill("ticket")
    sees(page, "1 result")
    earlier.deliver()
    settle(page)
    expect(page.locator(".row")).to_have_count(1)


def test_only_open_topics_are_loaded_and_they_keep_their_rows_and_follow_the_chat(page, server):
    asked = []
    page.on("request", lambda sent: "goals/list" in sent.url and asked.append(sent.post_data_json))
    _, chat = arrive(page, server, "/#map")
    expect(page.locator(".row")).to_have_count(2)
    assert {each.get("topicId") for each in asked} == {None}
    press(page, "Basics")
    expect(page.locator(".parts .row")).to_have_count(60)
    press(page, "Show more")
    expect(page.locator("[data-key=goal-drill60]")).to_be_focused()
    chat.master("drill100")
    come_back(page)
    expect(page.locator("[data-key=goal-drill100]")).to_contain_text("Mastered")
    expect(page.locator(".parts .row")).to_have_count(120)
    expect(page.locator("[data-key=goal-drill60]")).to_be_focused()
    assert {each.get("topicId") for each in asked} == {None, "basics"}


def test_goals_that_did_not_arrive_can_be_loaded_again(page, server):
    fail_once(page, re.compile("goals/list"))
    arrive(page, server, "/#map")
    press(page, "Load the goals again")
    expect(page.locator(".row")).to_have_count(2)


def test_a_lock_names_its_topic_and_back_retraces_the_way(page, server):
    arrive(page, server, "/?goal=hotel", mastered=["drill0"])
    expect(dialog(page).locator(".row")).to_have_text(
        [re.compile("^Basics"), re.compile("Number 1")]
    )
    check_screen(page)
    press(dialog(page), "Basics")
    dialog(page).get_by_text("Number 7.").click()
    is_on(page, "Drill")
    page.go_back()
    is_on(page, "Basics")
    press(dialog(page), "Back")
    is_on(page, "Trips")
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    sees(page, "Done for today")


def test_open_foundations_are_named_before_and_after_a_goal_is_chosen(page, server):
    arrive(page, server, "/?goal=hotel", scope="travel")
    sees(dialog(page), "builds on goals outside your focus")
    press(page, "Make it my current goal")
    expect(dialog(page).locator(".status")).to_have_text("Current goal")
    press(page, "Close")
    expect(page.locator("main .foundations .row")).to_have_count(3)
    check_screen(page)
    page.locator("main .foundations .row").first.click()
    sees(dialog(page), "Add to my focus")
    page.go_back()
    page.get_by_role("link", name="Travel").click()
    expect(page.locator("[data-key=topic-travel]")).to_be_focused()
    press(page, "About Travel")
    sees(dialog(page), "Can buy a ticket.")
    check_screen(page)


def test_an_undo_names_its_curriculum_and_spares_the_namesake(page, server):
    cockpit, _ = arrive(page, server, "/?goal=drill0", mastered=["drill0"])
    press(page, "Undo mastery")
    sees(dialog(page), "In “English”")
    cockpit.choose("French", "top")
    server.chat(cockpit.learner).master("drill0")
    press(page, "Open it again")
    sees(dialog(page), "Make it my current goal")
    assert cockpit.statuses()["drill0"] == "mastered"
    assert cockpit.choose("English").statuses()["drill0"] == "available"


def test_a_write_that_never_arrived_says_so_in_the_dialog(page, server):
    arrive(page, server, "/?goal=drill0")
    intercept(page, re.compile("active-goal"), lambda route: route.abort())
    press(page, "Make it my current goal")
    settle(page)
    expect(dialog(page).get_by_role("alert")).to_be_visible()


def test_a_write_that_worked_shows_no_error_when_its_reply_is_lost(page, server):
    def lose_reply_to(*labels):
        reply = hold_reply(page, re.compile("active-goal|assumptions|undo|deadline|scope"))
        press(page, *labels)
        reply.lose()
        settle(page)
        assert page.get_by_role("dialog").count() == 1
        assert not page.locator(".error, #toast p").all_inner_texts()

    cockpit, _ = arrive(page, server, "/?goal=drill0", mastered=["drill0"])
    status = dialog(page).locator(".status")
    lose_reply_to("Undo mastery", "Open it again")
    lose_reply_to("I know this")
    expect(status).to_have_text("Marked as known")
    lose_reply_to("I don't know this after all")
    lose_reply_to("Make it my current goal")
    expect(status).to_have_text("Current goal")
    press(dialog(page), "Add a deadline")
    page.get_by_label("Date").fill(cockpit.get()["today"]["lastDueOn"])
    lose_reply_to("Save the deadline")
    press(dialog(page), "Change the deadline")
    lose_reply_to("Remove the deadline")
    page.goto(f"{server.address}/?goal=travel")
    lose_reply_to("Focus on this topic", "Change my focus")
    page.goto(f"{server.address}/?goal=basics")
    lose_reply_to("Add to my focus")
    assert scope_of(cockpit) == ["travel", "basics"]


def scope_of(cockpit):
    return [each["goalId"] for each in cockpit.get()["scope"]]


@every_mishap
def test_a_mastery_is_undone_once(page, server, mishap):
    cockpit, _ = arrive(page, server, "/?goal=drill0", mastered=DRILLS[:2])
    press(page, "Undo mastery")
    has_one_effect(mishap, button(page, "Open it again"), lambda: cockpit.get()["revision"])
    expect(page.get_by_role("dialog")).to_have_count(1)
    expect(dialog(page).locator(".status")).to_have_text("Ready")
    assert cockpit.get()["progress"]["mastered"] == 1


@every_mishap
def test_a_goal_is_made_the_current_one_once(page, server, mishap):
    cockpit, _ = arrive(page, server, "/?goal=drill3")
    has_one_effect(mishap, button(page, "my current goal"), lambda: cockpit.get()["revision"])
    expect(page.get_by_role("dialog")).to_have_count(1)
    assert cockpit.get()["activeGoal"]["goalId"] == "drill3"


@every_mishap
@pytest.mark.parametrize(
    ("label", "scope"),
    [("Change my focus", ["basics"]), ("Add to my focus", ["travel", "basics"])],
)
def test_the_focus_is_changed_once(page, server, mishap, label, scope):
    cockpit, _ = arrive(page, server, "/?goal=basics", scope="travel")
    is_on(page, "Basics")
    if len(scope) == 1:
        press(page, "Focus on this topic")
        sees(page, "“Basics” takes the place of “Travel”")
    has_one_effect(mishap, button(page, label), lambda: cockpit.get()["revision"])
    is_on(page, "Basics")
    assert scope_of(cockpit) == scope


@every_mishap
def test_the_next_area_is_taken_up_once(page, server, mishap):
    cockpit, _ = arrive(page, server, "/", scope="travel", mastered=["hotel", "train"])
    offer = button(page.locator(".choices"), "Basics")
    has_one_effect(mishap, offer, lambda: cockpit.get()["revision"])
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert scope_of(cockpit) == ["basics"]


@needs_shared
def test_real_curricula_are_loaded_as_far_as_they_are_open_and_can_be_searched(page, storage):
    def choose(curriculum_id):
        cockpit.choose(curriculum_id)
        cockpit.choose(curriculum_id, cockpit.get("areas")["top"]["goalId"])

    with Process(**storage, curricula=REAL_CURRICULA) as server:
        cockpit = Cockpit(server)
        choose(HESSE)
        log_in(page, cockpit)
        go_to(page, "Goals")
        sees(page, "0 of 2,227 goals mastered")
        expect(page.locator(".row")).to_have_count(16)
        press(page, "Locked")
        sees(page, "1,547 results")
        expect(page.locator(".row")).to_have_count(60)
        choose(ENGLISH)
        page.reload()
        expect(button(page, "Locked").first).to_contain_text("1,100")
        page.get_by_role("searchbox").fill("hotel")
        expect(page.locator(".row")).to_have_text([re.compile("hotel")] * 3)
