"""What all steps share while one file is read."""

from skillpilot.importing.draft import Origin
from skillpilot.importing.limits import Limits
from skillpilot.importing.notices import Notices, Refused, Value


class Reading:
    def __init__(self, file: str, notices: Notices, limits: Limits) -> None:
        self.origin, self.notices, self.limits = Origin(file), notices, limits
        self._characters_left = limits.unpacked_bytes // 2

    def spend(self, characters: int) -> None:
        """Templates and gaps multiply a note, so a small file can hold any amount of text."""
        self._characters_left -= characters
        if self._characters_left < 0:
            raise self.refusal("anki.too_much_text")

    def refusal(self, key: str, **values: Value) -> Refused:
        return self.notices.refusal(key, self.origin, **values)
