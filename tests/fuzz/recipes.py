"""What an operation or tool needs in order to succeed: a state, and ids that exist.

No schema can say which ids exist, so without these the fuzzer would only ever meet refusals. One
that is not listed gets a learner with an active goal, and the ids of that scene.
"""

import uuid
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

from skillpilot.learning.typed_text import LONGEST_NICKNAME, tidied
from tests.fuzz.learners import SCENE_GOALS
from tests.support.classroom import Teacher, invite
from tests.support.exercises import demo_exercises
from tests.support.learner_exports import consistent
from tests.support.material import sheet

ABSENT = object()
"""In place of a field that must be left out."""


@dataclass(frozen=True)
class Recipe:
    scene: str = "teaching"
    fields: Callable = lambda learner, drawn: {}
    """Gives the values that the scene's ids do not, for the drawn input."""
    repeatable: bool = False
    """Whether a write that succeeded leaves the learner fit for the next one."""
    scene_with: dict = field(default_factory=dict)
    """The fields that need another scene."""

    def scene_for(self, drawn):
        names = drawn if isinstance(drawn, dict) else ()
        return next((scene for n, scene in self.scene_with.items() if n in names), self.scene)


def _fixed(**fields):
    return lambda learner, drawn: fields


def _new_id(learner, drawn):
    return {"newId": str(uuid.uuid4())} if "newId" in drawn else {}


def _start_code(learner, drawn):
    return {"startCode": learner.start_code()}


def _ticket(learner, drawn):
    return {"ticket": learner.stage.own_computer.owner.new_ticket()}


def _reopen_key(learner, drawn):
    return {"reopenKey": learner.stage.own_computer.owner.reopen_key}


def _choice(learner, drawn):
    if drawn.get("choiceNumbers"):
        numbers = {"choiceNumbers": [1], "choiceNumber": ABSENT}
    else:
        numbers = {"choiceNumbers": ABSENT, "choiceNumber": 1}
    return numbers | {"selectionReference": learner.selection_reference()}


def _intent(learner, drawn):
    intent = drawn.get("launchIntent")
    if not isinstance(intent, dict) or "goalId" not in intent:
        return {}
    if intent.get("type") == "EXERCISE":
        ids = {"goalId": "math-zeros", "exerciseId": _first_exercise("math-zeros")}
        return {"launchIntent": intent | ids}
    goal_id = SCENE_GOALS["exam" if intent.get("type") == "EXAM" else "recall"]
    return {"launchIntent": intent | {"goalId": goal_id}}


def _wishes(learner, drawn):
    config = {"demo": {"filterId": "DE-HE"}} if drawn.get("config") else ABSENT
    return {"goalIds": ["demo-math"], "filters": ["GK"], "config": config}


def _mastery(learner, drawn):
    scores = drawn.get("mastery")
    if not scores or not isinstance(scores, dict):
        return {}
    return {"mastery": {learner.scene.ids["goalId"]: next(iter(scores.values()))}}


def _short_ids(learner, drawn):
    """Three ids of the greatest length can exceed what the import takes for one card."""
    cards = drawn.get("cards")
    if not isinstance(cards, list) or not all(isinstance(card, dict) for card in cards):
        return {}
    return {"cards": [card | {"landscapeId": "demo-math"} for card in cards]}


def _importable(learner, drawn):
    """An import also refuses values that contradict each other, which no schema can say."""
    return consistent(drawn) | _short_ids(learner, drawn)


def _rated(learner, drawn):
    rating = {"ratingId": "r", "goalId": SCENE_GOALS["recall"]}
    card = {"cardId": "power", "cardVersion": "new", "rating": "good"}
    learner.stage.call("POST", "/api/ui/me/round", learner.id, rating | card)
    return rating


def _exercise(learner, drawn):
    return {"exerciseId": _first_exercise(learner.scene.ids["goalId"]), "number": 1}


def _answer(learner, drawn):
    return {"answer": "x = 2"} if str(drawn.get("answer")).isspace() else {}


def _handed_in(learner, drawn):
    exam = {name: learner.scene.ids[name] for name in ("curriculumId", "goalId")}
    answer = exam | {"answer": "x = 2", "number": 1}
    made = learner.stage.call("POST", "/api/ui/me/exam/hand-in", learner.id, answer)
    return {"attemptId": made["attemptId"]}


def _first_exercise(goal_id):
    return next(iter(demo_exercises()[goal_id]))


def _detour(learner, drawn):
    goal_ids = {"review": "math-extrema", "placement": "math"}
    return {"goalId": goal_ids.get(str(drawn.get("purpose")), "math-vectors")}


def _due_on(learner, drawn):
    return {"dueOn": learner.get()["today"]["lastDueOn"]}


def _search(learner, drawn):
    is_searchable = "query" not in drawn or drawn.get("target") in ("goal", "scope")
    return {} if is_searchable else {"target": "goal"}


def _due_date(learner, drawn):
    soon = datetime.now(UTC) + timedelta(days=1 + len(str(drawn)) % 900)
    return {"dueDate": soon.date().isoformat()} if "dueDate" in drawn else {}


def _terms(learner, drawn):
    day = (
        {"opensOn": _due_date(learner, {"dueDate": drawn})["dueDate"]} if "opensOn" in drawn else {}
    )
    zone = {"timeZone": "America/Los_Angeles"} if "timeZone" in drawn else {}
    return {"goalId": SCENE_GOALS["exam"]} | day | zone


def _purpose(learner, drawn):
    goal_id = {"review": "math-zeros", "placement": "math"}.get(str(drawn.get("purpose")))
    return {"goalId": goal_id} if goal_id else {}


def _points(learner, drawn):
    """Only an exam takes points, which have to agree with the outcome. A pass takes no note."""
    then = {"thenStart": "next"} if "thenStart" in drawn else {}
    if isinstance(answers := drawn.get("answers"), list) and answers:
        if drawn.get("note"):  # The two exclude each other, and each has to get its turn.
            return then | {"outcome": "not_yet", "answers": ABSENT, "points": ABSENT}
        own = {"exerciseId": _first_exercise(learner.scene.ids["goalId"])}
        relayed = [each | own if isinstance(each, dict) else each for each in answers]
        return then | {"answers": relayed} | dict.fromkeys(("outcome", "note", "points"), ABSENT)
    is_miss = drawn.get("outcome") == "not_yet" or "note" in drawn
    note = then | ({"outcome": "not_yet"} if is_miss else {})
    if not isinstance(points := drawn.get("points"), int | float):
        return note
    return note | {"points": points % 12 if is_miss else 12 + points % 8}


def _more_cards(learner, drawn):
    others, ids, results = ["sine", "cosine"], drawn.get("moreCardIds"), drawn.get("moreResults")
    if isinstance(ids, list):
        return {"moreCardIds": others[: len(ids)]}
    if isinstance(results, list) and all(isinstance(each, dict) for each in results):
        return {"moreResults": [r | {"cardId": i} for r, i in zip(results, others, strict=False)]}
    return {}


def _class(learner, drawn):
    """A class of the learner's own, so that no nickname is taken, in place of any earlier one."""
    for each in learner.get("classes")["classes"]:
        learner.stage.call(
            "POST", "/api/ui/me/classes/leave", learner.id, {"classId": each["classId"]}
        )
    own = Teacher(learner.stage.server).open_class(answers=[])
    own.join("Otter", learner.id)
    shown = tidied(str(drawn.get("nickname")))[:LONGEST_NICKNAME]
    return {"joinCode": own.code, "classId": own.id, "nickname": tidied(shown) or "Owl"}


def _seat(learner, drawn):
    own = Teacher(learner.stage.server).open_class(answers=[])
    own.join("Otter")
    return {"recoveryCode": own.recovery_code("Otter")}


def _new_key(learner, drawn):
    return {"newKey": str(uuid.uuid4())} if "newKey" in drawn else {}


def _invitation(learner, drawn):
    learner.stage.secrets.add(invitation := invite(learner.stage.server))
    return {"invitation": invitation} | _new_key(learner, drawn)


def _named(learner, drawn):
    name = {"name": tidied(str(drawn["name"]))[:80].strip() or "10b"} if "name" in drawn else {}
    areas = {"areaIds": ["math"]} if drawn.get("areaIds") else {}
    return name | areas | {"answers": []}


def _files(learner, drawn):
    own = {"curriculumId": learner.desk.material_id if "curriculumId" in drawn else ABSENT}
    return {
        "files": [sheet("Sea,Tides,tides,")],
        "revision": 1 if "revision" in drawn else ABSENT,
    } | own


_RECIPES = [
    (Recipe("new", _invitation, repeatable=True), "redeemInvitation"),
    (Recipe("new", _new_key, repeatable=True), "replaceTeacherKey"),
    (Recipe("new", _named), "createClass"),
    (Recipe("new", _named, repeatable=True), "changeClass previewCourse"),
    (Recipe("new", _fixed(topicId="math")), "openTopic getProgress downloadProgress"),
    (Recipe("new", _due_date, repeatable=True), "addAssignment changeAssignment"),
    (Recipe("new", repeatable=True), "checkFoundations removeAssignment renewJoinCode"),
    (Recipe("new"), "removePupil"),
    (Recipe("new", repeatable=True), "deleteClass deleteTeacher deleteMaterial"),
    (Recipe("new", _files, repeatable=True), "previewMaterial"),
    (Recipe("new", _files), "publishMaterial replaceMaterial"),
    (Recipe("new", repeatable=True), "resetNickname issueRecoveryCode withdrawRecoveryCode"),
    (Recipe("new", repeatable=True), "searchTopics"),
    (Recipe("new", _terms, repeatable=True), "setExamTerms"),
    (Recipe("new", _fixed(topicId=ABSENT)), "viewMaterial downloadMaterial"),
    (Recipe("new", _seat), "previewRecovery recoverSeat"),
    (Recipe("new", _class), "previewClass previewJoining joinClass"),
    (Recipe("new", _class), "setNickname confirmClassNotice switchToClassCourse leaveClass"),
    (Recipe("new", repeatable=True), "setCurriculum set_skillpilot_curriculum"),
    (Recipe("new", repeatable=True), "startVisibleChat startChatWithCode"),
    (Recipe("new", repeatable=True), "endChats makeQrCode"),
    (Recipe("new", _new_id, repeatable=True), "createLearner"),
    (Recipe("teaching", _new_id), "replaceId"),
    (Recipe("new", _ticket, repeatable=True), "logInOwner"),
    (Recipe("new", _reopen_key, repeatable=True), "openCockpit"),
    (Recipe("new", _importable), "importLearner"),
    (Recipe("personalizing"), "set_skillpilot_personalization"),
    (Recipe("personalizing", _wishes, repeatable=True), "setPersonalization"),
    (Recipe("choosing", _fixed(answers=[]), repeatable=True), "saveSetup"),
    (Recipe("choosing", _choice), "applyVisibleChoice"),
    (Recipe("choosing", _intent, repeatable=True), "launchOpenai launchClaude launchOpen"),
    (Recipe("choosing", repeatable=True), "setScope revokeSessions"),
    (Recipe("choosing", _due_date, repeatable=True), "set_skillpilot_scope"),
    (Recipe("teaching", _search), "get_skillpilot_navigation"),
    (
        Recipe("teaching", _points, scene_with={"answers": "teaching", "points": "exam"}),
        "set_skillpilot_mastery",
    ),
    (Recipe("choosing", repeatable=True), "setActiveGoal setVisibleActiveGoal"),
    (Recipe("choosing", _purpose), "set_skillpilot_active_goal"),
    (Recipe("choosing", _fixed(goalId="math-extrema")), "undoMastery"),
    (Recipe("choosing", _fixed(topicId="math")), "listGoals"),
    (Recipe("choosing", _detour, repeatable=True), "beginDetour"),
    (Recipe("choosing", _due_on, repeatable=True), "setDeadline"),
    (Recipe("choosing", repeatable=True), "assumeKnown undoAssumptions undoPlacement"),
    (Recipe("choosing", repeatable=True), "endDetour removeDeadline deleteNote"),
    (Recipe("choosing", _fixed(timeZone="America/Los_Angeles"), repeatable=True), "setTimeZone"),
    (Recipe("choosing", repeatable=True), "setAside"),
    (Recipe("teaching", _start_code, repeatable=True), "redeemStartCode"),
    (Recipe("teaching", _mastery), "setMastery"),
    (Recipe("teaching", _exercise, repeatable=True), "answerExercise takeHint showSolution"),
    (Recipe("teaching", _exercise, repeatable=True), "flagExercise judgeGoal deleteTypedAnswers"),
    (Recipe("recall", repeatable=True), "getRound"),
    (Recipe("recall", _fixed(cardVersion="new")), "rateCard"),
    (Recipe("recall", _rated), "undoRating"),
    (Recipe("recall"), "startVerifiedRecall getVerifiedRecallAnswer recordVerifiedRecallResult"),
    (Recipe("recall"), "startVisibleVerifiedRecall getVisibleVerifiedRecallAnswer"),
    (Recipe("recall"), "recordVisibleVerifiedRecallResult start_skillpilot_verified_recall"),
    (Recipe("recall", _more_cards), "get_skillpilot_verified_recall_answer"),
    (Recipe("recall", _more_cards), "record_skillpilot_verified_recall_result"),
    (Recipe("exam"), "getExam handInOnPaper"),
    (Recipe("exam", _answer), "handInExam"),
    (Recipe("exam", _handed_in), "listExamAnswers deleteExamAnswer"),
    (Recipe("exam"), "getVisibleExamEvaluation getExamEvaluation get_skillpilot_exam_evaluation"),
]
RECIPES = {name: recipe for recipe, names in _RECIPES for name in names.split()}
