"""Fuzzes one operation or tool, in the state in which it can succeed."""

from tests.fuzz.budget import EXAMPLES, explore
from tests.fuzz.inputs import is_valid
from tests.fuzz.learners import Learner
from tests.fuzz.own_recipes import OWN_RECIPES
from tests.fuzz.panel import PANEL_RECIPES
from tests.fuzz.recipes import RECIPES, Recipe


class Fuzzer:
    def __init__(self, stage, target):
        self._stage = stage
        self._target = target
        self._recipe = (RECIPES | OWN_RECIPES | PANEL_RECIPES).get(target.name, Recipe())
        self._learner = None
        self.successes = 0
        self.reached = set()
        """The fields that were part of a call that succeeded."""

    def run(self, examples=EXAMPLES):
        label, inputs = self._target.label, self._target.inputs
        self.try_boundaries(most_invalid=2 * examples)
        if inputs.fields:
            explore(label, inputs.valid, lambda case: self._try(case, True), examples)
            explore(
                f"{label} as drawn", inputs.valid, lambda case: self._try(case, False), examples
            )
            explore(label, inputs.invalid, lambda case: self._try(case, True), examples)
        assert self.successes, f"{label} never succeeded"

    def try_boundaries(self, most_invalid):
        for case in self._target.inputs.boundaries(most_invalid):
            self._try(case, with_real_ids=True)

    def _try(self, case, with_real_ids):
        target = self._target
        drawn = target.inputs.of(case)
        scene, learner = self._recipe.scene_for(drawn), self._learner
        if learner is None or learner.scene is not self._stage.scenes[scene]:
            learner = Learner(self._stage, scene)
        is_real = with_real_ids and isinstance(drawn, dict)
        if is_real:
            target.inputs.fill(case, learner.scene.ids | self._recipe.fields(learner, drawn))
        # Forgotten first, since a check can fail after the learner has changed.
        self._learner = None
        succeeded, body = target.send(case, learner)
        if target.tests_credential(case):
            assert not succeeded, f"An invented credential was accepted: {case}"
        elif is_real and is_valid(case):
            assert succeeded, f"Refused despite real ids; see recipes.py\n{case}\n{body}"
        self.successes += succeeded
        if succeeded and isinstance(drawn, dict):
            self.reached.update(target.inputs.of(case))
        if not (succeeded and target.writes) or self._recipe.repeatable:
            self._learner = learner
