"""A mark and a key in words."""

from skillpilot import marking
from skillpilot.coach.texts.wording import Wording
from skillpilot.curriculum.exercises import Exercise


def sentence_on(mark: marking.Mark, wording: Wording) -> str:
    return wording("mark", mark.reason or mark.verdict)


def key_of(exercise: Exercise, language: str) -> str:
    """As Markdown. A mathematical key may be written as it is typed, or as bare TeX."""
    answer = exercise.key(language).answer
    if exercise.kind is not marking.Kind.MATH or answer.startswith(("$$", r"\(")):
        return answer
    readings = marking.read(answer).readings
    return rf"\({readings[0]}\)" if readings else answer
