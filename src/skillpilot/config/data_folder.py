"""The data folder, and the secrets that are generated and kept in it."""

import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from skillpilot.config.errors import ConfigurationError


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def made_folder(folder: Path) -> Path:
    """Creates the folder if it is missing, checks that it takes a write, and returns it."""
    with _using(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryFile(buffering=0, dir=folder) as probe:
            probe.write(b"?")
    return folder


def kept_secret(path: Path) -> str:
    with _using(path.parent):
        if not path.exists():
            _write_secret(path)
        secret = path.read_text(encoding="utf-8").strip()
    if not secret:
        raise ConfigurationError(f"{path} is empty. Delete it to get a new secret.")
    return secret


def _write_secret(path: Path) -> None:
    """Linking a finished file (mode 0600) lets processes that start together agree on one."""
    folder = made_folder(path.parent)
    with tempfile.NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
        print(new_secret(), file=draft, flush=True)
        path.hardlink_to(draft.name)


@contextmanager
def _using(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ConfigurationError(
            f"Cannot use {folder} as data folder: {error.strerror}."
        ) from error
