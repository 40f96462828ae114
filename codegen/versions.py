"""Semantic versions, and the steps between them."""

import re
from typing import NamedTuple, Self

from codegen.compat import Level

_FORM = re.compile(r"\.".join(["(0|[1-9][0-9]*)"] * 3))


class Version(NamedTuple):
    major: int
    minor: int
    patch: int

    @classmethod
    def parse(cls, text: object) -> Self | None:
        found = _FORM.fullmatch(str(text))
        return cls(*map(int, found.groups())) if found else None

    def __str__(self) -> str:
        return f"{self.major}.{self.minor}.{self.patch}"

    def after(self, step: Level) -> "Version":
        """The lowest version that is this step ahead."""
        return {
            Level.NONE: self,
            Level.PATCH: Version(self.major, self.minor, self.patch + 1),
            Level.MINOR: Version(self.major, self.minor + 1, 0),
            Level.MAJOR: Version(self.major + 1, 0, 0),
        }[step]
