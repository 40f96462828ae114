"""The recipes for a learner's own courses. They take the place of any in `recipes`."""

from tests.fuzz.recipes import ABSENT, RECIPES, Recipe
from tests.support.material import sheet
from tests.support.own_courses import CHEMISTRY, cards


def _files(learner, drawn):
    own = {"curriculumId": learner.own_course if "curriculumId" in drawn else ABSENT}
    return {"files": [sheet("Sea,Tides,tides,")], "revision": ABSENT, "title": "Sea"} | own


def _entry(learner, drawn):
    return {"goalId": "magma", "cardId": ABSENT, "title": "Lava", "text": "Hot."}


def _one_wish(learner, drawn):
    """The inputs as they are drawn meet the outline's own faults."""
    wishes = {"outline": CHEMISTRY, "cards": cards("Hund=dog"), "curriculumId": "demo"}
    name = next((each for each in wishes if each in drawn), "curriculumId")
    return dict.fromkeys(wishes, ABSENT) | {name: wishes[name]}


def _without_courses(learner, drawn):
    """To a schema, a course's files are any text."""
    return RECIPES["importLearner"].fields(learner, drawn) | {"ownCourses": ABSENT}


_RECIPES = [
    (Recipe("new", _files), "previewOwnMaterial publishOwnMaterial replaceOwnMaterial"),
    (Recipe("new", _entry), "renameOwnMaterial mendOwnEntry removeOwnEntry deleteOwnMaterial"),
    (Recipe("new", _one_wish, repeatable=True), "set_skillpilot_curriculum"),
    (Recipe("new", _without_courses), "importLearner"),
]
OWN_RECIPES = {name: recipe for recipe, names in _RECIPES for name in names.split()}
