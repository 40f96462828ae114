"""Readable titles, from names such as `use_the_u.s._system`."""

import re
from collections.abc import Sequence

from skillpilot.importing.readers.oatutor.collection import Fields

_NAMES = re.compile(
    r"\b(?:(?!it|let|what)[a-zôö]+['’]s|fahrenheit|celsius|pythagorean|cartesian|gaussian|poisson"
    r"|venn|riemann|taylor|maclaurin|bernoulli|doppler)\b"
)
_INITIALS = re.compile(r"\b(?:u\.s\.|(?:foil|gcf|lcd|lcm|anova|ac)\b)")


def objectives_of(skills: Sequence[str]) -> list[tuple[str, ...]]:
    """The collection cuts "Convert decimals, fractions, and percents" at its commas."""
    skills = [each for each in skills if each.strip("_. ")]
    is_one = len(skills) > 1 and (
        any(each.startswith(("and_", "or_")) for each in skills[1:])
        or ("_and_" in skills[-1] and any("_" not in each for each in skills[1:-1]))
    )
    return [tuple(skills)] if is_one else [(each,) for each in skills]


def goal_title(parts: Sequence[str]) -> str:
    title = " ".join(", ".join(parts).replace("_", " ").replace("**", "^").split())
    title = _INITIALS.sub(lambda it: it[0].upper(), title)
    title = _NAMES.sub(lambda it: it[0].capitalize(), re.sub(r"(?<=\w\w)\.$", "", title))
    return title[:1].upper() + title[1:]


def lesson_title(lesson: Fields) -> str:
    name, topics = str(lesson.get("name") or "?"), str(lesson.get("topics") or "").strip(" -")
    if topics[:1].isdigit():
        return topics
    return f"{name.removeprefix('Lesson').strip(' :')} {topics}" if topics else name
