"""The setup form and the focus."""

from collections.abc import Sequence

from skillpilot.coach.runtime.visit import Visit
from skillpilot.learning import moves
from skillpilot.learning.setup import drafts
from skillpilot.learning.setup.drafts import Draft


def save(visit: Visit, draft: Draft, scope: Sequence[str]) -> None:
    visit.make(lambda standing: drafts.save(standing, draft, scope))


def set_scope(visit: Visit, goal_ids: Sequence[str]) -> None:
    visit.make(lambda standing: moves.set_scope(standing, goal_ids))
