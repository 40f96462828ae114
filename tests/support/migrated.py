"""Migrating is half of a start, so tests that are not about it begin with a copy."""

import tempfile
from functools import cache
from pathlib import Path

from skillpilot.store.migrate import open_database


def migrated(storage):
    """Puts a database without rows into an empty data folder, and leaves any other storage."""
    folder = storage["data_dir"]
    if not storage["database_url"] and not any(folder.iterdir()):
        (folder / "skillpilot.db").write_bytes(_template())
    return storage


@cache
def _template():
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "template.db")
        open_database(f"sqlite:///{file}").close()
        return file.read_bytes()
