"""Gives a picture a name of ours, so that no name from a file reaches a disk or an address."""

import hashlib
from pathlib import PurePosixPath

from skillpilot.curriculum.assets import IMAGE_TYPES
from skillpilot.importing.draft import Draft, Origin
from skillpilot.importing.limits import MIB, Limits
from skillpilot.importing.notices import Notices

FOLDER = "assets/imported"


def add_picture(
    draft: Draft, name: str, content: bytes, origin: Origin, notices: Notices, limits: Limits
) -> str | None:
    """The address for the Markdown, or None after a remark that the picture is left out."""
    suffix = PurePosixPath(name).suffix.lower()
    if suffix not in IMAGE_TYPES:
        notices.remark("files.picture_kind", origin, name=name)
        return None
    if len(content) > limits.picture_bytes:
        notices.remark("files.picture_size", origin, name=name, most=limits.picture_bytes // MIB)
        return None
    address = f"/{file_of(content, suffix)}"
    draft.pictures.setdefault(address, content)
    return address


def file_of(content: bytes, suffix: str) -> str:
    return f"{FOLDER}/{hashlib.sha256(content).hexdigest()[:32]}{suffix}"
