"""Deleting the coach's notes, also those that no curriculum shows any more (rule 36)."""

from sqlalchemy import Connection, delete

from skillpilot.store.database import Database
from skillpilot.store.tables import note


def remove(transaction: Connection, key: int, goal: tuple[str, list[str]] | None = None) -> None:
    """All of the learner's, or those on a goal's id in these landscapes."""
    named = (note.c.goal_id == goal[0], note.c.landscape_id.in_(goal[1])) if goal else ()
    if transaction.execute(delete(note).where(note.c.learner_key == key, *named)).rowcount:
        Database.purge_on_commit(transaction)
