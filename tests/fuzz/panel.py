"""What the panel's write needs in order to succeed: a reference of the kind that it acts on."""

from tests.fuzz.recipes import Recipe
from tests.support.panel import ACT, GET

REAL = "the reference that the panel would hold"
_CARD_ACTIONS = ("again", "hard", "good", "easy", "undo")
_SCENES = {"choose": "choosing", "hand_in": "exam", "on_paper": "exam"}


class _ByAction(Recipe):
    def scene_for(self, drawn):
        action = str(drawn.get("action")) if isinstance(drawn, dict) else ""
        return "recall" if action in _CARD_ACTIONS else _SCENES.get(action, "teaching")


def _fields(learner, drawn):
    needs_text = drawn.get("action") == "hand_in" and not str(drawn.get("answer", "")).strip()
    hint = {"hint": 1} if "hint" in drawn else {}
    return {"reference": REAL} | hint | ({"answer": "x = 2"} if needs_text else {})


def _exam(learner, drawn):
    return {"about": "math-exam"} if drawn.get("show") == "exam" else {}


PANEL_RECIPES = {GET: Recipe(fields=_exam), ACT: _ByAction(fields=_fields)}


def reference_for(action, call):
    """`call` gives a tool's panel, which is empty after a refusal."""
    panel = call(GET, show="cards" if action in _CARD_ACTIONS else "moment")
    if action == "undo" and "reference" in panel:
        return call(ACT, reference=panel["reference"], action="good")["undoReference"]
    if action == "choose" and "question" in panel:
        return panel["question"]["options"][0]["reference"]
    return panel.get("reference", "none")
