"""How many taps it takes to get to work, counted by the page that receives them."""

from playwright.sync_api import expect

from tests.browser.pages import (
    PHONE,
    add_app,
    ask_for_chat,
    confirm_age,
    go_to,
    log_in,
    open_chat,
    press,
)
from tests.support.cockpit import demo_learner
from tests.support.joining import demo_class

COUNTER = "window.taps = 0; addEventListener('pointerdown', () => window.taps++, true)"


def counting(page):
    page.add_init_script(COUNTER)
    return page


def taps_to_work(page):
    work = page.get_by_role("button", name="Show answer").or_(page.locator(".stage form"))
    expect(work).to_be_visible()
    return page.evaluate("taps")


def start_the_day(page):
    page.locator("[data-key=day]").click()


def test_a_newcomer_is_at_work_after_five(new_page, live):
    (page := counting(new_page(**PHONE))).goto(live.address)
    expect(page.get_by_role("img", name="An example")).to_be_in_viewport(ratio=1)
    press(page, "Get started", "Hesse", "Mathematics", "Basic course", "Mathematics 2")
    assert taps_to_work(page) == 5


def test_a_pupil_with_a_link_is_at_work_after_three_and_a_nickname(new_page, live):
    (page := counting(new_page(**PHONE))).goto(f"{live.address}/#join={demo_class(live).code}")
    expect(page.get_by_role("button", name="Join the class")).to_be_in_viewport(ratio=1)
    page.get_by_label("Your nickname").click()
    page.keyboard.type("Otter")
    press(page, "Join the class")
    start_the_day(page)
    assert taps_to_work(page) == 3


def test_on_ones_own_device_the_work_is_one_away_and_the_chat_three(new_page, public):
    log_in(first := new_page(**PHONE), demo_learner(public)[0], "/#account")
    first.get_by_label("Stay logged in").check()
    go_to(first, "Today")
    ask_for_chat(first)
    add_app(first)
    for_work, for_chat = counting(first.context.new_page()), counting(first.context.new_page())
    first.close()
    for_work.goto(public.address)
    start_the_day(for_work)
    assert taps_to_work(for_work) == 1
    for_work.close()
    for_chat.goto(public.address)
    ask_for_chat(for_chat)
    confirm_age(for_chat)
    open_chat(for_chat)
    assert for_chat.evaluate("taps") == 3


def test_the_way_without_a_chat_leads_straight_to_work(page, public):
    log_in(counting(page), demo_learner(public)[0])
    page.evaluate("taps = 0")
    ask_for_chat(page, "Without a chat")
    assert taps_to_work(page) == 2
