"""Text in several languages."""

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
