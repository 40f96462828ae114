# Generated from contracts/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import NotRequired, TypeAlias, TypedDict

Id: TypeAlias = str | float
"""Any text without control characters. A number counts as the text that it is written with."""


class Entry(TypedDict):
    id: NotRequired[Id]
    landscapeId: NotRequired[Id]
    curriculumId: NotRequired[Id]


Manifest = TypedDict(
    "Manifest",
    {
        "$schema": NotRequired[str],
        "curricula": list[Id | Entry],
    },
)
