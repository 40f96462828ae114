"""All that the server says. A language is a folder beside this file, each with the same keys."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path
from typing import Any

from skillpilot.coach.texts.markup import first_few
from skillpilot.config.languages import DEFAULT_LANGUAGE, texts_in
from skillpilot.curriculum.model import Goal
from skillpilot.learning.refusal import Refusal
from skillpilot.typesetting.plain import with_plain_formulas
from skillpilot_generated.languages import LANGUAGES

_MAX_TITLES = 3


@dataclass(frozen=True)
class Wording:
    language: str
    sections: Mapping[str, Mapping[str, Any]]

    def __call__(self, section: str, key: str, /, **values: object) -> str:
        return str(self.sections[section][key]).format(**values)

    def titles(self, goals: Sequence[Goal]) -> str:
        """The titles of the first few goals, for use in a sentence."""
        titles = [
            with_plain_formulas(goal.title(self.language)) for goal in goals[: _MAX_TITLES + 1]
        ]
        return first_few(titles, _MAX_TITLES)

    def date(self, day: date) -> str:
        """With the month's name, since regions of one language order its number differently."""
        month = self("month", str(day.month))
        return self("format", "date", day=day.day, month=month, year=day.year)

    def time(self, local: datetime) -> str:
        return local.strftime(self("format", "time", date=self.date(local)))

    def refusal(self, refusal: Refusal) -> str:
        until = self.time(refusal.until) if refusal.until else ""
        return self("refusal", refusal.reason, goals=self.titles(refusal.goals), time=until)

    def variant(self, section: str, key: str, default: str) -> str:
        """A surface's own text, where its calls differ from what the default describes."""
        return str(self.sections[section].get(key, default))


def _read(language: str) -> Wording:
    sections: dict[str, dict[str, Any]] = {}
    for file in texts_in(Path(__file__).parent, language).values():
        for name, texts in file.items():
            sections.setdefault(name, {}).update(texts)
    return Wording(language, sections)


WORDINGS = {language: _read(language) for language in LANGUAGES}


def wording_for(*preferences: str | None) -> Wording:
    """The wording of the first known language in these BCP 47 tags or Accept-Language headers."""
    wanted = re.findall(r"(?:^|,)\s*([a-z]+)", ",".join(filter(None, preferences)).lower())
    return WORDINGS[next((each for each in wanted if each in WORDINGS), DEFAULT_LANGUAGE)]


def gpt_wording(language: str) -> Wording:
    """The Custom GPTs go by the first two letters, and fall back on German."""
    return WORDINGS.get(language.strip()[:2].lower(), WORDINGS["de"])
