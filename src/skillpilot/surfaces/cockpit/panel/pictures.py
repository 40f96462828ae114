"""A picture as a `data:` address, since a host may let its panels load nothing."""

import base64
import hashlib
import threading
from contextlib import suppress
from io import BytesIO
from urllib.parse import unquote

from cachetools import LRUCache, cached
from PIL import Image, ImageOps

from skillpilot.coach.runtime.pictures import picture_content
from skillpilot.coach.runtime.visit import Visit
from skillpilot.curriculum.assets import image_type

MAX_BYTES = 100_000
"""In base64 this stays below the 150,000 characters from which Claude may drop a result."""
_MAX_PIXELS = 25_000_000
_FORMATS = ("AVIF", "GIF", "JPEG", "PNG", "WEBP")
_SIDES = (1400, 1000, 700, 400)


def inline_picture(visit: Visit, address: str) -> str | None:
    path = unquote(address.partition("?")[0])
    content, media_type = picture_content(visit, path), image_type(path)
    if content and len(content) > MAX_BYTES:
        content, media_type = _smaller(content), "image/webp"
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}" if content else None


@cached(LRUCache(100), key=lambda content: hashlib.sha256(content).digest(), lock=threading.Lock())
def _smaller(content: bytes) -> bytes | None:
    """None for an SVG, a damaged file, or one whose pixels would take too much memory."""
    faults = OSError, ValueError, SyntaxError, Image.DecompressionBombError
    with suppress(*faults), Image.open(BytesIO(content), formats=_FORMATS) as stored:
        if stored.width * stored.height > _MAX_PIXELS:
            return None
        picture = ImageOps.exif_transpose(stored).convert("RGBA")
        for side in _SIDES:
            picture.thumbnail((side, side))
            picture.save(written := BytesIO(), "WEBP", quality=75, method=2)
            if written.tell() <= MAX_BYTES:
                return written.getvalue()
    return None
