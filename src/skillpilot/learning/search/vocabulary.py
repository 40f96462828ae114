"""The words of a curriculum, and which of them a typed word may mean (rule 33)."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from enum import IntEnum

import stopwordsiso
from rapidfuzz import process
from rapidfuzz.distance import OSA
from Stemmer import Stemmer  # type: ignore[import-not-found]

SHORTEST_PART = 4
"""Fewer letters turn up inside unrelated words, and a typo in them makes another word."""
TELLING_PART = 5
"""So many letters are hardly ever part of a word by chance."""
LONG_WORD = 7

_WORD = re.compile(r"[^\W_]+")
_UMLAUT = re.compile("([aouAOU])\u0308")
_ORDINAL = re.compile(r"first|second|third|(erst|zweit|dritt)e[mnrs]?|\d+")
"""Stop-word lists have these, but they matter: the second law is not the first."""
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u00ad]")


class Likeness(IntEnum):
    """The values are weights in the ranking."""

    PART = 5
    STEM = 9
    SAME = 10


def words_of(text: str) -> list[str]:
    """Without case and accents."""
    return _WORD.findall(_ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold()))


def spell_out(text: str) -> str:
    """As it is typed on a keyboard without umlauts."""
    return _UMLAUT.sub(r"\1e", unicodedata.normalize("NFD", text))


def spellings_of(text: str) -> set[str]:
    return {*words_of(text), *words_of(spell_out(text))}


class Vocabulary:
    """A file does not say which language its base text has, so each word is read in all."""

    def __init__(self, words: Iterable[str], languages: Sequence[str]) -> None:
        self._words = sorted(words)
        self._languages = list(filter(_has_stemmer, languages))
        self._by_stem: dict[str, list[str]] = {}
        stems = (Stemmer(language, 0).stemWords(self._words) for language in self._languages)
        self._by_length: dict[int, list[str]] = {}
        for word, *its_stems in zip(self._words, *stems, strict=True):
            self._by_length.setdefault(len(word), []).append(word)
            for stem in {word, *its_stems}:
                self._by_stem.setdefault(stem, []).append(word)
        self._backwards = sorted(stem[::-1] for stem in self._by_stem)
        listed = spellings_of(" ".join(stopwordsiso.stopwords(languages)))
        self.fillers = {word for word in listed if not _ORDINAL.fullmatch(word)}
        """Words such as "the", which a sentence has whatever it is about."""

    def forms_of(self, word: str) -> dict[str, Likeness]:
        """The word with any ending."""
        forms = (form for stem in self._stems(word) for form in self._by_stem.get(stem, ()))
        return {form: Likeness.SAME if form == word else Likeness.STEM for form in forms}

    def meanings_of(self, word: str) -> dict[str, Likeness]:
        """Its forms, and the longer words that begin or end with it."""
        longer = self._longer(word) if word.isalpha() else ()
        return dict.fromkeys(longer, Likeness.PART) | self.forms_of(word)

    def corrections_of(self, word: str) -> list[str]:
        """The words that are one slip of the finger away, also with another ending."""
        if len(word) < SHORTEST_PART or not word.isalpha():
            return []
        swaps = (word[:n] + word[n + 1] + word[n] + word[n + 2 :] for n in range(len(word) - 1))
        typed = {word, *(stem for stem in self._stems(word) if len(stem) >= LONG_WORD)}
        return [
            *filter(self.forms_of, swaps),
            *(near for each in typed for near in self._near(each)),
        ]

    def halves_of(self, word: str) -> Iterator[tuple[str, str]]:
        """The ways to read it as a compound of two known words."""
        for cut in range(SHORTEST_PART, len(word) - SHORTEST_PART + 1):
            if self.forms_of(word[:cut]) and self.forms_of(word[cut:]):
                yield word[:cut], word[cut:]

    def _near(self, word: str) -> list[str]:
        near = [each for n in (-1, 0, 1) for each in self._by_length.get(len(word) + n, ())]
        found = process.extract(word, near, scorer=OSA.distance, score_cutoff=1, limit=None)
        return [each for each, _, _ in found if _is_slip(word, each)]

    def _longer(self, word: str) -> Iterator[str]:
        for part in self._stems(word):
            if len(part) >= SHORTEST_PART:
                yield from self._beginning_with(part, is_typed=part == word)
                yield from self._ending_with(part)

    def _beginning_with(self, part: str, *, is_typed: bool) -> Iterator[str]:
        """What was typed may be a word that is not finished yet."""
        for word in _starting(self._words, part):
            if is_typed or self._is_compound(part, word[len(part) :]):
                yield word

    def _ending_with(self, part: str) -> Iterator[str]:
        for backwards in _starting(self._backwards, part[::-1]):
            if self._is_compound(part, (stem := backwards[::-1])[: -len(part)]):
                yield from self._by_stem[stem]

    def _is_compound(self, part: str, rest: str) -> bool:
        """Up to one letter may join the two."""
        if len(rest) < SHORTEST_PART:
            return False
        others = (each for each in (rest, rest[1:], rest[:-1]) if len(each) >= SHORTEST_PART)
        return len(part) >= TELLING_PART or any(each in self._by_stem for each in others)

    def _stems(self, word: str) -> set[str]:
        # Threads cannot share a stemmer, and making one takes a microsecond.
        return {word, *(Stemmer(language, 0).stemWord(word) for language in self._languages)}


def _has_stemmer(language: str) -> bool:
    with suppress(KeyError):
        return bool(Stemmer(language, 0))
    return False


def _starting(ordered: list[str], start: str) -> list[str]:
    return ordered[bisect_left(ordered, start) : bisect_left(ordered, start + "\U0010ffff")]


def _is_slip(typed: str, word: str) -> bool:
    """Among short words, another letter mostly makes another word: golf and gold."""
    if len(typed) >= LONG_WORD or sorted(typed) == sorted(word):
        return True
    return typed[0] == word[0] and max(len(typed), len(word)) > SHORTEST_PART
