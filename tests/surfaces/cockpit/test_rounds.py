"""A day's round of cards: each rating counts once, and the last can be undone."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from uuid import uuid4

import pytest
import time_machine

from tests.support.cockpit import Cockpit, demo_learner, pass_all_cards
from tests.support.server import in_process

DECK = "math-cards"


@pytest.fixture(scope="module")
def clock():
    """It stands still unless a test moves it, and it starts far from midnight."""
    with time_machine.travel(datetime.now(UTC).replace(hour=10), tick=False) as traveller:
        yield traveller


@pytest.fixture(scope="module")
def server(clock, new_storage):
    with in_process(**new_storage()) as started:
        yield started


def round_of(cockpit, **query):
    dealt = cockpit.get("round", goalId=DECK, **query)
    del dealt["freshFor"]
    dealt.get("card", {}).pop("intervals", None)
    return dealt


def verdict(cockpit, rating, **query):
    card = round_of(cockpit, **query)["card"]
    seen = {"cardId": card["cardId"], "cardVersion": card["version"]}
    return {"ratingId": str(uuid4()), "goalId": DECK, "rating": rating, **seen}


def rate(cockpit, rating, **query):
    body = verdict(cockpit, rating, **query)
    cockpit.call("POST", "round", body)
    return body


def undo(cockpit, body):
    return cockpit.send("POST", "round/undo", {"goalId": DECK, "ratingId": body["ratingId"]})


def log_of(cockpit):
    return [each["rating"] for log in cockpit.export()["reviewLogs"] for each in log["reviews"]]


def test_a_repeated_rating_is_one_review(server):
    cockpit, _ = demo_learner(server)
    body = verdict(cockpit, "good")
    with ThreadPoolExecutor(4) as pool:
        rounds = list(pool.map(lambda _: cockpit.call("POST", "round", body), range(4)))
    assert log_of(cockpit) == ["good"]
    assert [each["freshFor"] for each in rounds] == [600] * 4


def test_a_card_that_was_reviewed_elsewhere_is_not_rated_again(server):
    cockpit, _ = demo_learner(server)
    here = verdict(cockpit, "good")
    rate(cockpit, "easy")
    assert cockpit.send("POST", "round", here).status_code == 409
    assert log_of(cockpit) == ["easy"]
    assert round_of(cockpit, cardId=here["cardId"])["card"]["cardId"] != here["cardId"]


@pytest.mark.parametrize("past", ["new", "practised", "passed", "imported"])
def test_an_undo_leaves_no_trace_and_no_retry_changes_that(server, clock, past):
    cockpit, chat = demo_learner(server)
    if past == "practised":
        cockpit.rate(DECK, "power", "again")
    elif past != "new":
        chat.master("math-derivative")
        pass_all_cards(chat, DECK)
    if past == "imported":
        export, cockpit = cockpit.get("export/v3"), Cockpit(server)
        cockpit.call("POST", "import", export)
    clock.shift(timedelta(minutes=10))
    before = cockpit.export(), round_of(cockpit)
    before[1].pop("lastRating", None)  # The next rating takes its place for good.
    body = rate(cockpit, "easy")
    last = {"ratingId": body["ratingId"], "goalId": DECK, "rating": "easy"}
    assert round_of(cockpit)["lastRating"] == last
    for _ in range(2):
        assert undo(cockpit, body).json()["card"]["cardId"] == body["cardId"]
        cockpit.call("POST", "round", body)
        assert (cockpit.export(), round_of(cockpit)) == before


def test_only_the_last_rating_can_be_undone(server):
    cockpit, _ = demo_learner(server)
    first, second = rate(cockpit, "hard"), rate(cockpit, "easy")
    assert (undo(cockpit, first).status_code, undo(cockpit, second).status_code) == (409, 200)
    assert log_of(cockpit) == ["hard"]


def test_the_portion_and_the_undo_are_read_back_from_the_database(start):
    cockpit, _ = demo_learner(start())
    body = rate(cockpit, "good")
    before = round_of(cockpit)
    cockpit = Cockpit(start(), cockpit.learner)
    assert round_of(cockpit) == before
    assert undo(cockpit, body).json()["deck"]["today"]["begun"] == 0


def test_a_test_by_the_coach_is_never_undone_and_shows_when_it_reopens(server):
    cockpit, chat = demo_learner(server)
    body = rate(cockpit, "good")
    assert round_of(cockpit)["deck"]["test"] == "locked"
    chat.master("math-derivative")
    chat.call("activate", goalId=DECK)
    chat.call("result", goalId=DECK, cardId=body["cardId"], passed=False)
    assert "lastRating" not in round_of(cockpit)
    assert undo(cockpit, body).status_code == 409
    assert log_of(cockpit) == ["good", "again"]
    deck, [card] = cockpit.get()["decks"][0], cockpit.export()["cards"]
    assert (deck["test"], deck["failed"], deck["reopensAt"]) == ("ready", 1, card["blockedUntil"])


def test_the_learner_says_how_many_new_cards_a_day_has(server):
    cockpit, _ = demo_learner(server)
    rate(cockpit, "easy")
    done = round_of(cockpit, newCards=1)
    assert "card" not in done
    assert (done["deck"]["today"]["total"], done["deck"]["today"]["more"]) == (1, 7)
    assert round_of(cockpit, newCards=3)["deck"]["today"]["new"] == 2
    assert cockpit.send("GET", "round", goalId=DECK, newCards="-1").status_code == 400


def test_the_overview_stays_the_same_until_a_card_falls_due(server, clock):
    """The page compares overviews, and draws itself anew if they differ."""
    cockpit, _ = demo_learner(server)
    rate(cockpit, "again")
    before = cockpit.get()
    clock.shift(30)
    assert cockpit.get() == before
    clock.shift(30)
    assert cockpit.get()["decks"][0]["due"] == 1


def test_cards_kept_in_a_chat_lead_the_round_of_any_curriculum(server, clock):
    cockpit, chat = demo_learner(server)
    chat.master("math-derivative")
    chat.call("curriculum", cards=[{"front": "der Hund", "back": "the dog"}])
    card = cockpit.get("round")["card"]
    assert "der Hund" in card["frontHtml"]
    named = {"goalId": card["goalId"], "ratingId": "1"}
    rating = named | {"cardId": card["cardId"], "cardVersion": card["version"], "rating": "easy"}
    for _ in range(2):
        dealt = cockpit.call("POST", "round", rating, reply="day")
        assert (dealt["card"]["goalId"], dealt["deck"]["today"]["begun"]) == (DECK, 1)
    assert dealt["lastRating"]["goalId"] == card["goalId"]
    assert cockpit.call("POST", "round/undo", named, reply="day")["card"]["version"] == "new"
    assert cockpit.get("round")["card"]["cardId"] == card["cardId"]
    assert cockpit.get()["curriculum"]["curriculumId"] == "demo"

    cockpit.call("POST", "round", rating | {"ratingId": "2", "rating": "again"})
    clock.shift(60)
    [kept] = chat.context()["otherCurricula"]
    assert kept["dueCards"] == cockpit.get()["round"]["due"] == 1
