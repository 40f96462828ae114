"""A curriculum as it is offered to a learner or a teacher."""

from collections.abc import Mapping
from typing import NamedTuple

from skillpilot.coach.texts.markup import one_line
from skillpilot.curriculum.catalogue import Catalogue
from skillpilot.curriculum.index import Curriculum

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


def offered(material: Mapping[str, str], public: Catalogue, language: str) -> list[CurriculumView]:
    """`material` gives titles by id, since it need not be loaded for a list. It comes first."""
    own = (CurriculumView(i, title, None, None, {}, is_own=True) for i, title in material.items())
    return [*own, *(describe(each, language) for each in public.curricula.values())]
