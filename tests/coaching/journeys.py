"""What learners say to their coach, and the calls that answer it. The benchmark plays these too.

Each journey asserts what the results tell, and measures the calls from the learner's words on.
"""

from skillpilot.curriculum.loader import load_catalogue
from tests.coaching.card_journeys import CARD_JOURNEYS
from tests.coaching.scene import LEVELS
from tests.support.chat import BEFORE_DEMO_EXAM, frontier_of, pick
from tests.support.curricula import REAL_CURRICULA

CEFR_ENGLISH = "d79c5e83-34d0-4fc7-8ee5-5da57083f7b8"
HESSE = "bbbf39f3-4a5b-46cf-9edd-48f2c54ae0da"


def a_lesson_of_three_goals(scene):
    _in_mathematics(scene)
    _goals_in_a_row(scene, scene.next_chat(days=1), 3)
    assert (scene.cost.calls, scene.cost.writes) == (5, 4) and scene.cost.bytes <= 20_000


def ten_goals_in_cefr_english(scene):
    chat = scene.chat("real")
    course = chat.call("curriculum", curriculumId=CEFR_ENGLISH)["options"][-1]
    chat.call("scope", goalIds=[course["id"]])
    _goals_in_a_row(scene, scene.next_chat(days=1), 10)
    assert scene.cost.calls == 12 and scene.cost.bytes <= 58_000


def three_reviews_and_a_goal_in_hesse(scene):
    chat = _in_hesse(scene)
    chat.master(*frontier_of(chat.context())[:3])
    chat = scene.next_chat(days=8)
    with scene.measuring(chat):
        due = _ids(chat.context()["recap"]["dueReviews"])
        context = chat.call("activate", goalId=due[0], purpose="review")
        for goal_id in due:
            assert context["activeGoal"]["purpose"] == "review"
            context = chat.call("mastery", goalId=goal_id, thenStart="next")["context"]
        assert context["activeGoal"]["purpose"] == "learn"
        context = chat.call("mastery", goalId=context["activeGoal"]["goalId"])["context"]
    assert context["progress"]["masteredAtomic"] == 4 and "dueReviews" not in context["recap"]
    assert scene.cost.calls == 6 and scene.cost.bytes <= 30_000


def my_session_is_ending(scene):
    chat = _in_mathematics(scene)
    chat.call("activate", goalId="math-zeros")
    scene.wait(hours=23, minutes=50)
    fresh = scene.next_chat(days=0)
    assert "sessionEndsAt" not in fresh.context()
    chat = scene.signed_in_again(chat)
    with scene.measuring(chat):
        context = chat.context()
        saved = chat.call("mastery", goalId="math-zeros", outcome="not_yet")
    for each in (context, saved["context"], chat.call("navigation", target="goal")):
        assert scene.words("ends in 10 min", "endet in 10 Min.") in each["instruction"]
    assert context["sessionEndsAt"].startswith("2027-03-02T12:00")
    assert "sessionEndsAt" not in fresh.context()


def where_was_i(scene):
    chat = _in_mathematics(scene, *BEFORE_DEMO_EXAM)
    chat.call("activate", goalId="math-exam")
    chat.call("mastery", goalId="math-exam", outcome="not_yet", points=9)
    chat.call("activate", goalId="math-cards", redirect=True)
    chat.call("result", goalId="math-cards", cardId="power", passed=False)
    chat.call("activate", goalId="math-vectors", redirect=True)
    chat.call("mastery", goalId="math-vectors", outcome="not_yet")

    chat = scene.next_chat(days=10)
    with scene.measuring(chat):
        context = chat.context()
    recap = context["recap"]
    assert (recap["lastLesson"], context["today"]) == ("2027-03-01", "2027-03-11")
    assert _ids(recap["mastered"]) == ["math-extrema", "math-monotonicity", "math-tangent-line"]
    assert recap["mastered"][0]["title"] == scene.words("Maxima and minima", "Hoch- und Tiefpunkte")
    assert _ids(recap["notYet"]) == ["math-vectors"]
    assert [(each["goalId"], each["count"]) for each in recap["missedCards"]] == [("math-cards", 1)]
    assert (recap["lastExam"]["points"], recap["lastExam"]["passed"]) == (9, False)
    assert len(recap["dueReviews"]) == 3
    assert set(_ids(recap["dueReviews"])) < set(BEFORE_DEMO_EXAM)
    assert any("recap" in rule for rule in context["policies"])
    assert (scene.cost.calls, scene.cost.writes) == (1, 0)


def i_only_half_got_it(scene):
    chat = _in_mathematics(scene)
    chat.call("activate", goalId="math-zeros")
    with scene.measuring(chat):
        saved = chat.call("mastery", goalId="math-zeros", outcome="not_yet")
    assert (saved["status"], saved["savedMastery"]) == ("not_yet", 0)
    assert scene.words("close the lesson", "schließe die Stunde") in saved["instruction"]

    chat = scene.next_chat(days=1)
    with scene.measuring(chat):
        context = chat.context()
    assert context["activeGoal"]["goalId"] == "math-zeros"
    assert scene.words("where it got hard", "wo es schwierig wurde") in context["instruction"]
    assert "notYet" not in chat.call("mastery", goalId="math-zeros")["context"]["recap"]
    assert (scene.cost.calls, scene.cost.writes) == (2, 1)


def i_forgot_this(scene):
    _in_mathematics(scene, "math-zeros").call("activate", goalId="math-vectors")
    chat = scene.next_chat(days=2)
    with scene.measuring(chat):
        found = _search(chat, scene.words("zeros", "Nullstellen"))
        assert _first(found) == ("math-zeros", "mastered") and "review" in found["instruction"]
        context = chat.call("activate", goalId="math-zeros", purpose="review")
        saved = chat.call("mastery", goalId="math-zeros", outcome="not_yet")
    assert context["activeGoal"]["purpose"] == "review"
    assert scene.words("stays mastered", "bleibt gemeistert") in saved["instruction"]
    assert saved["savedMastery"] == 1
    assert saved["context"]["activeGoal"]["goalId"] == "math-vectors"
    assert _ids(scene.next_chat(days=3).context()["recap"]["dueReviews"]) == ["math-zeros"]
    assert (scene.cost.calls, scene.cost.writes) == (3, 2)


def the_chain_rule(scene):
    chat = _in_mathematics(scene)
    found = _one_search(scene, chat, scene.words("chain rule", "Kettenregel"))
    assert _first(found) == ("math-chain-rule", "locked")
    assert found["matches"][0]["startWith"]["goalId"] == "math-derivative"
    chat.call("activate", goalId="math-derivative")


def the_chain_rule_in_hesse(scene):
    found = _one_search(scene, _in_hesse(scene), scene.words("chain rule", "Kettenregel"))
    assert found["matches"] == []
    assert scene.words("words were not found", "nicht gefunden") in found["instruction"]
    assert len(found["options"]) == 20


def a_word_that_the_course_puts_otherwise(scene):
    chat = scene.chat("own")
    chat.call("curriculum", curriculumId="curves")
    found = _one_search(scene, chat, "Wendepunkt")
    first, *others = found["options"]
    assert (found["matches"], first["id"]) == ([], "analysis") and others
    assert _first(_search(chat, first["description"]))[0] == "inflection"


def rules_of_derivation_in_hesse(scene):
    chat = _in_hesse(scene)
    matches = _one_search(scene, chat, "Ableitungsregeln")["matches"]
    [lesson] = [each for each in matches if each["kind"] == "tutor"]
    assert lesson["status"] == "locked"
    assert chat.call("activate", goalId=lesson["startWith"]["goalId"])["activeGoal"]


def i_am_at_b1(scene):
    known = {f"{level}-{number}" for level in LEVELS[:2] for number in range(40)}
    _be_placed(scene, scene.chat("own"), "levels", known)


def i_am_at_b1_in_cefr_english(scene):
    goals = load_catalogue(REAL_CURRICULA).curricula[CEFR_ENGLISH].goals
    lessons = {id_: each.title("en") for id_, each in goals.items() if not each.contains}
    known = {id_ for id_, title in lessons.items() if title.startswith(("[A1", "[A2"))}
    _be_placed(scene, scene.chat("real"), CEFR_ENGLISH, known)


def one_tap_in_the_cockpit(scene):
    chat = scene.chat("own")
    chat.call("curriculum", curriculumId="levels")
    assert frontier_of(chat.call("scope", goalIds=["course"]))[0] == "A1-0"
    scene.cockpit().call("POST", "assumptions", {"curriculumId": "levels", "goalId": "A1"})
    with scene.measuring(chat):
        context = chat.context()
    assert (context["progress"]["assumedAtomic"], frontier_of(context)[0]) == (40, "A2-0")

    chat.call("activate", goalId="A1-7", purpose="review")
    saved = chat.call("mastery", goalId="A1-7", outcome="not_yet")
    assert scene.words("open again", "wieder offen") in saved["instruction"]
    assert frontier_of(saved["context"]) == ["A1-7"]


def i_know_this_one(scene):
    chat = _in_mathematics(scene)
    chat.call("activate", goalId="math-derivative")
    with scene.measuring(chat):
        found = _search(chat, scene.words("product rule", "Produktregel"))
        assert _first(found) == ("math-product-rule", "locked") and "check" in found["instruction"]
        context = chat.call("activate", goalId="math-product-rule", purpose="check")
        saved = chat.call("mastery", goalId="math-product-rule")
    assert scene.words("Do not teach it", "Unterrichte es nicht") in context["instruction"]
    assert saved["context"]["activeGoal"]["goalId"] == "math-derivative"
    assert _first(_search(chat, "product rule")) == ("math-product-rule", "mastered")
    assert (scene.cost.calls, scene.cost.writes) == (3, 2)


def my_test_is_on_friday(scene):
    chat = _in_mathematics(scene)
    assert chat.context()["weekday"] == scene.words("Monday", "Montag")
    with scene.measuring(chat):
        topic, _ = _first(_search(chat, scene.words("differentiation", "Differentialrechnung")))
        context = chat.call("scope", goalIds=[topic], dueDate="2027-03-05")
        assert scene.words("deadline is saved", "Termin ist gespeichert") in context["instruction"]
        [plan] = chat.call("navigation", target="plan")["plans"]
    [deadline] = context["deadlines"]
    assert deadline["status"] == "on_track"
    assert scene.words("Friday, 5 March 2027", "Freitag, 5. März 2027") in deadline["summary"]
    assert _ids(deadline["today"])[0] == frontier_of(context)[0]
    later = {day["date"]: len(day["titles"]) for day in plan["days"]}
    assert len(deadline["today"]) == 4
    assert later == {"2027-03-02": 4, "2027-03-03": 3, "2027-03-04": 3}
    chat.master(*_ids(deadline["today"]))
    assert scene.next_chat(days=1).context()["deadlines"][0]["status"] == "on_track"
    assert scene.next_chat(days=1).context()["deadlines"][0]["status"] == "behind"
    assert (scene.cost.calls, scene.cost.writes) == (3, 1)


def twenty_cards(scene):
    chat, deck = scene.chat("own"), {"goalId": "cards"}
    chat.call("curriculum", curriculumId="words")
    chat.call("scope", goalIds=["unit"])
    chat.call("activate", **deck)
    with scene.measuring(chat):
        batch = chat.call("recall", **deck, batchSize=20)
        first, *more = (card["cardId"] for card in batch["cards"])
        answers = chat.call("answer", **deck, cardId=first, moreCardIds=more)
        passed = [{"cardId": id_, "passed": True} for id_ in more]
        saved = chat.call("result", **deck, cardId=first, passed=False, moreResults=passed)
    for number, answer in enumerate([answers, *answers["more"]]):
        assert f"sentence {number} " in answer["expectedAnswer"]
        assert answer["expectedAnswer"] not in str(batch)
    assert (saved["savedCards"], saved["verifiedCards"], saved["pendingCards"]) == (20, 19, 11)
    assert scene.words("say how it went", "wie es lief") in saved["instruction"]
    assert (scene.cost.calls, scene.cost.writes) == (3, 1) and scene.cost.bytes < 20_000


def hands_in_an_exam(scene):
    chat, exam = _in_mathematics(scene, *BEFORE_DEMO_EXAM), {"goalId": "math-exam"}
    policies = " ".join(chat.call("activate", **exam)["policies"])
    assert scene.words("If they give up", "Gibt sie auf") in policies
    with scene.measuring(chat):
        assert chat.call("evaluation", **exam)["scoring"]["passingPoints"] == 12
        saved = chat.call("mastery", **exam, outcome="not_yet", points=11.5)
    assert _attempt(saved) == ("2027-03-01", False, 11.5, False)

    chat = scene.next_chat(days=1)
    assert scene.words("Ask whether", "Frage, ob") in chat.context()["instruction"]
    given_up = chat.call("mastery", **exam, outcome="not_yet")
    assert _attempt(given_up) == ("2027-03-02", False, None, True)

    chat = scene.next_chat(days=1)
    chat.refused("INVALID_INPUT", "mastery", **exam, points=11)
    assert _attempt(chat.call("mastery", **exam, points=17)) == ("2027-03-03", True, 17, True)
    assert (scene.cost.calls, scene.cost.writes) == (2, 1)


JOURNEYS = [
    a_lesson_of_three_goals,
    where_was_i,
    i_only_half_got_it,
    i_forgot_this,
    the_chain_rule,
    i_am_at_b1,
    one_tap_in_the_cockpit,
    i_know_this_one,
    my_test_is_on_friday,
    twenty_cards,
    hands_in_an_exam,
    my_session_is_ending,
    a_word_that_the_course_puts_otherwise,
    *CARD_JOURNEYS,
]
ON_REAL_CURRICULA = [
    ten_goals_in_cefr_english,
    three_reviews_and_a_goal_in_hesse,
    the_chain_rule_in_hesse,
    rules_of_derivation_in_hesse,
    i_am_at_b1_in_cefr_english,
]


def _in_mathematics(scene, *mastered):
    chat = scene.chat()
    chat.set_up_demo()
    if mastered:
        chat.master(*mastered)
    return chat


def _in_hesse(scene):
    chat = scene.chat("real")
    options = chat.call("curriculum", curriculumId=HESSE)["options"]
    chat.call("scope", goalIds=[pick(options, scene.words("Mathematics", "Mathematik"))["id"]])
    return chat


def _goals_in_a_row(scene, chat, count):
    with scene.measuring(chat):
        context = chat.call("activate", goalId=frontier_of(chat.context())[0])
        for more in [{"thenStart": "next"}] * (count - 1) + [{}]:
            goal_id = context["activeGoal"]["goalId"]
            context = chat.call("mastery", goalId=goal_id, **more)["context"]
    assert context["progress"]["masteredAtomic"] == count


def _one_search(scene, chat, query):
    before = chat.context()
    with scene.measuring(chat):
        found = _search(chat, query)
    assert chat.context() == before
    assert (scene.cost.calls, scene.cost.writes) == (1, 0) and scene.cost.bytes < 6000
    return found


def _be_placed(scene, chat, curriculum_id, known):
    """The learner knows A1 and A2, and answers without a slip or a guess."""
    context = chat.call("curriculum", curriculumId=curriculum_id)
    assert scene.words("the whole subject", "im ganzen Fach") in context["instruction"]
    course = context["options"][-1]
    assert _first(_search(chat, course["label"]))[0] == course["id"]
    with scene.measuring(chat):
        context = chat.call("activate", goalId=course["id"], purpose="placement")
        while check := context.get("activeGoal"):
            outcome = "mastered" if check["goalId"] in known else "not_yet"
            saved = chat.call("mastery", goalId=check["goalId"], outcome=outcome)
            context = saved["context"]
            assert len(chat.results) < 100
    assumed = context["progress"]["assumedAtomic"]
    assert saved["status"] == "placement_ended" and str(assumed) in saved["instruction"]
    assert 0.9 * len(known) <= assumed <= 1.05 * len(known)
    assert scene.words("a placement", "Einstufung") not in context["instruction"]
    assert scene.cost.calls <= 1 + 15 and scene.cost.bytes <= 32_000


def _search(chat, query):
    return chat.call("navigation", target="goal", query=query)


def _first(found):
    return found["matches"][0]["goalId"], found["matches"][0]["status"]


def _ids(goals):
    return [each["goalId"] for each in goals]


def _attempt(saved):
    attempt = saved["context"]["recap"]["lastExam"]
    return attempt["date"], attempt["passed"], attempt.get("points"), attempt["retake"]
