"""Classes on the demo curriculum, for pupils to join."""

from tests.support.classroom import Teacher


def demo_class(server, name="Maths 11b", wishes=("DE-HE", "demo-math", "GK"), questions=4):
    """The first `questions` are answered with those of the wishes that they offer."""
    teacher, answers = Teacher(server), []
    for _ in range(questions):
        draft = {"curriculumId": "demo", "answers": answers}
        form = teacher.call("POST", "curricula/preview", draft)
        question = next(each for each in form["questions"] if each["isOpen"])
        values = [each["value"] for each in question["choices"] if each["value"] in wishes]
        answers.append({"questionId": question["questionId"], "values": values})
    return teacher.open_class(name, answers=answers)


def ask_to_join(school_class, cockpit, nickname="Otter", **more):
    body = {"joinCode": school_class.code, "nickname": nickname, **more}
    return cockpit.send("POST", "classes/join", body)


def nicknames(cockpit):
    return [each["nickname"] for each in cockpit.get("classes")["classes"]]
