"""`skillpilot curriculum import` without `--out`: the files become the local learner's own."""

import sys
import uuid
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from typing import TypeVar

from skillpilot.authoring.check import Report, check_reading
from skillpilot.cli.importing.command import ImportCommand
from skillpilot.coach.material.own import OwnShelf
from skillpilot.coach.material.shelf import Submission
from skillpilot.coach.runtime.declined import Declined
from skillpilot.coach.runtime.library import new_material_id
from skillpilot.coach.texts.wording import wording_for
from skillpilot.curriculum.loader import read_curricula
from skillpilot.importing.draft import Upload
from skillpilot.importing.editing.edits import Adopt
from skillpilot.importing.importer import Imported, import_files
from skillpilot.importing.notices import Notices, Refused
from skillpilot.local.folder import DataFolder
from skillpilot.local.preparation import Preparation
from skillpilot.local.tutor import LocalTutor
from skillpilot.store.materials import Material

T = TypeVar("T")


@dataclass(frozen=True)
class OwnImportCommand(ImportCommand):
    """`out` is the learner's data folder."""

    def _import(self, uploads: list[Upload]) -> tuple[list[str], Report, str]:
        tutor = LocalTutor(Preparation(DataFolder(self.out), None))
        with closing(tutor.coach.database):
            old = self._replaced(uploads, self._with_shelf(tutor, OwnShelf.all))
            id_ = old.curriculum_id if old else new_material_id()
            stored = self._with_shelf(tutor, lambda shelf: shelf.files_of(id_))
            imported = self._settled(uploads, id_, {k: v for k, v in stored.items() if v}, {})
            self._show(imported)
            uploads.clear()
            if not self.is_dry_run:
                self._ask_about_removals(imported)
                self._with_shelf(tutor, lambda shelf: _save(shelf, imported, old), writes=True)
        return [], check_reading(read_curricula(imported.files)), id_

    def _next_steps(self) -> Iterator[str]:
        yield self._say("own.saved")

    def _details(self) -> Iterator[str]:
        yield from ()  # There is no folder to check.

    def _replaced(self, uploads: list[Upload], own: list[Material]) -> Material | None:
        """The course that `--id` names, or else the one of this title that files have made."""
        if self.curriculum_id:
            if named := [each for each in own if each.curriculum_id == self.curriculum_id]:
                return named[0]
            raise Notices().refusal("command.own.unknown_id", None, id=self.curriculum_id)
        made_of_files = {each.title: each for each in own if not each.is_model_written}
        if not made_of_files:
            return None
        return made_of_files.get(import_files(uploads, title=self.title).title)

    def _with_shelf(
        self, tutor: LocalTutor, work: Callable[[OwnShelf], T], *, writes: bool = False
    ) -> T:
        coach, wording = tutor.coach, wording_for(self.language)
        try:
            return coach.visit(
                tutor.learner(), wording, lambda it: work(OwnShelf(coach, it)), writes=writes
            )
        except Declined as error:
            print(
                self._say("fault"),
                wording(error.section, error.why, **error.values),
                file=sys.stderr,
            )
            raise Refused([]) from None


def _save(shelf: OwnShelf, imported: Imported, old: Material | None) -> None:
    request_id = str(uuid.uuid4())
    submission = Submission(edit=Adopt(request_id), files=imported.files)
    if old:
        shelf.replace(submission, old.curriculum_id, old.revision)
    else:
        shelf.add(shelf.prepare(submission, imported.curriculum_id), request_id)
