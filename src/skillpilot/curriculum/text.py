"""Text in several languages."""

import sys
from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Text:
    base: str
    translations: Mapping[str, str] = field(default_factory=dict, hash=False)

    def __call__(self, language: str) -> str:
        """The text in this language where it exists, else as the author wrote it."""
        return self.translations.get(language) or self.base

    def __bool__(self) -> bool:
        return bool(self.base)


def read_text(source: Mapping[str, object], name: str, default: str = "") -> Text:
    """A field with its translations, which files keep beside it: `title`, `titleEn`."""
    translations = {
        key[-2:].lower(): value.strip()
        for key, value in source.items()
        if key[:-2] == name and key[-2:].istitle() and isinstance(value, str) and value.strip()
    }
    base = str(source.get(name, "")).strip() or next(iter(translations.values()), default)
    return Text(base, translations)


def read_id(value: str | int) -> str:
    # Interned, so that the progress of every learner in memory shares these strings.
    return sys.intern(str(value).strip())
