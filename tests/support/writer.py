"""A learner who leaves a text of their own wherever one can be left, in the demo curriculum.

Each text is one word that occurs nowhere else, so that it is also found inside an id or a slug.
Each request is sent several times: to a server that fails, malformed, and then as it should be.
"""

import json
from contextlib import contextmanager
from uuid import uuid4

from tests.support.chat import error_of
from tests.support.material import file
from tests.support.panel import ACT, GET, Panel, panel_in

GOAL, EXERCISE = "math-zeros", "math-zeros-1a"
EXAM = {"curriculumId": "demo", "goalId": "math-exam"}
CARD = {"goalId": "math-cards", "cardId": "power"}


class Writer:
    def __init__(self, chat, cockpit, failure):
        """`failure` is the file that makes a server fail, which `talkative.py` has launched."""
        self.chat, self.cockpit, self._failure = chat, cockpit, failure
        self.kept, self.passing = set(), set()
        """The texts that the server stores, and those that it must not store."""
        self.first_title = "zqfirsttitle"

    def write_everything(self):
        self._search()
        self._answer_exercises()
        self._answer_in_the_panel()
        self._recall()
        self._hand_in()
        self._hand_in_through_the_panel()
        self._write_a_course()
        self._upload_a_course()

    def _search(self):
        self._call("navigation", target="goal", query=f"zeros {self._passing('chatquery')}")
        self._post("goals/search", query=f"zeros {self._passing('cockpitquery')}")

    def _answer_exercises(self):
        self.chat.call("activate", goalId=GOAL)
        exercise = {"curriculumId": "demo", "goalId": GOAL, "exerciseId": EXERCISE}
        self._post("exercises/preview", answer=self._passing("previewed"))
        for typed in (self._passing("unreadable") + " ((", self._number("604918273")):
            self._post("exercises/answer", **exercise, answer=typed, answerId=str(uuid4()))
        relayed = {"exerciseId": "math-zeros-1b", "answer": self._number("715029384")}
        self._call("mastery", goalId=GOAL, answers=[relayed])
        self.chat.call("activate", goalId=GOAL)
        self._call("mastery", goalId=GOAL, outcome="not_yet", note=self._kept("note"))

    def _answer_in_the_panel(self):
        self.chat.call("activate", goalId="math-derivative", redirect=True)
        self._in_the_panel(GET, show="reading", about=self._passing("panelreading"))
        self._act("answer", self._number("548372019"))

    def _recall(self):
        self._turn_to(CARD["goalId"])
        self._call("result", **CARD, passed=False, feedback=self._passing("feedback"))

    def _hand_in(self):
        self._turn_to(EXAM["goalId"])
        self._post("exam/hand-in", **EXAM, answer=self._kept("exam"))
        second = EXAM | {"answer": self._passing("secondexam")}
        assert self.cockpit.send("POST", "exam/hand-in", second).status_code == 409
        self._call("evaluation", goalId=EXAM["goalId"])
        self._call("mastery", goalId=EXAM["goalId"], outcome="not_yet", points=1)

    def _hand_in_through_the_panel(self):
        self._turn_to(EXAM["goalId"])
        self._act("hand_in", self._kept("panelexam"))

    def _write_a_course(self):
        cards = [self._fields("chat", "front", "back")]
        goal = self._fields("chatgoal", "title", "description", "teachingNotes")
        goal["exercises"] = [self._fields("chat", "prompt", "answer", "solution")]
        topic = {"title": self._kept("chattopic"), "goals": [goal], "cards": cards}
        outline = {"title": self._kept("chatcourse"), "topics": [topic]}
        faulty = topic | {"goals": [goal | {"requires": [self._passing("chatrequires")]}]}
        self.chat.refused("INVALID_INPUT", "curriculum", outline=outline | {"topics": [faulty]})
        self._call("curriculum", outline=outline)
        self._call("curriculum", cards=[self._fields("owndeck", "front", "back")])
        goal_id = self.chat.options("goal")[0]["id"]
        self._call("activate", goalId=goal_id)
        self._call("navigation", target="outline")
        self._in_the_panel(GET, show="moment")

    def _upload_a_course(self):
        goal = self._fields("file", "Topic", "Goal", "Description", "Notes")
        exercise = {"Goal": goal["Goal"]} | self._fields("file", "Question", "Answer", "Hint")
        files = [_table(self._passing("filename"), goal), _table("exercises", exercise)]
        files.append(_table("cards", self._fields("file", "Front", "Back")))
        faulty = _table("faulty", goal | {"Requires": self._passing("filerequires")})
        assert self.cockpit.send("POST", "materials", {"files": [faulty]}).is_client_error
        self._post("materials/preview", files=files, title=self._passing("previewtitle"))
        course = self._post("materials", files=files, title=self.first_title)
        self.course = course["curriculumId"]
        self._post(f"materials/{self.course}/entries", query=self._passing("entryquery"))
        self._send("PUT", f"materials/{self.course}/title", {"title": self._kept("newtitle")})

    def _turn_to(self, goal_id):
        self.chat.call("scope", goalIds=[goal_id])
        self.chat.call("activate", goalId=goal_id, redirect=True)

    def _act(self, action, answer):
        reference = Panel(self.chat).get()["reference"]
        self._in_the_panel(ACT, reference=reference, action=action, answer=answer)

    def _in_the_panel(self, tool, **arguments):
        panel_in(self._try(Panel(self.chat).raw, tool, arguments))

    def _call(self, tool, **arguments):
        result = self._try(self.chat.raw, tool, arguments)
        assert not result.get("isError"), result["content"]

    def _try(self, send, tool, arguments):
        with self._failing(arguments):
            assert error_of(send(tool, **arguments))["code"] == "INTERNAL_ERROR"
        for each in _malformed(arguments):
            assert error_of(send(tool, **each))["code"] == "INVALID_INPUT"
        return send(tool, **arguments)

    def _post(self, path, **body):
        return self._send("POST", path, body)

    def _send(self, method, path, body):
        with self._failing(body):
            assert self.cockpit.send(method, path, body).status_code == 500
        for content in (*map(json.dumps, _malformed(body)), json.dumps(body)[:-1]):
            assert self.cockpit.send(method, path, content=content).status_code == 400
        return self.cockpit.call(method, path, body)

    @contextmanager
    def _failing(self, request):
        self._failure.write_text(json.dumps(request), encoding="utf-8")
        yield
        self._failure.unlink()

    def _fields(self, place, *names):
        return {name: self._kept(place + name.lower()) for name in names}

    def _kept(self, name):
        self.kept.add(f"zq{name}")
        return f"zq{name}"

    def _passing(self, name):
        self.passing.add(f"zq{name}")
        return f"zq{name}"

    def _number(self, digits):
        """A mathematical answer is kept only if it can be read."""
        self.kept.add(digits)
        return digits


def _malformed(fields):
    """With values of the wrong type, and with the whole as the name of an unknown field."""
    return [{name: [[value]] for name, value in fields.items()}, fields | {json.dumps(fields): 1}]


def _table(name, row):
    return file(f"{name}.csv", f"{','.join(row)}\n{','.join(row.values())}\n")
