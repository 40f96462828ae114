"""Material: who may open it, and its files."""

import zlib
from collections.abc import Mapping
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import (
    Connection,
    Integer,
    String,
    bindparam,
    case,
    delete,
    func,
    insert,
    select,
    update,
)

from skillpilot.curriculum.assets import image_type
from skillpilot.store.class_tables import membership, school_class
from skillpilot.store.database import Database
from skillpilot.store.material_tables import material, material_file
from skillpilot.store.tables import learner

KEPT_CARDS = "kept-cards"
"""The request id of a learner's own deck, which takes the cards that a chat keeps."""
_M, _F = material.c, material_file.c


class Material(NamedTuple):
    curriculum_id: str
    teacher_key: int | None
    request_id: str
    revision: int
    upload_digest: str
    title: str
    goals: int
    cards: int
    exams: int
    size: int
    updated_at: datetime
    learner_key: int | None = None
    is_model_written: bool = False


Stamp = tuple[int, str]
"""A revision and its digest. A write that was rolled back has had that number too."""


class Content(NamedTuple):
    stamp: Stamp
    files: dict[str, bytes]
    """Pictures are named, but left empty."""


class Portable(NamedTuple):
    """A learner's own material as it travels in an export."""

    curriculum_id: str
    is_model_written: bool
    holds_kept_cards: bool
    files: dict[str, bytes]


_LEARNER = bindparam("learner", type_=Integer)
# A class opens only its own teacher's material, whatever id it may have come to hold.
_OF_THEIR_CLASSES = (
    select(_M.key)
    .select_from(membership.join(school_class))
    .join(material, _M.curriculum_id == school_class.c.curriculum_id)
    .where(membership.c.learner_key == _LEARNER, _M.teacher_key == school_class.c.teacher_key)
)
_THEIR_OWN = select(_M.key).where(_M.learner_key == _LEARNER)
_IS_OPEN = _M.key.in_(_THEIR_OWN.correlate(None).union_all(_OF_THEIR_CLASSES.correlate(None)))
"""The one rule on who may learn from material: its owner, and the pupils of its owner's classes."""
_KEPT = select(_M.curriculum_id).where(_M.learner_key == _LEARNER, _M.request_id == KEPT_CARDS)
_NAMED = _M.curriculum_id == bindparam("id", type_=String)
_STAMP = select(_M.revision, _M.upload_digest).where(_IS_OPEN, _NAMED)
_MATERIALS = select(*(_M[name] for name in Material._fields)).order_by(_M.key)
_OPEN = _MATERIALS.where(_IS_OPEN)


def stamp_open_to(connection: Connection, curriculum_id: str, learner_key: int) -> Stamp | None:
    row = connection.execute(_STAMP, {"learner": learner_key, "id": curriculum_id}).first()
    return (row.revision, row.upload_digest) if row else None


def open_to(connection: Connection, learner_key: int) -> list[Material]:
    return [Material(*row) for row in connection.execute(_OPEN, {"learner": learner_key})]


def find(connection: Connection, **columns: Any) -> Material | None:
    row = connection.execute(_MATERIALS.filter_by(**columns)).first()
    return Material(*row) if row else None


def kept_cards_of(connection: Connection, learner_key: int) -> str | None:
    """The id of the curriculum that holds them."""
    curriculum_id: str | None = connection.scalar(_KEPT, {"learner": learner_key})
    return curriculum_id


def owned(connection: Connection, **owner: int) -> list[Material]:
    rows = connection.execute(_MATERIALS.filter_by(**owner))
    return [Material(*row) for row in rows]


def class_counts(connection: Connection, teacher_key: int) -> dict[str, int]:
    """How many of the teacher's classes learn from each curriculum."""
    query = select(school_class.c.curriculum_id, func.count()).filter_by(teacher_key=teacher_key)
    rows = connection.execute(query.group_by(school_class.c.curriculum_id))
    return {curriculum_id: count for curriculum_id, count in rows}  # noqa: C416


def content_of(
    connection: Connection, curriculum_id: str, *, with_pictures: bool = False
) -> Content | None:
    """Uses one query, so that the files are all of one revision."""
    content = _F.content if with_pictures else case((~_F.is_picture, _F.content))
    query = select(_M.revision, _M.upload_digest, _F.name, _F.is_picture, content)
    rows = connection.execute(
        query.join_from(material, material_file).where(_M.curriculum_id == curriculum_id)
    ).all()
    files = {
        name: (stored or b"") if is_picture else zlib.decompress(stored)
        for *_, name, is_picture, stored in rows
    }
    return Content((rows[0].revision, rows[0].upload_digest), files) if rows else None


def portable(connection: Connection, learner_key: int) -> list[Portable]:
    return [
        Portable(it.curriculum_id, it.is_model_written, it.request_id == KEPT_CARDS, content.files)
        for it in owned(connection, learner_key=learner_key)
        if (content := content_of(connection, it.curriculum_id, with_pictures=True))
    ]


def picture_sizes(connection: Connection, curriculum_id: str) -> dict[str, int]:
    query = select(_F.name, func.length(_F.content)).join_from(material_file, material)
    rows = connection.execute(query.where(_M.curriculum_id == curriculum_id, _F.is_picture))
    return {name: size for name, size in rows}  # noqa: C416


def picture(
    connection: Connection, curriculum_id: str, learner_key: int, name: str
) -> bytes | None:
    query = select(_F.content).join_from(material_file, material).where(_IS_OPEN, _NAMED)
    content: bytes | None = connection.scalar(
        query.where(_F.name == name, _F.is_picture), {"learner": learner_key, "id": curriculum_id}
    )
    return content


def teachers_picture(
    connection: Connection, curriculum_id: str, teacher_key: int, name: str
) -> bytes | None:
    query = select(_F.content).join_from(material_file, material).where(_F.is_picture)
    own = query.filter_by(curriculum_id=curriculum_id, teacher_key=teacher_key)
    content: bytes | None = connection.scalar(own.where(_F.name == name))
    return content


def packed(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Compresses the files for `save`. This is slow, so do it before any transaction."""
    return {
        name: content if image_type(name) else zlib.compress(content)
        for name, content in files.items()
    }


def save(transaction: Connection, saved: Material, packed_files: Mapping[str, bytes]) -> None:
    existing = update(material).filter_by(curriculum_id=saved.curriculum_id)
    key = transaction.scalar(existing.values(saved._asdict()).returning(_M.key))
    key = key or transaction.scalar(insert(material).values(saved._asdict()).returning(_M.key))
    own = select(_F.name).filter_by(material_key=key)
    # A picture is named by its content, so one that is there already need not be written again.
    kept = set(transaction.scalars(own.where(_F.is_picture))) & packed_files.keys()
    if outdated := [{"file": name} for name in transaction.scalars(own) if name not in kept]:
        named = _F.material_key == key, _F.name == bindparam("file")
        transaction.execute(delete(material_file).where(*named), outdated)
    rows = [
        {"material_key": key, "name": name, "is_picture": bool(image_type(name)), "content": data}
        for name, data in packed_files.items()
        if name not in kept
    ]
    transaction.execute(insert(material_file), rows)


def forget_learning(transaction: Connection, learner_key: int, curriculum_id: str) -> None:
    """Deletes what a learner has done in a curriculum, since its ids are made from its titles."""
    left = update(learner).filter_by(key=learner_key, curriculum_id=curriculum_id)
    transaction.execute(left.values(curriculum_id=None, last_rating=None))
    for table in (each for each in material.metadata.sorted_tables if each is not material):
        column = table.c.get("landscape_id", table.c.get("curriculum_id"))
        if column is not None and "learner_key" in table.c:
            own = table.c.learner_key == learner_key, column == curriculum_id
            # A session or a start code outlives it. With NULL it would follow the last choice.
            unset = update(table).values({column: ""}) if column.nullable else delete(table)
            transaction.execute(unset.where(*own))


def remove(transaction: Connection, curriculum_id: str) -> None:
    transaction.execute(delete(material).filter_by(curriculum_id=curriculum_id))
    Database.purge_on_commit(transaction)
