"""Unknown fields that look like a typing error of a known one."""

from difflib import get_close_matches
from functools import lru_cache

from skillpilot.authoring.objects import Shape, objects_of
from skillpilot.curriculum.diagnostics import Fault
from skillpilot.curriculum.files import SourceFile

_LIKENESS = 0.8


def check_spelling(file: SourceFile) -> None:
    for path, fields, shape in objects_of(file):
        for field in fields:
            if field not in shape.fields and (meant := _meant(field, shape)):
                message = f'The field "{field}" is unknown. Did you mean "{meant}"?'
                file.place_at(*path, field).report(Fault.MISSPELLED_FIELD, message)


@lru_cache(maxsize=1024)
def _meant(field: str, shape: Shape) -> str | None:
    if shape.language_of(field):
        return None
    known = {_letters(name): name for name in sorted(shape.fields)}
    typed = _letters(field)
    # In a short name, two swapped letters are most of it.
    swapped = [name for name in known if sorted(name) == sorted(typed)]
    matches = swapped or get_close_matches(typed, known, n=1, cutoff=_LIKENESS)
    return known[matches[0]] if matches else None


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))
