# Generated from contracts/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import NotRequired, TypeAlias, TypedDict

Id: TypeAlias = str | int
"""Any text without control characters, or a whole number."""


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
