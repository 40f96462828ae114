"""A model's calls: the tools, the Actions of a Custom GPT, and signing in."""

from skillpilot_generated.wire import document
from tests.benchmarks.importing import phrase
from tests.support.own_courses import cards, topic
from tests.support.panel import ACT, GET

_DEFINITIONS = {each["name"]: each for each in document("mcp-openai-v1")["tools"]}
TOOLS = [f"mcp {name}" for name in _DEFINITIONS]
_TARGETS = _DEFINITIONS["get_skillpilot_navigation"]["inputSchema"]["properties"]["target"]["enum"]


def connecting(stage):
    server = stage.server
    with stage.timing("oauth, registering"):
        server.register().raise_for_status()
    with stage.timing("oauth, signing in"):
        tokens = server.sign_in()
    with stage.timing("oauth, refreshing"):
        server.refresh(tokens["refresh_token"]).raise_for_status()
    stage.rpc("tools/list", "tools/list", {})


def reading(stage):
    chat = stage.chat(stage.school.learner())
    stage.server.population.make_cold()
    chat("context, first read")
    chat("context")
    for target in _TARGETS:
        chat(f"navigation, {target}", target=target)
    title = stage.curriculum.goals[stage.school.goal("lesson")].title.base
    is_indexed = any("first search" in label for label in stage.seconds)
    chat("!" * is_indexed + "navigation, first search", target="goal", query="any")
    for target in ("goal", "scope"):
        chat(f"navigation, {target} by query", target=target, query=title[:30])


def lesson(stage):
    school = stage.school
    chat, goal_id = stage.chat(school.learner()), school.goal("lesson")
    chat("activate", goalId=goal_id)
    chat("mastery, not yet", goalId=goal_id, outcome="not_yet", note="Mixes up the signs.")
    chat("mastery, then start", goalId=goal_id, thenStart="next")
    chat("activate, review", goalId=goal_id, purpose="review")
    chat("mastery, review", goalId=goal_id)
    placement = chat("activate, placement", goalId=stage.curriculum.top_id, purpose="placement")
    chat("mastery, placement", goalId=placement["activeGoal"]["goalId"])


def steering(stage):
    school = stage.school
    chat, goal_id = stage.chat(school.learner()), school.goal("lesson")
    chat("activate, check", goalId=goal_id, purpose="check")
    chat("mastery", goalId=goal_id)
    chat("scope, with a date", goalIds=school.topics[:1], dueDate=school.in_days(20))
    chat("scope", goalIds=school.topics[:2])
    chat("curriculum", curriculumId=(school.others or [stage.curriculum])[0].id)
    chat = stage.chat(stage.server.new_learner())
    context = chat("!curriculum", curriculumId=stage.curriculum.id)
    if context["requiredAction"] == "setPersonalization":
        chat("personalization", optionId=context["options"][0]["id"])


def exercises(stage):
    if goal_id := stage.school.goal("exercises"):
        chat = stage.chat(stage.school.learner("exercises"))
        chat("activate, with exercises", goalId=goal_id)
        [first, *_] = stage.curriculum.goals[goal_id].exercises
        answer = {"exerciseId": first.id, "answer": first.key("en").answer}
        chat("mastery, answers", goalId=goal_id, answers=[answer])


def recall(stage):
    if goal_id := stage.school.goal("deck"):
        chat, deck = stage.chat(stage.school.learner("deck")), {"goalId": goal_id}
        chat("activate, deck", **deck)
        first, *more = (each["cardId"] for each in chat("recall", batchSize=10, **deck)["cards"])
        chat("answer", cardId=first, moreCardIds=more, **deck)
        chat("result", cardId=first, passed=True, **deck)
        results = [{"cardId": id_, "passed": True} for id_ in more[1:]]
        chat("result, several", cardId=more[0], passed=False, moreResults=results, **deck)


def exam(stage):
    if goal_id := stage.school.goal("exam"):
        chat = stage.chat(stage.school.learner("exam"))
        chat("activate, exam", goalId=goal_id)
        chat("evaluation", goalId=goal_id)
        chat("mastery, points", goalId=goal_id, outcome="not_yet", points=0)


def panel(stage):
    def opened(kind, label, **wish):
        chat = stage.chat(stage.school.learner(kind))
        chat("!activate", goalId=stage.school.goal(kind))
        return chat, chat(f"{GET}, {label}", **wish)

    def act(shown, action, **more):
        return chat(f"{ACT}, {action}", reference=shown["reference"], action=action, **more)

    chat = stage.chat(stage.school.learner())
    act(chat(f"{GET}, choice", withTexts=True)["question"]["options"][0], "choose")
    if stage.school.goal("exercises"):
        chat, shown = opened("exercises", "exercise")
        chat(f"{GET}, reading", show="reading", about="3/4 + x^2")
        act(shown, "answer", answer="987")
        for action in ("hint", "solution", "flag"):
            act(shown, action)
    if stage.school.goal("deck"):
        chat, shown = opened("deck", "cards", show="cards")
        act({"reference": act(shown, "good")["undoReference"]}, "undo")
    if stage.school.goal("exam"):
        chat, shown = opened("exam", "exam")
        act(shown, "hand_in", answer="x = 2")


def own_course(stage):
    chat = stage.chat(stage.school.learner())
    topics = [topic(f"Topic {n}", *(phrase(f"{n} {m}", 3) for m in range(6))) for n in range(10)]
    own = chat("curriculum, outline of 60 goals", outline={"title": "Course", "topics": topics})
    revised = {"topics": [topic("Topic 0", "Something else")]}
    chat("curriculum, revising", curriculumId=own["curriculum"]["curriculumId"], outline=revised)
    chat("curriculum, ten cards", cards=cards(*(f"word {n}=meaning {n}" for n in range(10))))


def visible_session(stage):
    def begin(kind):
        started = stage.cockpit(stage.school.learner(kind))("startVisibleChat", {})
        call = _actions(stage, "visible", started["chatSessionToken"])
        call("getVisibleState")
        call("setVisibleActiveGoal", goal := {"goalId": stage.school.goal(kind)})
        return call, goal

    call, goal = begin("lesson")
    call("setVisibleMastery", goal)
    offered = call("requestVisibleNavigation", {"target": "scope"})["selection"]
    choice = {"selectionReference": offered["selectionReference"], "choiceNumber": 1}
    call("applyVisibleChoice", choice)
    _recall_and_exam(stage, begin, "Visible")


def start_code(stage):
    def begin(kind):
        code = stage.cockpit(stage.school.learner(kind))("startChatWithCode", {})["startCode"]
        redeemed = _actions(stage, "start-code", "")("redeemStartCode", {"startCode": code})
        call = _actions(stage, "start-code", redeemed["chatSessionToken"])
        call("setActiveGoal", goal := {"goalId": stage.school.goal(kind)})
        return call, goal

    call, goal = begin("lesson")
    call("getLearnerState")
    call("setMastery", goal)
    call("setScope", {"goalIds": stage.school.topics[:1]})
    call("listLandscapes")
    call("setCurriculum", {"curriculumId": stage.curriculum.id})
    if stage.curriculum.id == "demo":
        call("setPersonalization", {"goalIds": ["demo-math"], "filters": ["GK"]})
    _recall_and_exam(stage, begin, "")


def _actions(stage, surface, token):
    return stage.client(surface, stage.server.deployment.action_key, chatSessionToken=token)


def _recall_and_exam(stage, begin, infix):
    if stage.school.goal("deck"):
        call, goal = begin("deck")
        card = goal | {"cardId": call(f"start{infix}VerifiedRecall", goal)["cards"][0]["cardId"]}
        call(f"get{infix}VerifiedRecallAnswer", card)
        call(f"record{infix}VerifiedRecallResult", card | {"passed": True})
    if stage.school.goal("exam"):
        call, goal = begin("exam")
        call(f"get{infix}ExamEvaluation", goal)


SCRIPTS = [connecting, reading, lesson, steering, exercises, recall, exam, panel, own_course]
SCRIPTS += [visible_session, start_code]
