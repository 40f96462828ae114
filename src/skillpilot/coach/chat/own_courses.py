"""What a chat may do with the learner's own courses and deck. It reads no card, key or exam."""

from collections.abc import Sequence
from dataclasses import replace

from skillpilot.coach.material.own import OwnShelf
from skillpilot.coach.runtime.declined import Why
from skillpilot.coach.runtime.service import Coach
from skillpilot.coach.runtime.visit import Visit
from skillpilot.importing.chat_outline import Outline, OutlineTopic, outline_of
from skillpilot.importing.edits import Sides
from skillpilot.importing.revision import name_of
from skillpilot.learning import moves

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

    def settle_in(self, removed: Sequence[str], *, is_new: bool) -> str:
        """Puts all of the selected course in scope unless a part is. Gives the news to tell."""
        curriculum = self._visit.standing.curriculum
        if self._visit.standing.scope is None:
            self._visit.make(lambda standing: moves.set_scope(standing, [curriculum.top_id]))
        it, key = self._shelf.own(curriculum.id), "written" if is_new else "revised"
        news = self._say("own", key, goals=it.goals, cards=it.cards, top=curriculum.top_id)
        gone = self._say("own", "removed", titles="; ".join(removed)) if removed else ""
        return f"{news} {gone}".strip()

    def keep(self, cards: Sequence[Sides]) -> str:
        return self._say("own", "kept", count=self._shelf.keep(cards), sent=len(cards))

    def read_back(self, topic: str | None) -> tuple[Outline | None, str]:
        """The present course or one topic of it, if it is the learner's, and what to do next."""
        id_ = self._visit.learner.curriculum_id or ""
        if not self.are_allowed:
            return None, self._say("own_declined", Why.NO_MATERIAL_ALLOWED)
        if all(each.curriculum_id != id_ for each in self._shelf.all()):
            return None, self._say("own", "no_outline")
        whole = self._visit.edition.derived(Outline, lambda: outline_of(self._shelf.read_back(id_)))
        asked = [it for it in whole.topics if not topic or name_of(it.title) == name_of(topic)]
        if topic and not asked:
            return None, self._say("own", "no_topic")
        shown = _fitting(asked)
        cut = self._say("own", "outline_cut") if shown != asked else ""
        instruction = f"{self._say('own', 'outline', id=id_)} {cut}".strip()
        return replace(whole, topics=tuple(shown)), instruction


def _fitting(topics: Sequence[OutlineTopic]) -> list[OutlineTopic]:
    """A topic comes with all of its goals or with none, since sending it back replaces them."""
    room, shown = _MAX_READ_BACK, []
    for topic in topics:
        fits = (size := len(repr(topic))) <= room
        room -= size if fits else 0
        shown.append(topic if fits else topic._replace(goals=None))
    return shown
