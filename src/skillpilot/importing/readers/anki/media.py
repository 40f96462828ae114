"""Takes the pictures that cards show out of a package, each once."""

import base64
import re
from collections.abc import Callable
from urllib.parse import unquote

from skillpilot.importing.draft import Draft, Origin
from skillpilot.importing.markup.elements import web_address
from skillpilot.importing.pictures import add_picture
from skillpilot.importing.readers.anki.reading import Reading

_ON_THE_WEB = re.compile(r"https?://")
_INLINE = re.compile(r"data:image/(\w+)[^,]*;base64,")


class Pictures:
    def __init__(self, media: Callable[[str], bytes | None], draft: Draft, reading: Reading):
        self.media, self._draft, self._reading = media, draft, reading
        self._addresses: dict[str, str | None] = {}

    def address(self, source: str, origin: Origin) -> str | None:
        """A picture that is left out is reported at the first note that shows it."""
        if source not in self._addresses:
            self._addresses[source] = self._add(source, origin)
        return self._addresses[source]

    def _add(self, source: str, origin: Origin) -> str | None:
        notices = self._reading.notices
        if _ON_THE_WEB.match(source.strip()):
            notices.remark("anki.web_picture", origin, name=source)
            return web_address(source.strip())
        name, content = self._find(source)
        if not content:
            notices.remark("anki.missing_picture", origin, name=name)
            return None
        return add_picture(self._draft, name, content, origin, notices, self._reading.limits)

    def _find(self, source: str) -> tuple[str, bytes | None]:
        if inline := _INLINE.match(source.strip()):
            name = f"image.{inline[1]}"
            try:
                return name, base64.b64decode(unquote(source.strip()[inline.end() :]))
            except ValueError:
                return name, None
        # Some versions of Anki write a space as %20. A file's own name may hold a %, or begin
        # with a space.
        for name in dict.fromkeys((source, unquote(source), unquote(source).strip())):
            if content := self.media(name):
                break
        return name, content
