"""A write's result: the whole state, without what the chat has just read or would read twice."""

import threading
from collections.abc import Hashable
from typing import NamedTuple, TypeVar

from cachetools import LRUCache

from skillpilot.coach.chat.coaching import CoachingVisit
from skillpilot.coach.chat.views import Coaching
from skillpilot_generated.mcp_v1 import models as m
from skillpilot_generated.mcp_v1.policy import POLICY
from skillpilot_generated.wire import WireModel

_DESCRIBED_OPTIONS = 3
_FRONTIER_BESIDE_A_GOAL = 2
_REMEMBERED_CHATS = 20_000
_SAID_ONCE = {"others", "kept_cards", "overdue", "out_of_reach", "before_date"}

Model = TypeVar("Model", bound=WireModel)


class Told(NamedTuple):
    """What the last context that went to a chat held."""

    phase: str
    foundations: frozenset[str]
    advice: frozenset[str]
    """The keys of what is said once and held then, whether it said that or an earlier one had."""


class Chats:
    """Remembers what each chat was told. One that it does not know is told everything again.

    The learner's state cannot say this, since the cockpit and other chats change it too.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._last: LRUCache[Hashable, tuple[int, Told]] = LRUCache(_REMEMBERED_CHATS)

    def note(self, chat: Hashable, call: int, told: Told) -> None:
        with self._lock:
            self._last[chat] = call, told

    def told_before(self, chat: Hashable, call: int) -> Told | None:
        """A call that comes twice in a row has probably lost its first reply."""
        with self._lock:
            last_call, told = self._last.get(chat, (call, None))
        return None if last_call == call else told


def context_in(result: WireModel) -> m.Context | None:
    if isinstance(result, m.Mastery | m.RecallResult):
        return result.context
    return result if isinstance(result, m.Context) else None


def with_context(result: Model, **changes: object) -> Model:
    if isinstance(result, m.Mastery | m.RecallResult):
        changes = {"context": result.context.model_copy(update=changes)}
    return result.model_copy(update=changes)


def told_by(coaching: Coaching) -> Told:
    keys = frozenset(each.key for each in coaching.advice)
    return Told(coaching.context.phase, _foundations(coaching), keys & _SAID_ONCE)


def lean(result: Model, visit: CoachingVisit, told: Told | None) -> Model:
    if (context := context_in(result)) is None:
        return result
    wording, coaching = visit.wording, visit.coaching()
    policy, picture = POLICY[wording.language], context.goal_visualization
    known = policy.get(told.phase, policy["always"]) if told else []
    is_next_check = told and isinstance(result, m.Mastery) and result.status == "placement_goes_on"
    step = wording("lean", "next_check") if is_next_check else _step(context, coaching, told)
    evidence = wording.variant("evidence", visit.phase, wording("evidence", "learning"))
    frontier = _frontier(context)
    return with_context(
        result,
        policies=[rule for rule in context.policies if rule not in known],
        instruction=f"{step} {evidence}",
        options=_options(context),
        recap=None if context.recap == m.Recap(last_lesson=context.today) else context.recap,
        frontier=frontier,
        frontier_omitted=context.frontier_omitted + len(context.frontier) - len(frontier),
        # The active goal has the picture's description, and the picture has its link's alt text.
        goal_visualization=picture and _without(picture, "description"),
        resources=[_without(e, "alt_text") if e.requires_cockpit else e for e in context.resources],
    )


def _step(context: m.Context, coaching: Coaching, told: Told | None) -> str:
    said = set(told.advice) if told else set()
    if told and told.foundations >= _foundations(coaching):
        said.add("foundations")
    return " ".join(
        [context.instruction, *(text for key, text in coaching.advice if key not in said)]
    )


def _foundations(coaching: Coaching) -> frozenset[str]:
    return frozenset(each.goal_id for each in coaching.missing_foundations)


def _options(context: m.Context) -> list[m.Option]:
    """They take over the one thing that only the frontier says of a goal, which is its kind."""
    kinds = {e.goal_id: e.node_kind for e in context.frontier if e.node_kind != "tutor"}
    options = [e.model_copy(update={"node_kind": kinds.get(e.id)}) for e in context.options]
    described, rest = options[:_DESCRIBED_OPTIONS], options[_DESCRIBED_OPTIONS:]
    return [*described, *(_without(each, "description") for each in rest)]


def _frontier(context: m.Context) -> list[m.FrontierGoal]:
    if goal := context.active_goal:
        others = [each for each in context.frontier if each.goal_id != goal.goal_id]
        return others[:_FRONTIER_BESIDE_A_GOAL]
    offered = {option.id for option in context.options}
    return [each for each in context.frontier if each.goal_id not in offered]


def _without(model: Model, field: str) -> Model:
    return model.model_copy(update={field: None})
