"""The curricula that this server has ever offered.

A learner's choice does not prove an offer, because anyone can import one with any id.
"""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Column, Connection, String, Table, func, select
from sqlalchemy.dialects import postgresql, sqlite

from skillpilot.store.tables import learner

_OFFERED = Table(
    "offered_curriculum",
    learner.metadata,
    Column("curriculum_id", String, primary_key=True),
    Column("title", String),
    Column("file", String),
)


class Offer(NamedTuple):
    curriculum_id: str
    title: str | None
    file: str | None


def so_far(connection: Connection) -> list[Offer]:
    rows = connection.execute(select(_OFFERED).order_by(_OFFERED.c.curriculum_id))
    return [Offer(*row) for row in rows]


def remember(connection: Connection, offers: Iterable[Offer]) -> None:
    dialect = sqlite if connection.dialect.name == "sqlite" else postgresql
    for offer in sorted(offers):  # In one order, since instances that start together all do this.
        statement = dialect.insert(_OFFERED).values(offer._asdict())
        connection.execute(
            statement.on_conflict_do_update(index_elements=["curriculum_id"], set_=offer._asdict())
        )


def count_learners(connection: Connection, curriculum_id: str) -> int:
    chosen = learner.c.curriculum_id == curriculum_id
    return connection.execute(select(func.count()).where(chosen)).scalar_one()
