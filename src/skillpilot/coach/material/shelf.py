"""One owner's material. Teachers and learners differ only in what a subclass says."""

import hashlib
import uuid
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from datetime import datetime
from itertools import chain
from typing import Any, ClassVar, NamedTuple, Protocol

from sqlalchemy import Connection

from skillpilot.coach.material import converter
from skillpilot.coach.material.orders import Content, Converted, EncodingChoice, Finding, Order
from skillpilot.coach.runtime.declined import Declined, Why
from skillpilot.coach.runtime.library import new_material_id
from skillpilot.coach.runtime.service import Coach
from skillpilot.coach.texts.wording import Wording
from skillpilot.curriculum.assets import image_type
from skillpilot.importing.draft import Upload
from skillpilot.importing.editing.edits import Edit
from skillpilot.importing.limits import MIB, Limits
from skillpilot.store import materials
from skillpilot.store.materials import Material

# With these, the largest material takes about half of the library's memory.
MAX_GOALS = 5_000
MAX_CARDS = 20_000
MAX_TEXT_MB = 16
_MAX_UNPACKED_MB = 200
_MAX_FAULTS_NAMED = 5


class OwnersVisit(Protocol):
    key: int
    now: datetime
    wording: Wording

    def reading(self) -> AbstractContextManager[Connection]: ...


class Quota(NamedTuple):
    materials: int
    megabytes: int


class Submission(NamedTuple):
    """Files to read, or an edit of what is stored."""

    uploads: Iterable[Upload] = ()
    """They are read only in their turn, so that waiting uploads take no memory."""
    title: str = ""
    confirmed: frozenset[str] = frozenset()
    """The keys of the doubtful pairs that the owner calls the same."""
    edit: Edit | None = None
    files: Mapping[str, bytes] | None = None
    """What the edit starts from, in place of what is stored."""
    is_model_written: bool = False
    is_strict: bool = False
    """Whether the checker's warnings about what changes are faults."""


class Prepared(NamedTuple):
    curriculum_id: str
    findings: list[Finding]
    content: Content | None
    packed: dict[str, bytes]
    size: int
    upload_digest: str
    encodings: EncodingChoice | None
    is_model_written: bool


class Preview(NamedTuple):
    findings: list[Finding]
    content: Content | None
    size: int
    replaced_revision: int | None
    encodings: EncodingChoice | None
    upload_digest: str


class Shelf(ABC):
    owner: ClassVar[str]
    """The column that names the owner."""
    texts: ClassVar[str]
    """The section of the wording in which this kind of owner is declined."""
    lane: ClassVar[converter.Lane]

    def __init__(self, coach: Coach, visit: OwnersVisit, quota: Quota) -> None:
        self.quota = quota
        self._coach, self._visit, self._settings = coach, visit, coach.deployment.settings
        self._small_edits = converter.SMALL_EDITS

    @abstractmethod
    def lock(self) -> Connection:
        """Locks the owner. All that is slow comes before it."""

    @abstractmethod
    def count_attempt(self) -> None:
        """Raises `Throttled`."""

    @abstractmethod
    def saved(self, row: Material, content: Content, growth: int) -> None:
        """Brings those who learn from it up to date, in the same transaction."""

    def size_of(self, sizes: Mapping[str, int], packed: Mapping[str, bytes]) -> int:
        """What counts towards the quota. `sizes` are those of the files before packing."""
        return sum(map(len, packed.values()))

    def all(self) -> list[Material]:
        with self._visit.reading() as connection:
            return materials.owned(connection, **{self.owner: self._visit.key})

    def own(self, curriculum_id: str) -> Material:
        """The one way from an id to material. Another owner's does not exist."""
        for each in self.all():
            if each.curriculum_id == curriculum_id:
                return each
        raise self.decline(Why.UNKNOWN_MATERIAL)

    def made_by(self, request_id: str) -> Material | None:
        return next((each for each in self.all() if each.request_id == request_id), None)

    def preview(self, submission: Submission, curriculum_id: str | None) -> Preview:
        revision = self.own(curriculum_id).revision if curriculum_id else None
        it = self.prepare(submission, curriculum_id or new_material_id())
        try:
            self._require_room(it.size, it.curriculum_id, "")
        except Declined as lack:
            it.findings.append(self._fault(lack.why, self.texts, **lack.values))
        it.findings.sort(key=lambda each: not each.is_fault)
        return Preview(it.findings, it.content, it.size, revision, it.encodings, it.upload_digest)

    def twin_of(self, preview: Preview) -> Material | None:
        own, title = self.all(), preview.content and preview.content.title
        same_files = (each for each in own if each.upload_digest == preview.upload_digest)
        return next(chain(same_files, (each for each in own if each.title == title)), None)

    def publish(self, submission: Submission, request_id: str | None) -> Material:
        request_id = request_id or str(uuid.uuid4())
        return self.made_by(request_id) or self.add(
            self.prepare(submission, new_material_id()), request_id
        )

    def add(self, prepared: Prepared, request_id: str) -> Material:
        row, content = self._row(prepared, request_id, revision=1)
        self.lock()
        return self.made_by(request_id) or self._save(row, content, prepared, row.size)

    def replace(
        self, submission: Submission, curriculum_id: str, revision: int | None = None
    ) -> tuple[Material, Content]:
        old = self.own(curriculum_id)
        prepared = self.prepare(submission, curriculum_id)
        row, content = self._row(prepared, old.request_id, old.revision + 1)
        self.lock()
        current = self.own(curriculum_id)
        if (current.upload_digest, current.title) == (row.upload_digest, row.title):
            return current, content
        # The ids were matched with the old revision's, so they would not fit a later one.
        if current.revision != old.revision or revision not in (None, old.revision):
            raise self.decline(Why.MATERIAL_CHANGED)
        return self._save(row, content, prepared, row.size - old.size), content

    def delete(self, curriculum_id: str) -> None:
        transaction = self.lock()
        materials.remove(transaction, self.own(curriculum_id).curriculum_id)
        self._coach.library.forget(curriculum_id)

    def prepare(self, submission: Submission, curriculum_id: str) -> Prepared:
        """Does all the slow work."""
        if not self.quota.materials:
            raise self.decline(Why.NO_MATERIAL_ALLOWED)
        self.count_attempt()
        with self._visit.reading() as connection:
            old = materials.find(connection, curriculum_id=curriculum_id)
            pictures = materials.picture_sizes(connection, curriculum_id) if old else {}
        held = (
            sum(map(len, submission.files.values())) if submission.files else old.size if old else 0
        )
        lane = self._small_edits if converter.is_small(submission.edit, held) else self.lane
        with lane.turn(self._settings.material_seconds_per_upload):
            uploads = list(submission.uploads)
            order = self._order(uploads, submission, curriculum_id)
            findings, content, encodings = self._convert(order, lane)
            made = content.files if content else {}
            # An edit leaves a stored picture empty.
            sizes = {name: len(it) or pictures.get(name, 0) for name, it in made.items()}
            if sum(n for name, n in sizes.items() if not image_type(name)) > MAX_TEXT_MB * MIB:
                findings.append(self._fault("too_much_text", limit=MAX_TEXT_MB))
            packed, digest = materials.packed(made), digest_of(submission, uploads)
        size, by_model = self.size_of(sizes, packed), submission.is_model_written
        return Prepared(curriculum_id, findings, content, packed, size, digest, encodings, by_model)

    def files_of(self, curriculum_id: str) -> dict[str, bytes]:
        """Pictures are named, but left empty."""
        with self._visit.reading() as connection:
            stored = materials.content_of(connection, curriculum_id)
        return stored.files if stored else {}

    def decline(self, why: Why, **values: object) -> Declined:
        return Declined(why, self.texts, **values)

    def counts(self, request_id: str) -> bool:
        """Whether what this request makes counts towards the number of materials."""
        return True

    def _save(self, row: Material, content: Content, prepared: Prepared, growth: int) -> Material:
        self._require_room(row.size, row.curriculum_id, row.request_id)
        materials.save(self.lock(), row, prepared.packed)
        self.saved(row, content, growth)
        return row

    def _require_room(self, size: int, curriculum_id: str, request_id: str) -> None:
        """An owner who is over a lowered quota can still replace material, unless it grows."""
        own, (most, megabytes) = self.all(), self.quota
        sizes = {each.curriculum_id: each.size for each in own}
        is_one_more = curriculum_id not in sizes and self.counts(request_id)
        if is_one_more and sum(self.counts(each.request_id) for each in own) >= most:
            raise self.decline(Why.TOO_MANY_MATERIALS, limit=most)
        growth = size - sizes.get(curriculum_id, 0)
        if growth > 0 and sum(sizes.values()) + growth > megabytes * MIB:
            raise self.decline(Why.NO_ROOM_FOR_MATERIAL, limit=megabytes)

    def _order(
        self, uploads: Sequence[Upload], submission: Submission, curriculum_id: str
    ) -> Order:
        limits = Limits(
            file_bytes=self._settings.material_mb_per_upload * MIB,
            unpacked_bytes=_MAX_UNPACKED_MB * MIB,
            goals=MAX_GOALS,
            cards=MAX_CARDS,
        )
        return Order(
            uploads,
            curriculum_id,
            submission.title,
            self._visit.wording.language,
            submission.files or self.files_of(curriculum_id),
            limits,
            submission.confirmed,
            submission.edit,
            submission.is_strict,
        )

    def _convert(self, order: Order, lane: converter.Lane) -> Converted:
        try:
            return lane.convert(order, self._settings.material_seconds_per_upload)
        except converter.TooDemanding:
            return Converted([self._fault("too_demanding")])

    def require_sound(self, prepared: Prepared) -> Content:
        faults = [each for each in prepared.findings if each.is_fault][:_MAX_FAULTS_NAMED]
        if faults or prepared.content is None:
            named = (": ".join(filter(None, (each.place, each.message))) for each in faults)
            raise self.decline(Why.FAULTY_MATERIAL, faults=" ".join(named))
        return prepared.content

    def _row(self, prepared: Prepared, request_id: str, revision: int) -> tuple[Material, Content]:
        content = self.require_sound(prepared)
        row = Material(
            curriculum_id=prepared.curriculum_id,
            request_id=request_id,
            revision=revision,
            upload_digest=prepared.upload_digest,
            title=content.title,
            goals=content.goals,
            cards=content.cards,
            exams=content.exams,
            size=prepared.size,
            updated_at=self._visit.now,
            is_model_written=prepared.is_model_written,
            teacher_key=None,
        )
        owner: dict[str, Any] = {self.owner: self._visit.key}
        return row._replace(**owner), content

    def _fault(self, key: str, section: str = "material", **values: object) -> Finding:
        return Finding(True, None, self._visit.wording(section, key, **values))


def digest_of(submission: Submission, uploads: Sequence[Upload] = ()) -> str:
    """The same files with other confirmations or another encoding are no repeat."""
    parts = [part for it in uploads for part in ((it.name + it.encoding).encode(), it.content)]
    parts += (key.encode() for key in sorted(submission.confirmed))
    parts += [repr(submission.edit).encode()] if submission.edit else []
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()
