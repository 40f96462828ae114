"""A curriculum as it is offered to a learner or a teacher."""

from collections.abc import Iterable
from typing import NamedTuple

from skillpilot.coach.texts.markup import one_line
from skillpilot.curriculum.catalogue import Catalogue
from skillpilot.curriculum.index import Curriculum
from skillpilot.store.materials import Material

_DESCRIPTION_LENGTH = 320


class CurriculumView(NamedTuple):
    id: str
    title: str
    subject: str | None
    description: str | None
    filters: dict[str, str]
    """Labels by id."""
    is_guided: bool = False
    """Whether it asks questions first."""
    is_own: bool = False
    """Whether it is material, and not one of the operator's curricula."""
    is_learners: bool = False
    """Whether it is material that a learner owns, and not their class's."""
    is_model_written: bool = False
    subjects: tuple[str, ...] = ()
    """Only in a list, and only if there are several."""


def describe(curriculum: Curriculum, language: str) -> CurriculumView:
    root = curriculum.root
    return CurriculumView(
        id=root.id,
        title=root.title(language),
        subject=root.subject(language) or None,
        description=one_line(root.description(language), _DESCRIPTION_LENGTH) or None,
        filters={each.value: each.label(language) for each in root.filters},
        is_guided=bool(curriculum.flow and curriculum.flow.questions),
    )


def offered(material: Iterable[Material], public: Catalogue, language: str) -> list[CurriculumView]:
    """Material need not be loaded for a list. It comes first."""
    public_ones = (_listed(each, language) for each in public.curricula.values())
    return [*map(_unloaded, material), *public_ones]


def _listed(curriculum: Curriculum, language: str) -> CurriculumView:
    parts = (each for each in curriculum.landscapes.values() if each is not curriculum.root)
    subjects = tuple(dict.fromkeys(filter(None, (each.subject(language) for each in parts))))
    return describe(curriculum, language)._replace(subjects=subjects if len(subjects) > 1 else ())


def _unloaded(it: Material) -> CurriculumView:
    view = CurriculumView(it.curriculum_id, it.title, None, None, {}, is_own=True)
    return view._replace(is_learners=bool(it.learner_key), is_model_written=it.is_model_written)
