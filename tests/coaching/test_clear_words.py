"""A coach that knows only the results is told the truth, once, and without contradiction."""

import pytest

from tests.coaching.days import _in_levels, _join, _on, _set_deadline
from tests.support.own_courses import CHEMISTRY, cards, goal, topic

WORDS = {"title": "Kitchen words", "topics": [{"title": "Kitchen", "cards": cards("a=1", "b=2")}]}


def says(scene, result, english, german):
    return scene.words(english, german) in result["instruction"]


def reviews_in(context):
    return [each["goalId"] for each in context.get("recap", {}).get("dueReviews", [])]


def a_class_keeps_its_date(scene):
    chat = _in_levels(scene, "A1")
    _join(scene, "levels").assign("A1", days=8)
    context = chat.call("scope", goalIds=["A1"], dueDate=_on(12))
    dates = [(each["setBy"], each["dueDate"]) for each in context["deadlines"]]
    assert dates == [("class", _on(8)), ("learner", _on(12))]
    assert says(scene, context, "only the teacher", "nur die Lehrkraft")
    context = chat.call("scope", goalIds=["A2"], dueDate=_on(30))
    assert not says(scene, context, "only the teacher", "nur die Lehrkraft")


def a_past_test_leads_no_lesson(scene):
    _in_levels(scene, "A1").call("scope", goalIds=["A1"], dueDate=_on(4))
    chat = scene.next_chat(days=5)
    context = chat.call("scope", goalIds=["A1-30"])
    assert context["options"][0]["id"] == "A1-30"
    assert not says(scene, context, "goals for today", "Ziele für heute")
    assert says(scene, context, "in the cockpit", "im Cockpit")
    ahead, past = chat.call("scope", goalIds=["A1-31"], dueDate=_on(9))["deadlines"]
    assert (ahead["status"], past["status"]) == ("on_track", "overdue")
    assert len(past["today"]) == 1 and "todayOmitted" not in past


def only_reviews_for_a_date_end_with_it(scene):
    _in_levels(scene, "A1").master("A1-0")
    chat = scene.next_chat(days=6)
    chat.master("A1-1")
    chat.call("scope", goalIds=["A1-1", "A1-2"], dueDate=_on(7))
    context = scene.next_chat(days=1).context()
    assert reviews_in(context) == ["A1-1", "A1-0"]
    assert says(scene, context, "usual turn", "üblichen Abstand")
    context = scene.next_chat(days=1).context()
    assert reviews_in(context) == ["A1-0"]
    assert not says(scene, context, "usual turn", "üblichen Abstand")


def the_plan_has_all_of_today(scene):
    chat = _in_levels(scene, "A1")
    chat.master("A1-0")
    chat = scene.next_chat(days=8)
    chat.call("scope", goalIds=["A1"], dueDate=_on(12))
    here = chat.call("navigation", target="plan")
    assert len(today := here["plans"][0]["deadline"]["today"]) == 10
    assert says(scene, here, "reviews (1)", "Wiederholungen (1)")
    chat.call("curriculum", curriculumId="curves")
    [other] = chat.call("navigation", target="plan")["otherCurricula"]
    assert (other["deadlines"][0]["today"], other["dueReviews"]) == (today, 1)


def the_last_hour_has_a_link_and_the_end_admits_the_loss(scene):
    (chat := _in_levels(scene, "A1")).call("activate", goalId="A1-0")
    scene.wait(hours=23, minutes=50)
    context = scene.signed_in_again(chat).context()
    assert context["activeGoal"]["cockpitUrl"].partition("/?")[0] in context["instruction"]
    assert says(scene, context, "What follows holds only", "Das Folgende gilt nur")
    scene.wait(minutes=11)
    text = scene.signed_in_again(chat).refused("SESSION_REQUIRED", "mastery", goalId="A1-0")
    assert "saved nothing" in text or "nichts gespeichert" in text


def a_search_miss_names_other_curricula(scene):
    chat = _in_levels(scene, "A1")
    assert "otherCurricula" not in chat.call("navigation", target="goal", query="Wendestellen")
    for id_, top in [("curves", "all"), ("words", "unit")]:
        chat.call("curriculum", curriculumId=id_)
        chat.call("scope", goalIds=[top])
    for query, ids in [("Wendestellen", ["curves"]), ("Osmose", ["curves", "levels"])]:
        missed = chat.call("navigation", target="goal", query=query)
        assert [each["curriculumId"] for each in missed["otherCurricula"]] == ids
        assert "otherCurricula" in missed["instruction"]


def another_curriculum_is_mentioned_once(scene):
    chat = _in_levels(scene, "A1")
    _join(scene, "words").assign("unit", days=2)
    results = [chat.context(), chat.call("activate", goalId="A1-0")]
    for goal_id in ("A1-0", "A1-1"):
        results.append(chat.call("mastery", goalId=goal_id, thenStart="next")["context"])
    assert ["otherCurricula" in each["instruction"] for each in results] == [True, *[False] * 3]
    assert all(each["otherCurricula"] for each in results)


def too_much_comes_with_a_rule(scene):
    chat = _in_levels(scene, "course")
    _set_deadline(scene, "C2", 3)
    assert says(scene, chat.context(), "matters most", "am meisten zählt")


def a_review_has_one_standard(scene):
    _in_levels(scene, "A1").master("A1-0")
    context = scene.next_chat(days=8).call("activate", goalId="A1-0", purpose="review")
    told = " ".join([context["instruction"], *context["policies"]])
    assert scene.words("two independent", "zwei unabhängige") not in told


def a_deadline_needs_no_scope(scene):
    chat = _in_levels(scene, "A1")
    _join(scene, "curves").assign("analysis", days=2)
    context = chat.call("curriculum", curriculumId="curves")
    assert context["requiredAction"] == "setScope"
    assert not says(scene, context, "as the scope now", "jetzt ohne Rückfrage als Lernumfang")
    assert chat.call("activate", goalId=context["deadlines"][0]["today"][0]["goalId"])["activeGoal"]


def new_cards_are_learned_first_and_only_missed_ones_come_back(scene):
    chat = scene.chat()
    saved = chat.call("curriculum", outline=WORDS)
    assert says(scene, saved, "goals: 0, cards: 2", "Lernziele: 0, Karten: 2")
    [deck] = saved["options"]
    assert deck["label"] == scene.words("Flashcards: Kitchen", "Lernkarten: Kitchen")
    assert says(scene, chat.call("activate", goalId=deck["id"]), "learn first", "zuerst lernen")
    for goal_id, passed in [(deck["id"], True), ("due-cards", True), ("due-cards", False)]:
        for card in chat.call("recall", goalId=goal_id, batchSize=10)["cards"]:
            saved = chat.call("result", goalId=goal_id, cardId=card["cardId"], passed=passed)
        assert says(scene, saved, "tomorrow", "morgen") is not passed
        chat = scene.next_chat(days=60)


def a_planned_deck_is_not_taken_for_its_topic(scene):
    chat = scene.chat()
    chat.call("curriculum", outline=WORDS)
    saved = chat.call("scope", goalIds=["all-topics"], dueDate=_on(1))
    [deck] = saved["deadlines"][0]["today"]
    assert deck["title"] == scene.words("Flashcards: Kitchen", "Lernkarten: Kitchen")


def a_placement_that_is_cut_short_credits_no_stranger(scene):
    chat = scene.chat()
    goals = [*"ABC", goal("D", requires=["A"]), *"EF"]
    first = chat.call("curriculum", outline={"title": "T", "topics": [topic("All", *goals)]})
    context = chat.call("activate", goalId="all-topics", purpose="placement")
    assert context["activeGoal"]["title"] == "D"
    for outcome in ("mastered", "not_yet"):
        goal_id = context["activeGoal"]["goalId"]
        context = chat.call("mastery", goalId=goal_id, outcome=outcome)["context"]
    chat.call("activate", goalId=first["options"][-1]["id"], redirect=True)
    credited = {e["title"] for e in scene.cockpit().goals() if e["status"] == "mastered"}
    assert "A" in credited and credited <= {"A", "D"}


def kept_words_come_back_and_none_twice(scene):
    chat = scene.chat()
    chat.call("curriculum", outline=WORDS)
    assert says(scene, chat.call("curriculum", cards=cards("a=1", "c=3")), "1 of 2", "1 von 2")
    context = (chat := scene.next_chat(days=1)).context()
    [kept] = context["otherCurricula"]
    assert kept["newCards"] == 1 and "newCards" in context["instruction"]
    [deck] = chat.call("curriculum", curriculumId=kept["curriculumId"])["options"]
    assert deck["kind"] == "goal" and "(" not in deck["label"]


def a_dated_syllabus_is_taught_after_three_calls(scene):
    chat = scene.chat()
    rules = " ".join(chat.context()["policies"])
    assert all(each in rules for each in ("accept", "choices", "dueDate", "ackticks"))
    saved = chat.call("curriculum", outline=CHEMISTRY | {"dueDate": _on(21)})
    assert saved["deadlines"][0]["dueDate"] == _on(21)
    assert not says(scene, saved, "let them choose", "lass sie wählen")
    assert says(scene, saved, "My courses", "Meine Kurse")
    assert says(scene, saved, "more topics", "weitere Themen")
    lesson = chat.call("activate", goalId=saved["options"][0]["id"])
    assert says(scene, lesson, "unless they have said", "nicht schon genannt")


def a_past_date_saves_no_course(scene):
    chat = scene.chat()
    chat.refused("INVALID_INPUT", "curriculum", outline=CHEMISTRY | {"dueDate": _on(-1)})
    assert scene.cockpit().get("materials")["materials"] == []


def a_writer_hears_what_is_missing(scene):
    chat = scene.chat()
    rules = chat.call("navigation", target="outline")
    assert says(scene, rules, "No curriculum is chosen", "noch kein Lehrplan")
    topics = [topic("Loops", "Count", {"title": "Understand loops"})]
    saved = chat.call("curriculum", outline={"title": "Python", "topics": topics})
    assert ": Understand loops." in saved["instruction"]


@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize(
    "journey",
    [
        a_class_keeps_its_date,
        a_past_test_leads_no_lesson,
        only_reviews_for_a_date_end_with_it,
        the_plan_has_all_of_today,
        the_last_hour_has_a_link_and_the_end_admits_the_loss,
        a_search_miss_names_other_curricula,
        another_curriculum_is_mentioned_once,
        too_much_comes_with_a_rule,
        a_review_has_one_standard,
        a_deadline_needs_no_scope,
        new_cards_are_learned_first_and_only_missed_ones_come_back,
        a_planned_deck_is_not_taken_for_its_topic,
        a_placement_that_is_cut_short_credits_no_stranger,
        kept_words_come_back_and_none_twice,
        a_dated_syllabus_is_taught_after_three_calls,
        a_past_date_saves_no_course,
        a_writer_hears_what_is_missing,
    ],
)
def test_the_coach_is_not_misled(play, journey, language):
    play(journey, language)
