"""What the exports share: the generated texts, and the writing of a bundle to its folder."""

import json
from collections.abc import Iterator
from contextlib import ExitStack
from importlib import resources
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import NamedTuple

from skillpilot.config.deployment import is_loopback
from skillpilot.config.errors import ConfigurationError
from skillpilot_generated.wire import BASE_URL, Json

Files = dict[str, str]
"""The content of each file, by its relative path."""

BUNDLES = resources.files("skillpilot_generated") / "bundles"


class Bundle(NamedTuple):
    files: Files
    warnings: list[str]
    next_step: str


def generated_files(name: str, base_url: str) -> Files:
    return {path: text.replace(BASE_URL, base_url) for path, text in _texts(BUNDLES / name)}


def as_json(document: Json) -> str:
    return json.dumps(document, indent=2, ensure_ascii=False) + "\n"


def loopback_warnings(*urls: str) -> list[str]:
    return [
        f"{url} is a loopback address, which ChatGPT cannot reach. "
        "Run `skillpilot init --url URL` with a public HTTPS address, and export again."
        for url in filter(is_loopback, urls)
    ][:1]


def write_folder(out: Path, files: Files) -> None:
    """Writes all files or none. A folder that holds just these files already is left as it is."""
    try:
        if not (out.exists() and any(out.iterdir())):
            _create(out, files)
        elif not _holds_exactly(out, files):
            raise ConfigurationError(
                f"{out} holds other or changed files, so nothing was written. "
                "Give a new or empty folder."
            )
    except OSError as error:
        raise ConfigurationError(f"Cannot write to {out}: {error.strerror}.") from None


def _texts(folder: Traversable, prefix: str = "") -> Iterator[tuple[str, str]]:
    for entry in folder.iterdir():
        if entry.is_dir():
            yield from _texts(entry, f"{prefix}{entry.name}/")
        else:
            yield prefix + entry.name, entry.read_text(encoding="utf-8")


def _holds_exactly(out: Path, files: Files) -> bool:
    wanted = {out / name: text.encode() for name, text in files.items()}
    is_complete = all(path.is_file() and path.read_bytes() == data for path, data in wanted.items())
    return is_complete and all(path in wanted or path.is_dir() for path in out.rglob("*"))


def _create(out: Path, files: Files) -> None:
    with ExitStack() as undo:
        for name, text in files.items():
            path = out / name
            for folder in reversed(path.parents):
                if not folder.exists():
                    folder.mkdir()
                    undo.callback(folder.rmdir)
            with path.open("xb") as file:
                undo.callback(path.unlink)
                file.write(text.encode())
        undo.pop_all()
