"""What the start page is told about the deployment."""

from skillpilot.coach.texts.wording import Wording
from skillpilot.config.deployment import Deployment
from skillpilot.serving.scripted_pages import cockpit_texts, language_names
from skillpilot.surfaces.cockpit.views.chat_apps import chat_apps
from skillpilot_generated.cockpit_v2 import models as m


def site_of(deployment: Deployment, wording: Wording) -> m.Site:
    return m.Site(
        language=wording.language,
        languages=language_names(),
        texts=cockpit_texts(wording),
        variant=deployment.settings.coach_variant,
        has_classes=deployment.settings.classroom_enabled,
        is_loopback=deployment.is_loopback,
        chat_apps=chat_apps(deployment, wording),
        links=deployment.operator_links(),
    )
