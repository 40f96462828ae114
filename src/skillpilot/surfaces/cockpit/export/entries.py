"""What the entries of an export have in common."""

from typing import Protocol

from skillpilot.store.progress.archive import Row


class Contradiction(Exception):
    """An entry fits the schema, but no lesson could have produced it. The text names the field."""


class AboutAGoal(Protocol):
    @property
    def landscape_id(self) -> str: ...
    @property
    def goal_id(self) -> str: ...
    @property
    def goal_id_was_unique(self) -> bool: ...


def exported_goal(row: Row) -> Row:
    """With the mark `imported`, if its table has one."""
    copied = {name: row[name] for name in ("landscape_id", "goal_id", "imported") if name in row}
    return copied | {"goal_id_was_unique": row["was_unique"]}


def goal_row(entry: AboutAGoal) -> Row:
    return {
        "landscape_id": entry.landscape_id,
        "goal_id": entry.goal_id,
        "was_unique": entry.goal_id_was_unique,
    }


def require(holds: bool, field: str) -> None:
    if not holds:
        raise Contradiction(field)
