"""Every tool or operation that a text names exists: a model will try to call it."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path

from codegen.faults import Fault
from codegen.openapi import operations_of
from codegen.sources import located, objects
from codegen.surfaces import Surface

_IDENTIFIER = re.compile(r"(?<![\w/{-])[a-z]+(?:(?:_[a-z0-9]+)+|(?:[A-Z][a-z0-9]*)+)(?!\w|\.\w)")
_PROSE = ("instructions", "description", "summary", "title", "message", "remedy")


class _KnownNames:
    """The names that a reader of some surfaces can know."""

    def __init__(self, readable: list[Surface], everything: list[Surface]) -> None:
        self._calls = sorted({name for each in readable for name in _calls(each)})
        self._names = {*self._calls, *(name for each in readable for name in _data_names(each))}
        self._verbs = {_verb(name) for each in everything for name in _calls(each)}

    def faults(self, text: str, place: str) -> Iterator[Fault]:
        for name in dict.fromkeys(_IDENTIFIER.findall(text)):
            if name not in self._names and self._looks_like_a_call(name):
                nearest = get_close_matches(name, self._calls, n=1)
                hint = f" Did you mean `{nearest[0]}`?" if nearest else ""
                yield Fault("unknown-call", place, f"No tool or operation here is `{name}`.{hint}")

    def _looks_like_a_call(self, name: str) -> bool:
        if "_" not in name:
            return _verb(name) in self._verbs
        # Error codes are in snake_case too, and some start with a verb.
        tools = [call for call in self._calls if "_" in call]
        return "_skillpilot_" in name or bool(get_close_matches(name, tools, cutoff=0.8))


def mention_faults(surfaces: list[Surface], texts: dict[Path, str]) -> Iterator[Fault]:
    for surface in filter(_calls, surfaces):
        yield from _in_descriptions(surface, _KnownNames([surface], surfaces))
    for path, text in texts.items():
        # A text outside every contract's folder is shared by all of them.
        readers = [each for each in surfaces if path.is_relative_to(each.folder)] or surfaces
        known = _KnownNames(readers, surfaces)
        for number, line in enumerate(text.splitlines(), start=1):
            yield from known.faults(line, f"{path.as_posix()}:{number}")


def _in_descriptions(surface: Surface, known: _KnownNames) -> Iterator[Fault]:
    # A shared definition is inlined in many tools, and is reported in the first.
    places: dict[str, str] = {}
    for place, node in located(surface.document):
        for key in _PROSE:
            if isinstance(node.get(key), str):
                places.setdefault(node[key], f"{place}.{key}".lstrip("."))
    for text, place in places.items():
        yield from known.faults(text, f"{surface.name}, {place}")


def _calls(surface: Surface) -> list[str]:
    if "openapi" in surface.document:
        return [operation["operationId"] for _, _, operation in operations_of(surface.document)]
    return [tool["name"] for tool in surface.document.get("tools", [])]


def _data_names(surface: Surface) -> Iterator[str]:
    """Fields, parameters and values, some of which read like calls: `startUrl`, `setScope`."""
    for values in surface.document.get("x-vocabularies", {}).values():
        yield from values
    for node in objects(surface.document):
        yield from node.get("properties", {})
        yield from map(str, node.get("enum", []))
        yield from (node[key] for key in ("name", "const") if isinstance(node.get(key), str))


def _verb(name: str) -> str:
    return re.split("[A-Z_]", name)[0]
