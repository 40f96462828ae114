"""The images below `assets/` that the server may publish (rule 24)."""

import unicodedata
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import TypeGuard

from skillpilot.curriculum.files import Source

IMAGE_TYPES = {
    ".avif": "image/avif",
    ".gif": "image/gif",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
}

Assets = Mapping[str, Path | bytes]
"""Each image's file or content, by URL path. A request's path is only looked up, never opened."""


def find_assets(source: Source) -> Assets:
    return _in_folder(source) if isinstance(source, Path) else _in_memory(source)


def is_still_there(asset: Path | bytes | None) -> TypeGuard[Path]:
    """The path is resolved again, in case the file has become a link since it was loaded."""
    return isinstance(asset, Path) and asset.is_file() and asset.resolve() == asset


def image_type(url_path: str) -> str | None:
    return IMAGE_TYPES.get(PurePosixPath(url_path).suffix.lower())


def _in_memory(files: Mapping[str, bytes]) -> Assets:
    return {
        unicodedata.normalize("NFC", f"/{name}"): content
        for name, content in files.items()
        if name.startswith("assets/") and image_type(name)
    }


def _in_folder(folder: Path) -> Assets:
    root = (folder / "assets").resolve()
    return {
        unicodedata.normalize("NFC", f"/assets/{path.relative_to(root).as_posix()}"): target
        for path in root.rglob("*")
        if path.suffix.lower() in IMAGE_TYPES
        and path.is_file()
        and (target := path.resolve()).is_relative_to(root)
        and target.suffix.lower() in IMAGE_TYPES
    }
