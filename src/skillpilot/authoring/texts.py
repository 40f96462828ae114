"""Texts that a learner does not see as they were meant: titles, formulas and pictures."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import PurePosixPath

from skillpilot.authoring.escapes import mend
from skillpilot.authoring.objects import objects_of
from skillpilot.bounds.validation import values_in
from skillpilot.curriculum.assets import IMAGE_TYPES, Assets, image_type
from skillpilot.curriculum.diagnostics import Fault
from skillpilot.curriculum.files import FileKind, SourceFile
from skillpilot.curriculum.text import read_text
from skillpilot.typesetting.document import LONGEST_TEXT, survey

_MARKUP = re.compile(r"[$\\\b\f\r\t\[<>|*_~`]|^ *(?:[-+]|\d+[.)])\s", re.MULTILINE)
_FAULTS = (
    Fault.BROKEN_TEX_ESCAPE,
    Fault.REFUSED_FORMULA,
    Fault.REFUSED_TEXT,
    Fault.MISSING_PICTURE,
)
_LONGEST_QUOTE = 80

_Flaw = tuple[Fault, str, str]
"""A fault, its subject and its message."""


class Pictures:
    def __init__(self, assets: Assets) -> None:
        self._assets = assets
        self._by_stem = {_stem(path): path for path in sorted(assets, reverse=True)}

    def __contains__(self, path: str) -> bool:
        return path in self._assets

    def why_missing(self, path: str) -> str:
        if namesake := self._by_stem.get(_stem(path)):
            return f'Did you mean "{namesake.removeprefix("/")}"?'
        if not image_type(path):
            return f"Only these types are shown: {' '.join(IMAGE_TYPES)}."
        if not path.startswith("/assets/"):
            return "Only files below assets/ are shown."
        return "There is no such file."


def check_texts(file: SourceFile, pictures: Pictures) -> None:
    for path, fields, shape in objects_of(file):
        for field, value in fields.items():
            is_text = field in shape.texts or shape.language_of(field)
            if not is_text or field.startswith("vocabularySource"):
                continue
            for text in (value,) if isinstance(value, str) else values_in(value):
                if isinstance(text, str) and (len(text) > LONGEST_TEXT or _MARKUP.search(text)):
                    for fault, subject, message in _flaws(text, pictures):
                        file.place_at(*path, field).report(fault, message, subject=subject)
                        if not any(map(file.place.has_room, _FAULTS)):
                            return


def check_titles(file: SourceFile) -> None:
    """The file must have passed its schema."""
    if file.kind is not FileKind.LANDSCAPE:
        return
    source = file.document
    if _is_blank(read_text(source, "title").base) and _is_blank(read_text(source, "subject").base):
        file.place.report(Fault.EMPTY_TITLE, "The landscape has no title to show learners.")
    for kind, field in (("goal", "title"), ("filter", "label")):
        for index, entry in enumerate(source.get(f"{kind}s", [])):
            # A filter's id is often its name, so it needs no label.
            is_wanted = kind == "goal" or field in entry
            if is_wanted and _is_blank(read_text(entry, field).base):
                place = file.place_at(f"{kind}s", index, *([field] if field in entry else []))
                message = f'The {kind} "{entry["id"]}" has no {field} to show learners.'
                place.report(Fault.EMPTY_TITLE, message)


def _is_blank(text: str) -> bool:
    return all(unicodedata.category(each)[0] in "CZ" for each in text)


def _flaws(text: str, pictures: Pictures) -> Iterator[_Flaw]:
    """Surveys the very text that the page shows. A slip explains the formula that it breaks."""
    _, slips = mend(text)
    yield from ((Fault.BROKEN_TEX_ESCAPE, *slip) for slip in slips)
    found = survey(text)
    if found.refusal:
        yield Fault.REFUSED_TEXT, _short(text), f"The text is shown as written. {found.refusal}"
    for formula in found.refused_formulas:
        if slips and _is_only_a_slip(formula.tex):
            continue
        tex, reason = _short(formula.tex), _short(formula.reason)
        yield (Fault.REFUSED_FORMULA, tex, f'The formula "{tex}" is refused: {reason}')
    for picture in found.pictures:
        if picture.path is not None and picture.path not in pictures:
            source, reason = _short(picture.source), pictures.why_missing(picture.path)
            yield Fault.MISSING_PICTURE, source, f'The picture "{source}" is not shown. {reason}'
    for source in map(_short, found.unread_pictures):
        message = f"{source} is shown as text. Write ![](assets/name.png), with %20 for a space."
        yield Fault.MISSING_PICTURE, source, message


def _is_only_a_slip(tex: str) -> bool:
    mended, slips = mend(rf"\({tex}\)")
    return bool(slips) and not survey(mended).refused_formulas


def _stem(path: str) -> str:
    return PurePosixPath(path.replace("\\", "/")).stem.casefold()


def _short(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= _LONGEST_QUOTE else f"{line[: _LONGEST_QUOTE - 1]}…"
