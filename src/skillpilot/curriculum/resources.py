"""A goal's links and its picture."""

import re
from collections.abc import Sequence

from skillpilot.curriculum.assets import Assets
from skillpilot.curriculum.diagnostics import Fault, Place
from skillpilot.curriculum.model import Resource
from skillpilot.curriculum.text import Text, read_id, read_text
from skillpilot_generated.curriculum_v1.landscape import ResourceLink

PICTURE_TYPE = "goal-visualization"
_PICTURE_FOLDER = "/assets/goal-visualizations/"
_UNSAFE_IN_PATH = re.compile(r"\.\.|[\\%?#]")
_WEB_ADDRESS = re.compile(r"https?://[^\s/]\S*", re.IGNORECASE)


def read_resources(
    links: Sequence[ResourceLink], goal_id: str, title: Text, assets: Assets, place: Place
) -> tuple[tuple[Resource, ...], Resource | None]:
    """The usable links, each address once, and the first valid picture."""
    resources: dict[str, Resource] = {}
    picture = None
    for index, link in enumerate(links):
        resource, here = _resource(link, title), place.at("resourceLinks", index)
        if resource.type == PICTURE_TYPE:
            if fault := _picture_fault(link, resource, goal_id, assets):
                here.report(Fault.MISSING_PICTURE, f"The picture is not shown: {fault}.")
            else:
                picture = picture or resource
        elif resource.type == "license":
            continue
        elif _WEB_ADDRESS.fullmatch(resource.url) or resource.url in assets:
            resources.setdefault(resource.url, resource)
        else:
            here.report(Fault.UNUSABLE_LINK, f'The link "{resource.url}" is left out.')
    return tuple(resources.values()), picture


def _resource(link: ResourceLink, goal_title: Text) -> Resource:
    return Resource(
        type=link.get("type", "link"),
        title=read_text(link, "title") or goal_title,
        url=link.get("url", "").strip(),
        resource_type=link.get("resourceType"),
        provider=link.get("provider"),
        alt_text=read_text(link, "altText"),
    )


def _picture_fault(link: ResourceLink, picture: Resource, goal_id: str, assets: Assets) -> str:
    if picture.resource_type != "image":
        return 'its resourceType is not "image"'
    if read_id(link.get("skillpilotId", "")) != goal_id:
        return "its skillpilotId is not the id of its goal"
    if not picture.url.startswith(_PICTURE_FOLDER) or _UNSAFE_IN_PATH.search(picture.url):
        return f"its url must start with {_PICTURE_FOLDER} and hold none of .. \\ % ? #"
    if picture.url not in assets:
        return f"there is no image file {picture.url.lstrip('/')}"
    return ""
