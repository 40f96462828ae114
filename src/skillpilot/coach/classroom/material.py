"""A teacher's own material: trying files out, publishing them, and deleting them."""

import hashlib
import uuid
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from skillpilot.access.throttle import Limit
from skillpilot.coach.classroom import converter, reassigning
from skillpilot.coach.classroom.conversion import Content, Converted, EncodingChoice, Finding, Order
from skillpilot.coach.classroom.declined import Declined, Why
from skillpilot.coach.classroom.visit import TeacherVisit
from skillpilot.coach.runtime.library import new_material_id
from skillpilot.curriculum.assets import image_type
from skillpilot.importing.draft import Upload
from skillpilot.importing.limits import MIB, Limits
from skillpilot.store import materials
from skillpilot.store.classes import Classes, StoredClass
from skillpilot.store.materials import Material

# With these, the largest material takes about half of the library's memory.
MAX_GOALS = 5_000
MAX_CARDS = 20_000
MAX_TEXT_MB = 16
_MAX_UNPACKED_MB = 200
_MAX_FAULTS_NAMED = 3


class Submission(NamedTuple):
    uploads: Iterable[Upload]
    """They are read only in their turn, so that waiting uploads take no memory."""
    title: str
    confirmed: frozenset[str] = frozenset()
    """The keys of the doubtful pairs that the teacher calls the same."""


class ListedMaterial(NamedTuple):
    material: Material
    classes: int


class Preview(NamedTuple):
    findings: list[Finding]
    content: Content | None
    size: int
    replaced_revision: int | None
    endings: list[reassigning.Ending]
    encodings: EncodingChoice | None


class _Prepared(NamedTuple):
    findings: list[Finding]
    content: Content | None
    packed: dict[str, bytes]
    upload_digest: str
    encodings: EncodingChoice | None

    @property
    def size(self) -> int:
        return sum(map(len, self.packed.values()))


def listed(visit: TeacherVisit) -> list[ListedMaterial]:
    with visit.reading() as connection:
        classes = materials.class_counts(connection, visit.key)
        own = materials.of_teacher(connection, visit.key)
    return [ListedMaterial(each, classes.get(each.curriculum_id, 0)) for each in own]


def preview(visit: TeacherVisit, submission: Submission, curriculum_id: str | None) -> Preview:
    old = _own(visit, curriculum_id).material if curriculum_id else None
    prepared = _prepare(visit, submission, curriculum_id or new_material_id())
    findings = prepared.findings
    try:
        _require_room(visit, prepared.size, curriculum_id)
    except Declined as lack:
        findings.append(Finding(True, None, visit.wording("declined", lack.why, **lack.values)))
    findings.sort(key=lambda each: not each.is_fault)
    content, endings = prepared.content, []
    if content and curriculum_id:
        with visit.reading() as connection:
            classes = Classes(connection, visit.key)
            endings = list(reassigning.endings(classes, _taught(classes, curriculum_id), content))
    revision = old.revision if old else None
    return Preview(findings, content, prepared.size, revision, endings, prepared.encodings)


def publish(visit: TeacherVisit, submission: Submission, request_id: str | None) -> ListedMaterial:
    def published_before() -> ListedMaterial | None:
        same = (each for each in listed(visit) if each.material.request_id == request_id)
        return next(same, None)

    request_id = request_id or str(uuid.uuid4())
    if earlier := published_before():
        return earlier
    curriculum_id = new_material_id()
    prepared = _prepare(visit, submission, curriculum_id)
    row = _row(visit, prepared, curriculum_id, request_id, revision=1)
    transaction = visit.transaction()
    if earlier := published_before():
        return earlier
    _require_room(visit, row.size, None)
    materials.save(transaction, row, prepared.packed)
    return ListedMaterial(row, 0)


def replace(
    visit: TeacherVisit, submission: Submission, curriculum_id: str, revision: int | None
) -> ListedMaterial:
    old = _own(visit, curriculum_id).material
    prepared = _prepare(visit, submission, curriculum_id)
    row = _row(visit, prepared, curriculum_id, old.request_id, old.revision + 1)
    transaction = visit.transaction()
    current = _own(visit, curriculum_id)
    if (current.material.upload_digest, current.material.title) == (row.upload_digest, row.title):
        return current
    # The ids were matched with the old revision's, so they would not fit a later one.
    if current.material.revision != old.revision or revision not in (None, old.revision):
        raise Declined(Why.MATERIAL_CHANGED)
    _require_room(visit, row.size, curriculum_id)
    materials.save(transaction, row, prepared.packed)
    classes = Classes(transaction, visit.key)
    taught = _taught(classes, curriculum_id)
    classes.refresh_pupils(taught, visit.now)
    if prepared.content:
        reassigning.carry_over(classes, taught, prepared.content)
    return current._replace(material=row)


def delete(visit: TeacherVisit, curriculum_id: str) -> None:
    transaction = visit.transaction()
    if _own(visit, curriculum_id).classes:
        raise Declined(Why.MATERIAL_IN_USE)
    materials.remove(transaction, curriculum_id)
    visit.coach.library.forget(curriculum_id)


def _own(visit: TeacherVisit, curriculum_id: str) -> ListedMaterial:
    for each in listed(visit):
        if each.material.curriculum_id == curriculum_id:
            return each
    raise Declined(Why.UNKNOWN_MATERIAL)


def _taught(classes: Classes, curriculum_id: str) -> list[StoredClass]:
    return [each for each in classes.all() if each.curriculum_id == curriculum_id]


def _require_room(visit: TeacherVisit, size: int, replaced_id: str | None) -> None:
    """A teacher who is over a lowered quota can still replace material, unless it grows."""
    settings = visit.coach.deployment.settings
    sizes = {each.material.curriculum_id: each.material.size for each in listed(visit)}
    if replaced_id is None and len(sizes) >= settings.materials_per_teacher:
        raise Declined(Why.TOO_MANY_MATERIALS, limit=settings.materials_per_teacher)
    growth = size - sizes.get(replaced_id or "", 0)
    if growth > 0 and sum(sizes.values()) + growth > settings.material_mb_per_teacher * MIB:
        raise Declined(Why.NO_ROOM_FOR_MATERIAL, limit=settings.material_mb_per_teacher)


def _prepare(visit: TeacherVisit, submission: Submission, curriculum_id: str) -> _Prepared:
    """Does all the slow work, before any lock of the database is taken."""
    settings = visit.coach.deployment.settings
    if not settings.materials_per_teacher:
        raise Declined(Why.NO_MATERIAL_ALLOWED)
    visit.coach.throttle.spend(Limit.IMPORTS, f"teacher:{visit.key}")
    with converter.turn(settings.material_seconds_per_upload):
        uploads = list(submission.uploads)
        findings, content, encodings = _convert(visit, uploads, submission, curriculum_id)
        files = content.files if content else {}
        if sum(len(v) for name, v in files.items() if not image_type(name)) > MAX_TEXT_MB * MIB:
            findings.append(_fault(visit, "too_much_text", limit=MAX_TEXT_MB))
        digest = _digest(uploads, submission.confirmed)
        return _Prepared(findings, content, materials.packed(files), digest, encodings)


def _convert(
    visit: TeacherVisit, uploads: Sequence[Upload], submission: Submission, curriculum_id: str
) -> Converted:
    settings = visit.coach.deployment.settings
    with visit.reading() as connection:
        stored = materials.content_of(connection, curriculum_id)
    previous = {name: text for name, text in stored.files.items() if text} if stored else {}
    limits = Limits(
        file_bytes=settings.material_mb_per_upload * MIB,
        unpacked_bytes=_MAX_UNPACKED_MB * MIB,
        goals=MAX_GOALS,
        cards=MAX_CARDS,
    )
    title, language = submission.title, visit.wording.language
    order = Order(uploads, curriculum_id, title, language, previous, limits, submission.confirmed)
    try:
        return converter.convert(order, settings.material_seconds_per_upload)
    except converter.TooDemanding:
        return Converted([_fault(visit, "too_demanding")])


def _row(
    visit: TeacherVisit, prepared: _Prepared, curriculum_id: str, request_id: str, revision: int
) -> Material:
    faults = [each for each in prepared.findings if each.is_fault][:_MAX_FAULTS_NAMED]
    if faults or (content := prepared.content) is None:
        named = (": ".join(filter(None, (each.place, each.message))) for each in faults)
        raise Declined(Why.FAULTY_MATERIAL, faults=" ".join(named))
    return Material(
        curriculum_id=curriculum_id,
        teacher_key=visit.key,
        request_id=request_id,
        revision=revision,
        upload_digest=prepared.upload_digest,
        title=content.title,
        goals=content.goals,
        cards=content.cards,
        exams=content.exams,
        size=prepared.size,
        updated_at=visit.now,
    )


def _fault(visit: TeacherVisit, key: str, **values: object) -> Finding:
    return Finding(True, None, visit.wording("material", key, **values))


def _digest(uploads: Sequence[Upload], confirmed: Iterable[str]) -> str:
    """The same files with other confirmations or another encoding are no repeat."""
    parts = [part for it in uploads for part in ((it.name + it.encoding).encode(), it.content)]
    parts += (key.encode() for key in sorted(confirmed))
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()
