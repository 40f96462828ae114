"""A learner's own curricula (rule 37), which their chat and their cockpit both change."""

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress

from sqlalchemy import Connection

from skillpilot.access.throttle import Limit
from skillpilot.coach.material import converter
from skillpilot.coach.material.orders import Content
from skillpilot.coach.material.plans import carry_over_plans
from skillpilot.coach.material.shelf import Prepared, Quota, Shelf, Submission, digest_of
from skillpilot.coach.runtime.declined import Declined, Why
from skillpilot.coach.runtime.library import new_material_id
from skillpilot.coach.runtime.service import Coach
from skillpilot.coach.runtime.visit import Overtaken, Visit
from skillpilot.importing.editing.edits import Adopt, Edit, KeepCards, Sides
from skillpilot.importing.editing.outline import Outline
from skillpilot.importing.editing.revision import Revision
from skillpilot.importing.limits import MIB
from skillpilot.store import materials
from skillpilot.store.materials import KEPT_CARDS, Material, Portable

_BRIEF_SECONDS = 0.5


class OwnShelf(Shelf):
    owner, texts, lane = "learner_key", "own_declined", converter.LEARNERS_UPLOADS
    _visit: Visit

    def __init__(self, coach: Coach, visit: Visit) -> None:
        settings = coach.deployment.settings
        quota = Quota(settings.materials_per_learner, settings.material_mb_per_learner)
        super().__init__(coach, visit, quota)

    def write(self, outline: Outline) -> Material:
        """A new course. The same outline gives the same one again, even after it was revised."""
        submission = Submission(edit=outline, is_model_written=True, is_strict=True)
        return self.publish(submission, digest_of(submission))

    def edit(
        self, curriculum_id: str, edit: Edit, *, by_model: bool = False
    ) -> tuple[Material, Content | None]:
        """There is no content if this repeats the last edit."""
        old = self.own(curriculum_id)
        is_outline, is_marked = isinstance(edit, Outline), by_model or old.is_model_written
        submission = Submission(edit=edit, is_model_written=is_marked, is_strict=is_outline)
        if digest_of(submission) == old.upload_digest:
            return old, None
        began = time.thread_time()
        try:
            return self.replace(submission, curriculum_id)
        except Declined as error:
            is_brief = time.thread_time() - began < _BRIEF_SECONDS
            is_small = converter.is_small(edit, self.own(curriculum_id).size)
            if not (error.why is Why.MATERIAL_CHANGED and is_brief and is_small):
                raise
        # A chat makes calls in parallel. The lock is now held, so this must wait for nobody.
        self._small_edits = converter.Lane(0, is_isolated=False)
        return self.edit(curriculum_id, edit, by_model=by_model)

    def keep(self, cards: Sequence[Sides]) -> int:
        """Puts cards into the learner's own deck, and returns how many of them it lacked."""
        edit = KeepCards(tuple(cards), self._visit.wording("own", "kept_cards"))
        before = self.made_by(KEPT_CARDS)
        deck = before or self.publish(Submission(edit=edit, is_model_written=True), KEPT_CARDS)
        deck, content = self.edit(deck.curriculum_id, edit, by_model=True)
        return content.changes["new"].cards if content else 0 if before else deck.cards

    def adopt(self, courses: Sequence[Portable]) -> dict[str, str]:
        """Takes in the courses of an export, and gives their ids here by their earlier ones.

        Each gets a new id, so no file can name anybody else's material. Its files are read back
        and imported anew, so only what an upload could hold is stored.
        """
        if (
            sum(len(it) for each in courses for it in each.files.values())
            > self.quota.megabytes * MIB
        ):
            raise self.decline(Why.NO_ROOM_FOR_MATERIAL, limit=self.quota.megabytes)
        if 0 < (most := self.quota.materials) < len(courses) - 1:
            raise self.decline(Why.TOO_MANY_MATERIALS, limit=most)
        prepared = [(each, self._checked(each)) for each in courses if not self._namesake(each)]
        self.lock()
        for course, checked in prepared:
            if not self._namesake(course):
                is_deck = course.holds_kept_cards and not self.made_by(KEPT_CARDS)
                self.add(checked, KEPT_CARDS if is_deck else checked.upload_digest)
        found = ((each.curriculum_id, self._namesake(each)) for each in courses)
        return {earlier_id: it.curriculum_id for earlier_id, it in found if it}

    def read_back(self, curriculum_id: str) -> Revision:
        lane = (
            converter.SMALL_EDITS
            if self.own(curriculum_id).size <= converter.SMALL_BYTES
            else self.lane
        )
        with lane.turn(self._settings.material_seconds_per_upload):
            return Revision(self.files_of(curriculum_id))

    def delete(self, curriculum_id: str) -> None:
        """Its progress goes too, and a chat that was in it is asked to choose anew."""
        super().delete(curriculum_id)
        materials.forget_learning(self.lock(), self._visit.key, curriculum_id)
        self._visit.forget()

    def lock(self) -> Connection:
        # The shelf checks what it has read itself, so the slow work need not begin again.
        with suppress(Overtaken):
            self._visit.transaction()
        return self._visit.transaction()

    def count_attempt(self) -> None:
        self._coach.throttle.spend(Limit.COURSE_CHANGES, f"learner:{self._visit.key}")

    def saved(self, row: Material, content: Content, growth: int) -> None:
        if growth > 0:
            self._coach.throttle.spend(Limit.IMPORTED_MB, self._visit.address, growth)
        carry_over_plans(self.lock(), row.curriculum_id, content)
        if row.curriculum_id == self._visit.learner.curriculum_id:
            self._visit.reload()

    def size_of(self, sizes: Mapping[str, int], packed: Mapping[str, bytes]) -> int:
        """Texts count in full, as in an export, which must stay small enough to be imported."""
        return sum(sizes.values())

    def counts(self, request_id: str) -> bool:
        return request_id != KEPT_CARDS

    def _namesake(self, course: Portable) -> Material | None:
        """The course itself, or what an import has made of it before."""
        marks = {course.curriculum_id, digest_of(_adoption(course))}
        same = (
            it for it in self.all() if marks & {it.curriculum_id, it.request_id, it.upload_digest}
        )
        return next(same, None)

    def _checked(self, course: Portable) -> Prepared:
        old, new = course.curriculum_id, new_material_id()
        files = {
            name.replace(old, new): content.replace(old.encode(), new.encode())
            for name, content in course.files.items()
        }
        prepared = self.prepare(_adoption(course)._replace(files=files), new)
        self.require_sound(prepared)
        return prepared


def _adoption(course: Portable) -> Submission:
    return Submission(edit=Adopt(course.curriculum_id), is_model_written=course.is_model_written)
