"""Reads the tables of a stranger's SQLite database, in memory, and runs nothing that it defines."""

import sqlite3
from collections.abc import Iterator
from typing import Any

from skillpilot.importing.limits import MIB
from skillpilot.importing.readers.anki.reading import Reading

_SQL_TYPES = {int: "INTEGER", str: "TEXT", bytes: "BLOB"}
_LONGEST_ROW = 32 * MIB
_LONGEST_STATEMENT = 20_000
_JOURNAL_MODE = slice(18, 20)


class Tables:
    """Raises `sqlite3.Error` for a database that is damaged or not as Anki writes it."""

    def __init__(self, connection: sqlite3.Connection, content: bytearray, reading: Reading):
        """Empties `content`, of which SQLite keeps a copy."""
        self._connection, self._reading = connection, reading
        if not content:
            raise sqlite3.DatabaseError("The database is empty.")
        # A database in memory cannot have the write-ahead log that Anki's header asks for.
        content[_JOURNAL_MODE] = b"\x01\x01"
        connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _LONGEST_ROW)
        connection.setlimit(sqlite3.SQLITE_LIMIT_SQL_LENGTH, _LONGEST_STATEMENT)
        connection.deserialize(content)
        content.clear()
        connection.text_factory = lambda text: text.decode(errors="replace")
        # Anki's tables name this collation. Nothing here sorts by it.
        connection.create_collation("unicase", lambda a, b: (a > b) - (a < b))
        connection.executescript("PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON;")

    def has(self, table: str) -> bool:
        """A view, a virtual table or a computed column could run for ever, and does not count."""
        found = self._connection.execute(
            "SELECT sql LIKE 'CREATE TABLE %' FROM sqlite_master WHERE name = ? COLLATE NOCASE",
            (table,),
        )
        if found.fetchmany(2) != [(1,)]:
            return False
        columns = self._connection.execute(f"PRAGMA table_xinfo({table})")
        return not any(is_hidden for *_, is_hidden in columns)

    def rows(self, table: str, /, **columns: type) -> Iterator[Any]:
        """Yields rows in the order of the table's key, with values of the types asked for."""
        if not self.has(table):
            raise sqlite3.DatabaseError(f"There is no table {table}.")
        casts = (
            f"CAST(ifnull({name}, '') AS {_SQL_TYPES[kind]})" for name, kind in columns.items()
        )
        found = self._connection.execute(f"SELECT {', '.join(casts)} FROM {table} NOT INDEXED")
        most = self._reading.limits.cards
        for count, row in enumerate(found, 1):
            if count > most:
                raise self._reading.refusal("anki.too_many_cards", most=most)
            self._reading.spend(sum(len(value) for value in row if not isinstance(value, int)))
            yield row
