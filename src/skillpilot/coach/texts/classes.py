"""A class's course in short, as its teacher and its pupils read it."""

from skillpilot.coach.texts.setup import answers_of
from skillpilot.learning.classes.joining import ClassCourse


def choices_of(course: ClassCourse, language: str) -> list[str]:
    """Its areas, and then its answers. An answer about a subject stands for that area too."""
    form = course.relevant_form()
    answered = {step.question.landscape_id for step in form.steps if step.chosen}
    answered.discard(course.curriculum.id)
    areas = [each for each in course.areas() if each.landscape_id not in answered]
    return list(dict.fromkeys([*(a.title(language) for a in areas), *answers_of(form, language)]))
