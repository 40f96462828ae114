"""An author's text as the cockpit shows it."""

from functools import partial

from skillpilot.coach.runtime.pictures import picture_address
from skillpilot.coach.runtime.visit import Visit
from skillpilot.curriculum.model import Goal
from skillpilot.curriculum.text import Text
from skillpilot.typesetting.page import as_html
from skillpilot.typesetting.plain import with_plain_formulas


def html_of(text: Text, visit: Visit) -> str:
    return markdown_as_html(text(visit.wording.language), visit)


def markdown_as_html(markdown: str, visit: Visit) -> str:
    return as_html(markdown, visit.edition.catalogue.assets, partial(picture_address, visit))


def title_of(goal: Goal, language: str) -> str:
    return with_plain_formulas(goal.title(language))
