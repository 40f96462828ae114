"""What a chat may do with the learner's own courses and deck. It gives no card, key or exam."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from skillpilot.coach.material.own import OwnShelf
from skillpilot.coach.runtime.declined import Why
from skillpilot.coach.runtime.service import Coach
from skillpilot.coach.runtime.visit import Visit
from skillpilot.coach.texts.markup import first_few
from skillpilot.curriculum.model import GoalKind
from skillpilot.importing.editing.edits import Sides, front_of
from skillpilot.importing.editing.outline import Outline, OutlineTopic, outline_of
from skillpilot.importing.editing.revision import name_of
from skillpilot.learning import moves
from skillpilot.learning.cards.rounds import Rounds
from skillpilot.learning.plans import deadlines

_MAX_NAMED = 10
_MAX_READ_BACK = 40_000
"""In characters. A result that had to be shortened would come back with its texts cut."""


class OwnCourses:
    def __init__(self, coach: Coach, visit: Visit) -> None:
        self._shelf, self._visit, self._say = OwnShelf(coach, visit), visit, visit.wording

    @property
    def are_allowed(self) -> bool:
        return self._shelf.quota.materials > 0

    def require_one_thing(self, *given: object) -> None:
        if sum(map(bool, given)) != 1:
            raise self._shelf.decline(Why.ONE_THING_AT_A_TIME)

    def save(self, outline: Outline, curriculum_id: str | None) -> tuple[str, list[str]]:
        """Gives the course's id, and the titles of the goals that this has removed."""
        outline = replace(outline, credit=self._say("own", "credit"))
        if not curriculum_id:
            return self._shelf.write(outline).curriculum_id, []
        _, content = self._shelf.edit(curriculum_id, outline, by_model=True)
        return curriculum_id, content.removed_goals if content else []

    def settle_in(self, removed: Sequence[str], due_on: date | None, *, is_new: bool) -> str:
        """Puts all of the selected course in scope unless a part is. Gives the news to tell."""
        visit, curriculum = self._visit, self._visit.standing.curriculum
        self._put_in_scope()
        if due_on:
            visit.make(lambda s: deadlines.set_deadline(s, [curriculum.top_id], due_on))
        goals = [curriculum.goals[id_] for id_ in visit.standing.course.atomic]
        facts = {
            "goals": sum(goal.kind is not GoalKind.MEMORY for goal in goals),
            "cards": sum(len(goal.cards) for goal in goals),
            "url": visit.edition.base_url,
        }
        news = self._say("own", "written" if is_new else "revised", **facts)
        gone = self._say("own", "removed", titles="; ".join(removed)) if removed else ""
        return f"{news} {gone}".strip()

    def skip_needless_choice(self) -> None:
        """An own course that is one deck has no topic to choose."""
        id_ = self._visit.learner.curriculum_id
        is_single = len(self._visit.standing.course.atomic) == 1
        if is_single and any(each.curriculum_id == id_ for each in self._shelf.all()):
            self._put_in_scope()

    def remark_on(self, outline: Outline) -> str:
        goals = (goal for topic in outline.topics for goal in topic.goals or ())
        bare = [goal.title for goal in goals if not goal.description.strip()]
        return self._say("own", "undescribed", titles=first_few(bare, _MAX_NAMED)) if bare else ""

    def keep(self, cards: Sequence[Sides]) -> str:
        known = self._fronts_in_the_round()
        new = [card for card in cards if front_of(card[0]) not in known]
        return self._say("own", "kept", count=self._shelf.keep(new) if new else 0, sent=len(cards))

    def read_back(self, topic: str | None) -> tuple[Outline | None, str]:
        """The present course or one topic of it, if it is the learner's, and what to do next."""
        id_ = self._visit.learner.curriculum_id or ""
        if not self.are_allowed:
            return None, self._say("own_declined", Why.NO_MATERIAL_ALLOWED)
        if all(each.curriculum_id != id_ for each in self._shelf.all()):
            return None, self._say("own", "no_outline" if id_ else "nothing_chosen")
        whole = self._visit.edition.derived(Outline, lambda: outline_of(self._shelf.read_back(id_)))
        asked = [it for it in whole.topics if not topic or name_of(it.title) == name_of(topic)]
        if topic and not asked:
            return None, self._say("own", "no_topic")
        shown = _fitting(asked)
        cut = self._say("own", "outline_cut") if shown != asked else ""
        instruction = f"{self._say('own', 'outline', id=id_)} {cut}".strip()
        return replace(whole, topics=tuple(shown)), instruction

    def _put_in_scope(self) -> None:
        if self._visit.standing.scope is None:
            self._visit.make(lambda s: moves.set_scope(s, [s.curriculum.top_id]))

    def _fronts_in_the_round(self) -> set[str]:
        """A course's card that is not in turn yet can be kept, to be learned now."""
        standing = self._visit.standing_if_any
        if standing is None or not standing.personalization.is_complete:
            return set()
        cards = Rounds(standing, self._visit.now, self._visit.zone).of_the_day.cards
        return {front_of(each.card.front(self._say.language)) for each in cards}


def _fitting(topics: Sequence[OutlineTopic]) -> list[OutlineTopic]:
    """A topic comes with all of its goals or with none, since sending it back replaces them."""
    room, shown = _MAX_READ_BACK, []
    for topic in topics:
        fits = (size := len(repr(topic))) <= room
        room -= size if fits else 0
        shown.append(topic if fits else topic._replace(goals=None))
    return shown
