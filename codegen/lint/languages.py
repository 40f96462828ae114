"""The languages of one contract differ only in their words."""

from collections.abc import Iterator

from codegen.compat import compare
from codegen.faults import Fault
from codegen.sources import Json
from codegen.surfaces import Surface


def language_faults(surfaces: list[Surface]) -> Iterator[Fault]:
    english = {each.folder: each for each in surfaces if each.language == "en"}
    for surface in surfaces:
        if surface.language not in {None, "en"}:
            yield from _differences(english[surface.folder], surface)


def _differences(english: Surface, other: Surface) -> Iterator[Fault]:
    for finding in compare(_neutral(english), _neutral(other)):
        if finding.rule != "wording-changed":
            message = f"Against {english.name}: {finding.message}"
            yield Fault("languages-differ", f"{other.name}, {finding.place}", message)


def _neutral(surface: Surface) -> Json:
    paths = surface.document["paths"].items()
    neutral = {path.replace(f"/{surface.language}/", "/{lang}/", 1): item for path, item in paths}
    return surface.document | {"paths": neutral}
