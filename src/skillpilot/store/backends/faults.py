"""Tells a failure of the storage itself from the database's other errors."""

from enum import Enum
from typing import NamedTuple

from skillpilot.monitoring.logs import database_error_name


class Trouble(Enum):
    """The values name the cause in words for the operator."""

    FULL = "its disk is full"
    READ_ONLY = "it is read-only, or its folder or a file beside it is"
    FAILING = "its disk is full or failing"
    DAMAGED = "it is damaged, or is no database. Restore a backup"


class StorageFault(NamedTuple):
    trouble: Trouble
    name: str
    """The database's name for the error, such as SQLITE_FULL or a PostgreSQL SQLSTATE."""


_BY_PREFIX = {
    "SQLITE_FULL": Trouble.FULL,
    "SQLITE_READONLY": Trouble.READ_ONLY,
    "SQLITE_IOERR": Trouble.FAILING,
    "SQLITE_CORRUPT": Trouble.DAMAGED,
    "SQLITE_NOTADB": Trouble.DAMAGED,
    "53100": Trouble.FULL,
    "25006": Trouble.READ_ONLY,
    "58030": Trouble.FAILING,
    "XX001": Trouble.DAMAGED,
    "XX002": Trouble.DAMAGED,
}


def fault_of(error: BaseException) -> StorageFault | None:
    name = database_error_name(error) or ""
    troubles = (trouble for prefix, trouble in _BY_PREFIX.items() if name.startswith(prefix))
    return next((StorageFault(trouble, name) for trouble in troubles), None)
