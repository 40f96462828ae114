"""A day's flashcards, with real thumbs, a bad connection and a second device."""

from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from playwright.sync_api import expect

from tests.browser.looks import check_screen
from tests.browser.mishaps import every_mishap, fail_once, has_one_effect, hold_reply, settle
from tests.browser.pages import (
    PHONE,
    add_app,
    come_back,
    log_in,
    message_in,
    open_chat,
    press,
    sees,
)
from tests.support.cockpit import Cockpit, demo_learner
from tests.support.curricula import deck, goal, landscape, memory_goal, write
from tests.support.server import in_a_thread

ROUND = "/#practice?goal=m"


@pytest.fixture(scope="module")
def school(new_storage, tmp_path_factory):
    """A deck of 400 cards, on a server whose clock a test can move."""
    folder = tmp_path_factory.mktemp("curricula")
    cards = deck(*(f"c{number}" for number in range(400)))
    write(folder, landscape("l", goal("top", "m"), memory_goal("m", "deck.json")), deck=cards)
    with in_a_thread(**new_storage(), curricula=folder) as server:
        server.address = server.deployment.base_url
        yield server


@pytest.fixture
def clock():
    """Far from midnight."""
    with time_machine.travel(datetime.now(UTC).replace(hour=10)) as traveller:
        yield traveller


@pytest.fixture
def cockpit(school, clock):
    return Cockpit(school).choose("l", "top")


@pytest.fixture
def page(new_page):
    return new_page(**PHONE)


def ratings_of(cockpit):
    return [each["rating"] for log in cockpit.export()["reviewLogs"] for each in log["reviews"]]


def control(page, name):
    return page.get_by_role("button", name=name)


def asks(page, card_id):
    expect(page.locator(".flashcard .front")).to_have_text(f"{card_id}?")


def answer(page, key):
    page.keyboard.press("Space")
    page.keyboard.press(key)


def learn(cockpit, cards):
    for number in range(cards):
        cockpit.rate("m", f"c{number}", "easy")


def test_a_day_ends_after_its_portion_and_goes_on_by_request(page, cockpit, clock):
    learn(cockpit, 17)
    log_in(page, cockpit, "/#cards")
    press(page, "Practise cards")
    for done in range(17, 20):
        asks(page, f"c{done}")  # The list of decks shows the count too, before a card has come.
        sees(page, f"{done} of 20 today")
        page.keyboard.press("1")  # The answer is still hidden, so this rates nothing.
        answer(page, "4")
    sees(page, "Done for today")
    sees(page, "You have practised 20 cards today. New among them: 20.")
    assert (ratings_of(cockpit), cockpit.get()["decks"][0]["verified"]) == (["easy"] * 20, 0)
    press(page, "Learn 20 more cards")
    sees(page, "20 of 40 today")
    page.reload()
    sees(page, "20 of 40 today")
    clock.shift(timedelta(days=1))
    come_back(page)
    sees(page, "0 of 20 today")


def test_two_decks_share_one_round(new_page, new_storage, tmp_path):
    goals = [goal("top", "a", "b"), memory_goal("a", "one.json"), memory_goal("b", "two.json")]
    write(tmp_path, landscape("l", *goals), one=deck("a0"), two=deck("b0"))
    with in_a_thread(**new_storage(), curricula=tmp_path) as server:
        server.address = server.deployment.base_url
        cockpit, page = Cockpit(server).choose("l", "top"), new_page(**PHONE)
        log_in(page, cockpit, "/#cards")
        sees(page, "0 of 2 today")
        page.get_by_role("link", name="Practise cards").first.click()
        for card_id in ("a0", "b0"):
            asks(page, card_id)
            answer(page, "4")
        sees(page, "Done for today")
        press(page, "Undo")
        asks(page, "b0")
        assert ratings_of(cockpit) == ["easy"]


@every_mishap
def test_a_rating_counts_once(page, cockpit, mishap):
    log_in(page, cockpit, ROUND)
    press(page, "Show answer")
    has_one_effect(mishap, control(page, "Good"), lambda: len(ratings_of(cockpit)))
    asks(page, "c1")
    expect(control(page, "Show answer")).to_be_visible()
    assert cockpit.get("round", goalId="m")["freshFor"] <= 600


@every_mishap
def test_an_undo_takes_back_one_rating(page, cockpit, mishap):
    log_in(page, cockpit, ROUND)
    for card_id in ("c0", "c1"):
        asks(page, card_id)
        answer(page, "4")
    asks(page, "c2")
    has_one_effect(mishap, control(page, "Undo"), lambda: -len(ratings_of(cockpit)))
    asks(page, "c1")
    sees(page, "1 of 20 today")
    answer(page, "2")
    asks(page, "c2")
    assert ratings_of(cockpit) == ["easy", "hard"]


@pytest.mark.parametrize("gap", [120, 250])
def test_a_double_tap_only_shows_the_answer_and_moves_nothing(page, cockpit, gap):
    log_in(page, cockpit, ROUND)
    question, turner = page.locator(".front"), control(page, "Show answer")
    before = question.bounding_box(), turner.bounding_box()
    page.mouse.click(before[1]["x"] + 200, before[1]["y"] + 30, click_count=2, delay=gap / 2)
    settle(page)
    assert (question.bounding_box(), page.locator(".ratings").bounding_box()) == before
    assert ratings_of(cockpit) == []


def test_a_missed_card_returns_after_its_minute_and_waits_for_the_one_in_hand(page, cockpit, clock):
    learn(cockpit, 18)
    page.clock.install()
    log_in(page, cockpit, ROUND)
    asks(page, "c18")
    answer(page, "1")
    asks(page, "c19")
    clock.shift(61)
    page.clock.fast_forward(61_000)
    expect(page.locator("nav .count")).to_have_text("1")
    asks(page, "c19")
    answer(page, "4")
    asks(page, "c18")
    answer(page, "1")
    sees(page, "1 card comes back at")
    clock.shift(61)
    page.clock.fast_forward(61_000)
    asks(page, "c18")


def test_counts_follow_the_time_and_another_device(page, cockpit, clock):
    page.clock.install()
    log_in(page, cockpit, "/#cards")
    sees(page, "0 of 20 today")
    cockpit.rate("m", "c0", "again")
    clock.shift(61)
    page.clock.fast_forward(61_000)
    sees(page, "1 of 20 today")
    expect(page.locator(".figures dd")).to_have_text(["1", "19", "0/400"])


def test_a_round_notices_a_review_made_elsewhere(page, cockpit):
    log_in(page, cockpit, ROUND)
    asks(page, "c0")
    cockpit.rate("m", "c0", "easy")
    answer(page, "1")
    sees(page, "does not count twice")
    asks(page, "c1")
    cockpit.rate("m", "c1", "easy")
    come_back(page)
    sees(page, "has left this round")
    asks(page, "c2")
    assert ratings_of(cockpit) == ["easy", "easy"]


def test_a_rating_that_arrives_after_the_round_was_left_shows_in_the_counts(page, cockpit):
    log_in(page, cockpit, ROUND)
    asks(page, "c0")
    reply = hold_reply(page)
    answer(page, "4")
    reply.wait()
    press(page, "Finish")
    reply.deliver()
    expect(page.locator(".deck")).to_contain_text("1 of 20 today")


def test_cards_that_did_not_arrive_can_be_loaded_again(page, cockpit):
    fail_once(page, "**/api/ui/me/round?*")
    log_in(page, cockpit, ROUND)
    sees(page, "cannot be reached")
    press(page, "Load the cards again")
    asks(page, "c0")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_the_cards_tab_shows_failed_tests_and_starts_the_coach(page, public):
    cockpit, chat = demo_learner(public)
    log_in(page, cockpit, "/#cards")
    sees(page, "once you have mastered what this deck builds on")
    chat.master("math-derivative")
    chat.call("activate", goalId="math-cards")
    chat.call("result", goalId="math-cards", cardId="power", passed=False)
    come_back(page)
    sees(page, "You missed 1 card in the test. The coach can ask it again from")
    check_screen(page)
    press(page, "Have the coach test me")
    add_app(page)
    assert "test me" in message_in(open_chat(page).url)


def test_every_view_of_the_cards_is_accessible_and_fits_a_phone(page, cockpit):
    learn(cockpit, 19)
    log_in(page, cockpit, "/#cards")
    for name, text in [
        ("Practise cards", "Show answer"),
        ("Show answer", "Again"),
        ("Easy", "Done for today"),
        ("All decks", "Passed with the coach"),
    ]:
        press(page, name)
        sees(page, text)
        settle(page)
        check_screen(page)
