"""The files of the collection, in a folder or its zip. Only those that are needed are read."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from skillpilot.importing.draft import Folder, Origin
from skillpilot.importing.notices import Notices

Fields = dict[str, Any]
PLANS, SKILLS = "coursePlans.json", "skillModel.json"
_ROOT = re.compile(rf"((?:[^/]+/)?){re.escape(PLANS)}")
_STEP = re.compile(r"content-pool/([^/]+)/steps/([^/]+)/(?:\2|(tutoring/[^/.][^/]*))\.json")


def root_of(names: Iterable[str]) -> str | None:
    """What precedes each name, since a download wraps all in a folder. None for other material."""
    return min((found[1] for found in map(_ROOT.fullmatch, names) if found), key=len, default=None)


class Collection:
    def __init__(self, name: str, folder: Folder, notices: Notices) -> None:
        self.name, self._folder, self._notices = name, folder, notices
        self._root = root_of(folder.names) or ""
        self.steps: dict[str, list[str]] = defaultdict(list)
        """The ids of each problem's steps. Both are in the order of their numbers."""
        self._pathways: dict[tuple[str, str], str] = {}
        inside = (each.removeprefix(self._root) for each in folder.names)
        for found in sorted(filter(None, map(_STEP.fullmatch, inside)), key=_in_order):
            if found[3]:
                self._pathways.setdefault((found[1], found[2]), found[0])
            else:
                self.steps[found[1]].append(found[2])

    def plans(self) -> list[Fields]:
        """A name that starts with `!!` marks an editor's draft."""
        plans = objects_in(self._whole(PLANS, list))
        return [p for p in plans if not str(p.get("courseName") or "!!").startswith("!!")]

    def skills(self) -> dict[str, list[str]]:
        skills = self._whole(SKILLS, dict).items()
        return {step: list(map(str, own)) for step, own in skills if isinstance(own, list)}

    def problem(self, problem: str) -> Fields:
        return self._json(f"content-pool/{problem}/{problem}.json", dict) or {}

    def step(self, problem: str, step: str) -> Fields:
        return self._json(f"content-pool/{problem}/steps/{step}/{step}.json", dict) or {}

    def hints(self, problem: str, step: str) -> list[Fields]:
        return objects_in(self._json(self._pathways.get((problem, step), ""), list))

    def figure(self, problem: str, name: str) -> bytes | None:
        return self._bytes(f"content-pool/{problem}/figures/{name}")

    def _whole(self, name: str, kind: type) -> Any:
        if (found := self._json(name, kind)) is None:
            raise self._notices.refusal("oatutor.unreadable", Origin(self.name), name=name)
        return found

    def _json(self, name: str, kind: type) -> Any:
        try:
            found = json.loads(self._bytes(name) or b"")
        except (ValueError, RecursionError):
            return None
        return found if isinstance(found, kind) else None

    def _bytes(self, name: str) -> bytes | None:
        path = self._root + name
        return self._folder.read(path) if name and path in self._folder.names else None


def objects_in(value: object) -> list[Fields]:
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []


def _in_order(found: re.Match[str]) -> list[str]:
    """Problem 2 comes before problem 10."""
    return [re.sub(r"\d+", lambda n: n[0].zfill(9), each or "") for each in found.groups()]
