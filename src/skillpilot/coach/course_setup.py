"""The use cases of the setup form, which only the learner has."""

from collections.abc import Sequence

from skillpilot.coach.visit import Visit
from skillpilot.learning import setup_form
from skillpilot.learning.setup_form import Draft, Trial


def try_out(visit: Visit, draft: Draft) -> Trial:
    return setup_form.try_out(visit._learner.standing, draft)


def save(visit: Visit, draft: Draft, scope: Sequence[str]) -> None:
    visit._learner.make(lambda standing: setup_form.save(standing, draft, scope))
