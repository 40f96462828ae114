"""An author's text as the cockpit shows it."""

from skillpilot.coach.runtime.visit import Visit
from skillpilot.curriculum.model import Goal
from skillpilot.curriculum.text import Text
from skillpilot.typesetting.page import as_html
from skillpilot.typesetting.plain import with_plain_formulas


def html_of(text: Text, visit: Visit) -> str:
    assets = visit.edition.catalogue.assets
    return as_html(text(visit.wording.language), assets, visit.picture_address)


def title_of(goal: Goal, language: str) -> str:
    return with_plain_formulas(goal.title(language))
