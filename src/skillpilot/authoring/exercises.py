"""Keys that cannot be used, and goals whose exercises allow no run (rule 40)."""

from collections.abc import Iterable

from skillpilot import marking
from skillpilot.curriculum.diagnostics import Fault, Place
from skillpilot.curriculum.exercise_files import Entry
from skillpilot.curriculum.exercises import Exercise, read_exercise
from skillpilot.curriculum.loader import Reading
from skillpilot.learning.exercises.guessing import SHORTEST_RUN, chances, is_run
from skillpilot.marking import Key, Kind, Reason

_BASE = ""
_LONGEST_QUOTE = 80
_CAUSES = {
    Reason.NOT_A_CHOICE: "is not among the choices",
    Reason.AMBIGUOUS: "can be read in two ways. Leave out thousands separators, and use brackets",
    Reason.WORDS: 'is words, and so needs the kind "text"',
    Reason.BRACKETS: "has brackets that do not pair up",
    Reason.TOO_BIG: "is too long or too large to compute",
}


def check_exercises(reading: Reading) -> None:
    for (landscape_id, goal_id), entries in reading.exercises.items():
        goal = reading.catalogue.landscapes[landscape_id].goals[goal_id]
        keys = _usable_keys(entries.values(), goal.title.base)
        if not is_run(chances(keys)):
            why = "too few" if len(keys) < SHORTEST_RUN else "too easy to guess"
            message = f"Its usable exercises ({len(keys)}) are {why}, so it cannot be checked."
            reading.links.place_of(goal).report(Fault.TOO_FEW_EXERCISES, message)


def _usable_keys(entries: Iterable[Entry], goal_title: str) -> list[Key]:
    exercises = ((read_exercise(each.fields), each.place.about(goal_title)) for each in entries)
    return [each.key(_BASE) for each, place in exercises if _is_usable(each, place)]


def _is_usable(exercise: Exercise, place: Place) -> bool:
    texts = (exercise.answer, exercise.accept, exercise.choices)
    for language in (_BASE, *sorted({each for text in texts for each in text.translations})):
        if cause := _fault_of(key := exercise.key(language)):
            quote = " / ".join((key.answer, *key.accept))[:_LONGEST_QUOTE]
            message = f'The key "{quote}"{language and f" ({language})"} {cause}.'
            place.at("answer").report(Fault.FAULTY_KEY, message, subject=quote)
            return False
    return True


def _fault_of(key: Key) -> str | None:
    if reason := marking.check(key):
        return _CAUSES.get(reason, "cannot be read as mathematics")
    if key.kind is Kind.CHOICE and not {*key.accept} <= {*key.choices}:
        return _CAUSES[Reason.NOT_A_CHOICE]
    if key.kind is Kind.CHOICE and {*key.choices} <= {key.answer, *key.accept}:
        return "has no wrong choice beside it"
    return None
