"""The setup in a chat: one option at a time (rule 12)."""

from skillpilot.learning.events import Answered, Event
from skillpilot.learning.refusal import Reason, Refusal
from skillpilot.learning.setup.personalization import AnswerOption
from skillpilot.learning.standing import Standing


def answer_options(standing: Standing) -> list[AnswerOption]:
    """Every option that is accepted now."""
    form = standing.personalization
    filters = form.filter_options(_landscapes_in_scope(standing))
    return [*form.current_options(), *filters, *form.reopen_options()]


def can_personalize(standing: Standing) -> bool:
    """Whether there is any such option, without making one."""
    form = standing.personalization
    return bool(
        form.current
        or any(step.is_answered for step in form.steps)
        or any(form.free_steps(_landscapes_in_scope(standing)))
    )


def personalize(standing: Standing, option_id: str) -> list[Event]:
    if standing.personalization.is_invalid:
        raise Refusal(Reason.FLOW_INVALID)
    for option in answer_options(standing):
        if option.id == option_id:
            return [Answered(standing.personalization.after(option).answers)]
    raise Refusal(Reason.UNKNOWN_OPTION)


def _landscapes_in_scope(standing: Standing) -> set[str]:
    curriculum, scope = standing.curriculum, standing.scope
    return {curriculum.id, *(scope.landscape_ids if scope else curriculum.landscapes)}
