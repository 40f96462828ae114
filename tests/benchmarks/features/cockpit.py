"""The operations of the learner's page."""

from tests.benchmarks.editions import sheets
from tests.benchmarks.features.stage import new_id
from tests.support.material import file

_LAUNCH = {"communicationLocale": "en", "providerEligibilityConfirmed": True}


def looking(stage):
    school = stage.school
    call, goal_id = stage.cockpit(school.learner()), school.goal("lesson")
    call("getOverview, first read")
    call("getDay, first read")
    for name in ("getOverview", "getDay", "getAreas", "getHistory", "getAccount", "getSite"):
        call(name)
    call("listCurricula")
    call("listGoals", {})
    call("listGoals, topic", {"topicId": school.topics[0]})
    call("listGoals, status", {"status": "locked"})
    call("searchGoals", {"query": stage.curriculum.goals[goal_id].title.base[:30]})
    call("getGoal", goalId=goal_id)
    call("getGoal, mastered", goalId=school.order[0])
    call("getGoal, locked", goalId=school.order[-1])
    call("getGoal, topic", goalId=stage.curriculum.top_id)
    call("previewSetup", {"curriculumId": stage.curriculum.id, "answers": []})
    call("makeQrCode", {"link": f"{stage.server.url}/#enter={new_id()}"})


def steering(stage):
    school, here = stage.school, {"curriculumId": stage.curriculum.id}
    call = stage.pupil()
    goal, topic = (here | {"goalId": id_} for id_ in (school.goal("lesson"), school.topics[-1]))
    call("setActiveGoal", goal)
    call("beginDetour", goal | {"purpose": "check"})
    call("endDetour", goal)
    call("deleteNote", goal)
    call("assumeKnown", topic)
    call("undoAssumptions", topic)
    call("undoPlacement", here | {"placementId": "none"})
    call("undoMastery", here | {"goalId": school.order[0]})
    whole = here | {"goalIds": [stage.curriculum.top_id]}
    call("setDeadline", whole | {"dueOn": school.in_days(300)})
    call("removeDeadline", whole)
    call("setTimeZone", {"timeZone": "Europe/Berlin"})
    call("setAside", here | {"isAside": True})
    call("setScope", {"goalIds": school.topics[:3]})
    call("saveSetup", school.setup)
    call("setCurriculum", here)


def flashcards(stage):
    if goal_id := stage.school.goal("deck"):
        call = stage.pupil("deck")
        call("getRound, of the day")
        card = call("getRound", goalId=goal_id)["card"]
        rating = {"goalId": goal_id, "ratingId": new_id()}
        rated = {"cardId": card["cardId"], "cardVersion": card["version"], "rating": "good"}
        call("rateCard", rating | rated, reply="day")
        call("undoRating", rating, reply="day")


def exercises(stage):
    if not (goal_id := stage.school.goal("exercises")):
        return
    call = stage.pupil("exercises")
    goal = {"curriculumId": stage.curriculum.id, "goalId": goal_id}
    keys = {each.id: each.key("en").answer for each in stage.curriculum.goals[goal_id].exercises}

    def next_one():
        return goal | {"exerciseId": call("nextExercise", goal)["exercise"]["exerciseId"]}

    def answer(label, exercise, typed=None):
        typed = typed or keys[exercise["exerciseId"]]
        return call(label, exercise | {"answerId": new_id(), "answer": typed})

    call("previewAnswer", {"answer": "3/4 + x^2"})
    call("takeHint", (first := next_one()) | {"number": 1})
    answer("answerExercise, wrong", first, "987")
    call("showSolution", first)
    call("flagExercise", first | {"isFlagged": True})
    call("listKeptExercises")
    while "reached" not in answer("answerExercise", next_one())["progress"]:
        pass
    checking = stage.seconds["cockpit answerExercise"].pop()
    stage.seconds["cockpit answerExercise, checking a goal"].append(checking)
    call("deleteTypedAnswers", {})
    call = stage.pupil()
    call("judgeGoal", goal | {"goalId": stage.school.goal("lesson"), "knows": True})


def exam(stage):
    if not (goal_id := stage.school.goal("exam")):
        return
    call = stage.pupil("exam")
    goal = {"curriculumId": stage.curriculum.id, "goalId": goal_id}
    call("getExam", goalId=goal_id)
    made = call("handInExam", goal | {"answer": "x = 2"})
    call("listExamAnswers")
    call("deleteExamAnswer", {"attemptId": made["attemptId"]})
    call = stage.pupil("exam")
    call("handInOnPaper", goal)


def chats_and_keys(stage):
    call, request_id = stage.pupil(), new_id()
    call("launchOpenai", _LAUNCH | {"requestId": request_id})
    call("launchClaude", _LAUNCH)
    call("launchOpen", _LAUNCH)
    call("endChats", {"requestIds": [request_id]})
    call("revokeSessions", {})
    call("replaceId", {})
    call("createLearner", {})


def classes(stage):
    school_class = stage.school.school_class
    call, seat = stage.pupil(), {"classId": school_class.id}
    code = {"joinCode": school_class.code}
    call("listMyClasses")
    call("leaveClass", seat)
    call("previewClass", code)
    call("previewJoining", code)
    call("joinClass", code | {"nickname": "Otter"})
    call("setNickname", seat | {"nickname": "Owl"})
    call("confirmClassNotice", seat)
    call("switchToClassCourse", seat)
    recovery = {"recoveryCode": school_class.recovery_code("Owl")}
    call = stage.cockpit(stage.server.new_learner())
    call("previewRecovery", recovery)
    call("recoverSeat", recovery)
    call("!leaveClass", seat)


def moving(stage):
    call = stage.pupil()
    call("exportLearnerV2")
    export = call("exportLearnerV3")
    call("deleteLearner")
    stage.cockpit(stage.server.new_learner())("importLearner", export)


def upload_of(world, more=0):
    written = sheets(world.uploaded + more, 5 * world.uploaded)
    return {"files": [file(*each) for each in written.items()]}


def own_material(stage):
    if not stage.world.uploaded:
        return
    call = stage.pupil()
    call("previewOwnMaterial", upload_of(stage.world))
    own = {"materialId": call("publishOwnMaterial", upload_of(stage.world))["curriculumId"]}
    call("replaceOwnMaterial", upload_of(stage.world, 1), **own)
    call("listOwnMaterials")
    call("renameOwnMaterial", {"title": "Mine"}, **own)
    entry = {"goalId": call("findOwnEntries", {"query": "Goal 7"}, **own)["entries"][-1]["goalId"]}
    call("mendOwnEntry", entry | {"title": "Mended", "text": "Anew."}, **own)
    call("removeOwnEntry", entry, **own)
    call("deleteOwnMaterial", **own)


SCRIPTS = [looking, steering, flashcards, exercises, exam, chats_and_keys, classes]
SLOW = [moving, own_material]
