"""Everything that a server teaches."""

from collections.abc import Mapping
from dataclasses import dataclass

from skillpilot.curriculum.assets import Assets
from skillpilot.curriculum.diagnostics import Finding
from skillpilot.curriculum.index import Curriculum
from skillpilot.curriculum.model import Landscape


@dataclass(frozen=True, eq=False)
class Catalogue:
    curricula: Mapping[str, Curriculum]
    landscapes: Mapping[str, Landscape]
    sole_owners: Mapping[str, str]
    """Maps each goal id that only one landscape defines to the id of that landscape."""
    assets: Assets
    findings: tuple[Finding, ...]

    def is_unique(self, goal_id: str) -> bool:
        return goal_id in self.sole_owners

    def home_of(self, landscape_id: str, goal_id: str, was_unique: bool) -> str | None:
        """The landscape in which progress that was stored under these ids counts today (rule 6)."""
        landscape = self.landscapes.get(landscape_id)
        if landscape is None:
            return None
        if goal_id in landscape.goals:
            return landscape_id
        return self.sole_owners.get(goal_id) if was_unique else None
