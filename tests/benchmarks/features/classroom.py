"""The operations of the teacher's page."""

from tests.benchmarks.features.cockpit import upload_of
from tests.support.classroom import invite


def _in_class(stage):
    return stage.client("classroom", stage.school.teacher.key, classId=stage.school.school_class.id)


def looking(stage):
    call, school = _in_class(stage), stage.school
    for name in ["getTeacherSite", "getTeacher", "listClasses", "getClass", "listTeacherCurricula"]:
        call(name)
    call("getProgress")
    call("getProgress, topic", topicId=school.topics[0])
    call("downloadProgress")
    call("listAssignments")
    call("openTopic")
    call("searchTopics", {"query": stage.curriculum.goals[school.topics[0]].title.base[:30]})
    call("checkFoundations", {"goalIds": school.topics[-1:]})
    call("previewCourse", {"curriculumId": stage.curriculum.id, "answers": school.answers})
    call("getJoinQrCode")
    call("listExams")


def managing(stage):
    call, school = _in_class(stage), stage.school
    [first, *_] = call("!listAssignments")["assignments"]
    task = {"goalIds": [each["goalId"] for each in first["topics"]], "dueDate": first["dueDate"]}
    call("changeAssignment", task | {"needsChecks": False}, assignmentId=first["assignmentId"])
    call("removeAssignment", assignmentId=first["assignmentId"])
    call("addAssignment", task)
    if goal_id := school.goal("exam"):
        call("setExamTerms", {"goalId": goal_id, "needsReceipt": True})
        call("!setExamTerms", {"goalId": goal_id, "needsReceipt": False})
    call("changeClass", {"name": "7c"})
    school.school_class.code = call("renewJoinCode", {})["joinCode"]
    stage.pupil()("!setNickname", {"classId": school.school_class.id, "nickname": "Elk"})
    pupil_id = school.school_class.pupil_id("Elk")
    for name in ("issueRecoveryCode", "withdrawRecoveryCode", "resetNickname", "removePupil"):
        call(name, pupilId=pupil_id)


def arriving_and_leaving(stage):
    invitation = {"invitation": invite(stage.server)}
    key = stage.client("classroom")("redeemInvitation", invitation)["teacherKey"]
    key = stage.client("classroom", key)("replaceTeacherKey", {})["teacherKey"]
    call = stage.client("classroom", key)
    course = {"curriculumId": stage.curriculum.id, "answers": stage.school.answers}
    call("deleteClass", classId=call("createClass", course | {"name": "8a"})["classId"])
    call("deleteTeacher")


def material(stage):
    if not stage.world.uploaded:
        return
    call = _in_class(stage)
    call("getMaterialTemplate")
    call("previewMaterial", upload_of(stage.world))
    own = {"curriculumId": call("publishMaterial", upload_of(stage.world))["curriculumId"]}
    call("replaceMaterial", upload_of(stage.world, 1), **own)
    call("listMaterials")
    for name in ("viewMaterial", "downloadMaterial", "deleteMaterial"):
        call(name, **own)


SCRIPTS = [looking, managing, arriving_and_leaving]
SLOW = [material]
