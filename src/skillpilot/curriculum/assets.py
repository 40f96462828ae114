"""The images below `assets/` that the server may publish (rule 24)."""

import unicodedata
from collections.abc import Mapping
from pathlib import Path

IMAGE_TYPES = {
    ".avif": "image/avif",
    ".gif": "image/gif",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
}

Assets = Mapping[str, Path]
"""Image files by URL path. A request is only ever a key here, never a path on disk."""


def find_assets(folder: Path) -> Assets:
    root = (folder / "assets").resolve()
    return {
        unicodedata.normalize("NFC", f"/assets/{path.relative_to(root).as_posix()}"): target
        for path in root.rglob("*")
        if path.suffix.lower() in IMAGE_TYPES
        and path.is_file()
        and (target := path.resolve()).is_relative_to(root)
        and target.suffix.lower() in IMAGE_TYPES
    }
