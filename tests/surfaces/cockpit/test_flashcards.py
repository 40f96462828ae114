"""Practice in the cockpit."""

from datetime import UTC, datetime, timedelta

import time_machine

from tests.support.cockpit import demo_learner, pass_all_cards

DECK = "math-cards"


def next_card(cockpit):
    return cockpit.get("round", goalId=DECK).get("card")


def test_a_rated_card_comes_back_when_its_interval_is_over(server):
    cockpit, _ = demo_learner(server)
    card = cockpit.get("round", goalId=DECK, cardId="sine")["card"]
    deck = cockpit.rate(DECK, card["cardId"], "easy")
    assert (deck["due"], deck["new"]) == (0, 7)
    assert cockpit.get("round", goalId=DECK, cardId="sine")["card"]["cardId"] != "sine"
    with time_machine.travel(datetime.now(UTC) + timedelta(seconds=card["intervals"]["easy"] + 1)):
        assert cockpit.get()["decks"][0]["due"] == 1
        assert next_card(cockpit)["cardId"] == card["cardId"]


def test_practice_is_logged_and_earns_no_pass(server):
    cockpit, chat = demo_learner(server)
    chat.master("math-derivative")
    while card := next_card(cockpit):
        deck = cockpit.rate(DECK, card["cardId"], "easy")
    assert (deck["verified"], cockpit.statuses()[DECK]) == (0, "available")
    reviews = [each for log in cockpit.export()["reviewLogs"] for each in log["reviews"]]
    assert [(each["rating"], each["verified"]) for each in reviews] == [("easy", False)] * 8


def test_undoing_a_memory_goal_has_its_cards_tested_again(server):
    cockpit, chat = demo_learner(server)
    chat.master("math-derivative")
    pass_all_cards(chat, DECK)
    overview = cockpit.call("POST", "mastery/undo", {"goalId": DECK})
    assert (overview["decks"][0]["verified"], overview["decks"][0]["new"]) == (0, 0)
    assert not any("verifiedAt" in card for card in cockpit.export()["cards"])
    pass_all_cards(chat, DECK)
    assert cockpit.statuses()[DECK] == "mastered"


def test_an_unknown_card_is_not_found_and_not_logged(server):
    cockpit, _ = demo_learner(server)
    body = {"goalId": DECK, "cardId": "nowhere", "cardVersion": "new"}
    assert (
        cockpit.send("POST", "round", body | {"ratingId": "1", "rating": "good"}).status_code == 404
    )
    assert cockpit.export()["reviewLogs"] == []
