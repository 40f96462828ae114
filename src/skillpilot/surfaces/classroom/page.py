"""The teacher's page and its texts."""

from starlette.routing import Route

from skillpilot.coach.texts.wording import Wording
from skillpilot.serving.scripted_pages import cockpit_texts, scripted_page


def page_route() -> Route:
    return scripted_page("/teacher", "teacher.html")


def page_texts(wording: Wording) -> dict[str, str]:
    """The page reuses the cockpit's texts, and replaces those that speak to a learner."""
    return {**cockpit_texts(wording), **wording.sections["classroom_page"]}
