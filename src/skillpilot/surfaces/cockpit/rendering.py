"""An author's text as the cockpit shows it, in the language of the visit."""

from skillpilot.coach.visit import Visit
from skillpilot.curriculum.text import Text
from skillpilot.typesetting.page import as_html


def html_of(text: Text, visit: Visit) -> str:
    assets = visit.projection.catalogue.assets
    return as_html(text(visit.wording.language), assets, visit.picture_address)
