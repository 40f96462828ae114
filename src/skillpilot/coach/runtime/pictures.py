"""The pictures that a learner's curriculum may show."""

from urllib.parse import quote, urlencode

from skillpilot.coach.runtime.library import TICKET_PARAMETER, is_material
from skillpilot.coach.runtime.visit import Visit
from skillpilot.curriculum.assets import is_still_there
from skillpilot.store import materials


def picture_address(visit: Visit, path: str) -> str:
    if not is_material(curriculum_id := visit.standing.curriculum.id):
        return quote(path)
    ticket = visit.library.picture_ticket(curriculum_id, visit.key)
    return f"{quote(path)}?{urlencode({TICKET_PARAMETER: ticket})}"


def picture_content(visit: Visit, path: str) -> bytes | None:
    if (asset := visit.edition.catalogue.assets.get(path)) is None:
        return None
    if is_material(curriculum_id := visit.learner.curriculum_id or ""):
        with visit.reading() as connection:
            return materials.picture(connection, curriculum_id, visit.key, path[1:])
    return asset.read_bytes() if is_still_there(asset) else None
