"""To SQLite an empty file is a new database, even if a failed copy or restore has emptied it."""

import time
from pathlib import Path

from skillpilot.config.errors import ConfigurationError
from skillpilot.monitoring.logs import log

_CREATION_SECONDS = 2
"""A process that starts beside this one may have made the file, and be about to fill it."""


def refuse_if_emptied(file: Path) -> None:
    """Refuses to start on an empty file in a folder that has been in use.

    A missing file is a first start, since `init` and `connect` make the secrets before it. So is an
    empty file that is older than the secrets, such as one made for a container's mount.
    """
    if not _stays_empty(file):
        return
    secrets = file.with_name("signing_secret.key"), file.with_name(".env"), file.parent / "../.env"
    was_in_use = any(_is_older(each, file) for each in secrets) or _size(Path(f"{file}-wal"))
    if was_in_use:
        raise ConfigurationError(
            f"{file} is empty, but this folder has been in use, so progress may be lost. "
            "Restore a backup, or delete the file to start anew."
        )
    log.warning("The database file is empty, so it starts as a new database.")


def _stays_empty(file: Path) -> bool:
    for _ in range(_CREATION_SECONDS * 20):
        if _size(file) != 0:
            return False
        time.sleep(1 / 20)
    return True


def _size(file: Path) -> int | None:
    try:
        return file.stat().st_size
    except OSError:
        return None


def _is_older(secret: Path, file: Path) -> bool:
    return bool(_size(secret)) and secret.stat().st_mtime_ns <= file.stat().st_mtime_ns
