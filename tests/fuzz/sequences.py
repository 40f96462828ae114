"""Random sequences of calls for one learner, each with ids from the responses before it.

The documents have no links for Schemathesis to follow, since an id's use depends on the state.
"""

from hypothesis import strategies as st

from tests.fuzz.budget import explore
from tests.fuzz.learners import SCENES, Learner
from tests.fuzz.panel import REAL
from tests.fuzz.recipes import ABSENT

_ID_FIELDS = {
    "cardId",
    "curriculumId",
    "goalId",
    "handle",
    "optionId",
    "selectionReference",
    "startCode",
}
_FIELD_OF_OPTION = {"curriculum": "curriculumId", "personalization": "optionId"}
# Mostly the first that was offered, which is the active goal if there is one.
_PICKS = st.sampled_from([0, 0, 0, 1, 2, 5])


def fuzz_sequences(stage, label, targets, examples):
    """Returns how many writes succeeded with an id from an earlier response."""
    walks = []

    def attempt(data):
        walks.append(walk := Walk(stage, data.draw(st.sampled_from(SCENES), "scene")))
        for target in data.draw(st.permutations(targets), "order"):
            case = data.draw(target.inputs.valid, target.label)
            walk.step(target, case, data.draw(_PICKS, "pick"))

    explore(label, st.data(), attempt, examples)
    return sum(walk.linked_writes for walk in walks)


class Walk:
    def __init__(self, stage, scene):
        self._stage = stage
        self._scene = scene
        self.linked_writes = 0
        self._begin()

    def step(self, target, case, pick):
        if target.needs_own_course and self._learner.own_course:
            # The first use has just published it, which is no doing of the call.
            self._stored = self._learner.export()
        ids = {name: values[pick % len(values)] for name, values in self._offered.items()}
        target.inputs.fill(case, _arguments(self._learner.scene.ids | ids, pick))
        succeeded, body = target.send(case, self._learner)
        self._offered |= _ids_in(body)
        self.linked_writes += (
            succeeded and target.writes and bool(target.inputs.fields & ids.keys())
        )
        if succeeded and target.name in {"deleteLearner", "replaceId"}:
            self._retire(body.get("skillpilotId"))
            return
        if target.name == "revokeSessions":
            self._learner.forget_sessions()
        before, self._stored = self._stored, self._learner.export()
        if target.label.startswith("classroom"):
            assert not self._learner.desk.has_changed_the_pupil(), f"{target.label} changed a pupil"
        if not (succeeded and target.writes):
            assert self._stored == before, (
                f"A read or a refusal changed the learner: {target.label}"
            )

    def _begin(self):
        self._learner = Learner(self._stage, self._scene)
        self._offered = {}
        self._stored = self._learner.export()

    def _retire(self, new_id):
        """The old ID and its sessions open nothing any more. A new ID opens all that they did."""
        assert not self._learner.has_access(), "A deleted or replaced ID still gives access"
        if new_id is None:
            self._begin()
        else:
            self._learner.take_id(new_id)
            assert self._learner.export() == self._stored


def _arguments(ids, pick):
    goals = {"goalIds": [ids["goalId"]]} if "goalId" in ids else {}
    return ids | goals | {"choiceNumber": pick + 1, "choiceNumbers": ABSENT, "reference": REAL}


def _ids_in(body):
    found = {}
    for node in _objects_in(body):
        for name in sorted(_ID_FIELDS & node.keys()):
            found.setdefault(name, []).append(node[name])
        if "id" in node:
            found.setdefault(_FIELD_OF_OPTION.get(node.get("kind"), "goalId"), []).append(
                node["id"]
            )
    return found


def _objects_in(node):
    if isinstance(node, dict):
        yield node
        node = [node.get("activeGoal"), *node.values()]
    if isinstance(node, list):
        for each in node:
            yield from _objects_in(each)
