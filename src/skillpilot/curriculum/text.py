"""Text in several languages."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, slots=True)
class Text:
    base: str
    translations: Mapping[str, str] = field(default_factory=dict, hash=False)

    def __call__(self, language: str) -> str:
        """The text in this language where it exists, else as the author wrote it."""
        return self.translations.get(language) or self.base

    def __bool__(self) -> bool:
        return bool(self.base)


@dataclass(frozen=True, slots=True)
class Texts:
    """A list of texts, which is translated as a whole."""

    base: tuple[str, ...] = ()
    translations: Mapping[str, tuple[str, ...]] = field(default_factory=dict, hash=False)

    def __call__(self, language: str) -> tuple[str, ...]:
        return self.translations.get(language) or self.base

    def __bool__(self) -> bool:
        return bool(self.base)


def read_texts(source: Mapping[str, Any], name: str) -> Texts:
    def listed(key: str) -> tuple[str, ...]:
        items = source[key] if isinstance(source.get(key), list) else ()
        return tuple(filter(None, (str(item).strip() for item in items)))

    translations = {
        language: texts
        for key in source
        if key[:-2] == name and (language := language_of(key)) and (texts := listed(key))
    }
    return Texts(listed(name) or next(iter(translations.values()), ()), translations)


def read_text(source: Mapping[str, object], name: str, default: str = "") -> Text:
    """A field with its translations, which files keep beside it: `title`, `titleEn`."""
    translations = {
        language: value.strip()
        for key, value in source.items()
        if key[:-2] == name
        and (language := language_of(key))
        and isinstance(value, str)
        and value.strip()
    }
    base = str(source.get(name, "")).strip() or next(iter(translations.values()), default)
    return Text(base, translations)


def language_of(field_name: str) -> str | None:
    """The language that a field name's suffix stands for, such as "en" for `titleEn`."""
    suffix = field_name[-2:]
    return suffix.lower() if suffix.isalpha() and suffix.istitle() else None


def read_id(value: str | float) -> str:
    return str(value).strip()
