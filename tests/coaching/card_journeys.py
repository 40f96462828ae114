"""Journeys with flashcards, on which chat and cockpit must agree."""

from uuid import uuid4

from tests.coaching.scene import IMPORTED


def five_cards_of_a_passed_deck_are_due(scene):
    chat = _in_words(scene)
    cockpit, ids = scene.cockpit(), _pass_the_deck(chat)
    for id_ in ids[5:]:
        cockpit.rate("cards", id_, "easy")

    chat = scene.next_chat(days=1)
    context = chat.context()
    deck = {"goalId": context["dueCards"]["goalId"]}
    assert context["dueCards"]["count"] == cockpit.get("round")["deck"]["due"] == 5
    assert "start_skillpilot_verified_recall" in context["nextAllowedTools"]
    assert ": 5." in chat.call("navigation", target="review")["instruction"]
    with scene.measuring(chat):
        first, *more = (e["cardId"] for e in chat.call("recall", **deck, batchSize=10)["cards"])
        answers = chat.call("answer", **deck, cardId=first, moreCardIds=more)
        results = {"cardId": first, "passed": False, "moreResults": _passed(more)}
        saved = chat.call("result", **deck, **results)
    assert [first, *more] == ids[:5] and "sentence 0 " in answers["expectedAnswer"]
    assert "dueCards" not in saved["context"] and saved["context"]["completion"]["scopeComplete"]
    assert cockpit.get("round")["deck"]["due"] == 0 and cockpit.get()["decks"][0]["verified"] == 30
    retry = chat.refused("STATE_CONFLICT", "result", **deck, **results)
    assert scene.words("already saved", "bereits gespeichert") in retry
    chat.refused("STATE_CONFLICT", "answer", **deck, cardId=ids[9])
    assert scene.next_chat(days=1).context()["dueCards"]["count"] == 1
    assert (scene.cost.calls, scene.cost.writes) == (3, 1)


def a_pass_for_a_card_missed_today(scene):
    chat, deck = _in_words(scene), {"goalId": "cards"}
    missed, known, new = (e["cardId"] for e in chat.call("recall", **deck, batchSize=3)["cards"])
    chat.call("result", **deck, cardId=missed, passed=False, moreResults=_passed([known]))
    for results in (
        {"cardId": missed, "passed": True},
        {"cardId": known, "passed": False},
        {"cardId": known, "passed": True, "moreResults": _passed([new])},
    ):
        with scene.measuring(chat):
            text = chat.refused("STATE_CONFLICT", "result", **deck, **results)
        assert scene.words("of this call was saved", "nichts gespeichert") in text
    [shown] = scene.cockpit().get()["decks"]
    assert (shown["verified"], shown["failed"]) == (1, 1)


def an_imported_deck_of_400_cards(scene):
    chat = scene.chat("imported")
    course = chat.call("curriculum", curriculumId=IMPORTED)["options"][-1]["id"]
    chat.call("scope", goalIds=[course])
    cockpit = scene.cockpit()
    [deck] = cockpit.get()["decks"]
    assert (deck["total"], deck["today"]["new"]) == (400, 20)
    assert len(_practise(cockpit)) == 20
    assert "card" not in cockpit.get("round", goalId=deck["goalId"])
    assert cockpit.get("round", newCards=40)["card"]["goalId"] != deck["testGoalId"]

    chat = scene.next_chat(days=1)
    with scene.measuring(chat):
        assert chat.context()["dueCards"]["count"] == cockpit.get()["round"]["due"] == 20
    chat.call("scope", goalIds=[course], dueDate="2027-03-12")
    assert cockpit.get("round")["deck"]["today"]["new"] == 380 / 10


def _in_words(scene):
    chat = scene.chat("own")
    chat.call("curriculum", curriculumId="words")
    chat.call("scope", goalIds=["unit"])
    chat.call("activate", goalId="cards")
    return chat


def _pass_the_deck(chat):
    ids = []
    for _ in range(2):
        batch = [e["cardId"] for e in chat.call("recall", goalId="cards", batchSize=15)["cards"]]
        more = _passed(batch[1:])
        chat.call("result", goalId="cards", cardId=batch[0], passed=True, moreResults=more)
        ids += batch
    return ids


def _passed(card_ids):
    return [{"cardId": id_, "passed": True} for id_ in card_ids]


def _practise(cockpit):
    """Rates the day's round to its end, and returns the cards."""
    cards, dealt = [], cockpit.get("round")
    while card := dealt.get("card"):
        cards.append(card)
        seen = {"goalId": card["goalId"], "cardId": card["cardId"], "cardVersion": card["version"]}
        rating = seen | {"ratingId": uuid4().hex, "rating": "good"}
        dealt = cockpit.call("POST", "round", rating, reply="day")
    return cards


CARD_JOURNEYS = [
    five_cards_of_a_passed_deck_are_due,
    a_pass_for_a_card_missed_today,
    an_imported_deck_of_400_cards,
]
