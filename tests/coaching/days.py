"""One day across a learner's subjects. Each journey asks both the chat and the cockpit."""

from datetime import date, timedelta

from tests.coaching.scene import LEVELS
from tests.support.chat import frontier_of
from tests.support.classroom import Teacher

LOS_ANGELES = "America/Los_Angeles"


def a_test_tomorrow_in_another_class(scene):
    chat = _in_levels(scene, "A1")
    cockpit = scene.cockpit()
    _join(scene, "words").assign("unit", days=2)
    chat.call("scope", goalIds=["A1-0"], dueDate=_on(5))

    chat = scene.next_chat(days=1)
    context, day = chat.context(), cockpit.get("day", lang=scene.language)
    [other] = context["otherCurricula"]
    [test] = other["deadlines"]
    assert (other["curriculumId"], test["dueDate"], test["status"]) == ("words", _on(2), "behind")
    assert "otherCurricula" in context["instruction"]
    assert chat.call("navigation", target="plan")["otherCurricula"] == [other]
    assert _curricula(day) == ["words", "levels"] and day["steps"][0]["curriculumId"] == "words"
    assert day["curricula"][0]["deadlines"][0]["sentence"] == test["summary"]
    assert sum(step["minutes"] for step in day["steps"] if step["kind"] == "planned") == 30

    day = cockpit.call("PUT", "aside", {"curriculumId": "words", "isAside": True})
    assert (_curricula(day), day["putAside"][0]["curriculumId"]) == (["levels"], "words")
    assert "otherCurricula" not in chat.context()
    assert chat.call("curriculum", curriculumId="words")["otherCurricula"][0]["deadlines"]
    assert _curricula(cockpit.get("day")) == ["words", "levels"]


def subjects_take_turns(scene):
    chat = scene.chat()
    context = chat.call("curriculum", curriculumId="demo")
    while context["requiredAction"] == "setPersonalization":
        context = chat.call("personalization", optionId=context["options"][0]["id"])
    for scope in (["math", "physics"], [context["options"][-1]["id"]]):
        chat.call("scope", goalIds=scope)
        subjects = []
        for _ in range(4):
            chat = scene.next_chat(days=1)
            goal_id = chat.context()["options"][0]["id"]
            assert scene.cockpit().get("day")["curricula"][0]["nextGoal"]["goalId"] == goal_id
            chat.master(goal_id)
            subjects.append(goal_id.split("-")[0])
        assert subjects[:2] == subjects[2:] and subjects[0] != subjects[1]


def fridays_goals_are_done_on_thursday(scene):
    chat = _in_levels(scene, "A1")
    chat.call("scope", goalIds=["A1"], dueDate=_on(4))
    for number in range(4):
        chat = scene.next_chat(days=min(number, 1))
        due = chat.context().get("recap", {}).get("dueReviews", [])
        assert bool(due) == bool(number), "they come back before the date"
        chat.master(*(f"A1-{each}" for each in range(10 * number, 10 * number + 10)))
    chat.call("activate", goalId="A1-35", purpose="review")
    context = chat.call("mastery", goalId="A1-35", outcome="not_yet")["context"]
    assert context["deadlines"][0]["status"] == "done"
    assert scene.words("rehearsal", "Generalprobe") in context["instruction"]
    assert scene.cockpit().get()["today"]["deadlines"][0]["rehearsalFrom"] == _on(3)

    context, asked = chat.call("activate", goalId="A1", purpose="review"), []
    assert scene.cockpit().get("day")["steps"][0]["goal"]["goalId"] == "A1"
    while goal := context.get("activeGoal"):
        asked.append(goal["goalId"])
        saved = chat.call(
            "mastery", goalId=asked[-1], outcome="mastered" if asked[1:] else "not_yet"
        )
        context = saved["context"]
    assert asked[:2] == ["A1-35", "A1-0"] and len(set(asked)) == len(asked) == 15
    assert scene.words("14 of 15", "14 von 15") in saved["instruction"]
    assert _reviews(scene, scene.next_chat(days=1))[0] == "A1-35"


def a_deadline_is_moved_earlier(scene):
    _in_levels(scene, "A1").call("scope", goalIds=["A1"], dueDate=_on(20))
    chat = scene.next_chat(days=5)
    assert _deadline(scene, chat)["status"] == "behind"
    chat.call("scope", goalIds=["A1"], dueDate=_on(15))
    assert _deadline(scene, chat)["status"] == "behind"
    _set_deadline(scene, "A1", 12)
    assert _deadline(scene, chat)["status"] == "behind"
    _set_deadline(scene, "A1", 30)
    assert _deadline(scene, chat)["status"] == "on_track"


def a_deadline_is_locked_and_outside_the_focus(scene):
    _in_levels(scene, "A1")
    cockpit, class_ = scene.cockpit(), _join(scene, "levels")
    class_.assign("A2", days=8)
    for days, status in [(0, "on_track"), (1, "on_track"), (2, "behind"), *[(1, "behind")] * 4]:
        plan = _deadline(scene, chat := scene.next_chat(days=days))
        assert plan["status"] == _teachers_view(class_) == status
        assert days or plan["today"][0]["goalId"] == "A1-0"
        while today := chat.context()["deadlines"][0]["today"]:
            chat.master(today[0]["goalId"])
    assert _deadline(scene, chat)["status"] == _teachers_view(class_) == "done"
    assert chat.context()["progress"]["scope"] == {"masteredAtomic": 40, "totalAtomic": 40}
    assert [each["goalId"] for each in cockpit.get()["scope"]] == ["A1"]


def no_learner_could_keep_the_plan(scene):
    chat = _in_levels(scene, "course")
    _set_deadline(scene, LEVELS[-1], 3)
    plan = _deadline(scene, chat)
    assert plan["outOfReach"] and scene.words("cannot be", "nicht zu schaffen") in plan["summary"]
    assert "200" in plan["summary"] and frontier_of(chat.context())[0] == "A1-0"


def the_coach_notes_what_was_hard(scene):
    chat, cockpit = _in_levels(scene, "A1"), scene.cockpit()
    note = scene.words("Mixes up <b> and {d}.", "Verwechselt <b> und {d}.")
    chat.call("activate", goalId="A1-0")
    assert chat.raw("mastery", goalId="A1-0", note=note)["isError"]
    assert chat.raw("mastery", goalId="A1-0", outcome="not_yet", note="x" * 201)["isError"]
    chat.call("mastery", goalId="A1-0", outcome="not_yet", note="first\0")
    chat.call("mastery", goalId="A1-0", outcome="not_yet", note=note)

    context = (chat := scene.next_chat(days=1)).context()
    assert context["activeGoal"]["note"] == context["recap"]["notYet"][0]["note"] == note
    assert scene.words("where it got hard", "wo es schwierig wurde") not in context["instruction"]
    [setback] = cockpit.get()["today"]["setbacks"]
    assert (setback["kind"], setback["day"], setback["note"]) == ("not_yet", _on(0), note)

    cockpit.call("POST", "notes/delete", {"curriculumId": "levels", "goalId": "A1-0"})
    assert "note" not in chat.context()["activeGoal"]
    chat.call("mastery", goalId="A1-0", outcome="not_yet", note=note)
    assert cockpit.export("export/v3")["notes"][0]["text"] == note
    chat.call("mastery", goalId="A1-0")
    assert "notes" not in cockpit.export("export/v3") and not cockpit.get()["today"]["setbacks"]


def a_missed_review_is_first_tomorrow(scene):
    _in_levels(scene, "A1").master(*(f"A1-{each}" for each in range(8)))
    chat = scene.next_chat(days=30)
    listed = _reviews(scene, chat)
    chat.master("A1-8")
    scene.cockpit().call("POST", "assumptions", {"curriculumId": "levels", "goalId": "A1"})
    chat.call("scope", goalIds=["A2"])
    assert _reviews(scene, chat) == listed, "the list stays until it is done"
    for goal_id in listed:
        chat.call("activate", goalId=goal_id, purpose="review")
        chat.call(
            "mastery", goalId=goal_id, outcome="not_yet" if goal_id == listed[1] else "mastered"
        )
    assert not _reviews(scene, chat)

    chat = scene.next_chat(days=1)
    day = scene.cockpit().get("day")
    [setback] = day["curricula"][0]["setbacks"]
    assert (setback["kind"], setback["day"]) == ("missed_review", _on(30))
    assert _reviews(scene, chat)[0] == day["steps"][0]["goal"]["goalId"] == listed[1]
    assert chat.context()["recap"]["dueReviews"][0]["missedOn"] == _on(30)
    assert day["doneThisWeek"] == {"goals": 1, "reviews": 3, "cards": 0}
    assert day["doneToday"] == {"goals": 0, "reviews": 0, "cards": 0}


def a_learner_in_los_angeles(scene):
    chat, cockpit = _in_levels(scene, "A1"), scene.cockpit()
    assert cockpit.send("PUT", "time-zone", {"timeZone": "../Mars"}).status_code == 400
    cockpit.call("PUT", "time-zone", {"timeZone": LOS_ANGELES})
    for hours, days in [(12, 0), (7.9, 0), (0.2, 1)]:  # From 04:00 there.
        chat = scene.next_chat(days=hours / 24)
        assert chat.context()["today"] == cockpit.get("day")["day"] == _on(days)


def another_zone_repeats_no_allowance(scene):
    scene.chat("own")
    cockpit = scene.cockpit().choose("words", "unit")
    chat = scene.next_chat(days=0)
    chat.call("activate", goalId="cards")
    for card in chat.call("recall", goalId="cards", batchSize=20)["cards"]:
        chat.call("result", goalId="cards", cardId=card["cardId"], passed=True)
    for zone in ("Pacific/Kiritimati", "Pacific/Pago_Pago", "Asia/Tokyo", LOS_ANGELES):
        assert cockpit.call("PUT", "time-zone", {"timeZone": zone})["day"] == _on(0)
        assert cockpit.get()["decks"][0]["today"]["new"] == 0
    for hours, days, new in [(19.9, 0, 0), (0.2, 1, 10)]:
        assert scene.next_chat(days=hours / 24).context()["today"] == _on(days)
        assert cockpit.get()["decks"][0]["today"]["new"] == new


def _in_levels(scene, scope):
    chat = scene.chat("own")
    chat.call("curriculum", curriculumId="levels")
    chat.call("scope", goalIds=[scope])
    return chat


def _join(scene, curriculum_id):
    cockpit = scene.cockpit()
    class_ = Teacher(cockpit.server).open_class(curriculum_id=curriculum_id)
    class_.join("Kim", cockpit.learner)
    return class_


def _teachers_view(class_):
    [assignment] = class_.get("assignments")["assignments"]
    [status] = [each for each in ("done", "onTrack", "behind", "overdue") if assignment[each]]
    return status.replace("onTrack", "on_track")


def _on(days):
    return (date(2027, 3, 1) + timedelta(days=days)).isoformat()


def _curricula(day):
    return [each["curriculum"]["curriculumId"] for each in day["curricula"]]


def _set_deadline(scene, goal_id, days):
    chosen = {"curriculumId": "levels", "goalIds": [goal_id], "dueOn": _on(days)}
    scene.cockpit().call("PUT", "deadline", chosen)


def _deadline(scene, chat):
    [told] = chat.context()["deadlines"]
    [shown] = scene.cockpit().get("day", lang=scene.language)["curricula"][0]["deadlines"]
    assert (told["status"], told["summary"]) == (shown["status"], shown["sentence"])
    assert _ids(told["today"]) == _ids(shown["today"])
    return told


def _reviews(scene, chat):
    listed = [each["id"] for each in chat.options("review")]
    assert listed == _ids(scene.cockpit().get()["today"]["reviews"])
    assert listed[:3] == _ids(chat.context()["recap"].get("dueReviews", []))[:3]
    return listed


def _ids(goals):
    return [each["goalId"] for each in goals]


JOURNEYS = [
    a_test_tomorrow_in_another_class,
    subjects_take_turns,
    fridays_goals_are_done_on_thursday,
    a_deadline_is_moved_earlier,
    a_deadline_is_locked_and_outside_the_focus,
    no_learner_could_keep_the_plan,
    the_coach_notes_what_was_hard,
    a_missed_review_is_first_tomorrow,
    a_learner_in_los_angeles,
    another_zone_repeats_no_allowance,
]
