"""Exercises, which the server marks (rule 38). A goal's are unpacked when they are first used."""

import pickle
import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from skillpilot.curriculum.text import Text, Texts, read_id, read_text, read_texts
from skillpilot.marking import Form, Key, Kind

Fields = Mapping[str, Any]
"""An exercise as its file has it."""


@dataclass(frozen=True, slots=True)
class Exercise:
    """Until it is answered or given up, a learner may see `prompt`, `choices` and `credit`."""

    id: str
    """Unique within its goal."""
    kind: Kind
    prompt: Text
    choices: Texts
    credit: Text
    answer: Text = field(repr=False)
    accept: Texts = field(repr=False)
    form: Form
    tolerance: float | None
    hints: Texts = field(repr=False)
    solution: Text = field(repr=False)

    def key(self, language: str) -> Key:
        """What `marking.mark` needs, for a learner who reads this language."""
        choices = self.choices(language)
        # A key that is not translated follows its choice into the other language.
        moved = dict(zip(self.choices.base, choices, strict=False))
        answer = self.answer.translations.get(language) or moved.get(self.answer.base)
        accept = self.accept.translations.get(language) or tuple(
            moved.get(each, each) for each in self.accept.base
        )
        answer, prompt = answer or self.answer.base, self.prompt(language)
        return Key(answer, self.kind, accept, choices, self.form, self.tolerance, prompt)


class Exercises:
    """The exercises of one goal, in the order of their files. Its length costs nothing."""

    def __init__(self, sources: Sequence[Fields] = ()) -> None:
        self._count = len(sources)
        self._packed = zlib.compress(pickle.dumps(sources), 1)

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[Exercise]:
        return iter(self._by_id.values())

    def get(self, exercise_id: str) -> Exercise | None:
        return self._by_id.get(exercise_id)

    @cached_property
    def _by_id(self) -> dict[str, Exercise]:
        sources = pickle.loads(zlib.decompress(self._packed))
        return {each.id: each for each in map(read_exercise, sources)}


NO_EXERCISES = Exercises()


def read_exercise(source: Fields) -> Exercise:
    choices = read_texts(source, "choices")
    kind = Kind(source.get("kind", Kind.CHOICE if choices else Kind.MATH))
    return Exercise(
        id=read_id(source["id"]),
        kind=kind,
        prompt=read_text(source, "prompt"),
        choices=choices if kind is Kind.CHOICE else Texts(),
        credit=read_text(source, "credit"),
        answer=read_text({name: str(value) for name, value in source.items()}, "answer"),
        accept=read_texts(source, "accept"),
        form=Form(source.get("form", Form.FINISHED)),
        tolerance=float(source.get("tolerance", 0)) or None,
        hints=read_texts(source, "hints"),
        solution=read_text(source, "solution"),
    )
