"""The setup form and the focus."""

from collections.abc import Sequence

from skillpilot.coach.runtime.visit import Visit
from skillpilot.learning import moves, setup_form
from skillpilot.learning.setup_form import Draft


def save(visit: Visit, draft: Draft, scope: Sequence[str]) -> None:
    visit.make(lambda standing: setup_form.save(standing, draft, scope))


def set_scope(visit: Visit, goal_ids: Sequence[str]) -> None:
    visit.make(lambda standing: moves.set_scope(standing, goal_ids))
